//! `ktour generate`.

use std::path::PathBuf;

use clap::Args;
use ktour::{Format, GenerateError, Size};

use crate::destination::write_to;
use crate::flags::TourFlags;
use crate::status::{Outcome, Status};
use crate::{console, progress};

/// From this many squares, generating takes long enough to show a spinner.
const LONG_WORK: usize = 100_000_000;

/// Make a tour of any board that has one, by default from the top left and numbered from 0
#[derive(Args)]
#[command(after_help = "\
Examples:
  ktour generate 8
  ktour generate 6x10 --closed --start b1 --format squares
  ktour generate 12 --seed 7 --format svg --out tour.svg

Exit status: 0 written, 1 no such tour exists, 2 another error.")]
pub struct Generate {
    /// N, or RxC for R rows and C columns
    size: Size,
    #[command(flatten)]
    tour: TourFlags,
    /// Another number gives another tour; the same number, the same tour
    #[arg(long, default_value_t, value_name = "N")]
    seed: u64,
    /// The form to write
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Write to this file, which is replaced only when all is written
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Generate {
    pub fn run(self) -> Outcome {
        let spinner = (self.size.squares() >= LONG_WORK).then(|| progress::spinner("generating"));
        let tour = ktour::generate(self.size, &self.tour.rules(), self.seed);
        drop(spinner);
        if let Err(reason @ GenerateError::NoTour { .. }) = tour {
            console::remark(reason);
            return Ok(Status::Invalid);
        }
        let board = tour?.into();
        write_to(self.out.as_deref(), |out| {
            ktour::write(out, &board, self.format, None)?;
            Ok(Status::Success)
        })
    }
}
