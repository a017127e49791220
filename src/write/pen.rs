//! A fast way to write the numbers and squares that make up most output.
//!
//! It is about twice as fast as `itoa` and a `BufWriter`, since every copy has a fixed length.

use std::io::{self, Write};

use crate::board::notation::{file_letters, square_number};
use crate::board::{Notation, Size, Square};

const CAPACITY: usize = 4096;

/// The most that may be written between two calls of [`Pen::make_room`].
const ROOM: usize = 1024;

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

/// Keep it in a local variable, so that its place stays in a register.
pub(super) struct Pen<'a> {
    out: &'a mut dyn Write,
    bytes: Box<[u8; CAPACITY]>,
    at: usize,
}

impl<'a> Pen<'a> {
    #[inline(always)]
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self { out, bytes: Box::new([0; CAPACITY]), at: 0 }
    }

    #[inline(always)]
    pub fn make_room(&mut self) -> io::Result<&mut Self> {
        if self.at > CAPACITY - ROOM {
            self.flush()?;
        }
        Ok(self)
    }

    #[inline(always)]
    pub fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&self.bytes[..std::mem::take(&mut self.at)])
    }

    #[inline(always)]
    pub fn text(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        let text = text.as_ref();
        self.bytes[self.at..][..text.len()].copy_from_slice(text);
        self.at += text.len();
        self
    }

    /// Writes something short, right-aligned in a field of at most 32 bytes.
    #[inline(always)]
    pub fn aligned(
        &mut self,
        width: usize,
        write: impl FnOnce(&mut Self) -> &mut Self,
    ) -> &mut Self {
        let start = self.at;
        write(self);
        let padding = width.saturating_sub(self.at - start);
        if padding > 0 {
            self.bytes.copy_within(start..start + 32, start + padding);
            self.bytes[start..start + padding].fill(b' ');
            self.at += padding;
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
            return self.aligned(width, |pen| pen.text(itoa::Buffer::new().format(number)));
        };
        let padding = width.saturating_sub(length) & 15;
        let field = &mut self.bytes[self.at..][..24];
        if width > 0 {
            field[..16].fill(b' ');
        }
        field[padding..][..8].copy_from_slice(&digits);
        self.at += padding + length;
        self
    }

    /// Writes [`Notation::name`] without allocating.
    #[inline(always)]
    pub fn square(&mut self, square: Square, notation: Notation, size: Size) -> &mut Self {
        match (notation, notation.written(square, size)) {
            (Notation::Pairs(_), [row, col]) => {
                self.text("(").number(row).text(",").number(col).text(")")
            }
            (Notation::Chess, [file, rank]) => {
                let (letters, length) = file_letters(file);
                self.text(letters).at -= letters.len() - length;
                self.number(rank)
            }
            (Notation::Indices(first), _) => {
                self.text("#").text(itoa::Buffer::new().format(square_number(square, size, first)))
            }
        }
    }
}
