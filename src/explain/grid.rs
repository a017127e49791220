//! The faults of a grid that is not a tour.

use super::positions::{Place, Positions};
use super::{Fault, Reached, Verdict};
use crate::board::{BoardError, First, Grid, Square};
use crate::check::last_step;
use crate::rules::Rules;

/// Long runs of legal moves are passed over this many at a time.
const STRIDE: i32 = 256;

pub(super) fn faults(grid: &Grid, rules: &Rules) -> Result<Verdict, BoardError> {
    let positions = Positions::of(grid)?;
    let first = positions.numbering(grid, rules);
    let last = last_step(grid.size(), first);
    let mut verdict = Verdict::new(grid.size(), first, positions.place(first.number()).square());
    let unvisited = positions.blanks + if first == First::One { positions.zeros } else { 0 };
    let highest = (first.number()..=last).rev().find(|&number| positions.has(number));
    // Unvisited squares account for the numbers after the highest.
    let end = if unvisited > 0 { highest.unwrap_or(-1) } else { last };
    let squares = grid.cells().len() as i32;
    let lone_zero = positions.blanks == 0
        && !positions.has(squares)
        && (positions.place(0).square().zip(positions.place(1).square()))
            .is_some_and(|(zero, one)| !zero.attacks(one));

    if positions.strays > 0 {
        note_out_of_range(&mut verdict, grid, |cell| cell < Grid::UNVISITED);
    }
    note_steps(&mut verdict, &positions, end);
    if unvisited > 0 {
        verdict.note(|| unvisited_fault(grid, first, unvisited, highest, lone_zero));
    }
    if positions.strays > 0 || (last < squares && positions.has(squares)) {
        note_out_of_range(&mut verdict, grid, |cell| cell > last);
    }
    for fault in &mut verdict.faults {
        if let Fault::IllegalMove { step: 1, lone_zero: flag, .. } = fault {
            *flag = lone_zero;
        }
    }
    find_repeats(&mut verdict.faults, grid);
    Ok(verdict)
}

/// Notes illegal moves and missing and repeated numbers, up to step `end`.
fn note_steps(verdict: &mut Verdict, positions: &Positions, end: i32) {
    let first = verdict.first.number();
    let mut step = first;
    while step <= end {
        let stride_fits = step % STRIDE == 2 && step + STRIDE <= end;
        if stride_fits && positions.all_legal(step..step + STRIDE) {
            verdict.legal_moves += STRIDE as usize;
            step += STRIDE;
            continue;
        }
        match positions.place(step) {
            Place::At(to) => {
                if let Some(Place::At(from)) = (step > first).then(|| positions.place(step - 1)) {
                    verdict.note_move(step, from, to);
                }
            }
            Place::Repeated => {
                verdict.note(|| Fault::Repeated { number: step, count: 0, squares: Vec::new() });
            }
            Place::Missing => {
                let through = (step..end).find(|&number| positions.has(number + 1)).unwrap_or(end);
                verdict.note(|| Fault::Missing { number: step, through });
                step = through;
            }
        }
        step += 1;
    }
}

fn note_out_of_range(verdict: &mut Verdict, grid: &Grid, outside: impl Fn(i32) -> bool) {
    for index in grid.indices_where(outside) {
        verdict.note(|| Fault::OutOfRange {
            value: grid.spell(grid.cells()[index]).into_owned(),
            square: grid.size().square(index),
        });
    }
}

fn unvisited_fault(
    grid: &Grid,
    first: First,
    count: usize,
    highest: Option<i32>,
    lone_zero: bool,
) -> Fault {
    let blank = |cell: i32| Grid::is_unvisited(cell, first);
    let squares = grid.indices_where(blank).map(|index| grid.size().square(index));
    let reached = highest.and_then(|step| {
        let square = grid.squares_with(step).next()?;
        let way_on = square.neighbours().any(|at: Square| grid.get(at).is_some_and(blank));
        Some(Reached { step, square, dead_end: !way_on })
    });
    let squares = squares.take(Fault::MAX_SQUARES.min(count)).collect();
    Fault::Unvisited { count, squares, reached, lone_zero }
}

/// Fills in the squares of every repeated number, in one pass over the grid.
fn find_repeats(faults: &mut [Fault], grid: &Grid) {
    let mut repeats: Vec<_> = (faults.iter_mut())
        .filter_map(|fault| match fault {
            Fault::Repeated { number, count, squares } => Some((*number, count, squares)),
            _ => None,
        })
        .collect();
    let (Some(&(low, ..)), Some(&(high, ..))) = (repeats.first(), repeats.last()) else { return };
    for index in grid.indices_where(|cell| (low..=high).contains(&cell)) {
        if let Ok(found) = repeats.binary_search_by_key(&grid.cells()[index], |repeat| repeat.0) {
            let (_, count, squares) = &mut repeats[found];
            **count += 1;
            if squares.len() < Fault::MAX_SQUARES {
                squares.push(grid.size().square(index));
            }
        }
    }
}
