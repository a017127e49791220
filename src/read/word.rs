//! The few words that mean something to the reader. All others are only alike or unlike.

use std::hash::Hasher;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    /// Any other word.
    Plain,
    /// A failed number: `2.5`, `7x`.
    Garbled,
    /// Nothing: `None`, `nan`.
    Null,
    /// A usual sign for a square with no step: `X`, `?`.
    Cross,
    /// Such a sign that may also be a frame or a comment: `#`, `*`.
    Symbol,
    /// Such a sign that may also be a rule or a bullet: `-`, `--`.
    Dash,
    /// Only ornament: `+---+`, `//`.
    Frame,
    /// Code that builds a list: the `vec!` of `vec![`.
    Maker,
    /// The names of a square's coordinates. `x` is a [`Self::Cross`] as well.
    Row,
    Col,
    /// The name of a move's number.
    Step,
    /// A word about the search for a tour, and not about the tour: `attempt`.
    Search,
    /// A word for one search or its result: `run`, `tour`.
    Run,
    /// What comes before the square that a move leaves.
    From,
    /// A key that the records of a log begin with: `level`.
    Log,
}

impl Meaning {
    /// Whether even one such word among numbers marks a square with no step.
    pub fn is_filler(self) -> bool {
        matches!(self, Self::Null | Self::Cross | Self::Symbol | Self::Dash)
    }

    /// The meaning of a word without digits.
    pub fn of(word: &[u8]) -> Self {
        let mut lower = [0; 12];
        let Some(lower) = lower.get_mut(..word.len()) else { return Self::Plain };
        lower.iter_mut().zip(word).for_each(|(small, byte)| *small = byte.to_ascii_lowercase());
        match &*lower {
            b"none" | b"null" | b"nil" | b"nan" | b"na" | b"n/a" | b"#n/a" | b"<na>" | b"<nil>"
            | b"nothing" | b"missing" | b"undefined" | b"false" | b"inf" => Self::Null,
            b"x" | b"xx" | b"xxx" | b"xxxx" => Self::Cross,
            b"row" | b"r" | b"i" | b"rank" => Self::Row,
            b"col" | b"column" | b"c" | b"j" | b"y" | b"file" => Self::Col,
            b"step" | b"move" | b"jump" | b"hop" | b"ply" | b"turn" | b"order" => Self::Step,
            b"attempt" | b"try" | b"trying" | b"tried" | b"trial" | b"restart" | b"backtrack"
            | b"backtracking" | b"failed" | b"dead" => Self::Search,
            b"start" | b"starting" | b"seed" | b"run" | b"test" | b"case" | b"tour"
            | b"solution" => Self::Run,
            b"from" => Self::From,
            b"type" | b"kind" | b"event" | b"level" | b"time" | b"timestamp" | b"ts" => Self::Log,
            _ => Self::Plain,
        }
    }
}

/// The identity of all words with digits, such as times and ids.
pub(super) const HAS_DIGITS: u32 = 0;

/// What tells one word from another.
pub(super) fn identity(word: &[u8]) -> u32 {
    if word.iter().any(u8::is_ascii_digit) {
        return HAS_DIGITS;
    }
    let mut hasher = rustc_hash::FxHasher::default();
    hasher.write(word);
    hasher.finish() as u32
}
