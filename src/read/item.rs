//! What the scan makes of text: the items of a line, or the measure of a list of lists.
//!
//! Neither holds its numbers. Those travel beside it, so that text which differs only in its
//! numbers is described by one and the same value.

use super::error::{Cause, Excerpt, ReadError};
use super::word::Meaning;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Bracket {
    Round,
    #[default]
    Square,
    Curly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum What {
    /// Numbers. A mark such as `.` is the number −1.
    Cells,
    /// Numbers with a bracket each: `[41][60][  ]`.
    Boxed,
    /// Fields with nothing in them.
    Empty,
    /// Boxes with nothing in them: `[  ]`.
    EmptyBox,
    /// `(0,0)`, `[0, 0]`, `0,0` or `0/0`: two numbers each.
    Pairs,
    /// `a1`: a file and a rank each.
    Chess,
    /// Chess squares run together: `a1b3c1`.
    Packed,
    Word(Meaning),
    /// The `:`, `=` or `?` after a title.
    Colon,
    Open(Bracket),
    Close(Bracket),
}

impl What {
    pub fn is_cell(self) -> bool {
        matches!(self, Self::Cells | Self::Boxed)
    }

    pub fn is_square(self) -> bool {
        matches!(self, Self::Pairs | Self::Chess | Self::Packed)
    }

    pub fn is_empty(self) -> bool {
        matches!(self, Self::Empty | Self::EmptyBox)
    }

    pub fn is_bracket(self) -> bool {
        matches!(self, Self::Open(_) | Self::Close(_))
    }

    pub fn is_word(self) -> bool {
        matches!(self, Self::Word(_))
    }

    pub fn is_filler(self) -> bool {
        matches!(self, Self::Word(meaning) if meaning.is_filler())
    }

    pub fn is_ornament(self) -> bool {
        matches!(self, Self::Word(Meaning::Frame | Meaning::Dash | Meaning::Symbol))
    }

    /// Whether it takes a place in a row.
    pub fn is_field(self) -> bool {
        !self.is_bracket() && self != Self::Colon
    }
}

/// So many like things in a row: `0 3 6 X X` is three cells and two of one word.
#[derive(Clone, Copy, Debug)]
pub(super) struct Item {
    pub what: What,
    pub count: u32,
    /// Which word it is.
    pub word: u32,
    /// Where the first of them is, and how it is spelt.
    pub column: u32,
    pub spelling: Excerpt,
}

impl Item {
    pub fn len(&self) -> usize {
        self.count as usize
    }

    /// How many of its line's numbers are its own.
    pub fn numbers(&self) -> usize {
        self.len() * (usize::from(self.what.is_cell()) + 2 * usize::from(self.what.is_square()))
    }

    /// Whether it is a pair that is one word: `1/5`.
    pub fn is_fraction(&self) -> bool {
        self.what == What::Pairs && self.spelling != Excerpt::default()
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (self.what, self.count, self.word) == (other.what, other.count, other.word)
            && self.is_fraction() == other.is_fraction()
    }

    pub fn blame(&self, cause: fn(Excerpt) -> Cause, line: u64) -> ReadError {
        cause(self.spelling).at(line, self.column)
    }
}

/// How many things of some sort there are.
pub(super) fn total(items: &[Item], counts: impl Fn(What) -> bool) -> usize {
    items.iter().filter(|item| counts(item.what)).map(Item::len).sum()
}

/// Each item with its own numbers.
pub(super) fn with_numbers<'a>(
    items: &'a [Item],
    mut numbers: &'a [i32],
) -> impl Iterator<Item = (&'a Item, &'a [i32])> + Clone {
    items.iter().map(move |item| (item, numbers.split_off(..item.numbers()).unwrap_or_default()))
}

/// The most that a line has besides cells, squares and white space, which strict reading asks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Punctuation {
    #[default]
    None,
    /// The brackets and comma of `(0,0)`.
    OfPair,
    Other,
}

/// A list of lists, such as `[[0,3],[2,1]]`. A word in a row has the number −1.
#[derive(Clone, Debug, Default)]
pub(super) struct Nest {
    pub cols: usize,
    /// The brackets round it all, and round its first row.
    pub brackets: [Bracket; 2],
    /// The first two different words in its rows, with their lines.
    pub words: Vec<(u64, Item)>,
    /// The first way in which it is not a rectangle in matching brackets.
    pub flaw: Option<ReadError>,
}
