//! Numbers the board, a block at a time.
//!
//! The length of a detour follows from its area, so a block is numbered without walking its
//! detours first, and the board is written in bands that stay in the cache.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::block::{Side, has_halves};
use super::cut::Cuts;
use super::region::Region;
use super::route;
use crate::board::{First, Grid, memory};
use crate::generate::{GenerateError, TourRequest};
use crate::search::random::Random;

/// How many paths equal blocks choose among. With only one, a long thin board would have few tours.
const VARIANTS: u64 = 2;

/// Makes a tour that is known to exist.
pub(crate) fn tour(request: TourRequest, first: First, seed: u64) -> Result<Grid, GenerateError> {
    let size = request.size;
    let cuts = Cuts::for_board(size);
    let mut cells = memory::filled(0, size.squares())?;
    let mut random = Random(seed);
    let mut routes = FxHashMap::default();
    let mut whole = Some((Region::whole(request, cuts), first.number()));
    let mut pending = VecDeque::new();
    while let Some((region, mut step)) = whole.take().or_else(|| pending.pop_front()) {
        let block = region.block()?;
        let route = match routes.entry((block, random.below(VARIANTS))) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                new.insert(route::find(block, size, &mut random).ok_or(GenerateError::Internal)?)
            }
        };
        let cells = &mut cells[region.block_origin(size)..];
        let mut number = |offsets: &[usize], step: i32| {
            offsets.iter().zip(step..).for_each(|(&offset, step)| cells[offset] = step);
        };
        let mut done = 0;
        for &(until, door) in &route.breaks {
            number(&route.offsets[done..until], step);
            (step, done) = (step + (until - done) as i32, until);
            let detour = region.beyond(door, cuts);
            let length = if has_halves(size) { detour.squares() / 2 } else { detour.squares() };
            // Finishing each band before the next also keeps the queue a few entries long.
            match door.side {
                Side::Left | Side::Right => pending.push_front((detour, step)),
                Side::Top | Side::Bottom => pending.push_back((detour, step)),
            }
            step += length as i32;
        }
        number(&route.offsets[done..], step);
    }
    Ok(Grid::new(size.cols(), cells)?)
}
