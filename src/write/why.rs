//! The fatal move in a report: when it is sought, and the words for it.

use super::Report;
use crate::board::{Board, BoardError, Square};
use crate::explain::{Fault, Hint};
use crate::finish::{Why, why};
use crate::search::MAX_SEARCH_SQUARES;

impl Report<'_> {
    /// The largest board whose fatal move is sought unasked.
    pub const MAX_UNASKED_SQUARES: usize = 10_000;

    /// Adds how much of the walk a tour can keep. It fails only when memory runs out.
    pub fn with_why(self) -> Result<Self, BoardError> {
        let squares = self.verdict.size.squares();
        let keep = squares - self.verdict.holes;
        let why = match self.is_whole() {
            true => Why { walked: keep, keep, at_most: keep, exact: true, ..Why::default() },
            false if squares > MAX_SEARCH_SQUARES => Why { at_most: squares, ..Why::default() },
            false => why(self.board, &self.rules)?,
        };
        Ok(self.with(why))
    }

    /// The same, as `ktour check` does unasked: on a small board, and where it adds something.
    pub fn with_why_if_small(self) -> Result<Self, BoardError> {
        let verdict = &self.verdict;
        let has = |wanted: fn(&Fault) -> bool| verdict.faults.iter().any(wanted);
        let is_cut = has(|it| matches!(it, Fault::WrongSize { .. }))
            && (self.rules.required_size().is_some()
                || has(|it| matches!(it, Fault::OutOfRange { .. })));
        let is_no_walk = |it: &Hint| {
            matches!(
                it,
                Hint::SharedRow
                    | Hint::ManyBoards { .. }
                    | Hint::OtherPiece { .. }
                    | Hint::OtherReading { .. }
            )
        };
        if self.why.is_some()
            || self.is_whole()
            || verdict.size.squares() > Self::MAX_UNASKED_SQUARES
            || is_cut
            || self.rules.assumes_holes()
            || verdict.hints.iter().any(is_no_walk)
        {
            return Ok(self);
        }
        let why = why(self.board, &self.rules)?;
        // That a tour leaves the first square of a jumble is no news.
        let is_news = why.walked > 1 || why.fatal.is_some() || verdict.is_only_stuck();
        Ok(if is_news && why.walked > 0 { self.with(why) } else { self })
    }

    /// Adds what [`finish`](crate::finish()) found for this board.
    #[must_use]
    pub fn with(self, why: Why) -> Self {
        Self { why: Some(why), ..self }
    }

    /// How much of the walk a tour can keep, if that has been added.
    pub fn why(&self) -> Option<&Why> {
        self.why.as_ref()
    }

    fn is_whole(&self) -> bool {
        self.verdict.tour && (self.verdict.closed || !self.rules.closed)
    }

    /// Whether what is said of a faulty board rests on a guess: a move list does not give its size.
    pub fn size_is_guessed(&self) -> bool {
        matches!(self.board, Board::Moves(_))
            && self.rules.required_size().is_none()
            && !self.verdict.tour
    }

    /// The words for [`Self::size_is_guessed`], if it is.
    pub fn size_note(&self) -> Option<String> {
        self.size_is_guessed().then(|| {
            let (size, setting) = (self.verdict.size, self.face.name("size", "Size"));
            format!("{size} is a guess from the squares listed: give the real size with {setting}")
        })
    }

    /// Whether the solver started where it was told to, on a known board, and broke no rule but
    /// getting stuck. Only such a solver is cleared when no tour starts there.
    pub fn solver_did_as_told(&self) -> bool {
        let verdict = &self.verdict;
        verdict.start.is_some()
            && verdict.start == verdict.required_start
            && verdict.faults.iter().all(Fault::is_stuck)
            && !(self.size_is_guessed() || self.rules.assumes_holes())
    }

    /// The words for [`Self::why`], with a warning if they rest on a guessed size.
    pub fn why_message(&self) -> Option<String> {
        let note = self.size_note().map(|note| format!(" ({note})")).unwrap_or_default();
        Some(self.why_sentence()? + &note)
    }

    pub(super) fn why_sentence(&self) -> Option<String> {
        let Why { walked, keep, at_most, exact, from, fatal, instead, reason } = *self.why()?;
        let name =
            |square: Option<Square>| square.map(|at| self.board.name(at)).unwrap_or_default();
        let (from, fatal, next) = (name(from), name(fatal), name(instead));
        let step = |count: usize| self.verdict.first.last_of(count);
        let kept = step(keep);
        let tour = if self.rules.closed { "closed tour" } else { "tour" };
        let reason = reason.map(|reason| reason.describe(|square| self.board.name(square)));
        let because = reason.as_ref().map(|it| format!(", because {it}")).unwrap_or_default();
        let excuse = if self.solver_did_as_told() { "; the solver is not at fault" } else { "" };
        let piece = self.rules.piece.unless_knight();
        Some(match (walked, at_most) {
            _ if self.is_whole() => format!("it is already a complete {tour}"),
            _ if self.verdict.size.squares() > MAX_SEARCH_SQUARES => {
                format!("undecided: {}", BoardError::TooLargeToSearch)
            }
            (0, _) if reason.is_some() => format!("no {tour}{piece} meets the rules{because}"),
            (0, _) => format!("there is no walk to finish: step {} must be on one square", step(1)),
            (_, 0) => format!("no {tour}{piece} starts at {fatal}{because}{excuse}"),
            _ if !exact => {
                let good = match keep {
                    0 => format!("it found no {tour} from this start"),
                    _ => format!(
                        "the walk can be finished from step {kept} at {from}, by going to {next}"
                    ),
                };
                let bad = match at_most < walked {
                    true => {
                        format!("; it is lost by step {} at {fatal}{because}", step(at_most + 1))
                    }
                    false => String::new(),
                };
                format!("undecided, as the search gave up: {good}{bad}")
            }
            _ if keep < walked => format!(
                "step {} is the fatal move: once the {} goes from {from} to {fatal}, {}; go to {next} instead",
                step(keep + 1),
                self.rules.piece.noun(),
                reason.unwrap_or(format!("no {tour} is possible")),
            ),
            _ if instead.is_none() => {
                format!("the walk is already a complete {tour} at step {kept}")
            }
            _ => format!(
                "the walk can still be finished from step {kept} at {from}: go on to {next}"
            ),
        })
    }
}
