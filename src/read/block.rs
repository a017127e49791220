//! The numbers of one board as read, and the board that they make.

use super::error::Position;
use super::labels;
use super::oversized::Oversized;
use crate::board::{Board, BoardError, Grid, MoveList, Notation, Size};
use crate::rules::Rules;

/// The cell of an empty field. Every other number this low is kept by [`Oversized`].
pub(super) const EMPTY: i32 = i32::MIN;

/// The squares of the smallest board with a tour, the 1×1 aside.
pub(super) const SMALLEST_TOUR: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Layout {
    /// Rows on lines, perhaps with labels and [`EMPTY`] fields.
    #[default]
    Table,
    /// Rows in brackets.
    Nested,
    Pairs,
    /// (file, rank) pairs.
    Chess,
}

#[derive(Default)]
pub(super) struct Block {
    pub layout: Layout,
    pub cols: usize,
    pub cells: Vec<i32>,
    pub start: Position,
    pub last_line: u64,
    pub has_empty: bool,
}

impl Block {
    pub fn rows(&self) -> usize {
        (self.cells.len() as u32 / self.cols as u32) as usize
    }

    pub fn is_list(&self) -> bool {
        matches!(self.layout, Layout::Pairs | Layout::Chess)
    }

    /// The board that its squares, or its numbers, call for, as a count of squares.
    pub fn squares_called_for(&self, rules: &Rules) -> usize {
        if self.is_list() {
            list_size(self.layout, &self.cells, rules).map_or(0, Size::squares)
        } else {
            self.cells.iter().fold(0, |most, &cell| most.max(cell)) as usize
        }
    }

    /// Drops the columns that fail a test.
    pub fn retain_columns(&mut self, keep: impl Fn(usize) -> bool) {
        let mut columns = (0..self.cols).cycle();
        self.cells.retain(|_| columns.next().is_some_and(&keep));
        self.cols = (0..self.cols).filter(|&col| keep(col)).count();
    }

    pub fn into_board(
        mut self,
        rules: &Rules,
        oversized: &mut Oversized,
    ) -> Result<Board, BoardError> {
        if self.layout == Layout::Table {
            labels::strip(&mut self);
        }
        if self.has_empty {
            self.cells.iter_mut().filter(|cell| **cell == EMPTY).for_each(|c| *c = Grid::UNVISITED);
        }
        let oversized = oversized.claim(&mut self.cells);
        let Rules { size, first, .. } = *rules;
        let mut board = match self.layout {
            Layout::Chess => {
                MoveList::new(Notation::Chess, self.cells, size, first.unwrap_or_default())?.into()
            }
            Layout::Pairs => MoveList::from_pairs(self.cells, size, first)?.into(),
            Layout::Table | Layout::Nested => {
                Board::from_table(self.cols, self.cells, size, first)?
            }
        };
        match &mut board {
            _ if oversized.is_empty() => {}
            Board::Grid(grid) => grid.oversized = oversized,
            Board::Moves(_) => return Err(BoardError::TooLarge),
        }
        Ok(board)
    }
}

/// The board that a list of squares is on, unless it is past the limit.
pub(super) fn list_size(layout: Layout, squares: &[i32], rules: &Rules) -> Option<Size> {
    let notation = || match layout {
        Layout::Chess => Notation::Chess,
        _ => Notation::Pairs(rules.first.unwrap_or_else(|| MoveList::counted_from(squares))),
    };
    rules.size.or_else(|| MoveList::smallest_board(notation(), squares).ok())
}

/// Refuses cells that no board within the limit could hold, before they fill memory.
#[inline]
pub(super) fn within_limit(cells: usize, may_be_pairs: bool) -> Result<(), BoardError> {
    let squares = if may_be_pairs { (cells / 2).saturating_sub(1) } else { cells };
    if squares > Size::MAX_SQUARES { Err(BoardError::TooLarge) } else { Ok(()) }
}
