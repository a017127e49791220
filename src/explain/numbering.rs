//! Which numbers a grid that is not a tour should hold.
//!
//! A tour shows its first number. A faulty grid may not, since 0 can be the start or an unvisited
//! square. The choice changes only the wording of the faults, never the verdict.
//!
//! | A grid of N squares has | It counts from |
//! |---|---|
//! | `--first 1` | 1, and every 0 is unvisited |
//! | No 0 | 1 if it has a 1, unless 0 is expected and there is no N and no unvisited square |
//! | `--first 0`, and a 0 | 0 |
//! | One 0 | 0, unless there is an N and the 0 is not one move from 1 |
//! | Several 0s | 1, and they are unvisited, except as below |
//!
//! Several 0s are a repeated step if −1 marks unvisited squares, if there is an N−1 but no N, or
//! if there are two, 0 is expected, and the one on the required start leads to 1.
//! [`starts_on_a_hole`] and [`first_among_holes`] decide for a 0 that may be a hole.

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
        // A solver that steps on holes has that many more numbers.
        let steps = cells.len() - holes + on_holes(|cell| cell > 0);
        let zeros = positions.zeros - on_holes(|cell| cell == 0);
        let blanks = positions.blanks - on_holes(|cell| cell == Grid::UNVISITED);
        let leads_to_one = |zero: Option<Square>| {
            Some(rules.piece.leaps_between(zero?, positions.place(1).square()?))
        };
        let zero_leads = leads_to_one(positions.place(0).square());
        let reaches_top = positions.has(steps as i32);
        let zero_expected = rules.required_first() == Some(First::Zero);
        // One 0 is the start, unless the numbers reach the top and it does not lead to 1.
        // Several are empty squares, unless something shows that steps count from 0.
        let is_from_one = match (rules.first, zeros) {
            _ if starts_on_a_hole(grid, rules) => false,
            (Some(First::One), _) => true,
            (_, 0) => positions.has(1) && (reaches_top || blanks > 0 || !zero_expected),
            (Some(First::Zero), _) => false,
            (None, 1) => reaches_top && zero_leads != Some(true),
            (None, _) => {
                let start = rules.required_start(grid.size()).filter(|&at| grid.get(at) == Some(0));
                let ends_one_below = positions.has(steps as i32 - 1) && !reaches_top;
                let starts_at_zero =
                    zeros == 2 && zero_expected && leads_to_one(start) == Some(true);
                !(blanks > 0 || ends_one_below || starts_at_zero)
            }
        };
        let (first, steps, unvisited) = match is_from_one {
            true => (First::One, steps, blanks + zeros),
            false => (First::Zero, steps + on_holes(|cell| cell == 0), blanks),
        };
        let lone_zero = blanks == 0 && !reaches_top && zero_leads == Some(false);
        Self { first, last: first.last_of(steps), unvisited, holes, lone_zero }
    }
}
