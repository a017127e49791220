//! Finds where the unvisited squares hang together by one square, or not at all.
//!
//! A *pocket* is a set of squares with one way in, its gate. The gate cannot be used twice, so the
//! tour has to end in the pocket.

use std::ops::Range;

use super::budget::Halt;
use super::edges::{Edges, State};
use super::graph::{Arc, Graph, Vertex};
use super::room_for;
use crate::board::{BoardError, memory};

const UNSEEN: u32 = 0;

pub(super) struct Pocket {
    pub gate: Vertex,
    pub inside: Vertex,
    /// The numbers of its vertices.
    numbers: Range<u32>,
}

pub(super) enum Layout {
    /// No edge leaves the entry.
    Shut,
    /// No path joins these.
    Apart([Vertex; 2]),
    /// Neither of these holds the other.
    TwoPockets([Pocket; 2]),
    /// The innermost pocket, which may be everything past the entry.
    Nested(Pocket),
}

/// A vertex whose neighbours are being visited.
struct Visit {
    vertex: u32,
    /// The least number that it, or a vertex found by way of it, has an edge to.
    low: u32,
    untried: Range<Arc>,
}

pub(super) struct Pockets {
    /// The order in which a depth-first search from the entry meets each vertex.
    numbers: Vec<u32>,
    visits: Vec<Visit>,
}

impl Pockets {
    pub fn new(graph: &Graph) -> Result<Self, BoardError> {
        let count = graph.vertices().len();
        Ok(Self { numbers: memory::filled(UNSEEN, count)?, visits: room_for(count)? })
    }

    /// Drops every way to end outside a pocket.
    pub fn apply(&mut self, edges: &mut Edges) -> Result<(), Halt> {
        let Layout::Nested(pocket) = self.survey(edges) else { return Err(Halt::Contradiction) };
        let graph = edges.graph;
        for arc in graph.arcs(graph.exit).skip(1) {
            match edges.state(arc) {
                _ if self.holds(&pocket, graph.to(arc)) => {}
                State::Open => edges.drop(arc),
                State::Forced => return Err(Halt::Contradiction),
                State::Dropped => {}
            }
        }
        Ok(())
    }

    /// Whether a vertex lies in a pocket of the last survey.
    pub fn holds(&self, pocket: &Pocket, vertex: Vertex) -> bool {
        pocket.numbers.contains(&self.numbers[vertex])
    }

    pub fn survey(&mut self, edges: &Edges) -> Layout {
        let graph = edges.graph;
        let is_left = |&arc: &Arc| edges.state(arc) != State::Dropped;
        let Some(first) = graph.arcs(graph.entry).skip(1).find(is_left) else {
            return Layout::Shut;
        };
        self.numbers.fill(UNSEEN);
        (self.numbers[graph.entry], self.numbers[graph.exit]) = (1, u32::MAX);
        let (mut count, mut unseen) = (1, Some(graph.to(first)));
        let (mut inner, mut second) = (None::<Pocket>, None);
        loop {
            if let Some(vertex) = unseen {
                count += 1;
                self.numbers[vertex] = count;
                let untried = graph.arcs(vertex);
                self.visits.push(Visit { vertex: vertex as u32, low: count, untried });
            }
            let Some(Visit { vertex, low, untried }) = self.visits.last_mut() else { break };
            unseen = untried.filter(is_left).map(|arc| graph.to(arc)).find(|&to| {
                if self.numbers[to] != UNSEEN {
                    *low = self.numbers[to].min(*low);
                }
                self.numbers[to] == UNSEEN
            });
            if unseen.is_some() {
                continue;
            }
            let (inside, low) = (*vertex as Vertex, *low);
            self.visits.pop();
            let gate = self.visits.last_mut().map_or(graph.entry, |parent| {
                parent.low = parent.low.min(low);
                parent.vertex as Vertex
            });
            if low >= self.numbers[gate] {
                let pocket = Pocket { gate, inside, numbers: self.numbers[inside]..count + 1 };
                match &inner {
                    None => inner = Some(pocket),
                    Some(inner) if self.holds(&pocket, inner.inside) => {}
                    Some(_) => second = second.or(Some(pocket)),
                }
            }
        }
        let apart = self.numbers.iter().position(|&number| number == UNSEEN);
        match (apart, inner, second) {
            (Some(apart), ..) => Layout::Apart([graph.to(first), apart]),
            (_, Some(inner), Some(second)) => Layout::TwoPockets([inner, second]),
            (_, inner, _) => inner.map_or(Layout::Shut, Layout::Nested),
        }
    }
}
