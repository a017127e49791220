//! Bytes to boards. It never judges a tour. `docs/reading.md` gives the rules.
//!
//! Data flows one way. [`scan`] makes bytes into lines and lists of lists, [`group`] makes lines
//! into paragraphs, and [`decide`] says of each that it is a board, damaged or prose. Nothing
//! else may discard text.

mod decide;
mod error;
mod group;
mod item;
mod reading;
mod scan;
mod word;

use std::io::Read;
use std::str::FromStr;
use std::{fmt, iter};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
pub use error::{Position, ReadError, ReadErrorKind};
pub use reading::{Reading, Response};

use self::decide::Setting;
use self::error::Cause;
use self::group::Group;
use self::scan::Scan;
use crate::board::Board;
use crate::rules::Rules;

/// Finds the boards in text, as people print them, and gives each as soon as it ends.
///
/// A damaged board is an error, and the boards after it still follow. Input with no board at
/// all gives one error, so there is always at least one item.
///
/// ```
/// use ktour::{Reader, Rules};
/// let text = "Run 1: [[0,3,6],[5,8,1],[2,7,4]]\nRun 2: [[0,3,6],[5,8]]\nRun 3: a1 b3 c1\n";
/// let found: Vec<_> = Reader::new(text.as_bytes(), &Rules::default()).collect();
/// assert_eq!(found.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, true]);
/// ```
pub struct Reader<R> {
    text: DecodeReaderBytes<R, Vec<u8>>,
    stages: Box<Stages>,
}

/// All that does not depend on the type of the source.
struct Stages {
    scan: Scan,
    group: Group,
}

impl Stages {
    #[inline]
    fn next(&mut self, text: &mut dyn Read) -> Option<Result<Response, ReadError>> {
        if let Err(error) = self.scan.advance(text, &mut self.group) {
            self.group.queue.push(Err(error.or_at(self.scan.position())));
            self.group.queue.is_done = true;
        }
        self.group.queue.pop()
    }
}

impl<R: Read> Reader<R> {
    /// Reads from `source`, which needs no buffering. The rules say what the input is and place
    /// a move list on its board, but whether a board keeps them never affects its reading.
    pub fn new(source: R, rules: &Rules) -> Self {
        Self {
            text: DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source),
            stages: Box::new(Stages { scan: Scan::new(), group: Group::new(Setting::new(rules)) }),
        }
    }

    /// Allows only cells or squares, and white space. A title, a label, a frame, a number left
    /// over, or a bracket or comma outside a list of pairs is then an error.
    ///
    /// ```
    /// use ktour::{Reader, Rules};
    /// let is_read = |text: &str| Reader::new(text.as_bytes(), &Rules::ANY).strict(true).all(|item| item.is_ok());
    /// assert!(is_read("(0,0) (1,2) (2,0)") && !is_read("Path: (0,0) (1,2) (2,0)"));
    /// ```
    #[must_use]
    pub fn strict(mut self, strict: bool) -> Self {
        self.stages.group.setting.strict = strict;
        self
    }

    /// Reads on past the board that is asked for, so that other cores can share the work. That suits
    /// a file, but with a pipe or a socket a finished board might wait for the text after it.
    #[must_use]
    pub fn read_ahead(mut self, may: bool) -> Self {
        self.stages.scan.read_ahead(may);
        self
    }

    /// Also gives each line that is just the text `impossible`, in its place among the boards.
    ///
    /// ```
    /// use ktour::{Response, Reader, Rules};
    /// let mut answers = Reader::new(&b"[[0]]\n No solution\n"[..], &Rules::ANY).answers(Some("No solution"));
    /// assert_eq!(answers.nth(1), Some(Ok(Response::Impossible { line: 2 })));
    /// ```
    pub fn answers(mut self, impossible: Option<&str>) -> Responses<R> {
        let text = impossible.map(str::trim).filter(|text| !text.is_empty());
        self.stages.scan.impossible = text.map(Vec::from);
        Responses(self)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Reading, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        iter::from_fn(|| self.stages.next(&mut self.text)).find_map(|item| match item {
            Ok(Response::Board(reading)) => Some(Ok(reading)),
            Ok(Response::Impossible { .. }) => None,
            Err(error) => Some(Err(error)),
        })
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("line", &self.stages.scan.position().line)
            .finish_non_exhaustive()
    }
}

/// The boards in text and the lines that say there is no tour, from [`Reader::answers`].
#[derive(Debug)]
pub struct Responses<R>(Reader<R>);

impl<R: Read> Iterator for Responses<R> {
    type Item = Result<Response, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.stages.next(&mut self.0.text)
    }
}

impl Board {
    /// The one board in some text. None, a damaged one or a second is an error.
    pub fn from_text(text: &[u8], rules: &Rules) -> Result<Self, ReadError> {
        let mut reader = Reader::new(text, rules).read_ahead(true);
        let first = reader.next().unwrap_or_else(|| Err(Cause::NoBoard.into()))?;
        match reader.next().transpose()? {
            Some(second) => Err(Cause::ManyBoards.on(*second.lines.start())),
            None => Ok(first.board),
        }
    }
}

impl FromStr for Board {
    type Err = ReadError;

    /// The one board in some text.
    ///
    /// ```
    /// let board: ktour::Board = "a1 b3 c1".parse()?;
    /// assert_eq!(board.size().to_string(), "3×3");
    /// # Ok::<(), ktour::ReadError>(())
    /// ```
    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::from_text(text.as_bytes(), &Rules::ANY)
    }
}
