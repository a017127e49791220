//! What is asked of a tour.

use std::str::FromStr;

use crate::board::notation::leading_chess_square;
use crate::board::{Board, BoardError, First, Notation, Piece, Shape, Size, Square};

/// The conventions that a tour must keep. The fields are the command's flags.
///
/// The default is LeetCode 2596: a square board, numbered from 0, starting top-left.
/// More fields may come, so end a literal with `..Rules::default()` or `..Rules::ANY`.
///
/// ```
/// use ktour::Rules;
/// let closed_from_b1 = Rules { start: Some("b1".parse()?), closed: true, ..Rules::default() };
/// # Ok::<(), ktour::BoardError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// The size asked for, in place of any square board.
    pub size: Option<Size>,
    /// The start asked for, in place of the top left.
    pub start: Option<Start>,
    /// The first number asked for, in place of 0.
    pub first: Option<First>,
    /// Drop each convention that is not given above.
    pub any: bool,
    /// Also ask that the last square be a move from the first.
    pub closed: bool,
    /// The board's shape, if it has holes. It sets the size.
    pub shape: Option<Shape>,
    /// Without a `shape`, take every square that has no step for a hole. That checks only the path.
    pub holes: bool,
    /// The piece, in place of the knight.
    pub piece: Piece,
    /// What text is to be read as, in place of what it looks like.
    pub input: Option<Input>,
}

/// What some text is, where its looks may mislead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Input {
    /// The step of each square; with a size, however the lines break.
    Grid,
    /// (row,col) pairs in the order visited.
    Pairs,
    /// Chess squares in the order visited.
    Squares,
    /// Square numbers, row × columns + column, in the order visited.
    Indices,
}

impl Input {
    /// Its name in flags and in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Pairs => "pairs",
            Self::Squares => "squares",
            Self::Indices => "indices",
        }
    }
}

impl FromStr for Input {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let mut all = [Self::Grid, Self::Pairs, Self::Squares, Self::Indices].into_iter();
        all.find(|input| input.name().eq_ignore_ascii_case(text))
            .ok_or(BoardError::Syntax("the input is grid, pairs, squares or indices"))
    }
}

impl Rules {
    /// Any complete tour: any rectangle, any start, numbered from 0 or 1.
    pub const ANY: Self = Self {
        size: None,
        start: None,
        first: None,
        any: true,
        closed: false,
        shape: None,
        holes: false,
        piece: Piece::KNIGHT,
        input: None,
    };

    /// These rules, unless `size` and `shape` are both given and disagree.
    pub fn checked(self) -> Result<Self, BoardError> {
        match self.size.zip(self.required_size()) {
            Some((size, shape)) if size != shape => Err(BoardError::ShapeSize { size, shape }),
            _ => Ok(self),
        }
    }

    /// The size that the board must have, by `shape` or else by `size`.
    #[inline]
    pub fn required_size(&self) -> Option<Size> {
        self.shape.as_ref().map(Shape::size).or(self.size)
    }

    /// Whether the piece is a knight and no `shape` leaves a square out. Which tours
    /// [exist](crate::exists) is then known at once, with no search.
    #[inline]
    pub fn is_plain(&self) -> bool {
        let is_whole = |shape: &Shape| shape.squares() == shape.size().squares();
        self.piece.is_knight() && self.shape.as_ref().is_none_or(is_whole)
    }

    /// The shape given, unless it is that of a board of another size.
    #[inline]
    pub(crate) fn shape_on(&self, size: Size) -> Option<&Shape> {
        self.shape.as_ref().filter(|shape| shape.size() == size)
    }

    #[inline]
    pub(crate) fn assumes_holes(&self) -> bool {
        self.holes && self.shape.is_none()
    }

    #[inline]
    pub(crate) fn allows_size(&self, size: Size) -> bool {
        self.required_size().map_or(self.any || size.rows() == size.cols(), |asked| asked == size)
    }

    /// Where a tour of this size must start, unless any square will do.
    #[inline]
    pub fn required_start(&self, size: Size) -> Option<Square> {
        let corner = || self.shape_on(size).map_or(Square::TOP_LEFT, Shape::first_square);
        self.start.map(|start| start.on(size)).or((!self.any).then(corner))
    }

    /// The same for a board, whose first square may depend on the holes that are assumed.
    #[inline(always)]
    pub(crate) fn start_on(&self, board: &Board, first: First) -> Option<Square> {
        let (size, required) = (board.size(), self.required_start(board.size())?);
        if self.start.is_some() || !self.assumes_holes() {
            return Some(required);
        }
        match board {
            Board::Grid(grid) => {
                grid.indices_where(|cell| cell >= first.number()).next().map(|at| size.square(at))
            }
            Board::Moves(list) => list.squares().filter(|&at| size.index(at).is_some()).min(),
        }
    }

    #[inline]
    pub(crate) fn required_first(&self) -> Option<First> {
        self.first.or((!self.any).then_some(First::Zero))
    }

    /// A move list has no step numbers of its own, so it cannot break this convention.
    #[inline]
    pub(crate) fn allows_first(&self, board: &Board, first: First) -> bool {
        matches!(board, Board::Moves(_)) || self.required_first().is_none_or(|asked| asked == first)
    }
}

/// A start square. Where a chess name lies depends on the board's height.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    notation: Notation,
    written: [i32; 2],
}

impl Start {
    /// The square that this names on a board of the given size.
    pub fn on(self, size: Size) -> Square {
        self.notation.square(self.written, size)
    }
}

impl From<Square> for Start {
    fn from(square: Square) -> Self {
        Self { notation: Notation::Pairs(First::Zero), written: [square.row, square.col] }
    }
}

impl FromStr for Start {
    type Err = BoardError;

    /// Parses `R,C`, counted from 0, or a chess name such as `b1`.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        let text = text.trim_matches([' ', '(', ')', '[', ']']);
        let index = |text: &str| text.trim().parse().ok().filter(|&index| index >= 0);
        let start = match text.split_once(',') {
            Some((row, col)) => {
                index(row).zip(index(col)).map(|(row, col)| Square::new(row, col).into())
            }
            None => leading_chess_square(text.as_bytes())
                .filter(|&([_, rank], length)| rank > 0 && length == text.len())
                .map(|(written, _)| Self { notation: Notation::Chess, written }),
        };
        start.ok_or(BoardError::Syntax(
            "a square is ROW,COL counted from 0, such as 0,2, or a chess name, such as b1",
        ))
    }
}
