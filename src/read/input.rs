//! A bounded window on the input, and the position in it.

use std::io::{ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::{Cause, MAX_WORD, Position, ReadError};
use crate::board::memory;

/// The window grows to this while reads keep filling it. It fits the second-level cache.
const USUAL_WINDOW: usize = 256 << 10;

/// Spare bytes after the window, so that a vector can be loaded anywhere in it.
pub(super) const SLACK: usize = 64;

pub(super) struct Input<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    /// The next byte to read.
    at: usize,
    /// No token that starts before this can go on after it.
    ready: usize,
    filled: usize,
    exhausted: bool,
    /// How far into the input `buffer` begins.
    base: u64,
    line: u64,
    /// The line's offset, plus those of its bytes so far that begin no character.
    line_start: u64,
}

impl<'a> Input<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        let text =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        Self {
            source: Box::new(text),
            buffer: vec![0; 4096 + SLACK],
            at: 0,
            ready: 0,
            filled: 0,
            exhausted: false,
            base: 0,
            line: 1,
            line_start: 0,
        }
    }

    /// The unread bytes that hold only whole tokens.
    #[inline]
    pub fn rest(&self) -> &[u8] {
        &self.buffer[self.at..self.ready]
    }

    /// [`Self::rest`], then [`SLACK`] bytes of no meaning.
    #[inline]
    pub fn padded_rest(&self) -> &[u8] {
        &self.buffer[self.at..self.ready + SLACK]
    }

    #[inline]
    pub fn offset(&self) -> u64 {
        self.base + self.at as u64
    }

    /// What was read since an earlier offset, if the window still holds it.
    #[inline]
    pub fn since(&self, offset: u64) -> Option<&[u8]> {
        self.buffer.get(offset.checked_sub(self.base)? as usize..self.at)
    }

    #[inline]
    pub fn follows(&self, byte: u8) -> bool {
        self.at > 0 && self.buffer[self.at - 1] == byte
    }

    #[inline]
    pub fn position(&self) -> Position {
        Position { line: self.line, column: self.offset() - self.line_start + 1 }
    }

    /// Passes bytes that are each one character.
    #[inline]
    pub fn advance(&mut self, bytes: usize) {
        self.at += bytes;
    }

    /// Passes any text that holds `lines` line ends.
    #[inline]
    pub fn advance_text(&mut self, bytes: usize, lines: u64, ascii: bool) {
        let mut text = &self.buffer[self.at..self.at + bytes];
        self.at += bytes;
        self.line += lines;
        if lines > 0 || text.first() == Some(&b'\n') {
            text = text.rsplit(|byte| matches!(byte, b'\n' | b'\r')).next().unwrap_or(text);
            self.line_start = self.offset() - text.len() as u64;
        }
        if !ascii {
            self.line_start += text.iter().filter(|&&byte| byte & 0xc0 == 0x80).count() as u64;
        }
    }

    /// Waits until [`Self::rest`] has something; false at the end of the input.
    #[cold]
    pub fn refill(&mut self) -> Result<bool, ReadError> {
        let was_full = self.filled + SLACK == self.buffer.len();
        // One byte stays, for `follows`.
        let dropped = self.at.saturating_sub(1);
        self.buffer.copy_within(dropped..self.filled, 0);
        self.base += dropped as u64;
        (self.at, self.ready) = (self.at - dropped, self.at - dropped);
        self.filled -= dropped;
        if was_full && self.filled + SLACK < self.buffer.len() && self.buffer.len() < USUAL_WINDOW {
            self.grow()?;
        }
        while self.ready == self.at && !self.exhausted {
            if self.filled + SLACK == self.buffer.len() {
                self.cut_long_word()?;
                continue;
            }
            let window = self.buffer.len() - SLACK;
            match self.source.read(&mut self.buffer[self.filled..window]) {
                Ok(0) => (self.exhausted, self.ready) = (true, self.filled),
                Ok(count) => {
                    let fresh = self.filled..self.filled + count;
                    self.filled = fresh.end;
                    if let Some(last) = fresh.rev().find(|&at| ends_token(&self.buffer[..=at])) {
                        self.ready = last + 1;
                    }
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(self.ready > self.at)
    }

    /// The window holds none of the usual ends of a token: a rarer one will do, or it grows.
    fn cut_long_word(&mut self) -> Result<(), ReadError> {
        let word = &self.buffer[self.at..self.filled];
        let parts_tokens = |pair: &[u8]| match pair[0] {
            b';' | b'>' | 0x80.. => pair[1].is_ascii_alphanumeric(),
            other => !other.is_ascii_alphabetic() && pair[1].is_ascii_alphabetic(),
        };
        match word.windows(2).rposition(parts_tokens) {
            Some(last) if word.len() >= USUAL_WINDOW - 1 => self.ready = self.at + last + 1,
            _ if word.len() >= MAX_WORD - 1 => return Err(Cause::TooLong.into()),
            _ => self.grow()?,
        }
        Ok(())
    }

    fn grow(&mut self) -> Result<(), ReadError> {
        let more = 3 * (self.buffer.len() - SLACK);
        memory::reserve(&mut self.buffer, more)?;
        self.buffer.resize(self.buffer.len() + more, 0);
        Ok(())
    }
}

/// Whether the last byte surely ends a token. The `[]` of `int[][]` does not.
fn ends_token(text: &[u8]) -> bool {
    text.last().is_some_and(|byte| b" \t\r\n,|])}\0".contains(byte)) && !text.ends_with(b"[]")
}
