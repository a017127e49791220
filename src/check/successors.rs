//! Chooses, by the board's shape, how to lay it out for the successor test.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;

use fearless_simd::{Level, dispatch};

use super::{packed, tiny, wide};
use crate::board::Size;

/// Below this many squares a thread takes longer to start than it saves.
pub(super) const SQUARES_PER_THREAD: usize = 1 << 20;

/// Threads take this many squares at a time.
pub(super) const SQUARES_PER_STRIP: usize = 1 << 17;

/// Whether every cell below `last` has a knight's neighbour that holds one more.
#[inline]
pub(super) fn all_present<'a>(
    level: Level,
    size: Size,
    row: impl Fn(usize) -> &'a [i32] + Copy + Sync,
    last: i32,
) -> bool {
    if tiny::fits(size) {
        dispatch!(level, simd => tiny::check(simd, size, row, last))
    } else if size.squares() < 2 * SQUARES_PER_THREAD {
        in_rows(level, size, row, 0..size.rows(), last)
    } else {
        all_strips(size, &|rows| in_rows(level, size, row, rows, last))
    }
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

/// Threads live for one call: a pool would hang in a forked child, such as a Python worker.
fn all_strips(size: Size, passes: &(dyn Fn(Range<usize>) -> bool + Sync)) -> bool {
    let height = SQUARES_PER_STRIP.div_ceil(size.cols());
    let (next, passing) = (AtomicUsize::new(0), AtomicBool::new(true));
    let work = || {
        while passing.load(Relaxed) {
            let top = next.fetch_add(height, Relaxed);
            if top >= size.rows() {
                break;
            }
            passing.fetch_and(passes(top..size.rows().min(top + height)), Relaxed);
        }
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        for _ in 1..cores.min(size.squares() / SQUARES_PER_THREAD) {
            // If a thread cannot start, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    passing.into_inner()
}
