//! Groups lines of squares into move lists.

use super::block::{Block, Layout, SMALLEST_TOUR, list_size, within_limit};
use super::error::{Cause, ReadError};
use super::lexer::Lexer;
use super::line::Line;
use super::output::Output;
use super::pattern::Pattern;
use crate::board::{BoardError, Size, memory};

/// The file that `na` would be, were its `n` not the knight.
const FILE_NA: i32 = 14 * 26 + 1;

/// Past `zz`, a file may be a word.
const WORD_FILE: i32 = 27 * 26;

/// Lines that may be a list.
struct Run {
    block: Block,
    /// For sentences that each name a square or two: what they all say.
    wording: Option<u64>,
    numbered: bool,
    /// The board, if the run is one line with enough squares to fill it.
    filled: Option<Size>,
    flaw: Option<ReadError>,
}

#[derive(Default)]
pub(super) struct List {
    run: Option<Run>,
    line_pattern: Pattern,
    /// The layout of the line that the pattern was learnt from.
    learnt: Option<Layout>,
}

impl List {
    pub fn is_open(&self) -> bool {
        self.run.is_some()
    }

    /// Adds a line that was classed as squares, and that began at `offset`.
    pub fn squares(
        &mut self,
        line: &mut Line,
        lexer: &Lexer,
        offset: u64,
        output: &mut Output,
    ) -> Result<(), BoardError> {
        let (count, layout, start) =
            (line.squares.count(), line.squares.layout, line.squares.start.line_start());
        let wording = (line.is_wordy() && count < 3).then_some(line.traits.wording);
        let size = (count >= SMALLEST_TOUR)
            .then(|| list_size(layout, &line.squares.written, &output.rules));
        let filled = size.flatten().filter(|size| count >= size.squares());
        let continues = |run: &Run| {
            // After a whole tour, more squares on the same board are the next attempt.
            let is_next_attempt = |board: Size| {
                let size = list_size(layout, &line.squares.written, &output.rules);
                count >= 3
                    && size.is_some_and(|s| s.rows() <= board.rows() && s.cols() <= board.cols())
            };
            (run.block.layout, run.wording) == (layout, wording)
                && (wording.is_some() || !line.is_wordy())
                && filled.is_none()
                && !run.is_a_word_away(&line.squares.written)
                && !run.filled.is_some_and(is_next_attempt)
        };
        if !self.run.as_ref().is_some_and(continues) {
            self.finish(output);
        }
        let numbered = line.is_numbered();
        let flaw = line.squares.flaw(numbered).filter(|_| wording.is_none());
        let flaw = flaw.map(|text| text.blame(Cause::NotASquare));
        let written = &mut line.squares.written;
        if let Some(run) = &mut self.run {
            memory::extend(&mut run.block.cells, written)?;
            (run.block.last_line, run.filled) = (start.line, None);
            run.flaw = run.flaw.take().or(flaw);
            within_limit(run.block.cells.len(), true)?;
        } else {
            let cells = std::mem::replace(written, output.fresh_cells());
            let block =
                Block { layout, cols: 2, cells, start, last_line: start.line, has_empty: false };
            self.run = Some(Run { block, wording, numbered, filled, flaw });
        }
        if self.line_pattern.learn(lexer, offset) {
            let is_only_squares = self.line_pattern.numbers() == 2 * count;
            self.learnt = is_only_squares.then_some(layout);
        }
        Ok(())
    }

