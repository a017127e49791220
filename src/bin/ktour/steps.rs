//! `ktour steps`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use ktour::{Report, Style, TableFormat, WriteError};

use crate::boards::{Boards, Found};
use crate::check::FULL_REPORTS;
use crate::console;
use crate::flags::RuleFlags;
use crate::status::{Outcome, Status};

/// Print the verification table, with a row for each move
#[derive(Args)]
#[command(after_help = "\
Examples:
  ktour steps tour.txt
  ktour steps --any --faults tour.txt
  ktour steps --format csv tour.txt > moves.csv")]
pub struct Steps {
    /// A file with a grid or move list; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The form of the table
    #[arg(long, value_enum, default_value_t)]
    format: TableFormat,
    /// Keep only the rows that are not legal moves
    #[arg(long)]
    faults: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Steps {
    pub fn run(self) -> Outcome {
        let (rules, json) = (self.rules.rules(), self.format == TableFormat::Json);
        let boards = Boards { json, ..Boards::new(&rules) };
        let (tally, _) =
            boards.for_each(&[&self.file], |Found { reading, name, tally, console }| {
                let file = if json { &name.given } else { &name.shown };
                let report = Report::new(&reading.board, &rules)?
                    .found_at(Some(file), reading.lines.clone())
                    .styled(Style { colour: console.colour, brief: false });
                let is_text = self.format == TableFormat::Text;
                let report = if is_text && tally.count(Status::Invalid) < FULL_REPORTS {
                    report.with_why_if_small()?
                } else {
                    report
                };
                let mut failure = None;
                console.print(|out| {
                    if tally.total() > 0 && !json {
                        writeln!(out)?;
                    }
                    match report.write_steps(out, self.format, self.faults) {
                        Err(WriteError::Io(error)) => return Err(error),
                        other => failure = other.err(),
                    }
                    Ok(())
                })?;
                failure.map_or(Ok(()), Err)?;
                // The totals would not be a row of the table.
                if self.format == TableFormat::Csv {
                    console.flush()?;
                    console::remark(report.headline());
                }
                Ok(Status::of_verdict(report.verdict().valid))
            })?;
        Ok(tally.status())
    }
}
