//! A file or standard input, read with progress shown.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use crate::console::{self, Console};
use crate::progress::Progress;

/// How long piped input, which may be endless, is still checked once the output is closed.
const GRACE: Duration = Duration::from_secs(2);

/// What a command and its input both draw on.
pub struct Screen {
    pub console: Console,
    pub progress: Option<Progress>,
    /// A failure to write that was met while reading.
    pub failure: Option<io::Error>,
}

/// An input that shows the verdicts so far before it waits for more.
pub struct Source {
    bytes: Box<dyn Read>,
    /// It is a plain file, so it ends, and never keeps a reader waiting.
    pub is_finite: bool,
    screen: Rc<RefCell<Screen>>,
}

impl Source {
    pub fn open(path: &Path, screen: &Rc<RefCell<Screen>>) -> io::Result<Self> {
        let is_typed = path == "-" && io::stdin().is_terminal();
        let (bytes, length): (Box<dyn Read>, _) = if path == "-" {
            (standard_input(), None)
        } else {
            let file = File::open(path)?;
            let metadata = file.metadata()?;
            (Box::new(file), metadata.is_file().then_some(metadata.len()))
        };
        if is_typed {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            console::remark(format_args!(
                "Waiting for a tour: paste or type one, then press {end}. Or name a file."
            ));
        }
        screen.borrow_mut().progress = Some(Progress::new("reading", length, !is_typed));
        Ok(Self { bytes, is_finite: length.is_some(), screen: screen.clone() })
    }
}

fn standard_input() -> Box<dyn Read> {
    #[cfg(target_os = "linux")]
    if let Ok(pipe) = crate::pipe::PipedInput::open() {
        return Box::new(pipe);
    }
    Box::new(io::stdin().lock())
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let screen = &mut *self.screen.borrow_mut();
        if let Err(error) = screen.console.flush() {
            screen.failure = Some(error);
            return Err(io::ErrorKind::Other.into());
        }
        let count = self.bytes.read(buffer)?;
        if count > 0
            && !self.is_finite
            && screen.console.closed_at.is_some_and(|at| at.elapsed() > GRACE)
        {
            return Err(io::Error::other("the output was closed before the input ended"));
        }
        screen.progress.iter_mut().for_each(|progress| progress.advance(count));
        Ok(count)
    }
}
