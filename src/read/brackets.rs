//! Tokens to lines. A closed bracket becomes a cell, a square, a row, a list of rows or a record.
//!
//! A bracket's content goes into the draft of the line as it comes. While that may still be one
//! thing, the bracket is open, and line ends inside it are passed over. Once the draft has been
//! sent on, only the bracket's closing is still awaited.

use std::mem::{replace, take};

use super::cell::{self, Cell};
use super::error::{Cause, MAX_DEPTH, Outcome, Position, ReadError, excerpt};
use super::{Attempt, Blocks, Draft, Line, take_from};
use crate::board::{Grid, memory};
use crate::rules::Input;

/// A record with more cells than this is not one square of a list.
const MAX_RECORD: usize = 64;

// What a bracket holds, not counting what is in the brackets inside it.
const NUMBER: u8 = 1;
const MARK: u8 = 2;
const WORD: u8 = 4;
const COLON: u8 = 8;
const SQUARE: u8 = 16;
const ROW: u8 = 32;
const NEST: u8 = 64;
const RECORD: u8 = 128;

#[derive(Default)]
pub(super) struct Bracket {
    open: u8,
    pub at: Position,
    pub is_open: bool,
    /// Where its cells and squares start in the draft.
    start: usize,
    first_square: usize,
    holds: u8,
    /// How many rows it has, how wide they are, and the bracket round the last.
    rows: usize,
    width: usize,
    row_bracket: u8,
    /// How many cells each of its lines has had, or 0 if they differ.
    line_width: Option<usize>,
    /// Nothing follows it on its line.
    is_indented: bool,
    /// It touches a word, as in `array(` or `seen[`.
    is_named: bool,
    flaw: Option<ReadError>,
}

impl Bracket {
    fn holds(&self, any: u8) -> bool {
        self.holds & any != 0
    }

    fn add_rows(&mut self, count: usize, width: usize, open: u8, at: Position) {
        if self.rows > 0 && width != self.width {
            self.flaw.get_or_insert(Cause::Ragged { found: width, expected: self.width }.at(at));
        }
        (self.rows, self.width, self.row_bracket) = (self.rows + count, width, open);
    }
}

#[derive(Default)]
pub(super) struct Brackets {
    pub draft: Draft,
    pub blocks: Blocks,
    /// The line of the input that is being read, and whether it has any text yet.
    pub line: u64,
    has_text: bool,
    /// The innermost bracket. Outside all brackets it is one that is not open.
    pub inner: Bracket,
    pub outer: Vec<Bracket>,
}

impl Brackets {
    /// Whether the inner bracket could be a list of rows.
    pub fn takes_rows(&self) -> bool {
        let Bracket { is_open, holds, rows, .. } = self.inner;
        is_open && holds & COLON == 0 && (rows > 0 || holds == 0)
    }

    fn note(&mut self, what: u8) {
        (self.inner.holds, self.has_text) = (self.inner.holds | what, true);
    }

    pub fn push(&mut self, cell: Cell) -> Outcome {
        if cell::is_number(cell) {
            self.took_cells(1, 0);
        } else if cell == cell::COLON {
            self.note(COLON);
            self.draft.title_squares = self.draft.squares.len();
        } else {
            self.note(if cell::is_word(cell) { WORD } else { 0 });
        }
        self.draft.is_mixed |= !cell::is_number(cell);
        Ok(memory::push(&mut self.draft.cells, cell)?)
    }

    pub fn push_mark(&mut self) -> Outcome {
        self.took_cells(0, 1);
        Ok(memory::push(&mut self.draft.cells, Grid::UNVISITED)?)
    }

    /// Notes that the draft has gained so many numbers and marks.
    pub fn took_cells(&mut self, numbers: usize, marks: usize) {
        self.inner.holds |= (u8::from(numbers > 0) * NUMBER) | (u8::from(marks > 0) * MARK);
        self.has_text |= numbers + marks > 0;
        self.draft.line.has_digits |= numbers > 0;
    }

