//! The fast path: text that repeats what was just read, but for its numbers and spaces.
//!
//! It has no grammar of its own. When the tolerant path has read a cell, a row or a whole board
//! from plain tokens, that text's skeleton is kept: its bytes without spaces, each run of digits
//! as `0` and each chess file as `a`. Text with the same skeleton has the same tokens, so only its
//! numbers are wanted, and vectors compare and convert it 64 bytes at a time.

use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x64};

use super::digits::{Runs, convert};
use super::input::SLACK;
use super::lexer::Lexer;
use super::number::PLAIN_DIGITS;
use crate::board::BoardError;
use crate::board::notation::MAX_FILE_LETTERS;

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
    /// It has a token that a space could split: an arrow, a CRLF or a character beyond ASCII.
    has_long_tokens: bool,
    /// The `a` or `A` that its chess files are written with, if it has any.
    alphabet: Option<u8>,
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

    /// What a byte is in a skeleton.
    #[inline]
    fn symbol(&self, byte: u8) -> u8 {
        match self.alphabet {
            _ if byte.is_ascii_digit() => b'0',
            Some(a) if byte.wrapping_sub(a) < 26 => b'a',
            _ => byte,
        }
    }

    fn is_rested(&mut self) -> bool {
        self.resting = if self.unused { (self.resting + 1) % REST } else { 0 };
        self.resting == 0
    }

    fn compile(&mut self, text: &[u8]) {
        self.cycle.clear();
        (self.numbers, self.lines, self.ascii, self.unused) = (0, 0, text.is_ascii(), true);
        self.alphabet =
            text.iter().rfind(|byte| byte.is_ascii_alphabetic()).map(|letter| letter & 0xe0 | 1);
        self.has_long_tokens = !self.ascii || text.iter().any(|byte| b">\r".contains(byte));
        let mut previous = b' ';
        for &byte in text {
            let symbol = self.symbol(byte);
            let is_run = matches!(symbol, b'0' | b'a');
            if symbol != b' ' && !(is_run && symbol == previous) {
                self.numbers += usize::from(is_run);
                self.lines += u64::from(byte == b'\r' || (byte == b'\n' && previous != b'\r'));
                self.cycle.push(symbol);
            }
            previous = symbol;
        }
        self.length = self.cycle.len();
        self.period = BLOCK.next_multiple_of(self.length);
        while self.cycle.len() < self.period + BLOCK {
            self.cycle
                .extend_from_within(..self.cycle.len().min(self.period + BLOCK - self.cycle.len()));
        }
    }

    /// Learns the text since `offset`, and reads on while it repeats.
    #[inline]
    pub fn echo(
        &mut self,
        lexer: &mut Lexer,
        offset: u64,
        cells: &mut Vec<i32>,
    ) -> Result<(), BoardError> {
        if self.learn(lexer, offset) {
            self.replay(lexer, usize::MAX, cells)?;
        }
        Ok(())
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
    fn replay_at(
        &mut self,
        level: Level,
        lexer: &mut Lexer,
        most: usize,
        cells: &mut Vec<i32>,
    ) -> Result<usize, BoardError> {
        let (text, before) = (lexer.input.padded_rest(), cells.len());
        let wanted = most.saturating_mul(self.length);
        let (mut end, matched) = match self.alphabet {
            None => dispatch!(level, simd => self.scan::<_, false>(simd, text, wanted, cells)),
            Some(_) => dispatch!(level, simd => self.scan::<_, true>(simd, text, wanted, cells)),
        }?;
        // A number is known to be whole only when the character after it has matched too.
        let unproven = if self.cycle[self.length - 1] == b'0' { "│".len() } else { 0 };
        let repeats =
            most.min((matched.saturating_sub(unproven) as u32 / self.length as u32) as usize);
        cells.truncate(before + repeats * self.numbers);
        if repeats > 0 {
            for _ in repeats * self.length..matched {
                end = trim_spaces(text, end) - 1;
                let symbol = self.symbol(text[end]);
                while matches!(symbol, b'0' | b'a') && self.symbol(text[end - 1]) == symbol {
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
    fn scan<S: Simd, const FILES: bool>(
        &self,
        simd: S,
        text: &[u8],
        wanted: usize,
        cells: &mut Vec<i32>,
    ) -> Result<(usize, usize), BoardError> {
        let (mut at, mut phase, mut matched, mut carries) = (0, 0, 0, [0; 2]);
        let (end, a) = (text.len() - SLACK, self.alphabet.unwrap_or_default());
        loop {
            let bytes = u8x64::from_slice(simd, &text[at..at + BLOCK]);
            let mut values = bytes - b'0';
            let is_digit = values.simd_le(9);
            let mut found = is_digit.select(u8x64::splat(simd, b'0'), bytes);
            let digits = is_digit.to_bitmask();
            let mut runs = runs_of(digits, &mut carries[0]);
            let mut in_runs = digits;
            let mut misfits = longer_than(digits, PLAIN_DIGITS);
            let mut bases = None;
            if FILES {
                let is_letter = (bytes - a).simd_le(25);
                let letters = is_letter.to_bitmask();
                let files = runs_of(letters, &mut carries[1]);
                values = is_letter.select(bytes & 31, values);
                found = is_letter.select(u8x64::splat(simd, b'a'), found);
                bases = Some(is_letter.select(u8x64::splat(simd, 26), u8x64::splat(simd, 10)));
                runs = Runs {
                    starts: runs.starts | files.starts,
                    ends: runs.ends | files.ends,
                    over_four: runs.over_four | files.over_four,
                    over_eight: runs.over_eight,
                };
                in_runs |= letters;
                // A file touches its rank, and a knight's `N` its file; the rest is no square.
                let others = (((bytes | 0x20) - b'a').simd_le(25)).to_bitmask() & !letters;
                let knights = bytes.simd_eq(b'N').to_bitmask() & letters >> 1;
                misfits |= longer_than(letters, MAX_FILE_LETTERS)
                    | (letters & !(in_runs >> 1))
                    | (others & !knights);
            }
            convert(simd, values, bases, runs, cells)?;

            let spaces = bytes.simd_eq(b' ').to_bitmask();
            if self.has_long_tokens {
                let continues = bytes.simd_eq(b'>') | (bytes & 0xc0).simd_eq(0x80);
                misfits |= (spaces & continues.to_bitmask() >> 1)
                    | (spaces >> 1 & bytes.simd_eq(b'\r').to_bitmask());
            }
            let kept = runs.starts | (!in_runs & !spaces & OWN);
            let expected = u8x64::from_slice(simd, &self.cycle[phase..phase + BLOCK])
                .expand(mask8x64::from_bitmask(simd, kept));
            let wrong = (expected.simd_ne(found).to_bitmask() & kept) | (misfits & OWN);
            let step = kept.count_ones() as usize;
            if wrong != 0 || at + STRIDE >= end || matched + step >= wanted {
                let good = (wrong.trailing_zeros() as usize).min(end - at).min(STRIDE);
                return Ok((at + good, matched + (kept & ((1 << good) - 1)).count_ones() as usize));
            }
            (at, matched) = (at + STRIDE, matched + step);
            phase += step;
            phase -= if phase >= self.period { self.period } else { 0 };
        }
    }
}

/// The runs of set bits that start in a block's own part. `carry` is the bit before the block.
#[inline(always)]
fn runs_of(bits: u64, carry: &mut u64) -> Runs {
    let starts = bits & !(bits << 1 | *carry) & OWN;
    *carry = bits >> (STRIDE - 1) & 1;
    // The first end may be that of a run from the block before.
    let ends = bits & !(bits >> 1) & (starts | starts.wrapping_neg());
    Runs {
        starts,
        ends,
        over_four: longer_than(bits, 4) != 0,
        over_eight: longer_than(bits, 8) != 0,
    }
}

/// The set bits that more than `length` in a row begin at, for a length of 4 to 11.
#[inline(always)]
fn longer_than(bits: u64, length: usize) -> u64 {
    let two = bits & bits >> 1;
    let four = two & two >> 2;
    four & four >> (length - 3).min(4) & four >> (length - 3)
}

fn trim_spaces(text: &[u8], end: usize) -> usize {
    end - text[..end].iter().rev().take_while(|&&byte| byte == b' ').count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::input::Input;
    use crate::read::token::Token;
    use crate::testing::{Random, levels};

    /// The values of the tokens up to `stop`.
    fn values(lexer: &mut Lexer, stop: Token) -> Vec<i32> {
        let mut values = Vec::new();
        loop {
            match lexer.next().unwrap() {
                Token::Number => values.push(lexer.value[0]),
                Token::Square => values.extend(lexer.value),
                token if token == stop => return values,
                _ => {}
            }
        }
    }

    #[test]
    fn every_cpu_level_reads_what_the_lexer_reads() {
        let mut random = Random(1);
        for form in ["#,#,#\n", "[# #] [# #]\r\n", "│#│#│\n", "@# @# @#\n", "N@#->N@#\n"] {
            for most_digits in 1..=10 {
                let mut text = format!("title\n{}", form.replace('#', "1").replace('@', "a"));
                for symbol in form.repeat(40).chars() {
                    let (first, kinds, longest) = match symbol {
                        '#' => (b'0', 10, most_digits),
                        '@' => (b'a', 26, most_digits.min(7)),
                        ' ' => (b' ', 1, 5),
                        _ => (0, 0, 0),
                    };
                    let length = if kinds == 0 { 0 } else { 1 + random.below(longest) };
                    text.extend((0..length).map(|_| char::from(first + random.below(kinds) as u8)));
                    text.extend((kinds == 0).then_some(symbol));
                }
                let lexer = || Lexer::new(Input::new(text.as_bytes()));
                let expected = values(&mut lexer(), Token::End);
                for level in levels() {
                    let (mut lexer, mut pattern) = (lexer(), Pattern::default());
                    lexer.skip_line().unwrap();
                    let mut found = values(&mut lexer, Token::Newline);
                    assert!(pattern.learn(&lexer, "title\n".len() as u64));
                    let repeats =
                        pattern.replay_at(level, &mut lexer, usize::MAX, &mut found).unwrap();
                    assert!(repeats == 40 || most_digits > 6, "{level:?} gave up on {text}");
                    assert_eq!(lexer.input.position().line, 3 + repeats as u64);
                    found.extend(values(&mut lexer, Token::End));
                    assert_eq!(found, expected, "{level:?} on {text}");
                }
            }
        }
    }
}
