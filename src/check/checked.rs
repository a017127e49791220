//! A tour together with what the check found, so that it is never checked twice.

use super::Tour;
use crate::board::{Board, Grid};
use crate::rules::Rules;

/// A tour that this library made and has checked. A [`Report`](crate::Report) of it costs nothing.
///
/// ```
/// use ktour::{CheckedTour, Format, Report, Rules};
/// let tour = CheckedTour::generate("3x4".parse()?, &Rules::default(), 0)?;
/// let mut text = Vec::new();
/// Report::from(&tour).write_board(&mut text, Format::Pairs, None)?;
/// assert!(text.starts_with(b"(0,0)"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CheckedTour {
    pub(crate) board: Board,
    pub(crate) rules: Rules,
    pub(crate) found: Tour,
}

impl CheckedTour {
    /// The tour, if it passes the check. It may be of any size, and no hole is assumed.
    pub(crate) fn new(grid: Grid, rules: Rules) -> Option<Self> {
        let (board, rules) = (grid.into(), Rules { any: true, holes: false, ..rules });
        let found = Tour::valid(&board, &rules)?;
        Some(Self { board, rules, found })
    }

    /// The step of each square, with −1 on holes.
    pub fn into_grid(self) -> Grid {
        match self.board {
            Board::Grid(grid) => grid,
            Board::Moves(_) => unreachable!("it was made from a grid"),
        }
    }
}
