//! Numbers too long for a cell, kept as written so that a fault can quote them.

use crate::board::{BoardError, Grid, memory};

/// Longer numbers are quoted by their start.
const MAX_QUOTED: usize = 100;

#[derive(Default)]
pub(super) struct Oversized(Vec<Box<str>>);

impl Oversized {
    /// Stores a number, and gives the cell that stands for it.
    pub fn keep(&mut self, text: &[u8]) -> Result<i32, BoardError> {
        let index = i32::try_from(self.0.len()).ok();
        let cell = index.and_then(|index| index.checked_add(Grid::OVERSIZED));
        let mut quoted = String::from_utf8_lossy(&text[..text.len().min(MAX_QUOTED)]).into_owned();
        if text.len() > MAX_QUOTED {
            quoted += &format!("… ({} digits)", text.iter().filter(|b| b.is_ascii_digit()).count());
        }
        memory::push(&mut self.0, quoted.into())?;
        cell.ok_or(BoardError::TooLarge)
    }

    /// Takes out the numbers that these cells stand for, and renumbers the cells to match.
    #[inline]
    pub fn claim(&mut self, cells: &mut [i32]) -> Vec<Box<str>> {
        if self.0.is_empty() {
            return Vec::new();
        }
        let stand_ins = cells.iter_mut().filter(|cell| **cell >= Grid::OVERSIZED);
        let claim = |(cell, renumbered): (&mut i32, i32)| {
            let index = std::mem::replace(cell, renumbered) - Grid::OVERSIZED;
            std::mem::take(&mut self.0[index as usize])
        };
        stand_ins.zip(Grid::OVERSIZED..i32::MAX).map(claim).collect()
    }

    /// Forgets every number. No cell may be waiting for one.
    pub fn clear(&mut self) {
        self.0.clear();
    }
}
