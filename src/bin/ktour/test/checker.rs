//! A program that checks tours: it reads a JSON grid a line and prints true or false a line.
//!
//! It may print its answers late, lose them in a crash, or skip one, so they are believed only when
//! there is one for each grid. When there is not, shorter runs find the grid that is to blame.

use std::ffi::OsString;
use std::time::{Duration, Instant};

use ktour::Answer;

use super::conduct::{Asked, STARTING_UP};
use super::process::{Ended, Process, Silence};
use crate::status::Error;

pub fn ask(command: &[OsString], timeout: Duration, grids: &[String]) -> Result<Asked, Error> {
    let said = |run: &Ended| Vec::from_iter(run.printed.answers.iter().copied().map(Answer::Said));
    let first = run(command, grids, timeout)?;
    let answered = first.printed.answers.len();
    if answered == grids.len() {
        return Ok(Asked { answers: said(&first), printed: first.printed.text() });
    }
    // `answers` are from the longest run that gave one for each grid. `bad` is the shortest run
    // that did not, on `high` grids. The gap between them is halved until it is one grid.
    let (mut answers, mut high, mut bad) = (Vec::new(), grids.len() + 1, None);
    let mut limit = STARTING_UP * timeout;
    while high > answers.len() + 1 {
        let low = answers.len();
        // A program that prints each answer at once stopped at the grid after its last answer.
        let guess = [answered, answered + 1].into_iter().find(|&it| low < it && it < high);
        let count = guess.unwrap_or((2 * low).clamp(1, low.midpoint(high)));
        let (began, shorter) = (Instant::now(), run(command, &grids[..count], limit)?);
        if shorter.printed.answers.len() == count {
            (answers, limit) = (said(&shorter), timeout + 3 * began.elapsed());
        } else {
            (high, bad) = (count, Some(shorter));
        }
    }
    let bad = match &bad {
        Some(bad) => bad,
        // It was only slow, and printed its answers late.
        None if first.status.is_none() && answered < grids.len() => {
            return Ok(Asked { answers, printed: String::new() });
        }
        // It fails now and then.
        None => {
            answers.truncate(answered.min(grids.len() - 1));
            &first
        }
    };
    let miscount = Answer::Miscounted { answers: answered, grids: grids.len() };
    let has_surplus = bad.printed.answers.len() > high.min(grids.len());
    answers.push(bad.failure(timeout).filter(|_| !has_surplus).unwrap_or(miscount));
    Ok(Asked { answers, printed: bad.printed.text() })
}

/// The run is stopped if it gives too many answers, or no new one within the limit.
fn run(command: &[OsString], grids: &[String], limit: Duration) -> Result<Ended, Error> {
    let (process, mut silence) = (Process::run(command, grids.join("\n") + "\n")?, Silence::new());
    Ok(process.watch(|printed| {
        let answered = printed.answers.len();
        answered > grids.len() || silence.has_lasted(limit, answered as u64)
    })?)
}