    /// At the start of a line, takes lines that are like the one learnt.
    #[inline]
    pub fn replay(
        &mut self,
        line: &mut Line,
        lexer: &mut Lexer,
        output: &mut Output,
    ) -> Result<(), BoardError> {
        let Some(layout) = self.learnt else { return Ok(()) };
        // Short lines can only continue a list; any other needs to be looked at.
        while self.line_pattern.numbers() >= 2 * SMALLEST_TOUR
            || !matches!(&self.run, Some(run @ Run { wording: None, filled: None, .. }) if run.block.layout == layout && !run.may_be_a_word())
        {
            let start = lexer.input.position();
            if output.is_ready()
                || self.line_pattern.replay(lexer, 1, &mut line.squares.written)? == 0
            {
                return Ok(());
            }
            (line.squares.layout, line.squares.start) = (layout, start);
            self.squares(line, lexer, super::MID_LINE, output)?;
            line.squares.written.clear();
            line.squares.layout = Layout::default();
        }
        let Some(Run { block, .. }) = &mut self.run else { return Ok(()) };
        block.last_line += self.line_pattern.replay(lexer, usize::MAX, &mut block.cells)? as u64;
        within_limit(block.cells.len(), true)
    }

    /// Takes a line of numbers as a failed part of the list, if it is written like its pairs.
    pub fn claims(&mut self, line: &Line) -> bool {
        let Some(run @ Run { wording: None, .. }) = &mut self.run else { return false };
        let is_like_pairs = line.traits.has_brackets || line.row.alternates();
        let claimed = run.block.layout == Layout::Pairs
            && run.block.rows() >= 3
            && is_like_pairs
            && line.traits.wording == 0;
        if claimed {
            run.flaw.get_or_insert(Cause::NotPairs.at(line.row.tally.start));
        }
        claimed
    }

    /// Forgets a list that turns out to head a table, such as `c1,c2,c3`.
    pub fn drop_if_headings(&mut self) {
        self.run.take_if(|Run { block, .. }| {
            let columns = block.cells.as_chunks::<2>().0;
            block.layout == Layout::Chess
                && block.start.line == block.last_line
                && columns
                    .windows(2)
                    .all(|two| two[0][0].abs_diff(two[1][0]) + two[0][1].abs_diff(two[1][1]) == 1)
        });
    }

    #[inline]
    pub fn finish(&mut self, output: &mut Output) {
        if let Some(run) = self.run.take() {
            run.finish(output);
        }
    }
}

impl Run {
    fn latest_file(&self) -> i32 {
        self.block.cells[self.block.cells.len() - 2]
    }

    /// Whether it may be no more than a title like `tour1`.
    fn may_be_a_word(&self) -> bool {
        self.block.start.line == self.block.last_line && self.latest_file() > WORD_FILE
    }

    /// Whether it is such a word above a small board, or a whole small board above such a word.
    fn is_a_word_away(&self, next: &[i32]) -> bool {
        let is_next_a_word = || next.iter().step_by(2).all(|&file| file > WORD_FILE);
        self.block.layout == Layout::Chess
            && ((self.may_be_a_word() && next[0] <= 26)
                || (self.filled.is_some_and(|board| board.cols() <= 26) && is_next_a_word()))
    }

    fn finish(mut self, output: &mut Output) {
        let count = self.block.rows();
        let squares = self.block.cells.as_chunks_mut::<2>().0;
        if self.block.layout == Layout::Chess && self.filled.is_none() {
            if squares.iter().all(|[file, _]| (FILE_NA..FILE_NA + 26).contains(file)) {
                squares.iter_mut().for_each(|[file, _]| *file -= FILE_NA - 1);
            }
            // A few words like `utf8` and `sha256` are not squares of a vast board.
            let far = squares.iter().filter(|[file, _]| *file > 52).count();
            if count < SMALLEST_TOUR && far * 2 > count {
                return;
            }
        }
        if self.wording.is_some() && count < if self.numbered { 3 } else { SMALLEST_TOUR } {
            return;
        }
        // Moves written from and to name every inner square twice.
        let is_moves = count >= 6 && count.is_multiple_of(2);
        if is_moves && squares[1..count - 1].chunks(2).all(|two| two[0] == two[1]) {
            (1..count / 2).for_each(|index| squares[index + 1] = squares[2 * index + 1]);
            self.block.cells.truncate(count + 2);
        }
        match self.flaw {
            Some(flaw) if count >= 3 => output.error(flaw),
            Some(_) => {}
            None if self.filled.is_some() => output.board(self.block),
            None => output.piece(self.block),
        }
    }
}
