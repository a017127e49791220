//! What the failures of a batch have in common.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::fmt::{self, Display};

use ktour::{Fault, MoveList, Report, Rules, Size, Square};

/// Starts that are remembered, so that no batch needs much memory.
const MAX_STARTS: usize = 100_000;

pub const NO_TOUR: &str = "no tour starts there";
const NOT_AT_FAULT: &str = "no tour starts there (not the solver's fault)";

#[derive(Default)]
pub struct Sweep {
    causes: BTreeMap<&'static str, usize>,
    /// Failures and boards, by rows and columns.
    sizes: BTreeMap<(usize, usize), [usize; 2]>,
    is_hopeless: HashMap<(Size, Square), bool>,
}

impl Sweep {
    /// Counts a board, under its size if that is known.
    pub fn count(&mut self, size: Option<Size>, failure: Option<&'static str>) {
        if let Some(size) = size {
            let [failures, boards] = self.sizes.entry((size.rows(), size.cols())).or_default();
            (*failures, *boards) = (*failures + usize::from(failure.is_some()), *boards + 1);
        }
        failure.into_iter().for_each(|cause| *self.causes.entry(cause).or_default() += 1);
    }

    /// Why a board is not valid, in a few words that others may share.
    pub fn cause(&mut self, report: &Report, rules: &Rules) -> Option<&'static str> {
        let verdict = report.verdict();
        let asked_size = |it: &&Fault| matches!(it, Fault::WrongSize { expected: Some(_), .. });
        let fault = verdict.faults.iter().find(asked_size).or(verdict.faults.first())?;
        let may_be_hopeless = verdict.is_only_stuck()
            && !(asked_size(&fault) || rules.holes || report.size_is_guessed());
        if let Some(start) = verdict.start.filter(|_| may_be_hopeless) {
            if self.is_hopeless.len() == MAX_STARTS {
                self.is_hopeless.clear();
            }
            let known = self.is_hopeless.entry((verdict.size, start));
            if *known.or_insert_with(|| is_hopeless(verdict.size, start, rules)) {
                return Some(match verdict.required_start {
                    Some(required) if required != start => "wrong start",
                    _ if report.solver_did_as_told() => NOT_AT_FAULT,
                    _ => NO_TOUR,
                });
            }
        }
        Some(match fault {
            Fault::IllegalMove { .. } => "illegal move",
            Fault::Repeated { .. } | Fault::Missing { .. } => "number repeated or missing",
            Fault::OutOfRange { .. } => "number out of range",
            Fault::Unvisited { .. } if report.size_is_guessed() => {
                "squares unvisited, on a board of guessed size (give --size)"
            }
            Fault::Unvisited { reached: None, .. } => "never started",
            Fault::Unvisited { reached: Some(end), .. } if end.dead_end => "dead end",
            Fault::Unvisited { .. } => "stopped short",
            Fault::Revisited { .. } => "square revisited",
            Fault::OffBoard { .. } => "off the board",
            Fault::OnHole { .. } => "step on a hole",
            Fault::WrongSize { .. } => "wrong size",
            Fault::WrongFirst { .. } => "wrong first number",
            Fault::WrongStart { .. } => "wrong start",
            Fault::NotClosed { .. } => "not closed",
            _ => "other",
        })
    }

    /// Whether some size has several boards, and the share that fails is not the same at every size.
    fn failures_depend_on_size(&self) -> bool {
        let counts = || self.sizes.values();
        let differ =
            |(&[failures, boards], &[next_failures, next_boards]): (&[usize; 2], &[usize; 2])| {
                failures * next_boards != next_failures * boards
            };
        counts().any(|&[_, boards]| boards > 1) && counts().zip(counts().skip(1)).any(differ)
    }
}

/// Whether it is quickly proved that no tour starts on a square.
fn is_hopeless(size: Size, start: Square, rules: &Rules) -> bool {
    if rules.is_plain() {
        return ktour::exists(size, &Rules { start: Some(start.into()), ..rules.clone() })
            == Ok(false);
    }
    size.squares() <= Report::MAX_UNASKED_SQUARES
        && MoveList::from_squares([start], size)
            .and_then(|walk| ktour::why(&walk.into(), rules))
            .is_ok_and(|why| why.at_most == 0)
}

impl Display for Sweep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total: usize = self.causes.values().sum();
        if total == 0 {
            return Ok(());
        }
        let width = total.to_string().len() + 2;
        let mut causes: Vec<_> = self.causes.iter().collect();
        causes.sort_by_key(|&(&cause, &count)| (cause.starts_with(NO_TOUR), Reverse(count)));
        writeln!(f, "\nFailures by cause:")?;
        for (&cause, count) in causes {
            writeln!(f, "{count:width$} {cause}")?;
        }
        if self.failures_depend_on_size() {
            writeln!(f, "Failures by size:")?;
            let failing = self.sizes.iter().filter(|(_, [failures, _])| *failures > 0);
            for ((rows, cols), [failures, boards]) in failing {
                writeln!(f, "{failures:width$} of {boards} at {rows}×{cols}")?;
            }
        }
        Ok(())
    }
}
