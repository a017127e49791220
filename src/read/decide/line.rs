//! What one line may be part of, judged by its items and never by its numbers.
//!
//! ```text
//! 12:00 INFO board:  A  0 3 X 9  done
//! └──── title ────┘  └── fields ────┘
//!                       └ body ┘         A and done are margins
//! ```

use std::ops::Range;

use super::finding::Likeness;
use super::numbers::SMALLEST_TOUR;
use crate::read::item::{Bracket, Item, Punctuation, What, total};
use crate::read::word::{HAS_DIGITS, Meaning, identity};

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
    /// How many numbers the whole line has, squares the body, and words and colons the title.
    pub numbers: usize,
    pub squares: usize,
    pub title: usize,
    /// What tells its first word from others.
    pub lead: u32,
    /// Every number is in the body, and no word is among the fields.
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

fn is_numeric(what: What) -> bool {
    what.is_cell() || what.is_filler() || what == What::Word(Meaning::Garbled)
}

/// How many words there are that a sentence might have.
fn words(items: &[Item]) -> usize {
    total(items, |what| what.is_word() && !what.is_filler() && !what.is_ornament())
}

/// How many empty fields some items end with.
fn spare(items: &[Item]) -> usize {
    let last = items.iter().rposition(|item| item.what.is_field() && !item.what.is_empty());
    total(&items[last.unwrap_or(0)..], What::is_empty)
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
            line.kind == Kind::Words && line.squares == 0 && ends_in_colon && line.numbers < 6;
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
        let Some(first) = self.body.clone().find(|&at| self.what(at).is_square()) else {
            return Likeness::List { of: What::Cells, wording: self.lead };
        };
        let words = self.items[..first].iter().filter(|item| is_plain(item.what));
        let wording = words.fold(0, |hash: u32, item| hash.rotate_left(5) ^ item.word);
        let of = if self.what(first) == What::Pairs { What::Pairs } else { What::Chess };
        Likeness::List { of, wording }
    }

    /// The item at a place, which may be past either end.
    fn what(&self, at: usize) -> What {
        self.items.get(at).map_or(What::Empty, |item| item.what)
    }

    /// `1. a1 2. b3` is, and `V1 0 3 6` is not. Squares run together count only alone or by the
    /// dozen, so `"id": "a1b2c3"` has none.
    fn is_mostly_squares(&self) -> bool {
        let is_alone = !self.has(|what| !what.is_square() && !what.is_bracket());
        let counts = |item: &&Item| {
            item.what.is_square()
                && (item.what != What::Packed || is_alone || item.len() >= SMALLEST_TOUR)
        };
        let squares: usize = self.items.iter().filter(counts).map(Item::len).sum();
        let is_row = |item: &Item| item.what.is_cell() && item.len() > squares.max(2);
        squares > 0 && !self.items.iter().any(is_row)
    }

    fn find_squares(&mut self) {
        let (items, what) = (&self.items, |at: usize| self.what(at));
        // The colon of `Run 1: a1 b3` ends a title, unlike those of `1: a1 2: b3` and `a1: 1`.
        let has_words = words(items) > 0;
        let ends_title = |at: usize| match [0, 1, 2].map(|back| what(at.wrapping_sub(back))) {
            [What::Colon, number, word] if number.is_cell() => word.is_word(),
            [last, ..] => last == What::Colon && has_words,
        };
        let fields = main_stretch(items, 0..items.len(), ends_title, |item| item.what.is_square());
        let first = fields.clone().find(|&at| what(at).is_square()).unwrap_or(fields.start);
        let last = fields.clone().rfind(|&at| what(at).is_square()).unwrap_or(fields.start);
        let (before, after) = ((fields.start..first).rev(), last + 1..fields.end);

        // Move numbers and `None` beside the squares are in the body, but not the 3 of `3 ms`.
        let belongs = |at: &usize| {
            what(*at).is_cell()
                || !what(*at).is_field()
                || matches!(what(*at), What::Word(Meaning::Null | Meaning::Cross))
        };
        let mut body = first - before.clone().take_while(belongs).count()
            ..after.start
                + after.clone().take_while(|at| belongs(at) && !is_plain(what(at + 1))).count();
        // So is all in the list's brackets: `[oops, a1, b3]`.
        let open = before.clone().find(|&at| what(at).is_bracket());
        let open = open.filter(|&at| what(at) == What::Open(Bracket::Square));
        let close = after.clone().find(|&at| matches!(what(at), What::Close(_)));
        if let Some(open) = open {
            body = body.start.min(open)..body.end.max(close.unwrap_or(fields.end));
        }

        // `"path": ["a1"]` is a list however short, and `[t1] started` is not.
        let is_listed = open.is_some_and(|open| {
            let is_last = close.is_none_or(|close| words(&items[close..]) == 0);
            open + 1 == first && (is_last || what(open.wrapping_sub(1)) == What::Colon)
        });
        // `Path: a1 b3 c5` is one, and `from a1 to b3 and c5` is not.
        let squares = total(&items[fields.clone()], What::is_square);
        let is_list =
            !has_words || is_listed || (squares >= 3 && words(&items[first..last]) + 1 < squares);
        self.is_bare = body.clone().all(|at| what(at).is_square() || what(at).is_bracket());
        self.kind = if is_list { Kind::Squares } else { Kind::Words };
        self.fields = if self.is_bare { body.clone() } else { fields };
        (self.body, self.squares) = (body, squares);
    }

    /// `[a1, b3]`, `"d1"]`, `}]` and a lone `]` do, unlike `[a1]` and `[INFO]`. So does a sentence
    /// long enough to hold a list of its own.
    fn closes_a_list(&self) -> bool {
        let closes = |at: usize| match (self.what(at.wrapping_sub(1)), self.what(at)) {
            (before, What::Close(bracket)) if self.kind == Kind::Squares && before.is_square() => {
                let is_boxed = self.squares == 1 && self.what(0) == What::Open(bracket);
                self.squares >= 3 || (bracket == Bracket::Square && !is_boxed)
            }
            (before, What::Close(Bracket::Square)) => at == 0 || matches!(before, What::Close(_)),
            _ => false,
        };
        (0..self.items.len()).any(closes)
            || (self.kind == Kind::Words && self.numbers >= 3 * SMALLEST_TOUR)
    }

    fn find_cells(&mut self) {
        self.fields = self.fields_of_row();
        self.body = self.body_of_row();
        let (fields, body) = (&self.items[self.fields.clone()], &self.items[self.body.clone()]);
        self.spare = spare(fields);
        self.width = total(fields, What::is_field) - self.spare;
        self.body_width = total(body, What::is_field) - spare(body);
        self.margins = [self.fields.start..self.body.start, self.body.end..self.fields.end]
            .map(|side| total(&self.items[side], What::is_field) > 0);
        self.is_bare = self.body == self.fields && !body.iter().any(|item| item.what.is_word());
        self.kind = self.kind_of_row();
    }

    /// What follows a title or an opening bracket: `Row 1: 0 3 6`, `grid {0, 3, 6`.
    fn fields_of_row(&self) -> Range<usize> {
        let (items, what) = (&self.items, |at: usize| self.what(at));
        // The colon of `1: 2 3` ends no title: that is a move and its square.
        let is_move = items.len() == 3 && self.numbers == 3 && what(0).is_cell();
        let ends_title = |at: usize| what(at) == What::Colon && !is_move;
        let weighs = |item: &Item| is_numeric(item.what) || is_repeated(item);
        let mut fields = main_stretch(items, 0..items.len(), ends_title, weighs);
        let find = |wanted: What| fields.clone().find(|&at| what(at) == wanted);
        let open = match find(What::Cells).or(find(What::Boxed)) {
            Some(first) => (fields.start..first).rfind(|&at| what(at).is_bracket()),
            None => fields.clone().find(|&at| what(at).is_bracket()),
        };
        fields.start = open.filter(|&at| matches!(what(at), What::Open(_))).unwrap_or(fields.start);
        // The `ms` of `[0, 3, 6], "ms": 2` is the next key.
        let is_key = what(fields.end) == What::Colon
            && fields.clone().last().is_some_and(|at| is_plain(what(at)));
        fields.start..fields.end - usize::from(is_key)
    }

    /// The fields between words, but for a word that repeats: `empty 3 empty 5`.
    fn body_of_row(&self) -> Range<usize> {
        let (items, fields) = (&self.items, &self.items[self.fields.clone()]);
        let is_filler = |word: &&Item| {
            let is_it = |item: &Item| (item.what, item.word) == (word.what, word.word);
            let count: usize = fields.iter().filter(|item| is_it(item)).map(Item::len).sum();
            // At both ends of `A 0 3 6 A`, it is a label.
            let is_label = total(fields, What::is_field) > 4
                && is_it(&fields[0])
                && is_it(&fields[fields.len() - 1]);
            count > 1 + usize::from(is_label)
        };
        let filler = fields.iter().filter(|item| may_repeat(item)).take(4).find(is_filler);
        let is_margin = |at: usize| {
            is_plain(items[at].what) && filler.is_none_or(|filler| filler.word != items[at].word)
        };
        let weighs = |item: &Item| item.what.is_cell() || item.what.is_word();
        let body = main_stretch(items, self.fields.clone(), is_margin, weighs);
        // R begins a row with `[1,]` or `[1]`.
        let is_indexed = matches!(&items[body.clone()], [index, next, ..]
            if (index.what, index.count) == (What::Boxed, 1) && (next.what == What::Cells || next.what.is_word()));
        body.start + usize::from(is_indexed)..body.end
    }

    fn kind_of_row(&self) -> Kind {
        let (fields, body) = (&self.items[self.fields.clone()], &self.items[self.body.clone()]);
        let is_untitled = self.fields.end == self.items.len()
            && total(&self.items[..self.fields.start], What::is_field) == 0;
        let (plain, numeric) = (total(fields, is_plain), total(fields, is_numeric));
        let starts_with_number =
            fields.iter().find(|item| item.what.is_field() && !item.what.is_empty());
        let is_row = match body {
            // `+--+--+`, `|:-:|:-:|`, `#`; but `-- -- --` and `,,,,` may be rows.
            _ if !self.has(|what| what.is_field() && !what.is_ornament() && !what.is_empty()) => {
                let is_row = is_untitled && plain == 0 && (self.width > 1 || self.spare > 0);
                return if is_row { Kind::Cells } else { Kind::Gap };
            }
            // `Board 3 x 4`
            [_, by, _] if plain > 0 && self.body_width == 3 && is_times(by) => false,
            // `INFO row 0 3 6`, `empty 3 empty`
            _ if total(body, |what| what.is_cell() || what.is_word()) >= 3 => true,
            _ if !is_untitled => false,
            // `# 1`
            [mark, _] if mark.what == What::Word(Meaning::Symbol) && self.width == 2 => false,
            // `5`, `0 X`; but not `None`.
            _ if plain == 0 => self.width != 1 || self.numbers == 1,
            // `5 oops 1`, `0.5 1.5`; but not `Size,5,5`.
            _ => {
                numeric >= 2.max(2 * (self.width - numeric.min(self.width)))
                    && starts_with_number.is_some_and(|item| is_numeric(item.what))
            }
        };
        if is_row { Kind::Cells } else { Kind::Words }
    }
}

/// Whether it is a word that would be a filler if it came again.
fn may_repeat(item: &Item) -> bool {
    matches!(item.what, What::Word(Meaning::Plain | Meaning::Frame)) && item.word != HAS_DIGITS
}

fn is_times(item: &Item) -> bool {
    item.what.is_word() && ["x", "×"].iter().any(|sign| item.word == identity(sign.as_bytes()))
}

fn is_repeated(item: &Item) -> bool {
    may_repeat(item) && item.count > 1
}
