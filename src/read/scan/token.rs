//! The kinds of token, and which one a piece of text begins with.

use super::digits::MAX_DIGITS;
use super::number::{looks_numeric, split_digits, value, whole_number};
use crate::board::notation::leading_chess_square;
use crate::board::{BoardError, Grid, Oversized, memory};
use crate::read::item::{Bracket, What};
use crate::read::word::Meaning;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Number,
    /// `.` or `__`, whose number is −1.
    Mark,
    /// `''`, which is an empty field.
    Blank,
    /// One pair such as `1/5`, or some chess squares.
    Squares(What),
    Word(Meaning),
    /// A word that ends a question: `size?`, `n>`.
    Prompt,
    Colon,
    Comma,
    Semicolon,
    Bar,
    Tab,
    Arrow,
    Open(Bracket),
    Close(Bracket),
    Newline,
    /// Spaces, quotes, colour codes and the like.
    Space,
    /// A byte that no text holds.
    Binary,
    End,
}

/// The token that each ASCII character is, unless it is part of a word.
static ASCII: [Option<Token>; 128] = {
    let (mut table, mut byte) = ([None; 128], 0);
    while byte < 128 {
        table[byte as usize] = match byte {
            0 => Some(Token::Binary),
            b'\n' | b'\r' => Some(Token::Newline),
            b'\t' => Some(Token::Tab),
            b',' => Some(Token::Comma),
            b';' => Some(Token::Semicolon),
            b'|' | b'&' => Some(Token::Bar),
            b'(' => Some(Token::Open(Bracket::Round)),
            b'[' => Some(Token::Open(Bracket::Square)),
            b'{' => Some(Token::Open(Bracket::Curly)),
            b')' => Some(Token::Close(Bracket::Round)),
            b']' => Some(Token::Close(Bracket::Square)),
            b'}' => Some(Token::Close(Bracket::Curly)),
            b':' | b'=' => Some(Token::Colon),
            b' ' | b'"' | b'\'' | b'`' | 0x0b | 0x0c | 0x1a | 0x1b => Some(Token::Space),
            _ => None,
        };
        byte += 1;
    }
    table
};

