//! Chooses, by the board's shape, how to lay it out for the successor test.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::{process, thread};

use fearless_simd::{Level, dispatch, prelude::*};
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::{packed, tiny, wide};
use crate::board::Size;

/// Below this many squares a thread takes longer to start than it saves.
pub(super) const SQUARES_PER_THREAD: usize = 1 << 17;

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
    } else if size.squares() < 2 * SQUARES_PER_THREAD {
        in_rows(level, size, row, 0..size.rows(), last)
    } else {
        all_strips(size, &|rows| in_rows(level, size, row, rows, last))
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

/// A thread for each other core. There are none if they cannot start, or in a forked child, such
/// as a Python worker, which would wait for ever for its parent's.
fn helpers() -> Option<&'static ThreadPool> {
    static POOL: OnceLock<(u32, Option<ThreadPool>)> = OnceLock::new();
    let (owner, pool) = POOL.get_or_init(|| {
        let others = thread::available_parallelism().map_or(0, |cores| cores.get() - 1);
        let pool = (others > 0).then(|| ThreadPoolBuilder::new().num_threads(others).build().ok());
        (process::id(), pool.flatten())
    });
    pool.as_ref().filter(|_| *owner == process::id())
}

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
    match helpers() {
        Some(pool) => pool.in_place_scope(|scope| {
            let wanted = pool.current_num_threads().min(size.squares() / SQUARES_PER_THREAD - 1);
            (0..wanted).for_each(|_| scope.spawn(|_| work()));
            work();
        }),
        None => work(),
    }
    passing.into_inner()
}
