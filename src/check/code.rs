//! How steps are written in lanes: the narrower those are, the more cells a vector holds.

use fearless_simd::{SimdIntElement, i32x4, i32x8, prelude::*};

use super::compare::{self, Goal};
use super::number::ToCell;
use crate::board::Size;

pub(super) type Vector<S, C> = <<C as Code>::Lane as SimdIntElement>::Native<S>;

/// In every code, a number out of range stays out of range.
///
/// `parity` is that of the first cell concerned, should the board be a tour.
pub(super) trait Code: Sized {
    type Lane: SimdIntElement;

    /// All ones: the test excuses it, and it follows no step.
    const PADDING: Self::Lane;

    const NEEDS_PARITY: bool = false;

    /// Whether the board's steps fit.
    fn holds(size: Size) -> bool;

    /// Writes exactly a vector's worth. The lowest bit of the result is set where a parity is wrong.
    fn write<S: Simd>(
        simd: S,
        numbers: &[impl ToCell],
        parity: i32,
        lanes: &mut [Self::Lane],
    ) -> S::i32s;

    /// The same for the rest of a row that is at least a vector long, from an even place.
    #[inline(always)]
    fn write_from<S: Simd>(
        simd: S,
        mut at: usize,
        row: &[impl ToCell],
        parity: i32,
        lanes: &mut [Self::Lane],
    ) -> S::i32s {
        let (width, lanes) = (Vector::<S, Self>::LEN, &mut lanes[..row.len()]);
        let end = row.len().checked_sub(width).expect("the row is a vector long");
        let mut wrong = Self::write(simd, &row[end..], parity ^ end as i32, &mut lanes[end..]);
        while at < end {
            wrong |= Self::write(simd, &row[at..at + width], parity, &mut lanes[at..at + width]);
            at += width;
        }
        wrong
    }

    /// Writes a row, however short the code allows. False if it is seen to be in no tour.
    #[inline(always)]
    fn write_row<S: Simd>(simd: S, row: &[i32], parity: i32, lanes: &mut [Self::Lane]) -> bool {
        compare::none(Self::write_from(simd, 0, row, parity, lanes) & 1)
    }

    fn goal<S: Simd>(simd: S, last: i32, parity: i32) -> Goal<Vector<S, Self>>;
}

/// The step itself.
pub(super) struct Whole;

impl Code for Whole {
    type Lane = i32;
    const PADDING: i32 = -1;

    #[inline]
    fn holds(_: Size) -> bool {
        true
    }

    #[inline(always)]
    fn write<S: Simd>(simd: S, numbers: &[impl ToCell], _: i32, lanes: &mut [i32]) -> S::i32s {
        ToCell::load(simd, numbers).store_slice(lanes);
        S::i32s::splat(simd, 0)
    }

    #[inline(always)]
    fn write_row<S: Simd>(_: S, row: &[i32], _: i32, lanes: &mut [i32]) -> bool {
        lanes.copy_from_slice(row);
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
    const PADDING: i16 = -1;

    #[inline]
    fn holds(size: Size) -> bool {
        size.squares() < i16::MAX as usize
    }

    #[inline(always)]
    fn write<S: Simd>(simd: S, numbers: &[impl ToCell], _: i32, lanes: &mut [i16]) -> S::i32s {
        let (a, b) = numbers.split_at(S::i32s::LEN);
        ToCell::load(simd, a).saturating_narrow(ToCell::load(simd, b)).store_slice(lanes);
        S::i32s::splat(simd, 0)
    }

    #[inline(always)]
    fn write_row<S: Simd>(simd: S, row: &[i32], _: i32, lanes: &mut [i16]) -> bool {
        let narrow = |cell: i32| cell.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        match row.len() {
            32.. => _ = Self::write_from(simd, 0, row, 0, lanes),
            length @ 16.. => {
                narrow_at::<S, i32x8<S>>(simd, 0, row, lanes);
                match length {
                    25.. => narrow_at::<S, i32x8<S>>(simd, length - 16, row, lanes),
                    17.. => narrow_at::<S, i32x4<S>>(simd, length - 8, row, lanes),
                    _ => {}
                }
            }
            length @ 8.. => {
                narrow_at::<S, i32x4<S>>(simd, 0, row, lanes);
                narrow_at::<S, i32x4<S>>(simd, length - 8, row, lanes);
            }
            _ => (0..7).filter(|&at| at < row.len()).for_each(|at| lanes[at] = narrow(row[at])),
        }
        true
    }

    #[inline(always)]
    fn goal<S: Simd>(simd: S, last: i32, _: i32) -> Goal<Vector<S, Self>> {
        Goal::new(simd, last as i16)
    }
}

/// Narrows two vectors of a row.
#[inline(always)]
fn narrow_at<S: Simd, V>(simd: S, at: usize, row: &[i32], lanes: &mut [i16])
where
    V: SimdNarrow<S, Element = i32, Narrowed: SimdBase<S, Element = i16>>,
{
    let (a, b) = row[at..][..2 * V::LEN].split_at(V::LEN);
    let narrowed = V::from_slice(simd, a).saturating_narrow(V::from_slice(simd, b));
    narrowed.store_slice(&mut lanes[at..][..2 * V::LEN]);
}

/// Half the step, in 16 bits. A tour's steps are odd on one colour and even on the other, so once
/// that is checked the lowest bit can go: 6 and 7 are both 3, and what follows 7 is one more.
pub(super) struct Halved;

impl Code for Halved {
    type Lane = u16;
    const PADDING: u16 = u16::MAX;
    const NEEDS_PARITY: bool = true;

    /// A row must fill the widest vector.
    #[inline]
    fn holds(size: Size) -> bool {
        size.cols() >= 32 && size.squares() / 2 < u16::MAX as usize - 1
    }

    #[inline(always)]
    fn write<S: Simd>(simd: S, numbers: &[impl ToCell], parity: i32, lanes: &mut [u16]) -> S::i32s {
        let expected = S::i32s::from_fn(simd, |lane| lane as i32 & 1) ^ parity;
        let (a, b) = numbers.split_at(S::i32s::LEN);
        let (a, b) = (ToCell::load(simd, a), ToCell::load(simd, b));
        (a.cast_unsigned() >> 1).saturating_narrow(b.cast_unsigned() >> 1).store_slice(lanes);
        (a ^ expected) | (b ^ expected)
    }

    #[inline(always)]
    fn goal<S: Simd>(simd: S, last: i32, parity: i32) -> Goal<Vector<S, Self>> {
        let step = (S::u16s::from_fn(simd, |lane| lane as u16) ^ parity as u16) & 1;
        // Half of `last`, rounded up for even cells.
        let last = ((step ^ 1) & last as u16) + (last / 2) as u16;
        Goal { last, step }
    }
}
