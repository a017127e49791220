//! Output in large pieces, with a fast way to write the numbers that make up most of it.

use std::io::{self, Write};

use crate::board::notation::file_letters;
use crate::board::{Notation, Size, Square};

const PIECE: usize = 128 << 10;

/// The four ASCII digits of each number below 10,000, the first in the low byte.
static FOUR_DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut n = 0;
    while n < 10_000 {
        let digits = n / 1000 + ((n / 100 % 10) << 8) + ((n / 10 % 10) << 16) + ((n % 10) << 24);
        table[n as usize] = digits | 0x3030_3030;
        n += 1;
    }
    table
};

/// A number's text in the low bytes of a word, and its length, if it fits.
#[inline(always)]
fn short_digits(number: i32) -> Option<([u8; 8], usize)> {
    let high = FOUR_DIGITS.get(number as u32 as usize / 10_000)?;
    let digits = u64::from(*high) | u64::from(FOUR_DIGITS[number as usize % 10_000]) << 32;
    let zeros = (digits ^ 0x3030_3030_3030_3030 | 1 << 56).trailing_zeros() / 8;
    Some(((digits >> (8 * zeros)).to_le_bytes(), 8 - zeros as usize))
}

pub(super) struct Buffer<'a> {
    out: &'a mut dyn Write,
    bytes: Vec<u8>,
    filled: usize,
}

impl<'a> Buffer<'a> {
    /// The most that may be written after a call of [`Self::make_room`].
    const ROOM: usize = 1024;

    pub fn new(out: &'a mut dyn Write) -> Self {
        Self { out, bytes: vec![0; 2 * Self::ROOM], filled: 0 }
    }

    #[inline(always)]
    pub fn make_room(&mut self) -> io::Result<()> {
        if self.bytes.len() - self.filled < Self::ROOM { self.grow_or_flush() } else { Ok(()) }
    }

    #[cold]
    fn grow_or_flush(&mut self) -> io::Result<()> {
        if self.bytes.len() >= PIECE {
            return self.flush();
        }
        self.bytes.resize(4 * self.bytes.len(), 0);
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&self.bytes[..std::mem::take(&mut self.filled)])
    }

    #[inline(always)]
    pub fn text(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        let text = text.as_ref();
        self.bytes[self.filled..][..text.len()].copy_from_slice(text);
        self.filled += text.len();
        self
    }

    /// Writes something short, right-aligned in a field of at most 32 bytes.
    #[inline(always)]
    pub fn aligned(&mut self, width: usize, write: impl FnOnce(&mut Self)) -> &mut Self {
        let start = self.filled;
        write(self);
        let padding = width.saturating_sub(self.filled - start);
        if padding > 0 {
            self.bytes.copy_within(start..start + 32, start + padding);
            self.bytes[start..start + padding].fill(b' ');
            self.filled += padding;
        }
        self
    }

    #[inline(always)]
    pub fn number(&mut self, number: i32) -> &mut Self {
        self.padded_number(number, 0)
    }

    /// Writes a number right-aligned in a field of at most 16 bytes.
    #[inline(always)]
    pub fn padded_number(&mut self, number: i32, width: usize) -> &mut Self {
        let Some((digits, length)) = short_digits(number) else {
            return self.aligned(width, |out| _ = out.text(itoa::Buffer::new().format(number)));
        };
        let padding = width.saturating_sub(length) & 15;
        let field = &mut self.bytes[self.filled..][..24];
        if width > 0 {
            field[..16].fill(b' ');
        }
        field[padding..][..8].copy_from_slice(&digits);
        self.filled += padding + length;
        self
    }

    /// Writes [`Notation::name`] without allocating.
    #[inline(always)]
    pub fn square(&mut self, square: Square, notation: Notation, size: Size) -> &mut Self {
        let [a, b] = notation.written(square, size);
        if notation != Notation::Chess {
            return self.text("(").number(a).text(",").number(b).text(")");
        }
        let (letters, length) = file_letters(a);
        self.text(letters).filled -= letters.len() - length;
        self.number(b)
    }
}

impl Write for Buffer<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let part = &bytes[..bytes.len().min(Self::ROOM / 2)];
        self.make_room()?;
        self.text(part);
        Ok(part.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Buffer::flush(self)
    }
}
