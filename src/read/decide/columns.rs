//! The numbers of sentences, records or table rows as columns. Those that follow the same word
//! form one, wherever the lines break:
//!
//! ```text
//! Move 1: a1              {"row": 0, "col": 0}        step,row,col
//! Move 2: b3              {"row": 1, "col": 2}        0,0,0
//! ```

use rustc_hash::FxHashMap;

use super::line::Line;
use super::paragraph::{Paragraph, Row};
use crate::board::{BoardError, memory};
use crate::read::item::{Bracket, Item, What};
use crate::read::word::Meaning;

/// How many numbers after one word, and how many columns in all, are kept apart.
const MAX_PLACES: usize = 8;
const MAX_COLUMNS: usize = 64;

pub(super) struct Column {
    pub what: What,
    /// The word before it, and how many numbers or squares come between.
    pub meaning: Meaning,
    pub place: usize,
    pub numbers: Vec<i32>,
    /// Its first and last lines.
    pub lines: [u64; 2],
}

impl Column {
    pub fn len(&self) -> usize {
        self.numbers.len() >> usize::from(self.what.is_square())
    }

    /// Whether it starts low, and most of its numbers are one more than the one before.
    pub fn counts(&self) -> bool {
        let ones = self.numbers.windows(2).filter(|two| two[0].checked_add(1) == Some(two[1]));
        self.what.is_cell() && 2 * ones.count() >= self.len() && self.numbers[0] <= 2
    }

    /// Whether it is the 3 of `Move 3`.
    pub fn is_step(&self) -> bool {
        self.what.is_cell() && (self.meaning, self.place) == (Meaning::Step, 0)
    }
}

/// Whether items begin with `[{`.
pub(super) fn opens_records(items: &[Item]) -> bool {
    items.iter().map(|item| item.what).take(2).eq([Bracket::Square, Bracket::Curly].map(What::Open))
}

fn closes_records(items: &[Item]) -> bool {
    items
        .iter()
        .map(|item| item.what)
        .take(2)
        .eq([Bracket::Curly, Bracket::Square].map(What::Close))
}

pub(super) fn of_rows<'a>(rows: impl Iterator<Item = Row<'a>>) -> Result<Vec<Column>, BoardError> {
    let (mut columns, mut indices) = (Vec::<Column>::new(), FxHashMap::default());
    for row in rows {
        let (mut word, mut meaning, mut place) = (0, Meaning::Plain, 0);
        for (at, (item, numbers)) in row.span(0..row.line.items.len()).enumerate() {
            let what = item.what;
            if what.is_ornament() || matches!(what, What::Word(Meaning::Garbled) | What::Packed) {
                continue;
            } else if let What::Word(next) = what {
                (word, meaning, place) = (item.word, next, 0);
            } else if opens_records(&row.line.items[at..]) {
                // What comes before or after a list of records, such as `"start": {"x": 0, "y": 0}`, is not in it.
                (columns, indices) = Default::default();
            } else if at > 0 && closes_records(&row.line.items[at - 1..]) && !columns.is_empty() {
                break;
            }
            for value in numbers.chunks(1 + usize::from(what.is_square())).take(MAX_PLACES - place)
            {
                let key = (word, place, what == What::Chess, what.is_square());
                let index = *indices.entry(key).or_insert(columns.len());
                if index == columns.len() {
                    let (numbers, lines) = (Vec::new(), [row.at; 2]);
                    columns.push(Column { what, meaning, place, numbers, lines });
                }
                memory::extend(&mut columns[index].numbers, value)?;
                (columns[index].lines[1], place) = (row.at, place + 1);
            }
        }
    }
    // Only the longest can matter, and so a log of many different lines costs no more than its length.
    let mut lengths: Vec<usize> = columns.iter().map(Column::len).collect();
    lengths.sort_unstable();
    let least = lengths.iter().rev().nth(MAX_COLUMNS).map_or(0, |length| length + 1);
    columns.retain(|column| column.len() >= least);
    Ok(columns)
}

/// What each field of a heading such as `step,row,col` means.
pub(super) struct Names(Vec<Meaning>);

impl Names {
    #[inline]
    pub fn above(table: &Paragraph) -> Option<Self> {
        let (heading, width) =
            (table.heading.as_deref()?, table.first().width + table.first().spare);
        // Above a square grid, `Enter start row col` is only a prompt.
        Self::of(heading, width).filter(|_| width < 5 || table.height != width)
    }

    /// The names in a heading over rows of some width, if it has row and column side by side.
    #[inline]
    pub fn of(heading: &Line, width: usize) -> Option<Self> {
        let count = heading.items.len();
        // A longer one may be a board's files, among which are `i j`.
        if heading.numbers > 0
            || width < 2
            || !(2..=8).contains(&count)
            || count.abs_diff(width) > 1
        {
            return None;
        }
        let meaning = |item: &Item| match item.what {
            What::Word(Meaning::Cross) => Some(Meaning::Row),
            What::Word(meaning) => Some(meaning),
            what => what.is_empty().then_some(Meaning::Plain),
        };
        let names: Vec<Meaning> = heading.items.iter().map(meaning).collect::<Option<_>>()?;
        let is_square =
            |two: &[Meaning]| two.contains(&Meaning::Row) && two.contains(&Meaning::Col);
        names.windows(2).any(is_square).then_some(Self(names))
    }

    /// The columns of a table under it. An index has no name, and `Move number` is two words for
    /// one column, so the names are matched from the right.
    pub fn columns(
        &self,
        cells: &[i32],
        cols: usize,
        lines: [u64; 2],
    ) -> Result<Vec<Column>, BoardError> {
        // But the words in the `note` of `row,col,note` are no column.
        let is_noted = cols < self.0.len() && self.0.last() == Some(&Meaning::Plain);
        let name = |col: usize| match is_noted {
            true => self.0.get(col),
            false => self.0.iter().rev().nth(cols - 1 - col),
        };
        let column = |col: usize| {
            let (meaning, mut numbers) = (*name(col).unwrap_or(&Meaning::Plain), Vec::new());
            memory::reserve(&mut numbers, cells.len() / cols)?;
            numbers.extend(cells.iter().skip(col).step_by(cols));
            Ok(Column { what: What::Cells, meaning, place: 0, numbers, lines })
        };
        (0..cols).map(column).collect()
    }
}
