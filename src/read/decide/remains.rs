//! What is too little to be a board, but is written as the board beside it is: a cut one.

use super::finding::Likeness;
use crate::read::error::ReadError;

/// How many lookalikes wait for the board after them.
const MAX_WAITING: usize = 8;

#[derive(Default)]
pub(in crate::read) struct Remains {
    latest: Option<Likeness>,
    waiting: Vec<(Likeness, ReadError)>,
}

impl Remains {
    /// Its error, if a lookalike is a cut copy of the board before: `0 19 2` after any plain board,
    /// `Row 0: 0 19 2` after rows like that, or `Path: a1` after `Path:` and a whole list.
    pub fn after_board(&mut self, own: Likeness, error: ReadError) -> Option<ReadError> {
        let is_cut = self.latest.is_some_and(|board| match (own, board) {
            (Likeness::Rows { words, .. }, Likeness::Rows { words: other, .. }) => words == other,
            (Likeness::Rows { words, .. }, _) => words == Default::default(),
            _ => own == board,
        });
        if is_cut {
            return Some(error);
        }
        // Before a board, `5 5 0` or a bare `a1` is more likely its size or start.
        if !matches!(own, Likeness::Rows { width: ..4, .. } | Likeness::List(_)) {
            if self.waiting.len() == MAX_WAITING {
                self.waiting.remove(0);
            }
            self.waiting.push((own, error));
        }
        None
    }

    /// Notes a board, and reports the lookalikes before it that are written just as it is.
    #[inline]
    pub fn before_board(&mut self, board: Likeness, report: impl FnMut(ReadError)) {
        self.latest = Some(board);
        if !self.waiting.is_empty() {
            let like = self.waiting.drain(..).filter(|(own, _)| *own == board);
            like.map(|(_, error)| error).for_each(report);
        }
    }
}
