//! A board with its verdict, and how they are to be shown.

use std::ops::RangeInclusive;

use super::advice::Face;
use super::style::Style;
use crate::board::{Board, BoardError, Shape};
use crate::check::CheckedTour;
use crate::explain::{Path, Verdict, explain, shape_of};
use crate::finish::Why;
use crate::rules::Rules;

/// A verdict that can be shown. It displays as `ktour check` prints it, and serialises as a line
/// of `ktour check --json`.
///
/// ```
/// use ktour::{Grid, Report, Rules};
/// let board = Grid::from_rows(&[[0, 3, 6], [5, 8, 1], [2, 7, 4]])?.into();
/// let report = Report::new(&board, &Rules::default())?;
/// assert!(report.to_string().contains("step 8: illegal move from (2,1) to (1,1)"));
/// # Ok::<(), ktour::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Report<'a> {
    pub(super) board: &'a Board,
    pub(super) rules: Rules,
    pub(super) verdict: Verdict,
    pub(super) file: Option<&'a str>,
    pub(super) lines: Option<RangeInclusive<u64>>,
    pub(super) style: Style,
    pub(super) face: Face,
    pub(super) why: Option<Why>,
}

impl<'a> From<&'a CheckedTour> for Report<'a> {
    fn from(tour: &'a CheckedTour) -> Self {
        Self::of(&tour.board, &tour.rules, Verdict::of_checked(tour))
    }
}

impl<'a> Report<'a> {
    /// Checks and explains a board. It fails only when memory runs out.
    pub fn new(board: &'a Board, rules: &Rules) -> Result<Self, BoardError> {
        Ok(Self::of(board, rules, explain(board, rules)?))
    }

    #[inline]
    fn of(board: &'a Board, rules: &Rules, verdict: Verdict) -> Self {
        let (style, face, why) = Default::default();
        Self { board, rules: rules.clone(), verdict, file: None, lines: None, style, face, why }
    }

    /// Says where the board was read.
    #[must_use]
    pub fn found_at(self, file: Option<&'a str>, lines: RangeInclusive<u64>) -> Self {
        Self { file, lines: Some(lines), ..self }
    }

    /// Sets how it is displayed.
    #[must_use]
    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Sets whose way of changing a rule its advice names.
    #[must_use]
    pub fn for_face(self, face: Face) -> Self {
        Self { face, ..self }
    }

    /// The verdict as data.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// The board's holes, as given or assumed. It fails if they are too many to lay out.
    pub fn shape(&self) -> Result<Option<Shape>, BoardError> {
        shape_of(self.board, &self.rules, self.verdict.first)
    }

    pub(super) fn path(&self) -> Result<Path<'a>, BoardError> {
        Path::with(self.board, self.verdict.first, self.verdict.last)
    }
}
