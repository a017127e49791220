//! The piece that makes the tour.

use std::{fmt, str::FromStr};

use serde::{Serialize, Serializer};

use super::{BoardError, Square};

/// A piece that jumps: one to eight leaps, each made in all its directions.
///
/// ```
/// use ktour::{Piece, Square};
/// let zebra: Piece = "2,3".parse()?;
/// assert!(zebra.leaps_between(Square::new(0, 0), Square::new(3, 2)));
/// assert_eq!("2,1".parse(), Ok(Piece::KNIGHT));
/// # Ok::<(), ktour::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Sorted, each with its shorter side first, and zeros after them.
    leaps: [(u16, u16); Self::MAX_LEAPS],
    count: u8,
}

const SYNTAX: BoardError = BoardError::Syntax(
    "a move is two distances, such as 2,3, each at most 65535 and not both 0; \
     join up to eight moves with +, as in 0,3+2,2",
);

impl Piece {
    /// The most leaps that a piece may have.
    pub(crate) const MAX_LEAPS: usize = 8;

    /// One square one way and two the other.
    pub const KNIGHT: Self = {
        let mut leaps = [(0, 0); Self::MAX_LEAPS];
        leaps[0] = (1, 2);
        Self { leaps, count: 1 }
    };

    /// The piece with these leaps, each given as (|Δrow|, |Δcol|) either way round.
    pub fn new(leaps: impl IntoIterator<Item = (u32, u32)>) -> Result<Self, BoardError> {
        let mut piece = Self { leaps: [(0, 0); Self::MAX_LEAPS], count: 0 };
        for (a, b) in leaps {
            let long = u16::try_from(a.max(b)).ok().filter(|&long| long > 0).ok_or(SYNTAX)?;
            let leap = (a.min(b) as u16, long);
            if !piece.leaps.contains(&leap) {
                *piece.leaps.get_mut(usize::from(piece.count)).ok_or(SYNTAX)? = leap;
                piece.count += 1;
            }
        }
        piece.leaps[..piece.count.into()].sort_unstable();
        if piece.count == 0 { Err(SYNTAX) } else { Ok(piece) }
    }

    /// Its leaps, each with the shorter side first.
    #[inline]
    pub fn leaps(&self) -> impl ExactSizeIterator<Item = (u32, u32)> + Clone + use<> {
        let leaps = self.leaps;
        (0..usize::from(self.count)).map(move |at| (leaps[at].0.into(), leaps[at].1.into()))
    }

    /// Whether it is the plain knight.
    #[inline]
    pub fn is_knight(&self) -> bool {
        self.count == 1 && self.leaps[0] == (1, 2)
    }

    /// Whether it moves between the two squares.
    #[inline]
    pub fn leaps_between(&self, from: Square, to: Square) -> bool {
        let (rows, cols) = from.distance(to);
        let leap = (rows.min(cols), rows.max(cols));
        let mut leaps = self.leaps.iter().take(self.count.into());
        leaps.any(|&(short, long)| leap == (short.into(), long.into()))
    }

    /// Whether it makes all these moves. With one or two leaps, this is vector code.
    #[inline(always)]
    pub(crate) fn makes_all(&self, mut moves: impl Iterator<Item = [Square; 2]>) -> bool {
        if self.count > 2 {
            return moves.all(|[from, to]| self.leaps_between(from, to));
        }
        let leaps = [self.leaps[0], self.leaps[usize::from(self.count > 1)]];
        let mut legal = true;
        for [from, to] in moves {
            let (rows, cols) = from.distance(to);
            let is = |(short, long): (u16, u16)| {
                (rows.min(cols) == u32::from(short)) & (rows.max(cols) == u32::from(long))
            };
            legal &= is(leaps[0]) | is(leaps[1]);
        }
        legal
    }

    /// Each of its moves once, as (Δrow, Δcol).
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = (i32, i32)> + Clone + use<> {
        // One flat loop, which for the knight folds to its eight moves.
        let leaps = self.leaps;
        (0..8 * usize::from(self.count)).filter_map(move |at| {
            let (a, b) = (i32::from(leaps[at / 8].0), i32::from(leaps[at / 8].1));
            let (down, right) = if at & 4 == 0 { (a, b) } else { (b, a) };
            let (down, right) = if at & 1 == 0 { (down, right) } else { (right, -down) };
            let turned = if at & 2 == 0 { (down, right) } else { (-down, -right) };
            // A straight or diagonal leap has only the four turns, and no mirror images.
            (at & 4 == 0 || (a != 0 && a != b)).then_some(turned)
        })
    }

    /// The squares a move away, on the board or not.
    #[inline]
    pub(crate) fn neighbours(&self, from: Square) -> impl Iterator<Item = Square> + use<> {
        self.moves().map(move |(down, right)| {
            Square::new(from.row.wrapping_add(down), from.col.wrapping_add(right))
        })
    }

    /// What messages call it, as in "the knight got as far as".
    pub(crate) fn noun(&self) -> &'static str {
        if self.is_knight() { "knight" } else { "piece" }
    }

    /// Its leaps in words: `0 by 3 or 2 by 2`.
    pub(crate) fn leaps_in_words(&self) -> String {
        self.leaps().map(|(a, b)| format!("{a} by {b}")).collect::<Vec<_>>().join(" or ")
    }

    /// Words to follow "no tour" that name the piece. The knight needs none.
    pub(crate) fn unless_knight(&self) -> String {
        match self.is_knight() {
            true => String::new(),
            false => format!(" for a piece that moves {}", self.leaps_in_words()),
        }
    }
}

impl Default for Piece {
    fn default() -> Self {
        Self::KNIGHT
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.leaps().enumerate().try_for_each(|(index, (short, long))| {
            write!(f, "{}{short},{long}", if index == 0 { "" } else { "+" })
        })
    }
}

impl FromStr for Piece {
    type Err = BoardError;

    /// Parses `A,B` or `A,B+C,D…`.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        let leap = |leap: &str| {
            let (a, b) = leap.trim_matches([' ', '(', ')']).split_once(',')?;
            a.trim().parse().ok().zip(b.trim().parse().ok())
        };
        Self::new(text.split('+').map(leap).collect::<Option<Vec<_>>>().ok_or(SYNTAX)?)
    }
}

impl Serialize for Piece {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
