//! The things that can be wrong with a board.

use serde::Serialize;

use crate::board::{First, Size, Square};

/// One thing wrong with a board. In JSON, `kind` is the variant's name in snake case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Fault {
    /// A move that is not a knight's.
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
        /// It would be legal if the board's opposite edges were joined.
        wraps: bool,
        /// It leaves a lone 0, which may instead be the one square that a solver left out.
        lone_zero: bool,
    },
    /// A number on more than one square of a grid.
    Repeated {
        /// The number.
        number: i32,
        /// How many squares have it.
        count: usize,
        /// The first [`Fault::MAX_SQUARES`] of them.
        squares: Vec<Square>,
    },
    /// A run of numbers that are on no square of a grid.
    Missing {
        /// The first of the run.
        number: i32,
        /// The last of the run, which is often the same.
        through: i32,
    },
    /// A number that is no step on a grid of this size.
    OutOfRange {
        /// The number, as text because it can have any length.
        value: String,
        /// Where it is.
        square: Square,
    },
    /// Squares left without a step.
    Unvisited {
        /// How many.
        count: usize,
        /// The first [`Fault::MAX_SQUARES`] of them.
        squares: Vec<Square>,
        /// How far the knight got, if it started.
        reached: Option<Reached>,
        /// The one square holds 0, which may instead be a start with a bad first move.
        lone_zero: bool,
    },
    /// A move list comes back to a square.
    Revisited {
        /// The step that comes back.
        step: i32,
        /// The square.
        square: Square,
        /// The step that was there first.
        earlier_step: i32,
    },
    /// A move list leaves the board.
    OffBoard {
        /// The step that is off it.
        step: i32,
        /// Where that is.
        square: Square,
    },
    /// The board is not the size asked for.
    WrongSize {
        /// Its size.
        found: Size,
        /// The size asked for, or `None` for any square board.
        expected: Option<Size>,
    },
    /// The grid is numbered from 1 where 0 was asked for, or the reverse.
    WrongFirst {
        /// What it is numbered from.
        found: First,
    },
    /// The knight does not start where it was asked to.
    WrongStart {
        /// Where it starts.
        found: Square,
        /// Where it was asked to.
        expected: Square,
    },
    /// A closed tour was asked for, and this one is open.
    NotClosed {
        /// The last square.
        from: Square,
        /// The first square.
        to: Square,
    },
}

/// How far a knight got that left squares unvisited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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

    pub(super) fn illegal_move(step: i32, from: Square, to: Square, size: Size) -> Self {
        let (d_row, d_col) = from.distance(to);
        let (rows, cols) = (size.rows() as i32, size.cols() as i32);
        // Side edges join level when each index wraps, and one row apart when a flat index does.
        // A straight jump of three has a likelier cause: a test that only adds the distances.
        let wraps = size.index(from).is_some()
            && (d_row, d_col) != (0, 3)
            && from.neighbours().any(|Square { row, col }| {
                let lands =
                    |row: i32| to == Square::new(row.rem_euclid(rows), col.rem_euclid(cols));
                lands(row) || lands(row + col.div_euclid(cols))
            });
        Self::IllegalMove { step, from, to, d_row, d_col, wraps, lone_zero: false }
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
            | Self::WrongStart { found: square, .. } => vec![square],
            Self::Missing { .. } | Self::WrongSize { .. } | Self::WrongFirst { .. } => Vec::new(),
        }
    }
}
