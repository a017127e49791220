//! Moves given one to a sentence, record or table row. Numbers that follow the same word form a
//! column, wherever the lines break:
//!
//! ```text
//! Move 1: a1              {"row": 0, "col": 0}        step,row,col
//! Move 2: b3              {"row": 1, "col": 2}        0,0,0
//! ```

use rustc_hash::FxHashMap;

use super::finding::{Finding, Likeness};
use super::matrix::{Matrix, unmark};
use super::numbers::{
    Extent, are_in_order, both_vary, could_be_squares, could_be_steps, cover_a_board,
};
use super::paragraph::{Paragraph, Record, Row};
use super::setting::{Form, Setting, form_of};
use super::shape::{Names, PAIRS, SMALLEST_TOUR};
use crate::board::{Board, BoardError, Grid, memory};
use crate::read::error::{Cause, ReadError};
use crate::read::line::{Bracket, Item, What, with_numbers};
use crate::read::reading::Reading;
use crate::read::word::Meaning;

/// How many numbers after one word, and how many columns in all, are kept apart.
const MAX_PLACES: usize = 8;
const MAX_COLUMNS: usize = 64;

struct Column {
    key: (u32, usize, bool, bool),
    what: What,
    /// The word before it, and how many numbers or squares come between.
    meaning: Meaning,
    place: usize,
    numbers: Vec<i32>,
    lines: [u64; 2],
}

impl Column {
    fn len(&self) -> usize {
        self.numbers.len() >> usize::from(self.what.is_square())
    }

    /// Whether most of its numbers are one more than the one before.
    fn counts(&self) -> bool {
        let ones =
            self.numbers.windows(2).filter(|two| two[0].checked_add(1) == Some(two[1])).count();
        self.what.is_cell() && 2 * ones >= self.len() && self.numbers[0] <= 2
    }
}

/// Some squares, and how sure it is that they are meant as such.
struct Walk<'a> {
    form: Form,
    squares: Vec<i32>,
    from: [&'a Column; 2],
    /// Their columns are called row and column, or they follow a move's number.
    is_named: bool,
}

#[inline]
pub(super) fn judge_words(text: &Paragraph, setting: &Setting) -> Result<Finding, ReadError> {
    // `#N/A,0,0` under `step,row,col` is the table's first row, and damaged.
    if let [.., heading, first] = &text.records[..]
        && heading.shape.names.is_some()
        && heading.shape.numbers == 0
        && first.shape.numbers + 1 == heading.shape.width
        && let [word, rest @ ..] = text.items_of(first)
        && word.what.is_word()
        && rest.iter().all(|item| item.numbers() > 0)
        && first.count == 1
    {
        return Err(word.blame(Cause::NotANumber, first.line));
    }
    if text.numbers.len() < 2 * SMALLEST_TOUR && !text.shapes().any(|shape| shape.may_name_a_square)
    {
        return Ok(Finding::Prose);
    }
    // Where three lines are alike, lines that begin otherwise are only a title or a summary.
    let series =
        text.records.iter().filter(|record| record.count >= 3).max_by_key(|record| record.count);
    let lead = series.map(|record| text.items_of(record)[0].word);
    let rows = text.rows().filter(|row| {
        lead.is_none_or(|lead| row.items[0].word == lead) && !is_about_search(row.items)
    });
    let columns = gather(rows.clone())?;
    // `[{"row": 0, "col": 0}]` is a list however short.
    let is_listed = text.items.windows(2).any(opens_records);
    if let Some(walk) = walk(&columns)?
        && let is_certain = (is_listed && walk.is_named)
        && let Some(finding) = judge(walk, &columns, text, is_certain, setting)?
    {
        return Ok(finding);
    }
    // Squares in no one pattern: `Go to a1, then b3. Next comes c5 …`
    let items = rows.flat_map(|row| with_numbers(row.items, row.numbers));
    let squares: Vec<i32> = items
        .filter(|(item, _)| item.what.is_square())
        .flat_map(|(_, numbers)| numbers)
        .take(1 << 12)
        .copied()
        .collect();
    if squares.len() >= 2 * SMALLEST_TOUR && cover_a_board(&squares) && !are_in_order(&squares) {
        return Err(Cause::Scattered.on(text.first_line()));
    }
    // `Path: a1 b3`, beside `Path:` and a whole list.
    Ok(text
        .records
        .iter()
        .rfind(|record| record.shape.squares > 0 && record.shape.wording > PAIRS + 1)
        .map_or(Finding::Prose, |record| {
            Finding::Lookalike(
                Likeness::List { wording: record.shape.wording },
                Cause::ShortList.on(record.line),
            )
        }))
}

