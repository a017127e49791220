//! `ktour test`.

mod checker;
mod conduct;
mod function;
mod language;
mod process;
mod solver;
mod submission;
mod tree;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use ktour::{Findings, Question, Rules, Sizes, SolverTrial, Style, Task, Trial};
use serde_json::json;

use self::conduct::Ask;
use self::solver::Solver;
use self::submission::{Refusal, Submission};
use crate::console::{self, Console, printable};
use crate::flags::TourFlags;
use crate::interrupt;
use crate::status::{Error, Outcome, Status};

/// Test your own solver or checker, and see what it gets wrong
// clap makes `{n}` a new line, so the help splits it with a colour code that does nothing.
#[derive(Args)]
#[command(
    override_usage = "ktour test [OPTIONS] <FILE>...\n       ktour test [OPTIONS] -- <COMMAND>...",
    after_help = "\
Examples:
  ktour test solution.py
  ktour test --size 5-7 -- ./solver {\x1b[0mn} {row} {col}
  ktour test --size 3x4,5 --stdin '{rows} {cols} {square}' -- python3 solver.py

Placeholders: {\x1b[0mn}, {rows} and {cols} for the size. For the start, {row} and {col} from 0, \
{row1} and {col1} from 1, or {square}, such as b1.

Exit status: 0 all cases pass, 1 a wrong answer, crash or time-out, 2 it cannot be compiled or run."
)]
pub struct Test {
    /// Python, C++, Java, JavaScript or Rust, with checkValidGrid, tourOfKnight or knightTour
    #[arg(value_name = "FILE", required_unless_present = "command", conflicts_with = "command")]
    files: Vec<PathBuf>,
    /// A solver with placeholders, or a checker that prints true or false for each line of JSON
    #[arg(last = true)]
    command: Vec<OsString>,
    /// The sizes to ask, such as 5-7 or 3x4,4x3,5
    #[arg(long, value_name = "SIZES")]
    size: Option<Sizes>,
    /// The text that a solver reads, with placeholders; \n starts a new line
    #[arg(long, value_name = "TEXT", conflicts_with = "files")]
    stdin: Option<String>,
    /// Give a checker grids outside the problem's limits too: repeats, numbers out of range and 1×1
    #[arg(long)]
    malformed: bool,
    /// The time allowed for one case
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    /// Print one JSON object for each solution
    #[arg(long)]
    json: bool,
    #[command(flatten, next_help_heading = "Rules for a solver")]
    tour: TourFlags,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("a time is from 0.001 to 1000000 seconds")
}

impl Test {
    pub fn run(self) -> Outcome {
        process::catch_interrupts()?;
        #[cfg(target_os = "linux")]
        tree::orphans::adopt();
        let (mut console, mut status) = (Console::new(), Status::Success);
        let style = Style { colour: console.colour, ..Style::default() };
        let names: Vec<_> = self.files.iter().map(|file| file.to_string_lossy()).collect();
        if names.iter().any(|name| Question::is_asked_in(name)) {
            Err("put -- before a command with placeholders: ktour test --size 5 -- ./solver {n}")?;
        }
        let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
        for index in 0..names.len().max(1) {
            let result = match self.files.get(index) {
                Some(file) => self.test_file(file, style),
                None => self.test_command(style),
            };
            #[cfg(target_os = "linux")]
            tree::orphans::kill();
            if process::is_interrupted() {
                interrupt::exit();
            }
            let this = result.as_ref().map_or(Status::Trouble, |it| Status::of_verdict(it.passed));
            status = std::cmp::max_by_key(status, this, |&status| status as u8);
            let text = match result {
                _ if self.json => record(names.get(index).map(AsRef::as_ref), &result) + "\n",
                _ if names.len() > 1 => {
                    printable(&format!("{:width$}  {}", names[index], row(&result))) + "\n"
                }
                Ok(findings) => findings.to_string(),
                Err(error) => {
                    error.downcast_ref().inspect(|it: &&Refusal| console::remark(&it.printed));
                    let name = names.first().map_or(String::new(), |name| format!("{name}: "));
                    return Err(format!("{name}{error}").into());
                }
            };
            console.print(|out| out.write_all(text.as_bytes()).and_then(|()| out.flush()))?;
        }
        Ok(status)
    }

    fn test_file(&self, file: &Path, style: Style) -> Result<Findings, Error> {
        let submission = Submission::build(file, self.timeout)?;
        let task = submission.function.task;
        if task == Task::CHECKER {
            return self.test_checker(&|grids| submission.ask(grids), style);
        }
        let trial = SolverTrial::of(task, self.sizes()?, &self.tour.rules(None))?;
        conduct::solver(trial, style, &|questions| {
            submission.ask(&Vec::from_iter(questions.iter().map(|it| it.fill(task.arguments()))))
        })
    }

    fn test_command(&self, style: Style) -> Result<Findings, Error> {
        let (command, timeout) = (&self.command[..], self.timeout);
        let solver = Solver { command, stdin: self.stdin.as_deref(), timeout };
        let call = solver.command_line();
        if Question::is_asked_in(&call) {
            if let Some(word) = call.split([' ', '\'']).find(|word| is_unknown_placeholder(word)) {
                Err(format!("{word} is not a placeholder: ktour test --help lists them"))?;
            }
            let sizes = self.sizes()?.ok_or("give the sizes to ask, such as --size 5-7")?;
            let rules = Rules { any: true, ..self.tour.rules(None) };
            let mut trial = SolverTrial::new(&call, &sizes, &rules)?;
            solver.ask_all(&mut trial)?;
            conduct::solver(trial, style, &|questions| solver.ask(questions[0]))
        } else if self.stdin.is_some() || self.size.is_some() {
            Err("a solver needs a placeholder for its size or start, such as {n} or {square}")?
        } else {
            self.test_checker(&|grids| checker::ask(command, timeout, grids), style)
        }
    }

    fn test_checker(&self, ask: Ask<String>, style: Style) -> Result<Findings, Error> {
        if self.tour.rules(None) != Rules::default() {
            Err("a checker has LeetCode's rules: only a solver can be given others")?;
        }
        let trial = Trial::new(self.malformed).styled(style);
        conduct::checker(self.size.iter().try_fold(trial, Trial::of_sizes)?, ask)
    }

    /// The sizes to ask a solver, if any were given.
    fn sizes(&self) -> Result<Option<Sizes>, Error> {
        if self.malformed {
            Err("--malformed is for a checker, and this is a solver")?;
        }
        let board = self.tour.rules(None).required_size().map(|size| size.to_string().parse());
        Ok(self.size.clone().or(board.transpose()?))
    }
}

fn is_unknown_placeholder(word: &str) -> bool {
    let name = word.strip_prefix('{').and_then(|word| word.strip_suffix('}')).unwrap_or_default();
    let is_name = (1..5).contains(&name.len()) && name.chars().all(char::is_alphanumeric);
    is_name && !Question::is_asked_in(word)
}

/// One line for a teacher's table.
fn row(result: &Result<Findings, Error>) -> String {
    match result {
        Ok(it) => [&[it.headline()], &it.diagnosis[..], &it.remarks[..]].concat().join("; "),
        Err(error) => format!("error: {error}"),
    }
}

fn record(file: Option<&str>, result: &Result<Findings, Error>) -> String {
    let mut record = match result {
        Ok(findings) => json!(findings),
        Err(error) => json!({ "passed": false, "error": error.to_string() }),
    };
    record["file"] = file.into();
    record.to_string()
}
