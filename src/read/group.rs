//! Lines to paragraphs, and what is found in each to a queue. All judgement is [`decide`]'s.
//!
//! A *part* is a run of like lines with no gap. When it ends it is *held*, until it is seen to be
//! whole or the next part is seen not to join it.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::mem::{swap, take};
use std::sync::Arc;

use super::decide::{
    self, Finding, Judgement, Kind, Line, Lines, Outline, Paragraph, Remains, Setting, join,
};
use super::error::{Cause, ReadError};
use super::item::{Nest, Punctuation};
use super::reading::{Reading, Response};
use crate::board::Oversized;

/// A paragraph of words with this many items and numbers is dropped if it is prose so far.
const LONG_PROSE: usize = 1 << 16;

#[derive(Default)]
pub(super) struct Group {
    pub setting: Setting,
    part: Box<Paragraph>,
    held: Box<Paragraph>,
    /// Gap lines since the latest line, before the part, and between the held paragraph's rows.
    gap: usize,
    part_gap: usize,
    spacing: usize,
    /// No blank line has come since the latest line, and that line if it may be a heading.
    touches: bool,
    heading: Option<Arc<Line>>,
    /// The length at which the part was last seen not to be prose.
    checked: usize,
    outline: Outline,
    pub queue: Queue,
}

/// What has been found and not yet given out.
#[derive(Default)]
pub(super) struct Queue {
    ready: VecDeque<Result<Response, ReadError>>,
    remains: Remains,
    found_any: bool,
    pub is_done: bool,
}

impl Queue {
    #[inline]
    pub fn is_ready(&self) -> bool {
        !self.ready.is_empty() || self.is_done
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Result<Response, ReadError>> {
        self.ready.pop_front()
    }

    #[inline(always)]
    pub fn push(&mut self, item: Result<Response, ReadError>) {
        self.found_any = true;
        self.ready.push_back(item);
    }

    /// Says whether the text was a board.
    #[inline(always)]
    fn report(&mut self, judgement: Judgement, oversized: &Oversized, setting: &Setting) -> bool {
        let error = match judgement {
            Ok(Finding::Board(found)) => {
                match setting.board(found.form, found.numbers, oversized) {
                    Ok(board) => {
                        self.remains
                            .before_board(found.likeness, |cut| self.ready.push_back(Err(cut)));
                        let lines = found.lines[0]..=found.lines[1];
                        self.push(Ok(Response::Board(Reading { board, lines })));
                        return true;
                    }
                    Err(cause) => Some(cause.on(found.lines[0])),
                }
            }
            Ok(Finding::Lookalike(likeness, error)) => self.remains.after_board(likeness, error),
            Ok(Finding::Prose) => None,
            Err(error) => Some(error),
        };
        error.into_iter().for_each(|error| self.push(Err(error)));
        false
    }
}

impl Group {
    pub fn new(setting: Setting) -> Self {
        Self { setting, ..Self::default() }
    }

    /// Whether lines like this may be given many at a time, with the same result as one by one.
    #[inline]
    pub fn takes_many(&self, line: &Line) -> bool {
        join::comes_in_runs(line, &self.setting) && !self.outline.is_open() && self.spacing == 0
    }

    #[inline(always)]
    pub fn lines(
        &mut self,
        lines: Lines<&Arc<Line>>,
        numbers: Cow<[i32]>,
        oversized: &Oversized,
    ) -> Result<(), ReadError> {
        match lines.line.kind {
            Kind::Gap => self.gap(lines.line, lines.first)?,
            _ if lines.line.is_title && !self.is_in_words() && !self.setting.strict => {
                self.flush()?;
                (self.touches, self.heading) = (false, None);
            }
            _ => self.add(lines, numbers, oversized)?,
        }
        if lines.line.has_brackets || self.outline.is_open() {
            self.outline.line(lines.line, lines.first);
            self.report_outline()?;
        }
        Ok(())
    }

