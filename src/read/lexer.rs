//! The input as a stream of tokens.

use super::error::{Cause, Excerpt, Position, ReadError};
use super::input::Input;
use super::oversized::Oversized;
use super::token::{self, Token, Value};
use crate::board::Grid;

pub(super) struct Lexer<'a> {
    pub input: Input<'a>,
    pub oversized: Oversized,
    /// Where the latest token starts.
    pub position: Position,
    /// Its value, if it is a number or a square.
    pub value: Value,
    token_start: u64,
    /// Every token since this offset was one that the vector path reads.
    plain_since: u64,
    /// Where the latest chess square ended.
    square_end: u64,
}

impl<'a> Lexer<'a> {
    pub fn new(input: Input<'a>) -> Self {
        let (oversized, position, value) = Default::default();
        Self {
            input,
            oversized,
            position,
            value,
            token_start: 0,
            plain_since: 0,
            square_end: u64::MAX,
        }
    }

    /// The next token that is not a space. An error ends the input.
    #[inline(always)]
    pub fn next(&mut self) -> Result<Token, ReadError> {
        loop {
            let spaces = self.input.rest().iter().take_while(|&&byte| byte == b' ').count();
            self.input.advance(spaces);
            (self.position, self.token_start) = (self.input.position(), self.input.offset());
            let rest = self.input.rest();
            if rest.is_empty() {
                if self.input.refill()? {
                    continue;
                }
                return Ok(Token::End);
            }
            let token = match token::leading_plain(rest, &mut self.value) {
                Some((Token::Newline, length)) => {
                    // A CRLF that arrived in two parts is one line end.
                    let second_half = rest[0] == b'\n' && self.input.follows(b'\r');
                    self.input.advance_text(length, u64::from(!second_half), true);
                    if second_half {
                        self.plain_since = self.input.offset();
                        continue;
                    }
                    Token::Newline
                }
                Some((Token::Binary, _)) => return Err(Cause::Binary.into()),
                Some((token, length)) => {
                    if rest[0].is_ascii() {
                        self.input.advance(length);
                    } else {
                        self.input.advance_text(length, 0, false);
                    }
                    token
                }
                None => self.next_other()?,
            };
            if token != Token::Space {
                return Ok(token);
            }
        }
    }

    #[inline(never)]
    fn next_other(&mut self) -> Result<Token, ReadError> {
        let rest = self.input.rest();
        let after_square = self.square_end == self.token_start;
        let (token, length) = token::leading_other(rest, after_square, &mut self.value);
        if token == Token::Number && self.value[0].abs() == Grid::OVERSIZED {
            self.value[0] = self.oversized.keep(&rest[..length])?;
        } else if token == Token::Square {
            self.square_end = self.token_start + length as u64;
        }
        let is_plain = token == Token::Square && self.input.rest()[length - 1].is_ascii_digit();
        self.input.advance_text(length, 0, false);
        if !is_plain {
            self.plain_since = self.input.offset();
        }
        Ok(token)
    }

    /// Passes the rest of the line, and gives the token that ends it.
    pub fn skip_line(&mut self) -> Result<Token, ReadError> {
        loop {
            if let end @ (Token::Newline | Token::End) = self.next()? {
                return Ok(end);
            }
        }
    }

    /// The latest token as written.
    pub fn text(&self) -> &[u8] {
        self.input.since(self.token_start).unwrap_or_default()
    }

    pub fn excerpt(&self) -> Excerpt {
        Excerpt::new(self.position, self.text())
    }

    /// The text since an offset, if all its tokens were plain.
    pub fn plain_text_since(&self, offset: u64) -> Option<&[u8]> {
        self.input.since(offset).filter(|_| offset >= self.plain_since)
    }
}
