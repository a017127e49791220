//! What holds for a knight on a plain board with four rows or columns.
//!
//! No move joins two squares of the outer lines, so a tour has just one move within the inner
//! lines. Before it, the tour covers one half: the outer squares of the start's colour, and the
//! inner squares of the other. The search alone would have to try that move in every place.

use super::bounds::Bounds;
use crate::board::{BoardError, Shape, Size, Square, memory};
use crate::generate::Obstacle;
use crate::generate::search::{Budget, Course};
use crate::rules::Rules;

pub(super) fn exist(size: Size) -> bool {
    size.rows() == 4 || size.cols() == 4
}

/// The most squares of the walk that the first half allows, and why if the walk leaves it early.
pub(super) fn bound(
    course: &Course,
    budget: &Budget,
) -> Result<(usize, Option<Obstacle>), BoardError> {
    let (size, walk) = (course.size, course.walk());
    let half_of = |square: Square| {
        let line = if size.rows() == 4 { square.row } else { square.col };
        matches!(line, 1 | 2) == ((square.row + square.col) % 2 == 0)
    };
    let is_beyond = |square| half_of(square) != half_of(walk[0]);
    let within = walk.iter().take_while(|&&square| !is_beyond(square)).count();
    if within == size.squares() / 2 {
        return Ok((walk.len(), None));
    }
    let (mut holes, mut first_part) = (Vec::new(), Vec::new());
    memory::reserve(&mut holes, size.squares())?;
    holes.extend((0..size.squares()).map(|index| is_beyond(size.square(index))));
    memory::extend(&mut first_part, &walk[..within])?;
    let rules = Rules { shape: Some(Shape::new(size.cols(), holes)?), ..Rules::ANY };
    let mut half = Bounds::between(1, within);
    half.narrow(&Course::new(size, &rules, first_part)?, budget)?;
    let crossing = walk.get(half.at_most - 1..=within).and_then(|squares| squares.try_into().ok());
    Ok((half.at_most, crossing.map(|squares| Obstacle::EarlyCrossing { squares })))
}
