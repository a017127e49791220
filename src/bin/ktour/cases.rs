//! `ktour cases`.

use clap::Args;
use ktour::Trial;

use crate::destination::write_to;
use crate::status::{Outcome, Status};

/// Print the grids that `ktour test` gives a checker, one JSON grid a line
#[derive(Args)]
#[command(after_help = "\
Examples:
  ktour cases > grids.jsonl
  ktour cases --json --malformed")]
pub struct Cases {
    /// Print each as an object, with its answer and what it tests
    #[arg(long)]
    json: bool,
    /// Add grids outside the problem's limits: repeats, numbers out of range and 1×1
    #[arg(long)]
    malformed: bool,
}

impl Cases {
    pub fn run(self) -> Outcome {
        write_to(None, |out| {
            for case in Trial::new(self.malformed).untried() {
                let line = if self.json { serde_json::to_string(case)? } else { case.to_string() };
                writeln!(out, "{line}")?;
            }
            Ok(Status::Success)
        })
    }
}
