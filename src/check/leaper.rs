//! The successor test for any piece, on a board that may have holes.
//!
//! The proof is the same with N as the count of cells that hold a step. The grid is taken as one
//! run, in which a move is an offset, and each cell's column tells which moves stay in the board.

use fearless_simd::{Level, dispatch, i32x16, prelude::*};

use super::Tour;
use crate::board::{First, Grid, Piece, Size, Square};
use crate::rules::Rules;

/// Cells tested together.
const BLOCK: usize = 512;

pub(super) fn tour(grid: &Grid, rules: &Rules) -> Option<Tour> {
    let (size, cells) = (grid.size(), grid.cells());
    dispatch!(Level::new(), simd => {
        let (first, squares) = match rules.shape_on(size) {
            Some(shape) => {
                let places = || cells.iter().zip(shape.holes());
                let has_zero = places().fold(false, |any, (&cell, &hole)| any | (cell == 0) & !hole);
                let first = if has_zero || starts_on_a_hole(grid, rules) { First::Zero } else { First::One };
                let fits = |all, (&cell, &hole)| all & ((cell < first.number()) == hole);
                places().fold(true, fits).then_some((first, shape.squares()))?
            }
            None if rules.assumes_holes() => {
                let first = first_among_holes(grid, rules);
                (first, cells.iter().map(|&cell| u32::from(cell >= first.number())).sum::<u32>() as usize)
            }
            None => {
                let least = cells.iter().fold(i32::MAX, |least, &cell| least.min(cell));
                ([First::Zero, First::One].into_iter().find(|first| first.number() == least)?, cells.len())
            }
        };
        let start = grid.squares_with(first.number()).next()?;
        let last = first.last_of(squares);
        all_present(simd, grid, &rules.piece, first, last).then(|| Tour {
            first,
            start,
            closed: rules.piece.neighbours(start).any(|end| grid.get(end) == Some(last)),
            squares,
        })
    })
}

/// Whether a lone 0 on a hole is a step, and not the mark of a grid that counts from 1. It is if
/// it leads to 1, and either 0 is expected or the other holes are marked in another way.
pub(crate) fn starts_on_a_hole(grid: &Grid, rules: &Rules) -> bool {
    let (Some(shape), Some(zero)) = (rules.shape_on(grid.size()), lone_zero(grid)) else {
        return false;
    };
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

/// Whether every step before `last` has a neighbour that holds one more.
#[inline(always)]
fn all_present<S: Simd>(simd: S, grid: &Grid, piece: &Piece, first: First, last: i32) -> bool {
    let (size, cells) = (grid.size(), grid.cells());
    let cols = size.cols() as i32;
    // The number that each cell still looks for, or 0; and its column.
    let (mut wanted, mut columns) = ([0; BLOCK], [0; BLOCK]);
    for (start, block) in (0..).step_by(BLOCK).zip(cells.chunks(BLOCK)) {
        for (wanted, &cell) in wanted.iter_mut().zip(block) {
            *wanted = if (first.number()..last).contains(&cell) { cell + 1 } else { 0 };
        }
        number_columns(&mut columns[..block.len()], start, size);
        for (down, right) in piece.moves() {
            let offset = i64::from(down) * i64::from(cols) + i64::from(right) + start as i64;
            let (from, to) =
                ((-offset).max(0), (cells.len() as i64 - offset).min(block.len() as i64));
            if from < to {
                let range = from as usize..to as usize;
                let landings = &cells[(from + offset) as usize..][..range.len()];
                let stay = [-right, cols - right];
                strike(simd, &mut wanted[range.clone()], &columns[range], landings, stay);
            }
        }
        if wanted.iter().fold(0, |any, &wanted| any | wanted) != 0 {
            return false;
        }
    }
    true
}

#[inline(always)]
fn number_columns(columns: &mut [i32], start: usize, size: Size) {
    let mut col = size.square(start).col;
    for column in columns {
        *column = col;
        col = if col + 1 == size.cols() as i32 { 0 } else { col + 1 };
    }
}

/// Clears each wanted number that its landing holds, in the columns from `least` below `end`.
#[inline(always)]
fn strike<S: Simd>(
    simd: S,
    wanted: &mut [i32],
    columns: &[i32],
    landings: &[i32],
    [least, end]: [i32; 2],
) {
    let Some(final_vector) = wanted.len().checked_sub(16) else {
        for ((wanted, column), landing) in wanted.iter_mut().zip(columns).zip(landings) {
            *wanted *= i32::from(!(wanted == landing && (least..end).contains(column)));
        }
        return;
    };
    let splat = |number| i32x16::splat(simd, number);
    let mut at = 0;
    while at < wanted.len() {
        // The final vector overlaps the one before, so there is no tail.
        at = at.min(final_vector);
        let load = |cells: &[i32]| i32x16::from_slice(simd, &cells[at..at + 16]);
        let (number, column) = (load(wanted), load(columns));
        let stays = column.simd_ge(splat(least)) & column.simd_lt(splat(end));
        let found = stays & number.simd_eq(load(landings));
        found.select(splat(0), number).store_slice(&mut wanted[at..at + 16]);
        at += 16;
    }
}
