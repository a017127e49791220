//! A line seen as a row of cells.

use super::block::{EMPTY, within_limit};
use super::error::{Excerpt, Position};
use super::token::Separator;
use crate::board::{BoardError, Grid, memory};

/// What rows of one table have in common.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Shape {
    /// Empty fields before the first cell.
    pub before: usize,
    /// Fields from the first cell to the last.
    pub width: usize,
    /// Empty fields after the last cell.
    pub after: usize,
    /// Whether there are words to the left and to the right of the cells.
    pub margins: [bool; 2],
}

impl Shape {
    pub fn fields(self) -> usize {
        self.before + self.width + self.after
    }
}

/// How many of each [`Separator`] lie between two cells.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Gap([u32; 5]);

impl Gap {
    /// The separator that parts fields here. Tabs beside any other are only padding.
    fn kind(self) -> Option<Separator> {
        use Separator::{Arrow, Bar, Comma, Semicolon, Tab};
        [Comma, Semicolon, Bar, Arrow, Tab].into_iter().find(|&kind| self.0[kind as usize] > 0)
    }

    fn count(self, kind: Option<Separator>) -> usize {
        kind.map_or(0, |kind| self.0[kind as usize] as usize)
    }
}

#[derive(Default)]
pub(super) struct Row {
    pub cells: Vec<i32>,
    pub tally: Tally,
}

#[derive(Default)]
pub(super) struct Tally {
    pub start: Position,
    pub blanks: usize,
    pub empties: usize,
    /// Cells that words took the place of.
    words: usize,
    /// The first thing among the cells that is not a number.
    pub flaw: Option<Excerpt>,
    /// The first word left of the cells, and the first since the latest cell.
    pub margins: [Option<Excerpt>; 2],
    leading: Gap,
    gap: Gap,
    /// The separators after the first two cells, and whether later ones break their alternation.
    kinds: [Option<Separator>; 2],
    irregular: bool,
    latest_kind: Option<Separator>,
}

impl Row {
    pub fn clear(&mut self) {
        self.cells.clear();
        self.tally = Tally::default();
    }

    /// The cells that are, or were meant as, numbers.
    pub fn numbers(&self) -> usize {
        self.cells.len() - self.tally.blanks - self.tally.empties - self.tally.words
    }

    #[inline]
    pub fn separator(&mut self, separator: Separator) {
        let count = &mut self.tally.gap.0[separator as usize];
        *count = count.saturating_add(1);
    }

    pub fn word(&mut self, word: Excerpt) {
        // One number among leading words, such as a log's milliseconds, is part of the margin.
        if let (Some(first), 1) = (self.tally.margins[0], self.cells.len()) {
            self.clear();
            self.tally.margins[1] = Some(first);
        }
        self.tally.margins[1].get_or_insert(word);
        self.tally.gap = Gap::default();
    }

    pub fn blank(&mut self, position: Position) -> Result<(), BoardError> {
        self.tally.blanks += 1;
        self.cell(Grid::UNVISITED, position).map(drop)
    }

    pub fn garbled(&mut self, text: Excerpt) -> Result<(), BoardError> {
        self.cell(Grid::UNVISITED, text.position)?;
        self.tally.flaw.get_or_insert(text);
        Ok(())
    }

    /// Adds a cell, and tells whether more like it would add nothing but their numbers.
    #[inline]
    pub fn cell(&mut self, value: i32, position: Position) -> Result<bool, BoardError> {
        let (tally, before) = (&mut self.tally, self.cells.len());
        let gap = std::mem::take(&mut tally.gap);
        let kind = gap.kind();
        let steady = before > 4 && kind == tally.latest_kind && gap.count(kind) <= 1;
        if before == 0 {
            (tally.start, tally.leading) = (position, gap);
            tally.margins.swap(0, 1);
        } else {
            if tally.margins[1].is_some() {
                tally.flaw = tally.flaw.or(tally.margins[1].take());
                tally.words += 1;
                memory::push(&mut self.cells, Grid::UNVISITED)?;
            }
            for _ in 1..gap.count(kind) {
                tally.empties += 1;
                memory::push(&mut self.cells, EMPTY)?;
            }
            if before <= 2 {
                tally.kinds[before - 1] = kind;
            }
            tally.irregular |= tally.kinds[(before - 1) % 2] != kind;
            tally.latest_kind = kind;
        }
        within_limit(before, self.alternates())?;
        memory::push(&mut self.cells, value)?;
        Ok(steady)
    }

    /// Takes back the latest two cells, which were a pair in brackets.
    pub fn take_pair(&mut self) -> Option<[i32; 2]> {
        let pair = *self.cells.last_chunk()?;
        self.cells.truncate(self.cells.len() - 2);
        if self.cells.is_empty() {
            self.tally = Tally::default();
        }
        Some(pair)
    }

    /// Whether two separators take turns, as in `0,0 1,2 2,4`.
    pub fn alternates(&self) -> bool {
        let Tally { kinds, irregular, blanks, empties, .. } = self.tally;
        self.cells.len() >= 3 && kinds[0] != kinds[1] && !irregular && blanks + empties == 0
    }

    pub fn has_bars(&self) -> bool {
        self.tally.latest_kind == Some(Separator::Bar)
    }

    pub fn shape(&self) -> Shape {
        let Tally { leading, gap, kinds, latest_kind, ref margins, .. } = self.tally;
        // A separator at either end marks an empty field only if it is the one between cells.
        let [left, right] = match self.cells.len() {
            1 => [leading.kind(), gap.kind()],
            _ => [kinds[0], latest_kind],
        };
        Shape {
            before: leading.count(left),
            width: self.cells.len(),
            after: gap.count(right),
            margins: [margins[0].is_some(), margins[1].is_some()],
        }
    }
}
