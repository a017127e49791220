//! Narrow boards, copied a strip at a time into one padded run so that rows have no edges.
//!
//! Two cells of padding follow each row, and two rows of it lie beyond the top and bottom.
//! Padding is the lane's largest number: the test excuses it, and it follows no step.

use std::ops::Range;

use fearless_simd::{SimdIntElement, i32x4, i32x8, i32x16, prelude::*};

use super::scan;
use crate::board::{KNIGHT_MOVES, Size};

/// The widest board whose steps all fit 16 bits when it is square.
pub(super) const MAX_COLS: usize = 181;

/// Lanes in the largest buffer. It stays in the first-level cache.
const STRIP_LANES: usize = 6144;

/// Lanes in the widest vector, which may overhang the end of a strip.
const OVERHANG: usize = 32;

/// A number type to compare in: the narrower, the more cells a vector holds.
pub(super) trait Lane: SimdIntElement + From<bool> {
    const PADDING: Self;
    /// Saturates, so that a number out of range stays out of range.
    fn narrow(cell: i32) -> Self;
    fn copy<S: Simd>(simd: S, cells: &[i32], lanes: &mut [Self]);
}

impl Lane for i32 {
    const PADDING: Self = Self::MAX;

    #[inline(always)]
    fn narrow(cell: i32) -> Self {
        cell
    }

    #[inline(always)]
    fn copy<S: Simd>(_: S, cells: &[i32], lanes: &mut [Self]) {
        lanes.copy_from_slice(cells);
    }
}

impl Lane for i16 {
    const PADDING: Self = Self::MAX;

    #[inline(always)]
    fn narrow(cell: i32) -> Self {
        cell.clamp(Self::MIN.into(), Self::MAX.into()) as Self
    }

    #[inline(always)]
    fn copy<S: Simd>(simd: S, cells: &[i32], lanes: &mut [Self]) {
        match cells.len() {
            32.. => narrow_row::<S, i32x16<S>>(simd, cells, lanes),
            16.. => narrow_row::<S, i32x8<S>>(simd, cells, lanes),
            8.. => narrow_row::<S, i32x4<S>>(simd, cells, lanes),
            _ => lanes.iter_mut().zip(cells).for_each(|(lane, &cell)| *lane = Self::narrow(cell)),
        }
    }
}

/// Narrows two vectors at a time; the final two overlap those before.
#[inline(always)]
fn narrow_row<S: Simd, V>(simd: S, cells: &[i32], lanes: &mut [i16])
where
    V: SimdNarrow<S, Element = i32, Narrowed: SimdBase<S, Element = i16>>,
{
    let width = 2 * V::LEN;
    let mut at = 0;
    loop {
        let (low, high) = cells[at..at + width].split_at(V::LEN);
        let narrowed = V::from_slice(simd, low).saturating_narrow(V::from_slice(simd, high));
        narrowed.store_slice(&mut lanes[at..at + width]);
        if at + width == cells.len() {
            break;
        }
        at = (at + width).min(cells.len() - width);
    }
}

#[inline(always)]
pub(super) fn check<'a, S: Simd, L: Lane>(
    simd: S,
    size: Size,
    row: impl Fn(usize) -> &'a [i32],
    rows: Range<usize>,
    last: i32,
) -> bool {
    let stride = size.cols() + 2;
    // Filling a buffer far larger than the board would cost more than the test.
    let buffer: &mut [L] = match (rows.len() + 4) * stride + OVERHANG {
        ..=448 => &mut [L::PADDING; 448],
        449..=1536 => &mut [L::PADDING; 1536],
        _ => &mut [L::PADDING; STRIP_LANES],
    };
    let height = (buffer.len() - OVERHANG) as u32 / stride as u32 - 4;
    let mut top = rows.start;
    while top < rows.end {
        // A strip may run past `rows`, so that only one at the foot of the board is short.
        let bottom = size.rows().min(top + height as usize);
        // Buffer row 2 is board row `top`. Rows above the board are padding from the outset.
        let end = size.rows().min(bottom + 2);
        for index in top.saturating_sub(2)..end {
            let lanes = &mut buffer[(index + 2 - top) * stride + 2..][..size.cols()];
            L::copy(simd, &row(index)[..size.cols()], lanes);
        }
        if top > rows.start && end < bottom + 2 {
            buffer[(end + 2 - top) * stride..].fill(L::PADDING);
        }
        let start = 2 * stride + 2;
        let length = ((bottom - top) * stride - 2).max(L::Native::<S>::LEN);
        let mut neighbours = [&buffer[..0]; 8];
        for (slice, (down, right)) in neighbours.iter_mut().zip(KNIGHT_MOVES) {
            *slice = &buffer
                [start.wrapping_add_signed(down as isize * stride as isize + right as isize)..];
        }
        let cells = &buffer[start..][..length];
        if !scan::run::<S, L::Native<S>>(simd, cells, neighbours, true, None, L::narrow(last)) {
            return false;
        }
        top = bottom;
    }
    true
}
