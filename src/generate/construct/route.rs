//! A block's path, in the form that numbers a board quickly.

use super::block::{Block, Door};
use crate::board::{Size, Square};
use crate::search::random::Random;

/// A stretch of a path that no detour breaks.
pub(super) struct Leg {
    /// How far each square's cell lies past that of the block's top left.
    pub offsets: Vec<usize>,
    /// The door that follows, with its squares in the order visited.
    pub door: Option<Door>,
}

/// Finds a path through a block of `board`, and breaks it at the block's doors.
pub(super) fn find(block: Block, board: Size, random: &mut Random) -> Option<Vec<Leg>> {
    let path = block.puzzle().solve(random)?;
    let doors: Vec<Door> = block.doors().collect();
    let door_between = |from: Square, to: Square| {
        let door = doors.iter().find(|door| [[from, to], [to, from]].contains(&door.squares))?;
        Some(Door { squares: [from, to], ..*door })
    };
    let mut walked = 0;
    path.chunk_by(|&from, &to| door_between(from, to).is_none())
        .map(|squares| {
            walked += squares.len();
            let door = path.get(walked).and_then(|&to| door_between(path[walked - 1], to));
            let offsets = squares.iter().map(|&square| board.index(square));
            Some(Leg { offsets: offsets.collect::<Option<_>>()?, door })
        })
        .collect()
}
