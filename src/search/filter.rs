//! Settles the edges that every cover holds, or none does.
//!
//! One cover turns into any other by flipping alternating cycles, so those are the edges on no
//! such cycle. Give each vertex two nodes: one about to *gain* a spare edge, and one about to
//! *lose* a held edge. The cycles are then the strong components, which Tarjan's method finds.

use std::ops::Range;

use super::budget::Halt;
use super::cover::Cover;
use super::edges::Edges;
use super::graph::{Graph, Vertex};
use super::room_for;
use crate::board::{BoardError, memory};

const UNSEEN: u32 = 0;

fn gaining(vertex: Vertex) -> usize {
    2 * vertex
}

fn losing(vertex: Vertex) -> usize {
    2 * vertex + 1
}

/// A node whose successors are being visited.
struct Visit {
    node: u32,
    number: u32,
    /// Its arcs still to try or, for a losing node, the places of its held arcs.
    untried: Range<u32>,
}

pub(super) struct Filter {
    /// For each node, the least number that it is known to reach. Once its component is
    /// complete, that component's name, which is above every number.
    low: Vec<u32>,
    visits: Vec<Visit>,
    /// Nodes that have been visited, and whose component is not complete.
    waiting: Vec<u32>,
}

impl Filter {
    pub fn new(graph: &Graph) -> Result<Self, BoardError> {
        let nodes = 2 * graph.vertices().len();
        let low = memory::filled(UNSEEN, nodes)?;
        Ok(Self { low, visits: room_for(nodes)?, waiting: room_for(nodes)? })
    }

    pub fn apply(&mut self, edges: &mut Edges, cover: &Cover) -> Result<(), Halt> {
        let graph = edges.graph;
        let is_busy = |edges: &Edges, vertex: Vertex| graph.leads[vertex] && !edges.is_full(vertex);
        self.low.fill(UNSEEN);
        let mut count = 0;
        for root in graph.vertices().filter(|&vertex| is_busy(edges, vertex)) {
            self.explore(edges, cover, gaining(root), &mut count);
        }
        for from in graph.vertices() {
            if !is_busy(edges, from) {
                continue;
            }
            for arc in graph.arcs(from) {
                if edges.is_open(arc) && self.low[gaining(from)] != self.low[losing(graph.to(arc))]
                {
                    if cover.held(from).contains(&arc) {
                        edges.force(arc)?
                    } else {
                        edges.drop(arc)
                    }
                }
            }
        }
        Ok(())
    }

    /// Names the component of every node that `root` reaches.
    fn explore(&mut self, edges: &Edges, cover: &Cover, root: usize, count: &mut u32) {
        let graph = edges.graph;
        let mut unseen = (self.low[root] == UNSEEN).then_some(root);
        loop {
            if let Some(node) = unseen {
                *count += 1;
                self.low[node] = *count;
                let untried = if node == gaining(node / 2) { graph.arcs(node / 2) } else { 0..2 };
                self.visits.push(Visit { node: node as u32, number: *count, untried });
                self.waiting.push(node as u32);
            }
            let Some(visit) = self.visits.last_mut() else { return };
            let (node, vertex) = (visit.node as usize, visit.node as Vertex / 2);
            let mut low = self.low[node];
            unseen = visit.untried.find_map(|at| {
                let next = if node == gaining(vertex) {
                    cover.is_spare(edges, vertex, at).then(|| losing(graph.to(at)))?
                } else {
                    let arc = cover.held(vertex)[at as usize];
                    edges.is_open(arc).then(|| gaining(graph.to(arc)))?
                };
                if self.low[next] != UNSEEN {
                    low = low.min(self.low[next]);
                }
                (self.low[next] == UNSEEN).then_some(next)
            });
            self.low[node] = low;
            if unseen.is_none() {
                self.leave();
            }
        }
    }

    fn leave(&mut self) {
        let Some(Visit { node, number, .. }) = self.visits.pop() else { return };
        let low = self.low[node as usize];
        if low == number {
            while let Some(member) = self.waiting.pop() {
                self.low[member as usize] = !number;
                if member == node {
                    break;
                }
            }
        } else if let Some(parent) = self.visits.last() {
            self.low[parent.node as usize] = self.low[parent.node as usize].min(low);
        }
    }
}
