//! Bytes to lines and lists of lists, each with its numbers. Nothing is discarded here.
//!
//! [`lexer`] makes tokens, from which [`fields`] builds a line, or [`rows`] a list of lists. Text
//! whose [`skeleton`] is in the [`memo`] needs no tokens: [`recall`] hands it on as it was before.
//! Input that arrives a byte at a time never takes that path, which is how tests compare the two.

mod digits;
mod feed;
mod fields;
mod lexer;
mod memo;
mod number;
mod recall;
mod rows;
mod skeleton;
mod token;
mod window;

use std::borrow::Cow;
use std::io::Read;
use std::mem::take;
use std::sync::Arc;

use self::fields::Fields;
use self::lexer::Lexer;
use self::memo::{Memo, Piece};
use self::rows::{Ending, Rows};
use self::token::Token;
use super::decide::{Line, Lines};
use super::error::{MAX_DEPTH, Position, ReadError};
use super::group::Group;
use super::item::{Punctuation, What};
use crate::board::memory;

/// A line with more numbers than this is handed over, and not copied.
const LONG_LINE: usize = 1 << 16;

#[derive(Default)]
pub(super) struct Scan {
    lexer: Lexer,
    fields: Fields,
    rows: Option<Rows>,
    memo: Memo,
    /// The line and offset at which the piece being read began, if one has.
    piece: Option<(u64, u64)>,
    /// A line that is just this text is an answer.
    pub impossible: Option<Vec<u8>>,
    /// The latest line that was read from tokens.
    line: Option<Arc<Line>>,
    spare: Vec<i32>,
}

impl Scan {
    pub fn new() -> Self {
        Self { lexer: Lexer::new(), ..Self::default() }
    }

    pub fn read_ahead(&mut self, may: bool) {
        self.lexer.feed.may_read_ahead = may;
    }

    pub fn position(&self) -> Position {
        Position { line: self.lexer.line, column: self.lexer.column().into() }
    }

    /// Reads until `out` has something ready, which it has when the input ends.
    pub fn advance(&mut self, source: &mut dyn Read, out: &mut Group) -> Result<(), ReadError> {
        while !out.queue.is_ready() {
            let goes_on = match (self.piece, &self.impossible) {
                (Some(_), _) if self.rows.is_some() => self.read_rows(out)?,
                (Some(_), _) => self.read_line(out)?,
                (None, None) => self.recall(out)? || self.begin(),
                (None, Some(_)) if self.fields.is_tail => self.begin(),
                (None, Some(text)) => match self.lexer.take_line(text) {
                    Some(true) => {
                        out.impossible(self.lexer.line)?;
                        self.fields.is_tail = true;
                        true
                    }
                    Some(false) => self.begin(),
                    None => false,
                },
            };
            if !goes_on {
                // Looking for a line of `impossible` leaves text unused, which the next window needs.
                self.lexer.feed.may_read_ahead &= self.impossible.is_none();
                self.lexer.refill(source)?;
            }
        }
        Ok(())
    }

    fn begin(&mut self) -> bool {
        self.lexer.land();
        self.piece = Some((self.lexer.line, self.lexer.offset()));
        true
    }

    fn end(&mut self, is_tail: bool) {
        self.fields.clear(is_tail);
        self.lexer.digits_in_words.clear();
        (self.piece, self.lexer.oversized, self.lexer.punctuation) = Default::default();
    }

