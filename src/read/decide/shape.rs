//! What one line may be part of, judged by its items and never by its numbers.
//!
//! ```text
//! 12:00 INFO board:  A  0 3 X 9  done
//! └──── title ────┘  └── fields ────┘
//!                       └ body ┘         A and done are margins
//! ```

use crate::read::line::{Bracket, Item, What};
use crate::read::word::{HAS_DIGITS, Meaning};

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

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::read) struct Shape {
    pub kind: Kind,
    /// Where the fields and the body start and end, among the items.
    pub fields: [usize; 2],
    pub body: [usize; 2],
    /// How many fields there are, how many empty ones follow, and how many are in the body.
    pub width: usize,
    pub spare: usize,
    pub body_width: usize,
    pub margins: [bool; 2],
    /// How many numbers the whole line has, and how many squares the body has.
    pub numbers: usize,
    pub squares: usize,
    /// How many words and colons the title has.
    pub title: usize,
    /// What tells the words before the first square from other words.
    pub wording: u32,
    /// Among the fields is a word that is no usual filler, or any word at all.
    pub is_wordy: bool,
    pub may_be_quoted: bool,
    /// Every number is a cell or part of a square, and there is no word among them.
    pub is_bare: bool,
    /// It has a square, or words for one: `row 0 col 0`, `Move 1: 0 0`.
    pub may_name_a_square: bool,
    /// It is like `Solution 17:`, which can only end what came before.
    pub is_only_title: bool,
    pub has_colon: bool,
    pub has_brackets: bool,
    pub closes_list: bool,
    pub names: Option<Names>,
}

/// The fields in which a heading such as `step,row,col` has each word.
#[derive(Clone, Copy, Debug)]
pub(in crate::read) struct Names {
    pub row: u8,
    pub col: u8,
    pub step: Option<u8>,
}

/// The squares of the smallest board with a knight's tour, the 1×1 aside.
pub(super) const SMALLEST_TOUR: usize = 12;

/// The wording of pairs with no words before them.
pub(super) const PAIRS: u32 = 1;

fn total(items: &[Item], counts: impl Fn(What) -> bool) -> usize {
    items.iter().filter(|item| counts(item.what)).map(Item::len).sum()
}

fn is_field(what: What) -> bool {
    !what.is_bracket() && what != What::Colon
}

fn is_ornament(what: What) -> bool {
    matches!(what, What::Word(Meaning::Frame | Meaning::Dash | Meaning::Symbol))
}

/// A word in a row. A chess square there, such as the label `V1`, is one too.
fn is_plain(what: What) -> bool {
    (what.is_word() && !what.is_filler()) || what.is_square()
}

/// Cuts a span at some items, and keeps the heaviest stretch, or all from the first that weighs
/// three to the last.
fn main_stretch(
    items: &[Item],
    [start, end]: [usize; 2],
    cuts: impl Fn(usize) -> bool,
    weighs: impl Fn(&Item) -> bool,
) -> [usize; 2] {
    let (mut best, mut most, mut from) = ([start; 2], 0, start);
    for to in (start..=end).filter(|&at| at == end || cuts(at)) {
        match items[from..to].iter().filter(|item| weighs(item)).map(Item::len).sum() {
            3.. if most >= 3 => best[1] = to,
            weight if weight >= most => (best, most) = ([from, to], weight),
            _ => {}
        }
        from = to + 1;
    }
    best
}

