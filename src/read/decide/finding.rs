//! What text turns out to be.

use crate::read::error::ReadError;
use crate::read::item::What;

/// A finding, or why the text is a damaged board.
pub(in crate::read) type Judgement = Result<Finding, ReadError>;

pub(in crate::read) enum Finding {
    Board(Found),
    /// Prose on its own, but beside a board like it, what is left of another.
    Lookalike(Likeness, ReadError),
    Prose,
}

/// The numbers of a board, and its first and last lines.
pub(in crate::read) struct Found {
    pub form: Form,
    pub numbers: Vec<i32>,
    pub lines: [u64; 2],
    pub likeness: Likeness,
}

/// What the numbers of a board stand for.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::read) enum Form {
    Grid { cols: usize },
    Pairs,
    Chess,
    Indices,
}

impl Form {
    pub fn of(squares: What) -> Self {
        if matches!(squares, What::Chess | What::Packed) { Self::Chess } else { Self::Pairs }
    }
}

/// How a board, or what is left of one, was written.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::read) enum Likeness {
    /// In rows of this width, with a title of so many words and these margins.
    Rows { width: u32, words: (u16, [bool; 2]) },
    /// As a list of nothing but chess squares, pairs or numbers.
    List(What),
    /// As a list after these words.
    Worded(u32),
}
