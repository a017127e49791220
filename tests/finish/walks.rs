//! Walks such as a simple solver makes.

use super::{Random, Rules, Size, Square};

/// A walk from a random square until it is stuck, by Warnsdorff's rule with ties broken at random.
/// One move in `slips` is made wholly at random.
pub fn stuck(size: Size, rules: &Rules, slips: usize, random: &mut Random) -> Vec<Square> {
    let holes = rules.shape.as_ref().map(|shape| shape.holes().to_vec());
    let mut taken = holes.unwrap_or_else(|| vec![false; size.squares()]);
    let moves: Vec<_> = rules.piece.moves().collect();
    let mut pick = || (random.below(size.rows()) as i32, random.below(size.cols()) as i32);
    let mut starts = std::iter::repeat_with(&mut pick).map(|(row, col)| Square::new(row, col));
    let mut next = starts.find(|&square| !taken[size.index(square).unwrap()]);
    let mut walk = Vec::new();
    while let Some(square) = next {
        walk.push(square);
        taken[size.index(square).unwrap()] = true;
        let onward = |from: Square| {
            let squares = moves
                .iter()
                .map(move |(down, right)| Square::new(from.row + down, from.col + right));
            squares.filter(|&to| size.index(to).is_some_and(|index| !taken[index]))
        };
        let care = if random.below(slips) == 0 { 0 } else { 1000 };
        next = onward(square).min_by_key(|&to| care * onward(to).count() + random.below(1000));
    }
    walk
}
