//! Either form of board as one sequence of moves.

use super::numbering::Numbering;
use super::positions::{Place, Positions};
use crate::board::{Board, BoardError, First, MoveList, Piece, Square, memory};
use crate::check::Tour;
use crate::rules::Rules;

/// One row of the verification table: the move from step `step - 1` to `step`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Its place in the table, from 1.
    pub check: usize,
    /// The number moved to.
    pub step: i32,
    /// The square of the step before, unless that number is missing or repeated.
    pub from: Option<Square>,
    /// The square of `step`, unless that number is missing or repeated.
    pub to: Option<Square>,
    /// What to make of the move.
    pub result: MoveResult,
}

/// What the check makes of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum MoveResult {
    /// A move that the piece can make.
    Legal,
    /// Any other move.
    Illegal,
    /// It cannot be judged: one of its numbers is on no square.
    Missing,
    /// It cannot be judged: one of its numbers is on several squares.
    Repeated,
}

impl Step {
    /// (|Δrow|, |Δcol|), if both squares are known.
    #[inline]
    pub fn distance(&self) -> Option<(u32, u32)> {
        Some(self.from?.distance(self.to?))
    }
}

/// Every move of a board, in order. It fails only when memory runs out.
///
/// The rules give the piece and the holes, and help to tell what a faulty grid is numbered from.
///
/// ```
/// use ktour::{Grid, MoveResult, Rules, steps};
/// let board = Grid::from_rows(&[[0, 3, 6], [5, 8, 1], [2, 7, 4]])?.into();
/// let bad = steps(&board, &Rules::default())?.find(|step| step.result != MoveResult::Legal);
/// assert_eq!(bad.map(|step| (step.step, step.distance())), Some((8, Some((1, 0)))));
/// # Ok::<(), ktour::BoardError>(())
/// ```
pub fn steps<'a>(
    board: &'a Board,
    rules: &Rules,
) -> Result<impl ExactSizeIterator<Item = Step> + use<'a>, BoardError> {
    Ok(Path::of(board, rules)?.into_steps(rules.piece))
}

impl Board {
    /// The squares in the order visited, as far as each step has just one. It fails only when
    /// memory runs out.
    ///
    /// ```
    /// use ktour::{Board, Grid, Square};
    /// let board = Board::from(Grid::from_rows(&[[0, -1, -1], [-1, -1, 1], [2, -1, -1]])?);
    /// assert_eq!(board.path()?, [Square::new(0, 0), Square::new(1, 2), Square::new(2, 0)]);
    /// # Ok::<(), ktour::BoardError>(())
    /// ```
    pub fn path(&self) -> Result<Vec<Square>, BoardError> {
        let mut squares = Vec::new();
        Path::of(self, &Rules::ANY)?.squares().try_for_each(|at| memory::push(&mut squares, at))?;
        Ok(squares)
    }
}

/// The place of each step from `first` to `last`.
pub(crate) struct Path<'a> {
    pub first: First,
    last: i32,
    source: Source<'a>,
}

enum Source<'a> {
    Grid(Positions),
    Moves(&'a MoveList),
}

impl<'a> Path<'a> {
    pub fn of(board: &'a Board, rules: &Rules) -> Result<Self, BoardError> {
        match (board, Tour::of(board, rules)) {
            (Board::Moves(list), _) => {
                Self::with(board, list.first(), list.first().last_of(list.squares().len()))
            }
            (_, Some(Tour { first, squares, .. })) => {
                Self::with(board, first, first.last_of(squares))
            }
            (Board::Grid(grid), None) => {
                let positions = Positions::of(grid)?;
                let Numbering { first, last, .. } = Numbering::of(grid, &positions, rules);
                Ok(Self { first, last, source: Source::Grid(positions) })
            }
        }
    }

    /// The path of a board whose numbering is known.
    pub fn with(board: &'a Board, first: First, last: i32) -> Result<Self, BoardError> {
        let source = match board {
            Board::Grid(grid) => Source::Grid(Positions::of(grid)?),
            Board::Moves(list) => Source::Moves(list),
        };
        Ok(Self { first, last, source })
    }

    pub fn into_steps(self, piece: Piece) -> impl ExactSizeIterator<Item = Step> + use<'a> {
        (self.first.number() + 1..self.last + 1).map(move |step| self.step(step, &piece))
    }

    #[inline(always)]
    fn step(&self, step: i32, piece: &Piece) -> Step {
        let (from, to) = (self.place(step - 1), self.place(step));
        let result = match (from, to) {
            (Place::At(from), Place::At(to)) if piece.leaps_between(from, to) => MoveResult::Legal,
            (Place::At(_), Place::At(_)) => MoveResult::Illegal,
            (Place::Missing, _) | (Place::At(_), Place::Missing) => MoveResult::Missing,
            _ => MoveResult::Repeated,
        };
        let check = (step - self.first.number()) as usize;
        Step { check, step, from: from.square(), to: to.square(), result }
    }

    /// The squares in order, as far as each step has just one.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        (self.first.number()..self.last + 1).map_while(|step| self.place(step).square())
    }

    #[inline(always)]
    fn place(&self, step: i32) -> Place {
        match &self.source {
            Source::Grid(positions) => positions.place(step),
            Source::Moves(list) => Place::At(list.square((step - self.first.number()) as usize)),
        }
    }
}
