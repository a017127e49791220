//! What numbers and squares show of themselves, with little or no memory.

use super::cell::{self, Cell};
use crate::board::{Piece, Size, Square};

/// The smallest grid in lines has nine cells, and a table of a knight's moves has only eight.
pub(super) const ENOUGH: usize = 9;

/// How many moves are looked at, however long a walk is.
pub(super) const SAMPLE: usize = 256;

/// Enough about some numbers to see that they are a board's steps.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub count: usize,
    pub max: i32,
    sum: i64,
    /// Negative if any number is.
    pub signs: i32,
}

impl Tally {
    pub fn add(&mut self, cells: &[Cell]) {
        for number in cell::numbers(cells) {
            (self.count, self.max) = (self.count + 1, self.max.max(number));
            (self.sum, self.signs) = (self.sum + i64::from(number), self.signs | number);
        }
    }

    /// Whether they add up as each number from 0 or 1 once would. Only a rare faulty board does.
    pub fn is_whole(&self) -> bool {
        let (max, is_large) = (i64::from(self.max), self.count >= ENOUGH && self.signs >= 0);
        is_large && matches!(self.count as i64 - max, 0 | 1) && self.sum == max * (max + 1) / 2
    }
}

/// The ends of a list of squares, and the box round it.
#[derive(Clone, Copy, Default)]
pub(super) struct Trail {
    pub count: usize,
    pub first: [i32; 2],
    pub last: [i32; 2],
    pub low: [i32; 2],
    pub high: [i32; 2],
    /// Some line does not go on from the one before, as in the log of a search.
    is_broken: bool,
}

impl Trail {
    pub fn add(&mut self, squares: &[[i32; 2]], piece: &Piece) {
        let (Some(&first), Some(&last)) = (squares.first(), squares.last()) else { return };
        if self.count == 0 {
            (self.first, self.low, self.high) = (first, first, first);
        }
        for &[a, b] in squares {
            self.low = [self.low[0].min(a), self.low[1].min(b)];
            self.high = [self.high[0].max(a), self.high[1].max(b)];
        }
        self.is_broken |= self.count > 0 && !is_leap(piece, self.last, first);
        (self.count, self.last) = (self.count + squares.len(), last);
    }

    pub fn area(&self) -> usize {
        let side = |axis: usize| self.high[axis].abs_diff(self.low[axis]) as usize + 1;
        side(0).saturating_mul(side(1))
    }

    /// Whether it has as many squares as its box, not counting a return to the start.
    pub fn fills_its_box(&self) -> bool {
        let is_long = self.count > ENOUGH && !self.is_broken;
        is_long && self.count - usize::from(self.first == self.last) == self.area()
    }
}

pub(super) fn is_leap(piece: &Piece, [a, b]: [i32; 2], [c, d]: [i32; 2]) -> bool {
    piece.leaps_between(Square::new(a, b), Square::new(c, d))
}

/// The part of a list's moves that are legal. One legal move alone is too few to count as most.
pub(super) fn pair_share(piece: &Piece, pairs: &[i32]) -> f32 {
    let moves = pairs.as_chunks().0.windows(2).take(SAMPLE);
    let legal = moves.clone().filter(|two| is_leap(piece, two[0], two[1])).count();
    legal as f32 / moves.len().max(3) as f32
}

/// The same for a grid: the part of its steps that are a move from the step before.
pub(super) fn grid_share(piece: &Piece, cells: &[Cell], cols: usize) -> f32 {
    let Ok(size) = Size::of_cells(cells.len(), cols) else { return 0.0 };
    let is_step = |&(_, &step): &(usize, &i32)| step > 1 && step as usize <= cells.len();
    let (mut moves, mut legal, mut highest) = (0, 0, 0);
    for (place, &step) in cells.iter().enumerate().filter(is_step).take(SAMPLE) {
        let mut before = piece.neighbours(size.square(place)).filter_map(|it| size.index(it));
        legal += u16::from(before.any(|place| cells[place] == step - 1));
        (moves, highest) = (moves + 1, highest.max(step));
    }
    // A step that is on many squares is still one move.
    f32::from(legal).min(highest as f32) / f32::from(moves.max(3_u16))
}

/// Whether a row has no step that is among the latest of some cells.
pub(super) fn are_new(row: &[Cell], cells: &[Cell]) -> bool {
    let latest = &cells[cells.len().saturating_sub(SAMPLE)..];
    row.iter().take(SAMPLE).all(|step| *step <= 0 || !latest.contains(step))
}

/// Whether each number from 0 or 1 is there once.
pub(super) fn is_numbering(numbers: &[i32]) -> bool {
    let mut sorted = numbers.to_vec();
    sorted.sort_unstable();
    are_labels(sorted.into_iter())
}

pub(super) fn is_in_order(cells: &[Cell]) -> bool {
    cell::numbers(cells).is_sorted() || cell::numbers(cells).rev().is_sorted()
}

/// Whether they count by ones, from 0 or 1 or down to it.
pub(super) fn are_labels(mut numbers: impl Iterator<Item = i32>) -> bool {
    let Some((first, mut last)) = numbers.next().zip(numbers.next()) else { return false };
    let step = last.wrapping_sub(first);
    let counts_on = |next: i32| next.wrapping_sub(std::mem::replace(&mut last, next)) == step;
    matches!(step, 1 | -1) && numbers.all(counts_on) && matches!(first.min(last), 0 | 1)
}

/// Whether they are nearly a numbering, as those of a board that has lost some cells are.
pub(super) fn fit_together(cells: &[Cell]) -> bool {
    let mut steps = Vec::from_iter(cells.iter().copied().filter(|&step| step > 0));
    steps.sort_unstable();
    let is_dense = steps.last().is_none_or(|&max| max as usize * 4 <= steps.len() * 5);
    is_dense && steps.is_sorted_by(|a, b| a < b) && !are_labels(cell::numbers(cells))
}
