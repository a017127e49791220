//! One tour in several forms, and what the reader makes of a text.

use std::io::Read;

use ktour::{Reader, Rules, is_valid};

use super::{read_one, squares_of};

pub const GRID: &str = "0 3 6 9\n11 8 1 4\n2 5 10 7\n";
pub const CHESS: &str = "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1";
pub const INDICES: &str = "0 6 8 1 7 9 2 11 5 3 10 4";

/// A letter for each item: a `t`our, an `i`nvalid board or an `e`rror.
pub fn outcome<R: Read>(reader: Reader<R>, rules: &Rules) -> String {
    reader
        .map(|item| item.map_or('e', |found| if is_valid(&found.board, rules) { 't' } else { 'i' }))
        .collect()
}

#[track_caller]
pub fn assert_under(rules: &Rules, text: &str, expected: &str) {
    assert_eq!(outcome(Reader::new(text.as_bytes(), rules), rules), expected, "{text}");
}

/// The tour with `form` for each square: `#` is its step, `R` and `C` its place and `@` its name.
pub fn moves(form: &str, between: &str) -> String {
    let item = |(step, (name, at)): (usize, (&str, ktour::Square))| {
        let form = form.replace('R', &at.row.to_string()).replace('C', &at.col.to_string());
        form.replace('#', &step.to_string()).replace('@', name)
    };
    CHESS
        .split(' ')
        .zip(squares_of(&read_one(CHESS)))
        .enumerate()
        .map(item)
        .collect::<Vec<_>>()
        .join(between)
}
