//! Remembers which edges keep leading to contradictions, so that they can be chosen first.

use std::collections::BTreeMap;

use super::edges::Edges;
use super::graph::Arc;

/// How many of the edges that follow from a choice share its blame.
const SHARERS: usize = 20;

#[derive(Default)]
pub(super) struct Blame {
    scores: BTreeMap<Arc, u64>,
    failures: u64,
}

impl Blame {
    /// Blames the edges settled `since` the last choice, which has failed. Later failures weigh more.
    pub fn add(&mut self, edges: &Edges, since: usize) {
        self.failures += 1;
        for (at, &arc) in edges.settled()[since..].iter().take(SHARERS).enumerate() {
            let share = if at == 0 { 5 } else { 1 };
            *self.scores.entry(arc.min(edges.graph.back(arc))).or_default() +=
                share * self.failures;
        }
    }

    /// The open edge with most blame.
    pub fn worst(&self, edges: &Edges) -> Option<Arc> {
        let open = self.scores.iter().filter(|&(&arc, _)| edges.is_open(arc));
        open.max_by_key(|&(_, score)| score).map(|(&arc, _)| arc)
    }
}
