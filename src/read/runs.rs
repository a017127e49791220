//! The fast path: a run of plain cells, squares or bracketed rows, read 64 bytes at a time.
//!
//! It takes only text that the lexer would read the same way, and stops before anything else.
//! A mask has a bit for each byte. In `12, -1, 7 ms`, the `starts` are at `1`, `-` and `7`, the
//! `ends` are the bytes after those tokens, and the `stops` are `m` and `s`.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::PADDING;
use super::digits::{self, Masks};

/// Tokens are taken up to this byte of a block, so that the bytes after them can be seen.
const HORIZON: u32 = 56;

/// The kinds of run: `12 -1 . X 7.0`; `a1 b3`, each as a file and a rank; and `[0,3], [2,1]`.
pub(super) const CELLS: u8 = 0;
pub(super) const CHESS: u8 = 1;
pub(super) const ROWS: u8 = 2;

#[derive(Clone, Copy)]
pub(super) struct Kind {
    pub of: u8,
    /// The bracket that opens each row.
    pub open: u8,
    /// The one byte that may part tokens, besides spaces.
    pub separator: u8,
    /// Outside brackets, `2,3` is a square. Outside a list, the only rows taken are pairs.
    pub may_be_pairs: bool,
    pub is_in_list: bool,
    pub is_strict: bool,
    /// To take whole lines only: at most how many, and the count of numbers that each must have.
    pub lines: Option<[usize; 2]>,
}

#[derive(Default)]
pub(super) struct Runs {
    /// The CPU's vectors. Without them, every run is empty.
    pub level: Option<Level>,
    /// The numbers of the latest run.
    pub numbers: Vec<i32>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Run {
    pub bytes: usize,
    pub numbers: usize,
    /// How many of the numbers were a `.` or an `X`.
    pub marks: usize,
    /// How many bracketed rows or whole lines it has, and how many numbers are in each.
    pub rows: usize,
    pub width: usize,
}

impl Run {
    /// Takes the row that ends at each of some bits of a block, and tells whether all were wanted.
    #[inline(always)]
    fn take_rows(&mut self, mut ends: u64, starts: u64, before: &Self, most: usize) -> bool {
        while ends != 0 {
            let end = ends.trailing_zeros();
            let numbers = before.numbers + (starts & below(end)).count_ones() as usize;
            self.width = if self.width == 0 { numbers } else { self.width };
            if numbers != self.numbers + self.width || self.rows == most {
                return false;
            }
            (self.bytes, self.numbers) = (before.bytes + end as usize + 1, numbers);
            (self.rows, ends) = (self.rows + 1, ends & (ends - 1));
        }
        true
    }
}

impl Runs {
    /// The run that padded text starts with, which may be empty.
    #[inline(always)]
    pub fn read(&mut self, kind: Kind, text: &[u8]) -> Run {
        let Some(level) = self.level else { return Run::default() };
        if self.numbers.len() < text.len() {
            self.numbers = vec![0; 2 * text.len()];
        }
        match kind.of {
            CELLS => dispatch!(level, simd => self.read_blocks::<_, CELLS>(simd, text, kind)),
            CHESS => dispatch!(level, simd => self.read_blocks::<_, CHESS>(simd, text, kind)),
            _ if kind.is_strict || text[0] != kind.open => Run::default(),
            _ => dispatch!(level, simd => self.read_blocks::<_, ROWS>(simd, text, kind)),
        }
    }

