//! Where output goes: a stream, written in place, or a file that is replaced whole or not at all.

mod draft;
mod target;

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::Path;

use same_file::Handle;

use self::draft::Draft;
use self::target::Target;
use crate::progress::Progress;
use crate::status::{Error, Outcome, Status};

/// Runs `write`. A file takes what it wrote only if it ends in success.
pub fn write_to(path: Option<&Path>, write: impl FnOnce(&mut dyn Write) -> Outcome) -> Outcome {
    let Some(path) = path.filter(|&path| path != "-") else {
        return write_through(io::stdout(), io::stdout().is_terminal(), write);
    };
    let attempt = || match Target::of(path)? {
        Target::Stream(stream) => write_through(&stream, stream.is_terminal(), write),
        Target::File { path, old } => {
            let draft = Draft::beside(path, old)?;
            let status = write_through(draft.file(), false, write)?;
            if status == Status::Success {
                draft.publish()?;
            }
            Ok(status)
        }
    };
    attempt().map_err(|error: Error| format!("{}: {error}", path.display()).into())
}

/// Fails if `out` is the file `input` under any name, for output that could not stand in for it.
pub fn refuse_overwrite(input: &Path, out: &Path) -> Result<(), Error> {
    // Opening a named pipe would wait for its other end.
    let file = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let input = if input == "-" { Handle::stdin().ok() } else { file(input) };
    if out != "-" && input.is_some() && input == file(out) {
        let out = out.display();
        return Err(
            format!("{out} is an input, and would be overwritten: write to another file").into()
        );
    }
    Ok(())
}

fn write_through(
    out: impl Write,
    is_terminal: bool,
    write: impl FnOnce(&mut dyn Write) -> Outcome,
) -> Outcome {
    let progress = Progress::new("writing", None, !is_terminal);
    let capacity = if is_terminal { 0 } else { 64 << 10 };
    let mut out = BufWriter::with_capacity(capacity, Watched { out, progress, is_closed: false });
    let (outcome, flushed) = (write(&mut out), out.flush());
    if out.get_ref().is_closed {
        // Whoever closed the pipe has all that they wanted.
        return Ok(outcome.unwrap_or(Status::Success));
    }
    outcome.and_then(|status| Ok(flushed.map(|()| status)?))
}

struct Watched<W> {
    out: W,
    progress: Progress,
    is_closed: bool,
}

impl<W> Watched<W> {
    fn watch<T>(&mut self, result: io::Result<T>) -> io::Result<T> {
        result.inspect_err(|error| self.is_closed |= error.kind() == ErrorKind::BrokenPipe)
    }
}

impl<W: Write> Write for Watched<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.write(bytes);
        self.watch(written).inspect(|&count| self.progress.advance(count))
    }

    fn flush(&mut self) -> io::Result<()> {
        let flushed = self.out.flush();
        self.watch(flushed)
    }
}
