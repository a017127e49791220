//! Why some input is not a board, and where.

use std::{fmt, io};

use serde::Serialize;

use crate::board::BoardError;

/// A place in the input. Lines and characters count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Position {
    /// The line.
    pub line: u64,
    /// The character on that line.
    pub column: u64,
}

impl Position {
    pub(super) fn line_start(self) -> Self {
        Self { column: 1, ..self }
    }
}

/// Input that could not be read as a board. It displays as the cause, without the position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.1)]
pub struct ReadError(Box<(Option<Position>, Cause)>);

impl ReadError {
    /// Where the trouble is, unless it concerns the whole input.
    pub fn position(&self) -> Option<Position> {
        self.0.0
    }

    /// Places an error that ends the input, unless it concerns all of it.
    pub(super) fn met_at(self, position: Position) -> Self {
        if matches!(self.0.1, Cause::Io(_) | Cause::Binary) { self } else { self.0.1.at(position) }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Cause::Io(error.to_string()).into()
    }
}

impl From<BoardError> for ReadError {
    fn from(error: BoardError) -> Self {
        Cause::Board(error).into()
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self(Box::new((None, cause)))
    }
}

/// The deepest that brackets may nest.
pub(super) const MAX_DEPTH: usize = 32;

/// The most bytes that may pass without a space, comma or line end.
pub(super) const MAX_WORD: usize = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("`{0}` is not a whole number")]
    NotANumber(Excerpt),
    #[error("`{0}` is in a list of moves but is not a square")]
    NotASquare(Excerpt),
    #[error("this line is in a list of moves but its numbers are not pairs")]
    NotPairs,
    #[error("squares given as named fields are not read: write them as (row,col) pairs")]
    Named,
    #[error("`{0}` is inside the board's brackets but in none of its rows")]
    OutsideRows(Excerpt),
    #[error("`{0}` does not match the bracket that it closes")]
    Mismatched(Excerpt),
    #[error("a bracket opened here is never closed")]
    Unclosed,
    #[error("ragged rows: this row has {found} cell{}, but the one before has {expected}", if *.found == 1 { "" } else { "s" })]
    Ragged { found: usize, expected: usize },
    #[error("this row of {0} numbers stands alone: a grid needs a line or brackets for each row")]
    OneRow(usize),
    #[error("only two rows of {0} numbers: a grid without brackets has at least three")]
    TwoRows(usize),
    #[error(
        "these numbers touch the board above but do not fit it: if they are not part of it, put a blank line between"
    )]
    Touching,
    #[error(
        "no board found: expected a grid of numbers, at least 3×3 or in brackets like [[0]], or at least three squares like a1 b3 c5 or (0,0) (1,2) (2,4)"
    )]
    NoBoard,
    #[error(
        "this is a binary file, not text: save a workbook as CSV, and other files as plain UTF-8 text"
    )]
    Binary,
    #[error("brackets are nested past the limit of {MAX_DEPTH}")]
    TooDeep,
    #[error("more than {} MiB pass without a space, comma or line end", MAX_WORD >> 20)]
    TooLong,
    #[error(transparent)]
    Board(BoardError),
    #[error("{0}")]
    Io(String),
}

impl Cause {
    pub fn at(self, position: Position) -> ReadError {
        ReadError(Box::new((Some(position), self)))
    }
}

/// The start of a token, kept without allocating in case it turns out to be at fault.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Excerpt {
    pub position: Position,
    bytes: [u8; Self::MAX],
    length: usize,
}

impl Excerpt {
    const MAX: usize = 24;

    pub fn new(position: Position, text: &[u8]) -> Self {
        let mut bytes = [0; Self::MAX];
        bytes.iter_mut().zip(text).for_each(|(kept, &byte)| *kept = byte);
        Self { position, bytes, length: text.len() }
    }

    pub fn len(&self) -> usize {
        self.length
    }

    pub fn blame(self, cause: fn(Self) -> Cause) -> ReadError {
        cause(self).at(self.position)
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = String::from_utf8_lossy(&self.bytes[..self.length.min(Self::MAX)]);
        write!(f, "{}{}", text.escape_debug(), if self.length > Self::MAX { "…" } else { "" })
    }
}
