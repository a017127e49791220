//! A solver's answer to one question, judged.

use std::collections::BTreeSet;

use super::case::{Answer, offset};
use super::task::Question;
use crate::board::{Board, First, Grid, Square};
use crate::explain::{Fault, Path, explain};
use crate::generate::{GenerateError, exists};
use crate::read::{ReadErrorKind::NoBoard, Reader};
use crate::rules::Rules;

/// How an answer turned out. Of a board's faults, the earliest here is the one that counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Outcome {
    #[default]
    Tour,
    /// It gave no tour, and none exists.
    NoTour,
    /// It ran out of time, and no tour exists.
    Slow,
    Crashed,
    Unreadable,
    WrongSize,
    WrongFirst,
    WrongStart,
    OffBoard,
    Repeats,
    IllegalMove,
    Skips,
    NotClosed,
    Unfinished,
    GaveUp,
    TimedOut,
}

impl Outcome {
    pub fn is_failure(self) -> bool {
        self > Self::Slow
    }

    fn of(fault: &Fault) -> Self {
        match fault {
            Fault::WrongSize { .. } => Self::WrongSize,
            Fault::WrongFirst { .. } => Self::WrongFirst,
            Fault::WrongStart { .. } => Self::WrongStart,
            Fault::OffBoard { .. } | Fault::OnHole { .. } => Self::OffBoard,
            Fault::Repeated { .. } | Fault::Revisited { .. } => Self::Repeats,
            Fault::IllegalMove { .. } => Self::IllegalMove,
            Fault::Missing { .. } | Fault::OutOfRange { .. } => Self::Skips,
            Fault::NotClosed { .. } => Self::NotClosed,
            Fault::Unvisited { .. } => Self::Unfinished,
        }
    }
}

/// What is kept of an answer, to compare it with the others.
#[derive(Clone, Debug)]
pub(super) struct Attempt {
    pub question: Question,
    pub outcome: Outcome,
    /// How it crashed, if it did.
    pub crash: Option<String>,
    /// It crashed on a question that has no tour.
    pub crashed_with_no_tour: bool,
    /// The fault behind the outcome.
    pub fault: Option<Fault>,
    pub fault_count: usize,
    /// Where its walk starts.
    pub start: Option<Square>,
    pub move_count: usize,
    /// Each (Δrow, Δcol) that the walk moves by.
    pub moves: BTreeSet<(i32, i32)>,
    /// Whether the walk moves to each of the [`EDGES`].
    pub edges: [bool; 4],
}

pub(super) const EDGES: [&str; 4] = ["first row", "first column", "last row", "last column"];

impl Attempt {
    pub fn of(question: Question, answer: &Answer, rules: &Rules) -> Result<Self, GenerateError> {
        let crash = if let Answer::Crashed(how) = answer { Some(how.clone()) } else { None };
        let crashed_with_no_tour = crash.is_some() && exists(question.size, rules) == Ok(false);
        let (outcome, fault, fault_count, start, move_count, moves, edges) = Default::default();
        let mut attempt = Self {
            question,
            outcome,
            crash,
            crashed_with_no_tour,
            fault,
            fault_count,
            start,
            move_count,
            moves,
            edges,
        };
        let outcome = match (answer, board_in(answer, rules)) {
            (Answer::Crashed(_), _) => Outcome::Crashed,
            (Answer::TimedOut(_), _) => Outcome::TimedOut,
            (_, Ok(Some(board))) => attempt.study(&board, rules)?,
            (_, Ok(None)) => Outcome::GaveUp,
            (_, Err(_)) => Outcome::Unreadable,
        };
        let has_tour = || exists(question.size, rules);
        attempt.outcome = match outcome {
            Outcome::GaveUp | Outcome::Unfinished if !has_tour()? => Outcome::NoTour,
            Outcome::TimedOut if !has_tour()? => Outcome::Slow,
            _ => outcome,
        };
        Ok(attempt)
    }

    fn study(&mut self, board: &Board, rules: &Rules) -> Result<Outcome, GenerateError> {
        let verdict = explain(board, rules)?;
        let walk: Vec<_> = Path::of(board, rules)?.squares().collect();
        let (last_row, last_col) = (verdict.size.rows() as i32 - 1, verdict.size.cols() as i32 - 1);
        for (&from, &to) in walk.iter().zip(walk.iter().skip(1)) {
            self.move_count += 1;
            self.moves.insert(offset(from, to));
            let is_on = [to.row == 0, to.col == 0, to.row == last_row, to.col == last_col];
            self.edges = std::array::from_fn(|edge| self.edges[edge] || is_on[edge]);
        }
        (self.start, self.fault_count) = (verdict.start, verdict.fault_count);
        self.fault = verdict.faults.into_iter().min_by_key(Outcome::of);
        Ok(match self.fault.as_ref().map_or(Outcome::Tour, Outcome::of) {
            Outcome::Unfinished if self.move_count == 0 => Outcome::GaveUp,
            outcome => outcome,
        })
    }
}

/// The board in an answer, None if the answer is that there is no tour, or why it is unreadable.
pub(super) fn board_in(answer: &Answer, rules: &Rules) -> Result<Option<Board>, String> {
    // Text with too few digits to be a board, such as `[]`, is a way to say that there is no tour.
    let is_long = |text: &[u8]| text.iter().filter(|byte| byte.is_ascii_digit()).count() > 8;
    let board = match answer {
        Answer::Printed(output) => match Reader::new(&output[..], rules).last_only(true).last() {
            Some(Ok(reading)) => Some(reading.board),
            Some(Err(it)) if it.kind() != NoBoard && is_long(output) => Err(it.to_string())?,
            _ => None,
        },
        Answer::Returned(value) => returned_grid(value, rules)?.map(Board::from),
        Answer::Said(true) => Err("it is not a grid")?,
        _ => None,
    };
    let Some(Board::Grid(grid)) = board else { return Ok(board) };
    let (cells, start) = (grid.cells(), rules.required_start(grid.size()));
    let is_blank = cells[0] <= 0 && cells.iter().all(|&cell| cell == cells[0]);
    if is_blank && (cells != [0] || rules.size != Some(grid.size())) {
        return Ok(None);
    } else if start.and_then(|at| grid.get(at)) != rules.first.map(First::number) {
        return Ok(Some(grid.into()));
    }
    // The first step is where it was asked to be, so any other 0 is an unvisited square.
    let is_unvisited = |at: usize| cells[at] == 0 && Some(grid.size().square(at)) != start;
    let marked = (0..cells.len()).map(|at| if is_unvisited(at) { -1 } else { cells[at] });
    Ok(Grid::new(grid.size().cols(), marked.collect()).ok().map(Board::from))
}

/// A value such as `None`, `[]`, `-1` or a sentence says that there is no tour.
fn returned_grid(value: &str, rules: &Rules) -> Result<Option<Grid>, String> {
    let is_sentence = value.starts_with(['"', '\'']);
    if is_sentence || !value.replace("-1", "").contains(|c: char| c.is_ascii_digit()) {
        return Ok(None);
    }
    let rows: Vec<Vec<i64>> = serde_json::from_str(&value.replace("null", "-1"))
        .map_err(|_| "it is not a grid of whole numbers")?;
    if Board::table_holds_pairs(rows.len(), rows.first().map_or(0, Vec::len), false, rules.size) {
        Err("it is a list of squares, but the task asks for a grid of step numbers")?;
    }
    Grid::from_rows(&rows).map(Some).map_err(|error| error.to_string())
}
