//! Gives every vertex two edges: a tour, but for being in several cycles.
//!
//! If no alternating path leads from a vertex that lacks an edge to another, no tour exists.

use super::budget::{Budget, Halt};
use super::edges::{Edges, State};
use super::graph::{Arc, Graph, NONE, Vertex};
use super::paths::{Link, Paths, Quest, Search};
use super::random::Random;
use super::room_for;
use crate::board::{BoardError, memory};

/// How many vertices the search for an alternating cycle goes on from.
const REACH: usize = 100;

pub(super) struct Cover<'a> {
    graph: &'a Graph,
    budget: &'a Budget,
    /// The arcs held at each vertex. A lack is in the second place first.
    held: Vec<[Arc; 2]>,
    /// For each vertex, the XOR of those it is joined to: all that it takes to follow a cycle.
    mates: Vec<u32>,
    /// Every vertex that lacks an edge, and perhaps others.
    lacking: Vec<u32>,
    /// How many of the settled edges the cover obeys.
    obeyed: usize,
    paths: Paths<'a>,
    /// The arcs of the path last found: gained, lost, gained and so on.
    path: Vec<Arc>,
}

impl<'a> Cover<'a> {
    /// A cover that begins with a path through the first `hinted` vertices.
    pub fn new(graph: &'a Graph, budget: &'a Budget, hinted: usize) -> Result<Self, BoardError> {
        let count = graph.vertices().len();
        let mut cover = Self {
            graph,
            budget,
            held: memory::filled([NONE; 2], count)?,
            mates: memory::filled(0, count)?,
            lacking: room_for(2 * count)?,
            obeyed: 0,
            paths: Paths::new(graph, budget)?,
            path: room_for(2 * count)?,
        };
        (1..hinted).filter_map(|to| graph.between(to - 1, to)).for_each(|arc| cover.take(arc));
        cover.lacking.extend((0..count as u32).rev());
        Ok(cover)
    }

    /// The two arcs of a vertex, once the cover is whole.
    #[inline]
    pub fn held(&self, vertex: Vertex) -> [Arc; 2] {
        self.held[vertex]
    }

    /// Whether an arc from `from` is open and not in the cover.
    #[inline]
    pub fn is_spare(&self, edges: &Edges, from: Vertex, arc: Arc) -> bool {
        edges.is_open(arc) && !self.held[from].contains(&arc)
    }

    /// The vertices of one vertex's cycle, in order.
    pub fn cycle(&self, start: Vertex) -> impl Iterator<Item = Vertex> {
        self.cycle_from(self.graph.to(self.held[start][0]), start)
    }

    /// The same, in the direction that leads away from the vertex `before`.
    pub fn cycle_from(&self, before: Vertex, start: Vertex) -> impl Iterator<Item = Vertex> {
        let pairs = std::iter::successors(Some((before, start)), move |&(before, at)| {
            Some((at, self.mates[at] as Vertex ^ before)).filter(|&(_, next)| next != start)
        });
        pairs.map(|(_, at)| at)
    }

    /// Notes that only the first `count` settled edges still are.
    pub fn undo_to(&mut self, count: usize) {
        self.obeyed = self.obeyed.min(count);
    }

    /// Makes the cover whole, with every forced edge and no dropped one.
    pub fn mend(&mut self, edges: &Edges, random: &mut Random) -> Result<(), Halt> {
        self.obey(edges);
        while let Some(&vertex) = self.lacking.last() {
            if self.held[vertex as usize][1] == NONE {
                self.budget.check()?;
                self.augment(edges, vertex as Vertex, random)?;
            } else {
                self.lacking.pop();
            }
        }
        Ok(())
    }

