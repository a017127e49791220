//! Bytes to tokens, which go on to [`Brackets`]. This is the only stage that touches bytes.

use super::error::{Cause, MAX_DEPTH, Outcome, Position, excerpt};
use super::runs::{CELLS, CHESS, Kind, ROWS, Run, Runs};
use super::token::{self, Token, is_canonical};
use super::{Brackets, Line, PADDING, Response, cell};
use crate::board::notation::leading_chess_square;
use crate::board::{Grid, memory};

/// The longest line that can say that there is no tour.
pub(super) const MAX_CLAIM: usize = 4096;

/// What stands for any word, and for any other token, in [`Lexer::last`] and [`Lexer::touching`].
const WORD: u8 = b'a';
const OTHER: u8 = b'0';

#[derive(Default)]
pub(super) struct Lexer {
    pub brackets: Brackets,
    pub runs: Runs,
    /// The text of a line that says that there is no tour.
    pub impossible: Option<Vec<u8>>,
    /// The place in the window of the next token.
    pub at: usize,
    /// The place of column 1, if each character on the line were one byte.
    pub line_start: isize,
    /// The separator that came last on the line, apart from spaces. It is 0 at the line's start.
    last: u8,
    /// The separator, line end or word that is just before the next token.
    touching: u8,
    /// A guess at the separator in the next run, which changes only the speed.
    usual_separator: u8,
    /// The runs of a row or more that were read, and where they start.
    pub long_runs: Vec<(usize, Kind, Run)>,
}

impl Lexer {
    pub fn position(&self) -> Position {
        let column = (self.at as isize - self.line_start) as u64 + 1;
        Position { line: self.brackets.line, column }
    }

    /// Reads on in a window's padded text, to its end or to the end of a line with an answer.
    pub fn read(&mut self, padded: &[u8]) -> Outcome {
        let text = &padded[..padded.len() - PADDING];
        while self.at < text.len() {
            match text[self.at] {
                byte @ (b'\n' | b'\r') => {
                    self.end_line(byte)?;
                    if byte == b'\n' && !self.brackets.blocks.answers.ready.is_empty() {
                        break;
                    }
                }
                0 => return Err(Cause::Binary.into()),
                _ if self.impossible.is_some() && self.claim(&text[self.at..])? => {}
                _ if self.run(&padded[self.at..])? => {}
                _ => self.token(&text[self.at..])?,
            }
        }
        Ok(())
    }

    fn end_line(&mut self, byte: u8) -> Outcome {
        if (self.touching, byte) != (b'\r', b'\n') {
            if matches!(self.last, b',' | b';' | b'\t') && !self.brackets.inner.is_open {
                self.brackets.push(cell::EMPTY)?;
            }
            self.brackets.end_line(self.last == b',')?;
        }
        (self.at, self.last, self.touching) = (self.at + 1, 0, byte);
        self.line_start = self.at as isize;
        Ok(())
    }

    /// Takes a line that says that there is no tour.
    fn claim(&mut self, text: &[u8]) -> Outcome<bool> {
        let most = if self.position().column == 1 { text.len().min(MAX_CLAIM) } else { 0 };
        let length = memchr::memchr2(b'\n', b'\r', &text[..most]).unwrap_or(0);
        let is_claim = self.impossible.as_deref() == Some(text[..length].trim_ascii());
        if is_claim {
            let line = self.brackets.finish().map(|()| self.brackets.line)?;
            self.brackets.blocks.answers.give(line, Ok(Response::Impossible { line }));
            (self.at, self.touching) = (self.at + length, OTHER);
        }
        Ok(is_claim)
    }

    /// Takes a run by the fast path, if one starts here.
    #[inline(always)]
    fn run(&mut self, padded: &[u8]) -> Outcome<bool> {
        let (brackets, open, is_open) = (&self.brackets, padded[0], self.brackets.inner.is_open);
        let of = match open {
            b' ' if !matches!(self.last, 0 | b'|') => return Ok(false),
            b' ' | b'0'..=b'9' | b'-' | b'.' | b'X' => CELLS,
            b'a'..=b'z' if brackets.draft.line.is_chess => CHESS,
            _ if brackets.outer.len() == MAX_DEPTH => return Ok(false),
            b'[' | b'(' | b'{' if padded[1].is_ascii_digit() && self.touching != WORD => ROWS,
            _ => return Ok(false),
        };
        let (position, is_strict) = (self.position(), brackets.blocks.context.is_strict);
        let usual = if is_strict { b' ' } else { self.usual_separator.max(b'\t') };
        let separator = if is_open || of == ROWS { b',' } else { usual };
        let (may_be_pairs, is_in_list) = (separator == b',' && !is_open, brackets.takes_rows());
        let is_free = position.column == 1 && brackets.outer.is_empty();
        let lines =
            brackets.blocks.spare_lines(of).filter(|_| is_free && self.impossible.is_none());
        let kind = Kind { of, open, separator, may_be_pairs, is_in_list, is_strict, lines };
        let run = self.runs.read(kind, padded);
        let (brackets, numbers) = (&mut self.brackets, &self.runs.numbers[..run.numbers]);
        if run.bytes == 0 {
            return Ok(false);
        } else if lines.is_some() {
            let (blocks, next) = (&mut brackets.blocks, brackets.line + run.rows as u64);
            let last = Line { lines: [next - 1; 2], gap: 0, ..blocks.block.tail };
            blocks.block.add(&last, &[], numbers, &blocks.context.piece)?;
            self.skip_to(self.at + run.bytes, next);
            return Ok(true);
        }
        memory::extend(&mut brackets.draft.cells, if of == CHESS { &[] } else { numbers })?;
        brackets.draft.line.has_digits |= of == ROWS;
        match of {
            CELLS => brackets.took_cells(run.numbers - run.marks, run.marks),
            CHESS => brackets.push_squares(numbers, true, false)?,
            _ => brackets.took_rows(open, [run.rows, run.width], position)?,
        }
        if run.numbers > 4 {
            self.long_runs.push((self.at, kind, run));
        }
        (self.at, self.last, self.touching) = (self.at + run.bytes, OTHER, OTHER);
        Ok(true)
    }

