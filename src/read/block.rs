//! Lines of one shape, and the rules for whether another line belongs with them.

use super::cell::{self, Cell};
use super::tally::{self, ENOUGH, SAMPLE, Tally, Trail, are_new, is_in_order, is_leap};
use super::{Cause, Context, Draft, Line, Outcome, ReadError};
use crate::board::{Piece, Size, memory};
use crate::rules::Input;

/// A log is judged in pieces of so many lines, so that it is never all in memory.
const MAX_LOG: usize = 1 << 14;

#[derive(Default)]
pub(super) struct Block {
    /// Its first line, its latest line, and the line above it.
    pub head: Line,
    pub tail: Line,
    pub above: Line,
    /// The square that the line above it names, as `Start: a1` does.
    pub start: Option<[i32; 2]>,
    pub height: usize,
    pub cells: Vec<Cell>,
    pub squares: Vec<i32>,
    pub tally: Tally,
    pub trail: Trail,
    /// Some line has a word besides its title, or some line after the first has any word.
    pub has_words: bool,
    pub has_titles: bool,
    pub has_digits: bool,
    /// Its lines do not begin with numbers that count up by one.
    is_uncounted: bool,
    /// Where its width first changes, if it does.
    pub ragged: Option<ReadError>,
    pub flaw: Option<ReadError>,
}

impl Block {
    pub fn is_list(&self) -> bool {
        self.head.squares > 0
    }

    /// Whether it has no word and no fraction, apart from any title.
    pub fn is_plain(&self) -> bool {
        !self.has_words && !cell::has_fraction(&self.cells)
    }

    /// Whether it has a step too high for its cells, so that more rows may be to come.
    pub fn lacks_rows(&self) -> bool {
        self.tally.max as usize > self.cells.len()
    }

    /// An empty block to follow this one, with its buffers.
    pub fn next(&mut self) -> Self {
        let [mut cells, mut squares] = [&mut self.cells, &mut self.squares].map(std::mem::take);
        let start = (self.tail.squares == 1).then_some(self.trail.last);
        cells.clear();
        squares.clear();
        Self { cells, squares, above: self.tail, start, ..Self::default() }
    }

    /// Takes a line, or the squares of several lines like it.
    pub fn add(&mut self, line: &Line, cells: &[Cell], squares: &[i32], piece: &Piece) -> Outcome {
        if self.height == 0 {
            self.head = *line;
        } else {
            self.has_titles |= !line.is_bare();
            self.is_uncounted |= !self.counts_on(line);
        }
        if line.squares > 0 {
            squares.as_chunks().0.chunks(line.squares).for_each(|it| self.trail.add(it, piece));
        } else if line.width != self.head.width && self.ragged.is_none() {
            let ragged = Cause::Ragged { found: line.width, expected: self.head.width };
            self.ragged = Some(ragged.on(line.lines[0]));
        } else if let Some(square) = named_square(line, cells) {
            self.trail.add(&[square], piece);
        }
        self.height += squares.len().checked_div(2 * line.squares).unwrap_or(1);
        (self.tail, self.has_words) = (*line, self.has_words || line.has_words);
        self.has_digits |= line.has_digits;
        self.tally.add(cells);
        memory::extend(&mut self.cells, cells)?;
        Ok(memory::extend(&mut self.squares, squares)?)
    }

    fn counts_on(&self, line: &Line) -> bool {
        line.counter.is_some() && line.counter == self.tail.counter.map(|it| it.wrapping_add(1))
    }

    /// Whether it is a list, or a table with a square in each row.
    fn has_trail(&self) -> bool {
        let is_table = self.height > 1 && (self.head.numbers == 2 || !self.is_uncounted);
        self.is_list() || (is_table && self.trail.count == self.height)
    }

    /// Whether a line belongs to this block, which has at least one.
    pub fn takes(&self, line: &Line, draft: &Draft, context: &Context) -> bool {
        let Self { head, trail, height, .. } = self;
        let is_log = || head.lead != 0 && (trail.count == 0 || trail.count > trail.area());
        if self.is_list() != (line.squares > 0) || (height.is_multiple_of(MAX_LOG) && is_log()) {
            false
        } else if let Some(&square) = draft.squares.first_chunk() {
            line.is_chess == head.is_chess && self.list_takes(line, square, context)
        } else if !line.has_shape_of(head) {
            self.takes_uneven(line, &draft.cells, context)
        } else if let Some(square) = named_square(line, &draft.cells).filter(|_| self.has_trail()) {
            self.list_takes(line, square, context)
        } else {
            self.table_takes(line, &draft.cells, context)
        }
    }

