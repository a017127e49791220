//! The one place that decides whether text is a board, damaged or prose. It does no reading, and
//! every threshold is here.
//!
//! | File | Decides |
//! |---|---|
//! | [`shape`] | What a line may be part of |
//! | [`join`] | Where a paragraph ends |
//! | This one, [`outline`] | Lists of lists, and the brackets round them |
//! | [`table`], [`edges`] | Rows of cells, and their labels and frames |
//! | [`list`] | Lines of squares |
//! | [`columns`] | Sentences and records that each name a square |
//!
//! The guide is that repetition is data: prose is what does not repeat, or has [`numbers`] that
//! could be no board's. Whether a board is a tour never steers the reading.

mod columns;
mod edges;
pub(super) mod join;
mod list;
mod numbers;
mod outline;
mod paragraph;
mod shape;
mod table;

use self::numbers::Extent;
pub(super) use self::outline::Outline;
pub(super) use self::paragraph::{Paragraph, Row};
pub(super) use self::shape::{Kind, Shape};
use super::error::{Cause, ReadError};
use super::line::{Bracket, Item, Nest, What};
use super::reading::Reading;
use super::word::Meaning;
use crate::board::{Board, BoardError, First, Grid, MoveList, Notation, Oversized, Size};
use crate::rules::{Input, Rules};

/// The squares of the smallest board with a knight's tour, the 1×1 aside.
const SMALLEST_TOUR: usize = 12;

/// What the caller has said about the input.
#[derive(Default)]
pub(super) struct Setting {
    pub strict: bool,
    input: Option<Input>,
    size: Option<Size>,
    first: Option<First>,
    /// The squares of the board asked for, without its holes.
    squares: Option<usize>,
    has_holes: bool,
    /// The piece can step to the next square, so a side of a tour can count by ones.
    steps_touch: bool,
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
    fn ignores_line_breaks(&self) -> bool {
        match self.input {
            Some(Input::Grid) => self.size.is_some(),
            input => matches!(input, Some(Input::Indices | Input::Pairs)),
        }
    }

    fn is_size(&self, rows: usize, cols: usize) -> bool {
        self.size.is_some_and(|size| (size.rows(), size.cols()) == (rows, cols))
    }

    /// Whether a word marks squares with no step, given that it is the only word among the cells.
    fn is_filler(&self, word: &Item, count: usize) -> bool {
        let What::Word(meaning) = word.what else { return false };
        meaning != Meaning::Garbled && (meaning.is_filler() || count > 1 || self.has_holes)
    }
}

/// What some text is.
pub(super) enum Finding {
    Board(Reading, Likeness),
    Damaged(ReadError),
    /// Prose on its own, but beside a board like it, what is left of another.
    Lookalike(Likeness, ReadError),
    Prose,
}

/// How a board, or the remains of one, was written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Likeness {
    /// In rows of this width, with a title of so many words and these margins.
    Rows { width: usize, words: (usize, [bool; 2]) },
    /// As a list, after these words.
    List { wording: u32 },
}

