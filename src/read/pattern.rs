//! The fast path: text that repeats what was just read, but for its numbers and spaces.
//!
//! It has no grammar of its own. When the tolerant path has read a cell, a row or a whole board
//! from plain tokens, that text's skeleton is kept: its bytes without spaces, each number as `0`.
//! Text with the same skeleton has the same tokens, so only its numbers are wanted, and vectors
//! compare and convert it 64 bytes at a time.

use fearless_simd::{Level, dispatch, i16x32, i32x16, mask8x64, prelude::*, u8x64, u16x32};

use super::input::SLACK;
use super::lexer::Lexer;
use super::number::PLAIN_DIGITS;
use crate::board::{BoardError, memory};

const BLOCK: usize = 64;

/// Blocks overlap, so that a number which starts in a block's own part ends within the block.
const STRIDE: usize = BLOCK - PLAIN_DIGITS;
const OWN: u64 = (1 << STRIDE) - 1;

/// Longer text gains nothing: its own parts repeat.
const MAX_TEXT: usize = 16 << 10;

/// After learning text that did not repeat, this many chances to learn are passed up.
const REST: u8 = 8;

#[derive(Default)]
pub(super) struct Pattern {
    /// Whole copies of the skeleton, `period` bytes in all, then enough more for one load.
    cycle: Vec<u8>,
    period: usize,
    /// The bytes, numbers and line ends in one copy.
    length: usize,
    numbers: usize,
    lines: u64,
    ascii: bool,
    unused: bool,
    resting: u8,
}

impl Pattern {
    /// Takes the text from `offset` to here as the pattern. False leaves the old one in place.
    #[inline]
    pub fn learn(&mut self, lexer: &Lexer, offset: u64) -> bool {
        match lexer.plain_text_since(offset) {
            Some(text) if text.len() <= MAX_TEXT && self.is_rested() => self.compile(text),
            _ => return false,
        }
        true
    }

    /// The numbers in one repeat.
    pub fn numbers(&self) -> usize {
        self.numbers
    }

    fn is_rested(&mut self) -> bool {
        self.resting = if self.unused { (self.resting + 1) % REST } else { 0 };
        self.resting == 0
    }

    fn compile(&mut self, text: &[u8]) {
        self.cycle.clear();
        (self.numbers, self.lines, self.ascii, self.unused) = (0, 0, text.is_ascii(), true);
        let mut previous = b' ';
        for &byte in text {
            if byte.is_ascii_digit() && !previous.is_ascii_digit() {
                self.numbers += 1;
                self.cycle.push(b'0');
            } else if byte != b' ' && !byte.is_ascii_digit() {
                self.lines += u64::from(byte == b'\r' || (byte == b'\n' && previous != b'\r'));
                self.cycle.push(byte);
            }
            previous = byte;
        }
        self.length = self.cycle.len();
        self.period = BLOCK.next_multiple_of(self.length);
        while self.cycle.len() < self.period + BLOCK {
            self.cycle
                .extend_from_within(..self.cycle.len().min(self.period + BLOCK - self.cycle.len()));
        }
    }

    /// Learns the text since `offset`, reads on while it repeats, and gives the count of repeats.
    #[inline]
    pub fn echo(
        &mut self,
        lexer: &mut Lexer,
        offset: u64,
        cells: &mut Vec<i32>,
    ) -> Result<usize, BoardError> {
        if self.learn(lexer, offset) { self.replay(lexer, usize::MAX, cells) } else { Ok(0) }
    }

    /// Reads up to `most` repeats, appends their numbers, and gives the count of repeats.
    pub fn replay(
        &mut self,
        lexer: &mut Lexer,
        most: usize,
        cells: &mut Vec<i32>,
    ) -> Result<usize, BoardError> {
        self.replay_at(Level::new(), lexer, most, cells)
    }

    #[inline]
    pub fn replay_at(
        &mut self,
        level: Level,
        lexer: &mut Lexer,
        most: usize,
        cells: &mut Vec<i32>,
    ) -> Result<usize, BoardError> {
        let (text, before) = (lexer.input.padded_rest(), cells.len());
        let wanted = most.saturating_mul(self.length);
        let (mut end, matched) = dispatch!(level, simd => self.scan(simd, text, wanted, cells))?;
        // A number is known to be whole only when the character after it has matched too.
        let unproven = if self.cycle[self.length - 1] == b'0' { "│".len() } else { 0 };
        let repeats =
            most.min((matched.saturating_sub(unproven) as u32 / self.length as u32) as usize);
        cells.truncate(before + repeats * self.numbers);
        if repeats > 0 {
            for _ in repeats * self.length..matched {
                end = trim_spaces(text, end) - 1;
                while text[end].is_ascii_digit() && text[end - 1].is_ascii_digit() {
                    end -= 1;
                }
            }
            lexer.input.advance_text(
                trim_spaces(text, end),
                repeats as u64 * self.lines,
                self.ascii,
            );
            self.unused = false;
        }
        Ok(repeats)
    }

