//! `ktour convert`.

use std::path::PathBuf;

use clap::Args;
use ktour::{First, Format, Rules, Size, WriteError};

use crate::boards::{Boards, Found};
use crate::destination::write_to;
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
    /// The form to write
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Renumber steps, and (row,col) pairs, to count from this
    #[arg(long, value_name = "0|1")]
    first: Option<First>,
    /// The board that a move list is on, if not the smallest that holds it
    #[arg(long)]
    size: Option<Size>,
    /// Write to this file, which is replaced only when all is written
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Convert {
    pub fn run(self) -> Outcome {
        let rules = Rules { size: self.size, ..Rules::ANY };
        let boards = Boards { rules, json: false, prints: self.out.is_none() };
        write_to(self.out.as_deref(), |out| {
            let (tally, _) =
                boards.for_each(&[&self.file], |Found { reading, tally, .. }| {
                    match (tally.count(Status::Success), self.format) {
                        (0, _) | (_, Format::Json) => {}
                        (_, Format::Svg) => {
                            return Err(WriteError::CannotHold(
                                "a picture shows one board, and this is a second".into(),
                            ));
                        }
                        _ => writeln!(out)?,
                    }
                    ktour::write(&mut *out, &reading.board, self.format, self.first)?;
                    Ok(Status::Success)
                })?;
            Ok(tally.status())
        })
    }
}
