//! Boards as data: squares, sizes, grids and move lists. Nothing here judges a tour.

mod grid;
pub(crate) mod memory;
mod move_list;
pub(crate) mod notation;
mod oversized;
mod piece;
mod shape;
mod size;
mod square;

use std::borrow::Cow;

pub use grid::Grid;
pub use move_list::MoveList;
pub use notation::{First, Notation};
pub(crate) use oversized::Oversized;
pub use piece::Piece;
pub use shape::Shape;
pub(crate) use size::Part;
pub use size::Size;
pub(crate) use square::KNIGHT_MOVES;
pub use square::Square;

/// Something to check, in either of the forms that tours come in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    /// The step of each square.
    Grid(Grid),
    /// The square of each step.
    Moves(MoveList),
}

impl Board {
    /// A table of numbers as a grid or, if it [holds pairs](Self::table_holds_pairs), as a move
    /// list. `size` and `first` are for [`MoveList::from_pairs`].
    #[inline]
    pub fn from_table(
        cols: usize,
        cells: Vec<i32>,
        size: Option<Size>,
        first: Option<First>,
    ) -> Result<Self, BoardError> {
        if Self::table_holds_pairs(cells.len() / cols.max(1), cols, false, size) {
            MoveList::from_pairs(cells, size, first).map(Self::Moves)
        } else {
            Grid::new(cols, cells).map(Self::Grid)
        }
    }

    /// Whether a table is a list of (row, column) pairs, and not a grid.
    ///
    /// A table of the size asked for is a grid. Otherwise, two columns are pairs if there are more
    /// than two rows, or a row for each square asked for, or the rows are tuples such as `(1, 2)`.
    #[inline]
    pub fn table_holds_pairs(
        rows: usize,
        cols: usize,
        has_tuples: bool,
        asked: Option<Size>,
    ) -> bool {
        cols == 2
            && asked.is_none_or(|size| (size.rows(), size.cols()) != (rows, cols))
            && (rows > 2 || has_tuples || asked.is_some_and(|size| size.squares() == rows))
    }

    /// Rows by columns.
    #[inline]
    pub fn size(&self) -> Size {
        match self {
            Self::Grid(grid) => grid.size(),
            Self::Moves(list) => list.size(),
        }
    }

    /// The step on each square in reading order. A move list's are counted from `first`.
    pub(crate) fn cells(&self, first: First) -> Result<Cow<'_, [i32]>, BoardError> {
        match self {
            Self::Grid(grid) => Ok(grid.cells().into()),
            Self::Moves(list) => Ok(list.steps_in(list.size().into(), first)?.into()),
        }
    }

    /// How this board's squares are named in messages: as its author wrote them.
    pub fn notation(&self) -> Notation {
        match self {
            Self::Grid(_) => Notation::Pairs(First::Zero),
            Self::Moves(list) => list.notation(),
        }
    }

    /// The name of a square in this board's notation.
    pub fn name(&self, square: Square) -> String {
        self.notation().name(square, self.size())
    }
}

impl From<Grid> for Board {
    fn from(grid: Grid) -> Self {
        Self::Grid(grid)
    }
}

impl From<MoveList> for Board {
    fn from(list: MoveList) -> Self {
        Self::Moves(list)
    }
}

/// Why something is not a board at all, as opposed to a board that is not a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment explains its fields")]
pub enum BoardError {
    /// No rows or no columns.
    #[error("the board has no squares")]
    Empty,
    /// Rows of different lengths. `row` counts from 0.
    #[error("ragged rows: row {row} has length {found} instead of {expected}")]
    Ragged { row: usize, found: usize, expected: usize },
    /// More than [`Size::MAX_SQUARES`] squares.
    #[error("the board is past the limit of 2³⁰ ({}) squares", Size::MAX_SQUARES)]
    TooLarge,
    /// More than [`MAX_SEARCH_SQUARES`](crate::MAX_SEARCH_SQUARES) squares, for a search.
    #[error("the board is too large to search: the limit is 2²² (4194304) squares")]
    TooLargeToSearch,
    /// The board is within the limit, but this machine cannot hold it.
    #[error("out of memory: the board is too large for this machine")]
    OutOfMemory,
    /// A short list on a vast board was to be laid out square by square.
    #[error("a {size} grid would be nearly empty, with only {squares} squares visited")]
    NearlyEmpty { squares: usize, size: Size },
    /// A [`Shape`] has a mark that is neither a square nor a hole. `line` counts from 1.
    #[error("line {line} has {mark:?}, but a shape has only . for a square and # for a hole")]
    ShapeMark { line: usize, mark: char },
    /// The rules give a size, and a [`Shape`] of another size.
    #[error("the size is given as {size}, but the board's shape is {shape}")]
    ShapeSize { size: Size, shape: Size },
    /// A size, square, piece or first number is misspelt; this says what was expected.
    #[error("{0}")]
    Syntax(&'static str),
}