impl Shape {
    pub fn of(items: &[Item]) -> Self {
        let is_alone = items.iter().all(|item| item.what.is_square() || item.what.is_bracket());
        // Squares run together count only alone or by the dozen, so `"id": "a1b2c3"` has none.
        let is_squares = |item: &Item| {
            item.what.is_square()
                && (item.what != What::Packed || is_alone || item.len() >= SMALLEST_TOUR)
        };
        let squares: usize = items.iter().filter(|item| is_squares(item)).map(Item::len).sum();
        let row = items.iter().filter(|item| item.what.is_cell()).map(Item::len).max().unwrap_or(0);
        let mut shape = if squares > 0 && (row < 3 || squares >= row) {
            Self::of_squares(items)
        } else {
            Self::of_cells(items)
        };
        shape.numbers = items.iter().map(Item::numbers).sum();
        shape.has_colon = items.iter().any(|item| item.what == What::Colon);
        let has = |meaning: Meaning| items.iter().any(|item| item.what == What::Word(meaning));
        shape.may_name_a_square =
            squares > 0 || has(Meaning::Col) || (has(Meaning::Step) && shape.numbers > 2);
        shape.closes_list |= shape.kind == Kind::Words && shape.numbers >= 3 * SMALLEST_TOUR;
        shape.has_brackets = items.iter().any(|item| item.what.is_bracket());
        shape.title =
            total(&items[..shape.fields[0]], |what| is_plain(what) || what == What::Colon);
        let fields = &items[shape.fields[0]..shape.fields[1]];
        shape.is_bare &= fields.iter().map(Item::numbers).sum::<usize>() == shape.numbers;
        shape.may_be_quoted &= matches!(shape.kind, Kind::Cells | Kind::Squares);
        // `"d1"]`, a lone `]` and `{"row": 1, "col": 0}]` end a list, unlike `[a1]` and `[a1, b3]`.
        shape.closes_list |= shape.kind != Kind::Cells
            && (0..items.len()).any(|at| {
                let ends = |before: &Item| {
                    matches!(before.what, What::Close(Bracket::Curly | Bracket::Square))
                };
                items[at].what == What::Close(Bracket::Square)
                    && items[..at].last().is_none_or(ends)
            });
        shape
    }

    /// Whether lines like this come in long runs that need no look one by one.
    pub fn comes_in_runs(&self) -> bool {
        self.numbers > 0
            && (self.kind == Kind::Cells
                || (self.kind == Kind::Squares && self.is_bare && self.squares < SMALLEST_TOUR))
    }

    /// Whether it is like `,,,,` or `|  |  |`.
    pub fn is_empty_row(&self) -> bool {
        self.kind == Kind::Cells && self.width == 0
    }

    fn of_squares(items: &[Item]) -> Self {
        let what = |at: usize| items.get(at).map_or(What::Empty, |item| item.what);
        let words = |span: &[Item]| {
            total(span, |what| what.is_word() && !what.is_filler() && !is_ornament(what))
        };
        // The colons of `1: a1 2: b3` and `a1: 1` end no title, unlike that of `Run 1: a1 b3`.
        let has_words = words(items) > 0;
        let ends_title = |at: usize| {
            let (before, second) = (what(at.wrapping_sub(1)), what(at.wrapping_sub(2)));
            what(at) == What::Colon
                && if before.is_cell() {
                    second.is_word()
                } else {
                    has_words || !what(at + 1).is_cell()
                }
        };
        let fields @ [from, to] =
            main_stretch(items, [0, items.len()], ends_title, |item| item.what.is_square());
        let first = (from..to).find(|&at| what(at).is_square()).unwrap_or(from);
        let last = (from..to).rfind(|&at| what(at).is_square()).unwrap_or(from);
        // Beside the squares, move numbers count, as does `None` and all in the list's brackets.
        let counts = |at: usize| {
            what(at).is_cell()
                || what(at).is_bracket()
                || matches!(what(at), What::Colon | What::Word(Meaning::Null | Meaning::Cross))
        };
        let mut start = (from..first).rev().take_while(|&at| counts(at)).last().unwrap_or(first);
        let mut end = (last + 1..to)
            .take_while(|&at| counts(at) && !is_plain(what(at + 1)))
            .last()
            .unwrap_or(last)
            + 1;
        let bracket = (from..first)
            .rfind(|&at| what(at).is_bracket())
            .filter(|&at| what(at) == What::Open(Bracket::Square));
        let close = (last..to).find(|&at| matches!(what(at), What::Close(_)));
        if let Some(open) = bracket {
            (start, end) = (start.min(open), end.max(close.unwrap_or(to)));
        }
        let (body, squares) = (&items[start..end], total(&items[from..to], What::is_square));
        // `"path": ["a1"]` is a list however short, and `[t1] started` is not.
        let is_listed = bracket.is_some_and(|open| {
            open + 1 == first
                && (what(open.wrapping_sub(1)) == What::Colon
                    || close.is_none_or(|close| words(&items[close..]) == 0))
        });
        let is_list =
            !has_words || is_listed || (squares >= 3 && words(&items[first..last]) + 1 < squares);
        let is_bare = body.iter().all(|item| item.what.is_square() || item.what.is_bracket());
        let wording = items[..first].iter().filter(|item| is_plain(item.what));
        Self {
            kind: if is_list { Kind::Squares } else { Kind::Words },
            fields: if is_bare { [start, end] } else { fields },
            body: [start, end],
            squares,
            wording: wording.fold(
                if what(first) == What::Pairs { PAIRS } else { PAIRS + 1 },
                |hash: u32, item| hash.rotate_left(5) ^ item.word,
            ),
            may_be_quoted: body.iter().any(|item| item.what.is_word())
                || (total(body, What::is_cell) == 1 && squares > 1),
            is_bare,
            closes_list: is_list
                && close.is_some_and(|at| {
                    let is_opened =
                        items[from..first].iter().any(|item| matches!(item.what, What::Open(_)));
                    squares >= 3
                        || (what(at) == What::Close(Bracket::Square) && (!is_opened || from > 0))
                }),
            ..Self::default()
        }
    }

