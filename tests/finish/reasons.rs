//! Whether what an obstacle says is true, straight from its definition.

use ktour::{Obstacle, Rules, Square};

use super::puzzle::Puzzle;

/// A puzzle after a walk.
pub struct Scene<'a> {
    puzzle: &'a Puzzle,
    walk: &'a [Square],
    left: Vec<Square>,
}

impl<'a> Scene<'a> {
    pub fn new(puzzle: &'a Puzzle, walk: &'a [Square]) -> Self {
        Self { puzzle, walk, left: puzzle.unvisited(walk) }
    }

    pub fn bears_out(&self, obstacle: Obstacle) -> bool {
        let Self { puzzle, walk, ref left } = *self;
        let (closed, size) = (puzzle.rules.closed, puzzle.size);
        let has_exit = |square| left.iter().any(|&next| puzzle.joins(square, next));
        let is_end = |square| left.contains(&square) && self.ways(square) <= 1;
        let distinct =
            |squares: &[Square]| (1..squares.len()).all(|at| !squares[..at].contains(&squares[at]));
        let all_need = |squares: &[Square], hub| {
            distinct(squares)
                && squares.iter().all(|&at| puzzle.joins(at, hub) && self.needs_all(at))
        };
        let sides = [size.rows(), size.cols()];
        match obstacle {
            Obstacle::TooNarrow => {
                puzzle.rules.piece.is_knight() && sides.iter().any(|&side| side < 3)
            }
            Obstacle::TooSmall => {
                ktour::exists(size, &Rules { start: None, any: true, ..puzzle.rules.clone() })
                    == Ok(false)
            }
            Obstacle::OddSquares => closed && self.alternates() && puzzle.squares.len() % 2 == 1,
            Obstacle::WrongColour => size.squares() % 2 == 1 && !alike(walk[0], Square::TOP_LEFT),
            Obstacle::FourLines => puzzle.rules.piece.is_knight() && sides.contains(&4),
            Obstacle::Colours { square, same, other } => {
                let count = puzzle.squares.iter().filter(|&&at| alike(at, square)).count();
                self.alternates()
                    && walk.first().map_or(same > other, |&start| start == square)
                    && (same, other) == (count, puzzle.squares.len() - count)
                    && same != other
                    && (closed || same != other + 1)
            }
            Obstacle::Isolated { square } => {
                puzzle.squares.contains(&square)
                    && puzzle.squares.iter().all(|&at| !puzzle.joins(at, square))
            }
            Obstacle::Unreachable { square } => {
                left.len() > 1 && left.contains(&square) && !has_exit(square)
            }
            Obstacle::NoWayBack { square } => {
                let closes = left.is_empty() && puzzle.joins(self.head(), square);
                closed && square == walk[0] && !has_exit(square) && !closes
            }
            Obstacle::DeadEnd { square } => closed && is_end(square),
            Obstacle::WrongEnd { square } => is_end(square) && !self.suits_last(square),
            Obstacle::TwoEnds { squares } if closed => all_need(&squares, walk[0]),
            Obstacle::TwoEnds { squares } => {
                !walk.is_empty() && distinct(&squares) && squares.into_iter().all(is_end)
            }
            Obstacle::ThreeEnds { squares } => {
                distinct(&squares) && squares.into_iter().all(is_end)
            }
            Obstacle::CutInTwo { squares: [a, b] } => {
                left.contains(&a) && left.contains(&b) && !self.reach(a, None).contains(&b)
            }
            Obstacle::Pocket { square, gate } => self.pocket(square, gate).is_some_and(|pocket| {
                pocket.iter().all(|&at| {
                    if closed { !puzzle.joins(at, walk[0]) } else { !self.suits_last(at) }
                })
            }),
            Obstacle::TwoPockets { squares, gates } => {
                let [a, b] = [0, 1].map(|at| self.pocket(squares[at], gates[at]));
                a.zip(b).is_some_and(|(a, b)| a.iter().all(|square| !b.contains(square)))
            }
            Obstacle::TwoNext { squares } => all_need(&squares, self.head()),
            Obstacle::Crowded { square, squares } => {
                (left.contains(&square) || walk == [square]) && all_need(&squares, square)
            }
            Obstacle::ForcedMoves { square } => {
                let is_in_play =
                    left.contains(&square) || [walk.first(), walk.last()].contains(&Some(&square));
                is_in_play && self.forced_moves_clash()
            }
            Obstacle::EarlyCrossing { squares } => {
                let line = |at: Square| if size.rows() == 4 { at.row } else { at.col };
                sides.contains(&4)
                    && walk.ends_with(&squares)
                    && walk.len() - 1 != size.squares() / 2
                    && squares.iter().all(|&at| matches!(line(at), 1 | 2))
            }
            Obstacle::Exhausted => true,
            _ => panic!("{obstacle:?} has no test"),
        }
    }

