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
#[allow(missing_docs, reason = "each variant's comment explains its fields")]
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
    NoSuchSquare { square: Square },
    /// The piece changes colour at every move, and the board's colours do not allow that:
    /// `same` squares have the colour of `square`, which is the start if one is set.
    Colours { square: Square, same: usize, other: usize },
    /// A square has no move at all, even on the empty board.
    Isolated { square: Square },
    /// No move joins one unvisited square to any of the others.
    Unreachable { square: Square },
    /// No square that could be the last of a closed tour is a move from the first `square`.
    NoWayBack { square: Square },
    /// A square of a closed tour has only one way.
    DeadEnd { square: Square },
    /// A square has only one way, and the tour must end on the other colour.
    WrongEnd { square: Square },
    /// Two squares could each only be last.
    TwoEnds { squares: [Square; 2] },
    /// The start is free, but three squares have only one way each.
    ThreeEnds { squares: [Square; 3] },
    /// The unvisited squares fall into parts that no move joins. `squares` are in two of them.
    CutInTwo { squares: [Square; 2] },
    /// `square` and others can be reached only through `gate`, and the tour cannot end among them.
    Pocket { square: Square, gate: Square },
    /// Two separate pockets each hold one of `squares`, behind one of `gates`.
    TwoPockets { squares: [Square; 2], gates: [Square; 2] },
    /// Two squares have no way to spare, and each needs the move from the walk's last square.
    TwoNext { squares: [Square; 2] },
    /// Three `squares` have no way to spare, and each needs its move to `square`.
    Crowded { square: Square, squares: [Square; 3] },
    /// The moves that squares with no way to spare must make, and all that follows from them,
    /// leave `square` too few ways.
    ForcedMoves { square: Square },
    /// On a board with four lines, the knight moves within the inner two before it is halfway.
    EarlyCrossing { squares: [Square; 2] },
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
            Self::TooNarrow => "the board is too narrow for a knight to reach every square".into(),
            Self::TooSmall => "the board is too small".into(),
            Self::OddSquares => {
                "every move changes colour, so a closed tour needs an even number of squares".into()
            }
            Self::WrongColour => "every move changes colour and the corners' colour has one more \
                square, so a tour must start on that colour"
                .into(),
            Self::FourLines => "on a board four squares wide, a tour must start and end on the \
                two long edges, and no move joins those squares"
                .into(),
            Self::NoSuchSquare { square } => format!("the board has no square {}", name(square)),
            Self::Colours { square, same, other } => format!(
                "every move changes colour, but the colour of {} has {same} of the squares and the other has {other}",
                name(square)
            ),
            Self::Isolated { square } => format!("no move leads to or from {}", name(square)),
            Self::Unreachable { square } => {
                format!("{} is cut off from all the other unvisited squares", name(square))
            }
            Self::NoWayBack { square } => format!("no way is left back to {}", name(square)),
            Self::DeadEnd { square } => {
                format!("{} is a dead end, and a closed tour cannot have one", name(square))
            }
            Self::WrongEnd { square } => {
                format!("{} is a dead end, but the tour must end on the other colour", name(square))
            }
            Self::TwoEnds { squares } => {
                format!("{} are both dead ends, and a tour can end on only one", list(&squares))
            }
            Self::ThreeEnds { squares } => {
                format!("{} are all dead ends, and a tour has only two ends", list(&squares))
            }
            Self::CutInTwo { squares } => {
                format!("the board is cut in two, with no free route between {}", list(&squares))
            }
            Self::Pocket { square, gate } => format!(
                "the only way to {} is through {}, so the tour cannot come back out, and it cannot end there",
                name(square),
                name(gate)
            ),
            Self::TwoPockets { squares, gates } => format!(
                "{} lie in two dead ends, behind {}, and a tour can end in only one",
                list(&squares),
                list(&gates)
            ),
            Self::TwoNext { squares } => format!("{} would both have to come next", list(&squares)),
            Self::Crowded { square, squares } => format!(
                "{} must all come just before or after {}, and only two can",
                list(&squares),
                name(square)
            ),
            Self::ForcedMoves { square } => {
                format!(
                    "the moves needed to reach other squares leave no way through {}",
                    name(square)
                )
            }
            Self::EarlyCrossing { squares } => format!(
                "{} are both on the two middle lines, and a tour can make such a move only at its halfway point",
                list(&squares)
            ),
            Self::Exhausted => "a search of every route finds none".into(),
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(|square| square.to_string()))
    }
}

impl std::error::Error for Obstacle {}
