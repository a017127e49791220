//! Lines to blocks, each of which goes on to [`Answers`] as a candidate as soon as it ends.

use super::answers::Answers;
use super::candidate::Candidate;
use super::cell::{COLON, EMPTY, RULE};
use super::{Attempt, Block, Cause, Context, Draft, Outcome, ReadError, runs, tally};
use crate::board::memory;

#[derive(Default)]
pub(super) struct Blocks {
    pub context: Context,
    pub answers: Answers,
    pub block: Block,
    /// How many blank lines and frames have come since the last line.
    gap: usize,
}

impl Blocks {
    /// Takes a line that ends on the line `last` of the input.
    pub fn line(&mut self, draft: &mut Draft, last: u64) -> Outcome {
        let (cells, block, width) = (&mut draft.cells, &self.block, self.block.tail.width);
        if cells.is_empty() {
            let flaw = draft.flaw.take().filter(|_| block.flaw.is_none());
            flaw.into_iter().for_each(|flaw| self.damage(flaw));
            return Ok(());
        } else if draft.is_mixed && cells.iter().all(|&it| matches!(it, RULE | EMPTY | COLON)) {
            // Dashes are a row only among rows with such cells, and empty fields if they fit.
            let last_rows = &block.cells[block.cells.len().saturating_sub(8 * width)..];
            let is_row = cells[0] == EMPTY || (block.has_digits && last_rows.contains(&RULE));
            if !is_row || cells.len() < 3 || (cells.len() != width && block.height > 0) {
                self.gap();
                return Ok(());
            }
        } else if cells.len() + 1 == width && block.cells.ends_with(&[EMPTY]) {
            // The last row lacks the comma that ends the others.
            memory::push(cells, EMPTY)?;
            draft.is_mixed = true;
        }
        let (mut line, context) = (draft.finish(), &mut self.context);
        context.has_column_first |= line.is_column_first;
        (line.lines[1], line.gap) = (last, std::mem::take(&mut self.gap));
        if context.is_strict && line.squares > 0 && line.width > 0 {
            draft.flaw.get_or_insert(Cause::NotStrict(draft.cells[0].to_string()).on(last));
        }
        // A contest's checker takes each so many numbers for an answer, however the lines break.
        let is_cut = context.is_strict && line.squares == 0;
        let answer = context.flat_grid().filter(|_| is_cut).map(|size| size.squares());
        let is_apart = || !block.takes(&line, draft, context);
        if block.height > 0 && answer.map_or_else(is_apart, |_| block.is_list()) {
            self.end();
        }
        self.block.flaw = self.block.flaw.take().or(draft.flaw.take());
        let mut rest = &draft.cells[..];
        loop {
            let room = answer.map_or(usize::MAX, |squares| squares - self.block.cells.len());
            let cells = rest.split_off(..room.min(rest.len())).unwrap_or_default();
            self.block.add(&line, cells, &draft.squares, &self.context.piece)?;
            if cells.len() == room || self.block.is_one_line_board(&self.context) {
                self.end();
            }
            if rest.is_empty() {
                return Ok(());
            }
        }
    }

    /// How many more lines like its latest a long list can take without filling its box, and how
    /// many numbers each has. [`Block::takes`] would refuse none, so they can be read as one run.
    pub fn spare_lines(&self, kind: u8) -> Option<[usize; 2]> {
        let Block { tail, trail, .. } = &self.block;
        let is_alike = kind == if tail.is_chess { runs::CHESS } else { runs::ROWS };
        let is_bare = tail.width == 0 && tail.lead == 0 && !(tail.is_titled || tail.has_colon);
        (trail.count > tally::SAMPLE && self.gap == 0 && is_alike && is_bare).then_some(())?;
        let room = trail.area().checked_sub(trail.count + 1)?;
        Some([room.checked_div(tail.squares)?, 2 * tail.squares])
    }

    pub fn gap(&mut self) {
        self.gap += 1;
        if self.block.ends_at(self.gap, &self.context) {
            self.end();
        }
    }

    pub fn nest(&mut self, title: &mut Draft, table: Attempt, has_tuples: bool) {
        self.end();
        title.flaw.take().into_iter().for_each(|flaw| self.damage(flaw));
        let nest = Candidate::of_nest(table, has_tuples, title.finish(), &self.context);
        self.answers.weigh(nest, &self.context);
        (self.context.oversized, self.block.start, self.gap) = Default::default();
    }

    /// Reports damage that is an answer whatever else there is.
    pub fn damage(&mut self, error: ReadError) {
        self.end();
        self.answers.give(error.position().map_or(0, |at| at.line), Err(error));
    }

    pub fn end(&mut self) {
        if self.block.height > 0 {
            self.answers.weigh(Candidate::of_block(&mut self.block, &self.context), &self.context);
            self.block = self.block.next();
        }
    }
}