    fn head(&self) -> Square {
        self.walk[self.walk.len() - 1]
    }

    fn ways(&self, square: Square) -> usize {
        let start = self.walk.first().filter(|_| self.puzzle.rules.closed && self.walk.len() > 1);
        let others = self.left.iter().chain(self.walk.last()).chain(start);
        others.filter(|&&other| self.puzzle.joins(square, other)).count()
    }

    /// Whether every tour would use all the ways of an unvisited square.
    fn needs_all(&self, square: Square) -> bool {
        let end_is_taken =
            self.puzzle.rules.closed || self.left.iter().any(|&at| self.ways(at) == 1);
        self.left.contains(&square)
            && self.ways(square) <= 2
            && (end_is_taken || !self.suits_last(square))
    }

    /// Whether the rest cannot be a ring, by the rules of two ways a square and no short loop.
    /// The ring has two more places, `head` and `end`, which stand for the walk.
    fn forced_moves_clash(&self) -> bool {
        let Self { puzzle, walk, ref left } = *self;
        let (head, end) = (left.len(), left.len() + 1);
        // A free start may as well be on the more numerous colour.
        let is_major = |at| 2 * left.iter().filter(|&&other| alike(at, other)).count() > left.len();
        let start = walk
            .first()
            .copied()
            .or(left.iter().copied().find(|&at| is_major(at)))
            .unwrap_or_default();
        let suits =
            |step: usize, at| !self.alternates() || alike(at, start) == step.is_multiple_of(2);
        let joins = |a: usize, b: usize| match b {
            _ if b < head => puzzle.joins(left[a], left[b]),
            _ if b == head => {
                walk.last().map_or(suits(0, left[a]), |&at| puzzle.joins(at, left[a]))
            }
            _ if puzzle.rules.closed => puzzle.joins(start, left[a]),
            _ => suits(puzzle.squares.len() - 1, left[a]),
        };
        let pairs = (0..head).flat_map(|a| (a + 1..=end).map(move |b| [a, b]));
        let mut open: Vec<_> = pairs.filter(|&[a, b]| joins(a, b)).collect();
        let mut forced = vec![[head, end]];
        // Places that forced moves join share a group.
        let mut groups: Vec<_> = (0..=end).map(|place| place.min(head)).collect();
        let count =
            |moves: &[[usize; 2]], place| moves.iter().filter(|ends| ends.contains(&place)).count();
        loop {
            open.retain(|&[a, b]| {
                count(&forced, a) < 2
                    && count(&forced, b) < 2
                    && (groups[a] != groups[b] || forced.len() == end)
            });
            let ways: Vec<_> = (0..=end).map(|at| count(&open, at) + count(&forced, at)).collect();
            if ways.iter().any(|&ways| ways < 2) {
                return true;
            }
            let Some(needed) = open.iter().position(|&[a, b]| ways[a] == 2 || ways[b] == 2) else {
                return false;
            };
            let [kept, merged] = open[needed].map(|place| groups[place]);
            groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
            forced.push(open.swap_remove(needed));
        }
    }

    fn alternates(&self) -> bool {
        let squares = &self.puzzle.squares;
        squares.iter().all(|&a| squares.iter().all(|&b| !(self.puzzle.joins(a, b) && alike(a, b))))
    }

    fn suits_last(&self, square: Square) -> bool {
        !self.alternates() || alike(square, self.walk[0]) == (self.puzzle.squares.len() % 2 == 1)
    }

    /// The unvisited squares with a route to `from` that avoids `gate`.
    fn reach(&self, from: Square, gate: Option<Square>) -> Vec<Square> {
        let mut found = vec![from];
        while let Some(&next) = self.left.iter().find(|&&at| {
            Some(at) != gate
                && !found.contains(&at)
                && found.iter().any(|&by| self.puzzle.joins(by, at))
        }) {
            found.push(next);
        }
        found
    }

    fn pocket(&self, square: Square, gate: Square) -> Option<Vec<Square>> {
        let pocket = self.reach(square, Some(gate));
        let is_shut = pocket.iter().all(|&at| !self.puzzle.joins(self.head(), at));
        (is_shut && square != gate && self.left.contains(&square)).then_some(pocket)
    }
}

fn alike(a: Square, b: Square) -> bool {
    (a.row + a.col + b.row + b.col) % 2 == 0
}
