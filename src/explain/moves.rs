//! The faults of a move list that is not a tour.

use std::collections::HashMap;

use super::{Fault, Reached, Verdict};
use crate::board::{BoardError, MoveList, memory};

pub(super) fn faults(list: &MoveList) -> Result<Verdict, BoardError> {
    let size = list.size();
    let mut verdict = Verdict::new(size, list.first(), Some(list.square(0)));
    let mut visits = Visits::new(size.squares(), list.squares().len())?;
    let end = list.visits() - 1;
    let step_of = |place: usize| place as i32 + list.first().number();
    let (mut visited, mut previous) = (0, None);
    for (place, square) in list.squares().enumerate() {
        let step = step_of(place);
        if let Some(from) = previous.replace(square) {
            verdict.note_move(step, from, square);
        }
        if place > end {
            break;
        }
        match size.index(square).map(|index| visits.first_step(index, step)) {
            None => verdict.note(|| Fault::OffBoard { step, square }),
            Some(earliest) if earliest == step => visited += 1,
            Some(earlier_step) => verdict.note(|| Fault::Revisited { step, square, earlier_step }),
        }
    }
    if visited < size.squares() {
        let count = size.squares() - visited;
        let square = list.square(end);
        let mut exits = square.neighbours().filter_map(|exit| size.index(exit));
        let dead_end = exits.all(|index| visits.contains(index));
        let left = (0..size.squares()).filter(|&index| !visits.contains(index));
        verdict.note(|| Fault::Unvisited {
            count,
            squares: left.take(Fault::MAX_SQUARES.min(count)).map(|at| size.square(at)).collect(),
            reached: Some(Reached { step: step_of(end), square, dead_end }),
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
