//! `ktour check`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use ktour::{Report, Rules, Style, WriteError, is_valid};
use serde_json::json;

use crate::boards::{Boards, Found};
use crate::flags::RuleFlags;
use crate::grading::{Answer, Claim, Grader, GradingFlags};
use crate::progress;
use crate::status::{Outcome, Status};
use crate::sweep::{NO_TOUR, Sweep};

/// Invalid boards that are reported in full. Later ones get their first fault only.
pub const FULL_REPORTS: usize = 20;

/// Say whether each board is a knight's tour and, if not, where and why
#[derive(Args)]
#[command(after_help = "\
Examples:
  ktour check tour.txt
  ./my-solver | ktour check --any
  ktour check --size 8 --first 1 --start b1 --closed tour.txt
  ktour check --json tours.jsonl
  ktour check --any --failures answers/*.txt

Exit status: 0 all valid, 1 one is invalid, 2 something could not be read.")]
pub struct Check {
    /// Files of grids or move lists, in any common layout; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// Print no verdicts: only set the exit status
    #[arg(short, long)]
    quiet: bool,
    /// Print one line of JSON for each board
    #[arg(long)]
    json: bool,
    /// Print only the boards that are not valid
    #[arg(long)]
    failures: bool,
    /// Find the fatal move of every board up to 2048×2048, and add it to the JSON
    #[arg(long)]
    why: bool,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    grading: GradingFlags,
}

impl Check {
    pub fn run(self) -> Outcome {
        let rules = self.rules.rules();
        let boards =
            Boards { rules: rules.clone(), json: self.json && !self.quiet, prints: !self.quiet };
        let mut sweep = Sweep::default();
        let grader = Grader::new(&self.grading, &rules)?;
        let answers = |reader| grader.answers(reader);
        let (tally, mut console) =
            boards.for_each_of(&self.files, answers, Answer::line, |found| {
                let Found { reading, name, tally, console } = found;
                match reading {
                    Answer::Board(reading) if self.quiet || console.closed_at.is_some() => {
                        Ok(Status::of_verdict(is_valid(&reading.board, &rules)))
                    }
                    Answer::Board(reading) => {
                        self.print(Found { reading, name, tally, console }, &rules, &mut sweep)
                    }
                    Answer::Claim(reading) => {
                        Ok(self.print_claim(Found { reading, name, tally, console }, &mut sweep)?)
                    }
                }
            })?;
        if tally.total() > 1 && !self.quiet && !self.json {
            let [valid, invalid, unreadable] = tally.boards;
            let total = tally.total();
            console.print(|out| {
                writeln!(
                    out,
                    "{sweep}{total} boards: {valid} valid, {invalid} invalid, {unreadable} unreadable"
                )?;
                let mut failed = tally.failed_files.iter().filter(|_| self.files.len() > 1);
                failed.try_for_each(|(name, status)| match status {
                    Status::Invalid => writeln!(out, "failed: {name} (invalid)"),
                    _ => writeln!(out, "failed: {name} (unreadable)"),
                })
            })?;
            console.flush()?;
        }
        Ok(tally.status())
    }

    fn print_claim(&self, found: Found<Claim>, sweep: &mut Sweep) -> io::Result<Status> {
        let Found { reading: claim, name, console, .. } = found;
        let (line, valid, message) = (claim.line, claim.is_right, claim.message());
        sweep.count(Some(claim.size), (!valid).then_some("a tour exists"));
        if !(self.quiet || (valid && self.failures)) {
            console.print(|out| match self.json {
                true => writeln!(out, "{}", json!({ "file": name.given, "line": line, "form": "impossible", "valid": valid, "message": message })),
                false => writeln!(out, "{}:{line}: {}valid: {message}", name.shown, if valid { "" } else { "in" }),
            })?;
        }
        Ok(Status::of_verdict(valid))
    }

    fn print(
        &self,
        Found { reading, name, tally, console }: Found,
        rules: &Rules,
        sweep: &mut Sweep,
    ) -> Result<Status, WriteError> {
        let file = if self.json { &name.given } else { &name.shown };
        let style =
            Style { colour: console.colour, brief: tally.count(Status::Invalid) >= FULL_REPORTS };
        let report = Report::new(&reading.board, rules)?
            .found_at(Some(file), reading.lines.clone())
            .styled(style);
        let (size, is_valid) = (report.verdict().size, report.verdict().valid);
        let cause = (!self.json).then(|| sweep.cause(&report, rules));
        let known_size = rules.required_size().or((!report.size_is_guessed()).then_some(size));
        cause.into_iter().for_each(|cause| sweep.count(known_size, cause));
        if is_valid && self.failures {
            return Ok(Status::Success);
        }
        let report = if self.why {
            let _spinner = (size.squares() > Report::MAX_UNASKED_SQUARES)
                .then(|| progress::spinner("searching"));
            report.with_why()?
        } else if cause.flatten().is_some_and(|cause| !style.brief || cause.starts_with(NO_TOUR)) {
            report.with_why_if_small()?
        } else {
            report
        };
        console.print(|out| {
            if self.json {
                serde_json::to_writer(&mut *out, &report)?;
                writeln!(out)
            } else {
                write!(out, "{report}")
            }
        })?;
        Ok(Status::of_verdict(is_valid))
    }
}
