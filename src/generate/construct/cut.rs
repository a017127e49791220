//! Where the sides of a board are cut into the sides of blocks.

use std::ops::Range;

use crate::board::Size;

/// The block lengths that suit a board.
#[derive(Clone, Copy)]
pub(super) struct Cuts {
    /// The least length of the block that holds the start, on a side that has room for it.
    least_home: i32,
    /// The least length of any other block.
    least: i32,
    /// Those other lengths are multiples of this. It is even, because a detour's squares are.
    unit: i32,
}

impl Cuts {
    pub fn for_board(size: Size) -> Self {
        match size.rows().min(size.cols()) {
            // No path covers 3×6, and no loop covers less than 3×10.
            3 => Self { least_home: 9, least: 4, unit: 4 },
            _ => Self { least_home: 6, least: 6, unit: 2 },
        }
    }

    /// The shortest stretch of a side that holds `start` and leaves whole blocks on either hand.
    pub fn home(self, side: i32, start: i32) -> Range<i32> {
        (self.least_home..=side - self.least)
            .flat_map(|length| (start + 1 - length..=start).map(move |from| from..from + length))
            .find(|home| self.divides(home.start) && self.divides(side - home.end))
            .unwrap_or(0..side)
    }

    /// The length of the next block, when `rest` lines remain.
    pub fn next(self, rest: i32) -> i32 {
        let fits = |&length: &i32| self.divides(length) && self.divides(rest - length);
        [8, 6].into_iter().find(fits).unwrap_or(rest)
    }

    fn divides(self, lines: i32) -> bool {
        lines == 0 || (lines >= self.least && lines % self.unit == 0)
    }
}
