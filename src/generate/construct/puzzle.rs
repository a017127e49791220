//! Finds a path through the squares of a block.
//!
//! This is backtracking in roughly Warnsdorff's order. An unlucky early choice can take long to
//! undo, so the search starts afresh when it has spent its budget. The budget grows until it would
//! cover every choice, so whatever the seed, the search ends, and finds a path if there is one.

use fearless_simd::{Level, dispatch};
use num_traits::PrimInt;

use super::set::{MAX_SQUARES, Set, find_neighbours, narrowed, take_first};
use crate::board::Size;
use crate::search::random::Random;

/// How many exits chance can outweigh. With less, seeds often agree and restarts repeat mistakes.
const NOISE: usize = 4;

/// How many shades of chance there are to one exit.
const FINENESS: usize = 256;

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

/// A point in the search, with what is needed to come back to it.
#[derive(Clone, Copy)]
struct Fork<W> {
    unvisited: W,
    /// The squares that may come next, and have not been tried.
    choices: W,
    /// The squares a move away that are known to have fewer than two exits.
    cornered: W,
    /// Where the path may still end.
    ends: W,
}

impl Puzzle {
    /// The squares in the order visited, each as its place in reading order, if there is a path.
    pub fn solve(&self, random: &mut Random) -> Option<Vec<usize>> {
        // This lets the compiler use the instructions that count bits.
        dispatch!(Level::new(), _simd => match self.size.squares() {
            ..=64 => self.search::<u64>(random),
            _ => self.search::<u128>(random),
        })
    }

    #[inline(always)]
    fn search<W: PrimInt>(&self, random: &mut Random) -> Option<Vec<usize>> {
        let none = W::zero();
        let mut neighbours = [none; MAX_SQUARES];
        find_neighbours(self.size, &mut neighbours);
        let [squares, starts, ends] = [self.squares, self.starts, self.ends].map(narrowed::<W>);
        let is_free = self.moves.is_empty() && self.early == self.squares;
        let length = self.squares.count_ones() as usize;
        let (mut path, mut untried) = (vec![0; length], Vec::with_capacity(length));
        let (mut chance, mut budget) = (Random(random.0), 2 * self.size.squares());
        loop {
            let mut fork = self.fork(&neighbours, squares, starts & squares, ends);
            untried.clear();
            for _ in 0..budget {
                if fork.choices == none {
                    fork = untried.pop()?;
                }
                let next = fork.most_urgent(&neighbours, &mut chance);
                path[length - fork.unvisited.count_ones() as usize] = next;
                let others = !(W::one() << next);
                fork.choices = fork.choices & others;
                // A square that is passed over with only one exit left has to be the end.
                let ends = match fork.cornered & others {
                    passed if passed == none => fork.ends,
                    passed if passed.count_ones() == 1 => fork.ends & passed,
                    _ => continue,
                };
                let unvisited = fork.unvisited & others;
                if ends & unvisited != none {
                    if fork.choices != none {
                        untried.push(fork);
                    }
                    let reach = neighbours[next] & unvisited;
                    fork = match is_free {
                        true => Fork { unvisited, choices: reach, cornered: none, ends },
                        false => self.fork(&neighbours, unvisited, reach, ends),
                    };
                } else if unvisited == none && ends & !others != none {
                    *random = chance;
                    return Some(path);
                }
            }
            budget += budget.div_ceil(16);
        }
    }

    /// A required move, once begun, must be finished next. So must the early squares.
    #[inline(always)]
    fn fork<W: PrimInt>(&self, neighbours: &[W], unvisited: W, reach: W, ends: W) -> Fork<W> {
        let none = W::zero();
        let begun = self.moves.iter().filter(|&&pair| narrowed::<W>(pair) & !unvisited != none);
        let due = begun.chain([&self.early]).map(|&set| narrowed::<W>(set) & unvisited);
        let choices = due.filter(|&due| due != none).fold(reach, |allowed, due| allowed & due);
        let (mut barred, mut cornered) = (reach & !choices, none);
        while barred != none {
            let square = take_first(&mut barred);
            if (neighbours[square] & unvisited).count_ones() < 2 {
                cornered = cornered | W::one() << square;
            }
        }
        Fork { unvisited, choices, cornered, ends }
    }
}

impl<W: PrimInt> Fork<W> {
    /// The choice with fewest exits, give or take some noise. It also notes those that are cornered.
    #[inline(always)]
    fn most_urgent(&mut self, neighbours: &[W; MAX_SQUARES], random: &mut Random) -> usize {
        let (mut best, mut choices) = (usize::MAX, self.choices);
        if choices.count_ones() == 1 {
            // A lone choice needs no score, but draws its noise all the same.
            random.below(1);
            return take_first(&mut choices);
        }
        while choices != W::zero() {
            let square = take_first(&mut choices);
            let exits = (neighbours[square] & self.unvisited).count_ones() as usize;
            let score = exits * FINENESS + random.below((NOISE * FINENESS) as u64) as usize;
            best = best.min(score * MAX_SQUARES + square);
            self.cornered = self.cornered | if exits < 2 { W::one() << square } else { W::zero() };
        }
        best % MAX_SQUARES
    }
}
