//! A bounded window on the input, which holds only whole tokens.

use std::io::{ErrorKind, Read};

use crate::board::memory;
use crate::read::error::{Cause, MAX_WORD, ReadError};

/// The window grows to this while reads keep filling it. With its skeleton it fits in the cache.
const USUAL: usize = 128 << 10;

/// Line ends before the text and spare bytes after it, so that vectors can look round any byte.
pub(super) const BEHIND: usize = 2;
const AHEAD: usize = 72;

#[derive(Default)]
pub(super) struct Window {
    buffer: Vec<u8>,
    /// No token that starts in so many bytes can go on after them.
    ready: usize,
    filled: usize,
    pub is_last: bool,
}

impl Window {
    #[inline]
    pub fn text(&self) -> &[u8] {
        self.buffer.get(BEHIND..BEHIND + self.ready).unwrap_or_default()
    }

    pub fn padded_text(&self) -> &[u8] {
        &self.buffer[..BEHIND + self.ready + AHEAD]
    }

    fn room(&self) -> usize {
        self.buffer.len().saturating_sub(BEHIND + AHEAD)
    }

    /// Drops the first `used` bytes, and waits until there is more text or the input ends.
    pub fn refill(&mut self, used: usize, source: &mut dyn Read) -> Result<(), ReadError> {
        if self.filled == self.room() && self.room() < USUAL {
            self.grow()?;
        }
        self.buffer.copy_within(BEHIND + used..BEHIND + self.filled, BEHIND);
        (self.ready, self.filled) = (self.ready - used, self.filled - used);
        loop {
            if self.filled >= MAX_WORD {
                return Err(Cause::TooLong.into());
            } else if self.filled == self.room() {
                self.grow()?;
            }
            let (room, before) = (self.room(), self.filled);
            let text = &mut self.buffer[BEHIND..];
            match source.read(&mut text[before..room.min(before + USUAL)]) {
                Ok(0) => {
                    text[before..before + AHEAD].fill(b' ');
                    (self.is_last, self.ready) = (true, before);
                    return Ok(());
                }
                Ok(count) => self.filled += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error.into()),
            }
            let mut ends = (before.max(self.ready + 1)..=self.filled).rev();
            if let Some(end) = ends.find(|&end| parts_tokens(&text[..self.filled], end)) {
                self.ready = end;
                return Ok(());
            }
        }
    }

    fn grow(&mut self) -> Result<(), ReadError> {
        let length = BEHIND + (self.room() * 2).max(4096) + AHEAD;
        let more = length - self.buffer.len();
        memory::reserve(&mut self.buffer, more)?;
        self.buffer.resize(length, b'\n');
        Ok(())
    }
}

/// Whether no token lies across a place. The `[]` of `int[][]` and the CR of a CRLF end none.
fn parts_tokens(text: &[u8], at: usize) -> bool {
    let (before, after) = text.split_at(at);
    match before {
        [.., b'[', b']'] => false,
        [.., b'\r'] => after.first().is_some_and(|&next| next != b'\n'),
        [.., b' ' | b'\t' | b'\n' | b',' | b'|' | b']' | b')' | b'}' | 0] => true,
        // A semicolon may be inside a colour code.
        [.., b';'] => {
            let code = before.iter().rev().take(64).skip_while(|b| (b'0'..=b'?').contains(b));
            !code.take(2).eq(b"[\x1b")
        }
        _ => ["->", "→", "│"].iter().any(|end| before.ends_with(end.as_bytes())),
    }
}
