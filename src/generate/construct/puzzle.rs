//! Finds a path through the squares of a block.
//!
//! This is backtracking in roughly Warnsdorff's order. An unlucky early choice can take long to
//! undo, so the search starts afresh when it has spent its budget. The budget grows until it would
//! cover every choice, so whatever the seed, the search ends, and finds a path if there is one.

use super::set::{Set, members, set_of};
use crate::board::{Piece, Size, Square};
use crate::search::random::Random;

/// How many exits chance can outweigh. With less, seeds often agree and restarts repeat mistakes.
const NOISE: u64 = 4;

/// What a path must do.
pub(super) struct Puzzle {
    pub size: Size,
    /// The squares to visit.
    pub squares: Set,
    /// Those to finish with before visiting any other.
    pub early: Set,
    /// Where the path may start.
    pub starts: Set,
    /// Where it may end.
    pub ends: Set,
    /// Moves that it must make, in either direction. No two share a square.
    pub moves: Vec<Set>,
}

impl Puzzle {
    /// The squares in the order visited, unless there is no such path.
    pub fn solve(&self, random: &mut Random) -> Option<Vec<Square>> {
        let size = self.size;
        let neighbours: Vec<Set> = (0..size.squares())
            .map(|index| set_of(size, Piece::KNIGHT.neighbours(size.square(index))) & self.squares)
            .collect();
        let exits = neighbours.iter().map(|set| set.count_ones().into()).collect();
        let mut search =
            Search { puzzle: self, neighbours, exits, path: Vec::new(), budget: 0, random };
        let mut budget = 2 * size.squares();
        while search.budget == 0 {
            search.budget = budget;
            if search.extend(self.starts & self.squares, self.squares, self.ends) {
                return Some(search.path.into_iter().map(|index| size.square(index)).collect());
            }
            budget += budget.div_ceil(16);
        }
        None
    }
}

/// A path in the making. Squares are given by their place in reading order.
struct Search<'a> {
    puzzle: &'a Puzzle,
    neighbours: Vec<Set>,
    /// For each unvisited square, how many of its neighbours are unvisited.
    exits: Vec<u64>,
    path: Vec<usize>,
    /// How many more moves may be tried.
    budget: usize,
    random: &'a mut Random,
}

impl Search<'_> {
    /// Completes the path by way of a square in `reach`, or else leaves it as it was.
    fn extend(&mut self, reach: Set, unvisited: Set, ends: Set) -> bool {
        let mut choices = reach & self.allowed(unvisited);
        while self.budget > 0
            && let Some(next) = self.most_urgent(choices)
        {
            self.budget -= 1;
            let others = !(1 << next);
            choices &= others;
            // A square that is passed over with only one exit left has to be the end.
            let cornered = members(reach & others).filter(|&square| self.exits[square] < 2);
            let ends = cornered.fold(ends, |ends, square| ends & (1 << square));
            if self.visit(next, unvisited & others, ends) {
                return true;
            }
        }
        false
    }

    /// Completes the path by way of `square`, or else leaves it as it was.
    fn visit(&mut self, square: usize, unvisited: Set, ends: Set) -> bool {
        let reach = self.neighbours[square] & unvisited;
        self.path.push(square);
        members(reach).for_each(|neighbour| self.exits[neighbour] -= 1);
        let complete = match unvisited {
            0 => ends & (1 << square) != 0,
            _ => ends & unvisited != 0 && self.extend(reach, unvisited, ends),
        };
        if !complete {
            members(reach).for_each(|neighbour| self.exits[neighbour] += 1);
            self.path.pop();
        }
        complete
    }

    /// The squares that may come next, given that a required move is finished once begun.
    fn allowed(&self, unvisited: Set) -> Set {
        let begun = self.puzzle.moves.iter().filter(|&&pair| pair & !unvisited != 0);
        let due = begun.chain([&self.puzzle.early]).map(|set| set & unvisited);
        due.filter(|&due| due != 0).fold(unvisited, |allowed, due| allowed & due)
    }

    /// The choice with fewest exits, give or take some noise.
    fn most_urgent(&mut self, choices: Set) -> Option<usize> {
        const FINENESS: u64 = 256;
        members(choices).min_by_key(|&square| {
            self.exits[square] * FINENESS + self.random.below(NOISE * FINENESS)
        })
    }
}
