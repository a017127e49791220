//! Why some input is not a board, and where.

use std::error::Error;
use std::{fmt, io, sync::Arc};

use serde::Serialize;

use crate::board::{BoardError, Size};
use crate::rules::Input;

/// The deepest that brackets may nest.
pub(super) const MAX_DEPTH: usize = 32;

/// The most bytes that may pass without a space, comma or line end.
pub(super) const MAX_WORD: usize = 16 << 20;

/// The most bytes of a word that an error quotes.
pub(super) const MAX_QUOTED: usize = 23;

pub(super) type Outcome<T = ()> = Result<T, ReadError>;

/// A place in the input. Lines and characters count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Position {
    /// The line.
    pub line: u64,
    /// The character on that line.
    pub column: u64,
}

/// Input that could not be read as a board. It displays as the cause, without the position.
#[derive(Clone, Debug)]
pub struct ReadError(pub(crate) Arc<(Option<Position>, Cause)>);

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
            Cause::Board(BoardError::TooLarge) => ReadErrorKind::Limit,
            Cause::TooDeep | Cause::TooLong => ReadErrorKind::Limit,
            Cause::NoBoard | Cause::Binary => ReadErrorKind::NoBoard,
            Cause::ManyBoards => ReadErrorKind::ManyBoards,
            _ => ReadErrorKind::Damaged,
        }
    }

    /// Places an error that has no place yet, unless it concerns the whole input.
    pub(super) fn or_at(mut self, position: Position) -> Self {
        let place = (!matches!(self.0.1, Cause::Io(_) | Cause::Binary)).then_some(position);
        Arc::get_mut(&mut self.0).into_iter().for_each(|(at, _)| *at = at.or(place));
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
        if let Cause::Io(failure) = &self.0.1 { Some(failure) } else { None }
    }
}

impl<T: Into<Cause>> From<T> for ReadError {
    fn from(cause: T) -> Self {
        Self(Arc::new((None, cause.into())))
    }
}

impl PartialEq for ReadError {
    fn eq(&self, other: &Self) -> bool {
        self.position() == other.position() && self.to_string() == other.to_string()
    }
}

impl Eq for ReadError {}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Cause {
    #[error("`{0}` is not a whole number")]
    NotANumber(String),
    #[error("`{0}` is in a list of moves but is not a square")]
    NotASquare(String),
    #[error("this list has only one square")]
    OneSquare,
    #[error("`{0}` does not match the bracket that it closes")]
    Mismatched(char),
    #[error("a bracket opened here is never closed")]
    Unclosed,
    #[error("this list has something in it that is not one of its rows, squares or boards")]
    Intruder,
    #[error("this is written like the other answers, but it holds no board")]
    LikeAnAnswer,
    #[error("ragged rows: this row has {found} cell{}, but the one before has {expected}", if *.found == 1 { "" } else { "s" })]
    Ragged { found: usize, expected: usize },
    #[error("these {0} numbers make no grid and no walk")]
    NoReading(usize),
    #[error("only two rows of {0} numbers: a grid without brackets needs at least three rows")]
    TwoRows(usize),
    #[error("the marks along one edge may be a frame or unvisited squares")]
    FrameOrSquares,
    #[error("a {size} grid has {} numbers, but the one that starts here has {found}", size.squares())]
    WrongCount { found: usize, size: Size },
    #[error("this board is not in the form that was asked for, which is `{}`", .0.name())]
    OtherForm(Input),
    #[error("`{0}` is not allowed: strict reading takes only plain numbers or squares")]
    NotStrict(String),
    #[error("no board found: expected a grid of numbers, or squares like a1 b3 c5 or (0,0) (1,2)")]
    NoBoard,
    #[error("the text holds more than one board: check them one at a time")]
    ManyBoards,
    #[error("this is a binary file: save a workbook as CSV, and other files as plain UTF-8 text")]
    Binary,
    #[error("brackets are nested past the limit of {MAX_DEPTH}")]
    TooDeep,
    #[error("more than {} MiB pass without a space, comma or line end", MAX_WORD >> 20)]
    TooLong,
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("{0}")]
    Io(#[from] io::Error),
}

impl Cause {
    pub fn at(self, position: Position) -> ReadError {
        ReadError(Arc::new((Some(position), self)))
    }

    pub fn on(self, line: u64) -> ReadError {
        self.at(Position { line, column: 1 })
    }
}

/// The start of a word, as an error quotes it.
pub(super) fn excerpt(word: &[u8]) -> String {
    let start = String::from_utf8_lossy(&word[..word.len().min(MAX_QUOTED)]);
    format!("{}{}", start.escape_debug(), if word.len() > MAX_QUOTED { "…" } else { "" })
}
