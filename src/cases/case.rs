//! One grid to test a checker with, and a solution's answer.

use std::fmt;
use std::time::Duration;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::board::{Grid, Square};

/// A grid to put to a solution. It displays as LeetCode takes it, and serialises as a line of
/// `ktour cases --json`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The input.
    pub grid: Grid,
    /// What it tests.
    pub kind: CaseKind,
}

/// What a [`Case`] tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CaseKind {
    /// A valid tour.
    Tour {
        /// It ends a knight's move from its start.
        closed: bool,
    },
    /// The only fault is one illegal move.
    Jump {
        /// The step that the move reaches.
        step: usize,
        /// Where it begins.
        from: Square,
        /// Where it ends.
        to: Square,
    },
    /// The only fault is that the tour starts on this square.
    Start(Square),
    /// Two illegal moves whose errors cancel: one is as much too long as the other is too short.
    TwoJumps,
    /// A wrong start and an illegal move.
    StartAndJump,
    /// This number occurs more than once.
    Repeat(i32),
    /// This number is no step of the board.
    OutOfRange(i32),
}

impl Case {
    /// The right answer.
    pub fn answer(&self) -> bool {
        matches!(self.kind, CaseKind::Tour { .. })
    }

    /// What it tests, in words.
    pub fn tests(&self) -> String {
        match self.kind {
            CaseKind::Tour { closed: true } => "a closed tour".into(),
            CaseKind::Tour { closed: false } => "an open tour".into(),
            CaseKind::Jump { step, from, to } => {
                format!("a jump of {} at step {step}", directions(offset(from, to)))
            }
            CaseKind::Start(start) => {
                format!("a tour from {start}, with {} top-left", self.grid.cells()[0])
            }
            CaseKind::TwoJumps => "two illegal moves whose lengths cancel out".into(),
            CaseKind::StartAndJump => "both a wrong start and an illegal move".into(),
            CaseKind::Repeat(number) => format!("a repeated {number}"),
            CaseKind::OutOfRange(number) => format!("a number out of range, {number}"),
        }
    }

    pub(super) fn has_two_faults(&self) -> bool {
        matches!(self.kind, CaseKind::TwoJumps | CaseKind::StartAndJump)
    }

    pub(super) fn side(&self) -> usize {
        self.grid.size().cols()
    }

    pub(super) fn last_step(&self) -> usize {
        self.grid.size().squares() - 1
    }

    /// (Δrow, Δcol) of each move, as far as the steps go.
    pub(super) fn moves(&self) -> Vec<(i32, i32)> {
        let path: Vec<_> = (0..).map_while(|step| self.grid.squares_with(step).next()).collect();
        path.windows(2).map(|pair| offset(pair[0], pair[1])).collect()
    }
}

/// (Δrow, Δcol).
pub(super) fn offset(from: Square, to: Square) -> (i32, i32) {
    (to.row - from.row, to.col - from.col)
}

/// A distance, as a word if it is small.
pub(super) fn word(distance: i32) -> String {
    let words = ["none", "one", "two", "three", "four", "five", "six"];
    let distance = distance.unsigned_abs();
    words.get(distance as usize).map_or(distance.to_string(), ToString::to_string)
}

/// "1 case", "2 cases".
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// (2, −1) is "two down and one left".
pub(super) fn directions((rows, cols): (i32, i32)) -> String {
    let parts = [(rows, "up", "down"), (cols, "left", "right")].into_iter();
    (parts.filter(|&(distance, ..)| distance != 0))
        .map(|(by, back, on)| format!("{} {}", word(by), if by < 0 { back } else { on }))
        .collect::<Vec<_>>()
        .join(" and ")
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows: Vec<_> = self.grid.rows().collect();
        f.write_str(&serde_json::to_string(&rows).map_err(|_| fmt::Error)?)
    }
}

impl Serialize for Case {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let kind = match self.kind {
            CaseKind::Tour { .. } => "tour",
            CaseKind::Jump { .. } => "jump",
            CaseKind::Start(_) => "start",
            CaseKind::TwoJumps => "two_jumps",
            CaseKind::StartAndJump => "start_and_jump",
            CaseKind::Repeat(_) => "repeat",
            CaseKind::OutOfRange(_) => "out_of_range",
        };
        let mut record = serializer.serialize_struct("Case", 4)?;
        record.serialize_field("grid", &self.grid.rows().collect::<Vec<_>>())?;
        record.serialize_field("answer", &self.answer())?;
        record.serialize_field("kind", kind)?;
        record.serialize_field("tests", &self.tests())?;
        record.end()
    }
}

/// What a solution did with a [`Case`] or a [`Question`](super::Question).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// True or false.
    Said(bool),
    /// Some other value: a list as JSON, and anything else as its language spells it.
    Returned(String),
    /// The output of a program that finds tours. The last board in it is the answer.
    Printed(Vec<u8>),
    /// It raised this error, or ended in this way.
    Crashed(String),
    /// It was stopped after this long.
    TimedOut(Duration),
    /// From this case on, a program's answers cannot be paired with the grids.
    Miscounted {
        /// The answers that it printed, counted to one past the grids.
        answers: usize,
        /// The grids that it was given.
        grids: usize,
    },
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Said(answer) => write!(f, "answered {answer}"),
            Self::Returned(value) => write!(f, "returned {value:.200}"),
            Self::Printed(_) => f.write_str("printed none"),
            Self::Crashed(how) => write!(f, "crashed: {how}"),
            Self::TimedOut(limit) => write!(f, "ran out of time after {} s", limit.as_secs_f32()),
            Self::Miscounted { .. } => f.write_str("did not print just one true or false for it"),
        }
    }
}
