//! The fast path: text parted by vectors into its numbers and the skeleton that is left.
//!
//! ```text
//! text      Run 17:  [ 0, -1, 12.0]  b3
//! skeleton  Run 1:  [1,1,1.0] 21
//! numbers   17 0 -1 12 2 3
//! ```
//!
//! Each number or lone `.` is `1`, each chess file `2` or `3` by its case, and a fraction of zeros `0`.
//! Spaces stay only beside words. It has no grammar: all that matters is that two texts with one skeleton
//! have the same tokens, so the lexer need only read the first. Where that fails, as for `1e2` and
//! `1b2`, the lexer knows, and the text is never taken as a pattern.

use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x16, u8x64};

use super::digits::{self, MAX_DIGITS, Numerals};
use crate::board::notation::MAX_FILE_LETTERS;
use crate::board::{BoardError, memory};

/// Line ends before the text and spare bytes after it, so that vectors can look round any byte.
pub(super) const BEHIND: usize = 2;
pub(super) const AHEAD: usize = 72;

/// Blocks of 64 bytes overlap, so that each sees the whole of any number that starts in its own part.
const STRIDE: usize = 64 - BEHIND - MAX_DIGITS;
const OWN: u64 = ((1 << STRIDE) - 1) << BEHIND;

/// How many symbols and numbers come before some place in the text.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Place {
    pub symbol: usize,
    pub number: usize,
}

#[derive(Clone, Copy, Default)]
struct Block {
    /// The bytes that have a symbol, and those that start a number.
    kept: u64,
    starts: u64,
    /// The place of its first byte.
    symbol: u32,
    number: u32,
}

#[derive(Default)]
pub(super) struct Skeleton {
    symbols: Vec<u8>,
    pub numbers: Vec<i32>,
    blocks: Vec<Block>,
    text_length: usize,
    length: usize,
    /// Some −1 among the numbers may have been a `.`.
    pub has_marks: bool,
}

impl Skeleton {
    #[inline]
    pub fn symbols(&self) -> &[u8] {
        &self.symbols[..self.length]
    }

    #[inline]
    pub fn place(&self, offset: usize) -> Place {
        let block = &self.blocks[offset / STRIDE];
        let before = |bits: u64| (bits & ((1 << (offset % STRIDE + BEHIND)) - 1)).count_ones();
        Place {
            symbol: (block.symbol + before(block.kept)) as usize,
            number: (block.number + before(block.starts)) as usize,
        }
    }

    /// Where a symbol is in the text. It is not before `from`.
    pub fn offset(&self, symbol: usize, from: usize) -> usize {
        if symbol == self.length {
            return self.text_length;
        }
        let blocks = &self.blocks[from / STRIDE..=self.text_length / STRIDE];
        let is_before = |block: &Block| block.symbol as usize <= symbol;
        let near = blocks.iter().take(8).position(|block| !is_before(block));
        let index = near.unwrap_or_else(|| blocks.partition_point(is_before)) - 1;
        let (mut kept, mut skip, mut bit) =
            (blocks[index].kept, symbol as u32 - blocks[index].symbol, 0);
        for half in [32, 16, 8, 4, 2, 1] {
            let low = (kept & ((1 << half) - 1)).count_ones();
            if skip >= low {
                (kept, skip, bit) = (kept >> half, skip - low, bit + half);
            }
        }
        (from / STRIDE + index) * STRIDE + bit - BEHIND
    }

    /// Takes in `length` bytes of a window's padded text.
    pub fn draw(&mut self, padded: &[u8], length: usize) -> Result<(), BoardError> {
        self.draw_with(Level::new(), digits::has_wide_shuffles(Level::new()), padded, length)
    }

    fn draw_with(
        &mut self,
        level: Level,
        is_wide: bool,
        padded: &[u8],
        length: usize,
    ) -> Result<(), BoardError> {
        if self.symbols.len() < length + 64 {
            let room = length.next_power_of_two();
            self.numbers = memory::filled(0, room + 64)?;
            self.blocks = memory::filled(Block::default(), room / STRIDE + 1)?;
            self.symbols = memory::filled(0, room + 64)?;
        }
        self.text_length = length;
        if is_wide {
            dispatch!(level, simd => self.draw_blocks::<_, true>(simd, padded));
        } else {
            dispatch!(level, simd => self.draw_blocks::<_, false>(simd, padded));
        }
        Ok(())
    }

