//! The faults of a move list that is not a tour.

use std::collections::HashMap;

use super::{Fault, Reached, Verdict};
use crate::board::{BoardError, MoveList, Square, memory};
use crate::rules::Rules;

pub(super) fn faults(list: &MoveList, rules: &Rules) -> Result<Verdict, BoardError> {
    let (size, first, shape) = (list.size(), list.first(), rules.shape_on(list.size()));
    let is_hole = |square: Square| shape.is_some_and(|shape| !shape.contains(square));
    let last = first.last_of(list.squares().len());
    let mut verdict = Verdict::new(size, first, last, Some(list.square(0)));
    let mut visits = Visits::new(size.squares(), list.squares().len())?;
    let end = first.last_of(list.visits());
    let (mut visited, mut previous) = (0, None);
    for (step, square) in (first.number()..).zip(list.squares()) {
        if let Some(from) = previous.replace(square) {
            verdict.note_move(&rules.piece, step, from, square);
        }
        if step > end {
            break;
        }
        match size.index(square).map(|index| visits.first_step(index, step)) {
            None => verdict.note(|| Fault::OffBoard { step, square }),
            Some(_) if is_hole(square) => verdict.note(|| Fault::OnHole { step, square }),
            Some(earliest) if earliest == step => visited += 1,
            Some(earlier_step) => verdict.note(|| Fault::Revisited { step, square, earlier_step }),
        }
    }
    let all = if rules.assumes_holes() { visited } else { size.squares() };
    let squares = shape.map_or(all, |shape| shape.squares());
    verdict.holes = size.squares() - squares;
    if let count @ 1.. = squares - visited {
        let is_free =
            |&at: &Square| size.index(at).is_some_and(|at| !visits.contains(at)) && !is_hole(at);
        let square = list.square(list.visits() - 1);
        let dead_end = !rules.piece.neighbours(square).any(|exit| is_free(&exit));
        let left = (0..size.squares()).map(|index| size.square(index)).filter(is_free);
        verdict.note(|| Fault::Unvisited {
            count,
            squares: left.take(Fault::MAX_SQUARES.min(count)).collect(),
            reached: Some(Reached { step: end, square, dead_end }),
            lone_zero: false,
        });
    }
    Ok(verdict)
}

/// The first step on each square. A short list on a vast board must not cost a vast table.
enum Visits {
    Dense(Vec<i32>),
    Sparse(HashMap<usize, i32>),
}

impl Visits {
    const NEVER: i32 = -1;

    fn new(squares: usize, listed: usize) -> Result<Self, BoardError> {
        if squares / 16 <= listed {
            return memory::filled(Self::NEVER, squares).map(Self::Dense);
        }
        let mut steps = HashMap::new();
        steps.try_reserve(listed).map_err(|_| BoardError::OutOfMemory)?;
        Ok(Self::Sparse(steps))
    }

    /// Records a visit, and gives the earliest step on that square.
    #[inline]
    fn first_step(&mut self, index: usize, step: i32) -> i32 {
        let earliest = match self {
            Self::Dense(steps) => &mut steps[index],
            Self::Sparse(steps) => steps.entry(index).or_insert(Self::NEVER),
        };
        if *earliest == Self::NEVER {
            *earliest = step;
        }
        *earliest
    }

    fn contains(&self, index: usize) -> bool {
        match self {
            Self::Dense(steps) => steps[index] != Self::NEVER,
            Self::Sparse(steps) => steps.contains_key(&index),
        }
    }
}
