//! A block or a list of lists as one board, or as the reason that it is none.

use super::cell::{self, Cell};
use super::readings::{Attempt, MAX_COLUMNS, best, of_columns, of_flat, of_squares};
use super::tally::{ENOUGH, are_labels, fit_together, is_in_order};
use super::{Block, Cause, Context, Line, Outcome, ReadError, table, take_from};
use crate::board::{Board, Grid};
use crate::rules::Input;

/// Something that may be an answer.
#[derive(Default)]
pub(super) struct Candidate {
    /// `None` if it is no board in any reading, and shows no damage.
    pub found: Option<Result<Board, ReadError>>,
    pub form: Option<Input>,
    /// How many cells or squares it has.
    pub size: usize,
    /// It is plainly an answer, or reads as a walk.
    pub counts: bool,
    /// How it is written, and the line above it.
    pub look: Look,
    pub above: Line,
}

/// How a candidate is written.
#[derive(Clone, Copy, Default)]
pub(super) struct Look {
    /// Its first line, with the first and last line number of all of it.
    pub head: Line,
    /// How many lines it has, or 0 if it is a list of lists.
    pub height: usize,
    /// It has numbers that are not labels, and the input ends with it.
    pub has_steps: bool,
    pub is_last: bool,
}

impl Candidate {
    pub fn of_nest(mut table: Attempt, has_tuples: bool, head: Line, context: &Context) -> Self {
        let (cells, cols, look) = (&table.numbers, table.cols, Look { head, ..Look::default() });
        let are_pairs = match context.input {
            Some(input) => cols == 2 && input == Input::Pairs,
            None => Board::table_holds_pairs(cells.len() / 2, cols, has_tuples, context.size),
        };
        let is_text = || cell::is_wordy(cells) || cells.iter().all(|&cell| cell::is_word(cell));
        table.is_plain = !(table.is_mixed && is_text());
        table.form = if are_pairs { Input::Pairs } else { Input::Grid };
        if context.input == Some(Input::Indices) && cols > 2 && !table.is_walk(context) {
            table.form = Input::Indices;
        }
        let counts = table.is_plain && (!are_pairs || table.flaw.is_some());
        Self { counts, look, ..Self::default() }.with(table, context)
    }

    pub fn of_block(block: &mut Block, context: &Context) -> Self {
        let chosen = block.flaw.take().map_or_else(|| choose(block, context), Err);
        let head = Line { lines: [block.head.lines[0], block.tail.lines[1]], ..block.head };
        let has_steps = block.has_digits && !are_labels(cell::numbers(&block.cells));
        let look = Look { head, height: block.height, has_steps, is_last: context.is_at_end };
        let blank = Self { size: block.tally.count, look, above: block.above, ..Self::default() };
        match chosen {
            Ok(Some(chosen)) => blank.with(chosen, context),
            Ok(None) => blank.with_remains(block, context),
            Err(error) => Self { found: Some(Err(error)), counts: true, ..blank },
        }
    }

    /// Numbers that make no board count if they look like what is left of one.
    fn with_remains(self, block: &Block, context: &Context) -> Self {
        let Block { cells, height, head: Line { width, lines: [line, _], .. }, .. } = block;
        let is_bare = block.ragged.is_some() || (block.head.is_bare() && !block.has_titles);
        let count = block.tally.count;
        if !context.is_strict && (!is_bare || cells.len() < 4 || !block.has_digits) {
            return self;
        }
        let highest = (4 * count).max(width * width) as i64;
        let small = cell::numbers(cells).filter(|&number| i64::from(number) <= highest).count();
        let is_two_rows = *height == 2 && block.ragged.is_none();
        let is_large = count >= ENOUGH || (is_two_rows && *width > 2);
        let could_be_steps = is_large && small * 2 > count && !is_in_order(cells);
        let counts = could_be_steps || (*height > 1 && fit_together(cells));
        let error = match (context.flat_grid(), &block.ragged) {
            (Some(size), _) => Cause::WrongCount { found: count, size }.on(*line),
            (_, Some(ragged)) => ragged.clone(),
            _ if is_two_rows => Cause::TwoRows(*width).on(*line),
            _ => Cause::NoReading(count).on(*line),
        };
        Self { found: Some(Err(error)), counts, ..self }
    }

