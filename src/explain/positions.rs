//! A grid turned round: the square of each number.

use std::ops::{Range, RangeInclusive};

use fearless_simd::{Level, dispatch};

use crate::board::{BoardError, Grid, Piece, Square, memory};
use crate::threads;

/// Where a step is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    At(Square),
    Missing,
    Repeated,
}

impl Place {
    #[inline]
    pub fn square(self) -> Option<Square> {
        if let Self::At(square) = self { Some(square) } else { None }
    }
}

const MISSING: u32 = u32::MAX;
const REPEATED: u32 = u32::MAX - 1;

const LOOKAHEAD: usize = 128;

/// The place of each number from 0 to the count of squares, which covers either numbering.
pub(crate) struct Positions {
    /// Row and column side by side, to spare a division.
    packed: Vec<u32>,
    col_bits: u32,
    /// Cells that hold 0.
    pub zeros: usize,
    /// Cells that hold [`Grid::UNVISITED`].
    pub blanks: usize,
    /// Other cells that the table has no place for.
    pub strays: usize,
}

impl Positions {
    pub fn of(grid: &Grid) -> Result<Self, BoardError> {
        let col_bits = grid.size().cols().next_power_of_two().ilog2();
        let mut packed = memory::filled(MISSING, grid.cells().len() + 1)?;
        // Each thread reads every cell and fills its own share of the table, so few are of use.
        let count = threads::count_for(grid.cells().len() / 16).min(4);
        let share = packed.len().div_ceil(count);
        let shares = packed.chunks_mut(share).zip((0..).step_by(share));
        threads::all(count, shares, |(slots, least)| {
            scatter(grid, col_bits, slots, least);
            true
        });
        let (mut zeros, mut blanks, mut strays) = (0, 0, 0);
        let squares = grid.cells().len() as u32;
        let others = grid.indices_where(|cell| (cell as u32).wrapping_sub(1) >= squares);
        others.for_each(|index| match grid.cells()[index] {
            0 => zeros += 1,
            Grid::UNVISITED => blanks += 1,
            _ => strays += 1,
        });
        Ok(Self { packed, col_bits, zeros, blanks, strays })
    }

    #[inline(always)]
    fn unpack(&self, packed: u32) -> Square {
        Square::new((packed >> self.col_bits) as i32, (packed & ((1 << self.col_bits) - 1)) as i32)
    }

    #[inline]
    pub fn place(&self, number: i32) -> Place {
        match self.packed[number as usize] {
            MISSING => Place::Missing,
            REPEATED => Place::Repeated,
            packed => Place::At(self.unpack(packed)),
        }
    }

    pub fn has(&self, number: i32) -> bool {
        self.place(number) != Place::Missing
    }

    pub fn highest(&self, numbers: RangeInclusive<i32>) -> Option<i32> {
        numbers.rev().find(|&number| self.has(number))
    }

    /// Whether each of these steps is on one square, a legal move from the step before.
    pub fn all_legal(&self, piece: &Piece, steps: Range<i32>) -> bool {
        let from = &self.packed[steps.start as usize - 1..];
        let to = &self.packed[steps.start as usize..steps.end as usize];
        dispatch!(Level::new(), _simd => {
            let moves = from.iter().zip(to).map(|(&from, &to)| [self.unpack(from), self.unpack(to)]);
            piece.makes_all(moves) & (to.iter().fold(from[0], |most, &at| most.max(at)) < REPEATED)
        })
    }
}

/// Puts each square in the slot of its number, for the numbers from `least` that have a slot.
fn scatter(grid: &Grid, col_bits: u32, slots: &mut [u32], least: usize) {
    let slot_of = |cell: i32| (cell as usize).wrapping_sub(least);
    // Fetching slots well ahead lets their cache misses overlap.
    let mut ahead = grid.cells().get(LOOKAHEAD..).unwrap_or_default().iter();
    for (row, cells) in (0_u32..).zip(grid.rows()) {
        for (square, &cell) in (row << col_bits..).zip(cells) {
            if let Some(&later) = ahead.next() {
                memory::prefetch(slots.as_ptr().wrapping_add(slot_of(later).min(slots.len())));
            }
            if let Some(slot) = slots.get_mut(slot_of(cell)) {
                *slot = if *slot == MISSING { square } else { REPEATED };
            }
        }
    }
}