    /// Whether a row of another width goes on with a board that is ragged, or wrapped anywhere.
    fn takes_uneven(&self, line: &Line, row: &[Cell], context: &Context) -> bool {
        let (Self { head, height, cells, tally, .. }, piece) = (self, &context.piece);
        let is_bare = |it: &Line| it.has_digits && !it.is_wordy && (it.is_bare() || it.numbers > 2);
        let are_bare = is_bare(head) && is_bare(line) && !self.has_titles;
        // A shorter line above a board is its heading.
        let is_narrow = line.width <= head.width + usize::from(*height > 1);
        let touches = self.is_spaced_as(line) || context.flat_grid().is_some();
        if !(are_bare && is_narrow && touches) || (self.has_trail() && *height > 2) {
            return false;
        }
        let is_grid = || *height > 2 && tally::grid_share(piece, cells, head.width) > 0.5;
        let is_board = context.size.is_some_and(|size| size.squares() == cells.len())
            || (!self.lacks_rows() && context.allows(Input::Grid) && is_grid());
        let is_flat = || context.input.is_some() || tally::pair_share(piece, cells) > 0.5;
        !is_board && (are_new(row, cells) || (head.width > 3 && !tally.is_whole() && is_flat()))
    }

    fn list_takes(&self, line: &Line, square: [i32; 2], context: &Context) -> bool {
        let Self { trail, tail, height, .. } = self;
        let leads_on = || is_leap(&context.piece, trail.last, square);
        let is_inside = (0..2).all(|it| (trail.low[it]..=trail.high[it]).contains(&square[it]));
        let closes = || square == trail.first && line.squares <= 1 && leads_on();
        let has_counted = !self.is_uncounted && *height > if self.is_list() { 1 } else { ENOUGH };
        let starts_again = (trail.fills_its_box() && is_inside && !closes())
            || (has_counted && line.counter == self.head.counter)
            || (line.is_titled && line.squares > 2);
        let is_worded_alike = line.lead == tail.lead || (line.lead == 0 && tail.squares > 2);
        let is_midway = || leads_on() || (trail.count > 4 && !trail.fills_its_box());
        let is_alike = is_worded_alike && (line.is_doubtful == tail.is_doubtful || is_midway());
        let walk = if self.is_list() { &self.squares } else { &self.cells };
        let is_new = || !walk.as_rchunks().1.iter().rev().take(SAMPLE).any(|&it| it == square);
        let is_spaced = line.squares <= 1 && (*height == 1 || line.gap == tail.gap);
        let follows = || (has_counted && self.counts_on(line)) || (leads_on() && is_new());
        (line.gap == 0 || is_spaced || follows()) && is_alike && !starts_again
    }

    fn table_takes(&self, line: &Line, row: &[Cell], context: &Context) -> bool {
        let is_step = |cell: i32| (0..=self.tally.max).contains(&cell);
        let is_varied = || row.len() == 1 || row.iter().any(|&cell| cell != row[0]);
        let has_old_steps = || line.numbers > 0 && cell::numbers(row).all(is_step) && is_varied();
        let starts_again = || self.is_complete(context) && has_old_steps();
        // Only a first row may differ in having a title, as in `Size? 0 3 6`.
        let is_titled_alike = line.is_titled == self.tail.is_titled
            || (self.height == 1 && line.opener == self.tail.opener);
        let is_short = self.height == 1 || (self.lacks_rows() && line.gap <= self.tail.gap + 1);
        let follows = || is_short && (are_new(row, &self.cells) || row == self.cells);
        (self.is_spaced_as(line) || follows()) && is_titled_alike && !starts_again()
    }

    fn is_spaced_as(&self, line: &Line) -> bool {
        line.gap == 0 || (self.height > 1 && line.gap == self.tail.gap)
    }

    /// Whether it is whole, and not just the top of a board of the size asked for.
    fn is_complete(&self, context: &Context) -> bool {
        let is_top = |size: Size| self.tail.width == size.cols() && self.height < size.rows();
        self.tally.is_whole() && !context.size.is_some_and(is_top)
    }

    /// Whether its one line is a whole board. No knight's tour has such a first row.
    pub fn is_one_line_board(&self, context: &Context) -> bool {
        let Self { tally, trail, .. } = self;
        let is_walk = || !self.is_list() && !is_in_order(&self.cells) && context.piece.is_knight();
        let has_size = |size: Size| size.squares() <= tally.count.max(trail.count);
        let is_board = || trail.fills_its_box() || (tally.is_whole() && is_walk());
        self.height == 1 && is_board() && context.size.is_none_or(has_size)
    }

    /// Whether no line after so large a gap could belong to it, so that its verdict need not wait.
    pub fn ends_at(&self, gap: usize, context: &Context) -> bool {
        let (tail, spacing) = (&self.tail, if self.height > 1 { self.tail.gap } else { 0 });
        let is_past_spacing = self.height > 1 && gap > spacing;
        if context.flat_grid().is_some_and(|size| self.cells.len() < size.squares()) {
            is_past_spacing && !context.is_strict && !self.lacks_rows()
        } else if self.has_trail() {
            (is_past_spacing || tail.squares > 1)
                && (self.trail.fills_its_box() || gap > spacing + 1)
        } else {
            let awaits_rows = self.lacks_rows() && gap == spacing + 1 && self.height < tail.width;
            self.is_complete(context) || (is_past_spacing && !awaits_rows)
        }
    }
}

/// The square that a short row may name: `2 3`, `x=2 y=3` or `7,2,3`.
fn named_square(line: &Line, row: &[Cell]) -> Option<[i32; 2]> {
    let mut last = cell::numbers(row).rev().take(if line.numbers <= 4 { 2 } else { 0 });
    last.next().zip(last.next()).map(|(col, row)| [row, col])
}
