//! Boards out, for the commands that write them.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Args;
use ktour::{First, Format, Report, Rules, WriteError};

use crate::boards::{Boards, Found};
use crate::destination::{refuse_overwrite, write_to};
use crate::status::{Error, Outcome, Status};

#[derive(Args)]
pub struct OutputFlags {
    /// The form to write
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    /// Write to this file, which is replaced only when all is written
    #[arg(short, long, value_name = "FILE")]
    pub out: Option<PathBuf>,
}

/// Where a command puts the board that it makes of each one read.
pub struct Output<'a> {
    out: &'a mut dyn Write,
    format: Format,
    written: usize,
    is_closed: bool,
}

impl OutputFlags {
    /// Fails if the output would replace this file.
    pub fn spare(&self, input: Option<&Path>) -> Result<(), Error> {
        input.zip(self.out.as_deref()).map_or(Ok(()), |(input, out)| refuse_overwrite(input, out))
    }

    /// Calls `visit` on each board of a file. A closed pipe ends the writing, but not the reading.
    pub fn for_each_board(
        &self,
        file: &Path,
        rules: &Rules,
        mut visit: impl FnMut(&Found, &mut Output) -> Result<Status, WriteError>,
    ) -> Outcome {
        // Any text form can stand in for the file that it was made from.
        self.spare(Some(file).filter(|_| self.format == Format::Svg))?;
        let boards = Boards { prints: self.out.is_none(), ..Boards::new(rules) };
        write_to(self.out.as_deref(), |out| {
            let mut output = Output { out, format: self.format, written: 0, is_closed: false };
            let (tally, _) = boards.for_each(&[file], |found| {
                let status = visit(&found, &mut output);
                if output.is_closed {
                    found.console.closed_at.get_or_insert_with(Instant::now);
                }
                status
            })?;
            Ok(tally.status())
        })
    }
}

impl Output<'_> {
    pub fn write(&mut self, report: &Report, first: Option<First>) -> Result<(), WriteError> {
        let out: &mut dyn Write = if self.is_closed { &mut io::sink() } else { self.out };
        let parted = match (self.written, self.format) {
            (0, _) | (_, Format::Json) => Ok(()),
            (_, Format::Svg) => {
                let reason = "a picture shows one board, and the input has more";
                Err(WriteError::CannotHold(reason.into()))
            }
            _ => writeln!(out).map_err(WriteError::from),
        };
        match parted.and_then(|()| report.write_board(out, self.format, first)) {
            Err(WriteError::Io(error)) if error.kind() == ErrorKind::BrokenPipe => {
                self.is_closed = true;
            }
            other => other?,
        }
        self.written += 1;
        Ok(())
    }
}
