//! Finds *alternating* paths, which gain a spare edge, lose a held one, gain one, and so on.

use super::budget::Budget;
use super::edges::Edges;
use super::graph::{Arc, Graph, NONE, Vertex};
use super::room_for;
use crate::board::{BoardError, memory};

/// Two arcs of a path, and the place in the queue of the two before.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub gained: Arc,
    /// `NONE` until it is chosen.
    pub lost: Arc,
    before: u32,
}

/// What a search for a path sees, and seeks.
pub(super) struct Quest<'a, Goal> {
    pub edges: &'a Edges<'a>,
    pub held: &'a [[Arc; 2]],
    /// Whether a link ends the path. Each is offered before it loses an edge, and after.
    pub is_goal: Goal,
    /// How many vertices to go on from before giving up.
    pub reach: usize,
}

/// How a search for a path ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Search {
    Found,
    /// There is no such path.
    Exhausted,
    GaveUp,
}

pub(super) struct Paths<'a> {
    graph: &'a Graph,
    budget: &'a Budget,
    queue: Vec<Link>,
    /// For each vertex, the last search that came to it by losing an edge.
    seen: Vec<u32>,
    searches: u32,
}

impl<'a> Paths<'a> {
    pub fn new(graph: &'a Graph, budget: &'a Budget) -> Result<Self, BoardError> {
        let count = graph.vertices().len();
        Ok(Self {
            graph,
            budget,
            queue: room_for(count)?,
            seen: memory::filled(0, count)?,
            searches: 0,
        })
    }

    /// Makes `path` a shortest one that starts with one of the `first` arcs of `source`, if any.
    pub fn find(
        &mut self,
        mut quest: Quest<impl FnMut(Link) -> bool>,
        source: Vertex,
        first: impl Iterator<Item = Arc>,
        path: &mut Vec<Arc>,
    ) -> Search {
        self.searches += 1;
        self.seen[source] = self.searches;
        self.queue.clear();
        let mut last = self.expand(&mut quest, source, first, NONE);
        let (mut next, mut exit) = (0, None);
        while last.is_none() {
            if next >= quest.reach {
                return Search::GaveUp;
            }
            let at = match self.queue.get(next) {
                // The exit has an edge to half the board, so it waits until nothing else is left.
                Some(link) if self.graph.to(link.lost) == self.graph.exit => {
                    (exit, next) = (Some(next), next + 1);
                    continue;
                }
                Some(_) => {
                    next += 1;
                    next - 1
                }
                None => match exit.take() {
                    Some(at) => at,
                    None => return Search::Exhausted,
                },
            };
            let from = self.graph.to(self.queue[at].lost);
            last = self.expand(&mut quest, from, self.graph.arcs(from), at as u32);
        }
        path.clear();
        let links =
            std::iter::successors(last, |link| self.queue.get(link.before as usize).copied());
        path.extend(links.flat_map(|link| [link.lost, link.gained]).filter(|&arc| arc != NONE));
        path.reverse();
        Search::Found
    }

    #[inline(always)]
    fn expand(
        &mut self,
        Quest { edges, held, is_goal, .. }: &mut Quest<impl FnMut(Link) -> bool>,
        from: Vertex,
        arcs: impl Iterator<Item = Arc>,
        before: u32,
    ) -> Option<Link> {
        self.budget.charge(2 * arcs.size_hint().0);
        for gained in arcs.filter(|&arc| edges.is_open(arc) && !held[from].contains(&arc)) {
            let link = Link { gained, lost: NONE, before };
            if is_goal(link) {
                return Some(link);
            }
            for lost in held[self.graph.to(gained)] {
                if lost == NONE || !edges.is_open(lost) {
                    continue;
                }
                let link = Link { lost, ..link };
                if is_goal(link) {
                    return Some(link);
                }
                let seen = &mut self.seen[self.graph.to(lost)];
                if std::mem::replace(seen, self.searches) != self.searches {
                    self.queue.push(link);
                }
            }
        }
        None
    }
}
