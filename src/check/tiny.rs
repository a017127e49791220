//! Boards of up to 8×8, as one vector of 64 bytes.
//!
//! A row takes eight lanes: its first four cells and its last four, which overlap on a narrower
//! board. Each knight's move is then one shuffle of the vector.

use fearless_simd::{i8x64, i32x4, i32x8, i32x16, prelude::*, u8x64};

use super::scan;
use crate::board::{KNIGHT_MOVES, Size};

#[inline]
pub(super) fn fits(size: Size) -> bool {
    size.rows() <= 8 && (4..=8).contains(&size.cols())
}

#[inline(always)]
pub(super) fn check<'a, S: Simd>(
    simd: S,
    size: Size,
    row: impl Fn(usize) -> &'a [i32],
    last: i32,
) -> bool {
    let mut lanes = [i32x8::splat(simd, last); 8];
    for (index, lanes) in lanes.iter_mut().enumerate() {
        if index < size.rows() {
            let cells = &row(index)[..size.cols()];
            *lanes = i32x4::from_slice(simd, &cells[..4])
                .combine(i32x4::from_slice(simd, &cells[cells.len() - 4..]));
        }
    }
    let [a, b, c, d, e, f, g, h] = lanes;
    let [ab, cd, ef, gh]: [i32x16<S>; 4] = [a.combine(b), c.combine(d), e.combine(f), g.combine(h)];
    // Saturating keeps a number that is out of range out of range.
    let cells = ab.saturating_narrow(cd).saturating_narrow(ef.saturating_narrow(gh));
    let mut neighbours = [cells; 8];
    for (lanes, shuffle) in neighbours.iter_mut().zip(&SHUFFLES.0[size.rows() - 1][size.cols() - 4])
    {
        *lanes = cells.swizzle_dyn(u8x64::load_array_ref(simd, shuffle));
    }
    scan::none(scan::misses(cells, neighbours, i8x64::splat(simd, last as i8)))
}

#[repr(align(64))]
struct Shuffles([[[[u8; 64]; 8]; 5]; 8]);

/// By height, width and move: the lane that each lane's knight lands on.
static SHUFFLES: Shuffles = {
    let mut table = [[[[0; 64]; 8]; 5]; 8];
    let mut entry = 0;
    while entry < 8 * 5 * 8 * 64 {
        let (height, width) = (entry / (5 * 8 * 64), entry / (8 * 64) % 5);
        let (knight_move, lane) = (entry / 64 % 8, entry % 64);
        table[height][width][knight_move][lane] =
            landing(height as i32 + 1, width as i32 + 4, KNIGHT_MOVES[knight_move], lane as i32);
        entry += 1;
    }
    Shuffles(table)
};

/// A move off the board stays in its own lane, which never holds its own number plus one.
const fn landing(rows: i32, cols: i32, (down, right): (i32, i32), lane: i32) -> u8 {
    let overlap = 8 - cols;
    let row = lane / 8 + down;
    let col = if lane % 8 < 4 { lane % 8 } else { lane % 8 - overlap } + right;
    if row < 0 || row >= rows || col < 0 || col >= cols {
        return lane as u8;
    }
    (row * 8 + if col < 4 { col } else { col + overlap }) as u8
}
