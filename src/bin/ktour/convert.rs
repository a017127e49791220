//! `ktour convert`.

use std::path::PathBuf;

use clap::Args;
use ktour::{First, Report, Rules, Size};

use crate::flags::{GameFlags, TextFlags};
use crate::output::OutputFlags;
use crate::status::{Outcome, Status};

/// Write boards in another form, or draw one
#[derive(Args)]
#[command(after_help = "\
Examples:
  ktour convert moves.txt --format grid
  ktour convert tour.txt --format json --first 0
  ktour convert tour.txt --format svg --out tour.svg

Exit status: 0 written, whether or not it is a tour; 2 not read or not written.")]
pub struct Convert {
    /// A file of grids or move lists; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    output: OutputFlags,
    /// Renumber steps, and (row,col) pairs, to count from this
    #[arg(long, value_name = "0|1")]
    first: Option<First>,
    /// The size of a move list's board; by default, the smallest that holds the moves
    #[arg(long)]
    size: Option<Size>,
    #[command(flatten)]
    game: GameFlags,
    #[command(flatten)]
    text: TextFlags,
}

impl Convert {
    pub fn run(self) -> Outcome {
        self.output.spare(self.game.file())?;
        let rules = Rules { any: true, ..self.text.added_to(self.game.rules(self.size)) };
        self.output.for_each_board(&self.file, &rules, |found, output| {
            let report = Report::new(&found.reading.board, &rules)?;
            output.write(&report, self.first).map(|()| Status::Success)
        })
    }
}
