//! What one line may be part of, judged by its items and never by its numbers.
//!
//! ```text
//! 12:00 INFO board:  A  0 3 X 9  done
//! └──── title ────┘  └── fields ────┘
//!                       └ body ┘         A and done are margins
//! ```

mod cells;
mod squares;

use std::ops::Range;

use super::finding::Likeness;
use crate::read::item::{Item, Punctuation, What, total};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::read) enum Kind {
    /// Blank, or only frame or brackets: `+--+--+`, `],`.
    #[default]
    Gap,
    /// Perhaps a grid's row: `0 3 6 9`, `0 X X`, `Row 1: 5 8 1`.
    Cells,
    /// Perhaps some of a list: `a1 b3`, `1. (0,0)`, `Path: a1 b3 c5`.
    Squares,
    /// Anything else: `Solved in 3 ms`, `Move 1: a1`.
    Words,
}

#[derive(Debug, Default)]
pub(in crate::read) struct Line {
    pub items: Vec<Item>,
    /// Its cells are parted by `|` or the like.
    pub has_bars: bool,
    pub punctuation: Punctuation,
    pub kind: Kind,
    /// Among the items.
    pub fields: Range<usize>,
    pub body: Range<usize>,
    /// How many fields there are, how many empty ones follow, and how many are in the body.
    pub width: usize,
    pub spare: usize,
    pub body_width: usize,
    pub margins: [bool; 2],
    /// The numbers of the whole line, the squares of its body, and the words and colons of its title.
    pub numbers: usize,
    pub squares: usize,
    pub title: usize,
    /// What tells its first word from others.
    pub lead: u32,
    /// It is like `0 3 6` or `Path: a1 b3`: every number is a cell or a square's, with no word between.
    pub is_bare: bool,
    pub has_brackets: bool,
    pub ends_list: bool,
    /// It is like `Solution 17:` or `{"id": 17, "board":`, which can only end what came before.
    pub is_title: bool,
}

/// A word that is no usual filler. In a row, a chess square such as the label `V1` is one too.
fn is_plain(what: What) -> bool {
    (what.is_word() && !what.is_filler()) || what.is_square()
}

/// Cuts a span at some items, and keeps the heaviest stretch. If several weigh three, as in
/// `0 3 6 oops 9 11 8`, it keeps them all, so that what parts them is seen as damage.
fn main_stretch(
    items: &[Item],
    span: Range<usize>,
    cuts: impl Fn(usize) -> bool,
    weighs: impl Fn(&Item) -> bool,
) -> Range<usize> {
    let (mut best, mut most, mut from) = (span.start..span.start, 0, span.start);
    for to in (span.start..=span.end).filter(|&at| at == span.end || cuts(at)) {
        match items[from..to].iter().filter(|item| weighs(item)).map(Item::len).sum() {
            3.. if most >= 3 => best.end = to,
            weight if weight >= most => (best, most) = (from..to, weight),
            _ => {}
        }
        from = to + 1;
    }
    best
}

impl Line {
    pub fn of(items: Vec<Item>, has_bars: bool, punctuation: Punctuation) -> Self {
        let mut line = Self {
            numbers: items.iter().map(Item::numbers).sum(),
            lead: items.iter().find(|item| item.what.is_word()).map_or(0, |item| item.word),
            has_brackets: items.iter().any(|item| item.what.is_bracket()),
            items,
            has_bars,
            punctuation,
            ..Self::default()
        };
        if line.is_mostly_squares() {
            line.find_squares()
        } else {
            line.find_cells()
        }
        let (title, fields) = (&line.items[..line.fields.start], &line.items[line.fields.clone()]);
        line.title = total(title, |what| is_plain(what) || what == What::Colon);
        line.is_bare &= fields.iter().map(Item::numbers).sum::<usize>() == line.numbers;
        line.ends_list = line.kind != Kind::Cells && line.closes_a_list();
        let ends_in_colon = line.items.last().is_some_and(|item| item.what == What::Colon);
        line.is_title =
            ends_in_colon && line.kind == Kind::Words && line.squares == 0 && line.numbers < 6;
        line
    }

    pub fn has(&self, what: impl Fn(What) -> bool) -> bool {
        self.items.iter().any(|item| what(item.what))
    }

    pub fn is_like(&self, items: &[Item], has_bars: bool, punctuation: Punctuation) -> bool {
        (self.items.len(), self.has_bars, self.punctuation) == (items.len(), has_bars, punctuation)
            && self.items.iter().zip(items).all(|(own, other)| own.is_like(other))
    }

    /// Whether it is like `,,,,` or `|  |  |`.
    pub fn is_empty_row(&self) -> bool {
        self.kind == Kind::Cells && self.width == 0
    }

    /// Whether it is a row of nothing but numbers.
    pub fn is_full_row(&self) -> bool {
        self.is_bare && self.numbers == self.width && self.width > 0
    }

    /// Whether it is like `Sums: 15 15 15` or `took 3 4 5 ms`.
    pub fn is_remark(&self) -> bool {
        self.title > 0 || total(&self.items[self.fields.clone()], is_plain) > 0
    }

    /// Whether it is like `#DIV/0!,0,0`, which only a heading above can show to be a row.
    pub fn is_word_and_numbers(&self) -> bool {
        matches!(&self.items[..], [word, cells] if word.what.is_word() && cells.what.is_cell())
    }

    /// Whether an error might have to quote one of its items.
    pub fn may_be_quoted(&self) -> bool {
        let fields = &self.items[self.fields.clone()];
        match self.kind {
            Kind::Cells => fields.iter().any(|item| item.what.is_word() || item.what.is_square()),
            Kind::Squares => {
                let body = &self.items[self.body.clone()];
                total(body, What::is_word) > 0
                    || (total(body, What::is_cell) == 1 && self.squares > 1)
            }
            Kind::Words | Kind::Gap => self.is_word_and_numbers(),
        }
    }

    /// How its rows are written.
    pub fn as_rows(&self) -> Likeness {
        Likeness::Rows { width: self.width as u32, words: (self.title as u16, self.margins) }
    }

    /// How its list is written, up to the first square.
    pub fn as_list(&self) -> Likeness {
        let first = self.body.clone().find(|&at| self.what(at).is_square());
        let words = self.items[..first.unwrap_or(0)].iter().filter(|item| is_plain(item.what));
        let wording = words.fold(0, |hash: u32, item| hash.rotate_left(5) ^ item.word);
        match first.map(|at| self.what(at)) {
            None if self.lead != 0 => Likeness::Worded(self.lead),
            Some(_) if wording != 0 => Likeness::Worded(wording),
            Some(What::Packed) => Likeness::List(What::Chess),
            what => Likeness::List(what.unwrap_or(What::Cells)),
        }
    }

    /// The item at a place, which may be past either end.
    fn what(&self, at: usize) -> What {
        self.items.get(at).map_or(What::Empty, |item| item.what)
    }
}
