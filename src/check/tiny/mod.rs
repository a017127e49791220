//! Boards whose steps fit in bytes, held in a few vectors.
//!
//! A row takes 8 or 16 lanes, half filled from its start and half from its end, so that they
//! overlap on a narrower board.

pub(super) mod shifted;
pub(super) mod shuffled;

use fearless_simd::prelude::*;

use crate::board::Size;

/// Rows that the board lacks hold this, and so does any number that a byte cannot.
const PADDING: u8 = u8::MAX;

#[inline]
pub(super) fn fits_8(size: Size) -> bool {
    size.rows() <= 8 && (4..=8).contains(&size.cols())
}

#[inline]
pub(super) fn fits_16(size: Size) -> bool {
    size.rows() <= 16 && (9..=16).contains(&size.cols()) && size.squares() < PADDING.into()
}

/// `ROWS` rows from `top` down, each as two vectors of type `Half` side by side.
#[inline(always)]
fn load<'a, S: Simd, Half: SimdCombine<S, Element = i32>, const ROWS: usize>(
    simd: S,
    size: Size,
    row: &impl Fn(usize) -> &'a [i32],
    top: usize,
) -> [Half::Combined; ROWS] {
    let mut rows = [Half::Combined::splat(simd, PADDING.into()); ROWS];
    for (offset, lanes) in rows.iter_mut().enumerate() {
        if top + offset < size.rows() {
            let cells = &row(top + offset)[..size.cols()];
            *lanes = Half::from_slice(simd, &cells[..Half::LEN])
                .combine(Half::from_slice(simd, &cells[cells.len() - Half::LEN..]));
        }
    }
    rows
}