    /// Reads tokens until the line ends or a list of lists begins. False asks for a refill.
    fn read_line(&mut self, out: &mut Group) -> Result<bool, ReadError> {
        loop {
            let before = self.fields.numbers.len();
            let Some(token) = self.lexer.next(&mut self.fields.numbers)? else { return Ok(false) };
            let (line, last) = (self.lexer.line, self.fields.last());
            match token {
                Token::Newline if self.fields.goes_on(line - 1) => continue,
                Token::Newline => {
                    self.hand_on_line(line - 1, true, out)?;
                    self.learn(line - 1, None);
                    self.end(false);
                    return Ok(true);
                }
                Token::End => {
                    let is_open = matches!(last, Some(What::Open(_)));
                    self.hand_on_line(
                        if is_open { self.fields.opens[1].0 } else { line },
                        true,
                        out,
                    )?;
                    return out.end().map(|()| true);
                }
                _ if self.fields.breaks_before(token) => {
                    let key = self.fields.take_key();
                    self.hand_on_line(line, false, out)?;
                    self.lexer.unread();
                    self.end(true);
                    if !key.is_empty() {
                        self.begin();
                        self.fields.items.extend(key);
                        self.lexer.spoil_next();
                    }
                    return Ok(true);
                }
                _ => {}
            }
            // The token that ends a first row is read again, as part of the list of lists.
            if matches!(token, Token::Close(_) | Token::Semicolon)
                && self.begins_rows(token, out)?
            {
                self.lexer.unread();
                return Ok(true);
            }
            self.fields.push(token, before, &mut self.lexer)?;
            let is_over = match token {
                Token::Open(_) if last.is_some_and(What::is_square) => false,
                Token::Open(_) => self.fields.depth() < MAX_DEPTH && self.recall_nest(out)?,
                Token::Number | Token::Mark | Token::Word(_) => self.begins_rows(token, out)?,
                _ => false,
            };
            if is_over {
                return Ok(true);
            }
        }
    }

    /// Hands on the start of the line, if a token shows that the rest is a list of lists.
    #[inline(always)]
    fn begins_rows(&mut self, token: Token, out: &mut Group) -> Result<bool, ReadError> {
        if Rows::may_begin(&self.fields, token)
            && let Some(rows) = Rows::take_over(&mut self.fields, token)?
        {
            let first = self.rows.insert(rows).first_line;
            return self.hand_on_line(first, false, out).map(|()| true);
        }
        Ok(false)
    }

    /// Reads tokens until the list of lists ends. False asks for a refill.
    fn read_rows(&mut self, out: &mut Group) -> Result<bool, ReadError> {
        let Some(rows) = &mut self.rows else { return Ok(true) };
        let ending = loop {
            let before = rows.numbers.len();
            let Some(token) = self.lexer.next(&mut rows.numbers)? else { return Ok(false) };
            if let Some(ending) = rows.push(token, before, &mut self.lexer)? {
                break ending;
            }
        };
        let Rows { nest, numbers, first_line, offset, .. } = self.rows.take().unwrap_or_default();
        if nest.flaw.is_none() && nest.words.is_empty() {
            let lines = self.lexer.line - first_line;
            if let Some(offset) = offset {
                let piece = || Piece { nest: Some(nest.clone()), lines, ..Piece::default() };
                self.memo.learn(&self.lexer, offset, [&[], &numbers], piece);
            }
            if self.line.is_some() || offset.is_none() {
                self.learn(first_line, Some((&nest, &numbers)));
            }
        }
        out.nest(&nest, [first_line, self.lexer.line], numbers, &self.lexer.oversized)?;
        self.end(matches!(ending, Ending::Closed));
        if let Ending::Reopened(bracket) = ending {
            self.begin();
            self.fields.open(bracket, &self.lexer)?;
            self.lexer.spoil_next();
        }
        Ok(true)
    }

    /// Hands on the fields as a line, unless they are an empty part of one, which is nothing at all.
    fn hand_on_line(
        &mut self,
        first: u64,
        ends_line: bool,
        out: &mut Group,
    ) -> Result<(), ReadError> {
        self.fields.finish(ends_line, &self.lexer)?;
        let Fields { items, has_bars, numbers, is_tail, .. } = &mut self.fields;
        if items.is_empty() && (*is_tail || !ends_line) {
            self.line = None;
            return Ok(());
        }
        let punctuation = if ends_line { self.lexer.punctuation } else { Punctuation::Other };
        let is_same =
            |line: &Arc<Line>| line.is_like(items, *has_bars, punctuation) && !line.may_be_quoted();
        let line = match self.line.take().filter(is_same) {
            Some(line) => line,
            None => Arc::new(Line::of(memory::copied(items)?, *has_bars, punctuation)),
        };
        let numbers =
            if numbers.len() > LONG_LINE { Cow::Owned(take(numbers)) } else { numbers[..].into() };
        out.lines(Lines::one(self.line.insert(line), first), numbers, &self.lexer.oversized)
    }
}