    #[inline(always)]
    fn draw_blocks<S: Simd, const WIDE: bool>(&mut self, simd: S, padded: &[u8]) {
        let (symbols, numbers) = (&mut self.symbols[..], &mut self.numbers[..]);
        let (mut symbol, mut number, mut marks) = (0, 0, 0);
        let last = self.text_length / STRIDE;
        let last_own = OWN >> (STRIDE - self.text_length % STRIDE) & OWN;
        for (index, block) in self.blocks[..=last].iter_mut().enumerate() {
            let text = padded[index * STRIDE..].first_chunk().expect("the text is padded");
            let (marked, kept, numerals) =
                part(simd, text, if index == last { last_own } else { OWN });
            marks |= numerals.signs & !(numerals.inner >> 1) & OWN;
            *block = Block { kept, starts: numerals.starts, symbol, number };
            let room = symbols[symbol as usize..].first_chunk_mut().expect("there is spare room");
            digits::pack::<S, WIDE>(simd, marked, kept, room);
            let room = numbers[number as usize..].first_chunk_mut().expect("there is spare room");
            digits::convert::<S, WIDE>(simd, text, numerals, room);
            (symbol, number) = (symbol + kept.count_ones(), number + numerals.starts.count_ones());
        }
        (self.length, self.has_marks) = (symbol as usize, marks != 0);
    }
}

/// A block with its symbols written in, which bytes to keep, and where its numbers are.
#[inline(always)]
fn part<S: Simd>(simd: S, text: &[u8; 72], own: u64) -> (u8x64<S>, u64, Numerals) {
    let bytes = u8x64::from_slice(simd, &text[..64]);
    macro_rules! bits {
        ($byte:literal) => {
            bytes.simd_eq($byte).to_bitmask()
        };
        ($low:literal ..= $high:literal) => {
            (bytes - $low).simd_le($high - $low).to_bitmask()
        };
    }
    macro_rules! marked {
        ($bytes:expr, $bits:expr, $symbol:literal) => {
            mask8x64::from_bitmask(simd, $bits).select(u8x64::splat(simd, $symbol), $bytes)
        };
    }
    let is_digit = (bytes - b'0').simd_le(9);
    let mut marked = is_digit.select(u8x64::splat(simd, b'1'), bytes);
    let mut digits = is_digit.to_bitmask();
    let mut inner = digits & digits << 1;
    let too_long = longer_than_nine(digits);
    let (mut dropped, mut signs, mut files) = (inner, 0, 0);

    let spaces = bits!(b' ');
    // Each of the bytes that always end a token is at the place of its low four bits.
    let some = u8x64::block_splat(u8x16::from_slice(simd, b" 0000000()\n[,]00"));
    let others = u8x64::block_splat(u8x16::from_slice(simd, b"100000000\t0;|000"));
    let is_break = some.swizzle_dyn_within_blocks(bytes & 15).simd_eq(bytes)
        | others.swizzle_dyn_within_blocks(bytes & 15).simd_eq(bytes);
    let breaks = is_break.to_bitmask();
    if digits | breaks == !0 {
        dropped |= spaces;
    } else {
        let (returns, wide) = (bits!(b'\r'), bits!(0x80..=0xff));
        let line_returns = returns & bits!(b'\n') >> 1;
        let (breaks, points, minuses) = (breaks | line_returns | wide, bits!(b'.'), bits!(b'-'));
        let (mut fractions, mut marks) = (0, 0);
        if points != 0 {
            let zeros = leading_to(bits!(b'0'), !digits, MAX_DIGITS);
            fractions = zeros & points << 1;
            marks = points & breaks << 1 & breaks >> 1;
            marked = marked!(marked!(marked, fractions, b'0'), marks, b'1');
        }
        if minuses != 0 {
            let ends = breaks | (points & bits!(b'0') >> 1);
            signs = minuses & breaks << 1 & bits!(b'1') >> 1 & ends >> 2;
            marked = marked!(marked, signs, b'1');
        }
        inner |= signs << 1;
        signs |= marks;
        let words = !(digits | breaks | signs);
        if words & digits >> 1 & !points != 0 {
            let small = leading_to(bits!(b'a'..=b'z'), digits, MAX_FILE_LETTERS);
            let capital = leading_to(bits!(b'A'..=b'Z'), digits, MAX_FILE_LETTERS);
            marked = marked!(marked!(marked, small, b'2'), capital, b'3');
            files = small | capital;
        }
        let beside_words = words << 1 | (words | bits!(0x80..=0xbf)) >> 1;
        inner |= files & files << 1;
        dropped = inner | line_returns | (spaces & !beside_words);
        // Adding its first bit clears a run.
        digits &= digits.wrapping_add(fractions);
    }
    if too_long != 0 {
        marked = marked!(marked, too_long, b'9');
    }
    let all = digits | signs | files;
    let numerals = Numerals { starts: all & !inner & own, inner: inner & all, signs, files };
    (marked, !dropped & own, numerals)
}

