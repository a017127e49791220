//! The reasons why a tour cannot exist, and their words.

use std::fmt;

use serde::Serialize;

use crate::board::Square;
use crate::wording::listed;

/// Why a tour cannot exist, or cannot begin with some walk.
///
/// A square's *ways* are its moves to unvisited squares, to the walk's last square and, if the
/// tour must close, to its first. In JSON, `kind` names the variant in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Obstacle {
    /// A knight, with a side of 1 or 2.
    TooNarrow,
    /// One of the few small boards that have no such tour from any start.
    TooSmall,
    /// A closed tour, with both sides odd.
    OddSquares,
    /// A start off the corners' colour, with both sides odd.
    WrongColour,
    /// A knight's closed tour or inner start, with a side of 4.
    FourLines,
    /// The start is a hole, or off the board.
    NoSuchSquare {
        /// The start.
        square: Square,
    },
    /// The piece changes colour at every move, and the board's colours do not allow that.
    Colours {
        /// The start, or any square if the start is free.
        square: Square,
        /// How many squares of the board have its colour.
        same: usize,
        /// How many have the other.
        other: usize,
    },
    /// A square has no move at all, even on the empty board.
    Isolated {
        /// That square.
        square: Square,
    },
    /// No move joins one unvisited square to any of the others.
    Unreachable {
        /// That square.
        square: Square,
    },
    /// No square that could be the last of a closed tour is a move from the first.
    NoWayBack {
        /// The first.
        square: Square,
    },
    /// A square of a closed tour has only one way.
    DeadEnd {
        /// That square.
        square: Square,
    },
    /// A square has only one way, and the tour must end on the other colour.
    WrongEnd {
        /// That square.
        square: Square,
    },
    /// Two squares could each only be last.
    TwoEnds {
        /// Those squares.
        squares: [Square; 2],
    },
    /// The start is free, but three squares have only one way each.
    ThreeEnds {
        /// Those squares.
        squares: [Square; 3],
    },
    /// The unvisited squares fall into parts that no move joins.
    CutInTwo {
        /// A square from each of two parts.
        squares: [Square; 2],
    },
    /// Some squares can be reached only through one other, and the tour cannot end among them.
    Pocket {
        /// One of those squares.
        square: Square,
        /// The way in.
        gate: Square,
    },
    /// Two separate sets of squares can each be reached only through one other.
    TwoPockets {
        /// A square of each set.
        squares: [Square; 2],
        /// The way into each.
        gates: [Square; 2],
    },
    /// Two squares have no way to spare, and each needs the move from the walk's last square.
    TwoNext {
        /// Those squares.
        squares: [Square; 2],
    },
    /// Three squares have no way to spare, and each needs its move to the same fourth.
    Crowded {
        /// The fourth.
        square: Square,
        /// The three.
        squares: [Square; 3],
    },
    /// The moves that squares with no way to spare must make, and all that follows from them,
    /// leave some square too few ways.
    ForcedMoves {
        /// That square.
        square: Square,
    },
    /// On a board with four lines, the knight moves within the inner two before it is halfway.
    EarlyCrossing {
        /// That move.
        squares: [Square; 2],
    },
    /// No plain reason was found, but the search ruled out every possibility.
    Exhausted,
}

impl Obstacle {
    /// The squares that it names, each once.
    pub fn squares(&self) -> Vec<Square> {
        let named = std::cell::RefCell::new(Vec::new());
        self.describe(|square| {
            if !named.borrow().contains(&square) {
                named.borrow_mut().push(square);
            }
            String::new()
        });
        named.into_inner()
    }

    /// A clause to follow "because", with each square called by its `name`.
    ///
    /// ```
    /// use ktour::{Obstacle, Square};
    /// let lost = Obstacle::NoWayBack { square: Square::new(7, 0) };
    /// assert_eq!(lost.describe(|_| "a1".into()), "no way is left back to a1");
    /// assert_eq!(lost.to_string(), "no way is left back to (7,0)");
    /// ```
    pub fn describe(&self, name: impl Fn(Square) -> String) -> String {
        let list =
            |squares: &[Square]| listed(squares.iter().map(|&square| name(square)).collect());
        match *self {
            Self::TooNarrow => {
                "a knight cannot reach every square of a board less than three wide".into()
            }
            Self::TooSmall => "the board is too small to hold one".into(),
            Self::OddSquares => {
                "every move changes colour, so a loop needs an even number of squares".into()
            }
            Self::WrongColour => "every move changes colour, \
                so a tour must start on the corners' more numerous colour"
                .into(),
            Self::FourLines => "with four rows or columns \
                a tour must start and end on the outer two, which no move joins"
                .into(),
            Self::NoSuchSquare { square } => format!("{} is no square of the board", name(square)),
            Self::Colours { square, same, other } => format!(
                "every move changes colour, \
                 but the colour of {} has {same} of the squares and the other has {other}",
                name(square)
            ),
            Self::Isolated { square } => format!("no move leads to or from {}", name(square)),
            Self::Unreachable { square } => {
                format!("{} can no longer be reached, except at once as a dead end", name(square))
            }
            Self::NoWayBack { square } => format!("no way is left back to {}", name(square)),
            Self::DeadEnd { square } => {
                format!("{} has only one way in or out, and a loop needs two", name(square))
            }
            Self::WrongEnd { square } => format!(
                "{} could only be last, and the tour must end on the other colour",
                name(square)
            ),
            Self::TwoEnds { squares } => format!("{} could each only be last", list(&squares)),
            Self::ThreeEnds { squares } => {
                format!("{} could each only be first or last", list(&squares))
            }
            Self::CutInTwo { squares } => {
                format!("the board is cut in two, with no free route between {}", list(&squares))
            }
            Self::Pocket { square, gate } => format!(
                "the only way to {} is through {}, and the tour can neither return nor end there",
                name(square),
                name(gate)
            ),
            Self::TwoPockets { squares: [a, b], gates: [to_a, to_b] } => format!(
                "the only way to {} is through {}, and to {} through {}, with no return from either",
                name(a),
                name(to_a),
                name(b),
                name(to_b)
            ),
            Self::TwoNext { squares } => format!("{} would each have to be next", list(&squares)),
            Self::Crowded { square, squares } => format!(
                "{} each need a move to or from {}, which can take only two",
                list(&squares),
                name(square)
            ),
            Self::ForcedMoves { square } => format!(
                "squares with only two ways left need both, and that leaves no way through {}",
                name(square)
            ),
            Self::EarlyCrossing { squares } => format!(
                "{} are both on the inner two of four lines, and a tour can make such a move only halfway",
                list(&squares)
            ),
            Self::Exhausted => "a full search finds none".into(),
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(|square| square.to_string()))
    }
}

impl std::error::Error for Obstacle {}
