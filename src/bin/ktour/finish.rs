//! `ktour finish`.

use std::path::PathBuf;

use clap::Args;
use ktour::{Board, Report, Rules, WriteError};

use crate::boards::Found;
use crate::flags::RuleFlags;
use crate::output::{Output, OutputFlags};
use crate::status::{Outcome, Status};
use crate::{console, progress};

/// Write a whole tour that keeps as many of a board's first steps as any can
#[derive(Args)]
#[command(after_help = "\
Examples:
  ktour finish stuck.txt
  echo 'a1 b3 c5' | ktour finish --size 8 --closed --format squares

Exit status: 0 written, 1 no tour starts there, 2 unreadable or undecided.")]
pub struct Finish {
    /// A file of grids or move lists; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    output: OutputFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Finish {
    pub fn run(self) -> Outcome {
        self.output.spare(self.rules.tour.game.file())?;
        let rules = self.rules.rules();
        self.output
            .for_each_board(&self.file, &rules, |found, output| finish(found, &rules, output))
    }
}

fn finish(found: &Found, rules: &Rules, output: &mut Output) -> Result<Status, WriteError> {
    let board = &found.reading.board;
    let place = format!("{}:{}", found.name.shown, found.reading.lines.start());
    if let Some(size) = rules.required_size().filter(|&size| size != board.size()) {
        console::complain(format_args!("{place}: the board is {}, not {size}", board.size()));
        return Ok(Status::Trouble);
    }
    let spinner = progress::spinner("searching");
    let finished = ktour::finish(board, rules)?;
    drop(spinner);
    let (why, report) = (finished.why.clone(), Report::new(board, rules)?.with(finished.why));
    let message = report.why_message().unwrap_or_default();
    let Some(tour) = finished.tour.filter(|_| why.exact) else {
        console::remark(format_args!("{place}: {message}"));
        return Ok(if why.exact { Status::Invalid } else { Status::Trouble });
    };
    let rules =
        Rules { shape: report.shape()?, any: true, start: None, first: None, ..rules.clone() };
    let (tour, kept) = (Board::from(tour), why.keep);
    output.write(&Report::new(&tour, &rules)?, None)?;
    let lost = if why.fatal.is_some() { format!("; {message}") } else { String::new() };
    console::remark(format_args!(
        "{place}: kept {kept} of the walk's {} squares{lost}",
        why.walked
    ));
    Ok(Status::Success)
}
