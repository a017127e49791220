//! A table of cells without its borders: titles, labels, frames and a spreadsheet's padding.

use super::cell::{self, Cell, DASH, EMPTY, HASH, RULE};
use super::tally::are_labels;
use super::{Attempt, Block, Cause, Context, Outcome};
use crate::board::memory;
use crate::rules::Input;

/// A log's prefix may put so many words before each row.
const MAX_BORDERS: usize = 8;

#[derive(Clone)]
struct Table<'a> {
    cells: &'a [Cell],
    width: usize,
    /// The rows and the columns that are left.
    kept: [std::ops::Range<usize>; 2],
    /// An edge of signs was kept, though it might be a frame.
    is_in_doubt: bool,
    /// A line of words is above it, and words were dropped from beside its rows.
    is_headed: bool,
    has_titles: bool,
}

/// A block's rows as a grid. Nothing is dropped if it has the size asked for or is read strictly.
pub(super) fn read(block: &Block, context: &Context) -> Outcome<Attempt> {
    let Block { head, tail, above, .. } = block;
    let (cells, width, kept) = (&block.cells[..], tail.width, [0..block.height, 0..tail.width]);
    let is_headed = above.is_wordy && above.numbers == 0 && above.width.abs_diff(width) < 2;
    let has_titles = tail.is_titled && tail.lead != 0;
    let mut table = Table { cells, width, kept, is_in_doubt: false, is_headed, has_titles };
    for _ in 0..if context.is_strict { 0 } else { MAX_BORDERS } {
        let before = table.kept.clone();
        table.is_in_doubt = false;
        for (axis, is_first) in [(0, true), (0, false), (1, true), (1, false)] {
            if table.kept.iter().all(|it| it.len() > 1) && !table.has_size(context) {
                table.drop_if_border(axis, is_first, context);
            }
        }
        if before == table.kept {
            break;
        }
    }
    let (cells, cols) = table.without_padding(context)?;
    // Under `n nodes ms` it is a table of results, unless its moves say otherwise.
    let has_names = is_headed && head.gap == 0 && above.width == cols;
    let is_odd = table.has_titles || cell::is_wordy(&cells) || cell::has_fraction(&cells);
    let is_plain = !is_odd && (!has_names || cells.contains(&-1));
    let flaw = table.is_in_doubt.then(|| Cause::FrameOrSquares.on(head.lines[0]));
    Ok(Attempt { flaw, is_mixed: true, ..Attempt::new(Input::Grid, cells, cols, is_plain) })
}

impl<'a> Table<'a> {
    fn has_size(&self, context: &Context) -> bool {
        context.is_size(self.kept[0].len(), self.kept[1].len())
    }

    fn rows(&self) -> impl Iterator<Item = &'a [Cell]> + Clone {
        self.kept[0].clone().map(|row| &self.cells[row * self.width..][self.kept[1].clone()])
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.rows().flatten().copied()
    }

    /// The first or last row (axis 0) or column (axis 1), and the table without it.
    fn split(&self, axis: usize, is_first: bool) -> [Self; 2] {
        let (mut edge, mut rest) = (self.clone(), self.clone());
        let at = if is_first { rest.kept[axis].next() } else { rest.kept[axis].next_back() };
        edge.kept[axis] = at.map_or(0..0, |at| at..at + 1);
        [edge, rest]
    }

    fn drop_if_border(&mut self, axis: usize, is_first: bool, context: &Context) {
        let [edge, rest] = self.split(axis, is_first);
        let lacks = |table: &Self, cell: Cell| table.cells().all(|it| it != cell);
        let (sign, length) = (edge.cells().next().unwrap_or(0), self.kept[1 - axis].len());
        let [far, inside] = rest.split(axis, !is_first);
        let is_sign = matches!(sign, DASH | HASH | RULE) || (axis == 0 && cell::is_word(sign));
        if is_sign && edge.cells().all(|cell| cell == sign) {
            // A line under a heading is a rule, and a `#` before each row starts a comment.
            let is_rule = axis == 0 && (self.is_headed || self.kept[0].start > 0);
            let is_explained = is_first && (is_rule || (axis, sign) == (1, HASH));
            if far.cells().eq(edge.cells()) && lacks(&inside, sign) {
                *self = inside;
            } else if lacks(&rest, sign) && (is_explained || rest.has_size(context)) {
                *self = rest;
            } else {
                self.is_in_doubt |= lacks(&rest, sign) && !context.assumes_holes;
            }
            return;
        }
        // A word that is also inside is a filler. The blank corner of `|  | 0 | 1 |` reads as −1.
        let labels = edge.cells().filter(|&cell| cell >= 0);
        let mut words = edge.cells().filter(|&cell| cell::is_word(cell)).take(2);
        let is_title = words.any(|it| lacks(&inside, it)) && labels.clone().count() <= length / 2;
        // A piece that steps by one can count along an edge, but then 1 is nowhere else.
        let may_be_steps = || context.piece.leaps().any(|leap| leap == (0, 1)) && lacks(&rest, 1);
        let are_enough = || labels.clone().count() >= length.saturating_sub(2).max(3);
        if is_title || (are_labels(labels.clone()) && are_enough() && !may_be_steps()) {
            *self = Self { has_titles: self.has_titles || (is_title && axis == 1), ..rest };
        }
    }

    /// Its cells and its width, without wholly empty rows and columns if no other cell is empty.
    fn without_padding(&self, context: &Context) -> Outcome<(Vec<Cell>, usize)> {
        let (mut cells, mut width, is_asked) = (vec![], self.kept[1].len(), self.has_size(context));
        self.rows().try_for_each(|row| memory::extend(&mut cells, row))?;
        let gaps = |row: &'a [Cell]| row.iter().map(|&cell| cell == EMPTY);
        let mut filled = self.rows().filter(|row| !gaps(row).all(|is_empty| is_empty));
        let third = filled.clone().nth(2).filter(|_| !context.assumes_holes && !is_asked);
        if let Some(row) = third.filter(|row| filled.all(|other| gaps(other).eq(gaps(row)))) {
            cells.retain(|&cell| cell != EMPTY);
            width = gaps(row).filter(|is_empty| !is_empty).count();
        }
        Ok((cells, width))
    }
}
