//! Which edges the cycle must use and which it cannot, and what follows from that.
//!
//! A vertex with two edges left needs both. One with two forced edges loses the rest. An edge that
//! would close a short cycle goes.

use super::budget::Halt;
use super::graph::{Arc, Graph, Vertex};
use super::room_for;
use crate::board::{BoardError, memory};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    Open,
    Forced,
    Dropped,
}

#[derive(Clone, Copy)]
struct Tally {
    /// Edges not dropped.
    left: u32,
    forced: u32,
    /// The far end of the path of forced edges that ends, or last ended, here.
    far_end: u32,
}

pub(super) struct Edges<'a> {
    pub graph: &'a Graph,
    states: Vec<State>,
    tallies: Vec<Tally>,
    forced: usize,
    /// An arc of each edge that is no longer open, oldest first.
    settled: Vec<Arc>,
    /// Vertices at which something may follow.
    pending: Vec<u32>,
}

impl<'a> Edges<'a> {
    pub fn new(graph: &'a Graph) -> Result<Self, BoardError> {
        let count = graph.vertices().len();
        let (mut tallies, mut pending) = (room_for(count)?, room_for(2 * count)?);
        tallies.extend(graph.vertices().map(|vertex| Tally {
            left: graph.arcs(vertex).len() as u32,
            forced: 0,
            far_end: vertex as u32,
        }));
        pending.extend((0..count as u32).filter(|&vertex| tallies[vertex as usize].left <= 2));
        let states = memory::filled(State::Open, graph.arc_count())?;
        let settled = room_for(graph.arc_count() / 2)?;
        Ok(Self { graph, states, tallies, forced: 0, settled, pending })
    }

    #[inline]
    pub fn state(&self, arc: Arc) -> State {
        self.states[arc as usize]
    }

    #[inline]
    pub fn is_open(&self, arc: Arc) -> bool {
        self.state(arc) == State::Open
    }

    /// Whether a vertex has both its edges.
    #[inline]
    pub fn is_full(&self, vertex: Vertex) -> bool {
        self.tallies[vertex].forced == 2
    }

    pub fn settled(&self) -> &[Arc] {
        &self.settled
    }

    /// Rules out an open edge.
    pub fn drop(&mut self, arc: Arc) {
        for end in self.settle(arc, State::Dropped) {
            self.tallies[end].left -= 1;
            if self.tallies[end].left <= 2 && self.tallies[end].forced < 2 {
                self.pending.push(end as u32);
            }
        }
    }

    /// Requires an open edge.
    pub fn force(&mut self, arc: Arc) -> Result<(), Halt> {
        let ends = [self.graph.from(arc), self.graph.to(arc)];
        if ends.iter().any(|&end| self.is_full(end)) {
            return Err(Halt::Contradiction);
        }
        let [a, b] = ends.map(|end| self.tallies[end].far_end);
        self.forced += 1;
        for end in self.settle(arc, State::Forced) {
            self.tallies[end].forced += 1;
            if self.tallies[end].forced == 2 && self.tallies[end].left > 2 {
                self.pending.push(end as u32);
            }
        }
        (self.tallies[a as usize].far_end, self.tallies[b as usize].far_end) = (b, a);
        if self.forced + 1 < self.tallies.len()
            && let Some(shortcut) = self.graph.between(a as Vertex, b as Vertex)
            && self.is_open(shortcut)
        {
            self.drop(shortcut);
        }
        Ok(())
    }

    /// Draws every conclusion from the edges settled so far.
    pub fn propagate(&mut self) -> Result<(), Halt> {
        self.find_starved().map_or(Ok(()), |_| Err(Halt::Contradiction))
    }

    /// Propagates until some vertex cannot have two edges, if that happens.
    pub fn find_starved(&mut self) -> Option<Vertex> {
        while let Some(vertex) = self.pending.pop() {
            let vertex = vertex as Vertex;
            for arc in self.graph.arcs(vertex) {
                if self.is_open(arc) && self.is_full(vertex) {
                    self.drop(arc);
                } else if self.is_open(arc) && self.force(arc).is_err() {
                    return Some(vertex);
                }
            }
            if self.tallies[vertex].left < 2 {
                return Some(vertex);
            }
        }
        None
    }

    /// Reopens all but the first `count` edges settled, from which nothing more followed.
    pub fn undo_to(&mut self, count: usize) {
        self.pending.clear();
        for arc in self.settled.drain(count..).rev() {
            let (back, was) = (self.graph.back(arc), self.states[arc as usize]);
            (self.states[arc as usize], self.states[back as usize]) = (State::Open, State::Open);
            let ends = [self.graph.to(back), self.graph.to(arc)];
            if was == State::Dropped {
                ends.into_iter().for_each(|end| self.tallies[end].left += 1);
                continue;
            }
            self.forced -= 1;
            for end in ends {
                let tally = &mut self.tallies[end];
                tally.forced -= 1;
                let far_end = if tally.forced == 0 { end } else { tally.far_end as Vertex };
                self.tallies[far_end].far_end = end as u32;
            }
        }
    }

    fn settle(&mut self, arc: Arc, state: State) -> [Vertex; 2] {
        let back = self.graph.back(arc);
        (self.states[arc as usize], self.states[back as usize]) = (state, state);
        self.settled.push(arc);
        [self.graph.to(back), self.graph.to(arc)]
    }
}
