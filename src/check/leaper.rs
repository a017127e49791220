//! A tour for any piece, on a board that may have holes.
//!
//! The proof is the same with N as the count of squares, once no hole holds a step.

use fearless_simd::{Level, dispatch, i32x16, prelude::*};

use super::offsets::{self, chunks};
use super::{Tour, compare, successors};
use crate::board::{First, Grid, Square};
use crate::rules::Rules;

#[inline(always)]
pub(super) fn tour(grid: &Grid, rules: &Rules) -> Option<Tour> {
    let (level, size) = (Level::new(), grid.size());
    let Outline { first, squares, start, end, has_zero_holes } =
        dispatch!(level, simd => outline(simd, grid, rules))?;
    let start = size.square(start);
    let closed = rules.piece.leaps_between(size.square(end), start);
    // The knight's own layouts are faster, unless rows are too short for any vector.
    let is_knights = rules.piece.is_knight() && size.cols() >= 4;
    let is_tour = if is_knights && !has_zero_holes && successors::excuses_negatives(size) {
        successors::all_present_in(level, size, grid.cells(), first.last_of(squares))
    } else {
        dispatch!(level, simd => offsets::all_present(simd, grid, &rules.piece, first, squares))
    };
    is_tour.then_some(Tour { first, start, closed, squares })
}

/// What the tour must be if there is one, with the places of its two ends.
struct Outline {
    first: First,
    squares: usize,
    start: usize,
    end: usize,
    /// The knight's own layouts would take such a hole for a step.
    has_zero_holes: bool,
}

#[inline(always)]
fn outline<S: Simd>(simd: S, grid: &Grid, rules: &Rules) -> Option<Outline> {
    let (cells, shape) = (grid.cells(), rules.shape_on(grid.size()));
    let zero = position(simd, cells, 0);
    let first = match (zero, shape) {
        (None, _) => First::One,
        (Some(at), Some(shape)) if shape.holes()[at] && !starts_on_a_hole(grid, rules) => {
            First::One
        }
        _ if rules.assumes_holes() => first_among_holes(grid, rules),
        _ => First::Zero,
    };
    let squares = match shape {
        Some(shape) => {
            holes_are_clear(simd, cells, shape.holes(), first).then_some(shape.squares())?
        }
        None if rules.assumes_holes() => {
            cells.iter().map(|&cell| u32::from(cell >= first.number())).sum::<u32>() as usize
        }
        None => cells.len(),
    };
    let start = if first == First::Zero { zero } else { position(simd, cells, 1) }?;
    let end = position(simd, cells, first.last_of(squares))?;
    Some(Outline {
        first,
        squares,
        start,
        end,
        has_zero_holes: zero.is_some() && first == First::One,
    })
}

/// Whether a lone 0 on a hole is a step, and not the mark of a grid that counts from 1. It is if
/// it leads to 1, and either 0 is expected or the other holes are marked in another way.
pub(crate) fn starts_on_a_hole(grid: &Grid, rules: &Rules) -> bool {
    let Some(shape) = rules.shape_on(grid.size()) else { return false };
    let Some(zero) = lone_zero(grid) else { return false };
    let has_other_holes = shape.squares() + 1 < grid.cells().len();
    !shape.contains(zero)
        && rules.required_first().map_or(has_other_holes, |first| first == First::Zero)
        && rules.piece.neighbours(zero).any(|next| grid.get(next) == Some(1))
}

fn lone_zero(grid: &Grid) -> Option<Square> {
    let mut zeros = grid.squares_with(0);
    zeros.next().filter(|_| zeros.next().is_none())
}

/// What a grid counts from when any cell may be a hole. A lone 0 is a hole only where nothing else
/// marks one and it is no move from 1, as in `1 4 7 / 6 0 2 / 3 8 5`.
pub(crate) fn first_among_holes(grid: &Grid, rules: &Rules) -> First {
    let Some(zero) = lone_zero(grid) else { return First::One };
    rules.first.unwrap_or_else(|| {
        let is_hole = grid.indices_where(|cell| cell < 0).next().is_none()
            && grid.squares_with(1).next().is_some_and(|one| !rules.piece.leaps_between(zero, one));
        if is_hole { First::One } else { First::Zero }
    })
}

/// The first place that holds a number.
#[inline(always)]
fn position<S: Simd>(simd: S, cells: &[i32], number: i32) -> Option<usize> {
    let Some(end) = cells.len().checked_sub(16) else {
        return cells.iter().position(|&cell| cell == number);
    };
    for at in chunks(end) {
        let found = compare::load::<S, i32x16<S>>(simd, cells, at).simd_eq(number);
        if found.any_true() {
            return Some(at + found.to_bitmask().trailing_zeros() as usize);
        }
    }
    None
}

#[inline(always)]
fn holes_are_clear<S: Simd>(simd: S, cells: &[i32], holes: &[bool], first: First) -> bool {
    // A hole keeps its cell, and a square counts as −1.
    let on_hole = |at: usize, cells: &[i32], holes: &[bool]| cells[at] | (i32::from(holes[at]) - 1);
    let (Some(end), holes) = (cells.len().checked_sub(16), &holes[..cells.len()]) else {
        return (0..cells.len()).all(|at| on_hole(at, cells, holes) < first.number());
    };
    let mut most = i32x16::splat(simd, -1);
    for at in chunks(end) {
        let (cells, holes) = (&cells[at..][..16], &holes[at..][..16]);
        most = most.max(i32x16::from_fn(simd, |lane| on_hole(lane, cells, holes)));
    }
    most.simd_lt(first.number()).all_true()
}
