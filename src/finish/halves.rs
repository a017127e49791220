//! What holds for a knight on a plain board with four rows or columns.
//!
//! No move joins two squares of the outer lines, so a tour has just one move within the inner
//! lines. Before it, the tour covers one half: the outer squares of the start's colour, and the
//! inner squares of the other. The search alone would have to try that move in every place.

use crate::board::{BoardError, Shape, Square, memory};
use crate::rules::Rules;
use crate::search::Course;

/// The first half as a board of its own, with the walk as far as it stays there.
/// There is none on other boards, or once the walk has covered that half.
pub(super) fn unfinished_first(course: &Course) -> Result<Option<Course>, BoardError> {
    let (size, walk) = (course.size, course.walk());
    if walk.len() < 2 || (size.rows() != 4 && size.cols() != 4) {
        return Ok(None);
    }
    let half_of = |square: Square| {
        let line = if size.rows() == 4 { square.row } else { square.col };
        matches!(line, 1 | 2) == ((square.row + square.col) % 2 == 0)
    };
    let is_beyond = |square| half_of(square) != half_of(walk[0]);
    let within = walk.iter().take_while(|&&square| !is_beyond(square)).count();
    if within == size.squares() / 2 {
        return Ok(None);
    }
    let mut holes = memory::room_for(size.squares())?;
    holes.extend((0..size.squares()).map(|index| is_beyond(size.square(index))));
    let rules = Rules { shape: Some(Shape::new(size.cols(), holes)?), ..Rules::ANY };
    Course::new(size, &rules, memory::copied(&walk[..within])?).map(Some)
}
