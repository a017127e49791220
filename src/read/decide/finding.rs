//! What text turns out to be.

use super::shape::Shape;
use crate::read::error::ReadError;
use crate::read::reading::Reading;

/// What some text is.
pub(in crate::read) enum Finding {
    Board(Reading, Likeness),
    Damaged(ReadError),
    /// Prose on its own, but beside a board like it, what is left of another.
    Lookalike(Likeness, ReadError),
    Prose,
}

/// How a board, or the remains of one, was written.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::read) enum Likeness {
    /// In rows of this width, with a title of so many words and these margins.
    Rows { width: usize, words: (usize, [bool; 2]) },
    /// As a list, after these words.
    List { wording: u32 },
}

impl Likeness {
    pub fn rows(shape: &Shape) -> Self {
        Self::Rows { width: shape.width, words: (shape.title, shape.margins) }
    }

    /// Whether it is a cut board, coming after `board`: `0 19 2`.
    pub fn may_follow(self, board: Self) -> bool {
        match (self, board) {
            (Self::Rows { words, .. }, Self::Rows { words: other, .. }) => words == other,
            (Self::Rows { words, .. }, Self::List { .. }) => words == Default::default(),
            _ => self == board,
        }
    }

    /// Before a board, a shorter row or a bare square is more likely its size or start.
    pub fn may_precede(self, board: Self) -> bool {
        self == board
            && !matches!(self, Self::Rows { width: ..4, .. } | Self::List { wording: ..3 })
    }
}
