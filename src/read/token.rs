//! The kinds of token, and which one a piece of text begins with.

use super::number::{PLAIN_DIGITS, looks_numeric, split_digits, value, whole_number};
use crate::board::notation::leading_chess_square;

/// The value of a number, or the file and rank of a square.
pub(super) type Value = [i32; 2];

/// A token's [`Value`] travels apart from it, which keeps tokens in registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Number,
    /// The mark of a square not visited, such as `.` or `--`.
    Blank,
    /// A failed number or square, such as `2.5` or `7x`.
    Garbled,
    /// A chess square.
    Square,
    Word,
    /// Code that builds a list, such as the `vec!` of `vec![`.
    Constructor,
    /// Frame or ornament, such as `+---+`.
    Symbol,
    /// The `:` or `=` after a title.
    Colon,
    Separator(Separator),
    Open(Bracket),
    Close(Bracket),
    Newline,
    /// Spaces, quotes and colour codes. The lexer passes over these.
    Space,
    /// A byte that no text holds.
    Binary,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    Comma,
    Semicolon,
    Bar,
    Tab,
    Arrow,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Bracket {
    Round,
    #[default]
    Square,
    Curly,
}

/// The token that each ASCII character is on its own. `Word` here means part of a longer one.
static ASCII: [Token; 128] = {
    let mut table = [Token::Word; 128];
    let mut byte = 0;
    while byte < 128 {
        table[byte as usize] = match byte {
            0 => Token::Binary,
            b'\n' | b'\r' => Token::Newline,
            b'\t' => Token::Separator(Separator::Tab),
            b',' => Token::Separator(Separator::Comma),
            b';' => Token::Separator(Separator::Semicolon),
            b'|' => Token::Separator(Separator::Bar),
            b'(' => Token::Open(Bracket::Round),
            b'[' => Token::Open(Bracket::Square),
            b'{' => Token::Open(Bracket::Curly),
            b')' => Token::Close(Bracket::Round),
            b']' => Token::Close(Bracket::Square),
            b'}' => Token::Close(Bracket::Curly),
            b':' | b'=' => Token::Colon,
            b' ' | b'"' | b'\'' | b'`' | 0x0b | 0x0c | 0x1a | 0x1b => Token::Space,
            _ => Token::Word,
        };
        byte += 1;
    }
    table
};

/// The commonest tokens, which the vector path also reads: short digit runs and punctuation.
#[inline(always)]
pub(super) fn leading_plain(text: &[u8], found: &mut Value) -> Option<(Token, usize)> {
    if text[0].is_ascii_digit() {
        let (digits, rest) = split_digits(text);
        let ends = matches!(delimiter(rest), Some((token, _)) if token != Token::Colon);
        found[0] = value(digits.iter());
        return (ends && digits.len() <= PLAIN_DIGITS).then_some((Token::Number, digits.len()));
    }
    delimiter(text).filter(|&(token, _)| token != Token::Colon && text[0] != 0x1b)
}

/// Any token that [`leading_plain`] does not take, and its length.
pub(super) fn leading_other(text: &[u8], after_square: bool, found: &mut Value) -> (Token, usize) {
    if let Some(delimiter) = delimiter(text) {
        return delimiter;
    }
    if let Some((square, length)) = leading_square(text) {
        *found = square;
        return (Token::Square, length);
    }
    let (digits, rest) = split_digits(text);
    // A move number run into its square: `1.e4` is not ten thousand.
    if !digits.is_empty() && rest.strip_prefix(b".").and_then(leading_square).is_some() {
        found[0] = value(digits.iter());
        return (Token::Number, digits.len() + 1);
    }
    let mut length = 1;
    while !ends_word(text, length) {
        if squares_run_together(&text[length..]) {
            return (Token::Garbled, length);
        }
        length += 1;
    }
    let (word, mut rest) = text.split_at(length);
    if after_square {
        return (Token::Garbled, length);
    }
    if let Some(number) = whole_number(word) {
        found[0] = number;
        return (Token::Number, length);
    }
    if looks_numeric(word) {
        return (Token::Garbled, length);
    }
    if word[0].is_ascii_alphabetic() {
        let opens = |rest: &[u8]| matches!(delimiter(rest), Some((Token::Open(_), _)));
        let constructs = word == b"new" || opens(rest);
        while let Some(after) = rest.strip_prefix(b"[]") {
            rest = after;
        }
        return (
            if constructs { Token::Constructor } else { Token::Word },
            text.len() - rest.len(),
        );
    }
    (ornament(&String::from_utf8_lossy(word)), length)
}

