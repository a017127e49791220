//! Lines to paragraphs, and what is found in each to a queue. All judgement is [`decide`]'s.
//!
//! A *part* is a run of like lines with no gap. When it ends it is *held*, until it is seen to be
//! whole or the next part is seen not to join it.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::mem::{replace, swap, take};

use super::decide::{self, Finding, Kind, Likeness, Outline, Paragraph, Row, Setting, Shape, join};
use super::error::{Cause, ReadError};
use super::line::{Line, Nest};

use super::reading::Response;
use crate::board::Oversized;

/// A paragraph of words with this many items and numbers is dropped if it is prose so far.
const LONG_PROSE: usize = 1 << 16;

/// How many lookalikes wait for the board after them.
const MAX_WAITING: usize = 8;

/// So many lines in a row with the same items.
#[derive(Clone, Copy)]
pub(super) struct Lines<'a> {
    pub line: &'a Line,
    pub shape: &'a Shape,
    pub first: u64,
    pub count: usize,
}

pub(super) struct Group {
    pub setting: Setting,
    part: Paragraph,
    held: Paragraph,
    /// Gap lines since the latest line, before the part, and between the held paragraph's rows.
    gap: usize,
    part_gap: usize,
    spacing: usize,
    /// The latest line, unless a blank one has followed.
    above: Option<Shape>,
    prose_limit: usize,
    outline: Outline,
    /// The latest board, and the lookalikes since then that were not like it.
    latest: Option<Likeness>,
    waiting: Vec<(Likeness, ReadError)>,
    ready: VecDeque<Result<Response, ReadError>>,
    found_any: bool,
    pub is_done: bool,
}

impl Group {
    pub fn new(setting: Setting) -> Self {
        Self {
            setting,
            part: Paragraph::default(),
            held: Paragraph::default(),
            gap: 0,
            part_gap: 0,
            spacing: 0,
            above: None,
            prose_limit: LONG_PROSE,
            outline: Outline::default(),
            latest: None,
            waiting: Vec::new(),
            ready: VecDeque::new(),
            found_any: false,
            is_done: false,
        }
    }

