//! What some numbers could be. None of this asks whether they are a tour, or whose moves they are.

use rustc_hash::FxHashSet;

use super::{Kind, Paragraph, Row};
use crate::board::Grid;

/// How many numbers are looked at, where a sample will do.
const SAMPLE: usize = 4096;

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
    pub fn of_numbers(numbers: &[i32]) -> Self {
        let (mut greatest, mut zeros, mut steps) = ([0; 8], [0_u32; 8], [0_u32; 8]);
        let mut note = |chunk: &[i32]| {
            for (lane, &number) in chunk.iter().enumerate() {
                greatest[lane] = greatest[lane].max(number);
                zeros[lane] |= u32::from(number == 0);
                steps[lane] += u32::from(number >= 0);
            }
        };
        let (chunks, rest) = numbers.as_chunks::<8>();
        chunks.iter().for_each(|chunk| note(chunk));
        note(rest);
        Self {
            numbers: numbers.len(),
            steps: steps.iter().sum::<u32>() as usize,
            has_zero: zeros != [0; 8],
            greatest: [0, 1].map(|side| {
                greatest[side..].iter().step_by(2).fold(0, |most, &next| most.max(next))
            }),
        }
    }

    pub fn of_row(row: Row) -> Self {
        if row.shape.kind == Kind::Cells {
            return Self::of_numbers(row.cells());
        }
        let squares = row.body().filter(|(item, _)| item.what.is_square());
        squares.map(|(_, numbers)| Self::of_numbers(numbers)).fold(Self::default(), Self::plus)
    }

    pub fn of(paragraph: &Paragraph) -> Self {
        *paragraph.extent.get_or_init(|| match paragraph.shapes().all(|shape| shape.is_bare) {
            true => Self::of_numbers(&paragraph.numbers),
            false => paragraph.rows().map(Self::of_row).fold(Self::default(), Self::plus),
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

/// The share of the first moves in a list of coordinates that go no further than `reach`, in percent.
fn within(squares: &[i32], reach: u32) -> usize {
    let moves = squares.as_chunks::<2>().0.windows(2).take(24);
    let is_near =
        |two: &&[[i32; 2]]| (0..2).all(|side| two[0][side].abs_diff(two[1][side]) <= reach);
    (100 * moves.clone().filter(is_near).count()).checked_div(moves.len()).unwrap_or(100)
}

/// Whether coordinates lie near each other or crowd one board, unlike `utf8 sha256 arm64`.
pub(super) fn could_be_squares(squares: &[i32]) -> bool {
    within(squares, LONGEST_LEAP) >= 75 || Extent::of_numbers(squares).area() <= 2 * squares.len()
}

/// Whether squares go through a board in order or stand still: `(0,0) (0,1) (0,2)`.
pub(super) fn are_in_order(squares: &[i32]) -> bool {
    squares.len() > 2 && within(squares, 1) >= 50
}

/// Whether neither coordinate stays the same, unlike those of `1/25 2/25 3/25`.
pub(super) fn both_vary(squares: &[i32]) -> bool {
    (0..2).all(|side| squares.iter().skip(side).step_by(2).any(|&other| other != squares[side]))
}

/// Whether coordinates are nearly all different, and a good part of one board.
pub(super) fn cover_a_board(squares: &[i32]) -> bool {
    let sample = squares[..squares.len().min(SAMPLE)].as_chunks::<2>().0;
    2 * Extent::of_numbers(squares).area() <= 3 * squares.len()
        && both_vary(squares)
        && 10 * sample.iter().collect::<FxHashSet<_>>().len() >= 9 * sample.len()
}
