//! Finds a walk over a whole small board, with at most one illegal move, to order.
//!
//! A set of squares is a `u64`, a byte to a row.

use crate::board::{KNIGHT_MOVES, Square};

/// What is asked of a walk.
#[derive(Clone, Default)]
pub(super) struct Plan {
    /// Steps that must be on given squares. Step 0 is top-left unless it is here.
    pub pins: Vec<(usize, Square)>,
    /// When the illegal move is made, and where to.
    pub jump: Option<(When, Square)>,
    /// A knight's move that must not be made.
    pub without: Option<(i32, i32)>,
}

#[derive(Clone, Copy)]
pub(super) enum When {
    From(Square),
    AtStep(usize),
}

/// The squares of the top left's colour.
const LIGHT: u64 = 0xaa55_aa55_aa55_aa55;

fn bit(square: Square) -> u64 {
    1 << (square.row * 8 + square.col)
}

/// The squares of a set after one move, less those that cross a side of the 8×8.
#[inline]
fn moved(set: u64, (down, right): (i32, i32)) -> u64 {
    let staying = if right < 0 { 0xff_u8 << -right } else { 0xff >> right };
    let (set, by) = (set & u64::from_ne_bytes([staying; 8]), down * 8 + right);
    if by < 0 { set >> -by } else { set << by }
}

/// The squares with at least one neighbour in a set, and those with at least two.
#[inline]
fn beside(set: u64) -> (u64, u64) {
    let (mut one, mut two) = (0, 0);
    for leap in KNIGHT_MOVES {
        two |= one & moved(set, leap);
        one |= moved(set, leap);
    }
    (one, two)
}

/// A depth-first search by Warnsdorff's rule.
pub(super) struct Search {
    side: i32,
    neighbours: [u64; 64],
    random: u32,
    /// How many more squares may be tried.
    budget: u32,
    /// The squares that each step may be on.
    allowed: Vec<u64>,
    path: Vec<Square>,
}

impl Search {
    pub fn new(side: i32) -> Self {
        let neighbours = std::array::from_fn(|at| beside(1 << at).0);
        Self { side, neighbours, random: 2596, budget: 0, allowed: Vec::new(), path: Vec::new() }
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        let side = self.side;
        (0..side * side).map(move |index| Square::new(index / side, index % side))
    }

    fn random(&mut self) -> u32 {
        self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.random >> 16
    }

    /// A walk that meets one of the plans, unless all are proved impossible. They are tried in
    /// turn with growing budgets, as a search that begins badly takes long to recover.
    pub fn any(&mut self, plans: impl IntoIterator<Item = Plan>) -> Option<Vec<Square>> {
        let mut plans: Vec<_> = plans.into_iter().filter(|plan| self.colours_allow(plan)).collect();
        for end in 1..plans.len() {
            plans.swap(end, self.random() as usize % (end + 1));
        }
        let mut budget = 100;
        while let Some(plan) = plans.pop() {
            if self.meets(&plan, budget) {
                return Some(self.path.clone());
            }
            if self.budget == 0 {
                plans.insert(0, plan);
                budget += budget / 8;
            }
        }
        None
    }

    /// Legal moves alternate in colour, and a board of odd side has one more light square.
    fn colours_allow(&self, plan: &Plan) -> bool {
        let is_light = |square| bit(square) & LIGHT != 0;
        let is_odd = self.side % 2 == 1;
        let Some((when, to)) = plan.jump else {
            let starts_light =
                is_odd || plan.pins.iter().all(|&(step, at)| step > 0 || is_light(at));
            let fits = |&(step, at): &(usize, _)| (is_light(at) == starts_light) == (step % 2 == 0);
            return plan.pins.iter().all(fits);
        };
        let leaves_light = match when {
            When::From(from) => is_light(from),
            When::AtStep(step) => step % 2 == 1,
        };
        leaves_light != is_light(to) || leaves_light == is_odd
    }

    fn meets(&mut self, plan: &Plan, budget: u32) -> bool {
        let board = self.squares().fold(0, |set, square| set | bit(square));
        let reserved = plan.pins.iter().fold(0, |set, &(_, square)| set | bit(square));
        self.allowed = vec![board & !reserved; board.count_ones() as usize];
        self.allowed[0] = bit(Square::TOP_LEFT);
        plan.pins.iter().for_each(|&(step, square)| self.allowed[step] = bit(square));
        self.budget = budget;
        self.path.clear();
        self.visit(plan, self.allowed[0], board)
    }

    /// Whether the walk can be finished by way of the square `here`, one of those still `free`.
    fn visit(&mut self, plan: &Plan, here: u64, free: u64) -> bool {
        if self.budget == 0 {
            return false;
        }
        self.budget -= 1;
        let index = here.trailing_zeros() as i32;
        self.path.push(Square::new(index / 8, index % 8));
        let free = free & !here;
        let mut choices = if free == 0 { return true } else { self.choices(plan, here, free) };
        while choices != 0 {
            let next = self.least_free(choices, free);
            if self.visit(plan, next, free) {
                return true;
            }
            choices ^= next;
        }
        self.path.pop();
        false
    }

    /// The squares that may come next: none, if the walk is plainly lost.
    fn choices(&self, plan: &Plan, here: u64, free: u64) -> u64 {
        let step = self.path.len();
        let mut legal = self.neighbours[here.trailing_zeros() as usize];
        let (one, two) = beside(free | here);
        let (stranded, dead_ends) = (free & !one, free & !two);
        let is_lost = match plan.jump.filter(|&(_, to)| free & bit(to) != 0) {
            Some((when, to)) => {
                let (is_due, from, ends) = match when {
                    When::From(from) => (here == bit(from), bit(from), 1),
                    When::AtStep(due) => (step == due, 0, 2),
                };
                if is_due {
                    return bit(to) & !legal;
                }
                legal &= !bit(to);
                stranded & !bit(to) != 0 || (dead_ends & !bit(to) & !from).count_ones() > ends
            }
            None => {
                let may_end = self.allowed[self.allowed.len() - 1];
                let cannot_end = free != may_end && beside(free).0 & may_end == 0;
                stranded != 0
                    || dead_ends.count_ones() > 1
                    || dead_ends & !may_end != 0
                    || (may_end.is_power_of_two() && cannot_end)
            }
        };
        let banned = plan.without.map_or(0, |leap| moved(here, leap));
        if is_lost { 0 } else { legal & free & self.allowed[step] & !banned }
    }

    /// The choice with the fewest ways on, with ties broken by lot.
    fn least_free(&mut self, mut choices: u64, free: u64) -> u64 {
        let mut best = (u32::MAX, 0);
        while choices != 0 {
            let index = choices.trailing_zeros();
            let ways = (self.neighbours[index as usize] & free).count_ones();
            best = best.min((ways << 16 | self.random(), 1 << index));
            choices &= choices - 1;
        }
        best.1
    }
}