/// The bits of `run` from which at most `most` of them in a row lead to a bit of `goal`.
#[inline(always)]
fn leading_to(run: u64, goal: u64, most: usize) -> u64 {
    (0..most).fold(0, |found, _| run & (goal | found) >> 1)
}

#[inline(always)]
fn longer_than_nine(bits: u64) -> u64 {
    let two = bits & bits >> 1;
    let four = two & two >> 2;
    four & four >> 4 & two >> 8
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Random, levels};

    /// Pieces of text, with their symbols and numbers.
    fn piece(random: &mut Random, most_digits: usize) -> (String, &'static str, Vec<i32>) {
        let digits = 1 + random.below(most_digits);
        let number = random.below(10_usize.pow(digits as u32)) as i32;
        let letters = 1 + random.below(digits.min(MAX_FILE_LETTERS));
        let file = (0..letters).fold(0, |file, _| file * 26 + 2);
        match random.below(8) {
            0 => ("-1,".into(), "1,", vec![-1]),
            5 => (" . ,".into(), "1,", vec![-1]),
            1 => (format!("{number}.{},", "0".repeat(digits)), "1.0,", vec![number]),
            2 => (format!("{}{number},", "b".repeat(letters)), "21,", vec![file, number]),
            3 => (format!("{number:>11} \r\n"), "1\n", vec![number]),
            4 => ("Run 7:,".into(), "Run 1:,", vec![7]),
            _ => (format!("{number:0digits$},"), "1,", vec![number]),
        }
    }

    #[test]
    fn every_cpu_level_parts_text_as_it_was_put_together() {
        let mut random = Random(1);
        for most_digits in (1..=MAX_DIGITS).cycle().take(90) {
            let (mut text, mut symbols, mut numbers, mut places) =
                ("\n\n".to_owned(), String::new(), Vec::new(), Vec::new());
            for _ in 0..200 {
                let piece = piece(&mut random, most_digits);
                let place = Place { symbol: symbols.len(), number: numbers.len() };
                places.push((text.len() - BEHIND, place));
                text += &piece.0;
                symbols += piece.1;
                numbers.extend(piece.2);
            }
            let (length, padded) = (text.len() - BEHIND, text + &" ".repeat(80));
            for (level, is_wide) in
                levels().into_iter().flat_map(|level| [(level, false), (level, true)])
            {
                let mut skeleton = Skeleton::default();
                skeleton.draw_with(level, is_wide, padded.as_bytes(), length).unwrap();
                assert_eq!(String::from_utf8_lossy(skeleton.symbols()), symbols, "{level:?}");
                assert_eq!(skeleton.numbers[..numbers.len()], numbers, "{level:?}");
                for &(offset, place) in &places {
                    assert_eq!(skeleton.place(offset), place);
                    let found = skeleton.offset(place.symbol, 0);
                    assert!(padded[BEHIND..][offset..found].trim().is_empty());
                }
            }
        }
    }
}
