//! The first token of some text. Every text here ends where a token surely ends.

use super::cell::{self, Cell};
use crate::board::{Grid, notation::leading_chess_square};

#[derive(Clone, Copy)]
pub(super) enum Token {
    Space,
    /// Text that means nothing: a quote, an arrow, an HTML tag or a LaTeX command.
    Ornament,
    /// `,`, `;`, `&`, a tab or a bar.
    Separator(u8),
    Open(u8),
    Close(u8),
    /// A number, a word or a sign.
    Cell(Cell),
    /// A mark that can only mean an unvisited square.
    Mark,
    /// One or more chess squares with nothing between them.
    Chess,
    /// `2,3`, `2/3` or `2-3`.
    Pair([i32; 2]),
}

fn span(text: &[u8], takes: impl Fn(&u8) -> bool) -> usize {
    text.iter().position(|byte| !takes(byte)).unwrap_or(text.len())
}

/// The first token and its length in bytes. The text does not start with a line end.
#[inline(always)]
pub(super) fn first(text: &[u8], may_be_pair: bool) -> (Token, usize) {
    match *text {
        [b'0'..=b'9', ..] if may_be_pair => pair(text, b',').unwrap_or_else(|| word(text)),
        [b' ' | 0x0b | 0x0c, ..] => (Token::Space, 1),
        [b'"' | b'\'' | b'`', ..] => (Token::Ornament, 1),
        [byte @ (b',' | b';' | b'&' | b'\t' | b'|'), ..] => (Token::Separator(byte), 1),
        [byte @ (b'(' | b'[' | b'{'), ..] => (Token::Open(byte), 1),
        [byte @ (b')' | b']' | b'}'), ..] => (Token::Close(byte), 1),
        [b'\\', b'[' | b']', ..] => (Token::Ornament, 2),
        [b'\\', ref name @ ..] => (Token::Ornament, 1 + span(name, u8::is_ascii_lowercase)),
        [b'<', ref tag @ ..] => {
            let name = span(tag, |&byte| byte.is_ascii_lowercase() || byte == b'/');
            (Token::Ornament, if tag.get(name) == Some(&b'>') { name + 2 } else { 1 })
        }
        _ => match text.split_at(span(text, |byte| b"-+=_*~:#".contains(byte))) {
            (arrow @ ([b'-', ..] | [b'=']), [b'>', ..]) => (Token::Ornament, arrow.len() + 1),
            ([b':', b'*', ..], _) => (Token::Cell(cell::COLON), 1),
            (rule @ [_, _, _, ..], _) => (Token::Cell(cell::RULE), rule.len()),
            ([b':' | b'=', ..], _) | ([], [b'>', ..]) => (Token::Cell(cell::COLON), 1),
            _ => wide_sign(text).unwrap_or_else(|| word(text)),
        },
    }
}

/// The characters outside ASCII that are never part of a word.
fn wide_sign(text: &[u8]) -> Option<(Token, usize)> {
    let length = text.first()?.leading_ones() as usize;
    let token = match str::from_utf8(text.get(..length)?).ok()?.chars().next()? {
        '│' | '┃' | '║' => Token::Separator(b'|'),
        '─'..='╿' => Token::Cell(cell::RULE),
        '←'..='⇿' | '\u{feff}' => Token::Ornament,
        // A Chinese or Japanese keyboard types `(`, which is 0x28, as U+FF08, and so on.
        wide @ ('（' | '）' | '，' | '［' | '］') => first(&[wide as u8 + 0x20], false).0,
        other => other.is_whitespace().then_some(Token::Space)?,
    };
    Some((token, length))
}

fn ends_word(rest: &[u8]) -> bool {
    match *rest {
        [b'0'..=b'9' | b'a'..=b'z', ..] => false,
        // In columns four wide, Python's `None` touches the cell before it.
        [] | [b'-', b'>', ..] | [b'-', b'-', b'>', ..] | [b'N', b'o', b'n', b'e', ..] => true,
        [0x80..=0xff, ..] => wide_sign(rest).is_some(),
        [byte, ..] => byte <= b' ' || b"\"&'(),:;<=>[\\]`{|}".contains(&byte),
    }
}

fn word(text: &[u8]) -> (Token, usize) {
    let length = match split_digits(text) {
        // The number of a move, as in `1.Na1`, and a time, as in `10:15:00,123`.
        (digits @ [_, ..], [b'.', rest @ ..]) if chess_squares(rest).is_some() => digits.len() + 1,
        ([_, ..], [b':', b'0'..=b'9', b'0'..=b'9', b':', ..]) => {
            let clock = span(text, |byte| matches!(byte, b'0'..=b':' | b'.'));
            let has_comma = matches!(text[clock - 1..], [b'0'..=b'9', b',', b'0'..=b'9', ..]);
            clock + if has_comma { 1 + span(&text[clock + 1..], u8::is_ascii_digit) } else { 0 }
        }
        _ => (1..).find(|&length| ends_word(&text[length..])).unwrap_or(1),
    };
    let word = &text[..length];
    if !word.iter().any(u8::is_ascii_digit) {
        return (name(word), length);
    } else if let Some(length) = chess_squares(text) {
        return (Token::Chess, length);
    }
    let number = whole_number(word).map(|number| (Token::Cell(number), length));
    number.or_else(|| pair(word, b'/')).or_else(|| pair(word, b'-')).unwrap_or_else(|| {
        let is_fraction = str::from_utf8(word).is_ok_and(|word| word.parse::<f64>().is_ok());
        let range = if is_fraction { cell::FRACTIONS } else { cell::IDS };
        (Token::Cell(cell::code(range, word)), length)
    })
}

