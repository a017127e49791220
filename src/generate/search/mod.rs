//! The exact search: can a walk be finished, and how?
//!
//! | Stage | File | What it does |
//! |---|---|---|
//! | Pose | `course`, `graph` | Turns the rest of the tour into a cycle through a graph. |
//! | Propagate | `edges` | Forces and drops the edges that leave no choice. |
//! | Match | `cover` | Gives every vertex two edges, which makes a set of cycles. |
//! | Filter | `filter`, `pockets` | Settles edges by matching theory and by connectivity. |
//! | Merge | `cycles` | Joins the cycles. One cycle is the answer. |
//! | Branch | `branch` | Runs the stages, and tries an edge both ways when they stall. |
//!
//! `reason` and `dead_ends` look for proofs that a person can follow.

mod branch;
mod budget;
mod course;
mod cover;
mod cycles;
mod dead_ends;
mod edges;
mod filter;
mod graph;
mod pockets;
mod reason;

pub(crate) use budget::{Budget, Effort};
pub use course::MAX_SEARCH_SQUARES;
pub(crate) use course::{Course, Rest};
pub(crate) use dead_ends::most_kept;
pub(crate) use reason::reason;

use super::random::Random;
use crate::board::{BoardError, Square, memory};
use graph::Graph;

/// What a search found out.
pub(crate) enum Outcome {
    /// The unvisited squares, in an order that finishes the tour.
    Tour(Vec<Square>),
    Impossible,
    Undecided,
}

/// Searches for the rest of a tour. Each later `round` tries differently, and for longer.
pub(crate) fn attempt(
    rest: Rest,
    budget: &mut Budget,
    round: u32,
    seed: u64,
) -> Result<Outcome, BoardError> {
    if rest.squares().is_empty() {
        return Ok(if rest.is_tour() { Outcome::Tour(Vec::new()) } else { Outcome::Impossible });
    }
    if !rest.colours_balance() {
        return Ok(Outcome::Impossible);
    }
    let graph = Graph::of(rest)?;
    let random = Random(seed ^ Random(round.into()).below(u64::MAX));
    budget.lend(graph.arc_count(), round, |meter| branch::solve(rest, &graph, meter, random))
}

/// Attempts to finish the course's whole walk until that is decided or the budget is spent.
pub(crate) fn persist(
    course: &Course,
    budget: &mut Budget,
    seed: u64,
) -> Result<Outcome, BoardError> {
    let mut round = 0;
    loop {
        match attempt(course.after(course.walk().len()), budget, round, seed)? {
            Outcome::Undecided if !budget.is_spent() => round += 1,
            outcome => return Ok(outcome),
        }
    }
}

/// An empty list that can take `len` items without growing.
fn room_for<T>(len: usize) -> Result<Vec<T>, BoardError> {
    let mut items = Vec::new();
    memory::reserve(&mut items, len)?;
    Ok(items)
}