    #[inline(always)]
    fn read_blocks<S: Simd, const KIND: u8>(&mut self, simd: S, text: &[u8], kind: Kind) -> Run {
        let ([most_lines, width], length) = (kind.lines.unwrap_or_default(), text.len() - PADDING);
        let [mut run, mut rows, mut lines] = [Run::default(); 3];
        (rows.width, lines.width) = (if kind.is_in_list { 0 } else { 2 }, width);
        while let Some(block) = text[run.bytes..].first_chunk::<PADDING>() {
            let masks = masks::<S, KIND>(simd, block, kind, run.bytes > 0);
            let stop = masks.stops.trailing_zeros().min((length - run.bytes).min(63) as u32);
            // `12ms` stops at the `m`, which is no end of a number.
            let is_clean = matches!(block[stop as usize], b'\n' | b'\r' | b']' | b')' | b'}');
            let next = (masks.ends & below(HORIZON + 1) | 1).ilog2();
            let is_last = stop <= HORIZON || next == 0;
            let last = (stop + u32::from(is_clean)).min(HORIZON + 1);
            let end = if is_last { (masks.ends & below(last) | 1).ilog2() } else { next };
            let (starts, inner) = (masks.starts & below(end), masks.inner & below(end));
            let room = self.numbers[run.numbers..].first_chunk_mut().expect("there is spare room");
            digits::convert(simd, block, Masks { starts, inner, ..masks }, room);
            let seen = below(if is_last { last.min(stop) } else { end });
            let goes_on = rows.take_rows(masks.closes & seen, starts, &run, usize::MAX)
                && lines.take_rows(masks.breaks & seen, starts, &run, most_lines);
            run.bytes += end as usize;
            run.numbers += starts.count_ones() as usize;
            run.marks += (masks.marks & starts).count_ones() as usize;
            // A long row is better read as cells, since it may go on past the window.
            if is_last || !goes_on || (KIND == ROWS && run.numbers > rows.numbers + 64) {
                break;
            }
        }
        match KIND {
            _ if kind.lines.is_some() => lines,
            CELLS if kind.may_be_pairs && run.numbers < 3 => Run::default(),
            ROWS => rows,
            _ => run,
        }
    }
}

/// Looks at a block that begins the run, or else begins just after a token.
#[inline(always)]
fn masks<S: Simd, const KIND: u8>(simd: S, block: &[u8; 72], kind: Kind, is_later: bool) -> Masks {
    let bytes = u8x64::from_slice(simd, &block[..64]);
    macro_rules! bits {
        ($low:literal ..= $high:literal) => {
            (bytes - $low).simd_le($high - $low).to_bitmask()
        };
        ($byte:expr) => {
            bytes.simd_eq($byte).to_bitmask()
        };
    }
    let (mut digits, mut spaces, mut breaks) = (bits!(b'0'..=b'9'), bits!(b' '), 0);
    if kind.lines.is_some() {
        breaks = bits!(b'\n');
        spaces |= bits!(b'\r') & breaks >> 1;
    }
    let separators = bits!(kind.separator) & !spaces;
    let close = if kind.open == b'(' { b')' } else { kind.open.wrapping_add(2) };
    let (opens, closes) = if KIND == ROWS { (bits!(kind.open), bits!(close)) } else { (0, 0) };
    let between = spaces | separators | opens | closes | breaks;
    let (mut tokens, mut stops, mut signs, mut marks, mut files) = (digits, 0, 0, 0, 0);
    if KIND == CHESS {
        files = bits!(b'a'..=b'z');
        tokens |= files;
        stops = (digits & !(tokens << 1)) | (files & (digits << 1 | !(tokens >> 1)));
    } else if kind.is_strict {
        stops = bits!(b'0') & !(digits << 1) & digits >> 1;
    } else if matches!(block[(digits | between).trailing_ones() as usize], b'-' | b'.' | b'X') {
        let (minuses, dots, zeros) = (bits!(b'-'), bits!(b'.'), bits!(b'0'));
        tokens |= minuses | dots | bits!(b'X');
        signs = minuses & !(tokens << 1) & bits!(b'1') >> 1 & !(digits >> 2);
        if KIND == CELLS {
            marks = tokens & !(digits | minuses | tokens << 1 | tokens >> 1);
        }
        let points = dots & digits << 1;
        // Adding one at the first bit of a run clears the run.
        let decimals = zeros & !zeros.wrapping_add(points << 1);
        digits &= !decimals;
        stops = tokens & !(digits | signs | marks | points | decimals);
        stops |= (points | decimals) << 1 & (digits | points);
    }
    let inner = (digits & (digits | signs) << 1) | (files & files << 1);
    let long = inner & inner << 1 & inner << 2 & inner << 3;
    // A number may have nine digits, and a file or rank six.
    let too_long = if KIND == CHESS { long & long << 2 } else { long & long << 4 & inner << 8 };
    stops |= !(tokens | between) | too_long;

    let starts = tokens & !(tokens << 1);
    let ends = !tokens & (tokens << 1 | u64::from(is_later));
    // The first byte that is not a space, at or after each of these bits.
    let next = |from: u64| spaces.wrapping_add(from) & !spaces;
    let after_tokens = next(ends);
    stops |= next((after_tokens & separators) << 1 | opens << 1) & !starts;
    stops |= next(breaks << 1) & !if KIND == ROWS { opens } else { starts };
    if KIND == ROWS {
        let after_rows = next(closes << 1);
        stops |= (after_tokens & (opens | breaks)) | (after_rows & (starts | closes));
        stops |= next((after_rows & separators) << 1) & !opens;
    } else {
        stops |= next(u64::from(!is_later)) & separators;
        stops |= if kind.may_be_pairs { after_tokens & (starts | !ends) } else { 0 };
    }
    let (starts, signs) = ((digits | signs | marks | files) & !inner, signs | marks);
    Masks { starts, inner, long, signs, files, marks, ends, closes, breaks, stops }
}

#[inline(always)]
fn below(bit: u32) -> u64 {
    (1 << bit) - 1
}