impl Likeness {
    fn rows(shape: &Shape) -> Self {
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

/// What the numbers of a board stand for.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Grid { cols: usize },
    Pairs,
    Chess,
    Indices,
}

/// Judges a paragraph, given the width of any row that touches it below. It may take the numbers
/// of cells and squares, and leaves words as they are.
#[inline]
pub(super) fn paragraph(
    paragraph: &mut Paragraph,
    below: Option<usize>,
    setting: &Setting,
) -> Finding {
    let (line, numbers) = (paragraph.first_line(), paragraph.numbers.len());
    let found = match paragraph.kind() {
        Kind::Cells => table::judge(paragraph, below, setting),
        Kind::Squares => list::judge(paragraph, below, setting),
        Kind::Words | Kind::Gap => columns::judge_words(paragraph, setting),
    };
    match found.unwrap_or_else(Finding::Damaged) {
        Finding::Board(reading, likeness) if setting.strict => {
            match other_text(paragraph, &reading.board, numbers) {
                Some(line) => Finding::Damaged(Cause::NotStrict.on(line)),
                None => Finding::Board(reading, likeness),
            }
        }
        Finding::Lookalike(_, error) if setting.strict => Finding::Damaged(error),
        Finding::Prose if setting.strict => Finding::Damaged(Cause::NotStrict.on(line)),
        finding => finding,
    }
}

/// A line on which a paragraph of so many numbers has more than its board.
fn other_text(paragraph: &Paragraph, board: &Board, numbers: usize) -> Option<u64> {
    let is_text =
        |item: &Item| item.what == What::Colon || (item.what.is_word() && !item.what.is_filler());
    let (mut words, mut line) = (0, None);
    for (record, items) in
        paragraph.records.iter().map(|record| (record, paragraph.items_of(record)))
    {
        words += record.count
            * items.iter().filter(|item| item.what.is_word()).map(Item::len).sum::<usize>();
        line = line.or(items.iter().any(is_text).then_some(record.line));
    }
    let used = match board {
        Board::Grid(grid) => grid.cells().len(),
        Board::Moves(list) if matches!(list.notation(), Notation::Indices(_)) => {
            list.squares().len()
        }
        Board::Moves(list) => 2 * list.squares().len(),
    };
    line.or((used < numbers + words || paragraph.has_bars || paragraph.has_code)
        .then_some(paragraph.first_line()))
}

/// Judges a list of lists. Every row counts, and nothing in it is a label.
#[inline]
pub(super) fn nest(
    nest: &Nest,
    lines: [u64; 2],
    cells: Vec<i32>,
    oversized: &Oversized,
    setting: &Setting,
) -> Finding {
    let (cols, count, has_tuples) = (nest.cols, cells.len(), nest.brackets[1] == Bracket::Round);
    let damaged = |cause: Cause| Finding::Damaged(cause.on(lines[0]));
    let form = match setting.input {
        _ if nest.flaw.is_some() => {
            return Finding::Damaged(nest.flaw.clone().expect("it is there"));
        }
        _ if nest.has_extras && setting.strict => return damaged(Cause::NotStrict),
        _ if count == 0 => return damaged(Cause::Board(BoardError::Empty)),
        // `[(0,0)]` and `[[0,0],[1,2],[2,0]]` are lists, and `[[0,3],[2,1]]` is a grid.
        None if cols == 2 && (has_tuples || count > 4 || setting.is_size(1, 1)) => Form::Pairs,
        // `print((1, 2, 3))`
        None if nest.brackets[0] == Bracket::Round
            && count == cols
            && count < 5
            && !setting.strict =>
        {
            return Finding::Prose;
        }
        Some(Input::Grid) if count == cols && setting.squares.is_some() => Form::Grid {
            cols: setting.size.filter(|size| size.squares() == count).map_or(cols, Size::cols),
        },
        None | Some(Input::Grid) => Form::Grid { cols },
        Some(Input::Pairs) if cols == 2 => Form::Pairs,
        Some(Input::Indices) => Form::Indices,
        Some(input) => return damaged(Cause::OtherForm(input)),
    };
    // `[[0, None], [None, None]]` has a filler, and `[[0, oops]]` a fault.
    let is_filler =
        |word: &Item| matches!(form, Form::Grid { .. }) && setting.is_filler(word, word.len());
    let filler = nest.words.iter().position(|(_, word)| is_filler(word));
    if let Some((_, (line, word))) =
        nest.words.iter().enumerate().find(|(at, _)| Some(*at) != filler)
    {
        return Finding::Damaged(word.blame(Cause::NotANumber, *line));
    } else if form == Form::Pairs && list::are_leaps(&cells) && !setting.strict {
        return Finding::Prose;
    }
    let likeness = if form == Form::Pairs {
        Likeness::List { wording: shape::PAIRS }
    } else {
        Likeness::Rows { width: cols, words: Default::default() }
    };
    match setting.board(form, cells, oversized) {
        Ok(board) => Finding::Board(Reading { board, lines: lines[0]..=lines[1] }, likeness),
        Err(cause) => damaged(cause),
    }
}

impl Setting {
    #[inline(always)]
    fn board(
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
                let mut grid = Grid::new(cols, numbers).map_err(Cause::Board)?;
                grid.oversized = own;
                return Ok(grid.into());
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
    fn found(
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
}
