//! Bytes to lines and lists of lists, each with its numbers. Nothing is discarded here.
//!
//! [`lexer`] makes tokens, from which [`fields`] builds a line, or [`rows`] a list of lists. Text
//! whose [`skeleton`] is in the [`memo`] is handed on as it was before, with its new numbers.
//! Input that arrives a byte at a time never takes that path, which is how tests compare the two.

mod digits;
mod feed;
mod fields;
mod lexer;
mod memo;
mod number;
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
use self::skeleton::Place;
use self::token::Token;
use super::decide::{Kind, Line, Lines};
use super::error::{MAX_DEPTH, Position, ReadError};
use super::group::Group;
use super::item::{Item, Nest, Punctuation, What};
use super::word::HAS_DIGITS;
use crate::board::{Oversized, memory};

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

    /// Hands on the next piece, if its skeleton is known.
    #[inline(always)]
    fn recall(&mut self, out: &mut Group) -> Result<bool, ReadError> {
        let Some(here) = self.lexer.place() else { return Ok(false) };
        let (symbols, none) =
            (&self.lexer.skeleton().symbols()[here.symbol..], Oversized::default());
        let Some(pattern) = self.memo.find(symbols, Some(self.fields.is_tail)) else {
            return Ok(false);
        };
        let (piece, numbers) = (&pattern.piece, &self.lexer.skeleton().numbers[here.number..]);
        let (first, mut count) = (self.lexer.line + piece.lines_before, 1);
        if let Some(line) = &piece.line {
            let is_whole_line = piece.nest.is_none() && piece.lines == 1 && !self.fields.is_tail;
            if is_whole_line && pattern.unwanted.is_empty() && out.takes_many(line) {
                count += lexer::repeats(symbols, pattern.symbols.len());
            }
            let numbers = pattern.pick(&numbers[..count * pattern.line_numbers], &mut self.spare);
            out.lines(Lines { line, first, count, step: 1 }, numbers, &none)?;
        }
        if let Some(nest) = &piece.nest {
            let cells = numbers[pattern.line_numbers..pattern.numbers].to_vec();
            out.nest(nest, [first, self.lexer.line + piece.lines], cells, &none)?;
        }
        let to = Place {
            symbol: here.symbol + count * pattern.symbols.len(),
            number: here.number + count * pattern.numbers,
        };
        self.fields.is_tail = piece.nest.is_some();
        self.lexer.leap(to, count as u64 * piece.lines, pattern.is_wide);
        Ok(true)
    }

    /// Just after an open bracket in mid-line, hands on a list of lists whose skeleton is known.
    fn recall_nest(&mut self, out: &mut Group) -> Result<bool, ReadError> {
        let Some(here) = self.lexer.place_of(self.lexer.token_offset()) else { return Ok(false) };
        let symbols = &self.lexer.skeleton().symbols()[here.symbol..];
        let Some(pattern) = self.memo.find(symbols, None) else { return Ok(false) };
        let Some(nest) = pattern.piece.nest.clone() else { return Ok(false) };
        let (first, lines) = (self.lexer.line, pattern.piece.lines);
        let to = Place {
            symbol: here.symbol + pattern.symbols.len(),
            number: here.number + pattern.numbers,
        };
        let cells = self.lexer.skeleton().numbers[here.number..to.number].to_vec();
        self.lexer.leap(to, lines, pattern.is_wide);
        self.fields.items.pop();
        self.hand_on_line(first, false, out)?;
        self.learn(first, Some((&nest, &cells)));
        out.nest(&nest, [first, first + lines], cells, &Oversized::default())?;
        self.end(true);
        Ok(true)
    }

    /// Reads tokens until the line ends or a list of lists begins. False asks for a refill.
    fn read_line(&mut self, out: &mut Group) -> Result<bool, ReadError> {
        loop {
            let before = self.fields.numbers.len();
            let Some(token) = self.lexer.next(&mut self.fields.numbers)? else { return Ok(false) };
            let (line, last) = (self.lexer.line, self.fields.last());
            match token {
                // What the bracket holds is on the next line.
                Token::Newline if matches!(last, Some(What::Open(_))) => continue,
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
                    self.hand_on_line(line, false, out)?;
                    self.lexer.unread();
                    self.end(true);
                    return Ok(true);
                }
                Token::Close(_) | Token::Semicolon => {
                    self.rows = Rows::begun(&mut self.fields, token)?
                }
                _ => {}
            }
            if self.rows.is_some() {
                self.lexer.unread();
            } else {
                self.fields.push(token, before, &mut self.lexer)?;
                match token {
                    Token::Open(_)
                        if !last.is_some_and(What::is_square)
                            && self.fields.depth() < MAX_DEPTH
                            && self.recall_nest(out)? =>
                    {
                        return Ok(true);
                    }
                    Token::Number | Token::Mark | Token::Word(_) => {
                        self.rows = Rows::begun(&mut self.fields, token)?
                    }
                    _ => {}
                }
            }
            if let Some(rows) = &self.rows {
                self.hand_on_line(rows.first_line, false, out)?;
                return Ok(true);
            }
        }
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

    /// Learns the piece just read, unless an error might have to quote some of its line.
    fn learn(&mut self, first: u64, nest: Option<(&Nest, &[i32])>) {
        // A word at the very start of a line is always in the same place.
        let may_move = |item: &Item| {
            (item.what.is_word() || item.what.is_square())
                && (item.column > 1 || item.word == HAS_DIGITS)
        };
        let is_quoted = self.line.as_ref().is_some_and(|line| {
            line.may_be_quoted() && (line.kind == Kind::Squares || line.items.iter().any(may_move))
        });
        let Some((start_line, offset)) = self.piece else { return };
        if !is_quoted && self.impossible.is_none() {
            let numbers = [&self.fields.numbers[..], nest.map_or(&[][..], |nest| nest.1)];
            self.memo.learn(&self.lexer, offset, numbers, || Piece {
                line: self.line.clone(),
                nest: nest.map(|nest| nest.0.clone()),
                is_tail: Some(self.fields.is_tail),
                lines_before: first - start_line,
                lines: self.lexer.line - start_line,
            });
        }
    }
}
