//! Which knight's tours of plain rectangles exist, decided by theorem rather than by search.

use std::fmt;

use crate::board::{Size, Square};
use crate::search::Obstacle;

/// A kind of tour, which may or may not exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TourRequest {
    /// The board.
    pub size: Size,
    /// The first square.
    pub start: Square,
    /// Whether the last square must be a move from the first.
    pub closed: bool,
}

impl TourRequest {
    /// What rules this tour out, if anything does. The start must be on the board.
    pub(crate) fn obstacle(self) -> Option<Obstacle> {
        let Self { size, start, closed } = self;
        let mut axes = [(size.rows(), start.row), (size.cols(), start.col)];
        axes.sort_unstable();
        let [(short, across), (long, along)] = axes;
        let odd = size.squares() % 2 == 1;
        let four_lines = axes.iter().any(|&(side, at)| side == 4 && (closed || at == 1 || at == 2));
        match (short, long) {
            (1, 1) => closed.then_some(Obstacle::TooSmall),
            (1 | 2, _) => Some(Obstacle::TooNarrow),
            (3, 3 | 5 | 6) | (4, 4) => Some(Obstacle::TooSmall),
            _ if four_lines => Some(Obstacle::FourLines),
            _ if odd && closed => Some(Obstacle::OddSquares),
            _ if odd && (across + along) % 2 == 1 => Some(Obstacle::WrongColour),
            (3, 8) if closed => Some(Obstacle::TooSmall),
            (3, 7) if (across, along) == (1, 3) => Some(Obstacle::Exhausted),
            (3, 8) if matches!((across, along), (1, 2 | 5)) => Some(Obstacle::Exhausted),
            _ => None,
        }
    }

    /// A tour that exists: from a square close by, or else open, or else on a larger board.
    pub(super) fn nearest_possible(self) -> Option<Self> {
        // 1×1 has the furthest to grow, and 5×6 has every tour.
        let larger = (1..=9)
            .flat_map(|lines| (0..=lines).filter_map(move |rows| self.grown(rows, lines - rows)));
        [self, Self { closed: false, ..self }]
            .into_iter()
            .chain(larger)
            .flat_map(Self::with_nearby_starts)
            .find(|request| request.obstacle().is_none())
    }

    /// On a board with more rows and columns, whose long side gives way at the size limit.
    fn grown(self, more_rows: usize, more_cols: usize) -> Option<Self> {
        let (rows, cols) = (self.size.rows() + more_rows, self.size.cols() + more_cols);
        let longest = Size::MAX_SQUARES / rows.min(cols);
        let size = Size::new(rows.min(longest), cols.min(longest)).ok()?;
        let last = size.square(size.squares() - 1);
        let start = Square::new(self.start.row.min(last.row), self.start.col.min(last.col));
        Some(Self { size, start, ..self })
    }

    /// From this start and then from those that touch it.
    fn with_nearby_starts(self) -> impl Iterator<Item = Self> {
        [(0, 0), (0, -1), (-1, 0), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)]
            .into_iter()
            .map(move |(down, right)| Square::new(self.start.row + down, self.start.col + right))
            .filter(move |&start| self.size.index(start).is_some())
            .map(move |start| Self { start, ..self })
    }
}

impl fmt::Display for TourRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.closed { "closed" } else { "open" };
        write!(f, "{kind} tour of {} from {}", self.size, self.start)
    }
}