/// The token that text begins with and its length, unless it begins with a word.
#[inline(always)]
pub(super) fn delimiter(text: &[u8]) -> Option<(Token, usize)> {
    match *text {
        [] => Some((Token::End, 0)),
        [b'\r', b'\n', ..] => Some((Token::Newline, 2)),
        [b'-' | b'=', b'>', ..] => Some((Token::Arrow, 2)),
        [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => Some((Token::Space, 3)),
        [b'"', b'"', ..] | [b'\'', b'\'', ..] => Some((Token::Blank, 2)),
        // Go's `[][]int` holds nothing.
        [b'[', b']', b'a'..=b'z', ..] => Some((Token::Space, 2)),
        [b'[', b']', b'[', b']', b'a'..=b'z', ..] => Some((Token::Space, 4)),
        // LaTeX ends a row with `\\`, and puts `\[` and `\]` round a table.
        [b'\\', b'\\' | b'[' | b']', ..] => Some((Token::Space, 2)),
        [0x1b, b'[', ref code @ ..] => {
            let parameters = code.iter().take(60).take_while(|b| (b'0'..=b'?').contains(b)).count();
            let letter = code.get(parameters).is_some_and(u8::is_ascii_alphabetic);
            Some((Token::Space, 2 + parameters + usize::from(letter)))
        }
        [byte @ ..0x80, ..] => Some((ASCII[usize::from(byte)]?, 1)),
        _ => wide_delimiter(text),
    }
}

fn wide_delimiter(text: &[u8]) -> Option<(Token, usize)> {
    let character = text[..text.len().min(4)].utf8_chunks().next()?.valid().chars().next()?;
    let token = match character {
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '¦' => Token::Bar,
        '─'..='╿' => Token::Word(Meaning::Frame),
        '，' | '、' => Token::Comma,
        '：' => Token::Colon,
        '→' | '⇒' | '⟶' | '➔' | '➜' => Token::Arrow,
        '‘' | '’' | '“' | '”' | '\u{200b}' | '\u{feff}' => Token::Space,
        _ if character.is_whitespace() => Token::Space,
        _ => return None,
    };
    Some((token, character.len_utf8()))
}

/// The commonest word: a short run of digits. Gives its value and length.
#[inline(always)]
pub(super) fn short_number(text: &[u8]) -> Option<(i32, usize)> {
    let (digits, rest) = split_digits(text);
    let ends = matches!(rest.first(), Some(b' ' | b',' | b'\n' | b']' | b')' | b'|' | b'\t'));
    (ends && (1..=MAX_DIGITS).contains(&digits.len())).then(|| (value(digits), digits.len()))
}

/// A word as a token, its length, and whether its skeleton alone says what it is.
pub(super) struct Word(pub Token, pub usize, pub bool);

/// Reads the word that text begins with, and appends any numbers that it stands for.
pub(super) fn word(
    text: &[u8],
    numbers: &mut Vec<i32>,
    oversized: &mut Oversized,
) -> Result<Word, BoardError> {
    // A colon between digits is part of a time.
    let is_time = |at: usize| matches!(text[at - 1..], [b'0'..=b'9', b':', b'0'..=b'9', ..]);
    let length = (1..text.len()).find(|&at| {
        !text[at].is_ascii_alphanumeric() && delimiter(&text[at..]).is_some() && !is_time(at)
    });
    let length = length.unwrap_or(text.len());
    let (word, rest) = text.split_at(touching_filler(&text[..length]).unwrap_or(length));
    let mut number = |found: i32, spelt: &[u8], length: usize, is_plain: bool| {
        let is_long = found.abs() == Grid::OVERSIZED;
        memory::push(numbers, if is_long { oversized.keep(spelt)? } else { found })?;
        Ok(Word(Token::Number, length, is_plain))
    };
    // `np.int64(7)` and `Some(7)` are 7.
    if let [b'(', inside @ ..] = rest
        && (word.starts_with(b"np.") || word == b"Some" || word == b"Optional")
        && let Some(close) = inside.iter().position(|byte| !b"0123456789.-".contains(byte))
        && let (b')', Some(found)) = (inside[close], whole_number(&inside[..close]))
    {
        return number(found, &inside[..close], word.len() + close + 2, false);
    }
    let Some(first_digit) = word.iter().position(u8::is_ascii_digit) else {
        let found = without_digits(word, rest);
        if found.0 == Token::Mark {
            memory::push(numbers, Grid::UNVISITED)?;
        }
        return Ok(found);
    };
    let (lead, (digits, tail)) = (&word[..first_digit], split_digits(&word[first_digit..]));
    let is_short = digits.len() <= MAX_DIGITS;
    // A move's number: `#3`, `nr.3`, or the `1.` of `1.e4`, which is not ten thousand.
    if let ([b'#'], []) = (lead, tail) {
        return number(value(digits), digits, word.len(), is_short);
    } else if let ([b'A'..=b'z', .., b'.'], []) = (lead, tail) {
        return Ok(Word(Token::Word(Meaning::Plain), lead.len(), lead.is_ascii()));
    } else if let ([], [b'.', after @ ..]) = (lead, tail)
        && leading_square(after).is_some()
    {
        return number(value(digits), digits, digits.len() + 1, is_short);
    }
    // Prolog's unbound variables: `_123`, `_G123`.
    if let (b"_" | b"_G", []) = (lead, tail) {
        return Ok(Word(Token::Word(Meaning::Null), word.len(), false));
    } else if let Some(found) = whole_number(word) {
        let is_unsigned = lead.is_empty() || (lead, digits) == (b"-", b"1");
        let is_plain = is_short && is_unsigned && !tail.iter().any(u8::is_ascii_alphabetic);
        return number(found, word, word.len(), is_plain && tail.len() <= 1 + MAX_DIGITS);
    }
    if let ([], [b'/' | b'-', second @ ..]) = (lead, tail)
        && is_short
        && (1..=MAX_DIGITS).contains(&second.len())
        && second.iter().all(u8::is_ascii_digit)
    {
        memory::extend(numbers, &[value(digits), value(second)])?;
        return Ok(Word(Token::Squares(What::Pairs), word.len(), true));
    }
    if let Some(what) = chess_squares(word, numbers)? {
        return Ok(Word(Token::Squares(what), word.len(), word.is_ascii()));
    }
    if looks_numeric(word) {
        // Other digits or another letter could make it a number: `1b2` and `1e2`.
        let is_exponent =
            |two: &[u8]| two[0].is_ascii_alphabetic() && b"+-0123456789".contains(&two[1]);
        let is_plain = !word.windows(2).any(is_exponent) && tail.len() <= 1 + MAX_DIGITS;
        return Ok(Word(Token::Word(Meaning::Garbled), word.len(), is_plain && word.is_ascii()));
    }
    Ok(Word(Token::Word(Meaning::Plain), word.len(), word.is_ascii() && !rest.starts_with(b"(")))
}

/// Where a word's first cell ends, if a filler as wide as its field touches it: `0NoneNone`.
fn touching_filler(word: &[u8]) -> Option<usize> {
    // A long word would be looked through again for each cell.
    let (digits, rest) = split_digits(Some(word).filter(|word| word.len() <= 256)?);
    let is_unit = |&length: &usize| {
        rest[length..].iter().zip(rest).all(|(a, b)| a == b)
            && rest.len().is_multiple_of(length)
            && Meaning::of(&rest[..length]) == Meaning::Null
    };
    let unit = (3..=rest.len().min(9)).find(is_unit)?;
    Some(if digits.is_empty() { unit } else { digits.len() })
}

fn without_digits(word: &[u8], rest: &[u8]) -> Word {
    let token = match word {
        b"." => return Word(Token::Mark, 1, true),
        [b'a'..=b'z' | b'A'..=b'Z', .., b'?' | b'>'] => Token::Prompt,
        [b'a'..=b'z' | b'A'..=b'Z', ..] | b"#"
            if word == b"new" || matches!(rest, [b'(' | b'[' | b'{', ..]) =>
        {
            // The brackets of `int[][]` and the first of `array([` hold nothing of their own.
            let mut after = rest;
            while let Some(shorter) = after.strip_prefix(b"[]") {
                after = shorter;
            }
            // Nor do those of Julia's `CartesianIndex{2}`.
            if let [b'{', b'0'..=b'9', b'}', shorter @ ..] = after {
                after = shorter;
            }
            let length =
                word.len() + rest.len() - after.len() + usize::from(after.starts_with(b"(["));
            return Word(Token::Word(Meaning::Maker), length, false);
        }
        br"\hline" | br"\to" | br"\rightarrow" => Token::Arrow,
        _ if word.iter().any(u8::is_ascii_alphabetic) => Token::Word(Meaning::of(word)),
        _ => ornament(&String::from_utf8_lossy(word)),
    };
    Word(token, word.len(), word.is_ascii() && token != Token::Mark)
}

/// What a word without letters or digits is.
fn ornament(word: &str) -> Token {
    let (length, all_in) =
        (word.chars().count(), |set: &str| word.chars().all(|c| set.contains(c)));
    if (length <= 2 && all_in("._·•")) || (length <= 4 && all_in("_")) {
        return Token::Mark;
    }
    Token::Word(match word {
        _ if length <= 2 && all_in("-–—") => Meaning::Dash,
        _ if length <= 4 && (all_in("#") || all_in("*") || word == "+") => Meaning::Symbol,
        _ if all_in("-–—_.·+*#%<>/\\~…") => Meaning::Frame,
        _ if length <= 4 && !word.chars().any(char::is_alphanumeric) => Meaning::Cross,
        _ => Meaning::Plain,
    })
}

/// Appends the squares of `a1`, `Nf3+`, `a1-b3` or `a1b3c1`, if the word is nothing else.
fn chess_squares(mut word: &[u8], numbers: &mut Vec<i32>) -> Result<Option<What>, BoardError> {
    let (before, mut what) = (numbers.len(), What::Chess);
    // Markdown and LaTeX may wrap a list: `**a1 b3 c5**`.
    while let [b'*' | b'_' | b'$', inside @ ..] | [inside @ .., b'*' | b'_' | b'$'] = word {
        word = inside;
    }
    while let Some((square, length)) = leading_square(word) {
        memory::extend(numbers, &square)?;
        match &word[length..] {
            [] | [b'-' | b'.' | b'>' | b'+' | b'#' | b'!'] => return Ok(Some(what)),
            [b'-' | b'.' | b'>', rest @ ..] => word = rest,
            rest => (word, what) = (rest, What::Packed),
        }
    }
    numbers.truncate(before);
    Ok(None)
}

fn leading_square(text: &[u8]) -> Option<([i32; 2], usize)> {
    let piece = match text {
        [b'N' | b'K', b'a'..=b'z', ..] => 1,
        _ if text.starts_with("♘".as_bytes()) || text.starts_with("♞".as_bytes()) => 3,
        _ => 0,
    };
    let (square, length) = leading_chess_square(&text[piece..])?;
    // Files past z are in one case, which tells `ab7` from `Run7`.
    let mut letters = text[piece..piece + length].iter().filter(|byte| byte.is_ascii_alphabetic());
    letters.all(|letter| letter & 32 == text[piece] & 32).then_some((square, piece + length))
}
