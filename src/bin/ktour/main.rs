//! The `ktour` command: flags in, terminal output and an exit status out.

mod boards;
mod cases;
mod check;
mod console;
mod convert;
mod destination;
mod finish;
mod flags;
mod generate;
mod grading;
mod interrupt;
mod manual;
mod output;
#[cfg(target_os = "linux")]
mod pipe;
mod progress;
mod source;
mod status;
mod steps;
mod sweep;
mod test;
mod view;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::destination::write_to;
use crate::status::{Outcome, Status};

/// Check a knight's tour, and see exactly where and why it is wrong
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  ktour check tour.txt               the LeetCode 2596 question
  ./my-solver | ktour check --any    any rectangle, any start, from 0 or 1
  ktour view tour.txt                watch the check in a browser
  ktour finish stuck.txt             the tour that a stuck solver missed
  ktour test solution.py             test your own solver or checker
  ktour generate 8 --closed          a tour to compare with

Exit status: 0 valid, 1 invalid or no such tour, 2 unreadable or another error."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Check),
    Steps(steps::Steps),
    View(view::View),
    Finish(finish::Finish),
    Test(test::Test),
    Cases(cases::Cases),
    Generate(generate::Generate),
    Convert(convert::Convert),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(ktour completions bash)")]
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example:\n  ktour man | man -l -")]
    Man,
}

fn run(command: Command) -> Outcome {
    match command {
        Command::Check(check) => check.run(),
        Command::Steps(steps) => steps.run(),
        Command::View(view) => view.run(),
        Command::Finish(finish) => finish.run(),
        Command::Test(test) => test.run(),
        Command::Cases(cases) => cases.run(),
        Command::Generate(generate) => generate.run(),
        Command::Convert(convert) => convert.run(),
        Command::Completions { shell } => write_to(None, |out| {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "ktour", &mut script);
            out.write_all(&script)?;
            Ok(Status::Success)
        }),
        Command::Man => write_to(None, |out| manual::write(Cli::command(), out)),
    }
}

fn main() -> ExitCode {
    let status = run(Cli::parse().command).unwrap_or_else(|error| {
        console::complain(&error);
        Status::Trouble
    });
    ExitCode::from(status as u8)
}
