//! Work, counted in edges looked at so that answers do not depend on the machine.

use std::cell::Cell;

use super::Course;

/// How hard to try. Both take the same steps, so they agree unless the lesser gives up.
#[derive(Clone, Copy)]
pub(crate) enum Effort {
    /// For an answer that nobody asked to wait for.
    Brief,
    Full,
}

/// The work left for one question.
pub(crate) struct Budget(u64);

impl Budget {
    pub fn new(course: &Course, effort: Effort) -> Self {
        let (base, passes) = match effort {
            Effort::Brief => (40_000_000, 200),
            Effort::Full => (1_000_000_000, 500),
        };
        Self(base + passes * course.most_arcs() as u64)
    }

    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }

    /// Pays for one attempt on a graph with so many arcs. Its allowance doubles each round.
    pub(super) fn lend<T>(&mut self, arcs: usize, round: u32, work: impl FnOnce(&Meter) -> T) -> T {
        let allowance = (100_000 + 60 * arcs as u64) << round.min(24);
        let meter = Meter { spent: Cell::new(2 * arcs as u64), limit: allowance.min(self.0) };
        let result = work(&meter);
        self.0 = self.0.saturating_sub(meter.spent.get());
        result
    }
}

/// The work of one attempt.
pub(super) struct Meter {
    spent: Cell<u64>,
    limit: u64,
}

impl Meter {
    pub fn charge(&self, work: usize) {
        self.spent.set(self.spent.get() + work as u64);
    }

    /// Stops the attempt if it is past its allowance.
    pub fn check(&self) -> Result<(), Halt> {
        if self.spent.get() < self.limit { Ok(()) } else { Err(Halt::Spent) }
    }
}

/// Why a stage cannot go on.
pub(super) enum Halt {
    /// No tour agrees with the choices made so far.
    Contradiction,
    /// It takes a choice, to force this arc's edge or to drop it.
    Choice(u32),
    Spent,
}
