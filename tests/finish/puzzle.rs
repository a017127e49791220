//! A board and a piece, with plain answers about their tours.

use ktour::{Board, Grid, Rules, Size, Square};
use rustc_hash::FxHashSet;

#[derive(Debug)]
pub struct Puzzle {
    pub size: Size,
    pub rules: Rules,
    pub squares: Vec<Square>,
}

impl Puzzle {
    pub fn new(size: Size, rules: &Rules) -> Self {
        let (rows, cols) = (size.rows() as i32, size.cols() as i32);
        let places = (0..rows).flat_map(|row| (0..cols).map(move |col| Square::new(row, col)));
        let is_square = |&at: &Square| rules.shape.as_ref().is_none_or(|shape| shape.contains(at));
        Self { size, rules: rules.clone(), squares: places.filter(is_square).collect() }
    }

    pub fn joins(&self, a: Square, b: Square) -> bool {
        let (rows, cols) = a.distance(b);
        self.rules.piece.leaps().any(|leap| leap == (rows, cols) || leap == (cols, rows))
    }

    pub fn unvisited(&self, walk: &[Square]) -> Vec<Square> {
        self.squares.iter().copied().filter(|square| !walk.contains(square)).collect()
    }

    pub fn board(&self, walk: &[Square], first: i32) -> Board {
        let mut cells = vec![-1; self.size.squares()];
        (first..).zip(walk).for_each(|(step, &at)| cells[self.size.index(at).unwrap()] = step);
        Grid::new(self.size.cols(), cells).unwrap().into()
    }

    /// The squares of a grid in order. It must be a tour, with −1 on the holes.
    #[track_caller]
    pub fn tour_in(&self, grid: &Grid, first: i32) -> Vec<Square> {
        let mut tour = self.squares.clone();
        tour.sort_by_key(|&square| grid.get(square));
        assert_eq!(self.board(&tour, first), grid.clone().into());
        assert!(tour.windows(2).all(|pair| self.joins(pair[0], pair[1])), "{grid:?}");
        assert!(!self.rules.closed || self.joins(tour[0], tour[tour.len() - 1]), "{grid:?}");
        tour
    }

    /// Whether a tour begins with the walk, by trying every path. There are at most 64 squares.
    pub fn can_finish(&self, walk: &[Square]) -> bool {
        let (Some(&start), Some(&head)) = (walk.first(), walk.last()) else {
            let starts = if self.rules.closed { &self.squares[..1] } else { &self.squares };
            return starts.iter().any(|&start| self.can_finish(&[start]));
        };
        let left = self.unvisited(walk);
        if left.is_empty() {
            return !self.rules.closed || self.joins(head, start);
        }
        let beside = |from| -> u64 {
            (0..left.len()).filter(|&to| self.joins(from, left[to])).map(|to| 1 << to).sum()
        };
        let all = u64::MAX >> (64 - left.len());
        let moves = left.iter().map(|&square| beside(square)).collect();
        let ends = if self.rules.closed { beside(start) } else { all };
        Paths { moves, ends, failed: FxHashSet::default() }.cover(beside(head), all)
    }
}

struct Paths {
    moves: Vec<u64>,
    ends: u64,
    failed: FxHashSet<(u64, u64)>,
}

impl Paths {
    fn cover(&mut self, reach: u64, left: u64) -> bool {
        if left.count_ones() == 1 {
            return reach & left & self.ends != 0;
        }
        self.failed.insert((reach & left, left))
            && (0..self.moves.len())
                .filter(|next| (reach & left) >> next & 1 == 1)
                .any(|next| self.cover(self.moves[next], left & !(1 << next)))
    }
}
