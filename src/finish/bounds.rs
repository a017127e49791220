//! Closes in on the fatal move.
//!
//! If a walk can be finished then so can each shorter one, which allows bisection. The fatal move
//! is seldom long before the first plain sign of trouble, so the probes stride back from there.

use crate::board::{BoardError, First, Square, memory};
use crate::generate::search::{self, Budget, Course, Effort, Outcome};
use crate::generate::{GenerateError, Obstacle, TourRequest, construct, is_plain};
use crate::rules::Rules;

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
    pub fn find(course: &Course, rules: &Rules, effort: Effort) -> Result<Self, BoardError> {
        let walk = course.walk();
        let mut bounds = Self { keep: 0, at_most: 0, exact: true, rest: None, reason: None };
        let request =
            TourRequest { size: course.size, start: course.squares()[0], closed: course.closed };
        let plain = is_plain(course.size, rules).then_some(request);
        bounds.reason = plain.and_then(TourRequest::obstacle);
        if bounds.reason.is_some() {
            return Ok(bounds);
        }
        let mut budget = Budget::new(course, effort);
        if !walk.is_empty() {
            // By the theorem, a plain board has a tour from this start.
            (bounds.keep, bounds.at_most) = (plain.is_some().into(), search::most_kept(course));
            bounds.narrow(course, &mut budget)?;
        } else if plain.is_none() {
            match search::persist(course, &mut budget, 0)? {
                Outcome::Tour(rest) => bounds.rest = Some(rest),
                Outcome::Impossible => bounds.reason = search::reason(course.after(0))?,
                Outcome::Undecided => bounds.exact = false,
            }
        }
        if let Some(request) = plain.filter(|_| bounds.rest.is_none()) {
            bounds.accept(course, constructed(request)?);
        }
        bounds.exact &= bounds.keep == bounds.at_most;
        if bounds.at_most < walk.len() {
            bounds.reason = search::reason(course.after(bounds.at_most + 1))?;
        }
        Ok(bounds)
    }

    /// The square that the tour found visits after `count` others.
    pub fn square(&self, course: &Course, count: usize) -> Option<Square> {
        let rest = self.rest.as_ref()?;
        let before = &course.squares()[..course.squares().len() - rest.len()];
        before.iter().chain(rest).nth(count).copied()
    }

    fn narrow(&mut self, course: &Course, budget: &mut Budget) -> Result<(), BoardError> {
        let mut round = 0;
        while self.keep < self.at_most && !budget.is_spent() {
            // Within a round, an undecided probe steers like a failed one, but proves nothing.
            let (mut ceiling, mut stride) = (self.at_most, 0);
            while self.keep < ceiling && !budget.is_spent() {
                let kept = ceiling.saturating_sub(stride).max((self.keep + ceiling).div_ceil(2));
                match search::attempt(course.after(kept), budget, round, 0)? {
                    Outcome::Tour(rest) => self.accept(course, rest),
                    Outcome::Impossible => (self.at_most, ceiling) = (kept - 1, kept - 1),
                    Outcome::Undecided => ceiling = kept - 1,
                }
                stride = (2 * stride + 1).min(ceiling);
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

/// The squares of a tour that the theorem promises, in order.
fn constructed(request: TourRequest) -> Result<Vec<Square>, BoardError> {
    let tour = construct::tour(request, First::Zero, 0).map_err(|error| match error {
        GenerateError::Board(error) => error,
        _ => unreachable!("every block has a path"),
    })?;
    let mut squares = memory::filled(request.start, tour.cells().len())?;
    for (index, &step) in tour.cells().iter().enumerate() {
        squares[step as usize] = request.size.square(index);
    }
    Ok(squares)
}
