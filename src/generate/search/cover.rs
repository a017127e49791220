//! Gives every vertex two edges: a tour, but for being in several cycles.
//!
//! The cover changes along *alternating* paths, which gain an edge, lose one, gain one, and so on.
//! If no such path leads from a vertex that lacks an edge to another, no tour exists.

use super::budget::{Halt, Meter};
use super::edges::{Edges, State};
use super::graph::{Arc, Graph, Vertex};
use super::room_for;
use crate::board::{BoardError, memory};
use crate::generate::random::Random;

const NONE: Arc = Arc::MAX;

/// Two arcs of an alternating path, and the place in the queue of the two before.
#[derive(Clone, Copy)]
struct Step {
    gained: Arc,
    lost: Arc,
    before: u32,
}

pub(super) struct Cover<'a> {
    graph: &'a Graph,
    meter: &'a Meter,
    /// The arcs held at each vertex. A lack is in the second place first.
    held: Vec<[Arc; 2]>,
    /// Every vertex that lacks an edge, and perhaps others.
    lacking: Vec<u32>,
    /// How many of the settled edges the cover obeys.
    obeyed: usize,
    queue: Vec<Step>,
    /// For each vertex, the last search that came to it by losing an edge.
    seen: Vec<u32>,
    searches: u32,
    /// The arcs of the path last found: gained, lost, gained and so on.
    path: Vec<Arc>,
}

impl<'a> Cover<'a> {
    /// A cover that begins with a path through the first `hinted` vertices.
    pub fn new(graph: &'a Graph, meter: &'a Meter, hinted: usize) -> Result<Self, BoardError> {
        let count = graph.vertices().len();
        let mut cover = Self {
            graph,
            meter,
            held: memory::filled([NONE; 2], count)?,
            lacking: room_for(2 * count)?,
            obeyed: 0,
            queue: room_for(count)?,
            seen: memory::filled(0, count)?,
            searches: 0,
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

    /// The vertices of a cycle in order, from the start of an arc that it holds.
    pub fn cycle(&self, first: Arc) -> impl Iterator<Item = Vertex> {
        let arcs = std::iter::successors(Some(first), move |&arc| {
            let [a, b] = self.held[self.graph.to(arc)];
            Some(a ^ b ^ self.graph.back(arc)).filter(|&next| next != first)
        });
        arcs.map(|arc| self.graph.from(arc))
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
                self.meter.check()?;
                self.augment(edges, vertex as Vertex, random)?;
            } else {
                self.lacking.pop();
            }
        }
        Ok(())
    }

    /// Brings a spare arc into a whole cover, along the shortest alternating cycle.
    pub fn bring_in(&mut self, edges: &Edges, arc: Arc) {
        let source = self.graph.from(arc);
        let closes =
            |cover: &Self, step: Step| step.lost != NONE && cover.graph.to(step.lost) == source;
        if self.find_path(edges, source, arc..arc + 1, closes) && self.repeated_arc().is_none() {
            self.flip_path();
        }
    }

    /// Exchanges two held edges for two spare ones with the same ends.
    pub fn swap(&mut self, lost: [Arc; 2], gained: [Arc; 2]) {
        lost.into_iter().for_each(|arc| self.release(arc));
        gained.into_iter().for_each(|arc| self.take(arc));
    }

    fn obey(&mut self, edges: &Edges) {
        let news = &edges.settled()[self.obeyed..];
        self.meter.charge(4 * news.len());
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
        let arrives = |cover: &Self, step: Step| {
            let to = graph.to(step.gained);
            if to == source && has_one {
                returning = Some(step.gained);
                return false;
            }
            cover.held[to][1] == NONE
        };
        if !self.find_path(edges, source, (middle..arcs.end).chain(arcs.start..middle), arrives) {
            return Err(returning.map_or(Halt::Contradiction, Halt::Choice));
        }
        if let Some(arc) = self.repeated_arc() {
            return Err(Halt::Choice(arc));
        }
        self.flip_path();
        Ok(())
    }