/// Lines without words, each with a square and some numbers.
pub(super) fn judge_squares(list: &Paragraph, setting: &Setting) -> Result<Finding, ReadError> {
    let columns = gather(list.rows())?;
    let squares = columns
        .iter()
        .find(|column| column.what.is_square())
        .filter(|column| column.len() == list.height);
    let squares = squares.ok_or_else(|| Cause::MixedSquares.on(list.first_line()))?;
    // `w1 120`, `w2 135`
    if !could_be_squares(&squares.numbers)
        || (!both_vary(&squares.numbers) && !columns.iter().any(Column::counts))
    {
        return Ok(Finding::Prose);
    }
    let walk = Walk {
        form: form_of(squares.what),
        squares: squares.numbers.clone(),
        from: [squares; 2],
        is_named: true,
    };
    Ok(judge(walk, &columns, list, true, setting)?.unwrap_or(Finding::Prose))
}

/// A table under a heading of so many fields, which names its rows and columns.
pub(super) fn judge_table(
    matrix: &Matrix,
    names: Names,
    fields: usize,
    table: &Paragraph,
    setting: &Setting,
) -> Result<Finding, ReadError> {
    // An index has no name, and `Move number` is two words for one column.
    let is_from_right = matrix.cols > fields
        || table.first().margins[0]
        || usize::from(names.row.max(names.col)) + 1 == fields;
    let shift = if is_from_right && table.first().spare == 0 {
        matrix.cols as isize - fields as isize
    } else {
        0
    };
    let mut columns = Vec::new();
    for col in 0..matrix.cols {
        let is = |name: u8| isize::from(name) + shift == col as isize;
        let named = [
            (Some(names.row), Meaning::Row),
            (Some(names.col), Meaning::Col),
            (names.step, Meaning::Step),
        ];
        let meaning = named
            .iter()
            .find(|(name, _)| name.is_some_and(is))
            .map_or(Meaning::Plain, |named| named.1);
        let mut numbers = Vec::new();
        memory::reserve(&mut numbers, matrix.rows())?;
        numbers.extend(matrix.column(col));
        unmark(&mut numbers);
        columns.push(Column {
            key: Default::default(),
            what: What::Cells,
            meaning,
            place: 0,
            numbers,
            lines: [table.first_line(), table.last_line],
        });
    }
    let walk = walk(&columns)?.ok_or_else(|| Cause::NotPairs.on(table.first_line()))?;
    Ok(judge(walk, &columns, table, true, setting)?.unwrap_or(Finding::Prose))
}

fn opens_records(items: &[Item]) -> bool {
    matches!(items, [list, record, ..] if [list.what, record.what] == [Bracket::Square, Bracket::Curly].map(What::Open))
}

/// `Attempt 3: start (0,0) failed`, but not `Run 3, move 1: a1` or a long list under a title.
fn is_about_search(items: &[Item]) -> bool {
    let has = |meaning: Meaning| items.iter().any(|item| item.what == What::Word(meaning));
    items.len() < 24
        && has(Meaning::Search)
        && !has(Meaning::Step)
        && !items.iter().any(|item| item.what == What::Open(Bracket::Curly))
}

