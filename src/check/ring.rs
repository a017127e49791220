//! Rows of several vectors, copied in turn into a ring of the few that a knight can reach.
//!
//! One loop tests a row and copies a later one, so that arithmetic hides the wait for memory.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::code::{Code, Vector};
use super::compare;
use super::number::ToCell;
use crate::board::Size;
use crate::board::memory::prefetch;

/// A row must fill the widest vector.
pub(super) const MIN_COLS: usize = 32;

/// Shorter rows are sooner tested as one run, if they are cells already.
pub(super) const WORTHWHILE_COLS: usize = 128;

/// A wider board is taken in bands of columns, so that the ring stays in the first-level cache.
pub(super) const BAND: usize = 1024;

/// The padding at each end of a slot: the widest vector, so that stores are aligned.
const MARGIN: usize = 32;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Slot<Lane>([Lane; MARGIN + BAND + MARGIN]);

#[inline(always)]
pub(super) fn check<'a, S: Simd, C: Code, T: ToCell + 'a>(
    simd: S,
    size: Size,
    row: impl Fn(usize) -> &'a [T],
    rows: Range<usize>,
    last: i32,
) -> bool {
    let cols = size.cols();
    let width = cols.div_ceil(cols.div_ceil(BAND)).next_multiple_of(2).min(cols);
    for left in (0..cols).step_by(width) {
        let left = left.min(cols - width);
        if !check_band::<S, C, T>(simd, size, &row, rows.clone(), left..left + width, last) {
            return false;
        }
    }
    true
}

#[inline(always)]
fn check_band<'a, S: Simd, C: Code, T: ToCell + 'a>(
    simd: S,
    size: Size,
    row: impl Fn(usize) -> &'a [T],
    rows: Range<usize>,
    band: Range<usize>,
    last: i32,
) -> bool {
    let width = Vector::<S, C>::LEN;
    let (lead, reach) = (band.start.min(2), size.cols().min(band.end + 2));
    let (left, count) = (band.start - lead, reach - band.start + lead);
    // An even length keeps the colours of the final vector. It adds only padding.
    let (start, length) = (MARGIN + lead, band.len().next_multiple_of(2));
    assert!((width..=BAND).contains(&length) && (length - 1..=BAND + 4).contains(&count));
    let source = |index: usize| &row(index.min(size.rows() - 1))[left..][..count];

    let mut ring = [Slot([C::PADDING; _]); 6];
    let mut slots = ring.each_mut().map(|slot| &mut slot.0);
    let top = rows.start.saturating_sub(2);
    let (mut numbers, mut parity) = (source(top), row(0)[0].cell() ^ (top ^ left) as i32);
    // The row tested is three above the one copied, and so of the other parity.
    let mut goals = [C::goal(simd, last, !parity), C::goal(simd, last, parity)];
    let mut wrong = S::i32s::splat(simd, 0);
    for newest in top..rows.end + 3 {
        let [above2, above1, here, below1, below2, free] = slots;
        let (lanes, upcoming) = (&mut free[MARGIN..][..count], source(newest + 1));
        let (mut copied, mut wrong_here) = (0, S::i32s::splat(simd, 0));
        if newest >= rows.start + 3 {
            let from = start - 2;
            let others = [&above2[from..], &above1[from..], &below1[from..], &below2[from..]];
            if !compare::run(
                simd,
                &here[start..][..length],
                compare::around(others, length),
                true,
                goals[0],
                #[inline(always)]
                |at| {
                    copied = at + width;
                    let (numbers, lanes) = (&numbers[..length - 1], &mut lanes[..length - 1]);
                    wrong_here |=
                        C::write(simd, &numbers[at..copied], parity, &mut lanes[at..copied]);
                    for line in 0..(width * size_of::<T>()).div_ceil(64) {
                        prefetch(upcoming.as_ptr().wrapping_add(at).wrapping_byte_add(64 * line));
                    }
                },
            ) {
                return false;
            }
        }
        wrong_here |= C::write_from(simd, copied, numbers, parity, lanes);
        if newest < size.rows() {
            wrong |= wrong_here;
        } else {
            lanes.fill(C::PADDING);
        }
        (numbers, parity, goals) = (upcoming, !parity, [goals[1], goals[0]]);
        slots = [above1, here, below1, below2, free, above2];
    }
    compare::none(wrong & 1)
}
