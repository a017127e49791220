//! `ktour generate`.

use clap::Args;
use ktour::{CheckedTour, GenerateError, Report, Size};

use crate::destination::write_to;
use crate::flags::TourFlags;
use crate::output::OutputFlags;
use crate::status::{Outcome, Status};
use crate::{console, progress};

/// Make a tour of any board that has one, by default from the top left and numbered from 0
#[derive(Args)]
#[command(after_help = "\
Examples:
  ktour generate 8
  ktour generate 6x10 --closed --start b1 --format squares
  ktour generate 12 --seed 7 --format svg --out tour.svg
  ktour generate 10 --moves 2,3 --closed
  ktour generate --board shape.txt

Exit status: 0 written, 1 no such tour exists, 2 undecided or another error.")]
pub struct Generate {
    /// N, or RxC for R rows and C columns
    #[arg(required_unless_present = "board")]
    size: Option<Size>,
    #[command(flatten)]
    tour: TourFlags,
    /// Change this number to get a different tour
    #[arg(long, default_value_t, value_name = "N")]
    seed: u64,
    #[command(flatten)]
    output: OutputFlags,
}

impl Generate {
    pub fn run(self) -> Outcome {
        self.output.spare(self.tour.game.file())?;
        let rules = self.tour.rules(self.size);
        let size = rules.required_size().ok_or("give a size")?;
        let spinner = progress::spinner("generating");
        let tour = CheckedTour::generate(size, &rules, self.seed);
        drop(spinner);
        if let Err(reason @ GenerateError::NoTour { .. }) = tour {
            console::remark(reason);
            return Ok(Status::Invalid);
        }
        let tour = tour?;
        write_to(self.output.out.as_deref(), |out| {
            Report::from(&tour).write_board(out, self.output.format, None)?;
            Ok(Status::Success)
        })
    }
}