fn name(word: &[u8]) -> Token {
    let is = |names: &[&str]| names.iter().any(|name| name.as_bytes().eq_ignore_ascii_case(word));
    let is_repeated = || word.iter().all(|&byte| byte == word[0]);
    Token::Cell(match word[0] {
        b'x' if word.len() == 1 => cell::CROSS,
        _ if is(&["none", "null", "nil", "nan", "na", "·"]) => return Token::Mark,
        b'.' | b'_' | b'?' | b'X' if is_repeated() => return Token::Mark,
        b'-' | b'*' if is_repeated() => cell::DASH,
        b'#' if is_repeated() => cell::HASH,
        _ if is(&["row", "rank", "r", "i"]) => cell::ROW,
        _ if is(&["col", "column", "file", "c", "j", "y"]) => cell::COLUMN,
        _ => cell::code(cell::NAMES, word),
    })
}

/// The length of `a1`, `Nb3-`, `AA12` or `a1b3c5`, if the word is no more than that.
fn chess_squares(text: &[u8]) -> Option<usize> {
    let mut length = 0;
    while let Some((_, more)) = leading_chess_square(&text[length..]) {
        length += more;
    }
    match (&text[..length], &text[length..]) {
        // `Case3` is a word.
        ([] | [b'A'..=b'Z', b'a'..=b'z', b'a'..=b'z', ..], _) => None,
        (_, rest) if ends_word(rest) => Some(length),
        (_, [b'-', b'A'..=b'z', ..] | [b'-' | b'.', 0..=b' ', ..]) => Some(length + 1),
        _ => None,
    }
}

/// Two numbers with this sign between them, unless a comma after them makes them part of a row.
fn pair(text: &[u8], sign: u8) -> Option<(Token, usize)> {
    let (row, rest) = split_digits(text);
    let (col, rest) = split_digits(rest.strip_prefix(&[sign])?);
    let pair = Token::Pair([whole_number(row)?, whole_number(col)?]);
    (ends_word(rest) && !rest.starts_with(b",")).then_some((pair, text.len() - rest.len()))
}

/// The value of a whole number, or `None` for any other text.
///
/// It may have a sign, leading zeros, a fraction of zeros and an exponent. Digits are taken
/// exactly, never through a float. A magnitude of [`Grid::OVERSIZED`] stands for any larger one.
fn whole_number(text: &[u8]) -> Option<i32> {
    let (sign, text) = split_sign(text);
    let (whole, text) = split_digits(text);
    let (fraction, text) = text.strip_prefix(b".").map_or((&[][..], text), split_digits);
    let exponent = match text {
        [] => 0,
        [b'e' | b'E', text @ ..] => match split_sign(text) {
            (sign, digits @ [_, ..]) if split_digits(digits).1.is_empty() => sign * value(digits),
            _ => return None,
        },
        _ => return None,
    };
    let digits = whole.iter().chain(fraction);
    let point = whole.len().saturating_add_signed(exponent as isize);
    let is_whole = !whole.is_empty() && digits.clone().skip(point).all(|&digit| digit == b'0');
    is_whole.then(|| sign * value(digits.chain(&[b'0'; 10]).take(point)))
}

fn split_sign(text: &[u8]) -> (i32, &[u8]) {
    match text {
        [b'-', rest @ ..] => (-1, rest),
        // The long dash and the minus sign of Unicode.
        [0xe2, 0x80, 0x93, rest @ ..] | [0xe2, 0x88, 0x92, rest @ ..] => (-1, rest),
        [b'+', rest @ ..] | rest => (1, rest),
    }
}

pub(super) fn split_digits(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().position(|byte| !byte.is_ascii_digit()).unwrap_or(text.len()))
}

fn value<'a>(digits: impl IntoIterator<Item = &'a u8>) -> i32 {
    let append = |sum: i32, digit: &u8| sum.saturating_mul(10).saturating_add((digit & 15).into());
    digits.into_iter().fold(0, append).min(Grid::OVERSIZED)
}

/// Whether it is written as a contest wants it: not `03`, `+3`, `3.0` or `-0`.
pub(super) fn is_canonical(text: &[u8]) -> bool {
    let digits = text.strip_prefix(b"-").unwrap_or(text);
    text == b"0" || matches!(split_digits(digits), ([b'1'..=b'9', ..], []))
}
