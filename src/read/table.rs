//! Groups rows into a table, and tells its rows from headers, labels and its neighbours' rows.

use super::block::{Block, EMPTY, Layout, within_limit};
use super::error::{Cause, Position, ReadError};
use super::labels::is_ruler;
use super::lexer::Lexer;
use super::line::Line;
use super::output::Output;
use super::pattern::Pattern;
use super::row::Shape;
use crate::board::{BoardError, Grid, memory};

/// Rows that may be a table.
#[derive(Default)]
struct Run {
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

#[derive(Default)]
pub(super) struct Table {
    run: Option<Run>,
    /// Gap lines since the latest row.
    gap: usize,
    row_pattern: Pattern,
    /// The shape of the row that the pattern was learnt from.
    learnt: Option<Shape>,
}

impl Table {
    pub fn is_open(&self) -> bool {
        self.run.is_some()
    }

    #[inline]
    pub fn gap(&mut self, output: &mut Output) {
        self.gap += 1;
        // A first row may be that of a double-spaced grid.
        let may_go_on =
            |run: &Run| self.gap <= run.spacing || (run.widest != 2 && run.has_one_row());
        if self.run.as_ref().is_some_and(|run| !may_go_on(run)) {
            self.finish(output);
        }
    }

    #[inline]
    pub fn finish(&mut self, output: &mut Output) {
        if let Some(run) = self.run.take() {
            run.finish(output);
        }
    }

    /// Adds a line that was classed as a row, and that began at `offset`.
    pub fn row(
        &mut self,
        line: &Line,
        lexer: &Lexer,
        offset: u64,
        output: &mut Output,
    ) -> Result<(), BoardError> {
        let (row, shape) = (&line.row, line.row.shape());
        let fits = self.run.as_ref().is_some_and(|run| run.fits(shape));
        // A line of only marks is frame, unless it can be a row of squares not visited.
        let rules_off_header = row.has_bars() && self.run.as_ref().is_none_or(|run| run.rows == 1);
        if row.numbers() == 0 && (rules_off_header || (self.is_open() && !fits)) {
            self.gap(output);
            return Ok(());
        }
        let gap = std::mem::take(&mut self.gap);
        let mut touches_board = false;
        if let Some(run) = &mut self.run {
            let adjacent = gap <= run.spacing;
            let (narrower, wider) =
                (shape.width + 2 <= run.narrowest, shape.width >= run.widest + 2);
            // Across a gap, labels go on into any row that fits, and a row only into its like.
            let goes_on = if run.is_labels() {
                gap == 0 || !is_ruler(&row.cells)
            } else {
                adjacent
                    || shape.width == run.shape.width
                    || shape.before != run.shape.before
                    || run.rows > 1
            };
            if fits && goes_on {
                run.spacing = gap;
                if run.rows == 1 && gap > 0 && !run.is_labels() {
                    run.after_gap = Some(row.tally.start.line_start());
                }
            } else if run.is_labels() || run.is_blank() || (adjacent && run.rows < 3 && wider) {
                self.run = None;
            } else if !adjacent {
                self.finish(output);
            } else if run.rows >= 3 && is_ruler(&row.cells) {
                self.finish(output);
                return Ok(());
            } else if run.rows >= 3 && (narrower || wider) && !run.is_cut_short(output) {
                touches_board = wider || (row.tally.flaw.is_none() && row.numbers() > 1);
                self.finish(output);
            } else {
                let widths = [shape.width, run.shape.width];
                let [found, expected] = if widths[0] == widths[1] {
                    [shape.fields(), run.shape.fields()]
                } else {
                    widths
                };
                let garbled = row.tally.flaw.or(row.tally.margins[0]).or(row.tally.margins[1]);
                run.flaw.get_or_insert_with(|| {
                    match garbled.filter(|_| run.shape.margins == [false; 2]) {
                        Some(text) => text.blame(Cause::NotANumber),
                        None => Cause::Ragged { found, expected }.at(row.tally.start),
                    }
                });
            }
        }
        let run = self.run.get_or_insert_with(|| Run {
            margins: row.tally.margins.map(|word| word.map(|word| word.blame(Cause::NotANumber))),
            touches_board,
            ..Run::new(shape, row.tally.start.line_start(), Vec::new())
        });
        run.push(line, shape)?;
        if shape.margins == [false; 2]
            && row.numbers() == shape.width
            && self.row_pattern.learn(lexer, offset)
        {
            self.learnt = Some(shape);
        }
        Ok(())
    }

    /// At the start of a line, takes any rows that are like the one learnt.
    #[inline]
    pub fn replay(&mut self, lexer: &mut Lexer, output: &Output) -> Result<(), BoardError> {
        let Some(shape) = self.learnt else { return Ok(()) };
        let start = lexer.input.position();
        let run = match &mut self.run {
            Some(run) if run.shape == shape && run.flaw.is_none() && self.gap <= run.spacing => run,
            Some(_) => return Ok(()),
            none => none.insert(Run::new(shape, start, output.fresh_cells())),
        };
        let rows = self.row_pattern.replay(lexer, usize::MAX, &mut run.block.cells)?;
        if rows > 0 {
            run.spacing = if rows == 1 && run.rows > 0 { self.gap } else { 0 };
            (run.rows, run.block.last_line) = (run.rows + rows, start.line + rows as u64 - 1);
            self.gap = 0;
            within_limit(run.block.cells.len(), shape.width == 2)?;
        } else if run.rows == 0 {
            self.run = None;
        }
        Ok(())
    }
}

impl Run {
    fn new(shape: Shape, start: Position, cells: Vec<i32>) -> Self {
        let block = Block { cols: shape.width, cells, start, ..Block::default() };
        Self { block, shape, widest: shape.width, narrowest: shape.width, ..Self::default() }
    }

    fn fits(&self, shape: Shape) -> bool {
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

    fn push(&mut self, line: &Line, shape: Shape) -> Result<(), BoardError> {
        let tally = &line.row.tally;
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

    fn finish(self, output: &mut Output) {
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
