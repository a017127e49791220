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
mod finding;
pub(super) mod join;
mod list;
mod matrix;
mod numbers;
mod outline;
mod paragraph;
mod setting;
mod shape;
mod table;

pub(super) use self::finding::{Finding, Likeness};
pub(super) use self::outline::Outline;
pub(super) use self::paragraph::{Paragraph, Row};
use self::setting::Form;
pub(super) use self::setting::Setting;
pub(super) use self::shape::{Kind, Shape};
use super::error::Cause;
use super::line::{Bracket, Item, Nest, What};
use super::reading::Reading;
use crate::board::{Board, BoardError, Notation, Oversized, Size};
use crate::rules::Input;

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
    let is_text = |item: &Item| item.what == What::Colon || item.what.is_word();
    let text =
        paragraph.records.iter().find(|record| paragraph.items_of(record).iter().any(is_text));
    let used = match board {
        Board::Grid(grid) => grid.cells().len(),
        Board::Moves(list) if matches!(list.notation(), Notation::Indices(_)) => {
            list.squares().len()
        }
        Board::Moves(list) => 2 * list.squares().len(),
    };
    let has_more = used < numbers || paragraph.has_bars || paragraph.has_code;
    text.map(|record| record.line).or(has_more.then_some(paragraph.first_line()))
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
        _ if setting.strict && (nest.has_extras || !nest.words.is_empty()) => {
            return damaged(Cause::NotStrict);
        }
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
