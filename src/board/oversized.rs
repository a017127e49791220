//! Numbers too long for a cell, kept as written so that a fault can quote them.

use std::borrow::Cow;

use super::{BoardError, Grid, memory};

/// Longer numbers are quoted by their start.
const MAX_QUOTED: usize = 100;

/// While text is read, a cell of [`Grid::OVERSIZED`] + i is a handle for the i-th number. In a grid,
/// each number is pinned to its place instead.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Oversized(Option<Box<Texts>>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Texts {
    bytes: Vec<u8>,
    ends: Vec<usize>,
    places: Vec<usize>,
}

impl Oversized {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Stores a number, and gives the cell that stands for it.
    pub fn keep(&mut self, text: &[u8]) -> Result<i32, BoardError> {
        if text.len() <= MAX_QUOTED {
            return self.push(text);
        }
        let digits = text.iter().filter(|byte| byte.is_ascii_digit()).count();
        self.push(&[&text[..MAX_QUOTED], format!("… ({digits} digits)").as_bytes()].concat())
    }

    fn push(&mut self, text: &[u8]) -> Result<i32, BoardError> {
        let Texts { bytes, ends, .. } = &mut **self.0.get_or_insert_default();
        let cell = Grid::OVERSIZED.checked_add(ends.len() as i32).ok_or(BoardError::TooLarge)?;
        memory::extend(bytes, text)?;
        memory::push(ends, bytes.len())?;
        Ok(cell)
    }

    /// The number that a cell stands for, if it stands for one.
    pub fn get(&self, cell: i32) -> Option<Cow<'_, str>> {
        let Texts { bytes, ends, .. } = self.0.as_deref()?;
        let index = usize::try_from(cell.checked_sub(Grid::OVERSIZED)?).ok()?;
        let end = *ends.get(index)?;
        Some(String::from_utf8_lossy(&bytes[*ends[..index].last().unwrap_or(&0)..end]))
    }

    /// Gives the earliest number that has no place yet this one, which follows those before.
    pub fn pin(&mut self, place: usize) -> Result<(), BoardError> {
        memory::push(&mut self.0.get_or_insert_default().places, place)
    }

    /// The number that is pinned to a place, if one is.
    pub fn at(&self, place: usize) -> Option<Cow<'_, str>> {
        self.get(Grid::OVERSIZED + self.0.as_ref()?.places.binary_search(&place).ok()? as i32)
    }

    /// Takes in the numbers of `other` that these cells stand for, and renumbers the cells to match.
    #[inline]
    pub fn adopt(&mut self, other: &Self, cells: &mut [i32]) -> Result<(), BoardError> {
        for cell in cells.iter_mut().take_while(|_| !other.is_empty()) {
            if let Some(text) = other.get(*cell) {
                *cell = self.push(text.as_bytes())?;
            }
        }
        Ok(())
    }
}
