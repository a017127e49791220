//! The successor test for any piece, on a board that may have holes.
//!
//! The proof is the same with N as the count of cells that hold a step. The grid is taken as one
//! run, in which a move is an offset, and each cell's column tells which moves stay in the board.

use fearless_simd::{Level, dispatch, i32x16, prelude::*};

use super::{Tour, scan};
use crate::board::{First, Grid, Piece, Square};
use crate::rules::Rules;

const LANES: usize = 16;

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
        let start = size.square(position(simd, cells, first.number())?);
        let last = first.last_of(squares);
        all_present(simd, grid, &rules.piece, first, last).then(|| Tour {
            first,
            start,
            closed: position(simd, cells, last).is_some_and(|end| rules.piece.leaps_between(size.square(end), start)),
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

/// The first place that holds a number.
#[inline(always)]
fn position<S: Simd>(simd: S, cells: &[i32], number: i32) -> Option<usize> {
    let lacks = |chunk: &&[i32; LANES]| {
        i32x16::load_array_ref(simd, chunk).simd_eq(i32x16::splat(simd, number)).all_false()
    };
    let passed = LANES * cells.as_chunks().0.iter().take_while(lacks).count();
    cells[passed..].iter().position(|&cell| cell == number).map(|at| passed + at)
}

/// Whether every step before `last` has a neighbour that holds one more.
#[inline(always)]
fn all_present<S: Simd>(simd: S, grid: &Grid, piece: &Piece, first: First, last: i32) -> bool {
    let (size, run) = (grid.size(), Padded::new(grid.cells()));
    let (rows, cols) = (size.rows() as i32, size.cols() as i32);
    let (mut moves, mut count) = ([[0; 2]; 8 * Piece::MAX_LEAPS], 0);
    piece.moves().for_each(|(down, right)| {
        if down.abs() < rows && right.abs() < cols {
            moves[count] = [down * cols + right, right ^ i32::MIN];
            count += 1;
        }
    });
    let splat = |number| i32x16::splat(simd, number);
    let mut columns = i32x16::from_slice(simd, &FIRST_COLUMNS[size.cols().min(LANES) - 1]);
    let (advance, mut missed) = (splat(LANES as i32 % cols), splat(0));
    for at in (0..grid.cells().len() as isize).step_by(LANES) {
        let cells = i32x16::load_array_ref(simd, run.at(at));
        let mut settled = cells.simd_lt(splat(first.number())) | cells.simd_ge(splat(last));
        for &[offset, right] in &moves[..count] {
            let landings = i32x16::load_array_ref(simd, run.at(at + offset as isize));
            // Shifted so that one signed comparison tests both sides of the board.
            let stays = (columns + splat(right)).simd_lt(splat(cols ^ i32::MIN));
            settled |= stays & landings.simd_eq(cells + splat(1));
        }
        missed = settled.select(missed, splat(1));
        columns += advance;
        columns = columns.simd_lt(splat(cols)).select(columns, columns - splat(cols));
    }
    scan::none(missed)
}

/// By width: the columns of the first cells.
static FIRST_COLUMNS: [[i32; LANES]; LANES] = {
    let (mut table, mut entry) = ([[0; LANES]; LANES], 0);
    while entry < LANES * LANES {
        table[entry / LANES][entry % LANES] = (entry % LANES % (entry / LANES + 1)) as i32;
        entry += 1;
    }
    table
};

/// Cells that seem to go on for ever at both ends, with no step there.
struct Padded<'a> {
    cells: &'a [i32],
    head: [i32; 2 * LANES],
    tail: [i32; 2 * LANES],
}

impl<'a> Padded<'a> {
    #[inline(always)]
    fn new(cells: &'a [i32]) -> Self {
        let [mut head, mut tail] = [[Grid::UNVISITED; 2 * LANES]; 2];
        if let (Some(first), Some(last)) =
            (cells.first_chunk::<LANES>(), cells.last_chunk::<LANES>())
        {
            head[LANES..].copy_from_slice(first);
            tail[..LANES].copy_from_slice(last);
        } else {
            head[LANES..][..cells.len()].copy_from_slice(cells);
            tail[LANES - cells.len()..LANES].copy_from_slice(cells);
        }
        Self { cells, head, tail }
    }

    /// A vector's worth, from any place.
    #[inline(always)]
    fn at(&self, at: isize) -> &[i32; LANES] {
        if (at as usize) < self.cells.len().saturating_sub(LANES - 1)
            && let Some(inside) = self.cells[at as usize..].first_chunk()
        {
            return inside;
        }
        let (end, at) = match at {
            ..0 => (&self.head, at + LANES as isize),
            _ => (&self.tail, at + LANES as isize - self.cells.len() as isize),
        };
        end[at.clamp(0, LANES as isize) as usize..].first_chunk().expect("an end is two vectors")
    }
}
