//! The exact search: can a walk be finished, and how?
//!
//! | Stage | File | What it does |
//! |---|---|---|
//! | Pose | `course`, `graph` | Turns the rest of the tour into a cycle through a graph. |
//! | Propagate | `edges` | Forces and drops the edges that leave no choice. |
//! | Match | `cover`, `paths` | Gives every vertex two edges, which makes a set of cycles. |
//! | Filter | `filter`, `pockets` | Settles edges by matching theory and by connectivity. |
//! | Merge | `merge`, `cycles` | Joins the cycles. One cycle is the answer. |
//! | Branch | `branch`, `blame` | Runs the stages, and tries an edge both ways when they stall. |
//!
//! `probe` asks about a walk, within a `budget`, and `reason` looks for proofs that a person can follow.

mod blame;
mod branch;
mod budget;
mod course;
mod cover;
mod cycles;
mod edges;
mod filter;
mod graph;
mod merge;
mod obstacle;
mod paths;
mod pockets;
mod probe;
pub(crate) mod random;
mod reason;

#[cfg(feature = "page")]
pub(crate) use budget::ASKER;
pub(crate) use budget::{Budget, Effort};
pub use course::MAX_SEARCH_SQUARES;
pub(crate) use course::{Course, Rest};
pub(crate) use graph::Graph;
pub use obstacle::Obstacle;
pub(crate) use probe::{Outcome, Prober};
pub(crate) use reason::reason;

use crate::board::BoardError;
use crate::board::memory::room_for;

/// Tries to finish the course's whole walk until that is decided or the budget is spent.
pub(crate) fn persist(course: &Course, effort: Effort, seed: u64) -> Result<Outcome, BoardError> {
    let (kept, budget) = (course.walk().len(), Budget::new(course, effort));
    let (rest, mut round) = (course.after(kept), 0);
    let graph = Graph::of(rest)?;
    loop {
        match Prober::new(rest, &graph, &budget, round, seed)?.probe(kept)? {
            Outcome::Undecided if !budget.is_spent() => round += 1,
            outcome => return Ok(outcome),
        }
    }
}
