//! A line's cells and squares as they are gathered, and what later stages ask about the line.

use super::cell::{self, COLON, Cell, SQUARES};
use super::error::{Outcome, ReadError};
use crate::board::memory;

/// A line that is still being read. A record in a list is a line of its own, and a list in
/// brackets is one line however it is wrapped.
#[derive(Default)]
pub(super) struct Draft {
    pub cells: Vec<Cell>,
    /// Two numbers for each square, and how many of them come before the last colon.
    pub squares: Vec<i32>,
    pub title_squares: usize,
    /// Some cell is not a number.
    pub is_mixed: bool,
    /// What is known of it so far.
    pub line: Line,
    pub flaw: Option<ReadError>,
}

/// What a line is like. Two lines that one `print` wrote differ in little but their `counter`.
#[derive(Clone, Copy, Default)]
pub(super) struct Line {
    /// Its first and last line in the input, and how many blank lines or frames lie above it.
    pub lines: [u64; 2],
    pub gap: usize,
    /// How many cells, numbers and squares it has, not counting a title that was dropped.
    pub width: usize,
    pub numbers: usize,
    pub squares: usize,
    /// Its first number, which may count the lines.
    pub counter: Option<i32>,
    /// Its first word, if that comes before any square, or 0.
    pub lead: Cell,
    /// A digest of the words before its last colon, or of all its words if it has none.
    pub title: u32,
    /// A title was dropped, as from `Row 0: 0 3 6`. `Size: 3 4` only has a colon.
    pub is_titled: bool,
    pub has_colon: bool,
    /// It is what comes before a list of records, as `"path":` does.
    pub is_heading: bool,
    /// It has a word, or two different words, besides a title that was dropped.
    pub has_words: bool,
    pub is_wordy: bool,
    /// It names a column before a row, as `col,row` and `y=2 x=1` do.
    pub is_column_first: bool,
    pub is_chess: bool,
    /// Its squares may be something else: `2/3` may show progress, and `a1b3` or `run1` be a name.
    pub is_doubtful: bool,
    /// Some cell was written in digits, and not as a mark.
    pub has_digits: bool,
    /// The bracket that it starts with, or 0.
    pub opener: u8,
}

impl Line {
    /// Whether it has nothing but cells or squares.
    pub fn is_bare(&self) -> bool {
        !self.has_words && self.lead == 0
    }

    /// Whether two lines could be rows of one table.
    pub fn has_shape_of(&self, other: &Self) -> bool {
        let shape = |it: &Self| (it.width, it.is_wordy.then_some(it.lead), it.has_colon);
        shape(self) == shape(other) && (self.width > 2 || self.has_words == other.has_words)
    }
}

impl Draft {
    /// Whether squares of some kind can join the line, which has only one kind. They take the
    /// place of others in its title, as in `move 3/64: a1`.
    pub fn takes(&mut self, is_chess: bool, is_doubtful: bool) -> bool {
        if self.squares.len() == self.title_squares {
            self.squares.truncate(if self.line.is_chess == is_chess { usize::MAX } else { 0 });
            self.title_squares = self.squares.len();
            (self.line.is_chess, self.line.is_doubtful) = (is_chess, is_doubtful);
        }
        self.line.is_chess == is_chess
    }

    /// Describes the line, and leaves only its own cells and squares.
    pub fn finish(&mut self) -> Line {
        let mut line = self.line;
        if self.is_mixed {
            self.read_words(&mut line);
            self.cells.retain(|&cell| cell != COLON && cell != SQUARES);
            line.has_words = self.cells.iter().any(|&cell| cell::is_word(cell));
            line.is_wordy = line.has_words && cell::is_wordy(&self.cells);
        }
        (line.width, line.squares) = (self.cells.len(), self.squares.len() / 2);
        line.numbers = cell::numbers(&self.cells).count();
        Line { counter: cell::numbers(&self.cells).next(), ..line }
    }

    /// Notes the line's words, and drops its title if three cells or squares follow that.
    fn read_words(&mut self, line: &mut Line) {
        // In `R1 0 3 6`, what looks like a square is the row's title.
        let is_label = self.squares.len() == 2 && line.is_chess && self.cells.len() > 3;
        if is_label && self.cells[0] == SQUARES && cell::are_numbers(&self.cells[1..]) {
            (self.cells[0], self.title_squares) = (COLON, 2);
        }
        let colon = self.cells.iter().rposition(|&cell| cell == COLON);
        let (mut has_squares, mut has_column) = (false, false);
        for (at, &cell) in self.cells.iter().enumerate() {
            line.is_column_first |= has_column && matches!(cell, cell::ROW | cell::CROSS);
            has_squares |= cell == SQUARES;
            has_column |= cell == cell::COLUMN;
            if (cell::ROW..cell::IDS).contains(&cell) && colon.is_none_or(|colon| at < colon) {
                line.lead = if line.lead == 0 && !has_squares { cell } else { line.lead };
                line.title = line.title.rotate_left(5) ^ cell as u32;
            }
        }
        let Some(colon) = colon else { return };
        let (body, squares) = (&self.cells[colon + 1..], self.squares.len() - self.title_squares);
        let is_filled = body.len() > 2 && self.squares.is_empty() && !cell::is_wordy(body);
        let is_row = self.title_squares <= 4 && cell::numbers(body).count() > 2;
        line.is_titled = squares > 4 || is_row || (is_filled && body[1] != cell::EMPTY);
        line.has_colon = !line.is_titled;
        if line.is_titled {
            self.cells.drain(..=colon);
            self.squares.drain(..self.title_squares);
        }
    }
}

/// Takes the numbers from some place on. A few are copied, so that the buffer can be used again.
pub(super) fn take_from(numbers: &mut Vec<i32>, from: usize) -> Outcome<Vec<i32>> {
    if numbers.len() - from < 1 << 14 {
        return Ok(numbers.split_off(from));
    }
    let before = memory::copied(&numbers[..from])?;
    numbers.drain(..from);
    Ok(std::mem::replace(numbers, before))
}
