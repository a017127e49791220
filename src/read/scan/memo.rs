//! What the latest skeletons turned out to be, so that the next text like them needs no tokens.

use std::ops::Range;
use std::sync::Arc;

use super::lexer::Lexer;
use super::skeleton::Skeleton;
use crate::board::Grid;
use crate::read::decide::Line;
use crate::read::item::Nest;

const PATTERNS: usize = 12;

/// Longer text gains nothing: its own parts repeat.
const MAX_SYMBOLS: usize = 16 << 10;

/// After replacing a pattern, this many chances to learn are passed up. It is prime, so that the
/// next chance falls on another part of what repeats.
const REST: usize = 61;

/// A line, a list of lists, or the start of a line and the list of lists that follows.
#[derive(Default)]
pub(super) struct Piece {
    pub line: Option<Arc<Line>>,
    pub nest: Option<Nest>,
    /// Whether it was the rest of a line, unless that makes no difference.
    pub is_tail: Option<bool>,
    /// The line ends before its line's cells or its list of lists, and in all.
    pub lines_before: u64,
    pub lines: u64,
}

#[derive(Default)]
pub(super) struct Pattern {
    pub piece: Piece,
    pub symbols: Vec<u8>,
    /// It has characters beyond ASCII.
    pub is_wide: bool,
    /// It is one whole line, with no digits in its words.
    pub is_whole_line: bool,
    /// It is only cells and white space or bars, where a `.` reads as a number would. Elsewhere it
    /// may be a full stop, or the dot of `(6 . 4)`.
    pub takes_marks: bool,
    /// How many numbers the skeleton has, and how many come before the list of lists.
    pub numbers: usize,
    pub line_numbers: usize,
    /// Those that are only digits in words.
    unwanted: Vec<Range<usize>>,
    /// The pattern that followed it last time.
    next: usize,
    /// Goes up with each use, and down each time it is passed over for replacement.
    heat: u8,
}

impl Pattern {
    /// Whether it holds for these numbers of a skeleton, some of which may have been marks.
    #[inline(always)]
    pub fn allows(&self, skeleton: &Skeleton, numbers: &[i32]) -> bool {
        self.takes_marks || !skeleton.has_marks || !numbers.contains(&Grid::UNVISITED)
    }

    /// The numbers of its line, out of the skeleton's.
    #[inline(always)]
    pub fn pick<'a>(&self, numbers: &'a [i32], spare: &'a mut Vec<i32>) -> &'a [i32] {
        if self.unwanted.is_empty() { numbers } else { self.copy_wanted(numbers, spare) }
    }

    fn copy_wanted<'a>(&self, numbers: &[i32], spare: &'a mut Vec<i32>) -> &'a [i32] {
        spare.clear();
        let mut from = 0;
        for unwanted in &self.unwanted {
            spare.extend(numbers[from..unwanted.start].iter().copied());
            from = unwanted.end;
        }
        spare.extend(numbers[from..].iter().copied());
        spare
    }
}

#[derive(Default)]
pub(super) struct Memo {
    patterns: Vec<Pattern>,
    latest: usize,
    /// The next to be replaced, unless it is in use.
    oldest: usize,
    resting: usize,
}

impl Memo {
    /// The pattern that some symbols begin with. In mid-line, `is_tail` is `None`.
    #[inline(always)]
    pub fn find(&mut self, symbols: &[u8], is_tail: Option<bool>) -> Option<&Pattern> {
        let fits = |pattern: &Pattern| {
            (pattern.piece.is_tail.is_none() || pattern.piece.is_tail == is_tail)
                && symbols.first() == pattern.symbols.first()
                && (pattern.symbols.len() == 1 || symbols.starts_with(&pattern.symbols))
        };
        let mut found = self.patterns.get(self.latest)?.next;
        if !fits(&self.patterns[found]) {
            found = self.patterns.iter().position(fits)?;
            self.patterns[self.latest].next = found;
        }
        let pattern = &mut self.patterns[found];
        (self.latest, pattern.heat) = (found, 4.min(pattern.heat + 1));
        Some(pattern)
    }

    /// Learns the text since an offset, if its skeleton says all and gives these same numbers.
    pub fn learn(
        &mut self,
        lexer: &Lexer,
        since: u64,
        [line, nest]: [&[i32]; 2],
        piece: impl FnOnce() -> Piece,
    ) {
        let Some((from, to)) = lexer.place_of(since).zip(lexer.place()) else { return };
        let (symbols, numbers) = (
            &lexer.skeleton().symbols()[from.symbol..to.symbol],
            &lexer.skeleton().numbers[from.number..to.number],
        );
        self.resting = self.resting.saturating_sub(1);
        if self.resting > 0
            || !(1..=MAX_SYMBOLS).contains(&symbols.len())
            || !numbers.ends_with(nest)
        {
            return;
        }
        let index =
            |offset: u64| lexer.place_of(offset).map_or(0, |place| place.number - from.number);
        let words = lexer.digits_in_words.iter().filter(|word| word.start >= since);
        let mut pattern = Pattern {
            numbers: numbers.len(),
            line_numbers: numbers.len() - nest.len(),
            unwanted: words.map(|word| index(word.start)..index(word.end)).collect(),
            ..Pattern::default()
        };
        let is_in_line =
            pattern.unwanted.last().is_none_or(|word| word.end <= pattern.line_numbers);
        if is_in_line && pattern.pick(&numbers[..pattern.line_numbers], &mut Vec::new()) == line {
            (pattern.piece, pattern.symbols, pattern.is_wide) =
                (piece(), symbols.to_vec(), !symbols.is_ascii());
            let Piece { nest, lines, is_tail, .. } = &pattern.piece;
            pattern.is_whole_line = (nest.is_none(), *lines, *is_tail) == (true, 1, Some(false))
                && pattern.unwanted.is_empty();
            pattern.takes_marks = symbols.iter().all(|symbol| b"1|\t\n".contains(symbol));
            if pattern.allows(lexer.skeleton(), numbers) {
                self.keep(pattern);
            }
        }
    }

    fn keep(&mut self, pattern: Pattern) {
        if self.patterns.len() < PATTERNS {
            return self.patterns.push(pattern);
        }
        while let Some(cooler) = self.patterns[self.oldest].heat.checked_sub(1) {
            self.patterns[self.oldest].heat = cooler;
            self.oldest = (self.oldest + 1) % PATTERNS;
        }
        self.patterns[self.oldest] = pattern;
        (self.oldest, self.resting) = ((self.oldest + 1) % PATTERNS, REST);
    }
}