/// A chess square, with its `N` and any mark that joins it to the next.
#[inline(always)]
fn leading_square(text: &[u8]) -> Option<([i32; 2], usize)> {
    let piece = usize::from(matches!(text, [b'N', b'a'..=b'z', ..]));
    let (square, length) = leading_chess_square(&text[piece..])?;
    // Files past z are in one case, which tells `ab7` from `Run7`.
    if square[0] > 26 && text[piece].is_ascii_lowercase() != text[piece + 1].is_ascii_lowercase() {
        return None;
    }
    let joiner = match &text[piece + length..] {
        [b'-', b'>', ..] | [_, b'0'..=b'9', ..] => 0,
        [b'-' | b'.' | b'>' | b'+' | b'#', ..] => 1,
        _ => 0,
    };
    Some((square, piece + length + joiner))
}

#[inline(always)]
fn delimiter(text: &[u8]) -> Option<(Token, usize)> {
    match *text {
        [] => Some((Token::End, 0)),
        [b'\r', b'\n', ..] => Some((Token::Newline, 2)),
        [b'-' | b'=', b'>', ..] => Some((Token::Separator(Separator::Arrow), 2)),
        [0x1b, b'[', ref code @ ..] => {
            let parameters = code.iter().take_while(|byte| (b'0'..=b'?').contains(byte)).count();
            let letter = code.get(parameters).is_some_and(u8::is_ascii_alphabetic);
            Some((Token::Space, 2 + parameters + usize::from(letter)))
        }
        [byte @ ..0x80, ..] => Some((ASCII[usize::from(byte)], 1)).filter(|t| t.0 != Token::Word),
        _ => unicode_delimiter(text),
    }
}

fn unicode_delimiter(text: &[u8]) -> Option<(Token, usize)> {
    let character = text[..text.len().min(4)].utf8_chunks().next()?.valid().chars().next()?;
    let token = match character {
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '¦' => {
            Token::Separator(Separator::Bar)
        }
        '，' | '、' => Token::Separator(Separator::Comma),
        '→' | '⇒' | '⟶' | '➔' | '➜' => Token::Separator(Separator::Arrow),
        '‘' | '’' | '“' | '”' | '\u{200b}' | '\u{feff}' => Token::Space,
        _ if character.is_whitespace() => Token::Space,
        _ => return None,
    };
    Some((token, character.len_utf8()))
}

/// A colon between digits is part of a time.
fn ends_word(text: &[u8], at: usize) -> bool {
    !matches!(text[at - 1..], [b'0'..=b'9', b':', b'0'..=b'9', ..])
        && delimiter(&text[at..]).is_some()
}

/// Eight in a row, which a hash or an identifier hardly ever holds.
fn squares_run_together(text: &[u8]) -> bool {
    text.first_chunk::<16>().is_some_and(|run| {
        run.chunks(2).all(|square| square[0].is_ascii_alphabetic() && square[1].is_ascii_digit())
    })
}

fn ornament(word: &str) -> Token {
    let is_blank = |c: char| "-_.·•–—".contains(c);
    let is_frame = |c: char| is_blank(c) || "+*#%>/\\~…".contains(c) || ('─'..='╿').contains(&c);
    if word.chars().all(is_blank) && (word.chars().count() <= 2 || word == "___") {
        Token::Blank
    } else if word.chars().all(is_frame) {
        Token::Symbol
    } else {
        Token::Word
    }
}