fn gather<'a>(rows: impl Iterator<Item = Row<'a>>) -> Result<Vec<Column>, BoardError> {
    let (mut columns, mut indices, mut index) = (Vec::<Column>::new(), FxHashMap::default(), 0);
    for row in rows {
        let (mut word, mut meaning, mut place) = (0, Meaning::Plain, 0);
        for (at, (item, numbers)) in with_numbers(row.items, row.numbers).enumerate() {
            match item.what {
                What::Word(Meaning::Frame | Meaning::Dash | Meaning::Symbol | Meaning::Garbled)
                | What::Packed => {}
                What::Word(next) => (word, meaning, place) = (item.word, next, 0),
                // What came before a list of records, such as its start, is no part of it.
                _ if opens_records(&row.items[at..]) => {
                    columns.clear();
                    indices.clear();
                }
                what => {
                    for value in numbers
                        .chunks(1 + usize::from(what.is_square()))
                        .take(MAX_PLACES.saturating_sub(place))
                    {
                        // Like lines ask for the same columns in the same order.
                        let key = (word, place, what == What::Chess, what.is_square());
                        let is_next = |&next: &usize| {
                            columns.get(next).is_some_and(|column| column.key == key)
                        };
                        index = [index + 1, 0]
                            .into_iter()
                            .find(is_next)
                            .unwrap_or_else(|| *indices.entry(key).or_insert(columns.len()));
                        if index == columns.len() {
                            columns.push(Column {
                                key,
                                what,
                                meaning,
                                place,
                                numbers: Vec::new(),
                                lines: [row.line; 2],
                            });
                        }
                        memory::extend(&mut columns[index].numbers, value)?;
                        (columns[index].lines[1], place) = (row.line, place + 1);
                    }
                }
            }
        }
    }
    // Only the longest can matter, and so a log of many different lines costs no more than its length.
    let mut lengths: Vec<usize> = columns.iter().map(Column::len).collect();
    lengths.sort_unstable();
    let least = lengths.iter().rev().nth(MAX_COLUMNS).map_or(0, |length| length + 1);
    columns.retain(|column| column.len() >= least);
    Ok(columns)
}

/// The column of squares, or the two columns of numbers, that are most like a walk.
fn walk(columns: &[Column]) -> Result<Option<Walk<'_>>, ReadError> {
    let mut walks = Vec::new();
    for (at, one) in columns.iter().enumerate() {
        let next =
            columns[at + 1..].iter().find(|next| next.what.is_square() == one.what.is_square());
        let is_after_step = columns[..at].last().is_some_and(|step| {
            step.meaning == Meaning::Step && step.place == 0 && step.len() == one.len()
        });
        let mut squares = Vec::new();
        if one.what.is_square() {
            memory::extend(&mut squares, &one.numbers)?;
            // `from a1 to b3`, `from b3 to c5`
            let links = |next: &&Column| {
                one.numbers[2..]
                    .chunks(2)
                    .zip(next.numbers.chunks(2))
                    .filter(|(a, b)| a == b)
                    .count()
            };
            match next.filter(|next| {
                next.len() == one.len() && one.len() > 1 && 2 * links(next) >= one.len()
            }) {
                Some(next) if links(&next) + 1 < one.len() => {
                    return Err(Cause::Scattered.on(one.lines[0]));
                }
                Some(next) => {
                    memory::extend(&mut squares, &next.numbers[next.numbers.len() - 2..])?
                }
                None if one.meaning == Meaning::From => continue,
                None => {}
            }
            walks.push(Walk {
                form: form_of(one.what),
                squares,
                from: [one; 2],
                is_named: is_after_step || one.meaning == Meaning::Step,
            });
        } else if let Some(next) = next {
            let (from, is_named) = match (one.meaning, next.meaning) {
                (Meaning::Row | Meaning::Cross, Meaning::Col) => ([one, next], true),
                (Meaning::Col, Meaning::Row) => ([next, one], true),
                _ => ([one, next], is_after_step && (one.place, next.place) == (1, 2)),
            };
            if one.len() != next.len() && is_named && one.len().min(next.len()) >= 3 {
                return Err(Cause::Scattered.on(one.lines[0]));
            } else if one.len() == next.len() && (is_named || one.len() >= SMALLEST_TOUR) {
                memory::reserve(&mut squares, 2 * one.len())?;
                squares.extend(
                    from[0]
                        .numbers
                        .iter()
                        .zip(&from[1].numbers)
                        .flat_map(|(&row, &col)| [row, col]),
                );
                // Numbers under any other names must do more to be taken for squares.
                if is_named
                    || (cover_a_board(&squares) && !(one.counts() && one.numbers.is_sorted()))
                {
                    walks.push(Walk { form: Form::Pairs, squares, from, is_named });
                }
            }
        }
    }
    walks.retain(|walk| {
        could_be_squares(&walk.squares) && (walk.is_named || both_vary(&walk.squares))
    });
    Ok(walks.into_iter().rev().max_by_key(|walk| (walk.squares.len(), walk.is_named)))
}

