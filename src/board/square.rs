//! Squares and the knight's move.

use std::fmt;

use serde::{Serialize, Serializer};

/// The eight moves of a knight, as (Δrow, Δcol).
pub(crate) const KNIGHT_MOVES: [(i32, i32); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// A square, counted from 0 from the top left. One from a move list may lie off the board.
///
/// In JSON it is `[row, col]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// Rows below the top one.
    pub row: i32,
    /// Columns right of the left one.
    pub col: i32,
}

impl Square {
    /// Where the default rules start.
    pub const TOP_LEFT: Self = Self::new(0, 0);

    /// The square at (`row`, `col`).
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// (|Δrow|, |Δcol|) between two squares.
    #[inline]
    pub const fn distance(self, other: Self) -> (u32, u32) {
        (self.row.abs_diff(other.row), self.col.abs_diff(other.col))
    }

    /// Whether a knight moves between the two squares.
    ///
    /// ```
    /// use ktour::Square;
    /// assert!(Square::new(0, 0).attacks(Square::new(1, 2)));
    /// assert!(!Square::new(0, 0).attacks(Square::new(0, 3)));
    /// ```
    #[inline]
    pub const fn attacks(self, other: Self) -> bool {
        let (rows, cols) = self.distance(other);
        (rows == 1) & (cols == 2) | (rows == 2) & (cols == 1)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.col].serialize(serializer)
    }
}
