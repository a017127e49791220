//! Narrow boards, copied a strip at a time into one padded run so that rows have no edges.
//!
//! Two or three cells of padding follow each row, and two rows of it lie beyond the top and bottom.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};

use super::code::{Code, Vector};
use super::scan;
use crate::board::Size;

/// The longest row that is worth copying, in bytes: 362×362 is the last whose halved steps fit.
const MAX_ROW_BYTES: usize = 724;

/// Lanes in the largest buffer. It stays in the first-level cache.
const STRIP_LANES: usize = 6144;

/// Lanes in the widest vector, which may overhang the end of a strip.
const OVERHANG: usize = 32;

#[inline]
pub(super) fn suits<C: Code>(size: Size) -> bool {
    C::holds(size) && size.cols() <= MAX_ROW_BYTES / size_of::<C::Lane>()
}

#[inline]
pub(super) fn check<'a, C: Code>(
    level: Level,
    size: Size,
    row: impl Fn(usize) -> &'a [i32] + Copy,
    rows: Range<usize>,
    last: i32,
) -> bool {
    let needed = (rows.len() + 4) * stride::<C>(size) + OVERHANG;
    let test = &mut |buffer: &mut [C::Lane]| dispatch!(level, simd => check_in::<_, C>(simd, buffer, size, row, rows.clone(), last));
    // Filling a buffer far larger than the board would cost more than the test.
    match needed {
        ..=448 => with_buffer::<C, 448>(test),
        449..=768 => with_buffer::<C, 768>(test),
        769..=1536 => with_buffer::<C, 1536>(test),
        1537..=3072 => with_buffer::<C, 3072>(test),
        _ => with_buffer::<C, STRIP_LANES>(test),
    }
}

/// A call of its own spares a small board the stack of a large one.
#[inline(never)]
fn with_buffer<C: Code, const LANES: usize>(test: &mut dyn FnMut(&mut [C::Lane]) -> bool) -> bool {
    test(&mut [C::PADDING; LANES])
}

/// With an odd stride, colours alternate along the whole run.
#[inline(always)]
fn stride<C: Code>(size: Size) -> usize {
    (size.cols() + 2) | usize::from(C::NEEDS_PARITY)
}

#[inline(always)]
fn check_in<'a, S: Simd, C: Code>(
    simd: S,
    buffer: &mut [C::Lane],
    size: Size,
    row: impl Fn(usize) -> &'a [i32],
    rows: Range<usize>,
    last: i32,
) -> bool {
    let (stride, corner) = (stride::<C>(size), row(0)[0]);
    let parity = |index: usize| corner ^ index as i32;
    let height = (buffer.len() - OVERHANG) as u32 / stride as u32 - 4;
    let mut top = rows.start;
    while top < rows.end {
        // A strip may run past `rows`, so that only one at the foot of the board is short.
        let bottom = size.rows().min(top + height as usize);
        // Buffer row 2 is board row `top`. Rows above the board are padding from the outset.
        let end = size.rows().min(bottom + 2);
        let mut begin = top.saturating_sub(2);
        if top > rows.start {
            // The strip before ended with the four rows that this one begins with.
            buffer.copy_within(height as usize * stride..(height as usize + 4) * stride, 0);
            begin = top + 2;
        }
        let mut free = &mut buffer[(begin + 2 - top) * stride..];
        for index in begin..end {
            let lanes =
                &mut free.split_off_mut(..stride).expect("the strip fits")[2..][..size.cols()];
            if !C::write_row(simd, &row(index)[..size.cols()], parity(index), lanes) {
                return false;
            }
        }
        if top > rows.start && end < bottom + 2 {
            buffer[(end + 2 - top) * stride..].fill(C::PADDING);
        }
        let length = (((bottom - top) * stride - 1) & !1).max(Vector::<S, C>::LEN);
        let (above2, above1) = (&buffer[..], &buffer[stride..]);
        let (below1, below2) = (&buffer[3 * stride..], &buffer[4 * stride..]);
        let neighbours = scan::around([above2, above1, below1, below2], length);
        let cells = &buffer[2 * stride + 2..][..length];
        if !scan::run(simd, cells, neighbours, true, C::goal(simd, last, parity(top)), |_| ()) {
            return false;
        }
        top = bottom;
    }
    true
}
