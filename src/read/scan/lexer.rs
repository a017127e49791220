//! The input as tokens with positions, and leaps over text whose tokens are known already.

use std::io::Read;
use std::ops::Range;

use super::feed::Feed;
use super::skeleton::{Place, Skeleton};
use super::token::{self, Token, Word};
use super::window::Window;
use crate::board::{BoardError, Oversized, memory};
use crate::read::error::{Cause, Excerpt, ReadError};
use crate::read::item::{Bracket, Item, Punctuation, What};
use crate::read::word;

#[derive(Default)]
pub(super) struct Lexer {
    window: Window,
    pub feed: Feed,
    pub oversized: Oversized,
    /// The most that it has passed since this was last taken.
    pub punctuation: Punctuation,
    /// The line of the next byte, from 1.
    pub line: u64,
    /// How far into the input the window begins.
    base: u64,
    /// Where in the window the latest token starts, and where it ends.
    start: usize,
    at: usize,
    /// Where leaps have led since then. Working out `at` from this is put off until it is needed.
    leap: Option<Leap>,
    /// The offset of the line's start, plus those of its bytes so far that begin no character.
    line_start: u64,
    column: u32,
    /// From this offset on, the skeleton says what each token is.
    plain_since: u64,
    /// The offsets of the latest words that have digits but no numbers.
    pub digits_in_words: Vec<Range<u64>>,
}

#[derive(Clone, Copy)]
struct Leap {
    to: Place,
    from_line: u64,
    is_wide: bool,
}

impl Lexer {
    pub fn new() -> Self {
        Self { line: 1, plain_since: u64::MAX, ..Self::default() }
    }

    pub fn refill(&mut self, source: &mut dyn Read) -> Result<(), ReadError> {
        self.land();
        let used = std::mem::take(&mut self.at);
        (self.base, self.start) = (self.base + used as u64, 0);
        self.feed.advance(&mut self.window, used, source)?;
        self.digits_in_words.clear();
        self.plain_since = if self.window.is_drawn { self.base } else { u64::MAX };
        Ok(())
    }

    #[inline]
    pub fn skeleton(&self) -> &Skeleton {
        &self.window.skeleton
    }

    /// The next token, whose numbers are appended, unless the window must be refilled first.
    #[inline(always)]
    pub fn next(&mut self, numbers: &mut Vec<i32>) -> Result<Option<Token>, ReadError> {
        self.land();
        loop {
            let text = self.window.text();
            self.at += text[self.at..].iter().take_while(|&&byte| byte == b' ').count();
            self.start = self.at;
            self.column = (self.offset() - self.line_start + 1).try_into().unwrap_or(u32::MAX);
            let rest = &text[self.at..];
            if let Some((number, length)) = token::short_number(rest) {
                self.at += length;
                memory::push(numbers, number)?;
                return Ok(Some(Token::Number));
            }
            let Some((mut token, length)) = token::delimiter(rest) else {
                return Ok(Some(self.word(numbers)?));
            };
            // CSV doubles the quotes inside a field: `"[[""0"", ""3""]]"`.
            let beside = || text[..self.at].last().into_iter().chain(rest.get(length));
            if token == Token::Blank && beside().any(u8::is_ascii_alphanumeric) {
                token = Token::Space;
            }
            self.at += length;
            self.punctuation = self.punctuation.max(match token {
                Token::Newline | Token::Tab | Token::End => Punctuation::None,
                _ if rest[0].is_ascii_whitespace() => Punctuation::None,
                Token::Comma | Token::Open(Bracket::Round) | Token::Close(Bracket::Round) => {
                    Punctuation::OfPair
                }
                _ => Punctuation::Other,
            });
            match token {
                Token::End if !self.window.is_last => return Ok(None),
                Token::Binary => return Err(Cause::Binary.into()),
                Token::Newline => (self.line, self.line_start) = (self.line + 1, self.offset()),
                Token::Space if rest[0] == 0x1b => self.spoil(),
                // The skeleton does not tell `[]int` from `[ ]int`.
                _ if matches!(rest[length.saturating_sub(1)..], [b']', b'a'..=b'z', ..]) => {
                    self.spoil()
                }
                _ if length > 1 => self.line_start += inner_bytes(&rest[..length]),
                _ => {}
            }
            if token != Token::Space {
                return Ok(Some(token));
            }
        }
    }

