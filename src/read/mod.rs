//! Bytes to boards. It never judges a tour. `docs/reading.md` gives the rules.
//!
//! [`lexer`] makes tokens. A list of lists goes to [`nest`]; anything else is tallied by [`line`],
//! then grouped by [`table`] or [`list`]. [`output`] takes the blocks that those finish, and
//! [`block`] makes each a board. Each grouping stage hands text that repeats to [`pattern`].

mod block;
mod digits;
mod error;
mod input;
mod labels;
mod lexer;
mod line;
mod list;
mod named;
mod nest;
mod number;
mod opens;
mod output;
mod pattern;
mod row;
mod run;
mod squares;
mod table;
mod token;

use std::io::Read;
use std::ops::RangeInclusive;

pub use error::{Position, ReadError};

use self::error::Cause;
use self::input::Input;
use self::lexer::Lexer;
use self::line::{Class, Line};
use self::list::List;
use self::named::Named;
use self::nest::{Ending, Nests};
use self::opens::{Open, Opens};
use self::output::Output;
use self::table::Table;
use self::token::{Bracket, Token};
use crate::board::{Board, BoardError, Oversized};
use crate::rules::Rules;

/// The offset of a line that is not whole, from which no pattern can be learnt.
const MID_LINE: u64 = u64::MAX;

/// A board, and where it was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board.
    pub board: Board,
    /// Its first and last lines, counted from 1.
    pub lines: RangeInclusive<u64>,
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
pub struct Reader<'a> {
    lexer: Lexer<'a>,
    opens: Opens,
    nests: Nests,
    named: Named,
    line: Line,
    line_offset: u64,
    /// The rest of this line is the remains of a damaged board.
    muted: bool,
    table: Table,
    list: List,
    /// The latest board's lines were squares rather than rows.
    expects_list: bool,
    output: Output,
    found_any: bool,
    done: bool,
}

impl<'a> Reader<'a> {
    /// Reads from `source`, which needs no buffering. Of the rules it uses only `size` and
    /// `first`, to place a move list on its board.
    pub fn new(source: impl Read + 'a, rules: &Rules) -> Self {
        Self {
            lexer: Lexer::new(Input::new(source)),
            opens: Opens::default(),
            nests: Nests::default(),
            named: Named::default(),
            line: Line::default(),
            line_offset: 0,
            muted: false,
            table: Table::default(),
            list: List::default(),
            expects_list: false,
            output: Output::new(rules.clone()),
            found_any: false,
            done: false,
        }
    }

