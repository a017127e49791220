//! The squares that a diagram or picture points at.

use crate::board::Square;
use crate::explain::{Fault, Verdict};
use crate::finish::Why;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    FirstFault,
    OtherFault,
    /// The square of the move that lost the tour.
    Fatal,
    /// Where a tour goes in its place.
    Instead,
    /// A square that shows why the move is fatal.
    Reason,
}

/// The marks, most important first.
pub(super) fn of(verdict: &Verdict, why: Option<&Why>) -> Vec<(Square, Mark)> {
    let mut faults = verdict.faults.iter().map(Fault::squares).filter(|it| !it.is_empty());
    let first = faults.next().into_iter().flatten().map(|square| (square, Mark::FirstFault));
    let others = faults.flatten().map(|square| (square, Mark::OtherFault));
    let cause = why.map(of_why).unwrap_or_default().into_iter();
    // Where a stuck walk ends is only the symptom.
    if verdict.is_only_stuck() && why.is_some_and(|why| why.fatal.is_some()) {
        cause.chain(first).chain(others).collect()
    } else {
        first.chain(cause).chain(others).collect()
    }
}

pub(super) fn of_why(why: &Why) -> Vec<(Square, Mark)> {
    if !why.exact || why.keep == 0 {
        return Vec::new();
    }
    let reason = why.reason.iter().flat_map(|it| it.squares()).map(|at| (at, Mark::Reason));
    let (fatal, instead) = (why.fatal.zip(Some(Mark::Fatal)), why.instead.zip(Some(Mark::Instead)));
    fatal.into_iter().chain(instead).chain(reason).collect()
}
