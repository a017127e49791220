//! Chooses, by the board's shape, how to lay it out for the successor test.

use std::ops::Range;
use std::sync::OnceLock;

use fearless_simd::{Level, dispatch};

use super::packed::{Code, Halved, Short, Whole};
use super::tiny::{self, shifted, shuffled};
use super::{packed, scan, wide};
use crate::board::{BoardError, Grid, Size, memory};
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
        dispatch!(level, simd => match scan::is_widest(simd) {
            true => shuffled::check_8(simd, size, row, last),
            false => shifted::check_8(simd, size, row, last),
        })
    } else if tiny::fits_16(size) {
        dispatch!(level, simd => match scan::is_widest(simd) {
            true => shuffled::check_16(simd, size, row, last),
            false => shifted::check_16(simd, size, row, last),
        })
    } else {
        in_strips(size, |rows| in_rows(level, size, row, rows, last))
    }
}

impl Grid {
    /// [`check_valid_grid`](crate::check_valid_grid) for the cells of a square board, of any
    /// type, with no copy of the whole. `narrow` gives a cell, and 0 if that is its value.
    /// It may give something else for a number that is no step.
    #[doc(hidden)]
    pub fn are_valid_cells<T: Copy + Sync>(
        cells: &[T],
        narrow: impl Fn(T) -> (i32, u64) + Sync,
    ) -> Result<bool, BoardError> {
        let (side, level) = (cells.len().isqrt(), Level::new());
        let size = Size::new(side, side)?;
        if size.squares() != cells.len() || narrow(cells[0]) != (0, 0) {
            return Ok(false);
        }
        if side < wide::MIN_COLS {
            let (steps, excess): (Vec<_>, Vec<_>) = cells.iter().map(|&cell| narrow(cell)).unzip();
            let row = |index: usize| &steps[index * side..][..side];
            return Ok(excess.iter().all(|&it| it == 0)
                && all_present(level, size, row, cells.len() as i32 - 1));
        }
        let failure = OnceLock::new();
        let passes = in_strips(size, |rows| match memory::filled(0, wide::ROWS_IN_REACH * side) {
            Ok(mut ring) => {
                dispatch!(level, simd => wide::check_narrowing(simd, size, cells, &narrow, &mut ring, rows))
            }
            Err(error) => {
                failure.get_or_init(|| error);
                false
            }
        });
        failure.into_inner().map_or(Ok(passes), Err)
    }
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

fn in_rows<'a>(
    level: Level,
    size: Size,
    row: impl Fn(usize) -> &'a [i32] + Copy,
    rows: Range<usize>,
    last: i32,
) -> bool {
    if Short::suits(size) {
        dispatch!(level, simd => packed::check::<_, Short>(simd, size, row, rows, last))
    } else if Halved::suits(size) {
        dispatch!(level, simd => packed::check::<_, Halved>(simd, size, row, rows, last))
    } else if Whole::suits(size) {
        dispatch!(level, simd => packed::check::<_, Whole>(simd, size, row, rows, last))
    } else {
        dispatch!(level, simd => wide::check(simd, size, row, rows, last))
    }
}
