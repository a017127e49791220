//! Whether a walk can still become a tour, and how.

mod bounds;
mod halves;
#[cfg(test)]
mod tests;

use crate::board::{Board, BoardError, Square};
use crate::check::CheckedTour;
use crate::explain::Walk;
use crate::generate::checked_start;
use crate::rules::Rules;
use crate::search::{Course, Effort, Obstacle};
use bounds::Bounds;

/// How much of a board's legal walk some tour begins with. Everything in it is proved.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Why {
    /// The squares in the legal walk, which runs up to the board's first fault.
    pub walked: usize,
    /// A tour begins with this many of them. It is 0 if no tour is known.
    pub keep: usize,
    /// No tour begins with more.
    pub at_most: usize,
    /// Whether the search came to an end within its budget. Then `keep` equals `at_most`.
    pub exact: bool,
    /// The last square kept.
    pub from: Option<Square>,
    /// The walk's first square that is proved to lose, which follows `at_most` others.
    pub fatal: Option<Square>,
    /// Where the tour that was found goes after `keep` squares.
    pub instead: Option<Square>,
    /// Why no tour goes on to `fatal`, where there is a plain reason.
    /// With no walk at all, why no tour meets the rules, if none does.
    pub reason: Option<Obstacle>,
}

/// A walk, finished as far as it can be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finished {
    /// How much of the walk the tour keeps, and why no more.
    pub why: Why,
    /// The tour, if one was found, in the board's own numbering.
    pub tour: Option<CheckedTour>,
}

/// Finds the move that lost the tour, within a budget small enough to spend unasked.
///
/// The board has its own size and start. Of the rules, `closed`, `piece`, `shape` and `holes`
/// count, and the start only if there is no walk at all. A board of more than
/// [`MAX_SEARCH_SQUARES`](crate::MAX_SEARCH_SQUARES) is an error.
///
/// ```
/// use ktour::{Grid, Rules, Square, why};
/// let board = Grid::from_rows(&[[0, -1, -1, -1], [-1, -1, 1, -1], [2, -1, -1, -1]])?.into();
/// let why = why(&board, &Rules::ANY)?;
/// assert_eq!((why.walked, why.keep, why.instead), (3, 3, Some(Square::new(0, 1))));
/// # Ok::<(), ktour::BoardError>(())
/// ```
pub fn why(board: &Board, rules: &Rules) -> Result<Why, BoardError> {
    Ok(search(board, rules, Effort::Brief)?.why)
}

/// Makes a tour that keeps as many first steps of a board as any can.
///
/// It tries harder than [`why`], and agrees with it wherever that is exact.
///
/// ```
/// use ktour::{Grid, Rules, finish};
/// let board = Grid::from_rows(&[[1, -1, -1, -1], [-1, -1, 2, -1], [3, -1, -1, -1]])?.into();
/// let tour = finish(&board, &Rules::ANY)?.tour.unwrap();
/// assert_eq!(tour.into_grid().cells()[..4], [1, 4, 7, 10]);
/// # Ok::<(), ktour::BoardError>(())
/// ```
pub fn finish(board: &Board, rules: &Rules) -> Result<Finished, BoardError> {
    search(board, rules, Effort::Full)
}

/// Only a full effort goes on to number the tour.
fn search(board: &Board, rules: &Rules, effort: Effort) -> Result<Finished, BoardError> {
    let size = board.size();
    Course::check_size(size)?;
    let Walk { first, squares, shape } = Walk::of(board, rules)?;
    let walked = squares.len();
    let rules = Rules { size: rules.size.map(|_| size), shape, ..rules.clone() };
    let squares = match (walked, checked_start(size, &rules)) {
        (1.., _) => squares,
        (0, Ok(start)) => Vec::from_iter(start),
        (0, Err(_)) => {
            let reason = rules.required_start(size).map(|square| Obstacle::NoSuchSquare { square });
            return Ok(Finished { why: Why { exact: true, reason, ..Why::default() }, tour: None });
        }
    };
    let course = Course::new(size, &rules, squares)?;
    let bounds = Bounds::find(&course, &rules, effort)?;
    let tour = match (&bounds.rest, effort) {
        (Some(rest), Effort::Full) => {
            let rules = Rules { start: None, first: Some(first), ..rules };
            Some(
                CheckedTour::new(course.grid(rest, first)?, rules)
                    .expect("the search makes only tours"),
            )
        }
        _ => None,
    };
    Ok(Finished { why: Why::new(&course, &bounds, walked), tour })
}

impl Why {
    fn new(course: &Course, bounds: &Bounds, walked: usize) -> Self {
        let &Bounds { keep, at_most, exact, reason, .. } = bounds;
        if walked == 0 {
            let none = exact && bounds.rest.is_none();
            let reason = none.then(|| reason.unwrap_or(Obstacle::Exhausted));
            return Self { exact, instead: bounds.square(course, 0), reason, ..Self::default() };
        }
        let from = course.walk()[..keep].last().copied();
        let (fatal, instead) = (course.walk().get(at_most).copied(), bounds.square(course, keep));
        Self { walked, keep, at_most, exact, from, fatal, instead, reason }
    }
}
