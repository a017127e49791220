//! Makes tours: by [`construct`]ion for a knight on a plain rectangle, and otherwise by [`search`].

pub(crate) mod construct;
mod error;
mod request;

pub use error::GenerateError;
pub use request::TourRequest;

use crate::board::{Grid, Shape, Size, Square};
use crate::check::CheckedTour;
use crate::rules::Rules;
use crate::search::{self, Course, Effort, Obstacle, Outcome};

/// Makes a tour that keeps the `shape`, `piece`, `start`, `first` and `closed` of `rules`.
///
/// The default start is the board's first square. The same arguments always give the same tour,
/// and it has passed the check. For a knight on a board without holes, the seed decides which
/// tour, never whether. Anything else takes a search, which may end
/// [undecided](GenerateError::Undecided).
///
/// ```
/// use ktour::{GenerateError, Rules, Square, generate};
/// let tour = generate("8".parse()?, &Rules::default(), 0)?;
/// assert_eq!(tour.get(Square::TOP_LEFT), Some(0));
///
/// let none = generate("4".parse()?, &Rules::default(), 0);
/// assert!(matches!(none, Err(GenerateError::NoTour { .. })));
/// # Ok::<(), GenerateError>(())
/// ```
pub fn generate(size: Size, rules: &Rules, seed: u64) -> Result<Grid, GenerateError> {
    CheckedTour::generate(size, rules, seed).map(CheckedTour::into_grid)
}

impl CheckedTour {
    /// The same as [`generate()`](crate::generate()), for a tour that is to be written.
    pub fn generate(size: Size, rules: &Rules, seed: u64) -> Result<Self, GenerateError> {
        let first_square = rules.shape.as_ref().map_or(Square::TOP_LEFT, Shape::first_square);
        let start = checked_start(size, rules)?.unwrap_or(first_square);
        let asked = TourRequest { size, start, closed: rules.closed };
        let (first, piece) = (rules.first.unwrap_or_default(), rules.piece);
        let tour = if rules.is_plain() {
            if let Some(obstacle) = asked.obstacle() {
                let nearest = asked.nearest_possible();
                return Err(GenerateError::NoTour { asked, piece, obstacle, nearest });
            }
            construct::tour(asked, first, seed)?
        } else {
            let course = Course::new(size, rules, vec![start])?;
            match search::persist(&course, Effort::Full, seed)? {
                Outcome::Tour(rest) => course.grid(&rest, first)?,
                Outcome::Undecided => return Err(GenerateError::Undecided),
                Outcome::Impossible(_) => {
                    let obstacle = search::reason(course.after(1))?.unwrap_or(Obstacle::Exhausted);
                    return Err(GenerateError::NoTour { asked, piece, obstacle, nearest: None });
                }
            }
        };
        let (size, start, first) = (Some(size), Some(start.into()), Some(first));
        Self::new(tour, Rules { size, start, first, ..rules.clone() })
            .ok_or(GenerateError::Internal)
    }
}

/// Whether any tour meets the rules: from their start or, if they allow any, from some square.
///
/// ```
/// use ktour::{Rules, exists};
/// let zebra = Rules { piece: "2,3".parse()?, ..Rules::ANY };
/// assert!(exists("10".parse()?, &zebra)?);
/// assert!(!exists("8".parse()?, &zebra)?);
/// # Ok::<(), ktour::GenerateError>(())
/// ```
pub fn exists(size: Size, rules: &Rules) -> Result<bool, GenerateError> {
    let start = checked_start(size, rules)?;
    if rules.is_plain() {
        // A rectangle with any knight's tour has one from its corner.
        let start = start.unwrap_or(Square::TOP_LEFT);
        return Ok(TourRequest { size, start, closed: rules.closed }.obstacle().is_none());
    }
    let course = Course::new(size, rules, Vec::from_iter(start))?;
    match search::persist(&course, Effort::Full, 0)? {
        Outcome::Tour(_) => Ok(true),
        Outcome::Impossible(_) => Ok(false),
        Outcome::Undecided => Err(GenerateError::Undecided),
    }
}

/// The start that the rules require, once they are seen to suit a board of this size.
pub(crate) fn checked_start(size: Size, rules: &Rules) -> Result<Option<Square>, GenerateError> {
    if let Some(required) = rules.required_size().filter(|&required| required != size) {
        return Err(GenerateError::WrongSize { size, required });
    }
    match rules.required_start(size) {
        Some(start) if size.index(start).is_none() => Err(GenerateError::StartOffBoard { size }),
        Some(start) if rules.shape.as_ref().is_some_and(|shape| !shape.contains(start)) => {
            Err(GenerateError::StartOnHole { start })
        }
        start => Ok(start),
    }
}