    fn of_cells(items: &[Item]) -> Self {
        let what = |at: usize| items.get(at).map_or(What::Empty, |item| item.what);
        let is_cell = |what: What| what.is_cell() || what.is_filler();
        // `Solution 17:` and `{"id": 17, "board":` are only titles.
        if what(items.len().wrapping_sub(1)) == What::Colon
            && total(items, is_cell) < 3
            && total(items, is_plain) > 0
        {
            return Self { kind: Kind::Words, is_only_title: true, ..Self::default() };
        }
        let is_numeric = |what: What| is_cell(what) || what == What::Word(Meaning::Garbled);
        // The colon of `1: 2 3` ends no title: that is a move and its square.
        let is_numbered_pair = matches!(items, [a, _, b] if (a.what, a.count, b.what, b.count) == (What::Cells, 1, What::Cells, 2));
        let ends_title = |at: usize| what(at) == What::Colon && !is_numbered_pair;
        let [mut from, mut to] = main_stretch(items, [0, items.len()], ends_title, |item| {
            is_numeric(item.what)
                || (item.what.is_word() && item.count > 1 && item.word != HAS_DIGITS)
        });
        // Words outside a row's brackets are no fields: `grid {0, 3, 6`, `[0, 3, 6], "ms"`.

        let opens = match (from..to).find(|&at| what(at).is_cell()) {
            Some(first) => (from..first).rfind(|&at| what(at).is_bracket()),
            None => (from..to).find(|&at| what(at).is_bracket()),
        };
        from = opens.filter(|&at| matches!(what(at), What::Open(_))).unwrap_or(from);
        to -= usize::from(to < items.len() && to > from && is_plain(what(to - 1)));
        let fields = &items[from..to];
        // One word over and over may be a filler, as in `empty 3 empty 5`, unless it is only at
        // both ends, as in `A 0 3 6 A`.
        let is_name =
            |item: &&Item| item.what == What::Word(Meaning::Plain) && item.word != HAS_DIGITS;
        let filler = fields.iter().filter(is_name).take(4).map(|item| item.word).find(|&word| {
            let is_it = |item: &Item| is_name(&item) && item.word == word;
            let ends =
                usize::from(fields.first().is_some_and(is_it) && fields.last().is_some_and(is_it));
            fields.iter().filter(|item| is_it(item)).map(Item::len).sum::<usize>() > 1 + ends
        });
        let is_margin = |item: &Item| is_plain(item.what) && Some(item.word) != filler;
        let mut body = main_stretch(
            items,
            [from, to],
            |at| is_margin(&items[at]),
            |item| is_cell(item.what) || item.what.is_word(),
        );
        // R begins a row with `[1,]` or `[1]`.
        if let [index, next, ..] = &items[body[0]..body[1]]
            && (index.what, index.count) == (What::Boxed, 1)
            && (next.what == What::Cells || next.what.is_word())
        {
            body[0] += 1;
        }
        let (plain, numeric) = (total(fields, is_plain), total(fields, is_numeric));
        let spare = |span: &[Item]| -> usize {
            span.iter()
                .rev()
                .take_while(|item| item.what.is_empty() || item.what.is_bracket())
                .filter(|item| item.what.is_empty())
                .map(Item::len)
                .sum()
        };
        let inside = &items[body[0]..body[1]];
        let width = total(fields, is_field) - spare(fields);
        let is_untitled =
            !items[..from].iter().any(|item| is_field(item.what)) && to == items.len();
        let garbled = numeric - total(fields, is_cell);
        let is_ornamental = items
            .iter()
            .all(|item| is_ornament(item.what) || item.what.is_empty() || !is_field(item.what));
        let kind = match items {
            // `+--+--+`, `|:-:|:-:|`, `#`; but `-- -- --` may be a row.
            _ if is_ornamental
                && (plain > 0
                    || from > 0
                    || to < items.len()
                    || (width < 2 && spare(fields) == 0)) =>
            {
                Kind::Gap
            }
            // `# 1`
            [mark, number]
                if mark.what == What::Word(Meaning::Symbol)
                    && (mark.count, number.count) == (1, 1) =>
            {
                Kind::Words
            }
            // `INFO row 0 3 6`, `empty 3 empty`
            _ if total(inside, |what| is_cell(what) || what.is_word()) >= 3 => Kind::Cells,
            // `5`, `0 X`, `,,,,`; but not `None`.
            _ if is_untitled && plain == 0 && (width != 1 || total(fields, What::is_cell) == 1) => {
                Kind::Cells
            }
            // `5 oops 1`, `0.5 1.5`; but not `Size,5,5`.
            _ if is_untitled
                && numeric >= 2.max(2 * (plain - garbled))
                && fields
                    .iter()
                    .find(|item| is_field(item.what) && !item.what.is_empty())
                    .is_some_and(|item| is_numeric(item.what)) =>
            {
                Kind::Cells
            }
            _ => Kind::Words,
        };
        let has_words = fields.iter().any(|item| item.what.is_word() || item.what.is_square());
        let is_margin =
            |span: &[Item]| span.iter().any(|item| is_margin(item) || item.what == What::Boxed);
        Self {
            kind,
            fields: [from, to],
            body,
            width: if kind == Kind::Words { total(items, is_field) } else { width },
            spare: spare(fields),
            body_width: total(inside, is_field) - spare(inside),
            margins: [is_margin(&items[from..body[0]]), is_margin(&items[body[1]..to])],
            wording: items.iter().find(|item| item.what.is_word()).map_or(0, |item| item.word),
            is_wordy: plain > 0,
            may_be_quoted: has_words,
            is_bare: !has_words && body == [from, to],
            names: if kind == Kind::Words { Names::of(items) } else { None },
            ..Self::default()
        }
    }
}

impl Names {
    fn of(items: &[Item]) -> Option<Self> {
        if items.len() > 10
            || items
                .iter()
                .any(|item| item.count > 1 || item.what.is_cell() || item.what == What::Colon)
        {
            return None;
        }
        let place = |wanted: Meaning| {
            let mut fields = items.iter().filter(|item| is_field(item.what));
            fields.position(|item| item.what == What::Word(wanted)).map(|at| at as u8)
        };
        let (row, col) = (place(Meaning::Row).or(place(Meaning::Cross))?, place(Meaning::Col)?);
        (row.abs_diff(col) == 1).then(|| Self { row, col, step: place(Meaning::Step) })
    }
}
