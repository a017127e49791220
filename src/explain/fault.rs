//! The things that can be wrong with a board.

use serde::Serialize;

use crate::board::{First, Size, Square};

/// One thing wrong with a board. In JSON, `kind` is the variant's name in snake case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment explains its fields")]
pub enum Fault {
    /// The move to `step` is `d_row` rows and `d_col` columns, which the piece cannot make.
    #[non_exhaustive]
    IllegalMove {
        step: i32,
        from: Square,
        to: Square,
        d_row: u32,
        d_col: u32,
        /// It and every other illegal move would be legal if the board's edges were joined.
        wraps: bool,
        /// It leaves a lone 0, which may instead be the one square that a solver left out.
        lone_zero: bool,
    },
    /// A number is on `count` squares of a grid. At most [`Fault::MAX_SQUARES`] are listed.
    #[non_exhaustive]
    Repeated { number: i32, count: usize, squares: Vec<Square> },
    /// The numbers from `number` to `through` are on no square of a grid.
    #[non_exhaustive]
    Missing { number: i32, through: i32 },
    /// A number is no step on a grid of this size. It is text, as it can have any length.
    #[non_exhaustive]
    OutOfRange { value: String, square: Square },
    /// `count` squares have no step. At most [`Fault::MAX_SQUARES`] are listed, and `reached` is
    /// `None` if the piece never started.
    #[non_exhaustive]
    Unvisited {
        count: usize,
        squares: Vec<Square>,
        reached: Option<Reached>,
        /// The one square holds 0, which may instead be a start with a bad first move.
        lone_zero: bool,
    },
    /// A move list comes back to the square of `earlier_step`.
    #[non_exhaustive]
    Revisited { step: i32, square: Square, earlier_step: i32 },
    /// A move list leaves the board.
    #[non_exhaustive]
    OffBoard { step: i32, square: Square },
    /// A step is on a hole.
    #[non_exhaustive]
    OnHole { step: i32, square: Square },
    /// The board is not the size asked for. If `expected` is `None`, it is not square.
    #[non_exhaustive]
    WrongSize { found: Size, expected: Option<Size> },
    /// The grid is numbered from 1 where 0 was asked for, or the reverse.
    #[non_exhaustive]
    WrongFirst { found: First },
    /// The piece does not start where it was asked to.
    #[non_exhaustive]
    WrongStart { found: Square, expected: Square },
    /// A closed tour was asked for, and there is no move `from` the last square `to` the first.
    #[non_exhaustive]
    NotClosed { from: Square, to: Square },
}

/// How far a piece got that left squares unvisited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reached {
    /// Its last step.
    pub step: i32,
    /// Where that is.
    pub square: Square,
    /// Whether no unvisited square is a move from there.
    pub dead_end: bool,
}

impl Fault {
    /// The most squares that one fault lists.
    pub const MAX_SQUARES: usize = 100;

    /// Whether a complete tour can have this fault.
    pub(crate) fn is_convention(&self) -> bool {
        use Fault::{NotClosed, WrongFirst, WrongSize, WrongStart};
        matches!(self, WrongSize { .. } | WrongFirst { .. } | WrongStart { .. } | NotClosed { .. })
    }

    /// Whether it is only that the walk stopped short or did not close.
    pub(crate) fn is_stuck(&self) -> bool {
        matches!(self, Self::Unvisited { .. } | Self::NotClosed { .. })
    }

    /// The step at which it comes to light, unless it belongs to no one step.
    pub fn step(&self) -> Option<i32> {
        match *self {
            Self::IllegalMove { step, .. }
            | Self::Revisited { step, .. }
            | Self::OffBoard { step, .. }
            | Self::OnHole { step, .. }
            | Self::Repeated { number: step, .. }
            | Self::Missing { number: step, .. } => Some(step),
            Self::Unvisited { reached, .. } => reached.map(|reached| reached.step),
            _ => None,
        }
    }

    /// The squares to point at.
    pub fn squares(&self) -> Vec<Square> {
        match *self {
            Self::IllegalMove { from, to, .. } | Self::NotClosed { from, to } => vec![from, to],
            Self::Repeated { ref squares, .. } => squares.clone(),
            Self::Unvisited { ref squares, reached, .. } => {
                reached.map(|reached| reached.square).iter().chain(squares).copied().collect()
            }
            Self::OutOfRange { square, .. }
            | Self::Revisited { square, .. }
            | Self::OffBoard { square, .. }
            | Self::OnHole { square, .. }
            | Self::WrongStart { found: square, .. } => vec![square],
            Self::Missing { .. } | Self::WrongSize { .. } | Self::WrongFirst { .. } => Vec::new(),
        }
    }
}
