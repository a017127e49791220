//! Everything on a line is one `i32`: a number stands for itself, and all else has a code below
//! the lowest number. A mark that can only mean an unvisited square, such as `None`, is −1.

use std::hash::BuildHasher;

use crate::board::Grid;

pub(super) type Cell = i32;

/// A field with nothing in it, as in `1,,3`. It is a square, or a spreadsheet's padding.
pub(super) const EMPTY: Cell = Cell::MIN;
/// The `:`, `=`, `?` or `>` that ends a title.
pub(super) const COLON: Cell = EMPTY + 1;
/// The place of one or more squares, which are kept apart from the cells.
pub(super) const SQUARES: Cell = EMPTY + 2;
/// A piece of a frame, such as `+----+` or `=====`.
pub(super) const RULE: Cell = EMPTY + 3;
/// `-` or `*`, and `#`: each may be an unvisited square, a frame or the start of a comment.
pub(super) const DASH: Cell = EMPTY + 4;
pub(super) const HASH: Cell = EMPTY + 5;
/// `x`: an unvisited square, or the name of a row.
pub(super) const CROSS: Cell = EMPTY + 6;
/// Any name for a row or for a column. The codes of other words follow, in three ranges.
pub(super) const ROW: Cell = EMPTY + 7;
pub(super) const COLUMN: Cell = EMPTY + 8;
/// Words without digits, which a program prints the same every time.
pub(super) const NAMES: Cell = EMPTY + 9;
/// Words with digits: an id, a time or a mistyped cell.
pub(super) const IDS: Cell = NAMES + RANGE;
/// Numbers that are not whole.
pub(super) const FRACTIONS: Cell = IDS + RANGE;
const RANGE: Cell = 1 << 28;

/// The code of a word in one of those ranges, which is the same wherever it is spelt the same.
pub(super) fn code(range: Cell, word: &[u8]) -> Cell {
    range + (rustc_hash::FxBuildHasher.hash_one(word) as Cell & (RANGE - 1))
}

pub(super) fn is_number(cell: Cell) -> bool {
    cell >= -Grid::OVERSIZED
}

pub(super) fn are_numbers(cells: &[Cell]) -> bool {
    // With no early exit, this is vector code.
    cells.iter().fold(true, |all, &cell| all & is_number(cell))
}

pub(super) fn is_word(cell: Cell) -> bool {
    (ROW..FRACTIONS).contains(&cell)
}

pub(super) fn has_fraction(cells: &[Cell]) -> bool {
    cells.iter().any(|&cell| cell >= FRACTIONS && !is_number(cell))
}

pub(super) fn numbers(cells: &[Cell]) -> impl DoubleEndedIterator<Item = i32> + Clone {
    cells.iter().copied().filter(|&cell| is_number(cell))
}

/// Whether they hold two different words, which is more than a label or a filler.
pub(super) fn is_wordy(cells: &[Cell]) -> bool {
    let mut words = cells.iter().filter(|cell| (CROSS..FRACTIONS).contains(cell));
    words.next().is_some_and(|first| words.any(|word| word != first))
}
