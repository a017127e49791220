//! The rest of a tour as a cycle through every vertex of a graph.
//!
//! The vertices are the unvisited squares and two more. The *entry* is joined to each square that
//! could come next, the *exit* to each that could be last, and the two to each other.

use std::ops::Range;

use super::Rest;
use crate::board::{BoardError, memory};

/// A place in [`Rest::squares`], or the entry or the exit.
pub(super) type Vertex = usize;

/// An edge, seen from one of its ends.
pub(super) type Arc = u32;

/// Stands for an arc where there is none.
pub(super) const NONE: Arc = Arc::MAX;

pub(crate) struct Graph {
    pub entry: Vertex,
    pub exit: Vertex,
    /// Whether every edge but that from entry to exit joins a leader to a vertex that is none.
    pub two_sided: bool,
    /// Work that is needed from only one end of each edge is done from the leaders.
    /// Without two sides, all are leaders.
    pub leads: Vec<bool>,
    /// Each vertex's first arc, and one more to end the last.
    starts: Vec<Arc>,
    /// For each arc, where it leads and the arc that leads back.
    arcs: Vec<(u32, Arc)>,
}

impl Graph {
    pub fn of(rest: Rest) -> Result<Self, BoardError> {
        let (entry, exit) = (rest.squares().len(), rest.squares().len() + 1);
        // Counted two places on, and filled one place on, the starts end up in their own places.
        let mut starts = memory::filled(0, exit + 3)?;
        for_each_edge(rest, |a, b| [a, b].into_iter().for_each(|end| starts[end + 2] += 1));
        (1..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        let mut arcs = memory::filled((0, 0), starts[exit + 2] as usize)?;
        for_each_edge(rest, |a, b| {
            let (forth, back) = (starts[a + 1], starts[b + 1]);
            (arcs[forth as usize], arcs[back as usize]) = ((b as u32, back), (a as u32, forth));
            (starts[a + 1], starts[b + 1]) = (forth + 1, back + 1);
        });
        // With these as leaders, a search seldom has to go through the exit's many edges.
        let two_sided = rest.colours().is_some();
        let mut leads = super::room_for(exit + 1)?;
        leads.extend(rest.squares().iter().map(|&square| rest.suits_last(square)));
        leads.extend([!two_sided || entry % 2 == 0, !two_sided]);
        Ok(Self { entry, exit, two_sided, leads, starts, arcs })
    }

    pub fn vertices(&self) -> Range<Vertex> {
        0..self.exit + 1
    }

    pub fn arc_count(&self) -> usize {
        self.arcs.len()
    }

    #[inline]
    pub fn arcs(&self, from: Vertex) -> Range<Arc> {
        self.starts[from]..self.starts[from + 1]
    }

    #[inline]
    pub fn to(&self, arc: Arc) -> Vertex {
        self.arcs[arc as usize].0 as Vertex
    }

    #[inline]
    pub fn from(&self, arc: Arc) -> Vertex {
        self.to(self.back(arc))
    }

    #[inline]
    pub fn back(&self, arc: Arc) -> Arc {
        self.arcs[arc as usize].1
    }

    /// An arc between two vertices, in either direction.
    #[inline]
    pub fn between(&self, a: Vertex, b: Vertex) -> Option<Arc> {
        self.arcs(a.min(b)).find(|&arc| self.to(arc) == a.max(b))
    }

    /// The arc from the entry to the exit, which stands for the walk that is kept.
    pub fn closing(&self) -> Arc {
        self.starts[self.entry]
    }
}

fn for_each_edge(rest: Rest, mut edge: impl FnMut(Vertex, Vertex)) {
    let squares = rest.squares();
    let (entry, exit) = (squares.len(), squares.len() + 1);
    edge(entry, exit);
    for (from, &square) in squares.iter().enumerate() {
        let ahead = rest.course.neighbours_ahead(square);
        ahead.filter_map(|rank| rank.checked_sub(rest.kept)).for_each(|to| edge(from, to));
    }
    match rest.head() {
        Some(head) => rest.neighbours(head).for_each(|next| edge(entry, next)),
        None => {
            (0..entry).filter(|&at| rest.suits_next(squares[at])).for_each(|at| edge(entry, at))
        }
    }
    if rest.course.closed {
        rest.neighbours(rest.origin()).for_each(|last| edge(exit, last));
    } else {
        (0..entry).filter(|&at| rest.suits_last(squares[at])).for_each(|last| edge(exit, last));
    }
}
