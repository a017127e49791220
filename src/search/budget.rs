//! Work, counted in edges looked at so that answers do not depend on the machine.

use std::cell::{Cell, RefCell};
use std::sync::Weak;

use super::Course;

thread_local! {
    /// Whoever waits for this thread's searches. Once that is dropped, they give up.
    pub(crate) static ASKER: RefCell<Option<Weak<()>>> = const { RefCell::new(None) };
}

/// How hard to try. Both take the same steps, so they agree unless the lesser gives up.
#[derive(Clone, Copy)]
pub(crate) enum Effort {
    /// For an answer that nobody asked to wait for.
    Brief,
    Full,
}

/// The work allowed for one question.
pub(crate) struct Budget {
    total: u64,
    spent: Cell<u64>,
    /// Where the present attempt must stop.
    limit: Cell<u64>,
}

impl Budget {
    pub fn new(course: &Course, effort: Effort) -> Self {
        let (base, passes) = match effort {
            Effort::Brief => (40_000_000, 200),
            Effort::Full => (1_000_000_000, 500),
        };
        Self::of(base + passes * course.most_arcs() as u64)
    }

    pub fn of(total: u64) -> Self {
        Self { total, spent: Cell::new(0), limit: Cell::new(total) }
    }

    pub fn is_spent(&self) -> bool {
        self.spent.get() >= self.total || is_abandoned()
    }

    /// Begins an attempt on a graph with so many arcs. Its allowance doubles each round.
    pub(super) fn allow(&self, arcs: usize, round: u32) {
        let allowance = (100_000 + 60 * arcs as u64) << round.min(24);
        self.limit.set(self.total.min(self.spent.get() + allowance));
    }

    pub(super) fn charge(&self, work: usize) {
        self.spent.set(self.spent.get() + work as u64);
    }

    /// Stops the attempt if it is past its allowance.
    pub(super) fn check(&self) -> Result<(), Halt> {
        let may_go_on = self.spent.get() < self.limit.get() && !is_abandoned();
        if may_go_on { Ok(()) } else { Err(Halt::Spent) }
    }
}

fn is_abandoned() -> bool {
    ASKER.with_borrow(|asker| asker.as_ref().is_some_and(|asker| asker.strong_count() == 0))
}

/// Why a stage cannot go on.
pub(super) enum Halt {
    /// No tour agrees with the choices made so far.
    Contradiction,
    /// It takes a choice, to force this arc's edge or to drop it.
    Choice(u32),
    Spent,
}
