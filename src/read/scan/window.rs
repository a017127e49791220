//! A bounded window on the input, which holds only whole tokens, with its skeleton.

use std::io::{ErrorKind, Read};
use std::ops::Range;

use super::skeleton::{AHEAD, BEHIND, Skeleton};
use crate::board::{BoardError, memory};
use crate::read::error::{Cause, MAX_WORD, ReadError};

/// The window grows to this while reads keep filling it. With its skeleton it fits in the cache.
const USUAL: usize = 128 << 10;

/// A shorter window has nothing to leap over, and a longer one is mostly one word.
const WORTH_DRAWING: Range<usize> = 12..512 << 10;

#[derive(Default)]
pub(super) struct Window {
    buffer: Vec<u8>,
    /// No token that starts in so many bytes can go on after them.
    ready: usize,
    filled: usize,
    pub is_last: bool,
    pub skeleton: Skeleton,
    pub is_drawn: bool,
}

impl Window {
    #[inline]
    pub fn text(&self) -> &[u8] {
        self.buffer.get(BEHIND..BEHIND + self.ready).unwrap_or_default()
    }

    /// The start of a token that goes on in the next window.
    pub fn rest(&self) -> &[u8] {
        self.buffer.get(BEHIND + self.ready..BEHIND + self.filled).unwrap_or_default()
    }

    /// Whether it has the usual size, and was filled by one read.
    pub fn is_usual(&self) -> bool {
        self.filled == USUAL
    }

    fn room(&self) -> usize {
        self.buffer.len().saturating_sub(BEHIND + AHEAD)
    }

    /// Drops the first `used` bytes, and waits until there is more text or the input ends.
    pub fn refill(&mut self, used: usize, source: &mut dyn Read) -> Result<(), ReadError> {
        if self.filled == self.room() && self.room() < USUAL {
            self.grow(self.room() * 2)?;
        }
        self.buffer.copy_within(BEHIND + used..BEHIND + self.filled, BEHIND);
        (self.ready, self.filled) = (self.ready - used, self.filled - used);
        self.read(source)
    }

    /// The same, as the window that comes after another's `rest`.
    pub fn follow(&mut self, rest: &[u8], source: &mut dyn Read) -> Result<(), ReadError> {
        self.grow(USUAL.max(rest.len()))?;
        self.buffer[BEHIND..][..rest.len()].copy_from_slice(rest);
        (self.ready, self.filled) = (0, rest.len());
        self.read(source)
    }

    fn read(&mut self, source: &mut dyn Read) -> Result<(), ReadError> {
        self.is_drawn = false;
        loop {
            if self.filled >= MAX_WORD {
                return Err(Cause::TooLong.into());
            } else if self.filled == self.room() {
                self.grow(self.room() * 2)?;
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

    fn grow(&mut self, room: usize) -> Result<(), BoardError> {
        let more = (BEHIND + room.max(4096) + AHEAD).saturating_sub(self.buffer.len());
        memory::reserve(&mut self.buffer, more)?;
        self.buffer.resize(self.buffer.len() + more, b'\n');
        Ok(())
    }

    /// Draws its skeleton, if that is worth doing and not yet done. Without the memory for one,
    /// the text is only read more slowly.
    pub fn draw(&mut self) {
        if !self.is_drawn && WORTH_DRAWING.contains(&self.ready) {
            let padded = &self.buffer[..BEHIND + self.ready + AHEAD];
            self.is_drawn = self.skeleton.draw(padded, self.ready).is_ok();
        }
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
