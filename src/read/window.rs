//! A bounded window on the input, with no terminal escapes in it and no token cut in two.

use std::io::{ErrorKind, Read};

use anstream::adapter::StripBytes;

use super::error::{Cause, MAX_WORD, Outcome};
use crate::board::memory;

/// Spare bytes after the text, so that a vector can be loaded at any place in it.
pub(super) const PADDING: usize = 72;

/// The window grows to this while reads keep filling it, and then still fits in the cache.
const USUAL: usize = 128 << 10;

#[derive(Default)]
pub(super) struct Window {
    buffer: Vec<u8>,
    /// No token that starts in so many bytes goes on after them.
    pub ready: usize,
    filled: usize,
    pub is_last: bool,
    /// A line is not cut in its first so many bytes.
    pub whole_line: usize,
    /// It strips from an escape to the next tab or line end, so that a broken one hides no more.
    stripper: Option<StripBytes>,
}

impl Window {
    pub fn padded(&self) -> &[u8] {
        &self.buffer[..self.ready + PADDING]
    }

    /// Drops the text that was ready, and waits for more. The last text ends with a line end.
    pub fn refill(&mut self, source: &mut dyn Read) -> Outcome {
        let wanted = USUAL.min(2 * self.filled);
        self.buffer.copy_within(self.ready..self.filled, 0);
        (self.ready, self.filled) = (0, self.filled - self.ready);
        while self.ready == 0 {
            if self.filled >= MAX_WORD {
                return Err(Cause::TooLong.into());
            } else if self.room() < wanted || self.filled == self.room() {
                let more = self.room().max(1024) + PADDING;
                memory::reserve(&mut self.buffer, more)?;
                self.buffer.resize(self.room() + more, 0);
            }
            let (old, room) = (self.filled, self.room());
            match source.read(&mut self.buffer[old..room]) {
                Ok(0) => {
                    self.buffer[old] = b'\n';
                    (self.ready, self.filled, self.is_last) = (old + 1, old + 1, true);
                }
                Ok(count) => {
                    self.filled = old + self.strip_escapes(old, count);
                    self.ready = self.last_cut(old).unwrap_or(0);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(())
    }

    fn room(&self) -> usize {
        self.buffer.len().saturating_sub(PADDING)
    }

    /// Gives the number of the new bytes that are left.
    fn strip_escapes(&mut self, from: usize, count: usize) -> usize {
        let text = &mut self.buffer[from..from + count];
        if self.stripper.is_none() && memchr::memchr(0x1b, text).is_none() {
            return count;
        }
        let mut kept = Vec::with_capacity(count);
        let is_break = |byte: &u8| (b'\t'..=b'\r').contains(byte);
        for field in text.split_inclusive(is_break) {
            let end = field.len() - usize::from(field.last().is_some_and(is_break));
            let escape = self.stripper.as_ref().map_or(memchr::memchr(0x1b, field), |_| Some(0));
            let (plain, coded) = field[..end].split_at(escape.unwrap_or(end));
            kept.extend_from_slice(plain);
            kept.extend(self.stripper.get_or_insert_default().strip_next(coded).flatten());
            kept.extend_from_slice(&field[end..]);
            self.stripper.take_if(|_| end < field.len() || coded.is_empty());
        }
        text[..kept.len()].copy_from_slice(&kept);
        kept.len()
    }

    /// The last place after `from` at which a token surely ends.
    fn last_cut(&self, from: usize) -> Option<usize> {
        let text = &self.buffer[..self.filled];
        let line = memchr::memrchr2(b'\n', b'\r', &text[from..]).map(|end| from + end + 1);
        let first = line.map_or(from.max(self.whole_line), |line| line + self.whole_line);
        (first + 1..=text.len()).rev().find(|&at| ends_token(&text[..at])).or(line)
    }
}

fn ends_token(text: &[u8]) -> bool {
    match text {
        // The first comma after a number may be inside a pair, as in `2,3`, or a time.
        [before @ .., b'0'..=b'9', b','] => {
            before.iter().rev().take(20).find(|byte| !byte.is_ascii_digit()) == Some(&b',')
        }
        [.., b' ' | b'\t' | b',' | b';' | b'|' | b']' | b')' | b'}' | b'>' | 0] => true,
        _ => text.ends_with("→".as_bytes()) || text.ends_with("│".as_bytes()),
    }
}