/// What a walk is, given the other columns. It is certain if the text has no words to be prose.
fn judge(
    walk: Walk,
    columns: &[Column],
    text: &Paragraph,
    is_certain: bool,
    setting: &Setting,
) -> Result<Option<Finding>, ReadError> {
    let Walk { form, mut squares, from, is_named } = walk;
    let (count, [first, last]) = (from[0].len(), from[0].lines);
    let others = columns.iter().filter(|other| {
        other.what.is_cell()
            && other.len() == count
            && !from.iter().any(|own| std::ptr::eq(*own, *other))
    });
    let named = others.clone().find(|other| other.meaning == Meaning::Step && other.place == 0);
    let steps = named.or(others.clone().find(|other| other.counts()));
    let is_counted = steps.is_some_and(Column::counts);
    // `cell 0,0 holds step 1`, `cell 0,1 holds step 12`
    let cells = named
        .or(others.clone().rfind(|other| !other.counts()))
        .filter(|cells| !cells.counts() && could_be_steps(&cells.numbers, 2 * count));
    if let Some(cells) =
        cells.filter(|_| are_in_order(&squares) && cover_a_board(&squares) && count >= 9)
    {
        return placed(form, squares, cells, text, setting).map(Some);
    }
    let is_list = match count {
        _ if is_certain => true,
        _ if are_in_order(&squares) && !setting.steps_touch => named.is_some() && is_counted,
        2 => named.is_some() && is_counted,
        // Records or like lines, unlike the `x: 3` and `y: 3` of some prompts.
        3..SMALLEST_TOUR => {
            let is_regular = |record: &Record| {
                record.count >= 3 || (record.shape.has_brackets && record.shape.numbers > 0)
            };
            is_counted
                || (is_named
                    && named.is_none()
                    && (text.height <= 2 * count + 1 || text.records.iter().any(is_regular)))
        }
        _ => count > 2 && (is_counted || named.is_none() || cover_a_board(&squares)),
    };
    let wording = text
        .records
        .iter()
        .find(|record| record.line == first)
        .map_or(0, |record| record.shape.wording);
    if !is_list {
        return Ok((is_named && count < 3)
            .then(|| Finding::Lookalike(Likeness::List { wording }, Cause::ShortList.on(first))));
    }
    let steps = steps
        .or(others.clone().next().filter(|_| is_certain && columns.len() == 2))
        .map_or(&[][..], |steps| &steps.numbers);
    if let Some(at) = steps.windows(2).position(|two| two[0].checked_add(1) != Some(two[1])) {
        let line = if last - first + 1 == count as u64 { first + at as u64 + 1 } else { first };
        return Err(Cause::Miscounted { found: steps[at + 1], before: steps[at] }.on(line));
    }
    // `Start: a1` above `Move 1: b3`, when that is the one square that the moves lack.
    let above = text
        .records
        .iter()
        .rfind(|record| record.line < first && record.shape.squares == 1)
        .map(|record| text.row(record, 0));
    let start = above.and_then(|row| {
        row.body().find(|(item, _)| item.what == from[0].what && item.what.is_square())
    });
    if let Some((_, start)) =
        start.filter(|(_, start)| !squares.chunks(2).any(|square| square == *start))
        && squares.len() / 2 + 1
            == setting.squares.unwrap_or(Extent::of(&squares).plus(Extent::of(start)).area())
    {
        memory::reserve(&mut squares, 2)?;
        squares.splice(..0, start.iter().copied());
    }
    Ok(Some(match setting.found_list(form, squares, text)? {
        Finding::Board(reading, _) => Finding::Board(
            Reading { lines: first..=last.max(from[1].lines[1]), ..reading },
            Likeness::List { wording },
        ),
        other => other,
    }))
}

/// The grid that has each number on its square.
fn placed(
    form: Form,
    squares: Vec<i32>,
    steps: &Column,
    text: &Paragraph,
    setting: &Setting,
) -> Result<Finding, ReadError> {
    let scattered = || Cause::Scattered.on(steps.lines[0]);
    let unsized_setting = Setting { first: None, size: None, ..*setting };
    let Ok(Board::Moves(list)) = unsized_setting.board(form, squares, &text.oversized) else {
        return Err(scattered());
    };
    let mut cells = memory::filled(i32::MIN, list.size().squares())?;
    for (square, &step) in list.squares().zip(&steps.numbers) {
        let index = list.size().index(square).filter(|&index| cells[index] == i32::MIN);
        cells[index.ok_or_else(scattered)?] = step;
    }
    cells.iter_mut().filter(|cell| **cell == i32::MIN).for_each(|cell| *cell = Grid::UNVISITED);
    setting.found(Form::Grid { cols: list.size().cols() }, cells, text)
}
