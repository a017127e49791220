//! Lines of one kind that are judged together, with all their numbers in one vector.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Range;
use std::sync::Arc;

use super::finding::{Finding, Form, Found, Likeness};
use super::line::{Kind, Line};
use super::numbers::Extent;
use crate::board::{BoardError, Oversized, Size, memory};
use crate::read::item::{self, Item, What};

/// So many lines with the same items, each `step` lines after the one before.
#[derive(Clone, Copy)]
pub(in crate::read) struct Lines<L> {
    pub line: L,
    pub first: u64,
    pub count: usize,
    pub step: u64,
}

impl<L> Lines<L> {
    pub fn one(line: L, first: u64) -> Self {
        Self { line, first, count: 1, step: 1 }
    }
}

/// One line, with its numbers and its place in the input.
#[derive(Clone, Copy)]
pub(in crate::read) struct Row<'a> {
    pub line: &'a Line,
    pub numbers: &'a [i32],
    pub at: u64,
}

impl<'a> Row<'a> {
    /// Some of its items, each with its numbers.
    pub fn span(self, span: Range<usize>) -> impl Iterator<Item = (&'a Item, &'a [i32])> + Clone {
        item::with_numbers(&self.line.items[..span.end], self.numbers).skip(span.start)
    }

    pub fn body(self) -> impl Iterator<Item = (&'a Item, &'a [i32])> + Clone {
        self.span(self.line.body.clone())
    }

    /// The extent of its squares, or else of its cells.
    pub fn extent(self) -> Extent {
        let own = self.body().filter(|(item, _)| item.what.is_square() || self.line.squares == 0);
        own.map(|(_, numbers)| Extent::of(numbers)).fold(Extent::default(), Extent::plus)
    }
}

#[derive(Default)]
pub(in crate::read) struct Paragraph {
    pub kind: Kind,
    /// Each run of like lines, and where its numbers start.
    pub runs: Vec<(Lines<Arc<Line>>, usize)>,
    pub numbers: Vec<i32>,
    pub oversized: Oversized,
    /// Its lines, but for those with only empty fields.
    pub height: usize,
    pub last_line: u64,
    /// How many items its runs hold.
    pub items: usize,
    /// A line of words just above it.
    pub heading: Option<Arc<Line>>,
    /// It touches the last row of a board above, or a wider row below.
    pub is_footer: bool,
    pub is_header: bool,
    /// The last run that is not only empty fields.
    main: usize,
    extent: OnceCell<Extent>,
}

impl Paragraph {
    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    pub fn first_line(&self) -> u64 {
        self.runs[0].0.first
    }

    pub fn first(&self) -> &Line {
        &self.runs[0].0.line
    }

    pub fn last(&self) -> &Lines<Arc<Line>> {
        &self.runs[self.runs.len() - 1].0
    }

    /// Its last line that is not only empty fields.
    pub fn main(&self) -> &Line {
        &self.runs[self.main].0.line
    }

    /// How many words stand above it, where each may name a column.
    pub fn names_above(&self) -> usize {
        self.heading.as_ref().map_or(0, |heading| item::total(&heading.items, What::is_field))
    }

    /// One line from each run.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &Line> + Clone {
        self.runs.iter().map(|(run, _)| &*run.line)
    }

    pub fn row(&self, run: usize, index: usize) -> Row<'_> {
        let (Lines { line, first, step, .. }, start) = &self.runs[run];
        let numbers = &self.numbers[start + index * line.numbers..][..line.numbers];
        Row { line, numbers, at: first + index as u64 * step }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        let rows = move |run: usize| (0..self.runs[run].0.count).map(move |at| self.row(run, at));
        (0..self.runs.len()).flat_map(rows)
    }

    /// The first row of each run, which is enough to see all its items.
    pub fn samples(&self) -> impl DoubleEndedIterator<Item = Row<'_>> + Clone {
        (0..self.runs.len()).map(|run| self.row(run, 0))
    }

    pub fn extent(&self) -> Extent {
        *self.extent.get_or_init(|| match self.lines().all(|line| line.is_bare) {
            true => Extent::of(&self.numbers),
            false => self.rows().map(Row::extent).fold(Extent::default(), Extent::plus),
        })
    }

    /// The board that all its lines make.
    #[inline(always)]
    pub fn found(&self, form: Form, numbers: Vec<i32>) -> Finding {
        let likeness = match form {
            Form::Grid { .. } | Form::Indices => self.main().as_rows(),
            Form::Pairs | Form::Chess => self.first().as_list(),
        };
        self.found_as(likeness, form, numbers)
    }

    #[inline(always)]
    pub fn found_as(&self, likeness: Likeness, form: Form, numbers: Vec<i32>) -> Finding {
        let lines = [self.first_line(), self.last_line];
        Finding::Board(Found { form, numbers, lines, likeness })
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.runs.clear();
        self.numbers.clear();
        (self.height, self.items, self.main, self.is_footer, self.is_header) = Default::default();
        (self.oversized, self.extent, self.heading) = Default::default();
    }

    #[inline(always)]
    pub fn push(
        &mut self,
        lines: Lines<&Arc<Line>>,
        numbers: Cow<[i32]>,
        oversized: &Oversized,
    ) -> Result<(), BoardError> {
        let Lines { line, first, count, step } = lines;
        let (start, gap) = (self.numbers.len(), first.wrapping_sub(self.last_line));
        (self.last_line, self.extent) = (first + (count as u64 - 1) * step, OnceCell::new());
        if let Some((last, _)) = self.runs.last_mut()
            && (last.count == 1 || last.step == gap)
            && (count == 1 || step == gap)
            && (Arc::ptr_eq(&last.line, line)
                || last.line.is_like(&line.items, line.has_bars, line.punctuation))
        {
            (last.count, last.step) = (last.count + count, gap);
        } else {
            self.items += line.items.len();
            memory::push(
                &mut self.runs,
                (Lines { line: line.clone(), first, count, step }, start),
            )?;
        }
        if !line.is_empty_row() {
            (self.height, self.main) = (self.height + count, self.runs.len() - 1);
        }
        match numbers {
            Cow::Owned(numbers) if start == 0 => self.numbers = numbers,
            // Room for a whole small board, whose rows may come one at a time.
            _ if self.numbers.capacity() == 0 && numbers.len() <= 128 => {
                self.numbers = Vec::with_capacity(numbers.len().max(64));
                self.numbers.extend_from_slice(&numbers);
            }
            _ => memory::extend(&mut self.numbers, &numbers)?,
        }
        self.oversized.adopt(oversized, &mut self.numbers[start..])?;
        // Refuse what no board within the limit could hold, even with labels, before it fills memory.
        let most = if line.width > 3 { Size::MAX_SQUARES / 4 * 5 } else { Size::MAX_SQUARES * 3 };
        if self.numbers.len() > most { Err(BoardError::TooLarge) } else { Ok(()) }
    }

    /// Moves another paragraph's lines to the end of this one.
    pub fn append(&mut self, rest: &mut Self) -> Result<(), BoardError> {
        let extent = self.extent.get().map(|own| own.plus(rest.extent()));
        for (Lines { line, first, count, step }, start) in &rest.runs {
            let numbers = &rest.numbers[*start..][..count * line.numbers];
            let lines = Lines { line, first: *first, count: *count, step: *step };
            self.push(lines, numbers.into(), &rest.oversized)?;
        }
        self.extent = extent.map_or_else(OnceCell::new, OnceCell::from);
        rest.clear();
        Ok(())
    }
}
