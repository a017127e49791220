//! What the reader finds.

use std::ops::RangeInclusive;

use crate::board::Board;

/// A board, and where it was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board.
    pub board: Board,
    /// Its first and last lines, counted from 1.
    pub lines: RangeInclusive<u64>,
}

/// What a solver gave for one problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    /// A board.
    Board(Reading),
    /// A line that says that there is no tour.
    Impossible {
        /// The line, counted from 1.
        line: u64,
    },
}