    #[inline(never)]
    fn word(&mut self, numbers: &mut Vec<i32>) -> Result<Token, BoardError> {
        let rest = &self.window.text()[self.at..];
        let Word(token, length, is_plain) = token::word(rest, numbers, &mut self.oversized)?;
        self.at += length;
        let is_spelling =
            |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'-' | b'.' | b'_');
        if self.punctuation != Punctuation::Other && !self.text().iter().all(is_spelling) {
            self.punctuation = Punctuation::Other;
        }
        if !is_plain {
            self.line_start += inner_bytes(self.text());
            self.spoil();
        } else if matches!(token, Token::Word(_)) && self.text().iter().any(u8::is_ascii_digit) {
            let word = self.token_offset()..self.offset();
            memory::push(&mut self.digits_in_words, word)?;
        }
        Ok(token)
    }

    /// Keeps the text so far from being taken as a pattern.
    pub fn spoil(&mut self) {
        self.plain_since = self.plain_since.max(self.offset());
        self.digits_in_words.clear();
    }

    /// The same for the text up to and with the next token.
    pub fn spoil_next(&mut self) {
        self.plain_since = self.plain_since.max(self.offset() + 1);
    }

    /// Takes back the latest token, which is no line end.
    pub fn unread(&mut self) {
        let offset = self.token_offset();
        self.plain_since =
            if self.plain_since == self.offset() { offset } else { self.plain_since };
        self.digits_in_words.pop_if(|word| word.start == offset);
        (self.line_start, self.at) = (self.line_start - inner_bytes(self.text()), self.start);
    }

    /// The latest token as written.
    pub fn text(&self) -> &[u8] {
        &self.window.text()[self.start..self.at]
    }

    pub fn column(&self) -> u32 {
        self.column
    }

    /// The latest token as an item.
    #[inline]
    pub fn item(&self, what: What, count: usize) -> Item {
        let mut item = Item {
            what,
            count: count as u32,
            word: 0,
            column: self.column,
            spelling: Excerpt::default(),
        };
        if what.is_word() || what.is_square() {
            item.spelling = Excerpt::new(self.text());
        }
        if what.is_word() {
            item.word = word::identity(self.text());
        }
        item
    }

    /// Where in the input the latest token starts.
    pub fn token_offset(&self) -> u64 {
        self.base + self.start as u64
    }

    /// Where in the input the latest token ends.
    #[inline]
    pub fn offset(&self) -> u64 {
        self.base + self.at as u64
    }

    /// Passes a line that is just `wanted` and white space. `None` asks for a refill.
    pub fn take_line(&mut self, wanted: &[u8]) -> Option<bool> {
        self.land();
        let rest = &self.window.text()[self.at..];
        let is_blank = |byte: &&u8| matches!(byte, b' ' | b'\t');
        let from = rest.iter().take_while(is_blank).count();
        let to = rest.len().min(from + wanted.len());
        let end = to + rest[to..].iter().take_while(is_blank).count();
        if !wanted.starts_with(&rest[from..to]) {
            return Some(false);
        } else if end == rest.len() && !self.window.is_last {
            return None;
        }
        let is_line =
            to - from == wanted.len() && b"\r\n".contains(rest.get(end).unwrap_or(&b'\n'));
        self.at += if is_line { end } else { 0 };
        Some(is_line)
    }

    /// The place of an offset in the skeleton, if all tokens since then were plain.
    #[inline]
    pub fn place_of(&self, offset: u64) -> Option<Place> {
        (offset >= self.plain_since)
            .then(|| self.window.skeleton.place((offset - self.base) as usize))
    }

    /// The place of the next token.
    #[inline]
    pub fn place(&self) -> Option<Place> {
        self.leap.map(|leap| leap.to).or_else(|| self.place_of(self.offset()))
    }

    /// Goes on to a place, past so many line ends and perhaps past characters beyond ASCII.
    #[inline]
    pub fn leap(&mut self, to: Place, lines: u64, is_wide: bool) {
        let leap = self.leap.get_or_insert(Leap { to, from_line: self.line, is_wide });
        (leap.to, leap.is_wide, self.line) = (to, leap.is_wide | is_wide, self.line + lines);
    }

    /// Works out where in the text the leaps have led.
    #[inline]
    pub fn land(&mut self) {
        if let Some(leap) = self.leap.take() {
            self.land_after(leap);
        }
    }

    fn land_after(&mut self, leap: Leap) {
        let to = self.window.skeleton.offset(leap.to.symbol, self.at).max(self.at);
        // The CR of a CRLF has no symbol, and is not yet passed.
        let text = self.window.text();
        let to = to - usize::from(to > self.at && text[to - 1..].starts_with(b"\r\n"));
        let mut passed = &text[self.at..to];
        if self.line > leap.from_line {
            passed = &passed[memchr::memrchr2(b'\n', b'\r', passed).map_or(0, |end| end + 1)..];
            self.line_start = self.base + (to - passed.len()) as u64;
        }
        self.line_start += if leap.is_wide { inner_bytes(passed) } else { 0 };
        (self.start, self.at) = (to, to);
    }

    /// If the text since an offset, with its `lines` line ends and `width` numbers, comes again
    /// and again, leaps over those repeats, appends their numbers, and counts them.
    pub fn echo(
        &mut self,
        since: u64,
        (lines, width): (u64, usize),
        numbers: &mut Vec<i32>,
    ) -> Result<usize, BoardError> {
        let Some((from, here)) = self.place_of(since).zip(self.place()) else { return Ok(0) };
        let (symbols, length) = (self.window.skeleton.symbols(), here.symbol - from.symbol);
        if self.window.skeleton.numbers[from.number..here.number]
            != numbers[numbers.len() - width..]
        {
            return Ok(0);
        }
        // The last is left, since what follows may be more of its last token.
        let count = repeats(&symbols[from.symbol..], length).saturating_sub(1);
        if count > 0 {
            let to =
                Place { symbol: here.symbol + count * length, number: here.number + count * width };
            memory::extend(numbers, &self.window.skeleton.numbers[here.number..to.number])?;
            let is_wide = !symbols[from.symbol..here.symbol].is_ascii();
            self.leap(to, count as u64 * lines, is_wide);
            self.land();
        }
        Ok(count)
    }
}

/// How many more times the first `length` symbols come.
#[inline]
pub(super) fn repeats(symbols: &[u8], length: usize) -> usize {
    let (later, mut same) = (&symbols[length..], 0);
    for (a, b) in symbols.as_chunks::<16>().0.iter().zip(later.as_chunks::<16>().0) {
        let differences = u128::from_le_bytes(*a) ^ u128::from_le_bytes(*b);
        if differences != 0 {
            return (same + differences.trailing_zeros() / 8) as usize / length;
        }
        same += 16;
    }
    let last = symbols.iter().zip(later).skip(same as usize).take_while(|(a, b)| a == b).count();
    (same as usize + last) / length
}

/// The bytes that begin no character.
fn inner_bytes(text: &[u8]) -> u64 {
    text.iter().filter(|&&byte| byte & 0xc0 == 0x80).count() as u64
}
