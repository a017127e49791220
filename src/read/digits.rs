//! Runs of digits in a vector, converted to numbers sixteen at a time.

use fearless_simd::{i16x32, i32x16, mask8x64, prelude::*, u8x64, u16x32};

use crate::board::{BoardError, memory};

/// The lanes of the first and last digit of each number. Spare ends after the last are ignored.
#[derive(Clone, Copy)]
pub(super) struct Runs {
    pub starts: u64,
    pub ends: u64,
    /// Whether any has more than four digits, and more than eight.
    pub over_four: bool,
    pub over_eight: bool,
}

/// Appends the numbers. `bases` gives the base of each digit, unless all are decimal.
#[inline(always)]
pub(super) fn convert<S: Simd>(
    simd: S,
    values: u8x64<S>,
    bases: Option<u8x64<S>>,
    runs: Runs,
    cells: &mut Vec<i32>,
) -> Result<(), BoardError> {
    let lanes = u8x64::from_fn(simd, |lane| lane as u8);
    let firsts = lanes.compress(mask8x64::from_bitmask(simd, runs.starts));
    let lasts = lanes.compress(mask8x64::from_bitmask(simd, runs.ends));
    let (before, count) = (cells.len(), runs.starts.count_ones() as usize);
    memory::reserve(cells, ROOM)?;
    let mut group = 0;
    loop {
        // Each number takes four lanes, which point at its last four digits.
        let number = (lanes >> 2) + group;
        let (first, last) = (firsts.swizzle_dyn(number), lasts.swizzle_dyn(number));
        let places = last - (!lanes & 3);
        let base = match bases {
            Some(bases) => bases.swizzle_dyn(last).bitcast::<u16x32<S>>() >> 8,
            None => u16x32::splat(simd, 10),
        };
        let mut numbers = four_digits(simd, values, places, first, base);
        if runs.over_four {
            let squared = (base * base).bitcast::<i32x16<S>>() >> 16;
            numbers += four_digits(simd, values, places - 4, first, base) * squared * squared;
            if runs.over_eight {
                numbers += four_digits(simd, values, places - 8, first, base) * 100_000_000;
            }
        }
        cells.extend_from_slice(numbers.as_slice());
        group += 16;
        if usize::from(group) >= count {
            break;
        }
    }
    cells.truncate(before + count);
    Ok(())
}

/// The spare room in `cells` that [`convert`] needs.
pub(super) const ROOM: usize = 64;

#[inline(always)]
fn four_digits<S: Simd>(
    simd: S,
    values: u8x64<S>,
    places: u8x64<S>,
    first: u8x64<S>,
    base: u16x32<S>,
) -> i32x16<S> {
    let inside = places.cast_signed().simd_ge(first.cast_signed());
    let digits = inside.select(values.swizzle_dyn(places), u8x64::splat(simd, 0));
    let digits = digits.bitcast::<u16x32<S>>();
    let pairs = (digits & 0xff) * base + (digits >> 8);
    let weights = ((base * base).bitcast::<i32x16<S>>() & 0xffff) | 0x1_0000;
    pairs.cast_signed().pairwise_dot_product(weights.bitcast::<i16x32<S>>())
}
