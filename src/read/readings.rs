//! The few ways in which a block can be read. Each says how many of its moves are legal.

use super::cell::{self, Cell, FRACTIONS};
use super::tally::{self, ENOUGH, SAMPLE, is_leap, is_numbering};
use super::{Block, Cause, Context, Outcome, ReadError, take_from};
use crate::board::{MoveList, memory};
use crate::rules::Input;

/// A table with more numbers than this in a row has no square in each row.
pub(super) const MAX_COLUMNS: usize = 6;

/// The file `z`. Later ones have several letters, as words such as `utf8` do.
const Z: i32 = 26;

pub(super) struct Attempt {
    pub form: Input,
    /// A grid's cells, square numbers, or two numbers for each square.
    pub numbers: Vec<i32>,
    /// The width of a grid, or of the board that square numbers are on.
    pub cols: usize,
    /// Its block has nothing else, apart from any title.
    pub is_plain: bool,
    /// Its squares have step numbers.
    pub is_numbered: bool,
    /// Some cell may not be a number.
    pub is_mixed: bool,
    pub flaw: Option<ReadError>,
}

impl Attempt {
    pub fn new(form: Input, numbers: Vec<i32>, cols: usize, is_plain: bool) -> Self {
        Self { form, numbers, cols, is_plain, is_numbered: false, is_mixed: false, flaw: None }
    }

    /// How many cells or squares it has.
    pub fn len(&self) -> usize {
        self.numbers.len() / if matches!(self.form, Input::Pairs | Input::Squares) { 2 } else { 1 }
    }

    pub fn legal_share(&self, context: &Context) -> f32 {
        share(self.form, &self.numbers, self.cols, context)
    }

    /// Whether most of its moves are legal, and it does not keep coming back to its squares as
    /// the log of a search does.
    pub fn is_walk(&self, context: &Context) -> bool {
        let is_simple = || {
            let places = self.numbers.chunks(self.numbers.len() / self.len());
            let mut walk: Vec<_> = places.filter(|&it| it > &[0]).take(SAMPLE).collect();
            let count = walk.len();
            walk.sort_unstable();
            walk.chunk_by(|a, b| a == b).count() + 1 >= count.max(ENOUGH)
        };
        self.legal_share(context) > 0.5 && (self.is_plain || self.is_numbered || is_simple())
    }

    /// Puts its squares in the order of their step numbers.
    fn sort_by(&mut self, steps: Option<&Vec<i32>>) {
        let Some(steps) = steps else { return };
        let (first, listed) = (MoveList::counted_from(steps).number(), self.numbers.clone());
        for (&step, square) in steps.iter().zip(listed.as_chunks::<2>().0) {
            self.numbers.as_chunks_mut().0[(step - first) as usize] = *square;
        }
        self.is_numbered = steps.len() > 2;
    }
}

fn share(form: Input, numbers: &[i32], cols: usize, context: &Context) -> f32 {
    let (piece, side) = (&context.piece, cols as i32);
    match form {
        Input::Grid => tally::grid_share(piece, numbers, cols),
        Input::Indices => {
            let first = MoveList::counted_from(numbers).number();
            let from_zero = numbers.iter().take(SAMPLE).map(|at| at.saturating_sub(first));
            let pairs = Vec::from_iter(from_zero.flat_map(|at| [at / side, at % side]));
            tally::pair_share(piece, &pairs)
        }
        _ => tally::pair_share(piece, numbers),
    }
}

/// The first of those with the most legal moves.
pub(super) fn best(all: impl IntoIterator<Item = Attempt>, context: &Context) -> Option<Attempt> {
    let is_better = |a: &Attempt, b: &Attempt| a.legal_share(context) > b.legal_share(context);
    all.into_iter().reduce(|best, next| if is_better(&next, &best) { next } else { best })
}

/// The columns of a table that hold numbers, without the rows that have none.
fn columns(cells: &[Cell], width: usize) -> Vec<Vec<Cell>> {
    let rows = cells.chunks_exact(width).filter(|row| cell::numbers(row).next().is_some());
    let first = rows.clone().next().unwrap_or_default();
    let places = (0..first.len()).filter(|&at| cell::is_number(first[at])).take(MAX_COLUMNS);
    places.map(|at| rows.clone().map(|row| row[at]).collect()).collect()
}

