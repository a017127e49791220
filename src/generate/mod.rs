//! Tours by construction, in time linear in the squares.
//!
//! The board is cut into small blocks. A search finds the tour of the block that holds the start,
//! and every other block joins it as a detour that replaces one move of a neighbour. There are
//! only so many different blocks, so each is searched once and tests can try them all.

mod assemble;
mod block;
mod cut;
mod random;
mod region;
mod request;
mod route;
mod search;
mod set;
#[cfg(test)]
mod tests;

pub use request::{Obstacle, TourRequest};

use crate::board::{Board, BoardError, Grid, Size, Square};
use crate::check::is_valid;
use crate::rules::Rules;

/// Makes a tour that keeps the `start`, `first` and `closed` of `rules`, whenever one exists.
///
/// The same arguments always give the same tour. The seed decides which tour, never whether.
/// The tour has passed the check.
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
    let start = rules.start.map_or(Square::TOP_LEFT, |start| start.on(size));
    if size.index(start).is_none() {
        return Err(GenerateError::StartOffBoard { size });
    }
    let asked = TourRequest { size, start, closed: rules.closed };
    if let Some(obstacle) = asked.obstacle() {
        let nearest = asked.nearest_possible().ok_or(GenerateError::Internal)?;
        return Err(GenerateError::NoTour { asked, obstacle, nearest });
    }
    let board = assemble::tour(asked, rules.first.unwrap_or_default(), seed)?.into();
    match (is_valid(&board, &Rules { size: Some(size), any: false, ..rules.clone() }), board) {
        (true, Board::Grid(grid)) => Ok(grid),
        _ => Err(GenerateError::Internal),
    }
}

/// Why no tour was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The request makes sense, and no such tour exists.
    #[error("there is no {asked}, because {obstacle}; the nearest that exists is the {nearest}")]
    NoTour {
        /// The tour that does not exist.
        asked: TourRequest,
        /// Why it does not.
        obstacle: Obstacle,
        /// A similar tour that does.
        nearest: TourRequest,
    },
    /// The start is not a square of the board.
    #[error("the start square is off the {size} board")]
    StartOffBoard {
        /// The board.
        size: Size,
    },
    /// The board does not fit in memory.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// A tour exists and the construction did not make it.
    #[error("failed to make a tour that exists: this is a bug in ktour")]
    Internal,
}
