//! The rows of a table as one rectangle, with a mark for each field that is no number.

use std::cmp::Reverse;
use std::mem::take;
use std::ops::Range;

use super::line::Line;
use super::numbers::{LONG, SAMPLE, could_be_steps};
use super::paragraph::{Paragraph, Row};
use super::setting::Setting;
use crate::board::{BoardError, Grid, memory};
use crate::read::error::{Cause, ReadError};
use crate::read::item::{Item, What, total};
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

#[derive(Default)]
pub(super) struct Matrix {
    pub cols: usize,
    pub cells: Vec<i32>,
    pub has_marks: bool,
    /// The first word that is neither number nor filler.
    flaw: Option<ReadError>,
}

impl Matrix {
    #[inline(always)]
    pub fn of(table: &mut Paragraph, setting: &Setting) -> Result<Self, ReadError> {
        let cols = table.first().numbers;
        if table.lines().all(|line| line.is_full_row() && line.numbers == cols)
            && (table.first().spare == 0 || !setting.has_holes)
        {
            return Ok(Self { cols, cells: take(&mut table.numbers), ..Self::default() });
        }
        Self::of_marked(table, setting)
    }

    fn of_marked(table: &Paragraph, setting: &Setting) -> Result<Self, ReadError> {
        let (layout, mut matrix) = (Layout::of(table, setting), Self::default());
        // Empty fields at the end count only if they make all rows equal: `0,3,` and `5,,`.
        let width = |line: &Line| total(&line.items[layout.span(line)], What::is_field);
        let cols = width(table.first());
        let mut cols = table.lines().all(|line| width(line) == cols).then_some(cols);
        let is_padded = cols.is_some();
        for row in table.rows().filter(|row| is_padded || !row.line.is_empty_row()) {
            let found = matrix.push(row, &layout)?;
            let expected = *cols.get_or_insert(found);
            if !is_padded && found != expected {
                return Err(matrix.flaw.unwrap_or(Cause::Ragged { found, expected }.on(row.at)));
            }
            matrix.push_marks(EMPTY, expected - found)?;
        }
        let empty = || Cause::Board(BoardError::Empty).on(table.first_line());
        Ok(Self { cols: cols.filter(|&cols| cols > 0).ok_or_else(empty)?, ..matrix })
    }

    /// All its fields in order. Only a grid may have fillers and empty fields.
    pub fn as_one_row(
        text: &mut Paragraph,
        is_grid: bool,
        setting: &Setting,
    ) -> Result<Self, ReadError> {
        if text.lines().all(Line::is_full_row) {
            return Ok(Self { cells: take(&mut text.numbers), ..Self::default() });
        }
        let (mut layout, mut matrix) = (Layout::of(text, setting), Self::default());
        layout.filler.take_if(|_| !is_grid);
        text.rows().try_for_each(|row| matrix.push(row, &layout).map(drop))?;
        matrix.cells.retain(|&cell| is_grid || cell != EMPTY);
        Ok(matrix)
    }

    /// Appends a row's fields up to the last that is not empty, and counts them.
    fn push(&mut self, row: Row, layout: &Layout) -> Result<usize, BoardError> {
        let (before, span) = (self.cells.len(), layout.span(row.line));
        let is_used = |what: What| what.is_field() && !what.is_empty();
        let last = span.clone().rfind(|&at| is_used(row.line.items[at].what));
        for (item, numbers) in row.span(span.start..last.map_or(span.start, |last| last + 1)) {
            let mark = match item.what {
                what if what.is_cell() || !what.is_field() => {
                    memory::extend(&mut self.cells, numbers)?;
                    continue;
                }
                What::Empty | What::EmptyBox => EMPTY,
                What::Word(Meaning::Dash) => DASH,
                What::Word(Meaning::Symbol) => SYMBOL,
                what if layout.filler.is_some_and(|it| (it.what, it.word) == (what, item.word)) => {
                    if what.is_ornament() {
                        SYMBOL
                    } else {
                        FILLER
                    }
                }
                _ => {
                    self.flaw.get_or_insert_with(|| item.blame(Cause::NotANumber, row.at));
                    FAULTY
                }
            };
            self.push_marks(mark, item.len())?;
        }
        Ok(self.cells.len() - before)
    }

    fn push_marks(&mut self, mark: i32, count: usize) -> Result<(), BoardError> {
        self.has_marks |= count > 0;
        memory::reserve(&mut self.cells, count)?;
        self.cells.resize(self.cells.len() + count, mark);
        Ok(())
    }

    /// The cells, with each mark as a square with no step, unless a faulty word is still among them.
    #[inline(always)]
    pub fn into_cells(mut self) -> Result<Vec<i32>, ReadError> {
        if self.has_marks {
            if let Some(flaw) = self.flaw.filter(|_| self.cells.contains(&FAULTY)) {
                return Err(flaw);
            }
            self.cells.iter_mut().filter(|it| is_mark(**it)).for_each(|it| *it = Grid::UNVISITED);
        }
        Ok(self.cells)
    }

    pub fn could_be_steps(&self, limit: usize) -> bool {
        let step =
            |&cell: &i32| if is_mark(cell) && cell != FAULTY { Grid::UNVISITED } else { cell };
        could_be_steps(&self.cells.iter().take(SAMPLE).map(step).collect::<Vec<_>>(), limit)
    }

    /// No table of results is this wide, or square from 5×5 up.
    #[inline]
    pub fn is_plainly_a_grid(&self) -> bool {
        self.cols >= LONG || (self.cols >= 5 && self.cells.len() == self.cols * self.cols)
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols.max(1)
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
}

/// What the words of a table are.
struct Layout<'a> {
    /// The sides on which every row has a margin, which is then labels: `A 0 3 6`, `B 5 8 1`.
    sides: [bool; 2],
    filler: Option<&'a Item>,
}

impl<'a> Layout<'a> {
    fn of(table: &'a Paragraph, setting: &Setting) -> Self {
        let has_margin = |side: usize, line: &Line| {
            // The `1.5` of `[0, 5, 6, 1.5]` is a bad number, unless there are more like it.
            let is_bad = line.items.get(line.body.end).map(|item| item.what)
                == Some(What::Word(Meaning::Garbled));
            line.is_empty_row() || (line.margins[side] && !(is_bad && table.height == 1))
        };
        let sides = [0, 1].map(|side| table.lines().all(|line| has_margin(side, line)));
        let layout = Self { sides, filler: None };
        Self { filler: layout.filler(table, setting), ..layout }
    }

    /// The commonest of the first few words, if it is a filler. Dashes and symbols always are.
    fn filler(&self, table: &'a Paragraph, setting: &Setting) -> Option<&'a Item> {
        let words = table.runs.iter().flat_map(|(run, _)| {
            run.line.items[self.span(&run.line)].iter().map(|item| (item, item.len() * run.count))
        });
        let is_sign = |what| matches!(what, What::Word(Meaning::Dash | Meaning::Symbol));
        let words = words.filter(|(item, _)| item.what.is_word() && !is_sign(item.what));
        let count = |one: &Item| {
            words.clone().filter(|(word, _)| word.word == one.word).map(|(_, count)| count).sum()
        };
        let fillers =
            words.clone().take(3).filter(|(word, _)| setting.is_filler(word, count(word)));
        fillers.map(|(word, _)| word).min_by_key(|word| Reverse(count(word)))
    }

    fn span(&self, line: &Line) -> Range<usize> {
        let [left, right] = self.sides.map(|side| if side { &line.body } else { &line.fields });
        left.start..right.end
    }
}