    /// Takes two numbers for each square, and marks their place among the cells.
    pub fn push_squares(&mut self, squares: &[i32], is_chess: bool, is_doubtful: bool) -> Outcome {
        // A file of three letters, as in `run1`, may be a word.
        if self.draft.takes(is_chess, is_doubtful || (is_chess && squares[0] > 27 * 26)) {
            memory::extend(&mut self.draft.squares, squares)?;
        }
        self.note(SQUARE);
        self.draft.is_mixed = true;
        if !self.draft.cells[self.inner.start..].ends_with(&[cell::SQUARES]) {
            memory::push(&mut self.draft.cells, cell::SQUARES)?;
        }
        Ok(())
    }

    pub fn open(&mut self, open: u8, at: Position, is_named: bool) -> Outcome {
        if self.outer.len() == MAX_DEPTH {
            if self.outer[1].at.line == at.line {
                return Err(Cause::TooDeep.at(at));
            }
            let oldest = self.outer.remove(1);
            self.report_unclosed(&[oldest]);
        }
        // In a list, such a word is the name of a type: `[array([0, 3, 6]), …]`.
        if is_named && self.inner.is_open && self.inner.holds & !SQUARE == WORD {
            self.draft.cells.pop();
            self.inner.holds &= !WORD;
        }
        let (start, first_square) = (self.draft.cells.len(), self.draft.squares.len());
        self.note_opener(open, start);
        let new = Bracket { open, at, start, first_square, is_named, ..Bracket::default() };
        self.outer.push(replace(&mut self.inner, Bracket { is_open: true, ..new }));
        Ok(())
    }

    fn note_opener(&mut self, open: u8, start: usize) {
        let line = &mut self.draft.line;
        line.opener = line.opener.max(if start == 0 { open } else { 0 });
        self.has_text = true;
    }

    /// Ends a row of `[0 3; 2 1]`. In `[0; 3; 6]` it only parts cells.
    pub fn semicolon(&mut self, at: Position) {
        let Bracket { start, rows, width, holds, .. } = self.inner;
        let count = self.draft.cells.len().saturating_sub(start + rows * width);
        if count > usize::from(rows == 0) && holds & (SQUARE | COLON) == 0 {
            self.inner.add_rows(1, count, b';', at);
        }
    }

    /// Closes the inner bracket, and says whether it was a subscript, as in `seen[0]`.
    pub fn close(&mut self, close: u8, at: Position) -> Outcome<bool> {
        if self.inner.row_bracket == b';' {
            self.semicolon(at);
        }
        let Some(outer) = self.outer.pop() else { return Ok(false) };
        let mut closed = replace(&mut self.inner, outer);
        let count = self.draft.cells.len().saturating_sub(closed.start);
        if !matches!([closed.open, close], [b'(', b')'] | [b'[', b']'] | [b'{', b'}']) {
            closed.flaw.get_or_insert(Cause::Mismatched(close.into()).at(at));
        }
        if self.blocks.context.is_strict && (closed.holds, count) != (NUMBER, 2) {
            self.draft.flaw = Some(Cause::NotStrict(excerpt(&[closed.open])).at(closed.at));
        }
        self.has_text = true;
        // One row is not enough in code, such as `array([0, 3])` or `[[0] * n]`.
        let has_rows = closed.rows > usize::from(closed.is_named || closed.holds(WORD));
        if !closed.is_open || closed.holds(COLON) || (closed.holds(SQUARE) && !has_rows) {
            self.close_other(&closed, count)?;
        } else if has_rows || self.is_matrix(&mut closed, count) {
            self.send_nest(closed)?;
        } else if closed.is_named && count < 2 {
            // `np.int64(12)` is the number 12, and `seen[0]` is a word.
            let value = self.draft.cells.drain(closed.start..).next().filter(|_| close == b')');
            let is_own = self.draft.cells.len() > self.inner.start;
            self.draft.cells.pop_if(|&mut name| is_own && cell::is_word(name));
            self.push(value.unwrap_or(cell::IDS))?;
            return Ok(value.is_none());
        } else {
            // Lisp writes a pair as `(6 . 4)`.
            let is_dotted = (close, count, closed.holds) == (b')', 3, NUMBER | MARK);
            if is_dotted && self.draft.cells[closed.start + 1] == Grid::UNVISITED {
                self.draft.cells.remove(closed.start + 1);
            }
            self.inner.flaw = self.inner.flaw.take().or(closed.flaw);
            self.took_rows(closed.open, [1, self.draft.cells.len() - closed.start], closed.at)?;
        }
        Ok(false)
    }

