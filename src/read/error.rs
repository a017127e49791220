//! Why some input is not a board, and where.

use std::error::Error;
use std::sync::Arc;
use std::{fmt, io};

use serde::Serialize;

use crate::board::{BoardError, Size};
use crate::rules::Input;

/// The deepest that brackets may nest.
pub(super) const MAX_DEPTH: usize = 32;

/// The most bytes that may pass without a space, comma or line end.
pub(super) const MAX_WORD: usize = 16 << 20;

/// A place in the input. Lines and characters count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Position {
    /// The line.
    pub line: u64,
    /// The character on that line.
    pub column: u64,
}

/// Input that could not be read as a board. It displays as the cause, without the position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<(Option<Position>, Cause)>);

/// What sort of trouble a [`ReadError`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The source failed. The error's `source()` is the [`io::Error`].
    Io,
    /// The board is within the limits, but this machine cannot hold it.
    OutOfMemory,
    /// The input holds no board.
    NoBoard,
    /// A board, a word or a depth of brackets is past its limit.
    Limit,
    /// The text is a damaged board, or is not what was asked for.
    Damaged,
    /// One board was asked for, and there are more.
    ManyBoards,
}

impl ReadError {
    /// Where the trouble is, unless it concerns the whole input.
    pub fn position(&self) -> Option<Position> {
        self.0.0
    }

    /// What sort of trouble it is.
    pub fn kind(&self) -> ReadErrorKind {
        match self.0.1 {
            Cause::Io(_) => ReadErrorKind::Io,
            Cause::Board(BoardError::OutOfMemory) => ReadErrorKind::OutOfMemory,
            Cause::Board(BoardError::TooLarge) | Cause::TooDeep | Cause::TooLong => {
                ReadErrorKind::Limit
            }
            Cause::NoBoard | Cause::Binary => ReadErrorKind::NoBoard,
            Cause::ManyBoards => ReadErrorKind::ManyBoards,
            _ => ReadErrorKind::Damaged,
        }
    }

    /// Places an error that has no place yet, unless it concerns the whole input.
    pub(super) fn or_at(mut self, position: Position) -> Self {
        if !matches!(self.0.1, Cause::Io(_) | Cause::Binary) {
            self.0.0.get_or_insert(position);
        }
        self
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.1.fmt(f)
    }
}

impl Error for ReadError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        if let Cause::Io(failure) = &self.0.1 { Some(&*failure.0) } else { None }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Cause::Io(Failure(Arc::new(error))).into()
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

/// An I/O error that can be cloned and compared.
#[derive(Clone, Debug)]
pub(super) struct Failure(Arc<io::Error>);

impl PartialEq for Failure {
    fn eq(&self, other: &Self) -> bool {
        self.0.kind() == other.0.kind() && self.0.to_string() == other.0.to_string()
    }
}

impl Eq for Failure {}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("`{0}` is not a whole number")]
    NotANumber(Excerpt),
    #[error("`{0}` is in a list of moves but is not a square")]
    NotASquare(Excerpt),
    #[error("this line is in a list of moves but its numbers are not pairs")]
    NotPairs,
    #[error("this list of moves has both chess squares and pairs")]
    MixedSquares,
    #[error("the move numbers do not count up: {found} follows {before}")]
    Miscounted { found: i32, before: i32 },
    #[error("these lines name squares, but not in one pattern: write them as one list")]
    Scattered,
    #[error(
        "a list of one square is a tour only of the 1×1 board: if that is meant, give the size"
    )]
    OneSquare,
    #[error("this list of moves ends as soon as it begins")]
    ShortList,
    #[error("`{0}` is inside the board's brackets but in none of its rows")]
    OutsideRows(Excerpt),
    #[error("`{0}` does not match the bracket that it closes")]
    Mismatched(Excerpt),
    #[error("a bracket opened here is never closed")]
    Unclosed,
    #[error("something on this line is in a list of boards or squares, but is not one of them")]
    Intruder,
    #[error("this record has no board, though others like it have one")]
    NoBoardInRecord,
    #[error("ragged rows: this row has {found} cell{}, but the one before has {expected}", if *.found == 1 { "" } else { "s" })]
    Ragged { found: usize, expected: usize },
    #[error(
        "this row of {0} numbers stands alone: a grid needs a line or brackets for each row, or else give its size and say that the input is a grid or indices"
    )]
    OneRow(usize),
    #[error(
        "this column of {0} numbers stands alone: give the size, and say that the input is a grid or indices"
    )]
    OneColumn(usize),
    #[error("only two rows of {0} numbers: a grid without brackets has at least three")]
    TwoRows(usize),
    #[error(
        "these numbers touch the board above but do not fit it: if they are not part of it, put a blank line between"
    )]
    Touching,
    #[error(
        "the marks along one edge may be a frame or may be squares with no step: give the size"
    )]
    FrameOrSquares,
    #[error("there are {found} numbers here, but a {size} grid has {}", size.squares())]
    WrongCount { found: usize, size: Size },
    #[error("the input was said to be {}, but this is in another form", .0.name())]
    OtherForm(Input),
    #[error(
        "strict reading allows only cells or squares and white space, and there is other text here"
    )]
    NotStrict,
    #[error(
        "no board found: expected a grid of numbers, at least 3×3 or in brackets like [[0]], or squares like a1 b3 c5 or (0,0) (1,2) (2,4)"
    )]
    NoBoard,
    #[error("the text holds more than one board: check them one at a time")]
    ManyBoards,
    #[error(
        "this is a binary file, not text: save a workbook as CSV, and other files as plain UTF-8 text"
    )]
    Binary,
    #[error("brackets are nested past the limit of {MAX_DEPTH}")]
    TooDeep,
    #[error("more than {} MiB pass without a space, comma or line end", MAX_WORD >> 20)]
    TooLong,
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("{}", .0.0)]
    Io(Failure),
}

impl Cause {
    pub fn at(self, line: u64, column: u32) -> ReadError {
        ReadError(Box::new((Some(Position { line, column: column.into() }), self)))
    }

    pub fn on(self, line: u64) -> ReadError {
        self.at(line, 1)
    }
}

/// The start of a word, kept without allocating in case it turns out to be at fault.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Excerpt {
    bytes: [u8; Self::MAX],
    length: u8,
}

impl Excerpt {
    const MAX: usize = 23;

    pub fn new(text: &[u8]) -> Self {
        let mut bytes = [0; Self::MAX];
        bytes.iter_mut().zip(text).for_each(|(kept, &byte)| *kept = byte);
        Self { bytes, length: text.len().min(Self::MAX + 1) as u8 }
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let length = usize::from(self.length);
        let text = String::from_utf8_lossy(&self.bytes[..length.min(Self::MAX)]);
        write!(f, "{}{}", text.escape_debug(), if length > Self::MAX { "…" } else { "" })
    }
}
