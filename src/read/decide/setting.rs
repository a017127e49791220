//! What the caller has said about the input, and the boards that numbers make under it.

use super::finding::{Finding, Likeness};
use super::paragraph::Paragraph;
use crate::board::{Board, BoardError, First, Grid, MoveList, Notation, Oversized, Size};
use crate::read::error::{Cause, ReadError};
use crate::read::line::{Item, What};
use crate::read::reading::Reading;
use crate::read::word::Meaning;
use crate::rules::{Input, Rules};

/// What the numbers of a board stand for.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::read) enum Form {
    Grid { cols: usize },
    Pairs,
    Chess,
    Indices,
}

pub(super) fn form_of(what: What) -> Form {
    if matches!(what, What::Chess | What::Packed) { Form::Chess } else { Form::Pairs }
}

/// What the caller has said about the input.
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

    /// Whether a word marks squares with no step, given that it is the only word among the cells.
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
        let mut own = Oversized::default();
        own.adopt(oversized, &mut numbers).map_err(Cause::Board)?;
        let Self { size, first, .. } = *self;
        let list = match form {
            Form::Grid { cols } => {
                return Grid::with_handles(cols, numbers, own)
                    .map(Board::from)
                    .map_err(Cause::Board);
            }
            _ if !own.is_empty() => Err(BoardError::TooLarge),
            Form::Pairs => MoveList::from_pairs(numbers, size, first),
            Form::Chess => MoveList::new(Notation::Chess, numbers, size, first.unwrap_or_default()),
            Form::Indices => MoveList::from_indices(&numbers, size, first),
        };
        // A solver stuck at its start prints just that.
        match list.map_err(Cause::Board)? {
            list if list.size().squares() == 1 && size.is_none() && list.visits() == 1 => {
                Err(Cause::OneSquare)
            }
            list => Ok(list.into()),
        }
    }

    /// The board that a paragraph's numbers make.
    #[inline]
    pub fn found(
        &self,
        form: Form,
        numbers: Vec<i32>,
        paragraph: &Paragraph,
    ) -> Result<Finding, ReadError> {
        let (line, shape) = (paragraph.first_line(), paragraph.main());
        let board =
            self.board(form, numbers, &paragraph.oversized).map_err(|cause| cause.on(line))?;
        let likeness = match form {
            Form::Grid { .. } | Form::Indices => Likeness::rows(shape),
            _ => Likeness::List { wording: paragraph.first().wording },
        };
        Ok(Finding::Board(Reading { board, lines: line..=paragraph.last_line }, likeness))
    }

    /// The list that a paragraph's squares make, unless the input was said to be something else.
    pub fn found_list(
        &self,
        form: Form,
        squares: Vec<i32>,
        list: &Paragraph,
    ) -> Result<Finding, ReadError> {
        match (self.input, form) {
            (None, _) | (Some(Input::Squares), Form::Chess) | (Some(Input::Pairs), Form::Pairs) => {
                self.found(form, squares, list)
            }
            (Some(input), _) => Err(Cause::OtherForm(input).on(list.first_line())),
        }
    }
}