    /// Reads until something is ready or the input ends.
    fn advance(&mut self) -> Result<(), ReadError> {
        while !self.output.is_ready() && !self.done {
            if self.lexer.input.offset() == self.line_offset {
                self.replay_lines()?;
                if self.output.is_ready() {
                    break;
                }
            }
            let mut next = Some(self.lexer.next()?);
            while let Some(token) = next {
                next = self.take(token)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn replay_lines(&mut self) -> Result<(), BoardError> {
        if self.opens.is_empty()
            && self.lexer.input.rest().first().is_some_and(|&byte| byte > b'\r' || byte == b'\t')
        {
            if self.list.is_open() || (self.expects_list && !self.table.is_open()) {
                self.list.replay(&mut self.line, &mut self.lexer, &mut self.output)?;
            } else {
                self.table.replay(&mut self.lexer, &self.output)?;
            }
            self.line_offset = self.lexer.input.offset();
        }
        Ok(())
    }

    /// Deals with one token, and gives the next if that was read in doing so.
    #[inline(always)]
    fn take(&mut self, token: Token) -> Result<Option<Token>, ReadError> {
        if let Token::Open(kind) = token {
            self.opens.open(kind, self.lexer.position, self.lexer.input.offset())?;
            if let Some(pair) = self.opens.pair()
                && let Some(block) = self.nests.replay(pair, &mut self.lexer, &self.output)?
            {
                self.enter_nest()?;
                self.output.board(block);
                return Ok(None);
            }
        } else if let Some(pair) = self.opens.entered_by(token) {
            return self.read_nest(pair, token);
        } else {
            self.opens.pass(token);
        }
        match token {
            Token::Newline => self.end_line()?,
            Token::End => self.end_input()?,
            _ if self.muted => {}
            Token::Word | Token::Colon => {
                self.line.push(token, &mut self.lexer)?;
                if let Some(error) = self.named.note(token, &self.lexer) {
                    self.table.finish(&mut self.output);
                    self.list.finish(&mut self.output);
                    self.output.error(error);
                }
            }
            // A bracket that closes around squares ends their list.
            Token::Close(Bracket::Square) if self.line.is_bracketed_list() => self.end_blocks()?,
            _ => self.line.push(token, &mut self.lexer)?,
        }
        Ok(None)
    }

    #[inline]
    fn enter_nest(&mut self) -> Result<(), BoardError> {
        self.opens.enter();
        self.end_blocks()
    }

    fn read_nest(&mut self, pair: [Open; 2], token: Token) -> Result<Option<Token>, ReadError> {
        self.enter_nest()?;
        match self.nests.read(pair, self.opens.end, token, &mut self.lexer, &mut self.output)? {
            Ending::Closed => {}
            Ending::Damaged => self.muted = true,
            Ending::Before(token) => return Ok(Some(token)),
            Ending::Reopened(brackets) => {
                for (kind, position) in brackets {
                    self.opens.open(kind, position, self.lexer.input.offset())?;
                }
            }
        }
        Ok(None)
    }

    #[inline]
    fn end_line(&mut self) -> Result<(), BoardError> {
        let offset = std::mem::replace(&mut self.line_offset, self.lexer.input.offset());
        // A bracket left open may begin a list of lists, which no pattern would notice.
        self.group_line(if self.opens.is_empty() { offset } else { MID_LINE })
    }

    #[inline]
    fn group_line(&mut self, offset: u64) -> Result<(), BoardError> {
        let Self { line, lexer, table, list, output, .. } = self;
        match line.classify() {
            Class::Gap => {
                list.finish(output);
                table.gap(line, output);
            }
            Class::Row | Class::Prose if list.claims(line) => {}
            Class::Row => {
                self.expects_list = false;
                list.drop_if_headings();
                list.finish(output);
                table.row(line, lexer, offset, output)?;
            }
            Class::Squares => {
                self.expects_list = true;
                table.finish(output);
                list.squares(line, lexer, offset, output)?;
            }
            class @ (Class::Prose | Class::EmptyBrackets) => {
                table.finish(output);
                list.finish(output);
                output.release();
                if class == Class::EmptyBrackets {
                    output.error(Cause::Board(BoardError::Empty).at(line.row.tally.start));
                }
            }
        }
        if output.is_empty() && !table.is_open() && !list.is_open() {
            lexer.oversized = Oversized::default();
        }
        line.clear();
        self.muted = false;
        Ok(())
    }

    /// Ends the line so far, and whatever it was part of.
    #[inline]
    fn end_blocks(&mut self) -> Result<(), BoardError> {
        if self.line.traits.started {
            self.group_line(MID_LINE)?;
        }
        self.table.finish(&mut self.output);
        self.list.finish(&mut self.output);
        self.output.release();
        self.line.clear();
        self.line_offset = MID_LINE;
        Ok(())
    }

    fn end_input(&mut self) -> Result<(), BoardError> {
        self.end_blocks()?;
        if let Some(position) = self.opens.unclosed() {
            self.output.error(Cause::Unclosed.at(position));
        }
        if !self.found_any && self.output.is_empty() {
            self.output.error(Cause::NoBoard.into());
        }
        self.done = true;
        Ok(())
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Reading, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Err(error) = self.advance() {
            self.done = true;
            self.output.error(error.met_at(self.lexer.position));
        }
        self.found_any = true;
        let item = self.output.pop(&self.lexer.oversized);
        if let Some(Ok(reading)) = &item {
            self.named.forget_through(*reading.lines.end());
        }
        item
    }
}
