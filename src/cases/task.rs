//! What a solution is asked: the problems of the online judges, and a solver's questions.

use std::str::FromStr;

use crate::board::{BoardError, Notation, Size, Square};

/// A problem of an online judge, known by the function that it asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Task {
    /// The judge's name for it.
    pub name: &'static str,
    /// A call of its function, with placeholders for [`Question::fill`].
    pub(super) call: &'static str,
    /// The sizes asked by default.
    pub(super) sizes: &'static str,
}

impl Task {
    /// LeetCode 2596. Its solution checks a tour, and the others' solutions find one.
    pub const CHECKER: Self = Self::new("LeetCode 2596", "checkValidGrid({grid})", "3-7");

    /// Every task. If a file has the functions of several, the earliest here is tested.
    pub const ALL: [Self; 4] = [
        Self::CHECKER,
        Self::new("LeetCode 2664", "tourOfKnight({rows}, {cols}, {row}, {col})", "1x1-5x5"),
        Self::new("GeeksforGeeks", "knightTour({n})", "1-6"),
        Self::new("Coding Ninjas", "knightTour({rows}, {cols})", "1x1-5x5"),
    ];

    const fn new(name: &'static str, call: &'static str, sizes: &'static str) -> Self {
        Self { name, call, sizes }
    }

    /// The task of a function with this many parameters. Its name may be in snake case.
    pub fn of(function: &str, parameters: usize) -> Option<Self> {
        let name = format!("{}(", function.replace('_', ""));
        let fits = |call: &str| call.starts_with(&name) && call.split(',').count() == parameters;
        Self::ALL.into_iter().find(|task| fits(task.call) || fits(&task.call.to_lowercase()))
    }

    /// Its function's arguments, as placeholders for [`Question::fill`].
    pub fn arguments(self) -> &'static str {
        self.call.split(['(', ')']).nth(1).unwrap_or_default()
    }
}

/// What a solver is asked in one call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// Its place among the questions, which go from the smallest board to the largest.
    pub(super) index: usize,
    pub(super) size: Size,
    /// None if the solver may choose.
    pub(super) start: Option<Square>,
}

impl Question {
    /// Whether some text has a placeholder.
    pub fn is_asked_in(text: &str) -> bool {
        ["{n}", "{rows}", "{cols}"].iter().any(|it| text.contains(it)) || Self::has_start(text)
    }

    pub(super) fn has_start(text: &str) -> bool {
        ["{row}", "{col}", "{row1}", "{col1}", "{square}"].iter().any(|it| text.contains(it))
    }

    /// Replaces `{n}`, `{rows}` and `{cols}` by the size. Replaces `{row}` and `{col}` (from 0),
    /// `{row1}` and `{col1}` (from 1) and `{square}` (such as b1) by the start.
    pub fn fill(self, text: &str) -> String {
        let start = self.start.unwrap_or_default();
        text.replace("{n}", "{rows}")
            .replace("{rows}", &self.size.rows().to_string())
            .replace("{cols}", &self.size.cols().to_string())
            .replace("{row}", &start.row.to_string())
            .replace("{col}", &start.col.to_string())
            .replace("{row1}", &(start.row + 1).to_string())
            .replace("{col1}", &(start.col + 1).to_string())
            .replace("{square}", &Notation::Chess.name(start, self.size))
    }
}

/// Sizes to ask, smallest first. `3x4,5-6` is 3×4, 5×5 and 6×6, and `3x3-4x4` is four rectangles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sizes(pub(super) Vec<Size>);

impl FromStr for Sizes {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let mut sizes = Vec::new();
        for range in text.split(',') {
            let (low, high) = range.split_once('-').unwrap_or((range, range));
            let (low, high): (Size, Size) = (low.parse()?, high.parse()?);
            if high.rows().max(high.cols()) > 1000 {
                return Err(BoardError::Syntax("a test's boards are at most 1000 squares a side"));
            } else if low.rows() > high.rows() || low.cols() > high.cols() {
                return Err(BoardError::Syntax("a range goes from small to large, such as 5-7"));
            }
            let has_rectangles = range.contains(['x', 'X', '×']);
            for rows in low.rows()..=high.rows() {
                let all_cols = if has_rectangles { low.cols()..=high.cols() } else { rows..=rows };
                sizes.extend(all_cols.flat_map(|cols| Size::new(rows, cols)));
            }
        }
        sizes.sort_by_key(|size| (size.squares(), size.rows()));
        sizes.dedup();
        Ok(Self(sizes))
    }
}
