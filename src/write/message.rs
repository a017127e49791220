//! The words for each verdict and fault.

use std::fmt::{self, Display};

use super::Report;
use crate::board::{Board, First, Notation, Square};
use crate::check::last_step;
use crate::explain::{Fault, Reached};

/// Squares that a message names before it counts the rest.
const NAMED_SQUARES: usize = 6;

/// A count and its noun.
pub(super) struct Count(pub usize, pub &'static str);

impl Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}

impl Report<'_> {
    /// The size, open or closed, and the counts of legal and illegal moves.
    pub fn summary(&self) -> String {
        let verdict = &self.verdict;
        let what = match (verdict.tour, verdict.valid, verdict.closed) {
            (false, ..) => ", not a tour",
            (_, true, false) => " open tour",
            (_, true, true) => " closed tour",
            (_, false, false) => ", a complete open tour that breaks a convention",
            (_, false, true) => ", a complete closed tour that breaks a convention",
        };
        let legal = Count(verdict.legal_moves, "legal move");
        format!("{}{what}, {legal}, {} illegal", verdict.size, verdict.illegal_moves)
    }

    /// The form that the board was given in, and what it counts from.
    pub fn reading(&self) -> &'static str {
        match (self.board, self.board.notation(), self.verdict.first) {
            (Board::Grid(_), _, First::Zero) => "grid numbered from 0",
            (Board::Grid(_), _, First::One) => "grid numbered from 1",
            (_, Notation::Chess, First::Zero) => "chess squares, steps from 0",
            (_, Notation::Chess, First::One) => "chess squares, steps from 1",
            (_, Notation::Indices(_), First::Zero) => "square numbers counted from 0",
            (_, Notation::Indices(_), First::One) => "square numbers counted from 1",
            (_, _, First::Zero) => "row,col pairs counted from 0",
            (_, _, First::One) => "row,col pairs counted from 1",
        }
    }

    /// What is wrong, in one sentence, with squares in the board's own notation.
    pub fn message(&self, fault: &Fault) -> String {
        let name = |square: &Square| self.board.name(*square);
        let (size, first) = (self.verdict.size, self.verdict.first);
        match fault {
            Fault::IllegalMove { step, from, to, d_row, d_col, .. } => format!(
                "step {step}: illegal move from {} to {}, with |Δrow| = {d_row} and |Δcol| = {d_col}",
                name(from),
                name(to),
            ),
            Fault::Repeated { number, count, squares } => {
                format!("{number} is repeated: it is on {}", self.names(squares, *count))
            }
            Fault::Missing { number, through } if number == through => {
                format!("{number} is missing: no square has it")
            }
            Fault::Missing { number, through } => {
                format!("{number} to {through} are missing: no square has them")
            }
            Fault::OutOfRange { value, square } => format!(
                "{value} at {} is out of range: steps run from {first} to {}",
                name(square),
                last_step(size, first),
            ),
            Fault::Unvisited { count, squares, reached, .. } => {
                let how_far = match reached {
                    None => "the knight never started".into(),
                    Some(Reached { step, square, dead_end }) => format!(
                        "the knight got as far as step {step} at {}, {}",
                        name(square),
                        if *dead_end { "a dead end" } else { "and could have moved on" },
                    ),
                };
                format!(
                    "{} unvisited: {how_far}; it missed {}",
                    Count(*count, "square"),
                    self.names(squares, *count)
                )
            }
            Fault::Revisited { step, square, earlier_step } => {
                format!("step {step}: {} is revisited, after step {earlier_step}", name(square))
            }
            Fault::OffBoard { step, square } => {
                format!("step {step}: {} is off the {size} board", name(square))
            }
            Fault::WrongSize { found, expected } => self.convention(
                match expected {
                    Some(expected) => format!("the board is {found}, not {expected}"),
                    None => format!("the board is {found}, not square"),
                },
                format!("--size {}x{}", found.rows(), found.cols()),
                expected.is_some(),
            ),
            Fault::WrongFirst { found } => self.convention(
                format!("it is numbered from {found}, not from {}", 1 - found.number()),
                format!("--first {found}"),
                self.rules.first.is_some(),
            ),
            Fault::WrongStart { found, expected } => self.convention(
                match self.rules.start {
                    None => {
                        format!("it starts at {}, not top-left at {}", name(found), name(expected))
                    }
                    Some(_) if size.index(*expected).is_none() => {
                        format!(
                            "it starts at {}, and the start asked for is off the board",
                            name(found)
                        )
                    }
                    Some(_) => format!("it starts at {}, not at {}", name(found), name(expected)),
                },
                match self.board.notation() {
                    Notation::Chess => format!("--start {}", name(found)),
                    _ => format!("--start {},{}", found.row, found.col),
                },
                self.rules.start.is_some(),
            ),
            Fault::NotClosed { from, to } => format!(
                "a complete tour, but not closed: its end {} is no knight's move from its start {}; \
                 without --closed it is accepted",
                name(from),
                name(to),
            ),
        }
    }

    /// A likely cause of the fault, where there is one.
    pub fn hint(&self, fault: &Fault) -> Option<&'static str> {
        match fault {
            Fault::IllegalMove { lone_zero: true, .. }
            | Fault::Unvisited { lone_zero: true, .. } => Some(
                "the lone 0 is no knight's move from 1: either the first move is illegal, or the \
                 solver counts from 1 and stopped one short, leaving that square unvisited",
            ),
            Fault::IllegalMove { wraps: true, .. } => Some(
                "this would be legal if the board's edges were joined: does an index wrap, or run into the next row?",
            ),
            _ => None,
        }
    }

    fn convention(&self, broken: String, flag: String, was_asked_for: bool) -> String {
        let lead = if self.verdict.tour { "a complete tour, but " } else { "" };
        format!(
            "{lead}{broken}; {flag}{} accepts that",
            if was_asked_for { "" } else { " or --any" }
        )
    }

    fn names(&self, squares: &[Square], count: usize) -> String {
        let mut names: Vec<_> =
            squares.iter().take(NAMED_SQUARES).map(|&at| self.board.name(at)).collect();
        let last = match count - names.len() {
            0 => names.pop().unwrap_or_default(),
            more => format!("{more} more"),
        };
        if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
    }
}
