//! The rows of a table as one rectangle, with a mark for each field that is no number.

use std::mem::take;
use std::ops::Range;

use super::paragraph::{Paragraph, Row};
use super::setting::Setting;
use super::shape::Shape;
use crate::board::{BoardError, Grid, memory};
use crate::read::error::{Cause, ReadError};
use crate::read::line::{Item, What};
use crate::read::word::Meaning;

/// Cells that are no number. Every number this low is kept as text instead.
pub(super) const EMPTY: i32 = i32::MIN;
pub(super) const DASH: i32 = EMPTY + 1;
pub(super) const SYMBOL: i32 = EMPTY + 2;
pub(super) const FILLER: i32 = EMPTY + 3;
pub(super) const FAULTY: i32 = EMPTY + 4;

pub(super) fn is_mark(cell: i32) -> bool {
    cell <= FAULTY
}

/// Makes each mark a square with no step.
pub(super) fn unmark(cells: &mut [i32]) {
    cells.iter_mut().filter(|cell| is_mark(**cell)).for_each(|cell| *cell = Grid::UNVISITED);
}

pub(super) struct Matrix {
    pub cols: usize,
    pub cells: Vec<i32>,
    /// Some cells are no number.
    pub has_marks: bool,
}

impl Matrix {
    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols.max(1)
    }

    pub fn row(&self, row: usize) -> &[i32] {
        &self.cells[row * self.cols..][..self.cols]
    }

    pub fn column(&self, col: usize) -> impl Iterator<Item = i32> + Clone {
        self.cells[col..].iter().step_by(self.cols).copied()
    }

    pub fn keep(&mut self, rows: impl Fn(usize) -> bool, cols: impl Fn(usize) -> bool) {
        let width = self.cols;
        let mut places = (0..).flat_map(|row| (0..width).map(move |col| (row, col)));
        self.cells.retain(|_| places.next().is_some_and(|(row, col)| rows(row) && cols(col)));
        self.cols = (0..width).filter(|&col| cols(col)).count();
        self.has_marks = self.has_marks && self.cells.iter().any(|&cell| is_mark(cell));
    }

    pub fn crop(&mut self, rows: Range<usize>, cols: Range<usize>) {
        if rows.len() * cols.len() < self.cells.len() {
            self.keep(|row| rows.contains(&row), |col| cols.contains(&col));
        }
    }
}

/// The sides on which every row has a margin, which is then labels; and the filler, if any.
pub(super) fn layout<'a>(table: &'a Paragraph, setting: &Setting) -> ([bool; 2], Option<&'a Item>) {
    let sides =
        [0, 1].map(|side| table.shapes().all(|shape| shape.margins[side] || shape.is_empty_row()));
    let words = table.records.iter().flat_map(|record| {
        let [start, end] = span(&record.shape, sides);
        let is_word = |item: &&Item| {
            item.what.is_word() && !matches!(item.what, What::Word(Meaning::Dash | Meaning::Symbol))
        };
        table.items_of(record)[start..end]
            .iter()
            .filter(is_word)
            .map(|word| (word, word.len() * record.count))
    });
    // The filler outnumbers all other words, and this vote finds any word that does.
    let vote =
        |(best, lead): (Option<&'a Item>, usize), (word, count): (&'a Item, usize)| match best {
            Some(best) if best.word == word.word => (Some(best), lead + count),
            Some(_) if lead >= count => (best, lead - count),
            _ => (Some(word), count - lead),
        };
    let commonest = words.clone().fold((None, 0), vote).0;
    let count = |one: &Item| {
        words.clone().filter(|(word, _)| word.word == one.word).map(|(_, count)| count).sum()
    };
    (sides, commonest.filter(|word| setting.is_filler(word, count(word))))
}

fn span(shape: &Shape, sides: [bool; 2]) -> [usize; 2] {
    [0, 1].map(|side| if sides[side] { shape.body[side] } else { shape.fields[side] })
}

/// Appends a row's fields up to the last that is not empty, and notes the first faulty word.
pub(super) fn push_row(
    cells: &mut Vec<i32>,
    row: Row,
    sides: [bool; 2],
    filler: Option<&Item>,
    flaw: &mut Option<ReadError>,
) -> Result<(), BoardError> {
    let [start, end] = span(row.shape, sides);
    let end = (start..end)
        .rfind(|&at| !row.items[at].what.is_empty() && !row.items[at].what.is_bracket())
        .map_or(start, |last| last + 1);
    for (item, numbers) in row.span([start, end]) {
        let mark = match item.what {
            What::Cells | What::Boxed => {
                memory::extend(cells, numbers)?;
                continue;
            }
            What::Colon | What::Open(_) | What::Close(_) => continue,
            What::Empty | What::EmptyBox => EMPTY,
            What::Word(Meaning::Dash) => DASH,
            What::Word(Meaning::Symbol) => SYMBOL,
            What::Word(meaning)
                if filler
                    .is_some_and(|filler| (filler.what, filler.word) == (item.what, item.word)) =>
            {
                if meaning == Meaning::Frame {
                    SYMBOL
                } else {
                    FILLER
                }
            }
            _ => {
                flaw.get_or_insert_with(|| item.blame(Cause::NotANumber, row.line));
                FAULTY
            }
        };
        memory::reserve(cells, item.len())?;
        cells.resize(cells.len() + item.len(), mark);
    }
    Ok(())
}

/// The rows as a rectangle, and the first word in it that is neither number nor filler.
#[inline]
pub(super) fn matrix(
    table: &mut Paragraph,
    setting: &Setting,
) -> Result<(Matrix, Option<ReadError>), ReadError> {
    let first = *table.first();
    let is_full = |shape: &Shape| {
        shape.is_bare && shape.numbers == first.numbers && shape.numbers == shape.width
    };
    // Where all rows are alike, any empty fields are whole columns.
    let is_uniform = table.records.len() == 1
        && first.is_bare
        && first.numbers > 0
        && !setting.is_size(table.height, first.width + first.spare);
    if is_uniform || (table.shapes().all(is_full) && !setting.has_holes) {
        return Ok((
            Matrix { cols: first.numbers, cells: take(&mut table.numbers), has_marks: false },
            None,
        ));
    }
    let (sides, filler) = layout(table, setting);
    let width = |row: Row| {
        let [start, end] = span(row.shape, sides);
        let fields = row.items[start..end]
            .iter()
            .filter(|item| !item.what.is_bracket() && item.what != What::Colon);
        fields.map(Item::len).sum::<usize>()
    };
    // Empty fields at the end count only if they make all rows equal: `0,3,` and `5,,`.
    let padded = table
        .samples()
        .next()
        .map(width)
        .filter(|&cols| table.samples().all(|row| width(row) == cols));
    let (mut cells, mut cols, mut flaw) = (Vec::new(), padded, None);
    for row in table.rows().filter(|row| padded.is_some() || !row.shape.is_empty_row()) {
        let before = cells.len();
        push_row(&mut cells, row, sides, filler, &mut flaw)?;
        let found = cells.len() - before;
        let expected = *cols.get_or_insert(found);
        if padded.is_none() && found != expected {
            return Err(flaw.unwrap_or(Cause::Ragged { found, expected }.on(row.line)));
        }
        memory::reserve(&mut cells, expected - found)?;
        cells.resize(before + expected, EMPTY);
    }
    let has_marks = cells.iter().any(|&cell| is_mark(cell));
    let cols = cols
        .filter(|&cols| cols > 0)
        .ok_or_else(|| Cause::Board(BoardError::Empty).on(table.first_line()))?;
    Ok((Matrix { cols, cells, has_marks }, flaw))
}
