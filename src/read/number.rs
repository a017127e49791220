//! What counts as a whole number.

use crate::board::Grid;

/// The most digits that the vector path converts. Every such number fits a cell.
pub(super) const PLAIN_DIGITS: usize = 9;

/// The value of a whole number, or `None` for any other text.
///
/// It may have a sign, leading zeros, a fraction of zeros and an exponent. Digits are taken
/// exactly, never through a float. A magnitude of [`Grid::OVERSIZED`] stands for any larger one.
pub(super) fn whole_number(text: &[u8]) -> Option<i32> {
    let (negative, text) = split_sign(text);
    let (whole, text) = split_digits(text);
    let (fraction, text) = text.strip_prefix(b".").map_or((&[][..], text), split_digits);
    let exponent = match text {
        [] => 0,
        [b'e' | b'E', text @ ..] => match split_sign(text) {
            (negative, text) if !text.is_empty() && split_digits(text).1.is_empty() => {
                signed(negative, value(text.iter()))
            }
            _ => return None,
        },
        _ => return None,
    };
    let digits = whole.iter().chain(fraction);
    let point = whole.len().saturating_add_signed(exponent as isize);
    if whole.is_empty() || digits.clone().skip(point).any(|&digit| digit != b'0') {
        return None;
    }
    let padded = digits.chain(&[b'0'; 10]).take(point);
    Some(signed(negative, value(padded)))
}

fn split_sign(text: &[u8]) -> (bool, &[u8]) {
    let minus = ["-", "−", "–"].iter().find_map(|sign| text.strip_prefix(sign.as_bytes()));
    (minus.is_some(), minus.or(text.strip_prefix(b"+")).unwrap_or(text))
}

#[inline]
pub(super) fn split_digits(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().position(|byte| !byte.is_ascii_digit()).unwrap_or(text.len()))
}

#[inline]
pub(super) fn value<'a>(digits: impl Iterator<Item = &'a u8>) -> i32 {
    let append =
        |sum: i64, digit: &u8| (sum * 10 + i64::from(digit - b'0')).min(Grid::OVERSIZED.into());
    digits.fold(0, append) as i32
}

fn signed(negative: bool, magnitude: i32) -> i32 {
    if negative { -magnitude } else { magnitude }
}

/// Whether text that is no whole number was meant as a number, unlike a word, date or time.
pub(super) fn looks_numeric(text: &[u8]) -> bool {
    let text = split_sign(text).1;
    let is_date = text.iter().filter(|byte| b"-/".contains(byte)).count() >= 2;
    text.iter().take(2).any(u8::is_ascii_digit)
        && !text[0].is_ascii_alphabetic()
        && !text.contains(&b':')
        && !is_date
}
