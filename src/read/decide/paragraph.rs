//! Lines of one kind that are judged together, with all their numbers in one vector.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Range;

use super::numbers::Extent;
use super::shape::{Kind, Shape};
use crate::board::{BoardError, Oversized, Size, memory};
use crate::read::line::{self, Item};

/// So many lines with the same items, evenly spaced.
pub(in crate::read) struct Record {
    pub shape: Shape,
    pub count: usize,
    items: Range<usize>,
    pub line: u64,
    pub line_step: u64,
    /// Where its numbers start.
    start: usize,
}

/// One line.
#[derive(Clone, Copy)]
pub(in crate::read) struct Row<'a> {
    pub shape: &'a Shape,
    pub items: &'a [Item],
    pub numbers: &'a [i32],
    pub line: u64,
}

impl<'a> Row<'a> {
    /// Some of its items, each with its numbers.
    pub fn span(
        self,
        [start, end]: [usize; 2],
    ) -> impl Iterator<Item = (&'a Item, &'a [i32])> + Clone {
        line::with_numbers(&self.items[..end], self.numbers).skip(start)
    }

    pub fn body(self) -> impl Iterator<Item = (&'a Item, &'a [i32])> + Clone {
        self.span(self.shape.body)
    }

    pub fn extent(self) -> Extent {
        if self.shape.kind == Kind::Cells {
            return Extent::of(self.cells());
        }
        let squares = self.body().filter(|(item, _)| item.what.is_square());
        squares.map(|(_, numbers)| Extent::of(numbers)).fold(Extent::default(), Extent::plus)
    }

    /// The numbers of its body.
    pub fn cells(self) -> &'a [i32] {
        let count = |items: &[Item]| items.iter().map(Item::numbers).sum::<usize>();
        let [start, end] = self.shape.body;
        &self.numbers[count(&self.items[..start])..count(&self.items[..end])]
    }
}

#[derive(Default)]
pub(in crate::read) struct Paragraph {
    pub records: Vec<Record>,
    pub items: Vec<Item>,
    pub numbers: Vec<i32>,
    pub oversized: Oversized,
    /// Its lines, but for those with only empty fields.
    pub height: usize,
    pub last_line: u64,
    pub has_bars: bool,
    pub has_code: bool,
    /// The line above, unless a blank one is between.
    pub above: Option<Shape>,
    /// The line above is a board's last row.
    pub touches_board: bool,
    pub extent: OnceCell<Extent>,
}

impl Paragraph {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.records.is_empty()
    }

    pub fn kind(&self) -> Kind {
        self.first().kind
    }

    /// The shape of its first line.
    pub fn first(&self) -> &Shape {
        &self.records[0].shape
    }

    /// The shape of its last line that is not only empty fields.
    pub fn main(&self) -> &Shape {
        self.records
            .iter()
            .map(|record| &record.shape)
            .rfind(|shape| !shape.is_empty_row())
            .unwrap_or(self.first())
    }

    pub fn last(&self) -> &Record {
        &self.records[self.records.len() - 1]
    }

    pub fn extent(&self) -> Extent {
        *self.extent.get_or_init(|| match self.shapes().all(|shape| shape.is_bare) {
            true => Extent::of(&self.numbers),
            false => self.rows().map(Row::extent).fold(Extent::default(), Extent::plus),
        })
    }

    pub fn first_line(&self) -> u64 {
        self.records[0].line
    }

    pub fn shapes(&self) -> impl Iterator<Item = &Shape> + Clone {
        self.records.iter().map(|record| &record.shape)
    }

    pub fn items_of(&self, record: &Record) -> &[Item] {
        &self.items[record.items.clone()]
    }

    pub fn row<'a>(&'a self, record: &'a Record, index: usize) -> Row<'a> {
        let (shape, items) = (&record.shape, self.items_of(record));
        let numbers = &self.numbers[record.start + index * shape.numbers..][..shape.numbers];
        Row { shape, items, numbers, line: record.line + index as u64 * record.line_step }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        self.records
            .iter()
            .flat_map(move |record| (0..record.count).map(move |index| self.row(record, index)))
    }

    /// The first line of each record, which is enough to see all its items.
    pub fn samples(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        self.records.iter().map(|record| self.row(record, 0))
    }

    #[inline]
    pub fn clear(&mut self) {
        self.records.clear();
        self.items.clear();
        self.numbers.clear();
        (self.height, self.has_bars, self.has_code, self.touches_board) = (0, false, false, false);
        (self.oversized, self.extent) = Default::default();
    }

    /// Adds the items of `count` lines, whose numbers start at `start`.
    #[inline]
    pub fn push_lines(
        &mut self,
        row: Row,
        [count, start]: [usize; 2],
        step: u64,
    ) -> Result<(), BoardError> {
        self.height += if row.shape.is_empty_row() { 0 } else { count };
        let gap = row.line.wrapping_sub(self.last_line);
        self.last_line = row.line + (count as u64 - 1) * step;
        if let Some(last) = self.records.last_mut()
            && (last.count == 1 || last.line_step == gap)
            && (count == 1 || step == gap)
            && last.items.len() == row.items.len()
            && self.items[last.items.start..].iter().zip(row.items).all(|(a, b)| a.is_like(b))
        {
            (last.count, last.line_step) = (last.count + count, gap);
            return Ok(());
        }
        let items = self.items.len()..self.items.len() + row.items.len();
        memory::extend(&mut self.items, row.items)?;
        memory::push(
            &mut self.records,
            Record { shape: *row.shape, count, items, line: row.line, line_step: step, start },
        )
    }

    #[inline]
    pub fn push_numbers(
        &mut self,
        numbers: Cow<[i32]>,
        oversized: &Oversized,
    ) -> Result<(), BoardError> {
        let before = self.numbers.len();
        match numbers {
            Cow::Owned(numbers) if before == 0 => self.numbers = numbers,
            // Room for a whole small board, whose rows may come one at a time.
            _ if self.numbers.capacity() == 0 && numbers.len() <= 64 => {
                self.numbers = Vec::with_capacity(64);
                self.numbers.extend_from_slice(&numbers);
            }
            _ => memory::extend(&mut self.numbers, &numbers)?,
        }
        self.oversized.adopt(oversized, &mut self.numbers[before..])?;
        // Refuse what no board within the limit could hold, before it fills memory.
        let is_grid = self.kind() == Kind::Cells && self.first().width > 3;
        let squares = if is_grid { self.numbers.len() / 5 * 4 } else { self.numbers.len() / 3 };
        if squares > Size::MAX_SQUARES { Err(BoardError::TooLarge) } else { Ok(()) }
    }

    /// Moves another paragraph's lines to the end of this one.
    pub fn append(&mut self, rest: &mut Self) -> Result<(), BoardError> {
        self.extent =
            self.extent.take().map_or_else(OnceCell::new, |own| own.plus(rest.extent()).into());
        for record in &rest.records {
            self.push_lines(
                rest.row(record, 0),
                [record.count, self.numbers.len() + record.start],
                record.line_step,
            )?;
        }
        self.push_numbers(rest.numbers[..].into(), &rest.oversized)?;
        (self.has_bars, self.has_code) =
            (self.has_bars | rest.has_bars, self.has_code | rest.has_code);
        rest.clear();
        Ok(())
    }
}