    /// Goes on at the start of a line.
    pub fn skip_to(&mut self, at: usize, line: u64) {
        (self.brackets.line, self.brackets.draft.line.lines[0]) = (line, line);
        (self.at, self.line_start, self.touching) = (at, at as isize, b'\n');
    }

    #[inline(always)]
    fn token(&mut self, text: &[u8]) -> Outcome {
        let may_be_pair = self.last != b',' && !self.brackets.inner.is_open;
        let (mut token, length) = token::first(text, may_be_pair);
        let spelt = &text[..length];
        if self.brackets.blocks.context.is_strict {
            token = self.strictly(token, spelt);
        }
        let (position, mut last, mut touching) = (self.position(), OTHER, OTHER);
        let brackets = &mut self.brackets;
        match token {
            Token::Space | Token::Ornament => last = self.last,
            Token::Separator(byte) => (last, touching) = (self.separator(byte)?, byte),
            Token::Open(open) => brackets.open(open, position, self.touching == WORD)?,
            Token::Close(close) if brackets.close(close, position)? => touching = WORD,
            Token::Close(_) => {}
            Token::Mark => brackets.push_mark()?,
            Token::Pair(square) => brackets.push_squares(&square, false, !spelt.contains(&b','))?,
            Token::Chess => {
                let mut rest = spelt;
                while let Some((square, more)) = leading_chess_square(rest) {
                    brackets.push_squares(&square, true, more + 1 < length)?;
                    rest = &rest[more..];
                }
            }
            Token::Cell(mut cell) => {
                if cell.unsigned_abs() == Grid::OVERSIZED as u32 {
                    cell = brackets.blocks.context.oversized.keep(spelt)?;
                } else if cell >= cell::ROW && !cell::is_number(cell) {
                    brackets.blocks.context.remember(cell, spelt, position);
                    touching = WORD;
                } else if self.last == OTHER {
                    self.usual_separator = b' ';
                }
                brackets.push(cell)?;
                spelt.ends_with(b"?").then(|| brackets.push(cell::COLON)).transpose()?;
            }
        }
        self.line_start += spelt[1..].iter().filter(|&&byte| byte & 0xc0 == 0x80).count() as isize;
        (self.at, self.last, self.touching) = (self.at + length, last, touching);
        Ok(())
    }

    /// Two separators have a cell between them. A spreadsheet's empty field may be only padding,
    /// but a cell that is drawn, as in `|  |`, is a square.
    fn separator(&mut self, byte: u8) -> Outcome<u8> {
        let (is_open, is_repeated) = (self.brackets.inner.is_open, self.last == byte);
        match byte {
            b'|' | b'&' if is_repeated && self.touching != b'|' => self.brackets.push_mark()?,
            b'|' | b'&' => {}
            b'\t' if is_open || self.last == b',' => return Ok(self.last),
            b';' if is_open => self.brackets.semicolon(self.position()),
            _ if is_repeated || (self.last == 0 && !is_open) => self.brackets.push(cell::EMPTY)?,
            _ => {}
        }
        self.usual_separator = byte;
        Ok(byte)
    }

    /// What a contest's token reader makes of a token. Any that it refuses spoils its line.
    fn strictly(&mut self, token: Token, spelt: &[u8]) -> Token {
        let is_allowed = match token {
            Token::Space | Token::Separator(b'\t') => return Token::Space,
            Token::Cell(_) | Token::Pair(_) => spelt.split(|&it| it == b',').all(is_canonical),
            Token::Chess => spelt.last().is_some_and(u8::is_ascii_digit),
            Token::Separator(b',') | Token::Close(_) => self.brackets.inner.is_open,
            Token::Open(_) => !self.brackets.inner.is_open,
            _ => false,
        };
        if !(is_allowed && spelt.is_ascii()) && self.brackets.draft.flaw.is_none() {
            self.brackets.draft.flaw = Some(Cause::NotStrict(excerpt(spelt)).at(self.position()));
        }
        let is_kept = is_allowed || spelt == b"," || spelt.iter().any(u8::is_ascii_digit);
        if is_kept { token } else { Token::Space }
    }
}
