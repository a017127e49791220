//! Narrow boards, copied a strip at a time into one padded run so that rows have no edges.
//!
//! Two or three cells of padding follow each row, and two rows of it lie beyond the top and bottom.
//! Padding is the lane's largest number: the test excuses it, and it follows no step.

use std::ops::Range;

use fearless_simd::{SimdIntElement, i32x4, i32x8, i32x16, prelude::*};

use super::scan::{self, Goal};
use crate::board::{KNIGHT_MOVES, Size};

/// The widest board whose halved steps all fit 16 bits when it is square.
const MAX_COLS: usize = 362;

/// Lanes in the largest buffer. It stays in the first-level cache.
const STRIP_LANES: usize = 6144;

/// Lanes in the widest vector, which may overhang the end of a strip.
const OVERHANG: usize = 32;

type Vector<S, C> = <<C as Code>::Lane as SimdIntElement>::Native<S>;

/// How steps are written in lanes: the narrower those are, the more cells a vector holds.
///
/// `parity` is that of the first cell concerned, should the board be a tour.
pub(super) trait Code {
    type Lane: SimdIntElement + From<bool>;
    const PADDING: Self::Lane;

    /// Whether the board's steps fit, and its rows are short enough to be worth copying.
    fn suits(size: Size) -> bool;

    /// A number out of range stays out of range. False if the row is seen to be in no tour.
    fn copy<S: Simd>(simd: S, cells: &[i32], parity: i32, lanes: &mut [Self::Lane]) -> bool;

    fn goal<S: Simd>(simd: S, last: i32, parity: i32) -> Goal<Vector<S, Self>>;
}

/// The step itself.
pub(super) struct Whole;

impl Code for Whole {
    type Lane = i32;
    const PADDING: i32 = i32::MAX;

    #[inline]
    fn suits(size: Size) -> bool {
        size.cols() <= MAX_COLS / 2
    }

    #[inline(always)]
    fn copy<S: Simd>(_: S, cells: &[i32], _: i32, lanes: &mut [i32]) -> bool {
        lanes.copy_from_slice(cells);
        true
    }

    #[inline(always)]
    fn goal<S: Simd>(simd: S, last: i32, _: i32) -> Goal<Vector<S, Self>> {
        Goal::new(simd, last)
    }
}

/// The step in 16 bits.
pub(super) struct Short;

impl Code for Short {
    type Lane = i16;
    const PADDING: i16 = i16::MAX;

    #[inline]
    fn suits(size: Size) -> bool {
        size.cols() <= MAX_COLS && size.squares() < i16::MAX as usize
    }

    #[inline(always)]
    fn copy<S: Simd>(simd: S, cells: &[i32], _: i32, lanes: &mut [i16]) -> bool {
        let narrow = |cell: i32| cell.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        match cells.len() {
            32.. => narrow_row::<S, i32x16<S>>(simd, cells, lanes),
            16.. => narrow_row::<S, i32x8<S>>(simd, cells, lanes),
            8.. => narrow_row::<S, i32x4<S>>(simd, cells, lanes),
            _ => lanes.iter_mut().zip(cells).for_each(|(lane, &cell)| *lane = narrow(cell)),
        }
        true
    }

    #[inline(always)]
    fn goal<S: Simd>(simd: S, last: i32, _: i32) -> Goal<Vector<S, Self>> {
        Goal::new(simd, last as i16)
    }
}

/// Half the step, in 16 bits. A tour's steps are odd on one colour and even on the other, so once
/// that is checked the lowest bit can go: 6 and 7 are both 3, and what follows 7 is one more.
pub(super) struct Halved;

impl Code for Halved {
    type Lane = u16;
    const PADDING: u16 = u16::MAX;

    #[inline]
    fn suits(size: Size) -> bool {
        (32..=MAX_COLS).contains(&size.cols()) && size.squares() / 2 < u16::MAX as usize - 1
    }

    #[inline(always)]
    fn copy<S: Simd>(simd: S, cells: &[i32], parity: i32, lanes: &mut [u16]) -> bool {
        let width = 2 * S::i32s::LEN;
        let Some(end) = cells.len().checked_sub(width) else { return false };
        let mut wrong = halve(simd, &cells[end..], parity ^ end as i32, &mut lanes[end..]);
        let (lanes, mut at) = (&mut lanes[..cells.len()], 0);
        while at < end {
            wrong |= halve(simd, &cells[at..at + width], parity, &mut lanes[at..at + width]);
            at += width;
        }
        scan::none(wrong & 1)
    }

    #[inline(always)]
    fn goal<S: Simd>(simd: S, last: i32, parity: i32) -> Goal<Vector<S, Self>> {
        let is_odd = |lane: usize| (lane as i32 ^ parity) & 1;
        Goal {
            last: SimdBase::from_fn(simd, |lane| ((last + 1 - is_odd(lane)) / 2) as u16),
            step: SimdBase::from_fn(simd, |lane| is_odd(lane) as u16),
        }
    }
}

/// Halves two vectors of cells. The lowest bit of the result is set where a parity is wrong.
#[inline(always)]
fn halve<S: Simd>(simd: S, cells: &[i32], parity: i32, lanes: &mut [u16]) -> S::i32s {
    let expected = S::i32s::from_fn(simd, |lane| lane as i32) ^ parity;
    let (a, b) = cells.split_at(S::i32s::LEN);
    let (a, b) = (S::i32s::from_slice(simd, a), S::i32s::from_slice(simd, b));
    (a.cast_unsigned() >> 1).saturating_narrow(b.cast_unsigned() >> 1).store_slice(lanes);
    (a ^ expected) | (b ^ expected)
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
pub(super) fn check<'a, S: Simd, C: Code>(
    simd: S,
    size: Size,
    row: impl Fn(usize) -> &'a [i32],
    rows: Range<usize>,
    last: i32,
) -> bool {
    // With an odd stride, colours alternate along the whole run.
    let stride = (size.cols() + 2) | 1;
    let parity = |index: usize| row(0)[0] ^ index as i32;
    // Filling a buffer far larger than the board would cost more than the test.
    let buffer: &mut [C::Lane] = match (rows.len() + 4) * stride + OVERHANG {
        ..=448 => &mut [C::PADDING; 448],
        449..=1536 => &mut [C::PADDING; 1536],
        _ => &mut [C::PADDING; STRIP_LANES],
    };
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
        for index in begin..end {
            let lanes = &mut buffer[(index + 2 - top) * stride + 2..][..size.cols()];
            if !C::copy(simd, &row(index)[..size.cols()], parity(index), lanes) {
                return false;
            }
        }
        if top > rows.start && end < bottom + 2 {
            buffer[(end + 2 - top) * stride..].fill(C::PADDING);
        }
        let start = 2 * stride + 2;
        let length = (((bottom - top) * stride - 1) & !1).max(Vector::<S, C>::LEN);
        let mut neighbours = [&buffer[..0]; 8];
        for (slice, (down, right)) in neighbours.iter_mut().zip(KNIGHT_MOVES) {
            *slice = &buffer
                [start.wrapping_add_signed(down as isize * stride as isize + right as isize)..];
        }
        let cells = &buffer[start..][..length];
        if !scan::run(
            simd,
            cells,
            neighbours,
            true,
            None::<&[()]>,
            C::goal(simd, last, parity(top)),
        ) {
            return false;
        }
        top = bottom;
    }
    true
}
