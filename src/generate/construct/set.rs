//! Sets of a block's squares.

use num_traits::PrimInt;

use crate::board::{Size, Square};

/// A bit for each square, in reading order. The largest block is 11×11.
pub(super) type Set = u128;

pub(super) const MAX_SQUARES: usize = Set::BITS as usize;

/// Those of `squares` that lie on a block of the given size.
pub(super) fn set_of(size: Size, squares: impl IntoIterator<Item = Square>) -> Set {
    let indices = squares.into_iter().filter_map(|square| size.index(square));
    indices.fold(0, |set, index| set | (1 << index))
}

/// The set whose rows are these, each with a bit for each column.
pub(super) fn set_of_rows(size: Size, row: impl Fn(usize) -> Set) -> Set {
    (0..size.rows())
        .rev()
        .fold(0, |set, at| set << size.cols() | row(at) & ((1 << size.cols()) - 1))
}

/// The squares a knight's move from each square, and perhaps some below the block.
#[inline(always)]
pub(super) fn find_neighbours<W: PrimInt>(size: Size, all: &mut [W; MAX_SQUARES]) {
    let cols = size.cols();
    for col in 0..cols {
        // The columns that are one and two away.
        let [one, two] = [0b01010_u64, 0b10001].map(|bits| bits << col >> 2 & ((1 << cols) - 1));
        let from_row_2 = one | two << cols | two << (3 * cols) | one << (4 * cols);
        for (row, moves) in
            [from_row_2 >> (2 * cols), from_row_2 >> cols, from_row_2].into_iter().enumerate()
        {
            all[row * cols + col] = narrowed(moves.into());
        }
    }
    for square in 3 * cols..size.squares() {
        all[square] = all[square - cols] << cols;
    }
}

/// A set in the narrowest integer that holds it. The search is twice as fast in 64 bits.
#[inline(always)]
pub(super) fn narrowed<W: PrimInt>(set: Set) -> W {
    W::from(set).expect("the block fits the integer")
}

/// Removes the first square in reading order, and gives its place.
#[inline(always)]
pub(super) fn take_first<W: PrimInt>(set: &mut W) -> usize {
    let first = set.trailing_zeros() as usize;
    *set = *set & (*set - W::one());
    first
}