/// A block of lines that name squares.
pub(super) fn of_squares(block: &mut Block, context: &Context) -> Outcome<Attempt> {
    let (head, count) = (block.head, block.squares.len() / 2);
    let form = if head.is_chess { Input::Squares } else { Input::Pairs };
    let is_plain = !block.has_words && (!head.is_doubtful || (head.is_chess && head.lead == 0));
    let mut list = Attempt::new(form, take_from(&mut block.squares, 0)?, 2, is_plain);
    let ([low, _], [high, _]) = (block.trail.low, block.trail.high);
    // The `N` of `Na1` makes a file from `na` to `nz`.
    let is_knight = |file: &i32| *file <= Z || (14 * Z + 1..=15 * Z).contains(file);
    let is_narrow = context.size.is_none_or(|size| size.cols() <= Z as usize);
    if head.is_chess && high > Z && is_narrow && list.numbers.iter().step_by(2).all(is_knight) {
        list.numbers.iter_mut().step_by(2).for_each(|file| *file = (*file - 1) % Z + 1);
    } else if head.is_chess && (high > Z || low == high) {
        // Such words as `utf8 sha256` and `V1 V2 V3` are only spelt like squares.
        list.is_plain &= count > SAMPLE || list.legal_share(context) > 0.0;
    } else if !head.is_chess && block.above.is_column_first {
        list.numbers.as_chunks_mut::<2>().0.iter_mut().for_each(|square| square.reverse());
    }
    if block.tally.count > 0 && block.tally.count.is_multiple_of(count) {
        let numbers: Vec<_> = cell::numbers(&block.cells).collect();
        let all = columns(&numbers, numbers.len() / count);
        list.sort_by(all.iter().find(|steps| is_numbering(steps)));
    }
    // In `a1 c2 b-1` the last word was meant for a square.
    let misspelt = block.cells.iter().find(|cell| (cell::IDS..FRACTIONS).contains(cell));
    let misspelt = misspelt.filter(|_| head.squares > 2 && !head.is_wordy);
    list.flaw = misspelt.map(|&word| context.blame(word, Cause::NotASquare, block.tail.lines));
    list.is_numbered |= misspelt.is_some();

    let (squares, width) = (list.numbers.as_chunks::<2>().0, head.squares);
    let is_table = block.height > 2 && width > 2 && count == width * block.height;
    let links = squares.chunks_exact(if is_table && head.width > 0 { width } else { 2 });
    let is_chain = links.clone().zip(links.clone().skip(1)).all(|(link, next)| link[1] == next[0]);
    let is_long = count > 4 || (count == 4 && is_leap(&context.piece, squares[0], squares[1]));
    let leads_in = |at: &_| is_leap(&context.piece, *at, squares[0]) && !squares.contains(at);
    if is_table && block.trail.high[1] == 0 && !list.is_walk(context) {
        // `12,0;9,0;14,0` has decimal commas.
        list = Attempt::new(Input::Grid, squares.iter().map(|it| it[0]).collect(), width, is_plain);
    } else if is_chain && is_long && links.remainder().is_empty() && !context.is_strict {
        // a1-b3 b3-c5
        list.numbers = squares[0].into_iter().chain(links.flat_map(|link| link[1])).collect();
    } else if head.lead != 0 && !block.trail.fills_its_box() {
        // Under `Start: a1`, sentences such as `Move 1: b3` leave the start out.
        let start = block.start.filter(leads_in);
        list.numbers.splice(..0, start.into_iter().flatten());
    }
    Ok(list)
}

/// `Move 3: 2 3` or `3,2,3`: two columns of numbers are the square, and another may be the step.
pub(super) fn of_columns(block: &Block, context: &Context) -> Option<Attempt> {
    let columns = columns(&block.cells, block.tail.width);
    let steps = columns.iter().rev().find(|column| columns.len() > 2 && is_numbering(column));
    let is_swapped = block.head.is_column_first || block.above.is_column_first;
    let is_plain = columns.len() == 2 && block.is_plain();
    let varies = |column: &[Cell]| is_plain || column.iter().any(|&at| at != column[0]);
    let is_square = |two: &&[Vec<Cell>]| two.iter().all(|it| Some(it) != steps && varies(it));
    let attempts = columns.windows(2).filter(is_square).map(|two| {
        let (rows, cols) = (&two[usize::from(is_swapped)], &two[usize::from(!is_swapped)]);
        let numbers = rows.iter().zip(cols).flat_map(|(&row, &col)| [row, col]).collect();
        let mut list = Attempt::new(Input::Pairs, numbers, 2, is_plain);
        list.sort_by(steps);
        Attempt { is_mixed: true, ..list }
    });
    best(attempts, context)
}

/// Numbers whose line breaks mean nothing: the cells of a grid, square numbers, or pairs.
/// A rectangle is never square numbers unasked, since printing those for a grid is a common slip.
pub(super) fn of_flat(block: &Block, context: &Context) -> Outcome<Option<Attempt>> {
    let (Block { cells, tally, .. }, Context { size, input, .. }) = (block, context);
    let is_rectangle = block.ragged.is_none() && block.height > 2 && block.tail.width > 1;
    let is_mixed = tally.count < cells.len();
    let kept = is_mixed.then(|| cells.iter().copied().filter(|&it| it >= FRACTIONS).collect());
    let numbers: &Vec<_> = kept.as_ref().unwrap_or(cells);
    let side = |last: usize| size.map_or(last.isqrt() + 1, |size| size.cols());
    let (count, last_index) = (numbers.len(), || tally.max - i32::from(!numbers.contains(&0)));
    let is_full = count == size.map_or_else(|| count.isqrt().pow(2), |size| size.squares());
    let is_paired = count.is_multiple_of(2) && (block.tail.width > 3 || !is_rectangle);
    let mut best = (0.5, None);
    for form in [Input::Grid, Input::Indices, Input::Pairs] {
        let is_told = *input == Some(form) && (form != Input::Grid || size.is_some());
        let cols = match form {
            _ if !is_told && (count < 4 || input.is_some_and(|it| it != form)) => continue,
            Input::Grid if is_full && (is_told || !is_rectangle) => side(count.max(1) - 1),
            _ if !is_told && tally.signs < 0 => continue,
            Input::Indices if is_told || !is_rectangle => side(last_index().max(0) as usize),
            Input::Pairs if is_paired => 2,
            _ => continue,
        };
        let share = share(form, numbers, cols, context);
        if is_told || share > best.0 {
            best = (share, Some((form, cols)));
        }
    }
    let Some((form, cols)) = best.1 else { return Ok(None) };
    // A few numbers are too often a legal walk by chance.
    let is_plain = block.is_plain() && (input.is_some() || count >= ENOUGH);
    Ok(Some(Attempt { is_mixed, ..Attempt::new(form, memory::copied(numbers)?, cols, is_plain) }))
}
