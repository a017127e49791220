//! Which candidates count as answers. This is the only stage that may pass over anything.
//!
//! 1. It is plainly one, or
//! 2. it reads as a walk: [`Candidate::counts`] says so.
//! 3. It is written like another answer. Until one comes, it is held.
//! 4. Nothing else counts, and it is the largest.

use rustc_hash::FxHashSet;

use super::candidate::{Candidate, Look};
use super::{Cause, Context, Line, ReadError, Reading, Response};

/// So many ways of writing an answer are remembered.
const MAX_LOOKS: usize = 32;

/// Candidates of so many cells in all are held. After that, only one of each new look is.
const MAX_HELD: usize = 1 << 14;

#[derive(Default)]
pub(super) struct Answers {
    pub ready: std::collections::VecDeque<Result<Response, ReadError>>,
    pub wants_last_only: bool,
    /// The answer that starts last so far, and its line.
    last: Option<(u64, Result<Response, ReadError>)>,
    has_any: bool,
    looks: Vec<Look>,
    pub held: Vec<Candidate>,
    held_cells: usize,
    held_looks: FxHashSet<Style>,
}

/// What one `print` keeps the same from answer to answer.
type Style = (i32, u32, usize, usize, [bool; 2]);

impl Look {
    fn style(&self) -> Style {
        let Self { head, height, .. } = *self;
        let (is_record, is_table) = (head.opener == b'{', height > 0 && head.squares == 0);
        let title = if is_record { 0 } else { head.title };
        (head.lead, title, head.width * usize::from(is_table), height.min(2), [is_record, is_table])
    }

    /// Whether a candidate is written like this answer, so that it is one that went wrong.
    fn is_model_for(&self, candidate: &Candidate) -> bool {
        let (Self { head: model, .. }, own @ Self { head: line, .. }) = (self, &candidate.look);
        let has_squares = line.squares > 0 || own.height == 0;
        if model.lead != 0 && self.height <= usize::from(model.is_titled) {
            // `Path: None`, or a record with the same first key.
            let is_same_key = [line.opener, model.opener] == [b'{'; 2] && line.lead == model.lead;
            !line.is_heading && (line.title == model.title || is_same_key)
        } else if model.squares > 0 || self.height == 0 {
            // `Move 1: a1` and no more, or `[]`.
            let is_empty_list = line.opener != 0 && line.is_bare() && !line.has_digits;
            let stands_apart = line.lead != 0 || line.gap > 0 || own.height < 2;
            let is_remark = line.squares == 1 && line.width > model.width && model.is_bare();
            let is_list = has_squares && stands_apart && !is_remark && !line.is_doubtful;
            line.lead == model.lead && (is_list || is_empty_list)
        } else {
            // Too few rows, a row that is cut short or has only marks, or a grid of another size.
            let has_cells = own.has_steps || (!line.has_digits && line.is_bare() && line.gap > 0);
            let is_cut = own.is_last && own.height == 1 && (3..model.width).contains(&line.numbers);
            let is_grid = line.lead != 0 && candidate.form.is_some() && own.height > 1;
            let is_list = self.height == 1 && line.opener != 0 && line.opener == model.opener;
            let is_alike = line.has_shape_of(model) || is_cut || is_grid || is_list;
            has_cells && !has_squares && line.lead == model.lead && is_alike
        }
    }
}

impl Answers {
    pub fn give(&mut self, line: u64, answer: Result<Response, ReadError>) {
        self.has_any = true;
        if !self.wants_last_only {
            self.ready.push_back(answer);
        } else if self.last.as_ref().is_none_or(|(last, _)| line >= *last) {
            self.last = Some((line, answer));
        }
    }

    fn accept(&mut self, Candidate { found, look, .. }: Candidate) {
        let [first, last] = look.head.lines;
        let board = found.unwrap_or_else(|| Err(Cause::LikeAnAnswer.on(first)));
        let reading = board.map(|board| Reading { board, lines: first..=last });
        self.give(first, reading.map(Response::Board));
    }

    pub fn weigh(&mut self, mut candidate: Candidate, context: &Context) {
        if let Some((input, _)) = context.input.zip(candidate.form).filter(|(a, b)| a != b) {
            // Only its title can make a board in another form count.
            let Line { lines, lead, title, .. } = candidate.look.head;
            let head = Line { lines, lead, title, ..Line::default() };
            candidate.found = Some(Err(Cause::OtherForm(input).on(lines[0])));
            candidate.look = Look { head, height: 2, ..Look::default() };
            candidate.counts = false;
        }
        if candidate.counts || context.is_strict {
            if let (Some(Ok(_)), head) = (&candidate.found, candidate.above) {
                self.learn(&candidate.look);
                head.is_heading.then(|| self.learn(&Look { head, ..Look::default() }));
            }
            self.accept(candidate);
        } else if self.looks.iter().any(|look| look.is_model_for(&candidate)) {
            self.accept(candidate);
        } else {
            self.hold(candidate);
        }
    }

    fn learn(&mut self, look: &Look) {
        let style = look.style();
        if self.looks.len() == MAX_LOOKS || self.looks.iter().any(|it| it.style() == style) {
            return;
        }
        self.looks.push(*look);
        let alike: Vec<_> = self.held.extract_if(.., |held| look.is_model_for(held)).collect();
        alike.into_iter().for_each(|held| self.accept(held));
    }

    fn hold(&mut self, mut candidate: Candidate) {
        if self.held_cells < MAX_HELD {
            self.held_cells += candidate.size + 16;
            self.held.push(candidate);
        } else if self.held.len() < MAX_HELD / 4 && self.held_looks.insert(candidate.look.style()) {
            candidate.found.take_if(|_| candidate.size > 256);
            self.held.push(candidate);
        }
    }

    /// Sees to it that there is at least one answer.
    pub fn finish(&mut self) {
        // A sentence may name a square or two: `No tour from (1,2)`.
        let is_prose = |look: Look| look.head.has_words && look.height > 0;
        let is_board = |it: &Candidate| it.found.is_some() && (it.size > 2 || !is_prose(it.look));
        let largest = self.held.drain(..).rev().filter(is_board).max_by_key(|it| it.size);
        match largest {
            _ if self.has_any => {}
            Some(largest) => self.accept(largest),
            None => self.give(0, Err(Cause::NoBoard.into())),
        }
        self.ready.extend(self.last.take().map(|(_, answer)| answer));
    }
}
