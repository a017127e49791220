//! The examples and edge cases that the page offers.

use serde::Serialize;

use super::listing::Listing;
use super::rule_form::RuleForm;
use crate::{Input, Rules, Square};

/// Name, what it teaches, and the board.
type Written = (&'static str, &'static str, &'static str);

const FIRST: [Written; 8] = [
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
        "Seven legal moves, then an illegal one.",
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
        "A knight cannot jump in a straight line.",
        "
             0 23 12  7 20
            11  6 21 24 13
            22  1 16  5  8
            17 10  3 14 19
             2 15 18  9  4",
    ),
    (
        "A repeated number",
        "7 is on two squares.",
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

const MORE: [Written; 5] = [
    (
        "A gap in the numbers",
        "12 is skipped, so 25 is out of range.",
        "
             0 11 23 18  2
            22  6  1 10 16
            13 24 17  3 19
             7 21  5 15  9
            25 14  8 20  4",
    ),
    (
        "A number out of range",
        "A 5×5 has only steps 0 to 24.",
        "
             0 11 22 17  2
            21  6  1 10 15
            12 23 16  3 18
             7 20  5 14  9
            99 13  8 19  4",
    ),
    (
        "The 4×4 has no tour",
        "A knight reaches 15 squares at most.",
        "
             0 11  4  9
             5  8  1 12
            14  3 10  7
            -1  6 13  2",
    ),
    (
        "The fatal move",
        "Stuck at step 19, because of step 11.",
        "
             0 -1 16  9  2
            17  4  1 -1 15
            -1 13  8  3 10
             5 18 11 14  7
            12 -1  6 19 -1",
    ),
    (
        "A tour to finish",
        "Go to any step, and finish from there.",
        "
             0 -1  8 -1  2 -1
             9 -1  1 -1 -1 -1
            -1  7 -1 -1 -1  3
            -1 10 -1 -1 -1 -1
             6 -1 -1 -1  4 -1
            11 -1  5 -1 -1 -1",
    ),
];

const HOLES: Written = (
    "A board with a hole",
    "The tour goes round the middle square.",
    "
         0 19  8 13  2
         9 14  1 18 23
        20  7 -1  3 12
        15 10  5 22 17
         6 21 16 11  4",
);

const PIECE: Written = (
    "Another piece",
    "It jumps 3 straight or 2 diagonally.",
    "
         0 21  4  1 22
        13 10  7 14 11
         5  2 17 20  3
         8 24 12  9 23
        16 19  6 15 18",
);

const INDICES: Written = (
    "Square numbers",
    "A list of the squares visited.",
    "
         0  7  4 13 24
        17 20 11  2  5
        16 23 14  3  6
        15 22 19  8  1
        10 21 12  9 18",
);

#[derive(Serialize)]
pub(super) struct Example {
    name: &'static str,
    lesson: &'static str,
    text: &'static str,
    /// On the first screen, and not folded away.
    is_first: bool,
    rules: RuleForm,
    listing: Listing,
}

/// Judged by their own rules, whatever flags were given: those are what they teach.
pub(super) fn all() -> Vec<Example> {
    let usual = FIRST.into_iter().chain(MORE).map(|written| (written, Rules::default()));
    let shape = ".....\n.....\n..#..\n.....\n.....".parse().ok();
    let others = [
        (HOLES, Rules { shape, ..Rules::default() }),
        (PIECE, Rules { piece: "0,3+2,2".parse().unwrap_or_default(), ..Rules::default() }),
        (INDICES, Rules { input: Some(Input::Indices), ..Rules::default() }),
    ];
    // With the start spelt out, no advice is given on changing it, which an example does not allow.
    let start = Some(Square::TOP_LEFT.into());
    let judged = |(written @ (name, lesson, text), rules): (Written, Rules)| Example {
        name,
        lesson,
        text,
        is_first: FIRST.contains(&written),
        listing: Listing::of(text.as_bytes(), &Rules { start, ..rules.clone() }),
        rules: rules.into(),
    };
    usual.chain(others).map(judged).collect()
}
