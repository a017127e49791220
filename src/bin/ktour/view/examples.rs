//! The examples and edge cases that the page offers.

use ktour::Rules;
use serde::Serialize;

use super::listing::Listing;

/// Name, what it teaches, and the board.
const EXAMPLES: [(&str, &str, &str); 8] = [
    (
        "A valid 5×5",
        "Each square once, each move an L.",
        "
             0 11 22 17  2
            21  6  1 10 15
            12 23 16  3 18
             7 20  5 14  9
            24 13  8 19  4",
    ),
    (
        "An illegal last move",
        "One bad move spoils seven good.",
        "
             0  3  6
             5  8  1
             2  7  4",
    ),
    (
        "The wrong start",
        "A full tour, but 0 has to be top-left.",
        "
            20  7  2 13 18
             1 12 19  8  3
             6 21  0 17 14
            11 16 23  4  9
            22  5 10 15 24",
    ),
    (
        "A straight jump",
        "Three in a line is no knight’s move.",
        "
             0 23 12  7 20
            11  6 21 24 13
            22  1 16  5  8
            17 10  3 14 19
             2 15 18  9  4",
    ),
    (
        "A repeated number",
        "With 7 on two squares, 12 is on none.",
        "
             0 11 22 17  2
            21  6  1 10 15
             7 23 16  3 18
             7 20  5 14  9
            24 13  8 19  4",
    ),
    (
        "A stuck solver",
        "A dead end leaves squares at −1.",
        "
             0  3 -1  9 -1
             5 10  1 14 -1
             2 17  4 11  8
            -1  6 15 18 13
            16 19 12  7 -1",
    ),
    (
        "A closed 8×8",
        "It ends one move from where it began.",
        "
             0 29 10 31 62 23 20 25
             9 12 63 28 59 26 61 22
            50  1 30 11 32 21 24 19
            13  8 49 58 27 60 33 38
             2 51 14 43 34 39 18 45
             7 54  5 48 57 44 37 40
            52  3 56 15 42 35 46 17
            55  6 53  4 47 16 41 36",
    ),
    ("The 1×1", "No moves, so none is illegal.", "[[0]]"),
];

#[derive(Serialize)]
pub struct Example {
    name: &'static str,
    lesson: &'static str,
    text: &'static str,
    listing: Listing,
}

/// Judged by the default rules, whatever flags were given: those are what they teach.
pub fn all() -> Vec<Example> {
    let judged = |(name, lesson, text): (_, _, &'static str)| Example {
        name,
        lesson,
        text,
        listing: Listing::of(text.as_bytes(), &Rules::default()),
    };
    EXAMPLES.map(judged).into()
}
