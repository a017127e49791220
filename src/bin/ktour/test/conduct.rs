//! Asking a solution its cases, and then its smallest failure again, to hear what it prints.

use std::time::{Duration, Instant};

use ktour::{Answer, Findings, Question, SolverTrial, Style, Trial};

use crate::progress;
use crate::status::Error;

/// A checker that dies is started again on the next case, for this long.
const RESTARTING: Duration = Duration::from_secs(1);

/// Starting up may take this many times as long as one case may.
pub const STARTING_UP: u32 = 5;

/// The answers to some cases: to all, or up to one that ends the program.
pub struct Asked {
    pub answers: Vec<Answer>,
    /// What else the solution printed.
    pub printed: String,
}

pub type Ask<'a, Case> = &'a dyn Fn(&[Case]) -> Result<Asked, Error>;

pub fn checker(mut trial: Trial, ask: Ask<String>) -> Result<Findings, Error> {
    let _spinner = progress::spinner("testing");
    let mut first_death = None;
    while !trial.untried().is_empty()
        && first_death.is_none_or(|time: Instant| time.elapsed() < RESTARTING)
    {
        let grids: Vec<_> = trial.untried().iter().map(ToString::to_string).collect();
        let answers = ask(&grids)?.answers;
        let can_go_on = matches!(answers.last(), Some(Answer::Crashed(_)));
        answers.into_iter().for_each(|answer| trial.record(answer));
        if !can_go_on {
            break;
        }
        first_death.get_or_insert_with(Instant::now);
    }
    let alone = match trial.smallest_failure() {
        None | Some((_, Answer::TimedOut(_))) => return Ok(trial.findings()?),
        Some((case, _)) => ask(&[case.to_string()])?,
    };
    alone.answers.into_iter().for_each(|answer| trial.record_second_try(answer));
    Ok(with_printed(trial.findings()?, &alone.printed))
}

pub fn solver(mut trial: SolverTrial, style: Style, ask: Ask<Question>) -> Result<Findings, Error> {
    let _spinner = progress::spinner("testing");
    while let questions @ [_, ..] = &trial.untried()[..] {
        for (&question, answer) in questions.iter().zip(&ask(questions)?.answers) {
            trial.record(question, answer)?;
        }
    }
    let alone = match trial.smallest_failure() {
        None | Some((_, Answer::TimedOut(_))) => return Ok(trial.findings(style)?),
        Some((question, _)) => ask(&[*question])?,
    };
    alone.answers.iter().for_each(|answer| trial.record_second_try(answer, &alone.printed));
    Ok(with_printed(trial.findings(style)?, &alone.printed))
}

fn with_printed(mut findings: Findings, printed: &str) -> Findings {
    if !printed.is_empty() {
        findings.details += &format!("\nOn this case the solution printed:\n{printed}\n");
    }
    findings
}
