//! Joins the cycles of a cover into one.
//!
//! Two cycles that run side by side are joined by a *swap*:
//!
//! ```text
//! ─a───b─      ─a   b─
//!          →    │   │
//! ─c───d─      ─c   d─
//! ```
//!
//! When no swap is left, each cycle is *shaken*: an edge out of it is brought in along a longer
//! alternating cycle. That could as well split cycles as join them, so the effect is foreseen.

use super::budget::Halt;
use super::cover::Cover;
use super::cycles::{Cycle, Cycles};
use super::edges::Edges;
use super::graph::{Arc, Vertex};
use super::paths::Search;
use super::random::Random;

/// How many ways out of a cycle one shake tries.
const TRIES: usize = 32;

pub(super) struct Merger<'a, 'g> {
    pub edges: &'a Edges<'g>,
    pub cover: &'a mut Cover<'g>,
    pub cycles: &'a mut Cycles,
    pub random: &'a mut Random,
}

impl Merger<'_, '_> {
    /// Makes the swaps that it finds. The count of cycles is then exact.
    pub fn swap_all(&mut self) {
        let Self { edges, .. } = *self;
        self.cycles.trace(self.cover);
        let longest = self.cycles.all().max_by_key(|cycle| cycle.length).map(|cycle| cycle.label);
        for a in edges.graph.vertices() {
            if self.cycles.count() == 1 {
                break;
            }
            if Some(self.cycles.traced_label(a)) == longest || edges.is_full(a) {
                continue;
            }
            for arc in edges.graph.arcs(a).filter(|&arc| edges.is_open(arc)) {
                let c = edges.graph.to(arc);
                if self.cycles.label(a) != self.cycles.label(c) && self.swap(arc) {
                    self.cycles.join(a, c);
                }
            }
        }
    }

    /// After swaps, shakes each cycle but the longest. The count of cycles is then only a guess.
    pub fn shake_all(&mut self) -> Result<(), Halt> {
        if !self.cycles.is_as_traced() {
            self.cycles.trace(self.cover);
        }
        let mut cycles: Vec<Cycle> = self.cycles.all().collect();
        cycles.sort_by_key(|cycle| cycle.length);
        cycles.pop();
        let ways: Vec<_> = cycles.into_iter().map(|cycle| self.ways_out(cycle, TRIES)).collect();
        ways.iter().try_for_each(|ways| self.shake(ways))
    }

    /// After swaps, some edge out of the shortest cycle.
    pub fn way_out(&mut self) -> Option<Arc> {
        let shortest = self.cycles.all().min_by_key(|cycle| cycle.length)?;
        self.ways_out(shortest, 1).pop()
    }

    /// Joins two cycles by the arc `ac` between them and one beside it, if there is one.
    fn swap(&mut self, ac: Arc) -> bool {
        let (edges, graph) = (self.edges, self.edges.graph);
        let open_at =
            |vertex| self.cover.held(vertex).into_iter().filter(|&arc| edges.is_open(arc));
        let found = open_at(graph.from(ac)).find_map(|ab| {
            open_at(graph.to(ac)).find_map(|cd| {
                let bd =
                    graph.between(graph.to(ab), graph.to(cd)).filter(|&bd| edges.is_open(bd))?;
                Some([ac, cd, bd, ab])
            })
        });
        found.inspect(|path| self.cover.flip(path)).is_some()
    }

    /// Brings in a way that leaves fewer cycles, or else one that leaves as many.
    /// If no cover at all has a way out of the cycle, there is no tour.
    fn shake(&mut self, ways: &[Arc]) -> Result<(), Halt> {
        let graph = self.edges.graph;
        let mut best: Option<(isize, Vec<Arc>)> = None;
        let mut is_sealed = ways.len() < TRIES;
        for &way in ways {
            // An earlier shake may have used this way, or made it needless.
            let (from, to) = (graph.from(way), graph.to(way));
            if !self.cover.is_spare(self.edges, from, way)
                || self.cycles.label(from) == self.cycles.label(to)
            {
                return Ok(());
            }
            let found = self.cover.cycle_through(self.edges, way);
            is_sealed &= found == Err(Search::Exhausted);
            let Ok(path) = found else { continue };
            let lost = path.iter().skip(1).step_by(2).map(|&arc| [graph.from(arc), graph.to(arc)]);
            match self.cycles.change(&lost.collect::<Vec<_>>()) {
                Some(change @ ..0) => {
                    best = Some((change, path.to_vec()));
                    break;
                }
                Some(0) if best.is_none() => best = Some((0, path.to_vec())),
                _ => {}
            }
        }
        let Some((change, path)) = best else {
            return if is_sealed { Err(Halt::Contradiction) } else { Ok(()) };
        };
        self.cover.flip(&path);
        if change < 0 {
            path.iter().for_each(|&arc| self.cycles.join(graph.from(arc), graph.to(arc)));
        }
        Ok(())
    }

    /// Up to `count` open edges out of a cycle, drawn at random.
    fn ways_out(&mut self, cycle: Cycle, count: usize) -> Vec<Arc> {
        let (edges, graph) = (self.edges, self.edges.graph);
        let arcs = self.cover.cycle(cycle.member as Vertex).flat_map(|member| graph.arcs(member));
        let leaves =
            |&arc: &Arc| edges.is_open(arc) && self.cycles.label(graph.to(arc)) != cycle.label;
        let mut ways: Vec<Arc> = arcs.filter(leaves).collect();
        for at in 0..count.min(ways.len()) {
            let pick = at + self.random.below((ways.len() - at) as u64) as usize;
            ways.swap(at, pick);
        }
        ways.truncate(count);
        ways
    }
}
