//! Wide boards, tested where they lie, a row at a time.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::scan;
use crate::board::{KNIGHT_MOVES, Size};

#[inline(always)]
pub(super) fn check<'a, S: Simd>(
    simd: S,
    size: Size,
    row: impl Fn(usize) -> &'a [i32],
    rows: Range<usize>,
    last: i32,
) -> bool {
    let cols = size.cols();
    let lead = 3 + (1024 / cols as u32) as usize;
    for index in rows {
        let cells = &row(index)[..cols];
        let inner = &cells[2..cols - 2];
        // A move off the top or bottom compares the cells with themselves, which never matches.
        let mut neighbours = [inner; 8];
        // From the two columns at either side, some moves leave the board.
        let edges = [0, 1, cols - 2, cols - 1];
        let mut satisfied = [false; 4];
        for (slice, (down, right)) in neighbours.iter_mut().zip(KNIGHT_MOVES) {
            let landing = index.wrapping_add_signed(down as isize);
            if landing < size.rows() {
                let landing = &row(landing)[..cols];
                *slice = &landing[(2 + right) as usize..];
                for (satisfied, col) in satisfied.iter_mut().zip(edges) {
                    let neighbour = landing.get(col.wrapping_add_signed(right as isize));
                    *satisfied |= neighbour == Some(&cells[col].wrapping_add(1));
                }
            }
        }
        let upcoming = Some(row((index + lead).min(size.rows() - 1)));
        if !scan::run::<S, S::i32s>(
            simd,
            inner,
            neighbours,
            index >= 2 && index + 2 < size.rows(),
            upcoming,
            last,
        ) || satisfied.into_iter().zip(edges).any(|(found, col)| !found && cells[col] < last)
        {
            return false;
        }
    }
    true
}
