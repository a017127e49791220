//! The file that was named on the command line.

use std::borrow::Cow;
use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use ktour::page::MAX_BYTES;

use crate::console;
use crate::status::Error;

pub struct Input {
    path: PathBuf,
    /// A pipe gives its bytes once. A file is read afresh, so that a reload shows a new run.
    piped: Option<Vec<u8>>,
}

impl Input {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let mut input = Self { path: path.into(), piped: None };
        if path == "-" {
            if io::stdin().is_terminal() {
                console::remark("Waiting for a tour on standard input.");
            }
            input = Self { path: "<stdin>".into(), piped: Some(head(io::stdin())?) };
        } else {
            let bytes = input.bytes()?.into_owned();
            input.piped = (!path.is_file()).then_some(bytes);
        }
        Ok(input)
    }

    /// Its name without the directories, which are no business of whoever is sent the page.
    pub fn name(&self) -> Cow<'_, str> {
        self.path.file_name().unwrap_or_default().to_string_lossy()
    }

    pub fn is_empty_pipe(&self) -> bool {
        self.piped.as_ref().is_some_and(Vec::is_empty)
    }

    pub fn bytes(&self) -> Result<Cow<'_, [u8]>, Error> {
        match &self.piped {
            Some(bytes) => Ok(bytes.into()),
            None => match File::open(&self.path).and_then(head) {
                Ok(bytes) => Ok(bytes.into()),
                Err(error) => Err(format!("{self}: {error}").into()),
            },
        }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.display().fmt(f)
    }
}

/// As much as the page reads, and a byte more to show that it was not all.
fn head(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
