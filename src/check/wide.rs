//! Wide boards, tested where they lie, a row at a time.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::compare::{self, Goal, load};
use crate::board::Size;
use crate::board::memory::prefetch;

/// Rows must be at least three vectors long.
#[inline(always)]
pub(super) fn check<'a, S: Simd>(
    simd: S,
    size: Size,
    row: impl Fn(usize) -> &'a [i32],
    rows: Range<usize>,
    last: i32,
) -> bool {
    let (cols, width, goal) = (size.cols(), S::i32s::LEN, Goal::<S::i32s>::new(simd, last));
    assert!(cols >= 3 * width);
    let lead = 3 + (1024 / cols as u32) as usize;
    let on_board = |index: usize| (index < size.rows()).then(|| &row(index)[..cols]);
    for index in rows {
        let cells = &row(index)[..cols];
        let ([a, b], [c, d], [e, f], [g, h]) = (
            landings::<S, 1>(simd, cells, on_board(index.wrapping_sub(2))),
            landings::<S, 2>(simd, cells, on_board(index.wrapping_sub(1))),
            landings::<S, 2>(simd, cells, on_board(index + 1)),
            landings::<S, 1>(simd, cells, on_board(index + 2)),
        );
        let here = Parts::of(simd, cells);
        let lefts = [a.left, b.left, c.left, d.left, e.left, f.left, g.left, h.left];
        let rights = [a.right, b.right, c.right, d.right, e.right, f.right, g.right, h.right];
        let inner = [a.inner, b.inner, c.inner, d.inner, e.inner, f.inner, g.inner, h.inner];
        let missed =
            compare::misses(here.left, lefts, goal) | compare::misses(here.right, rights, goal);
        let paired = index >= 2 && index + 2 < size.rows();
        let upcoming = row((index + lead).min(size.rows() - 1)).as_ptr();
        let fetch = |at: usize| prefetch(upcoming.wrapping_add(width + at));
        prefetch(upcoming);
        if !(compare::none(missed) && compare::run(simd, here.inner, inner, paired, goal, fetch)) {
            return false;
        }
    }
    true
}

/// A row as a vector at each end, from which some moves leave the board, and the run between.
#[derive(Clone, Copy)]
struct Parts<'a, S: Simd> {
    left: S::i32s,
    inner: &'a [i32],
    right: S::i32s,
}

impl<'a, S: Simd> Parts<'a, S> {
    #[inline(always)]
    fn of(simd: S, row: &'a [i32]) -> Self {
        let (width, end) = (S::i32s::LEN, row.len() - S::i32s::LEN);
        Self { left: load(simd, row, 0), inner: &row[width..end], right: load(simd, row, end) }
    }
}

/// Where `cells` land in another row, `ACROSS` to the left and to the right. Beside the board lies
/// 0, which follows no step. Above and below it, the cells meet themselves, which never matches.
#[inline(always)]
fn landings<'a, S: Simd, const ACROSS: usize>(
    simd: S,
    cells: &'a [i32],
    row: Option<&'a [i32]>,
) -> [Parts<'a, S>; 2] {
    let Some(row) = row else { return [Parts::of(simd, cells); 2] };
    let (Parts { left, right, .. }, width) = (Parts::of(simd, row), S::i32s::LEN);
    let end = row.len() - width;
    [
        Parts {
            left: left.shift_elements_right::<ACROSS>(0),
            inner: &row[width - ACROSS..end - ACROSS],
            right: load(simd, row, end - ACROSS),
        },
        Parts {
            left: load(simd, row, ACROSS),
            inner: &row[width + ACROSS..end + ACROSS],
            right: right.shift_elements_left::<ACROSS>(0),
        },
    ]
}
