//! Bytes to boards. `docs/reading.md` gives the rules.
//!
//! Data only moves forward, and each stage owns the next. The [`lexer`] makes tokens, [`brackets`]
//! makes lines of them, and [`blocks`] groups like lines. A [`candidate`] is a block's best
//! reading, and [`answers`] says which candidates count. [`runs`] and [`repeat`] are fast paths.

mod answers;
mod block;
mod blocks;
mod brackets;
mod candidate;
mod cell;
mod context;
mod digits;
mod error;
mod lexer;
mod line;
mod readings;
mod repeat;
mod runs;
mod table;
mod tally;
#[cfg(test)]
mod tests;
mod token;
mod window;

use std::io::Read;
use std::{fmt, iter, ops::RangeInclusive};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder as Decoder};
pub use error::{Position, ReadError, ReadErrorKind};
use fearless_simd::Level;

use self::block::Block;
use self::blocks::Blocks;
use self::brackets::Brackets;
use self::context::Context;
pub(crate) use self::error::Cause;
use self::error::Outcome;
use self::lexer::{Lexer, MAX_CLAIM};
use self::line::{Draft, Line, take_from};
use self::readings::Attempt;
use self::repeat::Repeat;
use self::window::{PADDING, Window};
use crate::board::{Board, BoardError, Size};
use crate::rules::Rules;

/// A board, and where it was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board.
    pub board: Board,
    /// Its first and last lines, counted from 1.
    pub lines: RangeInclusive<u64>,
}

/// What a solver gave for one problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    /// A board.
    Board(Reading),
    /// A line that says that there is no tour.
    Impossible {
        /// The line, counted from 1.
        line: u64,
    },
}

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
    window: Window,
    lexer: Box<Lexer>,
    repeat: Box<Repeat>,
}

impl<R: Read> Reader<R> {
    /// Reads from `source`, which needs no buffering. The rules give the piece, and may say what
    /// the input is and how large its boards are.
    pub fn new(source: R, rules: &Rules) -> Self {
        let mut lexer = Box::<Lexer>::default();
        lexer.skip_to(0, 1);
        lexer.runs.level = Some(Level::new());
        lexer.brackets.blocks.context = Context::new(rules);
        let text = Decoder::new().utf8_passthru(true).strip_bom(true).build(source);
        Self { text, window: Window::default(), lexer, repeat: Box::default() }
    }

    /// Allows only plain numbers or squares, and white space, as a contest does. `03`, a title, a
    /// number left over, or a bracket or comma outside a pair is then an error.
    #[must_use]
    pub fn strict(mut self, strict: bool) -> Self {
        self.lexer.brackets.blocks.context.is_strict = strict;
        self
    }

    /// Gives only the answer that starts last in the text, for a solver that prints its progress.
    #[must_use]
    pub fn last_only(mut self, last_only: bool) -> Self {
        self.lexer.brackets.blocks.answers.wants_last_only = last_only;
        self
    }

    /// Also gives each line that is just the text `impossible`, in its place among the boards.
    pub fn answers(mut self, impossible: Option<&str>) -> Responses<R> {
        let text = impossible.map(str::trim).filter(|text| !text.is_empty());
        self.lexer.impossible = text.map(Vec::from);
        self.window.whole_line = text.map_or(0, |_| MAX_CLAIM);
        Responses(self)
    }

    fn response(&mut self) -> Option<Result<Response, ReadError>> {
        loop {
            let Blocks { answers, context, .. } = &mut self.lexer.brackets.blocks;
            if !answers.ready.is_empty() || context.is_at_end {
                return answers.ready.pop_front();
            } else if let Err(error) = self.advance() {
                let (at, blocks) = (self.lexer.position(), &mut self.lexer.brackets.blocks);
                blocks.answers.ready.push_back(Err(error.or_at(at)));
                blocks.context.is_at_end = true;
            }
        }
    }

    fn advance(&mut self) -> Result<(), ReadError> {
        let Self { text, window, lexer, repeat } = self;
        let Brackets { draft, blocks, .. } = &mut lexer.brackets;
        let held = [&draft.cells, &draft.squares, &blocks.block.cells, &blocks.block.squares];
        if lexer.at < window.ready {
            repeat.read_on(lexer, window.padded())
        } else if held.iter().any(|numbers| numbers.len() / 2 > Size::MAX_SQUARES + 1) {
            Err(BoardError::TooLarge.into())
        } else if window.is_last {
            blocks.context.is_at_end = true;
            lexer.brackets.finish().map(|()| lexer.brackets.blocks.answers.finish())
        } else {
            lexer.line_start -= std::mem::take(&mut lexer.at) as isize;
            window.refill(text)
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Reading, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        iter::from_fn(|| self.response()).find_map(|item| match item {
            Ok(Response::Board(reading)) => Some(Ok(reading)),
            Ok(Response::Impossible { .. }) => None,
            Err(error) => Some(Err(error)),
        })
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.lexer.brackets.line).finish_non_exhaustive()
    }
}

/// The boards in text and the lines that say there is no tour, from [`Reader::answers`].
#[derive(Debug)]
pub struct Responses<R>(Reader<R>);

impl<R: Read> Iterator for Responses<R> {
    type Item = Result<Response, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.response()
    }
}

impl Board {
    /// The one board in some text. None, a damaged one or a second is an error.
    pub fn from_text(text: &[u8], rules: &Rules) -> Result<Self, ReadError> {
        let mut reader = Reader::new(text, rules);
        let first = reader.next().unwrap_or_else(|| Err(Cause::NoBoard.into()))?;
        match reader.next().transpose()? {
            Some(second) => Err(Cause::ManyBoards.on(*second.lines.start())),
            None => Ok(first.board),
        }
    }
}

impl std::str::FromStr for Board {
    type Err = ReadError;

    /// The one board in some text, such as `"a1 b3 c1"`.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::from_text(text.as_bytes(), &Rules::ANY)
    }
}
