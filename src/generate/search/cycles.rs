//! Joins the cycles of a cover into one.
//!
//! Two cycles that run side by side are joined by a swap:
//!
//! ```text
//! ─a───b─      ─a   b─
//!          →    │   │
//! ─c───d─      ─c   d─
//! ```
//!
//! When no swap is left, each small cycle is *shaken*: an edge out of it is brought into the
//! cover. That may split other cycles, but the pieces tend to be easier to join.

use super::cover::Cover;
use super::edges::Edges;
use super::graph::{Arc, Graph, Vertex};
use super::room_for;
use crate::board::{BoardError, memory};
use crate::generate::random::Random;

const UNSEEN: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Cycle {
    /// A cycle that this one has been joined to, or itself.
    joined: u32,
    length: u32,
    member: u32,
}

pub(super) struct Cycles {
    /// The cycle that each vertex was in before any swap.
    labels: Vec<u32>,
    cycles: Vec<Cycle>,
}

impl Cycles {
    pub fn new(graph: &Graph) -> Result<Self, BoardError> {
        let count = graph.vertices().len();
        Ok(Self { labels: memory::filled(UNSEEN, count)?, cycles: room_for(count / 3)? })
    }

    /// Joins cycles by swaps, and says how many remain.
    pub fn merge(&mut self, edges: &Edges, cover: &mut Cover) -> usize {
        let graph = edges.graph;
        self.label(graph, cover);
        let (mut count, longest) = (self.cycles.len(), self.longest());
        for a in graph.vertices() {
            if self.labels[a] == longest {
                continue;
            }
            for arc in graph.arcs(a).filter(|&arc| edges.is_open(arc)) {
                let (ours, theirs) = (self.find(a), self.find(graph.to(arc)));
                if ours != theirs && swap(edges, cover, arc) {
                    self.join(ours, theirs);
                    count -= 1;
                }
            }
            if count == 1 {
                break;
            }
        }
        count
    }

    /// After a merge, an edge out of each cycle but the longest, the shortest cycle's first.
    pub fn ways_out(&mut self, edges: &Edges, cover: &Cover, random: &mut Random) -> Vec<Arc> {
        let graph = edges.graph;
        let mut cycles: Vec<Cycle> = self.remaining().collect();
        cycles.sort_by_key(|cycle| cycle.length);
        cycles.pop();
        let way_out = |cycle: Cycle| {
            let members = cover.cycle(cover.held(cycle.member as Vertex)[0]);
            let arcs = members.flat_map(|member| graph.arcs(member));
            let out =
                arcs.filter(|&arc| edges.is_open(arc) && self.find(graph.to(arc)) != cycle.joined);
            out.min_by_key(|_| random.below(1 << 32))
        };
        cycles.into_iter().filter_map(way_out).collect()
    }

    fn label(&mut self, graph: &Graph, cover: &Cover) {
        self.labels.fill(UNSEEN);
        self.cycles.clear();
        for member in graph.vertices() {
            if self.labels[member] == UNSEEN {
                let (label, mut length) = (self.cycles.len() as u32, 0);
                for vertex in cover.cycle(cover.held(member)[0]) {
                    self.labels[vertex] = label;
                    length += 1;
                }
                self.cycles.push(Cycle { joined: label, length, member: member as u32 });
            }
        }
    }

    fn remaining(&self) -> impl Iterator<Item = Cycle> {
        (0..).zip(&self.cycles).filter(|(at, cycle)| cycle.joined == *at).map(|(_, &cycle)| cycle)
    }

    fn longest(&self) -> u32 {
        self.remaining().max_by_key(|cycle| cycle.length).map_or(0, |cycle| cycle.joined)
    }

    /// The cycle that a vertex is in now.
    fn find(&self, vertex: Vertex) -> u32 {
        let mut label = self.labels[vertex];
        while self.cycles[label as usize].joined != label {
            label = self.cycles[label as usize].joined;
        }
        label
    }

    fn join(&mut self, a: u32, b: u32) {
        let mut pair = [a as usize, b as usize];
        pair.sort_by_key(|&label| self.cycles[label].length);
        let [short, long] = pair;
        self.cycles[short].joined = long as u32;
        self.cycles[long].length += self.cycles[short].length;
    }
}

/// Joins two cycles by the arc `ac` between them and one beside it, if there is one.
fn swap(edges: &Edges, cover: &mut Cover, ac: Arc) -> bool {
    let graph = edges.graph;
    for ab in cover.held(graph.from(ac)).into_iter().filter(|&arc| edges.is_open(arc)) {
        for cd in cover.held(graph.to(ac)).into_iter().filter(|&arc| edges.is_open(arc)) {
            if let Some(bd) = graph.between(graph.to(ab), graph.to(cd))
                && edges.is_open(bd)
            {
                cover.swap([ab, cd], [ac, bd]);
                return true;
            }
        }
    }
    false
}
