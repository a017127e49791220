//! What some numbers could be. None of this asks whether they are a tour, or knows the piece.

use fearless_simd::{Level, dispatch, i32x8, prelude::*};
use rustc_hash::FxHashSet;

use crate::board::Grid;

/// The squares of the smallest board with a knight's tour, the 1×1 aside.
pub(super) const SMALLEST_TOUR: usize = 12;

/// A row or column of this many numbers is a board that has lost its shape.
pub(super) const LONG: usize = 9;

/// How many numbers are looked at, where a sample will do.
pub(super) const SAMPLE: usize = 4096;

/// No piece worth touring leaps further than this.
const LONGEST_LEAP: u32 = 12;

/// How many cells or squares there are, and how far they reach.
#[derive(Clone, Copy, Default)]
pub(in crate::read) struct Extent {
    pub numbers: usize,
    /// Those that are not negative.
    pub steps: usize,
    pub has_zero: bool,
    /// The greatest in even places and in odd ones, which for squares are the two coordinates.
    pub greatest: [i32; 2],
}

impl Extent {
    pub fn of(numbers: &[i32]) -> Self {
        let (chunks, rest) = numbers.as_chunks::<8>();
        // Filling the last chunk with −1 changes nothing.
        let last = std::array::from_fn(|lane| rest.get(lane).copied().unwrap_or(-1));
        dispatch!(Level::new(), simd => {
            let [mut greatest, mut zeros, mut negatives] = [i32x8::splat(simd, 0); 3];
            for chunk in chunks.iter().chain([&last]) {
                let lanes = i32x8::load_array_ref(simd, chunk);
                greatest = greatest.max(lanes);
                zeros = lanes.simd_eq(0).select(i32x8::splat(simd, 1), zeros);
                negatives -= lanes >> 31;
            }
            let (even, odd) = greatest.deinterleave(greatest);
            Self {
                numbers: numbers.len(),
                steps: 8 * (chunks.len() + 1) - negatives.reduce_sum() as u32 as usize,
                has_zero: zeros.reduce_max() > 0,
                greatest: [even.reduce_max(), odd.reduce_max()],
            }
        })
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            numbers: self.numbers + other.numbers,
            steps: self.steps + other.steps,
            has_zero: self.has_zero | other.has_zero,
            greatest: [0, 1].map(|side| self.greatest[side].max(other.greatest[side])),
        }
    }

    pub fn most(self) -> usize {
        self.greatest[0].max(self.greatest[1]) as usize
    }

    /// The squares of the smallest board that holds them as coordinates.
    pub fn area(self) -> usize {
        let [rows, cols] = self.greatest.map(|most| most as usize + usize::from(self.has_zero));
        rows.saturating_mul(cols)
    }
}

/// Whether numbers are labels: they go by ones, up from 0 or 1 or down to it.
#[inline]
pub(super) fn are_labels(numbers: impl Iterator<Item = i32>) -> bool {
    matches!(least_of_run(numbers), Some(0 | 1))
}

/// The least of some numbers that go up or down by ones.
#[inline]
pub(super) fn least_of_run(mut numbers: impl Iterator<Item = i32>) -> Option<i32> {
    let (first, second) = (numbers.next()?, numbers.next()?);
    let stride = Some(second.wrapping_sub(first)).filter(|stride| matches!(stride, -1 | 1))?;
    let follows = |last: i32, next: i32| (next.wrapping_sub(last) == stride).then_some(next);
    Some(first.min(numbers.try_fold(second, follows)?))
}

/// Whether most cells are unvisited, or are different steps below a limit.
pub(super) fn could_be_steps(cells: &[i32], limit: usize) -> bool {
    let (cells, mut seen) = (&cells[..cells.len().min(SAMPLE)], FxHashSet::default());
    let fits = |&&cell: &&i32| {
        matches!(cell, Grid::UNVISITED | 0) || (cell as usize <= limit && seen.insert(cell))
    };
    4 * cells.iter().filter(fits).count() > 3 * cells.len()
}

/// The first moves in a list of coordinates, each as its shorter and its longer side.
fn leaps(squares: &[i32]) -> impl ExactSizeIterator<Item = [u32; 2]> + Clone {
    squares.as_chunks::<2>().0.windows(2).take(16).map(|two| {
        let [a, b] = [0, 1].map(|side| two[0][side].abs_diff(two[1][side]));
        [a.min(b), a.max(b)]
    })
}

/// Whether at least so many quarters of those moves pass a test.
fn share(squares: &[i32], quarters: usize, passes: impl Fn(&[u32; 2]) -> bool) -> bool {
    4 * leaps(squares).filter(passes).count() >= quarters * leaps(squares).len()
}

/// Whether coordinates lie near each other or crowd one board, unlike `utf8 sha256 arm64`.
pub(super) fn could_be_squares(squares: &[i32]) -> bool {
    share(squares, 3, |leap| leap[1] <= LONGEST_LEAP)
        || Extent::of(squares).area() <= 2 * squares.len()
}

/// Whether squares go through a board in order: `(0,0) (0,1) (0,2)`.
pub(super) fn are_in_order(squares: &[i32]) -> bool {
    squares.len() > 2 && share(squares, 2, |leap| leap[1] == 1)
}

/// Whether neither coordinate stays the same, unlike those of `1/25 2/25 3/25`.
pub(super) fn both_vary(squares: &[i32]) -> bool {
    (0..2).all(|side| squares.iter().skip(side).step_by(2).any(|&other| other != squares[side]))
}

/// Whether coordinates are nearly all different, and a good part of one board.
pub(super) fn cover_a_board(squares: &[i32]) -> bool {
    let sample = squares[..squares.len().min(SAMPLE)].as_chunks::<2>().0;
    Extent::of(squares).area() <= 3 * squares.len() / 2
        && both_vary(squares)
        && 10 * sample.iter().collect::<FxHashSet<_>>().len() >= 9 * sample.len()
}

/// Whether squares mostly zigzag by one leap, as few logs do: `(0,0) (1,2) (2,0)`.
pub(super) fn keep_one_leap(squares: &[i32]) -> bool {
    let is_straight = |side: usize| {
        let numbers = squares.iter().skip(side).step_by(2).take(16);
        numbers.clone().is_sorted() || numbers.is_sorted_by(|a, b| a >= b)
    };
    let first = leaps(squares).next().filter(|leap| leap[1] > 1);
    first.is_some_and(|first| share(squares, 3, |leap| *leap == first)) && !(0..2).all(is_straight)
}

/// Whether pairs are a table of a piece's moves, which cancel out: `(2,1) (1,2) (-1,2) …`.
pub(super) fn are_a_pieces_moves(pairs: &[i32]) -> bool {
    let pairs = pairs.as_chunks::<2>().0;
    (4..=16).contains(&pairs.len())
        && pairs.iter().all(|&pair| pair != [0, 0] && pairs.contains(&pair.map(i32::wrapping_neg)))
}
