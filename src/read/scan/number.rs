//! What counts as a whole number.

use crate::board::Grid;

/// The value of a whole number, or `None` for any other text.
///
/// It may have a sign, leading zeros, a fraction of zeros and an exponent. Digits are taken
/// exactly, never through a float. A magnitude of [`Grid::OVERSIZED`] stands for any larger one.
pub(super) fn whole_number(text: &[u8]) -> Option<i32> {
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
    match ["-", "−", "–"].iter().find_map(|sign| text.strip_prefix(sign.as_bytes())) {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix(b"+").unwrap_or(text)),
    }
}

#[inline]
pub(super) fn split_digits(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().position(|byte| !byte.is_ascii_digit()).unwrap_or(text.len()))
}

#[inline]
pub(super) fn value<'a>(digits: impl IntoIterator<Item = &'a u8>) -> i32 {
    let append =
        |sum: i64, digit: &u8| (sum * 10 + i64::from(digit - b'0')).min(Grid::OVERSIZED.into());
    digits.into_iter().fold(0, append) as i32
}

/// Whether text that is no whole number was meant as a number, unlike a word, date or time.
pub(super) fn looks_numeric(text: &[u8]) -> bool {
    let text = split_sign(text).1;
    let is_date = text.iter().filter(|byte| matches!(byte, b'-' | b'/')).count() >= 2;
    let digits = text.strip_prefix(b".").unwrap_or(text);
    digits.first().is_some_and(u8::is_ascii_digit) && !text.contains(&b':') && !is_date
}