    #[inline(always)]
    fn gap(&mut self, line: &Line, at: u64) -> Result<(), ReadError> {
        let is_ruled = line.has_bars || line.has(|what| !what.is_bracket());
        if self.setting.strict && (is_ruled || line.punctuation > Punctuation::None) {
            self.flush()?;
            self.queue.push(Err(Cause::NotStrict.on(at)));
        } else if line.ends_list {
            self.flush()?;
        } else if line.has_brackets && self.is_in_words() {
            // The `},` between two records parts nothing.
            return Ok(());
        }
        self.gap += 1;
        if !is_ruled {
            (self.touches, self.heading) = (false, None);
        }
        if self.part.is_empty() || !join::outlasts_gap(&self.part) {
            self.end_part()?;
            let is_over = self.gap > self.spacing && !self.held.is_empty();
            if is_over && join::is_whole(&self.held, &self.setting) {
                self.release();
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn add(
        &mut self,
        lines: Lines<&Arc<Line>>,
        numbers: Cow<[i32]>,
        oversized: &Oversized,
    ) -> Result<(), ReadError> {
        let (line, gap, touches) = (lines.line, take(&mut self.gap), self.touches);
        self.touches = true;
        if touches
            && gap > 0
            && gap == self.spacing
            && join::is_next_row(&self.held, line, &self.setting)
        {
            return Ok(self.held.push(lines, numbers, oversized)?);
        }
        let (kind, own) = (join::kind_of(line, self.heading.as_deref()), &numbers[..line.numbers]);
        let stands_alone = join::may_stand_alone(line, &self.setting)
            && join::fills_a_board(line, own, &self.setting);
        if stands_alone {
            self.flush()?;
        } else if !self.part.is_empty()
            && !join::continues(&self.part, (line, kind, own), gap, &self.setting)
        {
            self.end_part()?;
        }
        let may_head = kind == Kind::Words && line.numbers == 0;
        let heading = std::mem::replace(&mut self.heading, may_head.then(|| line.clone()));
        if self.part.is_empty() {
            if !self.held.is_empty() && self.held.kind != kind {
                self.held.is_header = touches && join::is_header(&self.held, line);
                self.release();
            }
            (self.part.kind, self.part.heading, self.part_gap) = (kind, heading, gap);
        }
        self.part.push(lines, numbers, oversized)?;
        if stands_alone || line.ends_list {
            self.flush()?;
        } else if kind == Kind::Words {
            self.drop_long_prose();
        }
        Ok(())
    }

    #[inline]
    fn is_in_words(&self) -> bool {
        self.part.kind == Kind::Words && !self.part.is_empty()
    }

    /// Keeps a long log out of memory.
    #[inline]
    fn drop_long_prose(&mut self) {
        let length = self.part.items + self.part.numbers.len();
        if length > LONG_PROSE.max(2 * self.checked) {
            self.checked = length;
            if let Ok(Finding::Prose | Finding::Lookalike(..)) =
                decide::judge(&mut self.part, &self.setting)
            {
                self.part.clear();
                self.checked = 0;
            }
        }
    }

    #[inline(always)]
    fn end_part(&mut self) -> Result<(), ReadError> {
        if self.part.is_empty() || (!self.held.is_empty() && self.join()?) {
            return Ok(());
        }
        swap(&mut self.held, &mut self.part);
        if self.held.kind == Kind::Words {
            self.release();
        }
        Ok(())
    }

    /// Adds the part to the held paragraph, or else releases that. Says whether they joined.
    fn join(&mut self) -> Result<bool, ReadError> {
        if join::joins(&self.held, &self.part, [self.spacing, self.part_gap], &self.setting) {
            if self.part.height > 0 {
                self.spacing = if self.part.height == 1 { self.part_gap } else { 0 };
            }
            return Ok(self.held.append(&mut self.part).map(|()| true)?);
        }
        let touches = self.part_gap == 0 && self.part.height > 0;
        self.held.is_header = touches && join::is_header(&self.held, self.part.first());
        self.part.is_footer = self.release() && touches;
        Ok(false)
    }

    /// Judges the held paragraph, and says whether it was a board.
    fn release(&mut self) -> bool {
        let judgement = decide::judge(&mut self.held, &self.setting);
        let is_board = self.queue.report(judgement, &self.held.oversized, &self.setting);
        self.held.clear();
        (self.spacing, self.checked) = (0, 0);
        is_board
    }

    #[inline(always)]
    fn flush(&mut self) -> Result<(), ReadError> {
        self.end_part()?;
        if !self.held.is_empty() {
            self.release();
        }
        Ok(())
    }

    #[inline(always)]
    fn report_outline(&mut self) -> Result<(), ReadError> {
        if !self.outline.errors.is_empty() {
            self.flush()?;
            self.outline.errors.drain(..).for_each(|error| self.queue.push(Err(error)));
        }
        Ok(())
    }

    #[inline(always)]
    pub fn nest(
        &mut self,
        nest: &Nest,
        lines: [u64; 2],
        cells: Vec<i32>,
        oversized: &Oversized,
    ) -> Result<(), ReadError> {
        self.flush()?;
        (self.touches, self.heading) = (false, None);
        let judgement = decide::nest::judge(nest, lines, cells, &self.setting);
        if self.outline.is_open() && !matches!(judgement, Ok(Finding::Prose)) {
            self.outline.board(nest.flaw.is_none());
            self.report_outline()?;
        }
        self.queue.report(judgement, oversized, &self.setting);
        Ok(())
    }

    pub fn impossible(&mut self, line: u64) -> Result<(), ReadError> {
        self.flush()?;
        self.queue.push(Ok(Response::Impossible { line }));
        Ok(())
    }

    pub fn end(&mut self) -> Result<(), ReadError> {
        self.flush()?;
        self.outline.end();
        self.report_outline()?;
        if !self.queue.found_any {
            self.queue.push(Err(Cause::NoBoard.into()));
        }
        self.queue.is_done = true;
        Ok(())
    }
}
