//! Any program that reads a JSON grid a line and prints true or false a line.
//!
//! It may hold its answers back, lose them in a crash, or skip one, so they are believed only when
//! there is one for each grid. When there is not, shorter runs find the grid that is to blame.

use std::ffi::OsString;
use std::process::Command;
use std::time::{Duration, Instant};

use ktour::{Answer, Case};

use super::process::{Ended, Process, Silence};
use super::solver::{Asked, Solver, crash, lines, with_start_up};
use crate::status::Error;

pub struct Program<'a> {
    pub name: &'a OsString,
    pub arguments: &'a [OsString],
    pub timeout: Duration,
}

/// One run on the first `grids` cases.
struct Run {
    grids: usize,
    ended: Ended,
    /// The time to its last answer.
    took: Duration,
}

impl Run {
    fn answered(&self) -> usize {
        self.ended.printed.answers.len()
    }

    fn is_whole(&self) -> bool {
        self.answered() == self.grids
    }

    fn timed_out(&self) -> bool {
        self.ended.status.is_none() && self.answered() < self.grids
    }

    fn answers(&self) -> Vec<Answer> {
        self.ended.printed.answers.iter().copied().map(Answer::Said).collect()
    }
}

impl Program<'_> {
    fn run(&self, cases: &[Case], limit: Duration) -> Result<Run, Error> {
        let (began, mut silence, grids) = (Instant::now(), Silence::new(), cases.len());
        let mut command = Command::new(self.name);
        let process = Process::start(command.args(self.arguments), Some(lines(cases)))
            .map_err(|error| format!("cannot run {}: {error}", self.name.display()))?;
        let mut took = Duration::ZERO;
        let ended = process.watch(|printed| {
            let answered = printed.answers.len();
            if answered < grids {
                took = began.elapsed();
            }
            answered > grids || silence.has_lasted(limit, answered as u64)
        })?;
        Ok(Run { grids, ended, took })
    }

    /// The longest whole run, if any, and the run on one more grid, unless all were answered.
    fn narrow(&self, cases: &[Case], first: &Run) -> Result<(Option<Run>, Option<Run>), Error> {
        let (mut good, mut bad) = (None::<Run>, None::<Run>);
        // A program that holds nothing back stopped at the grid after its last answer.
        let mut guesses = vec![first.answered() + 1, first.answered()];
        // Waiting in full at each halving would be slow. A hasty time-out is confirmed at the end,
        // and after a false one there is no more haste.
        let (mut may_hurry, mut is_unsure) = (true, false);
        loop {
            let (low, took) =
                good.as_ref().map_or((0, Duration::ZERO), |run| (run.grids, run.took));
            let high = bad.as_ref().map_or(cases.len() + 1, |run| run.grids);
            let (grids, hurries) = match guesses.pop() {
                Some(guess) if low < guess && guess < high => (guess, false),
                Some(_) => continue,
                None if high > low + 1 => {
                    let most = if bad.is_some() { low.midpoint(high) } else { cases.len() };
                    ((2 * low).clamp(1, most), may_hurry && low > 0)
                }
                None if is_unsure => {
                    (bad, may_hurry, is_unsure) = (None, false, false);
                    (high, false)
                }
                None => return Ok((good, bad)),
            };
            let limit = match low {
                0 => with_start_up(self.timeout),
                _ if hurries => self.timeout / 10 + 3 * took,
                _ => self.timeout + 3 * took,
            };
            let run = self.run(&cases[..grids], limit)?;
            if run.is_whole() {
                good = Some(run);
            } else {
                is_unsure = hurries && run.timed_out();
                bad = Some(run);
            }
        }
    }
}

impl Solver for Program<'_> {
    fn ask(&mut self, cases: &[Case]) -> Result<Asked, Error> {
        let first = self.run(cases, self.timeout)?;
        if first.is_whole() {
            return Ok(Asked { answers: first.answers(), printed: first.ended.printed.text() });
        }
        let (good, bad) = self.narrow(cases, &first)?;
        let mut answers = good.as_ref().map_or_else(Vec::new, Run::answers);
        let bad = match &bad {
            Some(bad) => bad,
            // It was only slow, and held its answers back.
            None if first.timed_out() => return Ok(Asked { answers, printed: String::new() }),
            // It fails now and then.
            None => {
                answers.truncate(first.answered().min(cases.len() - 1));
                &first
            }
        };
        let is_short = |run: &Run| run.answered() < run.grids;
        let miscount = |run: &Run| Answer::Miscounted { answers: run.answered(), grids: run.grids };
        answers.push(match bad.ended.status {
            _ if !is_short(bad) => miscount(bad),
            None => Answer::TimedOut(self.timeout),
            Some(status) if !status.success() => crash(status),
            Some(_) if first.ended.is_success() && is_short(&first) => miscount(&first),
            Some(_) => miscount(bad),
        });
        Ok(Asked { answers, printed: bad.ended.printed.text() })
    }
}
