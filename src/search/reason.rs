//! Proofs that a person can follow of why a walk cannot be finished, the plainest first.

use super::edges::Edges;
use super::graph::{Graph, Vertex};
use super::pockets::{Layout, Pockets};
use super::{Obstacle, Rest};
use crate::board::{BoardError, Square};

/// A plain reason why no tour covers the rest, if there is one.
pub(crate) fn reason(rest: Rest) -> Result<Option<Obstacle>, BoardError> {
    if rest.squares().is_empty() {
        let obstacle = match rest.kept {
            1 => Obstacle::TooSmall,
            _ => Obstacle::NoWayBack { square: rest.origin() },
        };
        return Ok((!rest.is_tour()).then_some(obstacle));
    }
    let graph = Graph::of(rest)?;
    let scene = Scene { rest, graph: &graph };
    if let Some(obstacle) = scene.lost().or_else(|| scene.colours()).or_else(|| scene.ends()) {
        return Ok(Some(obstacle));
    }
    let mut edges = Edges::new(&graph)?;
    Ok(scene.layout(&edges)?.or_else(|| scene.crowding()).or_else(|| scene.forced(&mut edges)))
}

struct Scene<'a> {
    rest: Rest<'a>,
    graph: &'a Graph,
}

impl Scene<'_> {
    /// A square that the other unvisited squares do not lead to.
    fn lost(&self) -> Option<Obstacle> {
        let Self { rest, graph } = *self;
        let is_alone = |&vertex: &Vertex| self.ways(vertex).all(|to| to >= graph.entry);
        let alone = || (0..graph.entry).filter(is_alone).map(|vertex| self.square(vertex));
        let is_isolated = |&square: &Square| rest.course.neighbours(square).next().is_none();
        if let Some(square) = rest.head().into_iter().chain(alone()).find(is_isolated) {
            return (rest.course.squares().len() > 1).then_some(Obstacle::Isolated { square });
        }
        if rest.course.closed && graph.arcs(graph.exit).len() == 1 {
            return Some(Obstacle::NoWayBack { square: rest.origin() });
        }
        // Before the first move, "no longer" would mislead. The later reasons cover that case.
        let square = alone().next().filter(|_| rest.kept > 1 && graph.entry > 1)?;
        Some(Obstacle::Unreachable { square })
    }

    fn colours(&self) -> Option<Obstacle> {
        let rest = self.rest;
        let [same, other] = rest.colours().filter(|_| !rest.colours_balance())?;
        let first = || rest.squares().iter().copied().find(|&square| rest.suits_next(square));
        let square = if rest.kept == 0 { first()? } else { rest.origin() };
        Some(Obstacle::Colours { square, same, other })
    }

    /// More squares with only one way than the tour has ends for.
    fn ends(&self) -> Option<Obstacle> {
        let mut ends = self.dead_ends().map(|vertex| self.square(vertex));
        let square = ends.next()?;
        if self.rest.course.closed {
            return Some(Obstacle::DeadEnd { square });
        }
        match (self.rest.head(), ends.next()) {
            (None, second) => {
                Some(Obstacle::ThreeEnds { squares: [square, second?, ends.next()?] })
            }
            (_, Some(second)) => Some(Obstacle::TwoEnds { squares: [square, second] }),
            _ => (!self.rest.suits_last(square)).then_some(Obstacle::WrongEnd { square }),
        }
    }

    /// Parts of the board that one tour cannot all reach.
    fn layout(&self, edges: &Edges) -> Result<Option<Obstacle>, BoardError> {
        let graph = self.graph;
        let mut pockets = Pockets::new(graph)?;
        Ok(match pockets.survey(edges) {
            Layout::Apart(parts) => Some(Obstacle::CutInTwo { squares: self.squares(parts) }),
            _ if self.rest.kept == 0 => None,
            Layout::TwoPockets([a, b]) => Some(Obstacle::TwoPockets {
                squares: self.squares([a.inside, b.inside]),
                gates: self.squares([a.gate, b.gate]),
            }),
            Layout::Nested(pocket) => {
                let mut ends = graph.arcs(graph.exit).map(|arc| graph.to(arc));
                let [square, gate] = self.squares([pocket.inside, pocket.gate]);
                (!ends.any(|end| pockets.holds(&pocket, end)))
                    .then_some(Obstacle::Pocket { square, gate })
            }
            Layout::Shut => None,
        })
    }

    /// A square that more squares need than it can serve.
    fn crowding(&self) -> Option<Obstacle> {
        let Self { rest, graph } = *self;
        rest.head()?;
        let end_is_taken = rest.course.closed || self.dead_ends().next().is_some();
        let needs_all = |&vertex: &Vertex| {
            vertex < graph.entry
                && (end_is_taken || !rest.suits_last(self.square(vertex)))
                && self.ways(vertex).count() <= 2
        };
        let needing = |vertex| self.ways(vertex).filter(needs_all).map(|at| self.square(at));
        let crowded = |vertex| {
            let squares = first_few(needing(vertex))?;
            Some(Obstacle::Crowded { square: self.square(vertex), squares })
        };
        // Before the first move of a loop, next and last are the same thing.
        if rest.course.closed && rest.kept == 1 {
            let squares = rest.neighbours(rest.origin()).filter(|&at| self.ways(at).count() == 3);
            if let Some(squares) = first_few(squares.map(|at| self.square(at))) {
                return Some(Obstacle::Crowded { square: rest.origin(), squares });
            }
        }
        let last = || first_few(needing(graph.exit)).filter(|_| rest.course.closed);
        (first_few(needing(graph.entry)).map(|squares| Obstacle::TwoNext { squares }))
            .or_else(|| last().map(|squares| Obstacle::TwoEnds { squares }))
            .or_else(|| (0..graph.entry).find_map(crowded))
    }

    /// A square that forced moves cut off.
    fn forced(&self, edges: &mut Edges) -> Option<Obstacle> {
        edges.force(self.graph.closing()).ok()?;
        let square = match edges.find_starved()? {
            exit if exit == self.graph.exit => {
                self.rest.course.closed.then(|| self.rest.origin())?
            }
            entry if entry == self.graph.entry => self.rest.head()?,
            vertex => self.square(vertex),
        };
        Some(Obstacle::ForcedMoves { square })
    }

    fn dead_ends(&self) -> impl Iterator<Item = Vertex> {
        (0..self.graph.entry).filter(|&vertex| self.ways(vertex).count() == 1)
    }

    /// The neighbours of a vertex by real moves, which those of a free start or end are not.
    fn ways(&self, from: Vertex) -> impl Iterator<Item = Vertex> {
        let Self { rest, graph } = *self;
        graph.arcs(from).map(|arc| graph.to(arc)).filter(move |&to| {
            (to != graph.entry || rest.kept > 0) && (to != graph.exit || rest.course.closed)
        })
    }

    /// The entry stands for the walk's last square.
    fn square(&self, vertex: Vertex) -> Square {
        let square = self.rest.squares().get(vertex).copied();
        square.or(self.rest.head()).unwrap_or_default()
    }

    fn squares(&self, vertices: [Vertex; 2]) -> [Square; 2] {
        vertices.map(|vertex| self.square(vertex))
    }
}

fn first_few<const N: usize>(squares: impl Iterator<Item = Square>) -> Option<[Square; N]> {
    squares.take(N).collect::<Vec<_>>().try_into().ok()
}
