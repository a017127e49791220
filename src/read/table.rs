//! Groups rows and the gaps between them into runs.

use super::lexer::Lexer;
use super::line::Line;
use super::output::Output;
use super::pattern::Pattern;
use super::row::Shape;
use super::run::{Relation, Run};
use crate::board::BoardError;

#[derive(Default)]
pub(super) struct Table {
    run: Option<Run>,
    /// Gap lines since the latest row.
    gap: usize,
    /// The number of the latest line of frame.
    frame_line: Option<u64>,
    row_pattern: Pattern,
    /// The shape of the row that the pattern was learnt from.
    learnt: Option<Shape>,
}

impl Table {
    pub fn is_open(&self) -> bool {
        self.run.is_some()
    }

    /// Notes a line that is blank or only frame.
    #[inline]
    pub fn gap(&mut self, line: &Line, output: &mut Output) {
        self.gap += 1;
        if line.traits.has_frame {
            self.frame_line = line.row.tally.margins[1].map(|frame| frame.position.line);
        }
        if self.run.as_ref().is_some_and(|run| !run.may_span(self.gap)) {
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
        if row.numbers() == 0 && self.is_frame(line) {
            self.gap(line, output);
            return Ok(());
        }
        let gap = std::mem::take(&mut self.gap);
        let mut touches_board = false;
        match self.run.as_ref().map(|run| run.relation(row, gap, output)) {
            None | Some(Relation::Row) => {}
            Some(Relation::Headed) => self.run = None,
            Some(Relation::Labels) => {
                self.finish(output);
                return Ok(());
            }
            Some(Relation::Apart { touches }) => {
                touches_board = touches;
                self.finish(output);
            }
        }
        self.run.get_or_insert_with(|| Run::begun_by(row, touches_board)).push(line, gap)?;
        let is_only_numbers = shape.margins == [false; 2] && row.numbers() == shape.width;
        if is_only_numbers && self.row_pattern.learn(lexer, offset) {
            self.learnt = Some(shape);
        }
        Ok(())
    }

    /// Whether a line of only marks is Markdown's rule or ornament, not squares never visited.
    fn is_frame(&self, line: &Line) -> bool {
        let is_boxed = self.frame_line == Some(line.row.tally.start.line - 1);
        let is_rule = line.row.has_bars() && !line.traits.has_dots && !is_boxed;
        match &self.run {
            None => is_rule,
            Some(run) => (is_rule && run.may_be_headings()) || !run.fits(line.row.shape()),
        }
    }

    /// At the start of a line, takes any rows that are like the one learnt.
    #[inline]
    pub fn replay(&mut self, lexer: &mut Lexer, output: &Output) -> Result<(), BoardError> {
        let Some(shape) = self.learnt else { return Ok(()) };
        let was_open = self.is_open();
        let start = lexer.input.position();
        let run = self.run.get_or_insert_with(|| Run::new(shape, start, output.fresh_cells()));
        match run.replay(
            &mut self.row_pattern,
            shape,
            if was_open { self.gap } else { 0 },
            lexer,
        )? {
            0 if !was_open => self.run = None,
            0 => {}
            _ => self.gap = 0,
        }
        Ok(())
    }
}