    /// Whether a bracket holds a whole board, with a line for each row. It then gets its rows.
    fn is_matrix(&self, closed: &mut Bracket, count: usize) -> bool {
        let width = closed.line_width.filter(|&width| width > 2 && count > 2 * width);
        let Some(width) = width.filter(|_| !self.takes_rows()) else { return false };
        (closed.rows, closed.width) = (count / width, width);
        let is_step = |&cell: &Cell| cell <= count as i32;
        count.is_multiple_of(width) && self.draft.cells[closed.start..].iter().all(is_step)
    }

    /// Notes that the draft has gained so many rows, each of which was in a bracket.
    pub fn took_rows(&mut self, open: u8, [count, width]: [usize; 2], at: Position) -> Outcome {
        let (start, is_in_list) = (self.draft.cells.len() - count * width, self.takes_rows());
        self.note_opener(open, start);
        if is_in_list {
            self.inner.add_rows(count, width, open, at);
        }
        let draft = &mut self.draft;
        let is_numeric = (width == 2 || !is_in_list) && cell::are_numbers(&draft.cells[start..]);
        match width {
            2 if is_numeric => {
                let pairs = draft.cells.split_off(start);
                self.push_squares(&pairs, false, false)?;
            }
            _ if is_in_list => {}
            0 => self.push_mark()?,
            3.. if is_numeric => {
                // What comes before `[0, 3, 6]` is its title.
                draft.cells.splice(start..start, (start > 0).then_some(cell::COLON));
                (draft.is_mixed, draft.title_squares) = (start > 0, draft.squares.len());
                self.note_opener(open, 0);
                self.note(ROW);
                self.send_line()?;
            }
            _ => self.note(if is_numeric { NUMBER } else { WORD }),
        }
        Ok(())
    }

    /// Closes a bracket that is no row and no list of rows.
    fn close_other(&mut self, closed: &Bracket, count: usize) -> Outcome {
        let is_list = !closed.holds(WORD | COLON);
        let is_impure = closed.holds(NEST | SQUARE) && closed.holds(MARK | ROW);
        if is_list && is_impure && closed.open == b'[' {
            self.draft.flaw.get_or_insert(Cause::Intruder.at(closed.at));
        }
        let has_squares = self.draft.squares.len() > closed.first_square + 2;
        let is_record = closed.is_open && closed.holds(COLON) && count <= MAX_RECORD;
        if is_record && !self.outer.is_empty() && !self.inner.holds(COLON) {
            // What comes before it is a line of its own, but for a name such as `Point`.
            let draft = &mut self.draft;
            let mut cells: Vec<_> = draft.cells.drain(..closed.start).collect();
            cells.pop_if(|&mut name| cell::is_word(name));
            let squares = draft.squares.drain(..closed.first_square.min(draft.squares.len()));
            let mut before = Draft { cells, squares: squares.collect(), flaw: None, ..*draft };
            (before.title_squares, draft.title_squares, before.line.is_heading) = (0, 0, true);
            self.blocks.line(&mut before, closed.at.line)?;
            (draft.line.opener, draft.line.lines[0]) = (0, closed.at.line);
            self.note(RECORD);
            self.send_line()
        } else if closed.holds(RECORD) || (is_list && has_squares) {
            self.send_line().map(|()| self.blocks.end())
        } else {
            self.note(closed.holds & (SQUARE | WORD | NEST));
            Ok(())
        }
    }

