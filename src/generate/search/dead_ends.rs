//! When a walk first leaves more dead ends than a tour can have, found without a search.

use super::Course;

/// No tour keeps more squares of the walk than this.
///
/// A square that the walk never reaches becomes a dead end once the walk has left all its
/// neighbours but one, and is lost when it has left that one too.
pub(crate) fn most_kept(course: &Course) -> usize {
    let (walked, rest) = (course.walk().len(), course.after(1));
    let (mut most, mut first_end) = (walked, walked);
    for &square in &course.squares()[walked..] {
        // For its two latest neighbours, how many squares can be kept while that is still a way.
        let [mut best, mut second] = [0, 0];
        for rank in course.neighbours(square) {
            let lasts = if rank == 0 && course.closed { walked } else { rank + 1 };
            (best, second) = (best.max(lasts), second.max(best.min(lasts)));
        }
        if course.closed || !rest.suits_last(square) {
            // On a board of two squares, a loop makes the same move twice.
            most = most.min(if course.squares().len() == 2 { best } else { second });
        } else {
            most = most.min(best).min(second.max(first_end));
            first_end = first_end.min(second);
        }
    }
    most
}
