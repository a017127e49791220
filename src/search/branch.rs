//! Runs the stages, and tries an edge both ways when they stall.

use super::blame::Blame;
use super::budget::{Budget, Halt};
use super::cover::Cover;
use super::cycles::Cycles;
use super::edges::Edges;
use super::filter::Filter;
use super::graph::{Arc, Graph, Vertex};
use super::merge::Merger;
use super::pockets::Pockets;
use super::random::Random;
use crate::board::BoardError;

/// How many shakes in a row may fail to leave fewer cycles before a choice is made.
const PATIENCE: u32 = 2;

pub(super) struct Solver<'a> {
    pub edges: Edges<'a>,
    cover: Cover<'a>,
    filter: Filter,
    pockets: Pockets,
    cycles: Cycles,
    budget: &'a Budget,
    random: Random,
}

impl<'a> Solver<'a> {
    /// The first `hinted` vertices are a path that the tour should follow where it can.
    pub fn new(
        graph: &'a Graph,
        budget: &'a Budget,
        hinted: usize,
        random: Random,
    ) -> Result<Self, BoardError> {
        budget.charge(2 * graph.arc_count());
        Ok(Self {
            edges: Edges::new(graph)?,
            cover: Cover::new(graph, budget, hinted)?,
            filter: Filter::new(graph)?,
            pockets: Pockets::new(graph)?,
            cycles: Cycles::new(graph)?,
            budget,
            random,
        })
    }

    /// Once solved, the vertices between the entry and the exit.
    pub fn path(&self) -> impl Iterator<Item = Vertex> {
        let graph = self.edges.graph;
        self.cover.cycle_from(graph.exit, graph.entry).skip(1).take(graph.entry)
    }

    /// Reopens all but the first `count` edges settled.
    pub fn undo_to(&mut self, count: usize) {
        self.budget.charge(4 * (self.edges.settled().len() - count));
        self.edges.undo_to(count);
        self.cover.undo_to(count);
    }

    /// Makes the cover one cycle.
    pub fn solve(&mut self, round: u32) -> Result<(), Halt> {
        self.budget.allow(self.edges.graph.arc_count(), round);
        // Each edge forced by choice, and how many were settled before it.
        let mut choices: Vec<(Arc, usize)> = Vec::new();
        let mut blame = Blame::default();
        // How many edges were settled before the latest choice, or its reversal.
        let mut since = 0;
        let mut progress = self.advance();
        loop {
            progress = match progress {
                Err(Halt::Choice(arc)) => {
                    let arc = blame.worst(&self.edges).unwrap_or(arc);
                    since = self.edges.settled().len();
                    choices.push((arc, since));
                    self.edges.force(arc).and_then(|()| self.advance())
                }
                Err(Halt::Contradiction) => {
                    let (arc, settled) = choices.pop().ok_or(Halt::Contradiction)?;
                    // With two sides there is always a cover, and its cycles are the better guide.
                    if !self.edges.graph.two_sided {
                        blame.add(&self.edges, since);
                    }
                    since = settled;
                    self.undo_to(since);
                    self.edges.drop(arc);
                    self.advance()
                }
                done => return done,
            }
        }
    }

    /// Goes as far towards one cycle as it can without a choice.
    fn advance(&mut self) -> Result<(), Halt> {
        self.mend()?;
        if self.merge(0)? {
            return Ok(());
        }
        self.narrow()?;
        if self.merge(PATIENCE)? {
            return Ok(());
        }
        Err(self.merger().way_out().map_or(Halt::Contradiction, Halt::Choice))
    }

    /// Joins cycles until that stalls, and says whether one is left.
    fn merge(&mut self, patience: u32) -> Result<bool, Halt> {
        let (mut fewest, mut stalls) = (usize::MAX, 0);
        loop {
            self.pass(1)?;
            self.merger().swap_all();
            stalls = if self.cycles.count() < fewest { 0 } else { stalls + 1 };
            fewest = fewest.min(self.cycles.count());
            if fewest == 1 || stalls > patience {
                return Ok(fewest == 1);
            }
            self.pass(1)?;
            self.merger().shake_all()?;
        }
    }

    /// Filters the edges until no more can be settled.
    fn narrow(&mut self) -> Result<(), Halt> {
        loop {
            let settled = self.edges.settled().len();
            self.pass(3)?;
            self.filter.apply(&mut self.edges, &self.cover)?;
            self.edges.propagate()?;
            self.pockets.apply(&mut self.edges)?;
            if self.edges.settled().len() == settled {
                return Ok(());
            }
            self.mend()?;
        }
    }

    fn mend(&mut self) -> Result<(), Halt> {
        self.edges.propagate()?;
        let mended = self.cover.mend(&self.edges, &mut self.random);
        if let Err(Halt::Choice(_)) = mended {
            // The filters need a whole cover, but this much can be had without.
            self.pass(1)?;
            let settled = self.edges.settled().len();
            self.pockets.apply(&mut self.edges)?;
            if self.edges.settled().len() > settled {
                return self.mend();
            }
        }
        mended
    }

    fn merger(&mut self) -> Merger<'_, 'a> {
        let Self { edges, cover, cycles, random, .. } = self;
        Merger { edges, cover, cycles, random }
    }

    /// Pays for so many passes over the graph.
    fn pass(&self, count: usize) -> Result<(), Halt> {
        self.budget.charge(count * self.edges.graph.arc_count());
        self.budget.check()
    }
}
