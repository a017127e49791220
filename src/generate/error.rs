//! Why no tour was made.

use super::TourRequest;
use crate::board::{BoardError, Piece, Size, Square};
use crate::search::Obstacle;

/// Why no tour was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment explains its fields")]
pub enum GenerateError {
    /// The request makes sense, and no such tour exists. `nearest` is a similar tour that does,
    /// for a knight on a board without holes.
    #[error("there is no {asked}{}, because {obstacle}{}", piece.unless_knight(), suggestion(*nearest))]
    NoTour { asked: TourRequest, piece: Piece, obstacle: Obstacle, nearest: Option<TourRequest> },
    /// The search spent its budget.
    #[error("undecided: the search gave up before it found a tour or proved that there is none")]
    Undecided,
    /// The start is not a square of the board.
    #[error("the start square is off the {size} board")]
    StartOffBoard { size: Size },
    /// The start is one of the board's holes.
    #[error("the start square {start} is a hole")]
    StartOnHole { start: Square },
    /// The rules are for a board of another size.
    #[error("a tour of {size} was asked for, but the rules are for {required}")]
    WrongSize { size: Size, required: Size },
    /// The board does not fit in memory, or is too large to search.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// A tour exists and was not made.
    #[error("failed to make a tour that exists: this is a bug in ktour")]
    Internal,
}

fn suggestion(nearest: Option<TourRequest>) -> String {
    nearest.map_or_else(String::new, |tour| format!("; try the {tour}"))
}