    /// Looks breadth first for an alternating path that starts with one of `first`, and ends with
    /// a step that `is_goal` accepts. Each step is offered before it loses an edge, and after.
    fn find_path(
        &mut self,
        edges: &Edges,
        source: Vertex,
        first: impl Iterator<Item = Arc>,
        mut is_goal: impl FnMut(&Self, Step) -> bool,
    ) -> bool {
        self.searches += 1;
        self.seen[source] = self.searches;
        self.queue.clear();
        let mut last = self.expand(edges, source, first, NONE, &mut is_goal);
        // The exit has an edge to half the board, so it waits until nothing else is left.
        let (mut next, mut exit) = (0, None);
        while last.is_none() {
            let at = if next < self.queue.len() {
                next += 1;
                if self.graph.to(self.queue[next - 1].lost) == self.graph.exit {
                    exit = Some(next - 1);
                    continue;
                }
                next - 1
            } else if let Some(at) = exit.take() { at } else { break };
            let from = self.graph.to(self.queue[at].lost);
            last = self.expand(edges, from, self.graph.arcs(from), at as u32, &mut is_goal);
        }
        let steps =
            std::iter::successors(last, |step| self.queue.get(step.before as usize).copied());
        self.path.clear();
        self.path.extend(steps.flat_map(|step| [step.gained, step.lost]));
        last.is_some()
    }

    #[inline]
    fn expand(
        &mut self,
        edges: &Edges,
        from: Vertex,
        arcs: impl Iterator<Item = Arc>,
        before: u32,
        is_goal: &mut impl FnMut(&Self, Step) -> bool,
    ) -> Option<Step> {
        self.meter.charge(2 * arcs.size_hint().0);
        for gained in arcs {
            if !self.is_spare(edges, from, gained) {
                continue;
            }
            let step = Step { gained, lost: NONE, before };
            if is_goal(self, step) {
                return Some(step);
            }
            for lost in self.held[self.graph.to(gained)] {
                if lost == NONE || !edges.is_open(lost) {
                    continue;
                }
                let step = Step { lost, ..step };
                if is_goal(self, step) {
                    return Some(step);
                }
                let seen = &mut self.seen[self.graph.to(lost)];
                if std::mem::replace(seen, self.searches) != self.searches {
                    self.queue.push(step);
                }
            }
        }
        None
    }

    /// An edge that the path uses twice.
    fn repeated_arc(&self) -> Option<Arc> {
        if self.graph.two_sided || self.path.len() <= 2 {
            return None;
        }
        let arcs = self.path.iter().filter(|&&arc| arc != NONE);
        let mut edges: Vec<Arc> = arcs.map(|&arc| arc.min(self.graph.back(arc))).collect();
        edges.sort_unstable();
        edges.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0])
    }

    fn flip_path(&mut self) {
        let path = std::mem::take(&mut self.path);
        let lost = path.iter().skip(1).step_by(2).filter(|&&arc| arc != NONE);
        lost.for_each(|&arc| self.release(arc));
        path.iter().step_by(2).for_each(|&arc| self.take(arc));
        self.path = path;
    }

    /// Releases an edge with nothing to replace it yet.
    fn give_up(&mut self, arc: Arc) {
        self.release(arc);
        self.lacking.extend([self.graph.from(arc) as u32, self.graph.to(arc) as u32]);
    }

    fn take(&mut self, arc: Arc) {
        for arc in [arc, self.graph.back(arc)] {
            let held = &mut self.held[self.graph.from(arc)];
            *held = [arc, held[0]];
        }
    }

    fn release(&mut self, arc: Arc) {
        for arc in [arc, self.graph.back(arc)] {
            let held = &mut self.held[self.graph.from(arc)];
            *held = [held[0] ^ held[1] ^ arc, NONE];
        }
    }
}
