//! Standard output, or a file that is replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::process;

use tempfile::NamedTempFile;

use crate::progress::Progress;
use crate::status::{Error, Outcome, Status};

/// The status that a shell gives a command ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

/// Runs `write`. A file takes what it wrote only if it ends in success.
pub fn write_to(path: Option<&Path>, write: impl FnOnce(&mut dyn Write) -> Outcome) -> Outcome {
    let Some(path) = path.filter(|&path| path != "-") else {
        return write_through(io::stdout(), io::stdout().is_terminal(), write);
    };
    let replace = || {
        // Replacing goes through a symbolic link, and respects a file that may not be written.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let permissions = match File::options().write(true).open(path) {
            Ok(device) if !device.metadata()?.is_file() => {
                return write_through(device, false, write);
            }
            Ok(old) => Some(old.metadata()?.permissions()),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error.into()),
        };
        let draft = draft_beside(&target)?;
        if let Some(permissions) = permissions {
            draft.as_file().set_permissions(permissions)?;
        }
        let status = write_through(draft.as_file(), false, write)?;
        if status == Status::Success {
            draft.persist(target).map_err(|error| error.error)?;
        }
        Ok(status)
    };
    replace().map_err(|error: Error| format!("{}: {error}", path.display()).into())
}

/// A new file in the target's directory, removed on failure and on Ctrl-C.
fn draft_beside(target: &Path) -> Result<NamedTempFile, Error> {
    let draft = tempfile::Builder::new()
        .prefix(".ktour-")
        .make_in(target.parent().unwrap_or(target), |path| File::create_new(path))?;
    let path = draft.path().to_owned();
    ctrlc::set_handler(move || {
        let _ = fs::remove_file(&path);
        crate::console::complain("interrupted");
        process::exit(INTERRUPTED);
    })?;
    Ok(draft)
}

fn write_through(
    out: impl Write,
    is_terminal: bool,
    write: impl FnOnce(&mut dyn Write) -> Outcome,
) -> Outcome {
    let progress = Progress::new("writing", None, !is_terminal);
    let capacity = if is_terminal { 0 } else { 64 << 10 };
    let mut out = BufWriter::with_capacity(capacity, Watched { out, progress, is_closed: false });
    let outcome = write(&mut out).and_then(|status| Ok(out.flush().map(|()| status)?));
    // Whoever closed the pipe has all that they wanted.
    if out.get_ref().is_closed { Ok(Status::Success) } else { outcome }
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
