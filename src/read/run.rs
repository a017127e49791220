//! Rows on lines that may be a table, told apart from headers, labels and their neighbours' rows.

use super::block::{Block, EMPTY, Layout, within_limit};
use super::error::{Cause, Position, ReadError};
use super::labels::is_ruler;
use super::lexer::Lexer;
use super::line::Line;
use super::output::Output;
use super::pattern::Pattern;
use super::row::{Row, Shape};
use crate::board::{BoardError, Grid, memory};

#[derive(Default)]
pub(super) struct Run {
    block: Block,
    shape: Shape,
    rows: usize,
    /// The widest row and the narrowest, without empty fields at their ends.
    widest: usize,
    narrowest: usize,
    /// Gap lines between its latest two rows. No more than that may come before another.
    spacing: usize,
    /// Where its second row starts, if a gap parts that from the first.
    after_gap: Option<Position>,
    margins: [Option<ReadError>; 2],
    flaw: Option<ReadError>,
    has_words: bool,
    /// It starts right below a board.
    touches_board: bool,
}

/// What a line of cells is to the run above it.
pub(super) enum Relation {
    /// Its next row, which may not fit.
    Row,
    /// The run was only a header or labels for this line.
    Headed,
    /// The line is labels below the run.
    Labels,
    /// The line begins something else, which may touch the run's board.
    Apart { touches: bool },
}

impl Run {
    pub fn begun_by(row: &Row, touches_board: bool) -> Self {
        Self {
            margins: row.tally.margins.map(|word| word.map(|word| word.blame(Cause::NotANumber))),
            touches_board,
            ..Self::new(row.shape(), row.tally.start.line_start(), Vec::new())
        }
    }

    /// Whether another row may follow after so many gap lines. A first row may be that of a
    /// double-spaced grid.
    #[inline]
    pub fn may_span(&self, gap: usize) -> bool {
        gap <= self.spacing || (self.widest != 2 && self.has_one_row())
    }

    /// Whether a Markdown rule could come next.
    pub fn may_be_headings(&self) -> bool {
        self.rows == 1 && !self.is_blank()
    }

    pub fn relation(&self, row: &Row, gap: usize, output: &Output) -> Relation {
        let (shape, adjacent) = (row.shape(), gap <= self.spacing);
        let (narrower, wider) = (shape.width + 2 <= self.narrowest, shape.width >= self.widest + 2);
        // Across a gap, labels go on into any row that fits, and a row only into its like.
        let is_like = shape.width == self.shape.width || shape.before != self.shape.before;
        let goes_on = match self.is_labels() {
            true => gap == 0 || !is_ruler(&row.cells),
            false => adjacent || is_like || self.rows > 1,
        };
        if self.fits(shape) && goes_on {
            Relation::Row
        } else if self.is_labels() || self.is_blank() || (adjacent && self.rows < 3 && wider) {
            Relation::Headed
        } else if !adjacent {
            Relation::Apart { touches: false }
        } else if self.rows >= 3 && is_ruler(&row.cells) {
            Relation::Labels
        } else if self.rows >= 3 && (narrower || wider) && !self.is_cut_short(output) {
            Relation::Apart { touches: wider || (row.tally.flaw.is_none() && row.numbers() > 1) }
        } else {
            Relation::Row
        }
    }

    /// Takes the rows that repeat a pattern, if they are of this run's shape, and counts them.
    #[inline]
    pub fn replay(
        &mut self,
        pattern: &mut Pattern,
        shape: Shape,
        gap: usize,
        lexer: &mut Lexer,
    ) -> Result<usize, BoardError> {
        if self.shape != shape || self.flaw.is_some() || gap > self.spacing {
            return Ok(0);
        }
        let rows = pattern.replay(lexer, usize::MAX, &mut self.block.cells)?;
        if rows > 0 {
            self.spacing = if rows == 1 { gap } else { 0 };
            (self.rows, self.block.last_line) = (self.rows + rows, lexer.input.position().line - 1);
        }
        within_limit(self.block.cells.len(), shape.width == 2).map(|()| rows)
    }

    /// Why a row does not fit: a word where a cell should be, or else its length.
    fn misfit(&self, row: &Row) -> ReadError {
        let (tally, shape) = (&row.tally, row.shape());
        let word = tally.flaw.or(tally.margins[0]).or(tally.margins[1]);
        let (found, expected) = match word.filter(|_| self.shape.margins == [false; 2]) {
            Some(word) => return word.blame(Cause::NotANumber),
            None if shape.width == self.shape.width => (shape.fields(), self.shape.fields()),
            None => (shape.width, self.shape.width),
        };
        Cause::Ragged { found, expected }.at(tally.start)
    }

    pub fn new(shape: Shape, start: Position, cells: Vec<i32>) -> Self {
        let block = Block { cols: shape.width, cells, start, ..Block::default() };
        Self { block, shape, widest: shape.width, narrowest: shape.width, ..Self::default() }
    }

