//! Chooses, by the board's shape, how to lay it out for the successor test.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::code::{Code, Halved, Short, Whole};
use super::number::ToCell;
use super::tiny::{self, shifted, shuffled};
use super::{compare, packed, ring, wide};
use crate::board::Size;
use crate::threads;

/// Threads take at least this many squares at a time.
pub(super) const SQUARES_PER_STRIP: usize = 1 << 15;

/// On the largest boards they take more, as each strip also loads the rows beside it.
const STRIPS_PER_THREAD: usize = 16;

/// Whether every cell below `last` has a knight's neighbour that holds one more.
///
/// The answer may also be no for a board that is no tour for some other reason.
#[inline]
pub(super) fn all_present<'a>(
    level: Level,
    size: Size,
    row: impl Fn(usize) -> &'a [i32] + Copy + Sync,
    last: i32,
) -> bool {
    if tiny::fits_8(size) {
        dispatch!(level, simd => match compare::is_widest(simd) {
            true => shuffled::check_8(simd, size, row, last),
            false => shifted::check_8(simd, size, row, last),
        })
    } else if tiny::fits_16(size) {
        dispatch!(level, simd => match compare::is_widest(simd) {
            true => shuffled::check_16(simd, size, row, last),
            false => shifted::check_16(simd, size, row, last),
        })
    } else {
        packed::check_at_once(level, size, row, last)
            .unwrap_or_else(|| in_strips(size, |rows| in_rows(level, size, row, rows, last)))
    }
}

/// The same for a square board of numbers of any type, with no copy of any but a small one.
#[inline]
pub(super) fn all_present_among<'a, T: ToCell + 'a>(
    level: Level,
    size: Size,
    row: impl Fn(usize) -> &'a [T] + Copy + Sync,
    last: i32,
) -> bool {
    if T::as_cells(&[]).is_some() {
        all_present(level, size, move |index| T::as_cells(row(index)).unwrap_or_default(), last)
    } else if size.cols() >= ring::MIN_COLS {
        in_strips(size, |rows| in_ring(level, size, row, rows, last))
    } else {
        let mut cells = Vec::with_capacity(size.squares());
        (0..size.rows()).for_each(|index| cells.extend(row(index).iter().map(|it| it.cell())));
        all_present_in(level, size, &cells, last)
    }
}

/// The same for cells in reading order.
#[inline]
pub(super) fn all_present_in(level: Level, size: Size, cells: &[i32], last: i32) -> bool {
    all_present(level, size, |index| &cells[index * size.cols()..][..size.cols()], last)
}

/// Whether a negative cell is passed over on a board of this size. Halving asks it for a parity.
#[inline]
pub(super) fn excuses_negatives(size: Size) -> bool {
    Short::holds(size) || !Halved::holds(size)
}

/// Whether all rows pass, shared among threads if there are enough.
#[inline]
fn in_strips(size: Size, passes: impl Fn(Range<usize>) -> bool + Sync) -> bool {
    let count @ 2.. = threads::count_for(size.squares()) else { return passes(0..size.rows()) };
    let squares = SQUARES_PER_STRIP.max(size.squares() / (count * STRIPS_PER_THREAD));
    let height = squares.div_ceil(size.cols());
    let strips = (0..size.rows()).step_by(height).map(|top| top..size.rows().min(top + height));
    threads::all(count, strips, passes)
}

#[inline(never)]
fn in_rows<'a>(
    level: Level,
    size: Size,
    row: impl Fn(usize) -> &'a [i32] + Copy,
    rows: Range<usize>,
    last: i32,
) -> bool {
    // A row is only a few of the widest vectors, which save loads along one long run.
    let prefers_runs = || dispatch!(level, simd => compare::is_widest(simd));
    if size.cols() >= ring::WORTHWHILE_COLS && Halved::holds(size) && !prefers_runs() {
        in_ring(level, size, row, rows, last)
    } else if packed::suits::<Short>(size) {
        dispatch!(level, simd => packed::check::<_, Short>(simd, size, row, rows, last))
    } else if packed::suits::<Halved>(size) {
        dispatch!(level, simd => packed::check::<_, Halved>(simd, size, row, rows, last))
    } else if packed::suits::<Whole>(size) {
        dispatch!(level, simd => packed::check::<_, Whole>(simd, size, row, rows, last))
    } else {
        dispatch!(level, simd => wide::check(simd, size, row, rows, last))
    }
}

#[inline(never)]
fn in_ring<'a, T: ToCell + 'a>(
    level: Level,
    size: Size,
    row: impl Fn(usize) -> &'a [T] + Copy,
    rows: Range<usize>,
    last: i32,
) -> bool {
    if Short::holds(size) {
        dispatch!(level, simd => ring::check::<_, Short, T>(simd, size, row, rows, last))
    } else if Halved::holds(size) {
        dispatch!(level, simd => ring::check::<_, Halved, T>(simd, size, row, rows, last))
    } else {
        dispatch!(level, simd => ring::check::<_, Whole, T>(simd, size, row, rows, last))
    }
}
