//! Narrow boards, copied a strip at a time into one padded run so that rows have no edges.
//!
//! Two or three cells of padding follow each row, and two rows of it lie beyond the top and bottom.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};

use super::code::{Code, Short, Vector};
use super::compare::{self, Goal};
use crate::board::Size;

/// The longest row that is worth copying, in bytes: 362×362 is the last whose halved steps fit.
const MAX_ROW_BYTES: usize = 724;

/// Lanes in the buffer for a strip. It stays in the first-level cache.
const STRIP_LANES: usize = 6144;

/// Lanes in the widest vector, which may overhang the end of a strip.
const OVERHANG: usize = 32;

#[inline]
pub(super) fn suits<C: Code>(size: Size) -> bool {
    C::holds(size) && size.cols() <= MAX_ROW_BYTES / size_of::<C::Lane>()
}

/// The answer for a board that is a single strip, which needs far less setting up.
#[inline]
pub(super) fn check_at_once<'a>(
    level: Level,
    size: Size,
    row: impl Fn(usize) -> &'a [i32] + Copy,
    last: i32,
) -> Option<bool> {
    let test = &mut |buffer: &mut [i16]| {
        dispatch!(level, simd => {
            let free = &mut buffer[2 * stride::<Short>(size)..];
            write_rows::<_, Short>(simd, free, size, row, 0..size.rows())
                && test_rows::<_, Short>(simd, buffer, size, size.rows(), Short::goal(simd, last, 0))
        })
    };
    // Filling a buffer far larger than the board would cost more than the test.
    match (size.rows() + 4).saturating_mul(stride::<Short>(size)).saturating_add(OVERHANG) {
        ..=448 => Some(with_buffer::<448>(test)),
        449..=768 => Some(with_buffer::<768>(test)),
        769..=1536 => Some(with_buffer::<1536>(test)),
        1537..=3072 => Some(with_buffer::<3072>(test)),
        _ => None,
    }
}

/// A call of its own spares a small board the stack of a large one.
#[inline(never)]
fn with_buffer<const LANES: usize>(test: &mut dyn FnMut(&mut [i16]) -> bool) -> bool {
    test(&mut [Short::PADDING; LANES])
}

#[inline(always)]
pub(super) fn check<'a, S: Simd, C: Code>(
    simd: S,
    size: Size,
    row: impl Fn(usize) -> &'a [i32] + Copy,
    rows: Range<usize>,
    last: i32,
) -> bool {
    let (stride, buffer) = (stride::<C>(size), &mut [C::PADDING; STRIP_LANES]);
    let height = (STRIP_LANES - OVERHANG) / stride - 4;
    for top in rows.clone().step_by(height) {
        // A strip may run past `rows`, so that only one at the foot of the board is short.
        let bottom = size.rows().min(top + height);
        // Buffer row 2 is board row `top`. Rows above the board are padding from the outset.
        let (mut begin, end) = (top.saturating_sub(2), size.rows().min(bottom + 2));
        if top > rows.start {
            // The strip before ended with the four rows that this one begins with.
            buffer.copy_within(height * stride..(height + 4) * stride, 0);
            begin = top + 2;
        }
        if !write_rows::<S, C>(
            simd,
            &mut buffer[(begin + 2 - top) * stride..],
            size,
            row,
            begin..end,
        ) {
            return false;
        }
        if top > rows.start && end < bottom + 2 {
            buffer[(end + 2 - top) * stride..].fill(C::PADDING);
        }
        let goal = C::goal(simd, last, row(0)[0] ^ top as i32);
        if !test_rows::<S, C>(simd, buffer, size, bottom - top, goal) {
            return false;
        }
    }
    true
}

/// With an odd stride, colours alternate along the whole run.
#[inline(always)]
fn stride<C: Code>(size: Size) -> usize {
    (size.cols() + 2) | usize::from(C::NEEDS_PARITY)
}

/// False if a row is seen to be in no tour.
#[inline(always)]
fn write_rows<'a, S: Simd, C: Code>(
    simd: S,
    mut free: &mut [C::Lane],
    size: Size,
    row: impl Fn(usize) -> &'a [i32],
    rows: Range<usize>,
) -> bool {
    let (cols, corner) = (size.cols(), row(0)[0]);
    for index in rows {
        let lanes = free.split_off_mut(..stride::<C>(size)).expect("the strip fits");
        if !C::write_row(simd, &row(index)[..cols], corner ^ index as i32, &mut lanes[2..][..cols])
        {
            return false;
        }
    }
    true
}

/// Tests so many rows of the buffer, from its third.
#[inline(always)]
fn test_rows<S: Simd, C: Code>(
    simd: S,
    buffer: &[C::Lane],
    size: Size,
    count: usize,
    goal: Goal<Vector<S, C>>,
) -> bool {
    let stride = stride::<C>(size);
    let length = ((count * stride - 1) & !1).max(Vector::<S, C>::LEN);
    let others = [buffer, &buffer[stride..], &buffer[3 * stride..], &buffer[4 * stride..]];
    let cells = &buffer[2 * stride + 2..][..length];
    compare::run(simd, cells, compare::around(others, length), true, goal, |_| ())
}
