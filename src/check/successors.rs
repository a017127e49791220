//! Chooses, by the board's shape, how to lay it out for the successor test.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};

use super::{packed, tiny, wide};
use crate::board::Size;
use crate::threads;

/// Threads take this many squares at a time.
pub(super) const SQUARES_PER_STRIP: usize = 1 << 15;

/// Whether every cell below `last` has a knight's neighbour that holds one more.
#[inline]
pub(super) fn all_present<'a>(
    level: Level,
    size: Size,
    row: impl Fn(usize) -> &'a [i32] + Copy + Sync,
    last: i32,
) -> bool {
    if tiny::fits_one(size) {
        dispatch!(level, simd => tiny::check_one(simd, size, row, last))
    } else if tiny::fits_four(size) && dispatch!(level, simd => is_widest(simd)) {
        dispatch!(level, simd => tiny::check_four(simd, size, row, last))
    } else if let count @ 2.. = threads::count_for(size.squares()) {
        let height = SQUARES_PER_STRIP.div_ceil(size.cols());
        let strips = (0..size.rows()).step_by(height).map(|top| top..size.rows().min(top + height));
        threads::all(count, strips, |rows| in_rows(level, size, row, rows, last))
    } else {
        in_rows(level, size, row, 0..size.rows(), last)
    }
}

/// Whether vectors are 64 bytes, so that a shuffle across two is one instruction.
#[inline(always)]
fn is_widest<S: Simd>(_: S) -> bool {
    S::u8s::LEN == 64
}

fn in_rows<'a>(
    level: Level,
    size: Size,
    row: impl Fn(usize) -> &'a [i32] + Copy,
    rows: Range<usize>,
    last: i32,
) -> bool {
    if size.cols() > packed::MAX_COLS {
        dispatch!(level, simd => wide::check(simd, size, row, rows, last))
    } else if last < i16::MAX.into() {
        dispatch!(level, simd => packed::check::<_, i16>(simd, size, row, rows, last))
    } else {
        dispatch!(level, simd => packed::check::<_, i32>(simd, size, row, rows, last))
    }
}