    /// Gives how many bytes of the text matched, and how many of the skeleton.
    #[inline(always)]
    fn scan<S: Simd>(
        &self,
        simd: S,
        text: &[u8],
        wanted: usize,
        cells: &mut Vec<i32>,
    ) -> Result<(usize, usize), BoardError> {
        let (mut at, mut phase, mut matched, mut carry) = (0, 0, 0, 0);
        let end = text.len() - SLACK;
        loop {
            let bytes = u8x64::from_slice(simd, &text[at..at + BLOCK]);
            let values = bytes - b'0';
            let is_digit = values.simd_le(9);
            let digits = is_digit.to_bitmask();
            let starts = digits & !(digits << 1 | carry) & OWN;
            // The first end may be that of a number from the block before.
            let ends = digits & !(digits >> 1) & (starts | starts.wrapping_neg());
            // Each mask marks the digits that begin a run of at least that many.
            let four = digits & digits >> 1 & digits >> 2 & digits >> 3;
            let (five, too_many) = (four & four >> 1, four & four >> 4 & digits >> PLAIN_DIGITS);
            convert(simd, values, starts, ends, five != 0, cells)?;

            let kept = starts | (!digits & !bytes.simd_eq(b' ').to_bitmask() & OWN);
            let expected = u8x64::from_slice(simd, &self.cycle[phase..phase + BLOCK])
                .expand(mask8x64::from_bitmask(simd, kept));
            let found = is_digit.select(u8x64::splat(simd, b'0'), bytes);
            let wrong = (expected.simd_ne(found).to_bitmask() | too_many) & kept;
            let step = kept.count_ones() as usize;
            if wrong != 0 || at + STRIDE >= end || matched + step >= wanted {
                let good = (wrong.trailing_zeros() as usize).min(end - at).min(STRIDE);
                return Ok((at + good, matched + (kept & ((1 << good) - 1)).count_ones() as usize));
            }
            (at, matched, carry) = (at + STRIDE, matched + step, digits >> (STRIDE - 1) & 1);
            phase += step;
            phase -= if phase >= self.period { self.period } else { 0 };
        }
    }
}

fn trim_spaces(text: &[u8], end: usize) -> usize {
    end - text[..end].iter().rev().take_while(|&&byte| byte == b' ').count()
}

/// Appends the numbers whose first and last digits are marked, sixteen at a time.
#[inline(always)]
fn convert<S: Simd>(
    simd: S,
    values: u8x64<S>,
    starts: u64,
    ends: u64,
    some_are_long: bool,
    cells: &mut Vec<i32>,
) -> Result<(), BoardError> {
    let lanes = u8x64::from_fn(simd, |lane| lane as u8);
    let firsts = lanes.compress(mask8x64::from_bitmask(simd, starts));
    let lasts = lanes.compress(mask8x64::from_bitmask(simd, ends));
    let (before, count) = (cells.len(), starts.count_ones() as usize);
    memory::reserve(cells, BLOCK / 2)?;
    for group in [0, 16] {
        // Each number takes four lanes, which point at its last four digits.
        let number = (lanes >> 2) + group;
        let first = firsts.swizzle_dyn(number);
        let low = lasts.swizzle_dyn(number) - (!lanes & 3);
        let mut numbers = four_digits(simd, values, low, first);
        if some_are_long {
            numbers += four_digits(simd, values, low - 4, first) * 10_000;
        }
        cells.extend_from_slice(numbers.as_slice());
        if count <= 16 {
            break;
        }
    }
    cells.truncate(before + count);
    Ok(())
}

#[inline(always)]
fn four_digits<S: Simd>(simd: S, values: u8x64<S>, places: u8x64<S>, first: u8x64<S>) -> i32x16<S> {
    let inside = places.cast_signed().simd_ge(first.cast_signed());
    let digits = inside.select(values.swizzle_dyn(places), u8x64::splat(simd, 0));
    let pairs = (digits.bitcast::<u16x32<S>>() * (10 << 8 | 1)) >> 8;
    pairs.cast_signed().pairwise_dot_product(i16x32::from_fn(simd, |lane| [100, 1][lane % 2]))
}
