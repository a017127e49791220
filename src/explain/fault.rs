//! The things that can be wrong with a board.

use serde::Serialize;

use crate::board::{First, Size, Square};

/// One thing wrong with a board. In JSON, `kind` is the variant's name in snake case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Fault {
    /// A move that the piece cannot make.
    #[non_exhaustive]
    IllegalMove {
        /// The number moved to.
        step: i32,
        /// The square of the step before.
        from: Square,
        /// The square of `step`.
        to: Square,
        /// |Δrow|.
        d_row: u32,
        /// |Δcol|.
        d_col: u32,
        /// It and every other illegal move would be legal if the board's edges were joined.
        wraps: bool,
        /// It leaves a lone 0, which may instead be the one square that a solver left out.
        lone_zero: bool,
    },
    /// A number on more than one square of a grid.
    #[non_exhaustive]
    Repeated {
        /// The number.
        number: i32,
        /// How many squares have it.
        count: usize,
        /// The first [`Fault::MAX_SQUARES`] of them.
        squares: Vec<Square>,
    },
    /// A run of numbers that are on no square of a grid.
    #[non_exhaustive]
    Missing {
        /// The first of the run.
        number: i32,
        /// The last of the run, which is often the same.
        through: i32,
    },
    /// A number that is no step on a grid of this size.
    #[non_exhaustive]
    OutOfRange {
        /// The number, as text because it can have any length.
        value: String,
        /// Where it is.
        square: Square,
    },
    /// Squares left without a step.
    #[non_exhaustive]
    Unvisited {
        /// How many.
        count: usize,
        /// The first [`Fault::MAX_SQUARES`] of them.
        squares: Vec<Square>,
        /// How far the piece got, if it started.
        reached: Option<Reached>,
        /// The one square holds 0, which may instead be a start with a bad first move.
        lone_zero: bool,
    },
    /// A move list comes back to a square.
    #[non_exhaustive]
    Revisited {
        /// The step that comes back.
        step: i32,
        /// The square.
        square: Square,
        /// The step that was there first.
        earlier_step: i32,
    },
    /// A move list leaves the board.
    #[non_exhaustive]
    OffBoard {
        /// The step that is off it.
        step: i32,
        /// Where that is.
        square: Square,
    },
    /// A step is on a hole.
    #[non_exhaustive]
    OnHole {
        /// The step.
        step: i32,
        /// The hole.
        square: Square,
    },
    /// The board is not the size asked for.
    #[non_exhaustive]
    WrongSize {
        /// Its size.
        found: Size,
        /// The size asked for, or `None` for any square board.
        expected: Option<Size>,
    },
    /// The grid is numbered from 1 where 0 was asked for, or the reverse.
    #[non_exhaustive]
    WrongFirst {
        /// What it is numbered from.
        found: First,
    },
    /// The piece does not start where it was asked to.
    #[non_exhaustive]
    WrongStart {
        /// Where it starts.
        found: Square,
        /// Where it was asked to.
        expected: Square,
    },
    /// A closed tour was asked for, and this one is open.
    #[non_exhaustive]
    NotClosed {
        /// The last square.
        from: Square,
        /// The first square.
        to: Square,
    },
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
