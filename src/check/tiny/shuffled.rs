//! For vectors of 64 bytes: one holds 8×8, and four 15×16. Each knight's move is one shuffle.

use fearless_simd::{i32x4, i32x8, i32x16, prelude::*, u8x64};

use super::{PADDING, load};
use crate::board::{KNIGHT_MOVES, Size};
use crate::check::compare::{self, Goal};

#[inline(always)]
pub fn check_8<'a, S: Simd>(
    simd: S,
    size: Size,
    row: impl Fn(usize) -> &'a [i32],
    last: i32,
) -> bool {
    let [a, b, c, d, e, f, g, h] = load::<S, i32x4<S>, 8>(simd, size, &row, 0);
    let cells = narrow([a.combine(b), c.combine(d), e.combine(f), g.combine(h)]);
    let mut neighbours = [cells; 8];
    for (lanes, shuffle) in neighbours.iter_mut().zip(&SHUFFLES.0[size.cols()]) {
        *lanes = cells.swizzle_dyn(u8x64::load_array_ref(simd, shuffle));
    }
    compare::none(compare::misses(cells, neighbours, Goal::new(simd, last as u8)))
}

#[inline(always)]
pub fn check_16<'a, S: Simd>(
    simd: S,
    size: Size,
    row: impl Fn(usize) -> &'a [i32],
    last: i32,
) -> bool {
    let mut missed = u8x64::splat(simd, 0);
    let mut above = u8x64::splat(simd, PADDING);
    let mut cells = narrow(load::<S, i32x8<S>, 4>(simd, size, &row, 0));
    for top in (0..size.rows()).step_by(4) {
        let below = narrow(load::<S, i32x8<S>, 4>(simd, size, &row, top + 4));
        let mut neighbours = [cells; 8];
        for ((lanes, shuffle), (down, _)) in
            neighbours.iter_mut().zip(&SHUFFLES.0[size.cols()]).zip(KNIGHT_MOVES)
        {
            let other = if down < 0 { above } else { below };
            *lanes = cells.concat_swizzle_dyn(other, u8x64::load_array_ref(simd, shuffle));
        }
        missed |= compare::misses(cells, neighbours, Goal::new(simd, last as u8));
        (above, cells) = (cells, below);
    }
    compare::none(missed)
}

#[inline(always)]
fn narrow<S: Simd>([a, b, c, d]: [i32x16<S>; 4]) -> u8x64<S> {
    a.saturating_narrow(b).cast_unsigned().saturating_narrow(c.saturating_narrow(d).cast_unsigned())
}

#[repr(align(64))]
struct Shuffles([[[u8; 64]; 8]; 17]);

/// By width and move: the lane that each lane's knight lands on.
static SHUFFLES: Shuffles = {
    let mut table = [[[0; 64]; 8]; 17];
    let mut entry = 4 * 8 * 64;
    while entry < 17 * 8 * 64 {
        let (cols, knight_move, lane) = (entry / (8 * 64), entry / 64 % 8, entry % 64);
        table[cols][knight_move][lane] =
            landing(cols as i32, KNIGHT_MOVES[knight_move], lane as i32);
        entry += 1;
    }
    Shuffles(table)
};

/// Lanes from 64 up are those of the vector above or below. A move off the board stays in its
/// own lane, which never holds its own number plus one.
const fn landing(cols: i32, (down, right): (i32, i32), lane: i32) -> u8 {
    let width = if cols <= 8 { 8 } else { 16 };
    let (half, overlap) = (width / 2, width - cols);
    let col = if lane % width < half { lane % width } else { lane % width - overlap } + right;
    let landing = (lane / width + down) * width + if col < half { col } else { col + overlap };
    if col < 0 || col >= cols || (width == 8 && (landing < 0 || landing >= 64)) {
        return lane as u8;
    }
    landing.rem_euclid(128) as u8
}
