//! Runs the stages, and tries an edge both ways when they stall.

use super::budget::{Halt, Meter};
use super::cover::Cover;
use super::cycles::Cycles;
use super::edges::Edges;
use super::filter::Filter;
use super::graph::{Arc, Graph};
use super::pockets::Pockets;
use super::{Outcome, Rest, room_for};
use crate::board::BoardError;
use crate::generate::random::Random;

/// How many shakes in a row may fail to leave fewer cycles than ever.
const PATIENCE: u32 = 2;

struct Search<'a> {
    edges: Edges<'a>,
    cover: Cover<'a>,
    filter: Filter,
    pockets: Pockets,
    cycles: Cycles,
    meter: &'a Meter,
    random: Random,
}

pub(super) fn solve(
    rest: Rest,
    graph: &Graph,
    meter: &Meter,
    random: Random,
) -> Result<Outcome, BoardError> {
    let mut edges = Edges::new(graph)?;
    if edges.force(graph.closing()).and_then(|()| edges.propagate()).is_err() {
        return Ok(Outcome::Impossible);
    }
    // Following the walk where it can, the tour found often keeps more of it than was asked.
    let cover = Cover::new(graph, meter, rest.course.walk().len().saturating_sub(rest.kept))?;
    let (filter, pockets, cycles) =
        (Filter::new(graph)?, Pockets::new(graph)?, Cycles::new(graph)?);
    let mut search = Search { edges, cover, filter, pockets, cycles, meter, random };
    match search.run() {
        Ok(()) => {
            let cycle = search.cover.cycle(graph.back(graph.closing()));
            let mut squares = room_for(rest.squares().len())?;
            squares.extend(cycle.skip(2).map(|vertex| rest.squares()[vertex]));
            Ok(Outcome::Tour(squares))
        }
        Err(Halt::Contradiction) => Ok(Outcome::Impossible),
        Err(_) => Ok(Outcome::Undecided),
    }
}

impl Search<'_> {
    /// Makes the cover one cycle.
    fn run(&mut self) -> Result<(), Halt> {
        // Each edge forced by choice, and how many were settled before it.
        let mut choices: Vec<(Arc, usize)> = Vec::new();
        let mut progress = self.advance();
        loop {
            progress = match progress {
                Err(Halt::Choice(arc)) => {
                    choices.push((arc, self.edges.settled().len()));
                    self.edges.force(arc).and_then(|()| self.advance())
                }
                Err(Halt::Contradiction) => {
                    let (arc, settled) = choices.pop().ok_or(Halt::Contradiction)?;
                    self.meter.charge(4 * (self.edges.settled().len() - settled));
                    self.edges.undo_to(settled);
                    self.cover.undo_to(settled);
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
        if self.merge()? == 1 {
            return Ok(());
        }
        self.narrow()?;
        let (mut fewest, mut patience) = (usize::MAX, PATIENCE);
        loop {
            match self.merge()? {
                1 => return Ok(()),
                count if count < fewest => (fewest, patience) = (count, PATIENCE),
                _ => patience -= 1,
            }
            let ways_out = self.cycles.ways_out(&self.edges, &self.cover, &mut self.random);
            if patience == 0 {
                return Err(ways_out.first().map_or(Halt::Contradiction, |&arc| Halt::Choice(arc)));
            }
            for arc in ways_out {
                self.meter.check()?;
                self.cover.bring_in(&self.edges, arc);
            }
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
        self.cover.mend(&self.edges, &mut self.random)
    }

    fn merge(&mut self) -> Result<usize, Halt> {
        self.pass(1)?;
        Ok(self.cycles.merge(&self.edges, &mut self.cover))
    }

    /// Pays for so many passes over the graph.
    fn pass(&self, count: usize) -> Result<(), Halt> {
        self.meter.charge(count * self.edges.graph.arc_count());
        self.meter.check()
    }
}
