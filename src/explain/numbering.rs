//! Which numbers a grid that is not a tour should hold.

use super::positions::Positions;
use crate::board::{First, Grid, Square};
use crate::check::{first_among_holes, starts_on_a_hole};
use crate::rules::Rules;

pub(super) struct Numbering {
    pub first: First,
    /// The step that would end the tour.
    pub last: i32,
    /// Squares without a step.
    pub unvisited: usize,
    /// Places that are not squares.
    pub holes: usize,
    /// The 0 is no move from 1, and may be the one square that a solver counting from 1 left out.
    pub lone_zero: bool,
}

impl Numbering {
    pub fn of(grid: &Grid, positions: &Positions, rules: &Rules) -> Self {
        let cells = grid.cells();
        if rules.assumes_holes() {
            let first = first_among_holes(grid, rules);
            let holes = cells.iter().filter(|&&cell| cell < first.number()).count();
            let highest = positions.highest(first.number()..=cells.len() as i32);
            let last = highest.unwrap_or(first.number());
            return Self { first, last, unvisited: 0, holes, lone_zero: false };
        }
        let shape = rules.shape_on(grid.size());
        let on_holes = |wanted: fn(i32) -> bool| {
            let places = shape.iter().flat_map(|shape| cells.iter().zip(shape.holes()));
            places.filter(|&(&cell, &hole)| hole && wanted(cell)).count()
        };
        let holes = on_holes(|_| true);
        let census = Census {
            // A solver that steps on holes has that many more numbers.
            steps: cells.len() - holes + on_holes(|cell| cell > 0),
            zeros: positions.zeros - on_holes(|cell| cell == 0),
            blanks: positions.blanks - on_holes(|cell| cell == Grid::UNVISITED),
        };
        let leads_to_one = |zero: Option<Square>| {
            Some(rules.piece.leaps_between(zero?, positions.place(1).square()?))
        };
        let from_zero = leads_to_one(positions.place(0).square());
        let start = rules.required_start(grid.size()).filter(|&at| grid.get(at) == Some(0));
        let first = if starts_on_a_hole(grid, rules) {
            First::Zero
        } else {
            census.first(positions, rules, from_zero, leads_to_one(start))
        };
        let is_from_one = first == First::One;
        Self {
            first,
            last: first
                .last_of(census.steps + if is_from_one { 0 } else { on_holes(|cell| cell == 0) }),
            unvisited: census.blanks + if is_from_one { census.zeros } else { 0 },
            holes,
            lone_zero: census.blanks == 0
                && !positions.has(census.steps as i32)
                && from_zero == Some(false),
        }
    }
}

/// Counts of the board's squares: all, those that hold 0, and those marked unvisited.
struct Census {
    steps: usize,
    zeros: usize,
    blanks: usize,
}

impl Census {
    /// 0 may be a start or an empty square. One 0 is the start, unless the numbers reach N and it
    /// does not lead to 1. Several are empty squares, unless something shows that steps count from 0.
    ///
    /// The last two arguments say whether a lone 0, and a 0 on the expected start, are a move from 1.
    fn first(
        &self,
        positions: &Positions,
        rules: &Rules,
        zero_leads: Option<bool>,
        start_leads: Option<bool>,
    ) -> First {
        let reaches_top = positions.has(self.steps as i32);
        let zero_expected = rules.required_first() == Some(First::Zero);
        let from_one = match (rules.first, self.zeros) {
            (Some(First::One), _) => true,
            (_, 0) => positions.has(1) && (reaches_top || self.blanks > 0 || !zero_expected),
            (Some(First::Zero), _) => false,
            (None, 1) => reaches_top && zero_leads != Some(true),
            (None, zeros) => {
                let ends_one_below = positions.has(self.steps as i32 - 1) && !reaches_top;
                let starts_at_zero = zeros == 2 && zero_expected && start_leads == Some(true);
                !(self.blanks > 0 || ends_one_below || starts_at_zero)
            }
        };
        if from_one { First::One } else { First::Zero }
    }
}
