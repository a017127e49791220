//! What every stage may consult: what the user stated, and how the text was spelt.

use rustc_hash::FxHashMap;

use super::cell::Cell;
use super::error::{Cause, MAX_QUOTED, Position, ReadError, excerpt};
use crate::board::{Board, First, Grid, MoveList, Notation, Oversized, Piece, Size};
use crate::rules::{Input, Rules};

/// So many different words are remembered, in case an error must quote one.
const MAX_SPELLINGS: usize = 4096;

#[derive(Default)]
pub(super) struct Context {
    pub size: Option<Size>,
    pub first: Option<First>,
    pub input: Option<Input>,
    pub piece: Piece,
    pub assumes_holes: bool,
    pub is_strict: bool,
    /// All of the input has been read.
    pub is_at_end: bool,
    /// Some line has named the column before the row.
    pub has_column_first: bool,
    pub oversized: Oversized,
    /// Where each word was last seen.
    spellings: FxHashMap<Cell, (Vec<u8>, Position)>,
}

impl Context {
    pub fn new(rules: &Rules) -> Self {
        let Rules { first, input, piece, .. } = *rules;
        let (size, assumes_holes) = (rules.required_size(), rules.assumes_holes());
        Self { size, first, input, piece, assumes_holes, ..Self::default() }
    }

    pub fn allows(&self, form: Input) -> bool {
        self.input.is_none_or(|input| input == form)
    }

    pub fn is_size(&self, rows: usize, cols: usize) -> bool {
        self.size.is_some_and(|size| (size.rows(), size.cols()) == (rows, cols))
    }

    /// The size of a grid whose lines may break anywhere.
    pub fn flat_grid(&self) -> Option<Size> {
        self.size.filter(|_| self.input == Some(Input::Grid))
    }

    /// Numbers as a board, placed and counted as the user stated.
    pub fn board(&self, form: Input, mut all: Vec<i32>, cols: usize) -> Result<Board, Cause> {
        let Self { size, first, .. } = *self;
        let list = match form {
            Input::Grid => {
                let mut own = Oversized::default();
                own.adopt(&self.oversized, &mut all)?;
                return Ok(Grid::with_handles(cols, all, own)?.into());
            }
            Input::Indices => MoveList::from_indices(&all, size, first),
            Input::Squares => MoveList::new(Notation::Chess, all, size, first.unwrap_or_default()),
            Input::Pairs => MoveList::from_pairs(all, size, first),
        }?;
        if list.visits() == 1 && size.is_none() { Err(Cause::OneSquare) } else { Ok(list.into()) }
    }

    pub fn remember(&mut self, word: Cell, spelling: &[u8], position: Position) {
        if self.spellings.len() == MAX_SPELLINGS {
            self.spellings.clear();
        }
        let start = || (spelling[..spelling.len().min(MAX_QUOTED + 1)].into(), position);
        self.spellings.entry(word).or_insert_with(start).1 = position;
    }

    /// An error about a word that lies between two lines.
    pub fn blame(&self, word: Cell, cause: fn(String) -> Cause, lines: [u64; 2]) -> ReadError {
        match self.spellings.get(&word) {
            Some((text, at)) if at.line <= lines[1] => cause(excerpt(text)).at(*at),
            known => cause(known.map_or("…".into(), |(text, _)| excerpt(text))).on(lines[0]),
        }
    }
}
