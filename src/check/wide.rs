//! Wide boards, tested where they lie, a row at a time.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::scan::{self, Goal};
use crate::board::{KNIGHT_MOVES, Size};

/// A row's middle must fill the widest vector.
pub(super) const MIN_COLS: usize = 20;

/// The rows that a knight reaches from one row, with that row.
pub(super) const ROWS_IN_REACH: usize = 5;

#[inline(always)]
pub(super) fn check<'a, S: Simd>(
    simd: S,
    size: Size,
    row: impl Fn(usize) -> &'a [i32],
    rows: Range<usize>,
    last: i32,
) -> bool {
    let lead = 3 + (1024 / size.cols() as u32) as usize;
    for index in rows {
        if !check_row(simd, size, &row, index, row((index + lead).min(size.rows() - 1)), last) {
            return false;
        }
    }
    true
}

/// The same for cells of another type. The rows in reach are narrowed into `ring` in turn.
#[inline(always)]
pub(super) fn check_narrowing<S: Simd, T: Copy>(
    simd: S,
    size: Size,
    cells: &[T],
    narrow: impl Fn(T) -> (i32, u64),
    ring: &mut [i32],
    rows: Range<usize>,
) -> bool {
    let (cols, last) = (size.cols(), size.squares() as i32 - 1);
    let source = |index: usize| &cells[index.min(size.rows() - 1) * cols..][..cols];
    let slot = |index: usize| index % ROWS_IN_REACH * cols;
    for newest in rows.start.saturating_sub(2)..rows.end + 2 {
        let mut excess = 0;
        for (cell, &number) in ring[slot(newest)..][..cols].iter_mut().zip(source(newest)) {
            *cell = narrow(number).0;
            excess |= narrow(number).1;
        }
        let row = |index: usize| &ring[slot(index)..];
        let is_ready = newest >= rows.start + 2;
        if excess != 0
            || is_ready && !check_row(simd, size, row, newest - 2, source(newest + 1), last)
        {
            return false;
        }
    }
    true
}

#[inline(always)]
fn check_row<'a, S: Simd, T>(
    simd: S,
    size: Size,
    row: impl Fn(usize) -> &'a [i32],
    index: usize,
    upcoming: &[T],
    last: i32,
) -> bool {
    let cols = size.cols();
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
    let paired = index >= 2 && index + 2 < size.rows();
    let goal = Goal::<S::i32s>::new(simd, last);
    scan::run(simd, inner, neighbours, paired, Some(upcoming), goal)
        && satisfied.into_iter().zip(edges).all(|(found, col)| found || cells[col] >= last)
}
