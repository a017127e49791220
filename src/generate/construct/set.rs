//! Sets of a block's squares.

use crate::board::{Size, Square};

/// A bit for each square, in reading order. The largest block is 11×11.
pub(super) type Set = u128;

/// Those of `squares` that lie on a block of the given size.
pub(super) fn set_of(size: Size, squares: impl IntoIterator<Item = Square>) -> Set {
    let indices = squares.into_iter().filter_map(|square| size.index(square));
    indices.fold(0, |set, index| set | (1 << index))
}

/// The place in reading order of each square of a set.
pub(super) fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
