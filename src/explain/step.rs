//! Either form of board as one sequence of moves.

use super::positions::{Place, Positions};
use crate::board::{Board, BoardError, First, MoveList, Square};
use crate::check::{Tour, last_step};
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
    pub result: Move,
}

/// The verdict on one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A knight's move.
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
/// The rules only help to tell what a faulty grid is numbered from.
///
/// ```
/// use ktour::{Grid, Move, Rules, steps};
/// let board = Grid::from_rows(&[[0, 3, 6], [5, 8, 1], [2, 7, 4]])?.into();
/// let bad = steps(&board, &Rules::default())?.find(|step| step.result != Move::Legal);
/// assert_eq!(bad.map(|step| (step.step, step.distance())), Some((8, Some((1, 0)))));
/// # Ok::<(), ktour::BoardError>(())
/// ```
pub fn steps<'a>(
    board: &'a Board,
    rules: &Rules,
) -> Result<impl ExactSizeIterator<Item = Step> + use<'a>, BoardError> {
    let path = Path::of(board, rules)?;
    let first = path.first.number();
    Ok((first + 1..path.last + 1).map(move |step| {
        let (from, to) = (path.place(step - 1), path.place(step));
        let result = match (from, to) {
            (Place::At(from), Place::At(to)) if from.attacks(to) => Move::Legal,
            (Place::At(_), Place::At(_)) => Move::Illegal,
            (Place::Missing, _) | (Place::At(_), Place::Missing) => Move::Missing,
            _ => Move::Repeated,
        };
        Step { check: (step - first) as usize, step, from: from.square(), to: to.square(), result }
    }))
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
        Ok(match board {
            Board::Grid(grid) => {
                let positions = Positions::of(grid)?;
                let first = Tour::of_grid(grid)
                    .map_or_else(|| positions.numbering(grid, rules), |tour| tour.first);
                Self { first, last: last_step(grid.size(), first), source: Source::Grid(positions) }
            }
            Board::Moves(list) => Self {
                first: list.first(),
                last: list.squares().len() as i32 - 1 + list.first().number(),
                source: Source::Moves(list),
            },
        })
    }

    /// The squares in order, as far as each step has just one.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        (self.first.number()..self.last + 1).map_while(|step| self.place(step).square())
    }

    #[inline]
    fn place(&self, step: i32) -> Place {
        match &self.source {
            Source::Grid(positions) => positions.place(step),
            Source::Moves(list) => Place::At(list.square((step - self.first.number()) as usize)),
        }
    }
}
