//! The squares that a diagram or picture points at.

use crate::board::Square;
use crate::explain::{Fault, Verdict};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    FirstFault,
    OtherFault,
    /// The square of the move that lost the tour.
    Fatal,
    /// Where a tour goes in its place.
    Instead,
    /// A square that the fatal move dooms.
    Reason,
}

/// The marks, most important first.
pub(super) fn of(verdict: &Verdict) -> Vec<(Square, Mark)> {
    let mut faults = verdict.faults.iter().map(Fault::squares).filter(|it| !it.is_empty());
    let first = faults.next().into_iter().flatten().map(|square| (square, Mark::FirstFault));
    first.chain(faults.flatten().map(|square| (square, Mark::OtherFault))).collect()
}
