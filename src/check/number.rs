//! The types of number that a caller's grid may hold.

use fearless_simd::prelude::*;

use crate::board::Grid;

/// A number in a grid given to [`check_valid_grid`](crate::check_valid_grid): any integer, or an
/// `f64`, which is a step only if it is whole.
pub trait Number: ToCell {}

impl<T: ToCell> Number for T {}

/// A number as a cell. One that no cell can hold becomes negative, so it is still no step.
pub trait ToCell: Copy + Sync {
    fn cell(self) -> i32;

    /// The numbers themselves, if they are cells already.
    #[inline(always)]
    fn as_cells(_: &[Self]) -> Option<&[i32]> {
        None
    }

    /// The cells of exactly a vector's worth.
    #[inline(always)]
    fn load<S: Simd>(simd: S, numbers: &[Self]) -> S::i32s {
        let mut cells = S::i32s::splat(simd, 0);
        for (cell, number) in cells.as_mut_slice().iter_mut().zip(numbers) {
            *cell = number.cell();
        }
        cells
    }
}

impl ToCell for i32 {
    #[inline(always)]
    fn cell(self) -> i32 {
        self
    }

    #[inline(always)]
    fn as_cells(cells: &[i32]) -> Option<&[i32]> {
        Some(cells)
    }

    #[inline(always)]
    fn load<S: Simd>(simd: S, cells: &[i32]) -> S::i32s {
        S::i32s::from_slice(simd, cells)
    }
}

macro_rules! integers {
    ($($integer:ty),* => $methods:tt) => { $(integers!(@ $integer $methods);)* };
    (@ $integer:ty { $($method:item)? }) => {
        impl ToCell for $integer {
            #[inline(always)]
            fn cell(self) -> i32 {
                i32::try_from(self).unwrap_or(Grid::UNVISITED)
            }

            $($method)?
        }
    };
}

integers!(i8, u8, i16, u16, u32, i128, u128 => {});

integers!(i64, u64, isize, usize => {
    #[inline(always)]
    #[allow(clippy::unnecessary_cast, reason = "only one of these types is `u64`")]
    fn load<S: Simd>(simd: S, numbers: &[Self]) -> S::i32s {
        let (mut a, mut b) = (S::u64s::splat(simd, 0), S::u64s::splat(simd, 0));
        for lane in 0..S::u64s::LEN {
            (a[lane], b[lane]) = (numbers[lane] as u64, numbers[S::u64s::LEN + lane] as u64);
        }
        narrow::<S>(a, b)
    }
});

impl ToCell for f64 {
    #[inline(always)]
    fn cell(self) -> i32 {
        if f64::from(self as i32) == self { self as i32 } else { Grid::UNVISITED }
    }

    #[inline(always)]
    fn load<S: Simd>(simd: S, numbers: &[f64]) -> S::i32s {
        let (a, b) = numbers.split_at(S::f64s::LEN);
        narrow::<S>(whole(simd, a), whole(simd, b))
    }
}

/// Adding 2⁵² leaves a small whole number in the low bits. Any other comes out past 32 bits.
#[inline(always)]
fn whole<S: Simd>(simd: S, numbers: &[f64]) -> S::u64s {
    const SHIFT: f64 = (1_u64 << 52) as f64;
    let numbers = S::f64s::from_slice(simd, numbers);
    let shifted = numbers + SHIFT;
    let is_whole = (shifted - SHIFT).simd_eq(numbers);
    (shifted.to_bits() ^ SHIFT.to_bits()) | (!is_whole).to_vector().cast_unsigned()
}

#[inline(always)]
fn narrow<S: Simd>(a: S::u64s, b: S::u64s) -> S::i32s {
    let is_too_long = (a >> 32).narrow(b >> 32).simd_ne(0);
    a.narrow(b).cast_signed() | is_too_long.to_vector()
}
