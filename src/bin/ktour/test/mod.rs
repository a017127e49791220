//! `ktour test`.

mod language;
mod process;
mod program;
mod solver;
mod submission;
mod tree;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use ktour::{Answer, Style, Trial};

use self::program::Program;
use self::solver::Solver;
use self::submission::{Refusal, Submission};
use crate::console::{self, Console};
use crate::status::{Error, Outcome, Status};
use crate::{interrupt, progress};

/// A solution that dies is started again on the next case, for this long.
const RESTARTING: Duration = Duration::from_secs(1);

/// Test your own solution of LeetCode 2596, and see what it gets wrong
#[derive(Args)]
#[command(
    override_usage = "ktour test [OPTIONS] <FILE>\n       ktour test [OPTIONS] -- <COMMAND>...",
    after_help = "\
Examples:
  ktour test solution.py
  ktour test --malformed Solution.java
  ktour test -- ruby solution.rb

Exit status: 0 all cases pass, 1 a wrong answer, crash or time-out, 2 it cannot be compiled or run."
)]
pub struct Test {
    /// A solution as LeetCode takes it, in Python, C++, Java, JavaScript or Rust
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    file: Option<PathBuf>,
    /// Any program that reads a JSON grid a line and prints true or false a line
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Add grids outside the problem's limits: repeats, numbers out of range and 1×1
    #[arg(long)]
    malformed: bool,
    /// The time allowed for one grid; starting up may take five times that
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("a time is from 0.001 to 1000000 seconds")
}

impl Test {
    pub fn run(self) -> Outcome {
        process::catch_interrupts()?;
        let mut console = Console::new();
        let mut trial =
            Trial::new(self.malformed).styled(Style { colour: console.colour, ..Style::default() });
        let printed = self.solver().and_then(|mut solver| conduct(&mut trial, &mut *solver));
        if process::is_interrupted() {
            interrupt::exit();
        }
        let printed = printed.inspect_err(|error| {
            error.downcast_ref().inspect(|Refusal { printed, .. }| console::remark(printed));
        })?;
        console.print(|out| write!(out, "{trial}"))?;
        if !printed.is_empty() {
            console
                .print(|out| writeln!(out, "\nOn this grid the solution printed:\n{printed}"))?;
        }
        console.flush()?;
        Ok(Status::of_verdict(trial.passed()))
    }

    fn solver(&self) -> Result<Box<dyn Solver + '_>, Error> {
        let timeout = self.timeout;
        match (&self.file, &self.command[..]) {
            (Some(file), _) => {
                let _spinner = progress::spinner("compiling");
                Ok(Box::new(Submission::build(file, timeout)?))
            }
            (None, [name, arguments @ ..]) => Ok(Box::new(Program { name, arguments, timeout })),
            (None, []) => Err("name a file, or a command after --".into()),
        }
    }
}

/// Asks the cases, and gives what the solution prints on its smallest failure.
fn conduct(trial: &mut Trial, solver: &mut dyn Solver) -> Result<String, Error> {
    let _spinner = progress::spinner("testing");
    let mut first_death = None;
    while !trial.untried().is_empty()
        && first_death.is_none_or(|time: Instant| time.elapsed() < RESTARTING)
    {
        let answers = solver.ask(trial.untried())?.answers;
        let can_go_on = matches!(answers.last(), Some(Answer::Crashed(_)));
        answers.into_iter().for_each(|answer| trial.record(answer));
        if !can_go_on {
            break;
        }
        first_death.get_or_insert_with(Instant::now);
    }
    let case = match trial.smallest_failure() {
        None | Some((_, Answer::TimedOut(_))) => return Ok(String::new()),
        Some((case, _)) => case.clone(),
    };
    let alone = solver.ask(&[case])?;
    alone.answers.into_iter().for_each(|answer| trial.record_second_try(answer));
    Ok(alone.printed)
}
