//! What the caller has said about the input, and the boards that numbers make under it.

use super::finding::Form;
use crate::board::{Board, BoardError, First, Grid, MoveList, Notation, Oversized, Size};
use crate::read::error::Cause;
use crate::read::item::{Item, What};
use crate::read::word::Meaning;
use crate::rules::{Input, Rules};

#[derive(Default)]
pub(in crate::read) struct Setting {
    pub strict: bool,
    pub input: Option<Input>,
    pub size: Option<Size>,
    pub first: Option<First>,
    /// The squares of the board asked for, without its holes.
    pub squares: Option<usize>,
    pub has_holes: bool,
    /// The piece can step to the next square, so a side of a tour can count by ones.
    pub steps_touch: bool,
}

impl Setting {
    pub fn new(rules: &Rules) -> Self {
        let size = rules.required_size();
        Self {
            strict: false,
            input: rules.input,
            size,
            first: rules.first,
            squares: rules.shape.as_ref().map(|shape| shape.squares()).or(size.map(Size::squares)),
            has_holes: rules.holes || rules.shape.is_some(),
            steps_touch: rules.piece.leaps().any(|(a, b)| a + b == 1),
        }
    }

    #[inline]
    pub fn ignores_line_breaks(&self) -> bool {
        match self.input {
            Some(Input::Grid) => self.size.is_some(),
            input => matches!(input, Some(Input::Indices | Input::Pairs)),
        }
    }

    pub fn is_size(&self, rows: usize, cols: usize) -> bool {
        self.size.is_some_and(|size| (size.rows(), size.cols()) == (rows, cols))
    }

    /// Whether a grid's one word marks squares with no step: `X` does, and `empty` if it repeats.
    pub fn is_filler(&self, word: &Item, count: usize) -> bool {
        let What::Word(meaning) = word.what else { return false };
        meaning != Meaning::Garbled && (meaning.is_filler() || count > 1 || self.has_holes)
    }

    #[inline(always)]
    pub fn board(
        &self,
        form: Form,
        mut numbers: Vec<i32>,
        oversized: &Oversized,
    ) -> Result<Board, Cause> {
        let Self { size, first, .. } = *self;
        let mut own = Oversized::default();
        own.adopt(oversized, &mut numbers)?;
        let list = match (form, self.input) {
            (Form::Grid { cols }, None | Some(Input::Grid)) => {
                return Ok(Grid::with_handles(cols, numbers, own)?.into());
            }
            _ if !own.is_empty() => Err(BoardError::TooLarge),
            (Form::Pairs, None | Some(Input::Pairs)) => MoveList::from_pairs(numbers, size, first),
            (Form::Chess, None | Some(Input::Squares)) => {
                MoveList::new(Notation::Chess, numbers, size, first.unwrap_or_default())
            }
            (Form::Indices, None | Some(Input::Indices)) => {
                MoveList::from_indices(&numbers, size, first)
            }
            (_, Some(input)) => return Err(Cause::OtherForm(input)),
        }?;
        // `[(0, 0)]` is what a solver prints when it is stuck at its start.
        if list.size().squares() == 1 && size.is_none() && list.visits() == 1 {
            return Err(Cause::OneSquare);
        }
        Ok(list.into())
    }
}
