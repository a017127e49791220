//! `ktour finish`.

use std::path::PathBuf;

use clap::Args;
use ktour::{Finished, Report, Rules, WriteError};

use crate::boards::Found;
use crate::flags::RuleFlags;
use crate::output::{Output, OutputFlags};
use crate::status::{Outcome, Status};
use crate::{console, progress};

/// Complete a stuck walk, keeping as many of its first steps as possible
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
        console::complain(format_args!("{place}: the board is {} instead of {size}", board.size()));
        return Ok(Status::Trouble);
    }
    let spinner = progress::spinner("searching");
    let Finished { why, tour, .. } = ktour::finish(board, rules)?;
    drop(spinner);
    let report = Report::new(board, rules)?.with(why.clone());
    let Some(tour) = tour.filter(|_| why.exact) else {
        console::remark(format_args!("{place}: {}", report.why_message().unwrap_or_default()));
        return Ok(if why.exact { Status::Invalid } else { Status::Trouble });
    };
    output.write(&Report::from(&tour), None)?;
    let more = if why.fatal.is_some() { report.why_message() } else { report.size_note() };
    let more = more.map(|more| format!("; {more}")).unwrap_or_default();
    let (kept, walked) = (why.keep, why.walked);
    console::remark(format_args!("{place}: kept {kept} of the walk's {walked} squares{more}"));
    Ok(Status::Success)
}
