//! Which cycle of a cover each vertex is in, and where.

use super::cover::Cover;
use super::graph::{Graph, Vertex};
use super::room_for;
use crate::board::{BoardError, memory};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    label: u32,
    position: u32,
}

const UNSEEN: Place = Place { label: u32::MAX, position: 0 };

#[derive(Clone, Copy)]
pub(super) struct Cycle {
    /// Its own label, or that of a cycle that it has been joined to.
    pub label: u32,
    pub length: u32,
    pub member: u32,
}

pub(super) struct Cycles {
    /// As of the last tracing.
    places: Vec<Place>,
    cycles: Vec<Cycle>,
    count: usize,
}

impl Cycles {
    pub fn new(graph: &Graph) -> Result<Self, BoardError> {
        let vertices = graph.vertices().len();
        Ok(Self {
            places: memory::filled(UNSEEN, vertices)?,
            cycles: room_for(vertices / 3)?,
            count: 0,
        })
    }

    pub fn trace(&mut self, cover: &Cover) {
        self.places.fill(UNSEEN);
        self.cycles.clear();
        for member in 0..self.places.len() {
            if self.places[member] == UNSEEN {
                let (label, mut length) = (self.cycles.len() as u32, 0);
                for vertex in cover.cycle(member) {
                    self.places[vertex] = Place { label, position: length };
                    length += 1;
                }
                self.cycles.push(Cycle { label, length, member: member as u32 });
            }
        }
        self.count = self.cycles.len();
    }

    /// Whether no cycles have been joined since tracing.
    pub fn is_as_traced(&self) -> bool {
        self.count == self.cycles.len()
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Those that have not been joined to another.
    pub fn all(&self) -> impl Iterator<Item = Cycle> {
        (0..).zip(&self.cycles).filter(|(at, cycle)| cycle.label == *at).map(|(_, &cycle)| cycle)
    }

    /// The cycle that a vertex was in when traced.
    #[inline]
    pub fn traced_label(&self, vertex: Vertex) -> u32 {
        self.places[vertex].label
    }

    /// The cycle that a vertex is in after the joins since.
    #[inline]
    pub fn label(&self, vertex: Vertex) -> u32 {
        let mut label = self.traced_label(vertex);
        while self.cycles[label as usize].label != label {
            label = self.cycles[label as usize].label;
        }
        label
    }

    /// Notes that two vertices are now in one cycle.
    pub fn join(&mut self, a: Vertex, b: Vertex) {
        let mut pair = [a, b].map(|vertex| self.label(vertex) as usize);
        pair.sort_by_key(|&label| self.cycles[label].length);
        let [short, long] = pair;
        if short != long {
            self.cycles[short].label = long as u32;
            self.cycles[long].length += self.cycles[short].length;
            self.count -= 1;
        }
    }

    /// How many more cycles the traced cover would have after an alternating cycle is flipped.
    ///
    /// That cycle is given as the ends of its lost edges. Each gained edge joins the second end
    /// of one to the first end of the next. The answer is `None` if an edge is new since tracing.
    pub fn change(&self, lost: &[[Vertex; 2]]) -> Option<isize> {
        // Each cut: where it is, and its ends in the direction of tracing, as 2 × edge + side.
        let mut cuts = Vec::with_capacity(lost.len());
        for (edge, ends) in lost.iter().enumerate() {
            let [a, b] = ends.map(|end| self.places[end]);
            let apart = a.position.abs_diff(b.position);
            // The edge that ends a tracing leads from its last position to 0.
            if a.label != b.label || (apart != 1 && a.position.min(b.position) != 0) {
                return None;
            }
            let side = usize::from((a < b) != (apart == 1));
            cuts.push(([a, b][side], 2 * edge + side));
        }
        cuts.sort_unstable();
        // What is left of the old cycles is paths, each from just after one cut to the next.
        let (mut far_end, mut change) = (vec![None; 2 * lost.len()], 0);
        for cycle in cuts.chunk_by(|a, b| a.0.label == b.0.label) {
            change -= 1;
            for (&(_, from), &(_, to)) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
                (far_end[from ^ 1], far_end[to]) = (Some(to), Some(from ^ 1));
            }
        }
        let count = far_end.len();
        for mut end in 0..count {
            change += isize::from(far_end[end].is_some());
            while let Some(other) = far_end[end].take() {
                far_end[other] = None;
                end = if other % 2 == 1 { other + 1 } else { other + count - 1 } % count;
            }
        }
        Some(change)
    }
}
