//! How the blocks of a board hang together.
//!
//! They form a comb. Its spine runs up and down from the block that holds the start, and its
//! teeth run left and right from each block of the spine.

use std::ops::Range;

use super::block::{Block, Door, Role, Side};
use super::cut::Cuts;
use crate::board::{BoardError, Size, Square};
use crate::generate::TourRequest;

/// A rectangle of the board: one block, and all that the tour reaches by way of it.
pub(super) struct Region {
    rows: Span,
    cols: Span,
    role: Role,
}

impl Region {
    /// The whole board, about the block that holds the start.
    pub fn whole(TourRequest { size, start, closed }: TourRequest, cuts: Cuts) -> Self {
        let span = |side, start| Span { all: 0..side, block: cuts.home(side, start) };
        let rows = span(size.rows() as i32, start.row);
        let cols = span(size.cols() as i32, start.col);
        let start = Square::new(start.row - rows.block.start, start.col - cols.block.start);
        Self { rows, cols, role: Role::Home { start, closed } }
    }

    /// The part of this region that lies through a door of its block.
    pub fn beyond(&self, door: Door, cuts: Cuts) -> Self {
        let (rows, cols) = match door.side {
            Side::Top => (self.rows.before(cuts), self.cols.clone()),
            Side::Bottom => (self.rows.after(cuts), self.cols.clone()),
            Side::Left => (self.rows.block_only(), self.cols.before(cuts)),
            Side::Right => (self.rows.block_only(), self.cols.after(cuts)),
        };
        let down = self.rows.block.start - rows.block.start;
        let right = self.cols.block.start - cols.block.start;
        let [from, to] = door.squares.map(|at| Square::new(at.row + down, at.col + right));
        Self { rows, cols, role: Role::Detour { from, to } }
    }

    pub fn block(&self) -> Result<Block, BoardError> {
        let size = Size::new(self.rows.block.len(), self.cols.block.len())?;
        let ([top, bottom], [left, right]) = (self.rows.leads_on(), self.cols.leads_on());
        Ok(Block { size, role: self.role, leads_on: [top, bottom, left, right] })
    }

    /// Where the block's top left comes in the board's reading order.
    pub fn block_origin(&self, board: Size) -> usize {
        self.rows.block.start as usize * board.cols() + self.cols.block.start as usize
    }

    pub fn squares(&self) -> usize {
        self.rows.all.len() * self.cols.all.len()
    }
}

/// The rows or columns of a region, and those of its block.
#[derive(Clone)]
struct Span {
    all: Range<i32>,
    block: Range<i32>,
}

impl Span {
    fn before(&self, cuts: Cuts) -> Self {
        let all = self.all.start..self.block.start;
        Self { block: all.end - cuts.next(all.end - all.start)..all.end, all }
    }

    fn after(&self, cuts: Cuts) -> Self {
        let all = self.block.end..self.all.end;
        Self { block: all.start..all.start + cuts.next(all.end - all.start), all }
    }

    fn block_only(&self) -> Self {
        Self { all: self.block.clone(), block: self.block.clone() }
    }

    /// Whether any lines lie before the block, and whether any lie after it.
    fn leads_on(&self) -> [bool; 2] {
        [self.all.start < self.block.start, self.block.end < self.all.end]
    }
}
