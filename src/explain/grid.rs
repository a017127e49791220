//! The faults of a grid that is not a tour.

use super::numbering::Numbering;
use super::positions::{Place, Positions};
use super::{Fault, Reached, Verdict};
use crate::board::{BoardError, Grid, Piece, Square};
use crate::rules::Rules;

/// Long runs of legal moves are passed over this many at a time.
const STRIDE: i32 = 256;

pub(super) fn faults(grid: &Grid, rules: &Rules) -> Result<Verdict, BoardError> {
    let (size, positions) = (grid.size(), Positions::of(grid)?);
    let numbering = Numbering::of(grid, &positions, rules);
    let Numbering { first, last, unvisited, holes, lone_zero } = numbering;
    let start = positions.place(first.number()).square();
    let mut verdict = Verdict { holes, ..Verdict::new(size, first, last, start) };
    let highest = positions.highest(first.number()..=last);
    // Unvisited squares account for the numbers after the highest.
    let end = if unvisited > 0 { highest.unwrap_or(-1) } else { last };
    let shape = rules.shape_on(size);

    if positions.strays > 0 && !rules.assumes_holes() {
        note_out_of_range(&mut verdict, grid, rules, |cell| cell < Grid::UNVISITED);
    }
    note_steps(&mut verdict, &positions, &rules.piece, end);
    if let Some(shape) = shape {
        note_steps_on_holes(&mut verdict, grid, shape.holes());
    }
    if unvisited > 0 {
        verdict.note(|| unvisited_fault(grid, rules, &numbering, highest));
    }
    if positions.strays > 0 || positions.highest(last + 1..=size.squares() as i32).is_some() {
        note_out_of_range(&mut verdict, grid, rules, |cell| cell > last);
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
fn note_steps(verdict: &mut Verdict, positions: &Positions, piece: &Piece, end: i32) {
    let first = verdict.first.number();
    let mut step = first;
    while step <= end {
        let stride_fits = step % STRIDE == 2 && step + STRIDE <= end;
        if stride_fits && positions.all_legal(piece, step..step + STRIDE) {
            verdict.legal_moves += STRIDE as usize;
            step += STRIDE;
            continue;
        }
        match positions.place(step) {
            Place::At(to) => {
                if let Some(Place::At(from)) = (step > first).then(|| positions.place(step - 1)) {
                    verdict.note_move(piece, step, from, to);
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

fn note_steps_on_holes(verdict: &mut Verdict, grid: &Grid, holes: &[bool]) {
    let steps = verdict.first.number()..=verdict.last;
    for (index, (&step, &hole)) in grid.cells().iter().zip(holes).enumerate() {
        if hole && steps.contains(&step) {
            verdict.fault_count += 1;
            verdict.faults.push(Fault::OnHole { step, square: grid.size().square(index) });
            if verdict.faults.len() > 2 * Verdict::MAX_FAULTS {
                verdict.keep_earliest();
            }
        }
    }
    verdict.keep_earliest();
}

/// Any negative number may mark a hole.
fn note_out_of_range(
    verdict: &mut Verdict,
    grid: &Grid,
    rules: &Rules,
    outside: impl Fn(i32) -> bool + Copy,
) {
    let holes = rules.shape_on(grid.size()).map(|shape| shape.holes());
    let marks_hole = |index: usize| grid.cells()[index] < 0 && holes.is_some_and(|it| it[index]);
    for index in grid.indices_where(outside).filter(|&index| !marks_hole(index)) {
        verdict.note(|| {
            let square = grid.size().square(index);
            Fault::OutOfRange { value: grid.written(square).unwrap_or_default().into(), square }
        });
    }
}

fn unvisited_fault(
    grid: &Grid,
    rules: &Rules,
    numbering: &Numbering,
    highest: Option<i32>,
) -> Fault {
    let Numbering { first, unvisited: count, lone_zero, .. } = *numbering;
    let blank = |cell: i32| Grid::is_unvisited(cell, first);
    let is_square = |at: &Square| rules.shape_on(grid.size()).is_none_or(|it| it.contains(*at));
    let reached = highest.and_then(|step| {
        let square = grid.squares_with(step).next()?;
        let mut exits = rules.piece.neighbours(square).filter(is_square);
        Some(Reached { step, square, dead_end: !exits.any(|at| grid.get(at).is_some_and(blank)) })
    });
    let squares = grid.indices_where(blank).map(|index| grid.size().square(index));
    let squares = squares.filter(is_square).take(Fault::MAX_SQUARES.min(count)).collect();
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
