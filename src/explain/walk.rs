//! The part of a board that is right so far.

use super::Path;
use crate::board::{Board, BoardError, First, Shape, Square, memory};
use crate::rules::Rules;

/// A board's steps up to its first fault: distinct squares of the board, each a move from the last.
pub(crate) struct Walk {
    pub first: First,
    pub squares: Vec<Square>,
    /// The board's holes, as given or assumed.
    pub shape: Option<Shape>,
}

impl Walk {
    pub fn of(board: &Board, rules: &Rules) -> Result<Self, BoardError> {
        let (size, path) = (board.size(), Path::of(board, rules)?);
        let shape = shape_of(board, rules, path.first)?;
        let mut taken = memory::filled(false, size.squares())?;
        shape.iter().for_each(|shape| taken.copy_from_slice(shape.holes()));
        let mut squares: Vec<Square> = Vec::new();
        for square in path.squares() {
            let follows =
                squares.last().is_none_or(|&from| rules.piece.leaps_between(from, square));
            match size.index(square).map(|index| &mut taken[index]) {
                Some(taken @ false) if follows => *taken = true,
                _ => break,
            }
            memory::push(&mut squares, square)?;
        }
        Ok(Self { first: path.first, squares, shape })
    }
}

/// A board's holes, as given or assumed.
pub(crate) fn shape_of(
    board: &Board,
    rules: &Rules,
    first: First,
) -> Result<Option<Shape>, BoardError> {
    let size = board.size();
    if !rules.assumes_holes() {
        return Ok(rules.shape_on(size).cloned());
    }
    let cells = board.cells(first)?;
    let mut holes = memory::room_for(cells.len())?;
    holes.extend(cells.iter().map(|&cell| cell < first.number()));
    // A board with no step at all has no shape to assume.
    Ok(Shape::new(size.cols(), holes).ok())
}