    pub fn fits(&self, shape: Shape) -> bool {
        shape.fields() == self.shape.fields()
            || (shape.before, shape.width) == (self.shape.before, self.shape.width)
    }

    /// Whether it has one row, besides any labels above it.
    fn has_one_row(&self) -> bool {
        self.rows == 1
            || (self.rows == 2 && self.block.cells.get(..self.block.cols).is_some_and(is_ruler))
    }

    fn is_labels(&self) -> bool {
        self.rows == 1 && is_ruler(&self.block.cells)
    }

    fn is_blank(&self) -> bool {
        self.rows < 3
            && self.flaw.is_none()
            && self.block.cells.iter().all(|&c| c == Grid::UNVISITED)
    }

    /// Whether it is damaged already, or its numbers call for more rows than it has.
    fn is_cut_short(&self, output: &Output) -> bool {
        self.flaw.is_some() || self.block.squares_called_for(&output.rules) > self.block.cells.len()
    }

    pub fn push(&mut self, line: &Line, gap: usize) -> Result<(), BoardError> {
        let (tally, shape) = (&line.row.tally, line.row.shape());
        if !self.fits(shape) {
            self.flaw = self.flaw.take().or_else(|| Some(self.misfit(&line.row)));
        } else if self.rows > 0 {
            self.spacing = gap;
            if self.rows == 1 && gap > 0 && !self.is_labels() {
                self.after_gap = Some(tally.start.line_start());
            }
        }
        self.rows += 1;
        (self.widest, self.narrowest) =
            (self.widest.max(shape.width), self.narrowest.min(shape.width));
        self.has_words |= line.traits.wording != 0;
        self.block.last_line = tally.start.line;
        self.block.has_empty |= tally.empties > 0;
        // Words beside the rows are labels only if every row has them.
        let odd_side = (0..2).find(|&side| shape.margins[side] != self.shape.margins[side]);
        let word = tally.flaw.or(odd_side.and_then(|side| tally.margins[side]));
        if self.flaw.is_none() {
            let first_rows_word = odd_side.and_then(|side| self.margins[side].take());
            self.flaw = word.map(|word| word.blame(Cause::NotANumber)).or(first_rows_word);
        }
        if self.flaw.is_some() {
            return Ok(());
        }
        let is_shifted = (shape.before, shape.width) != (self.shape.before, self.shape.width);
        if is_shifted && self.shape.width < self.shape.fields() {
            let narrow = std::mem::take(&mut self.block.cells);
            for row in narrow.chunks(self.shape.width) {
                self.push_padded(row, self.shape)?;
            }
            self.shape = Shape { before: 0, width: shape.fields(), after: 0, ..self.shape };
            self.block.cols = shape.fields();
        }
        if is_shifted {
            self.push_padded(&line.row.cells, shape)?;
        } else {
            memory::extend(&mut self.block.cells, &line.row.cells)?;
        }
        within_limit(self.block.cells.len(), shape.width == 2)
    }

    fn push_padded(&mut self, row: &[i32], shape: Shape) -> Result<(), BoardError> {
        let cells = &mut self.block.cells;
        memory::reserve(cells, shape.fields())?;
        cells.resize(cells.len() + shape.before, EMPTY);
        cells.extend_from_slice(row);
        cells.resize(cells.len() + shape.after, EMPTY);
        self.block.has_empty = true;
        Ok(())
    }

    pub fn finish(self, output: &mut Output) {
        let is_small = self.rows < 3;
        let is_remark = is_small && (self.has_words || self.is_blank() || self.is_labels());
        if self.touches_board && is_small && !is_remark {
            return output.error(self.flaw.unwrap_or(Cause::Touching.at(self.block.start)));
        }
        if let Some(flaw) = self.flaw {
            let has_two_rows = self.rows == 2 && self.narrowest >= 3 && !is_remark;
            if !is_small || has_two_rows || output.would_miss_row(self.widest, is_remark) {
                output.error(flaw);
            }
            return;
        }
        let mut block = self.block;
        if block.has_empty {
            let mut used = vec![false; block.cols];
            for row in block.cells.chunks(block.cols) {
                used.iter_mut().zip(row).for_each(|(used, &cell)| *used |= cell != EMPTY);
            }
            block.retain_columns(|col| used[col]);
        }
        if block.cols == 2 {
            block.layout = Layout::Pairs;
        }
        if let Some(start) = self.after_gap.filter(|_| self.spacing == 0 && self.rows > 3) {
            // The first row stands apart, so it is no part of a board that is whole without it.
            let rest = &block.cells[block.cols..];
            if rest.iter().max().is_some_and(|&most| rest.len().wrapping_sub(most as usize) <= 1) {
                let cells = block.cells.drain(..block.cols).collect();
                output.piece(Block { cells, last_line: block.start.line, ..block });
                block.start = start;
            }
        }
        let is_labels = is_small && block.cols > 2 && block.cells.chunks(block.cols).all(is_ruler);
        if block.cols >= 2 && !is_labels && (!is_remark || output.would_miss_row(block.cols, true))
        {
            output.piece(block);
        }
    }
}