    #[inline]
    pub fn is_ready(&self) -> bool {
        !self.ready.is_empty() || self.is_done
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Result<Response, ReadError>> {
        self.ready.pop_front()
    }

    #[inline]
    pub fn push(&mut self, item: Result<Response, ReadError>) {
        self.found_any = true;
        self.ready.push_back(item);
    }

    #[inline]
    pub fn lines(
        &mut self,
        lines: Lines,
        numbers: Cow<[i32]>,
        oversized: &Oversized,
    ) -> Result<(), ReadError> {
        let shape = lines.shape;
        let sees_brackets = shape.has_brackets || self.outline.is_open();
        if lines.count > 1
            && (sees_brackets || self.spacing > 0 || join::may_stand_alone(shape, &self.setting))
        {
            return self.one_by_one(lines, &numbers);
        }
        if shape.kind == Kind::Gap {
            self.gap(lines)?;
        } else if shape.is_only_title
            && !self.setting.strict
            && (self.part.is_empty() || self.part.kind() != Kind::Words)
        {
            self.flush()?;
            (self.above, self.gap) = (None, 0);
        } else {
            self.add(lines, numbers, oversized)?;
        }
        if sees_brackets {
            self.outline.line(&lines.line.items, shape, lines.first, self.setting.strict);
            self.report_outline()?;
        }
        Ok(())
    }

    fn one_by_one(&mut self, lines: Lines, numbers: &[i32]) -> Result<(), ReadError> {
        (lines.first..).zip(numbers.chunks(lines.shape.numbers)).try_for_each(|(first, numbers)| {
            self.lines(Lines { first, count: 1, ..lines }, numbers.into(), &Oversized::default())
        })
    }

    fn gap(&mut self, Lines { line, shape, first, .. }: Lines) -> Result<(), ReadError> {
        let is_ruled = line.has_bars || line.items.iter().any(|item| !item.what.is_bracket());
        // The `},` between two records parts nothing.
        let is_in_records =
            !line.items.is_empty() && !self.part.is_empty() && self.part.kind() == Kind::Words;
        if is_in_records && !is_ruled && !shape.closes_list {
            return Ok(());
        }
        self.gap += 1;
        self.above.take_if(|_| !is_ruled);
        if self.setting.strict && is_ruled {
            self.flush()?;
            self.push(Err(Cause::NotStrict.on(first)));
        } else if shape.closes_list {
            self.flush()?;
        } else if self.part.is_empty() || join::ends_at_gap(&self.part) {
            self.end_part()?;
            if !self.held.is_empty()
                && self.gap > self.spacing
                && join::is_whole(&self.held, &self.setting)
            {
                self.release(None);
            }
        }
        Ok(())
    }

    fn add(
        &mut self,
        lines: Lines,
        numbers: Cow<[i32]>,
        oversized: &Oversized,
    ) -> Result<(), ReadError> {
        let Lines { line, shape, first, count } = lines;
        let row =
            Row { shape, items: &line.items, numbers: &numbers[..shape.numbers], line: first };
        // The next row of a boxed grid.
        let is_ruled = self.gap > 0 && self.gap == self.spacing && self.above.is_some();
        if is_ruled && self.part.is_empty() && join::repeats(&self.held, row, &self.setting) {
            (self.gap, self.held.extent) = Default::default();
            self.held.push_lines(row, [1, self.held.numbers.len()], 1)?;
            return Ok(self.held.push_numbers(numbers, oversized)?);
        }
        let stands_alone =
            join::may_stand_alone(shape, &self.setting) && join::fills_a_board(row, &self.setting);
        if stands_alone {
            self.flush()?;
        } else if !self.part.is_empty()
            && !join::continues(&self.part, row, self.gap, &self.setting)
        {
            self.end_part()?;
        }
        if self.part.is_empty() {
            if !self.held.is_empty()
                && (self.held.kind() != shape.kind || shape.kind == Kind::Words)
            {
                let touches = self.above.is_some() && shape.kind == Kind::Cells;
                self.release(touches.then_some(shape.width));
            }
            (self.part.above, self.part_gap) = (self.above, self.gap);
        }
        (self.above, self.gap) = (Some(*shape), 0);
        self.part.has_bars |= line.has_bars;
        self.part.has_code |= line.has_code;
        self.part.push_lines(row, [count, self.part.numbers.len()], 1)?;
        self.part.push_numbers(numbers, oversized)?;
        if stands_alone || shape.closes_list {
            self.flush()?;
        } else if shape.kind == Kind::Words
            && self.part.items.len() + self.part.numbers.len() > self.prose_limit
        {
            self.prose_limit *= 2;
            if matches!(decide::paragraph(&mut self.part, None, &self.setting), Finding::Prose) {
                self.part.clear();
                self.prose_limit = LONG_PROSE;
            }
        }
        Ok(())
    }

    fn end_part(&mut self) -> Result<(), ReadError> {
        if self.part.is_empty() {
            return Ok(());
        }
        if !self.held.is_empty() {
            let gaps = [self.spacing, self.part_gap];
            if join::joins(&self.held, &self.part, gaps, &self.setting) {
                if self.part.height > 0 {
                    self.spacing = if self.part.height == 1 { self.part_gap } else { 0 };
                }
                return Ok(self.held.append(&mut self.part)?);
            }
            let touches = self.part_gap == 0 && self.part.height > 0;
            self.part.touches_board =
                self.release(touches.then(|| self.part.first().width)) && touches;
        }
        swap(&mut self.held, &mut self.part);
        if self.held.kind() == Kind::Words {
            self.release(None);
        }
        Ok(())
    }

    /// Judges the held paragraph, given the width of any row that touches it below. Says whether
    /// it was a board.
    fn release(&mut self, below: Option<usize>) -> bool {
        let finding = decide::paragraph(&mut self.held, below, &self.setting);
        let is_board = matches!(finding, Finding::Board(..));
        self.held.clear();
        self.spacing = 0;
        self.report(finding);
        is_board
    }

    #[inline]
    fn flush(&mut self) -> Result<(), ReadError> {
        if !self.part.is_empty() {
            self.end_part()?;
        }
        if !self.held.is_empty() {
            self.release(None);
        }
        Ok(())
    }

    #[inline(always)]
    fn report(&mut self, finding: Finding) {
        match finding {
            Finding::Board(reading, likeness) => {
                if !self.waiting.is_empty() {
                    let like = take(&mut self.waiting)
                        .into_iter()
                        .filter(|(other, _)| other.may_precede(likeness));
                    self.ready.extend(like.map(|(_, error)| Err(error)));
                }
                self.latest = Some(likeness);
                self.push(Ok(Response::Board(reading)));
            }
            Finding::Lookalike(likeness, error)
                if !self.latest.is_some_and(|board| likeness.may_follow(board)) =>
            {
                self.waiting.drain(..self.waiting.len() / MAX_WAITING);
                self.waiting.push((likeness, error));
            }
            Finding::Damaged(error) | Finding::Lookalike(_, error) => self.push(Err(error)),
            Finding::Prose => {}
        }
    }

    #[inline]
    fn report_outline(&mut self) -> Result<(), ReadError> {
        if !self.outline.errors.is_empty() {
            self.flush()?;
            take(&mut self.outline.errors).into_iter().for_each(|error| self.push(Err(error)));
        }
        Ok(())
    }

    #[inline]
    pub fn nest(
        &mut self,
        nest: &Nest,
        lines: [u64; 2],
        cells: Vec<i32>,
        oversized: &Oversized,
    ) -> Result<(), ReadError> {
        self.flush()?;
        self.above = None;
        let finding = decide::nest(nest, lines, cells, oversized, &self.setting);
        if self.outline.is_open() && !matches!(finding, Finding::Prose) {
            self.outline.board(nest.flaw.is_none());
            self.report_outline()?;
        }
        self.report(finding);
        Ok(())
    }

    pub fn impossible(&mut self, line: u64) -> Result<(), ReadError> {
        self.flush()?;
        self.push(Ok(Response::Impossible { line }));
        Ok(())
    }

    pub fn end(&mut self) -> Result<(), ReadError> {
        self.flush()?;
        self.outline.end(self.setting.strict);
        self.report_outline()?;
        if !replace(&mut self.is_done, true) && !self.found_any {
            self.push(Err(Cause::NoBoard.into()));
        }
        Ok(())
    }
}
