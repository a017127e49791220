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
