//! The text of a file, as far as the page reads it.

use std::io::{self, Read};

use super::Refusal;
use crate::{Board, ReadError, Reader, Reading, Rules};

/// The most text that is read, over all files.
pub const MAX_BYTES: usize = 16 << 20;

#[derive(Clone, Copy)]
pub(super) struct Text<'a> {
    bytes: &'a [u8],
    is_cut: bool,
}

impl<'a> Text<'a> {
    /// The files that stand end to end in `bytes`, which need not go on past [`MAX_BYTES`].
    pub fn split(bytes: &'a [u8], lengths: &[usize]) -> Vec<Self> {
        let mut rest = &bytes[..bytes.len().min(MAX_BYTES)];
        let take = |&length: &usize| {
            let bytes;
            (bytes, rest) = rest.split_at(length.min(rest.len()));
            Self { bytes, is_cut: bytes.len() < length }
        };
        lengths.iter().map(take).collect()
    }

    /// The boards that end within the limit, then an error if the text goes on.
    pub fn read(self, rules: &Rules) -> impl Iterator<Item = Result<Reading, ReadError>> {
        Reader::new(self, rules)
    }

    pub fn board(self, index: usize, rules: &Rules) -> Result<Board, Refusal> {
        Ok(self.read(rules).nth(index).ok_or("there is no such board")??.board)
    }
}

impl Read for Text<'_> {
    /// Fails where the text was cut, so that half a board is not judged as a whole one.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.is_cut && self.bytes.is_empty() {
            let limit = MAX_BYTES >> 20;
            let advice = format!("the page reads only {limit} MiB: use `ktour check` for more");
            return Err(io::Error::other(advice));
        }
        self.bytes.read(buffer)
    }
}