    /// Makes the board of the reading that was chosen.
    fn with(self, mut chosen: Attempt, context: &Context) -> Self {
        let (Look { head, height, .. }, size) = (&self.look, chosen.len());
        // Two squares with nothing else on their line are a list: `a1 b3`.
        let is_one_list = head.squares > 1 || *height == 0 || context.input == Some(Input::Indices);
        let is_list = chosen.form != Input::Grid;
        let is_short = head.is_bare() && is_list && (is_one_list || chosen.numbers.contains(&-1));
        let least = if is_short { 1 + usize::from(*height > 0) } else { ENOUGH };
        let is_plainly_one = chosen.is_plain && (size >= least || (!is_list && size == 4));
        let counts = self.counts || is_plainly_one || chosen.is_walk(context);
        let odd = chosen.is_mixed.then(|| fill_in(&mut chosen.numbers, is_list)).flatten();
        let Attempt { form, numbers, cols, flaw, .. } = chosen;
        let found = match flaw.or(odd.map(|it| context.blame(it, Cause::NotANumber, head.lines))) {
            Some(error) => Err(error),
            None => context.board(form, numbers, cols).map_err(|cause| cause.on(head.lines[0])),
        };
        Self { found: Some(found), form: Some(form), size, counts, ..self }
    }
}

/// Of a block's readings, the one with the most legal moves.
fn choose(block: &mut Block, context: &Context) -> Outcome<Option<Attempt>> {
    let Block { height, tally, tail: Line { width, numbers, .. }, .. } = *block;
    let is_mixed = tally.count < block.cells.len();
    let is_flat = !is_mixed && context.flat_grid().is_some_and(|it| it.squares() == tally.count);
    let is_table = block.ragged.is_none() && block.cells.len() == width * height && !is_flat;
    let is_named = context.input == Some(Input::Grid) && context.size.is_none() && height > 1;
    let is_allowed = context.allows(Input::Grid);
    let is_tiny = || (width, height) == (2, 2) && !block.has_words && fit_together(&block.cells);
    let is_told = is_named || (is_allowed && (context.is_size(height, width) || is_tiny()));
    let is_grid = is_table && (is_told || width.min(height) > 2);
    if block.is_list() {
        return of_squares(block, context).map(Some);
    } else if is_grid && is_allowed && !is_mixed && tally.is_whole() {
        let cells = take_from(&mut block.cells, 0)?;
        return Ok(Some(Attempt::new(Input::Grid, cells, width, !block.has_titles)));
    } else if !block.has_digits {
        return Ok(None);
    }
    let is_narrow = numbers <= if context.is_strict { 2 } else { MAX_COLUMNS };
    let columns = (is_table && is_narrow && height > 2).then(|| of_columns(block, context));
    let columns = columns.flatten().filter(|it| context.allows(it.form) || it.is_walk(context));
    let list = best(columns.into_iter().chain(of_flat(block, context)?), context);
    let grid = is_grid.then(|| table::read(block, context)).transpose()?;
    let is_large = |grid: &Attempt| is_told || grid.cols.min(grid.len() / grid.cols) > 2;
    let has_numbers = |grid: &Attempt| cell::numbers(&grid.numbers).next().is_some();
    let Some(grid) = grid.filter(has_numbers).filter(is_large) else { return Ok(list) };
    // What is plainly a grid stays one, and so does a stated form, unless its moves are far worse.
    let lead = if is_allowed { 0.5 * f32::from(grid.is_plain) } else { -0.5 };
    let wins = |it: &Attempt| it.legal_share(context) > grid.legal_share(context) + lead;
    Ok(list.filter(|list| !is_told && wins(list)).or(Some(grid)))
}

/// Makes signs, and a grid's one word that comes twice, unvisited squares. It gives any other word.
fn fill_in(cells: &mut [Cell], is_list: bool) -> Option<Cell> {
    let mut words = cells.iter().copied().filter(|&it| it >= cell::ROW && !cell::is_number(it));
    let first = words.next();
    let filler = first.filter(|&it| cell::is_word(it) && words.clone().any(|next| next == it));
    let odd = filler.filter(|_| !is_list).map_or(first, |filler| words.find(|&it| it != filler));
    cells.iter_mut().filter(|it| !cell::is_number(**it)).for_each(|it| *it = Grid::UNVISITED);
    odd
}
