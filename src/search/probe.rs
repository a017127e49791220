//! Asks about several lengths of one walk on the same graph.
//!
//! Keeping more of the walk only forces more edges, so most of the work carries over.

use super::branch::Solver;
use super::budget::{Budget, Halt};
use super::edges::State;
use super::graph::Graph;
use super::random::Random;
use super::{Rest, room_for};
use crate::board::{BoardError, Square};

/// What a probe found out.
pub(crate) enum Outcome {
    /// The last squares of a tour. Before them, it follows the course.
    Tour(Vec<Square>),
    /// No tour begins with this many squares, which may be fewer than were asked about.
    Impossible(usize),
    Undecided,
}

pub(crate) struct Prober<'a> {
    rest: Rest<'a>,
    solver: Solver<'a>,
    round: u32,
    /// For each length of the walk that is forced now, how many edges were settled by then.
    marks: Vec<u32>,
}

impl<'a> Prober<'a> {
    /// A prober for walks that reach into `rest`. Each later `round` tries differently, and longer.
    pub fn new(
        rest: Rest<'a>,
        graph: &'a Graph,
        budget: &'a Budget,
        round: u32,
        seed: u64,
    ) -> Result<Self, BoardError> {
        let steps = rest.course.walk().len().saturating_sub(rest.kept);
        let random = Random(seed ^ Random(round.into()).below(u64::MAX));
        let solver = Solver::new(graph, budget, steps, random)?;
        Ok(Self { rest, solver, round, marks: room_for(steps + 1)? })
    }

    /// Searches for a tour that begins with `kept` squares of the walk.
    pub fn probe(&mut self, kept: usize) -> Result<Outcome, BoardError> {
        let Rest { kept: base, .. } = self.rest;
        if self.rest.squares().is_empty() || !self.rest.colours_balance() {
            let is_tour = self.rest.squares().is_empty() && self.rest.is_tour();
            return Ok(if is_tour { Outcome::Tour(Vec::new()) } else { Outcome::Impossible(base) });
        }
        if self.follow(kept.saturating_sub(base)).is_err() {
            return Ok(Outcome::Impossible(base + self.marks.len()));
        }
        Ok(match self.solver.solve(self.round) {
            Ok(()) => {
                let mut squares = room_for(self.rest.squares().len())?;
                squares.extend(self.solver.path().map(|vertex| self.rest.squares()[vertex]));
                Outcome::Tour(squares)
            }
            Err(Halt::Contradiction) => Outcome::Impossible(kept),
            Err(_) => Outcome::Undecided,
        })
    }

    /// Forces the walk's first `steps` moves in the graph, and nothing that does not follow.
    fn follow(&mut self, steps: usize) -> Result<(), Halt> {
        self.marks.truncate(steps + 1);
        if let Some(&mark) = self.marks.last() {
            self.solver.undo_to(mark as usize);
        }
        let edges = &mut self.solver.edges;
        let graph = edges.graph;
        for step in self.marks.len()..=steps {
            let arc = match step {
                0 => Some(graph.closing()),
                1 => graph.between(graph.entry, 0),
                _ => graph.between(step - 2, step - 1),
            };
            match arc.map(|arc| (arc, edges.state(arc))) {
                Some((arc, State::Open)) => edges.force(arc)?,
                Some((_, State::Forced)) if step > 0 => {}
                _ => return Err(Halt::Contradiction),
            }
            edges.propagate()?;
            self.marks.push(edges.settled().len() as u32);
        }
        Ok(())
    }
}