    /// A short alternating cycle that gains this edge, or why none was found.
    pub fn cycle_through(&mut self, edges: &Edges, arc: Arc) -> Result<&[Arc], Search> {
        let graph = self.graph;
        // From one end of the edge, the search may run out much sooner than from the other.
        for arc in [arc, graph.back(arc)] {
            let source = graph.from(arc);
            let is_goal = |link: Link| link.lost != NONE && graph.to(link.lost) == source;
            let quest = Quest { edges, held: &self.held, is_goal, reach: REACH };
            match self.paths.find(quest, source, arc..arc + 1, &mut self.path) {
                Search::Found if self.repeated_arc().is_none() => return Ok(&self.path),
                Search::Exhausted => return Err(Search::Exhausted),
                _ => {}
            }
        }
        Err(Search::GaveUp)
    }

    /// Gains and loses the edges of an alternating path.
    pub fn flip(&mut self, path: &[Arc]) {
        path.iter().skip(1).step_by(2).for_each(|&arc| self.release(arc));
        path.iter().step_by(2).for_each(|&arc| self.take(arc));
    }

    fn obey(&mut self, edges: &Edges) {
        let news = &edges.settled()[self.obeyed..];
        self.budget.charge(4 * news.len());
        self.obeyed += news.len();
        for &arc in news {
            let ends = [self.graph.from(arc), self.graph.to(arc)];
            match (edges.state(arc), self.held[ends[0]].contains(&arc)) {
                (State::Dropped, true) => self.give_up(arc),
                (State::Forced, false) => {
                    for end in ends {
                        let [a, b] = self.held[end];
                        if b != NONE {
                            self.give_up(if edges.state(a) == State::Forced { b } else { a });
                        }
                    }
                    self.take(arc);
                }
                _ => {}
            }
        }
    }

    /// Gives one more edge to a vertex that lacks it.
    ///
    /// Without two sides, the path found may go round an odd cycle and come back along itself.
    /// It is then neither usable nor a proof, and calls for a choice.
    fn augment(&mut self, edges: &Edges, source: Vertex, random: &mut Random) -> Result<(), Halt> {
        let (arcs, graph) = (self.graph.arcs(source), self.graph);
        let middle = arcs.start + random.below(arcs.len() as u64) as Arc;
        let (has_one, mut returning) = (self.held[source][0] != NONE, None);
        let is_goal = |link: Link| {
            let to = graph.to(link.gained);
            if to == source && has_one {
                returning = Some(link.gained);
                return false;
            }
            self.held[to][1] == NONE
        };
        let quest = Quest { edges, held: &self.held, is_goal, reach: usize::MAX };
        let first = (middle..arcs.end).chain(arcs.start..middle);
        if self.paths.find(quest, source, first, &mut self.path) != Search::Found {
            return Err(returning.map_or(Halt::Contradiction, Halt::Choice));
        }
        if let Some(arc) = self.repeated_arc() {
            return Err(Halt::Choice(arc));
        }
        let path = std::mem::take(&mut self.path);
        self.flip(&path);
        self.path = path;
        Ok(())
    }

    /// An edge that the path uses twice.
    fn repeated_arc(&self) -> Option<Arc> {
        if self.graph.two_sided || self.path.len() <= 2 {
            return None;
        }
        let mut edges: Vec<Arc> =
            self.path.iter().map(|&arc| arc.min(self.graph.back(arc))).collect();
        edges.sort_unstable();
        edges.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0])
    }

    /// Releases an edge with nothing to replace it yet.
    fn give_up(&mut self, arc: Arc) {
        self.release(arc);
        self.lacking.extend([self.graph.from(arc) as u32, self.graph.to(arc) as u32]);
    }

    #[inline]
    fn take(&mut self, arc: Arc) {
        self.change(arc, |[first, _], arc| [arc, first]);
    }

    #[inline]
    fn release(&mut self, arc: Arc) {
        self.change(arc, |[first, second], arc| [first ^ second ^ arc, NONE]);
    }

    /// Takes or releases an edge at both its ends.
    #[inline]
    fn change(&mut self, arc: Arc, held: impl Fn([Arc; 2], Arc) -> [Arc; 2]) {
        let (back, from, to) = (self.graph.back(arc), self.graph.from(arc), self.graph.to(arc));
        for (arc, from, to) in [(arc, from, to), (back, to, from)] {
            self.held[from] = held(self.held[from], arc);
            self.mates[from] ^= to as u32;
        }
    }
}