    fn send_nest(&mut self, closed: Bracket) -> Outcome {
        let Bracket { width, rows, mut flaw, at, .. } = closed;
        let mut cells = take_from(&mut self.draft.cells, closed.start)?;
        if closed.holds & SQUARE != 0 {
            cells.retain(|&cell| cell >= cell::ROW);
            let first = closed.first_square.min(self.draft.squares.len());
            let strays = replace(&mut cells, take_from(&mut self.draft.squares, first)?);
            self.draft.title_squares = self.draft.title_squares.min(first);
            memory::extend(&mut cells, &strays)?;
        }
        if cells.len() != rows * width {
            flaw.get_or_insert(Cause::Intruder.at(at));
        }
        let is_mixed = self.draft.is_mixed && !cell::are_numbers(&cells);
        let table = Attempt { is_mixed, flaw, ..Attempt::new(Input::Grid, cells, width, true) };
        self.draft.line.lines = [at.line, self.line];
        self.blocks.nest(&mut self.draft, table, closed.row_bracket == b'(');
        self.note(NEST);
        self.begin_draft();
        Ok(())
    }

    fn send_line(&mut self) -> Outcome {
        self.blocks.line(&mut self.draft, self.line)?;
        self.begin_draft();
        Ok(())
    }

    fn begin_draft(&mut self) {
        let (draft, lines) = (&mut self.draft, [self.line; 2]);
        draft.cells.clear();
        draft.squares.clear();
        (draft.title_squares, draft.is_mixed) = (0, false);
        draft.line = Line { lines, is_chess: draft.line.is_chess, ..Line::default() };
        for bracket in self.outer.iter_mut().chain([&mut self.inner]) {
            (bracket.is_open, bracket.start, bracket.first_square) = (false, 0, 0);
        }
    }

    pub fn end_line(&mut self, ends_in_comma: bool) -> Outcome {
        let is_blank = !take(&mut self.has_text);
        if !self.inner.is_open || !self.goes_on(ends_in_comma, is_blank) {
            self.send_line()?;
            self.draft.line.lines[0] += 1;
            if is_blank {
                self.blocks.gap();
            }
        }
        self.line += 1;
        Ok(())
    }

    /// Whether the inner bracket goes on past the end of a line as one thing.
    fn goes_on(&mut self, ends_in_comma: bool, is_blank: bool) -> bool {
        let inner = &mut self.inner;
        let count = self.draft.cells.len().saturating_sub(inner.start);
        if count > 0 {
            let width = inner.line_width.unwrap_or(count);
            inner.line_width = Some(if count.is_multiple_of(width) { width } else { 0 });
        } else if (inner.open, self.outer.len()) == (b'(', 1) {
            // In `No tour :(` it is no bracket, and a tuple's rows can be read without it.
            self.inner = self.outer.remove(0);
            return false;
        }
        inner.is_indented |= count == 0;
        match inner.holds(COLON) {
            true => count <= MAX_RECORD && (inner.open == b'{' || ends_in_comma),
            false => ends_in_comma || inner.is_indented || !(is_blank || inner.holds(WORD)),
        }
    }

    /// Reports the outermost of some brackets that were never closed, unless they are in prose.
    fn report_unclosed(&mut self, brackets: &[Bracket]) {
        let is_data = |it: &&Bracket| !it.holds(WORD | COLON) || it.holds(NEST | SQUARE);
        if let Some(bracket) = brackets.iter().find(is_data) {
            self.blocks.damage(Cause::Unclosed.at(bracket.at));
        }
    }

    /// Sends on all that is held, but for a list that was cut short.
    pub fn finish(&mut self) -> Outcome {
        let mut unclosed = take(&mut self.outer);
        unclosed.push(take(&mut self.inner));
        if unclosed.iter().all(|bracket| !bracket.is_open || bracket.holds(WORD | COLON)) {
            self.send_line()?;
        }
        self.begin_draft();
        self.blocks.end();
        self.report_unclosed(&unclosed[1..]);
        Ok(())
    }
}
