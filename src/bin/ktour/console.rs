//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::time::Instant;

use anstream::{AutoStream, ColorChoice};
use ktour::Position;

/// Buffered standard output for verdicts.
///
/// A closed pipe is no error: the exit status still depends on the boards not yet checked.
pub struct Console {
    out: BufWriter<Box<dyn Write>>,
    pub colour: bool,
    /// When the reader of standard output went away.
    pub closed_at: Option<Instant>,
}

impl Console {
    pub fn new() -> Self {
        let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let out: Box<dyn Write> =
            if colour { Box::new(anstream::stdout()) } else { Box::new(io::stdout().lock()) };
        Self { out: BufWriter::with_capacity(64 << 10, out), colour, closed_at: None }
    }

    /// Runs some writing, unless nobody is listening.
    #[inline]
    pub fn print(
        &mut self,
        write: impl FnOnce(&mut BufWriter<Box<dyn Write>>) -> io::Result<()>,
    ) -> io::Result<()> {
        if self.closed_at.is_some() {
            return Ok(());
        }
        write(&mut self.out).or_else(|error| {
            self.closed_at = Some(Instant::now());
            match error.kind() {
                ErrorKind::BrokenPipe => Ok(()),
                kind => Err(io::Error::new(kind, format!("cannot write the output: {error}"))),
            }
        })
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.print(Write::flush)
    }
}

/// Prints to standard error. There is nowhere to report a failure to.
pub fn remark(message: impl Display) {
    let _ = anstream::stderr().write_all(format!("{message}\n").as_bytes());
}

pub fn complain(message: impl Display) {
    remark(format_args!("\x1b[1;31merror\x1b[0m: {}", printable(&message.to_string())));
}

/// Text that a terminal will show and not obey.
pub fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| if steers(c) { c.escape_default().to_string() } else { c.into() })
        .collect()
}

/// The `:line:column` that follows a file's name, if there is a position.
pub fn place(position: Option<Position>) -> String {
    position.map_or(String::new(), |at| format!(":{}:{}", at.line, at.column))
}
