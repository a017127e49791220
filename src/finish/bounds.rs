//! Closes in on the fatal move.
//!
//! If a walk can be finished then so can each shorter one, which allows bisection. The fatal move
//! is seldom long before the first plain sign of trouble, so the probes stride back from there.

use super::halves;
use crate::board::{Board, BoardError, First, Square};
use crate::generate::{GenerateError, TourRequest, construct};
use crate::rules::Rules;
use crate::search::{self, Budget, Course, Effort, Graph, Obstacle, Outcome, Prober};

/// What is proved about how much of a course's walk a tour can keep.
pub(super) struct Bounds {
    pub keep: usize,
    pub at_most: usize,
    pub exact: bool,
    /// The end of a tour that keeps `keep` squares. Before it, the tour follows the course.
    pub rest: Option<Vec<Square>>,
    /// Why no tour keeps more than `at_most`.
    pub reason: Option<Obstacle>,
}

impl Bounds {
    pub fn between(keep: usize, at_most: usize) -> Self {
        Self { keep, at_most, exact: true, rest: None, reason: None }
    }

    pub fn find(course: &Course, rules: &Rules, effort: Effort) -> Result<Self, BoardError> {
        if rules.is_plain() {
            return Self::with_theorem(course, effort);
        }
        let mut bounds = Self::between(0, course.walk().len());
        if course.walk().is_empty() {
            match search::persist(course, effort, 0)? {
                Outcome::Tour(rest) => bounds.rest = Some(rest),
                Outcome::Impossible(_) => bounds.reason = search::reason(course.after(0))?,
                Outcome::Undecided => bounds.exact = false,
            }
            return Ok(bounds);
        }
        bounds.narrow(course, &Budget::new(course, effort))?;
        bounds.concluded(course)
    }

    /// For a knight on a plain board, where the start's fate is known beforehand.
    fn with_theorem(course: &Course, effort: Effort) -> Result<Self, BoardError> {
        let Course { size, closed, .. } = *course;
        let request = TourRequest { size, start: course.squares()[0], closed };
        if let reason @ Some(_) = request.obstacle() {
            return Ok(Self { reason, ..Self::between(0, 0) });
        }
        let (walked, budget) = (course.walk().len(), Budget::new(course, effort));
        let (mut at_most, mut crossing) = (walked, None);
        if let Some(half) = halves::unfinished_first(course)? {
            let mut within = Self::between(1, half.walk().len());
            within.narrow(&half, &budget)?;
            at_most = within.at_most;
            crossing = course
                .walk()
                .get(at_most - 1..=half.walk().len())
                .and_then(|it| it.try_into().ok());
        }
        let mut bounds = Self::between(walked.min(1), at_most);
        bounds.narrow(course, &budget)?;
        if bounds.rest.is_none() {
            bounds.accept(course, constructed(request)?);
        }
        bounds.reason = crossing
            .filter(|_| bounds.at_most == at_most)
            .map(|squares| Obstacle::EarlyCrossing { squares });
        bounds.concluded(course)
    }

    fn concluded(mut self, course: &Course) -> Result<Self, BoardError> {
        self.exact = self.keep == self.at_most;
        if self.reason.is_none() && self.at_most < course.walk().len() {
            self.reason = search::reason(course.after(self.at_most + 1))?;
        }
        Ok(self)
    }

    /// The square that the tour found visits after `count` others.
    pub fn square(&self, course: &Course, count: usize) -> Option<Square> {
        let rest = self.rest.as_ref()?;
        let before = &course.squares()[..course.squares().len() - rest.len()];
        before.iter().chain(rest).nth(count).copied()
    }

    /// Probes until the bounds meet or the budget is spent.
    pub fn narrow(&mut self, course: &Course, budget: &Budget) -> Result<(), BoardError> {
        let mut round = 0;
        while self.keep < self.at_most && !budget.is_spent() {
            let mut aim = Aim { ceiling: self.at_most, stride: 0 };
            while let Some(kept) = aim.next(self.keep, budget) {
                // A graph with half as many squares again will serve the next probes too.
                let base =
                    kept.saturating_sub((course.squares().len() - kept) / 2 + 4).max(self.keep + 1);
                let graph = Graph::of(course.after(base))?;
                let mut prober = Prober::new(course.after(base), &graph, budget, round, 0)?;
                while let Some(kept) = aim.next(self.keep, budget).filter(|&kept| kept >= base) {
                    match prober.probe(kept)? {
                        Outcome::Tour(rest) => self.accept(course, rest),
                        Outcome::Impossible(lost) => {
                            self.at_most = lost - 1;
                            aim.lower(kept, lost);
                        }
                        Outcome::Undecided => aim.lower(kept, kept),
                    }
                }
            }
            round += 1;
        }
        Ok(())
    }

    /// Takes the end of a tour, which may follow the walk further than was asked.
    fn accept(&mut self, course: &Course, rest: Vec<Square>) {
        let kept = course.squares().len() - rest.len();
        let further = course.walk()[kept..].iter().zip(&rest).take_while(|(a, b)| a == b).count();
        (self.keep, self.rest) = (kept + further, Some(rest));
    }
}

/// Where to probe within one round. An undecided probe steers like a failed one.
struct Aim {
    ceiling: usize,
    stride: usize,
}

impl Aim {
    fn next(&self, keep: usize, budget: &Budget) -> Option<usize> {
        let kept = self.ceiling.saturating_sub(self.stride).max((keep + self.ceiling).div_ceil(2));
        (keep < self.ceiling && !budget.is_spent()).then_some(kept)
    }

    /// A probe that fails before it has kept all it meant to has most likely met the fatal move.
    fn lower(&mut self, kept: usize, lost: usize) {
        self.ceiling = lost - 1;
        self.stride = if lost < kept { 0 } else { (2 * self.stride + 1).min(self.ceiling) };
    }
}

/// The squares of a tour that the theorem promises, in order.
fn constructed(request: TourRequest) -> Result<Vec<Square>, BoardError> {
    let tour = construct::tour(request, First::Zero, 0).map_err(|error| match error {
        GenerateError::Board(error) => error,
        _ => unreachable!("every block has a path"),
    })?;
    Board::from(tour).path()
}
