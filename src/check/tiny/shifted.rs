//! For processors that shuffle cheaply only within 16 bytes. Rows are closed up, and each knight's
//! move is a shift. What is shifted in is 0, which follows no step.

use fearless_simd::{i8x16, i32x4, i32x8, prelude::*, u8x16, u8x32, u64x4};

use super::{PADDING, load};
use crate::board::Size;
use crate::check::compare::{self, Goal};

/// One vector has the even rows and one the odd, each row in a 64-bit lane.
#[inline(always)]
pub fn check_8<'a, S: Simd>(
    simd: S,
    size: Size,
    row: impl Fn(usize) -> &'a [i32],
    last: i32,
) -> bool {
    let even = alternate_rows(simd, size, &row, 0).combine(alternate_rows(simd, size, &row, 4));
    let odd = alternate_rows(simd, size, &row, 1).combine(alternate_rows(simd, size, &row, 5));
    let even: u64x4<S> = close_up(even.cast_unsigned(), size).bitcast();
    let odd: u64x4<S> = close_up(odd.cast_unsigned(), size).bitcast();
    let (even_up, even_down) =
        (even.shift_elements_right::<1>(0), even.shift_elements_left::<1>(0));
    let (odd_up, odd_down) = (odd.shift_elements_right::<1>(0), odd.shift_elements_left::<1>(0));
    let goal = Goal::new(simd, last as u8);
    compare::none(
        compare::misses(even.bitcast(), sideways([even_up, odd_up, odd, even_down]), goal)
            | compare::misses(odd.bitcast(), sideways([odd_up, even, even_down, odd_down]), goal),
    )
}

/// Row `top` and the next but one. A number too large for 7 bits stays too large for a step.
#[inline(always)]
fn alternate_rows<'a, S: Simd>(
    simd: S,
    size: Size,
    row: &impl Fn(usize) -> &'a [i32],
    top: usize,
) -> i8x16<S> {
    let (a, b) = load::<S, i32x4<S>, 1>(simd, size, row, top)[0].split();
    let (c, d) = load::<S, i32x4<S>, 1>(simd, size, row, top + 2)[0].split();
    a.saturating_narrow(b).saturating_narrow(c.saturating_narrow(d))
}

/// The knight's neighbours, from the rows two above, one above, one below and two below.
#[inline(always)]
fn sideways<S: Simd>([a, b, c, d]: [u64x4<S>; 4]) -> [u8x32<S>; 8] {
    [
        (a << 8).bitcast(),
        (a >> 8).bitcast(),
        (b << 16).bitcast(),
        (b >> 16).bitcast(),
        (c << 16).bitcast(),
        (c >> 16).bitcast(),
        (d << 8).bitcast(),
        (d >> 8).bitcast(),
    ]
}

/// Two rows to a vector, each in 16 bytes.
#[inline(always)]
pub fn check_16<'a, S: Simd>(
    simd: S,
    size: Size,
    row: impl Fn(usize) -> &'a [i32],
    last: i32,
) -> bool {
    let zero = u8x32::splat(simd, 0);
    let (mut missed, mut up_2, mut cells) = (zero, zero, two_rows(simd, size, &row, 0));
    let mut up_1 = up_2.slide::<16>(cells);
    for top in (0..size.rows()).step_by(2) {
        let down_2 = two_rows(simd, size, &row, top + 2);
        let down_1 = cells.slide::<16>(down_2);
        let neighbours = [
            up_2.slide_within_blocks::<1>(zero),
            zero.slide_within_blocks::<15>(up_2),
            up_1.slide_within_blocks::<2>(zero),
            zero.slide_within_blocks::<14>(up_1),
            down_1.slide_within_blocks::<2>(zero),
            zero.slide_within_blocks::<14>(down_1),
            down_2.slide_within_blocks::<1>(zero),
            zero.slide_within_blocks::<15>(down_2),
        ];
        missed |= compare::misses(cells, neighbours, Goal::new(simd, last as u8));
        (up_2, up_1, cells) = (cells, down_1, down_2);
    }
    compare::none(missed)
}

#[inline(always)]
fn two_rows<'a, S: Simd>(
    simd: S,
    size: Size,
    row: &impl Fn(usize) -> &'a [i32],
    top: usize,
) -> u8x32<S> {
    let [upper, lower] = load::<S, i32x8<S>, 2>(simd, size, row, top);
    let ((a, b), (c, d)) = (upper.split(), lower.split());
    let (upper, lower) = (a.saturating_narrow(b), c.saturating_narrow(d));
    close_up(upper.cast_unsigned().saturating_narrow(lower.cast_unsigned()), size)
}

/// Takes the overlap out of each row, and pads its end.
#[inline(always)]
fn close_up<S: Simd>(rows: u8x32<S>, size: Size) -> u8x32<S> {
    let [shuffle, padding] = &CLOSE_UP[size.cols()];
    let both = |block| u8x32::block_splat(u8x16::load_array_ref(rows.token(), block));
    rows.swizzle_dyn_within_blocks(both(shuffle)) | both(padding)
}

/// By width: the shuffle, and the padding.
static CLOSE_UP: [[[u8; 16]; 2]; 17] = {
    let mut table = [[[0; 16]; 2]; 17];
    let mut entry = 4 * 16;
    while entry < 17 * 16 {
        let (cols, lane) = (entry / 16, entry % 16);
        let width = if cols <= 8 { 8 } else { 16 };
        match lane % width {
            col if col >= cols => table[cols][1][lane] = PADDING,
            col if col >= width / 2 => table[cols][0][lane] = (lane + width - cols) as u8,
            _ => table[cols][0][lane] = lane as u8,
        }
        entry += 1;
    }
    table
};
