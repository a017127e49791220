//! A grid turned round: the square of each number.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use crate::board::{BoardError, First, Grid, Square, memory};
use crate::rules::Rules;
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

/// Unpacked, these are no knight's move from any square or from each other.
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
        for index in grid.indices_where(|cell| (cell as u32).wrapping_sub(1) >= squares) {
            match grid.cells()[index] {
                0 => zeros += 1,
                Grid::UNVISITED => blanks += 1,
                _ => strays += 1,
            }
        }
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

    /// Whether each of these steps is on one square, a legal move from the step before.
    pub fn all_legal(&self, steps: Range<i32>) -> bool {
        let from = &self.packed[steps.start as usize - 1..];
        let to = &self.packed[steps.start as usize..steps.end as usize];
        dispatch!(Level::new(), _simd => {
            let mut legal = true;
            for (&from, &to) in from.iter().zip(to) {
                legal &= self.unpack(from).attacks(self.unpack(to));
            }
            legal
        })
    }

    /// What a grid that may not be a tour is numbered from. `docs/rules.md` gives the reasons.
    pub fn numbering(&self, grid: &Grid, rules: &Rules) -> First {
        let squares = grid.cells().len() as i32;
        let reaches_top = self.has(squares);
        let zero_expected = rules.required_first() == Some(First::Zero);
        let leads_to_one = |zero: Option<Square>| {
            zero.zip(self.place(1).square()).is_some_and(|(zero, one)| zero.attacks(one))
        };
        let from_one = match (rules.first, self.zeros) {
            (Some(First::One), _) => true,
            (_, 0) => self.has(1) && (reaches_top || self.blanks > 0 || !zero_expected),
            (Some(First::Zero), _) => false,
            (None, 1) => reaches_top && !leads_to_one(self.place(0).square()),
            (None, zeros) => {
                let start = rules.required_start(grid.size()).filter(|&at| grid.get(at) == Some(0));
                let ends_one_below = self.has(squares - 1) && !reaches_top;
                let starts_at_zero = zeros == 2 && zero_expected && leads_to_one(start);
                !(self.blanks > 0 || ends_one_below || starts_at_zero)
            }
        };
        if from_one { First::One } else { First::Zero }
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
