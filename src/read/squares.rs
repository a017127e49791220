//! A line seen as part of a move list.

use super::block::{Layout, SMALLEST_TOUR, within_limit};
use super::error::{Excerpt, Position};
use crate::board::{BoardError, memory};

#[derive(Default)]
pub(super) struct Squares {
    /// Two numbers a square.
    pub written: Vec<i32>,
    pub layout: Layout,
    pub start: Position,
    /// What stands before the first square, between squares, and after the latest.
    before: Strays,
    between: Strays,
    since: Strays,
}

/// Text that is not squares.
#[derive(Clone, Copy, Default)]
struct Strays {
    numbers: usize,
    words: usize,
    garbled: usize,
    first_number: Option<Excerpt>,
    first_other: Option<Excerpt>,
}

impl Squares {
    pub fn clear(&mut self) {
        self.written.clear();
        *self = Self { written: std::mem::take(&mut self.written), ..Self::default() };
    }

    pub fn count(&self) -> usize {
        self.written.len() / 2
    }

    #[inline]
    pub fn number(&mut self, text: impl FnOnce() -> Excerpt) {
        self.since.numbers += 1;
        if !self.written.is_empty() {
            self.since.first_number.get_or_insert_with(text);
        }
    }

    pub fn word(&mut self, text: Excerpt) {
        self.since.words += 1;
        self.since.first_other.get_or_insert(text);
    }

    pub fn garbled(&mut self, text: Excerpt) {
        self.since.garbled += 1;
        self.since.first_other.get_or_insert(text);
    }

    /// Adds a square, and tells whether only separators came before it.
    pub fn square(
        &mut self,
        layout: Layout,
        square: [i32; 2],
        text: Excerpt,
    ) -> Result<bool, BoardError> {
        if layout == Layout::Pairs {
            self.since.numbers -= 2;
        }
        if layout != self.layout && self.count() > 1 {
            self.word(text);
            return Ok(false);
        }
        let since = std::mem::take(&mut self.since);
        if layout != self.layout {
            self.before = Strays { words: self.before.words + self.count() + since.words, ..since };
            (self.layout, self.start) = (layout, text.position);
            self.written.clear();
        } else if since.numbers + since.words + since.garbled > 0 {
            let between = &mut self.between;
            between.numbers += since.numbers;
            between.words += since.words + since.garbled;
            between.first_number =
                between.first_number.or(since.first_number.filter(|_| since.numbers > 0));
            between.first_other = between.first_other.or(since.first_other);
        }
        within_limit(self.written.len(), true)?;
        memory::extend(&mut self.written, &square)?;
        Ok(since.numbers + since.words + since.garbled == 0)
    }

    /// Whether the line has more of a list than of a sentence that names squares.
    pub fn outweighs_prose(&self) -> bool {
        self.count() >= SMALLEST_TOUR
            || self.between.words * 3 <= self.count().max(1)
            || self.count() < 3
    }

    /// Whether words lead up to the squares or outnumber them.
    pub fn is_wordy(&self) -> bool {
        self.before.words > 0 || self.between.words + self.since.words > self.count()
    }

    pub fn follows_number(&self) -> bool {
        self.before.numbers > 0
    }

    /// The first thing that stands where a square should.
    pub fn flaw(&self, numbered: bool) -> Option<Excerpt> {
        let (before, between, after) = (&self.before, &self.between, &self.since);
        let has_move_numbers = numbered && between.numbers * 2 + 2 >= self.count();
        // At either end, words are a title or a note, unless one alone is as short as a square.
        let is_stray = |text: &Excerpt| after.words == 0 || (after.words == 1 && text.len() <= 3);
        (before.first_other.filter(|_| before.words == 0))
            .or(between.first_other)
            .or(between.first_number.filter(|_| !has_move_numbers))
            .or(after.first_other.filter(is_stray))
            .or(after.first_number.filter(|_| after.words == 0))
    }
}
