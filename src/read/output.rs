//! Turns finished blocks into readings: joins the halves of a board, and reports lost rows.

use std::collections::VecDeque;

use super::Reading;
use super::block::Block;
use super::error::{Cause, Position, ReadError};
use super::oversized::Oversized;
use crate::board::memory;
use crate::rules::Rules;

/// A row this long is a board on one line, whatever is around it.
const LONG_ROW: usize = 9;

pub(super) struct Output {
    pub rules: Rules,
    ready: VecDeque<Result<Block, ReadError>>,
    /// What may be the top of a board with a blank line through it.
    held: Option<Block>,
    /// The width of the latest grid, and a row of unknown meaning since then.
    latest_cols: usize,
    lone_row: Option<(Position, usize)>,
    latest_cells: usize,
}

impl Output {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            ready: VecDeque::new(),
            held: None,
            latest_cols: 0,
            lone_row: None,
            latest_cells: 0,
        }
    }

    /// Room for a board like the latest, if that was small.
    #[inline]
    pub fn fresh_cells(&self) -> Vec<i32> {
        Vec::with_capacity(self.latest_cells.min(4096) + super::digits::ROOM + 32)
    }

    #[inline]
    pub fn pop(&mut self, oversized: &mut Oversized) -> Option<Result<Reading, ReadError>> {
        Some(self.ready.pop_front()?.and_then(|block| {
            let (start, lines) = (block.start, block.start.line..=block.last_line);
            let board = block.into_board(&self.rules, oversized);
            Ok(Reading { board: board.map_err(|error| Cause::Board(error).at(start))?, lines })
        }))
    }

    pub fn is_empty(&self) -> bool {
        self.ready.is_empty() && self.held.is_none()
    }

    pub fn is_ready(&self) -> bool {
        !self.ready.is_empty()
    }

    pub fn error(&mut self, error: ReadError) {
        self.release();
        self.ready.push_back(Err(error));
    }

    #[inline]
    pub fn board(&mut self, block: Block) {
        self.release();
        if let Some((position, cols)) = self.lone_row.take().filter(|row| row.1 == block.cols) {
            self.ready.push_back(Err(Cause::OneRow(cols).at(position)));
        }
        (self.latest_cols, self.latest_cells) = (block.cols, block.cells.len());
        self.ready.push_back(Ok(block));
    }

    /// Takes a block that no bracket or count has shown to be whole.
    pub fn piece(&mut self, mut block: Block) {
        if let Some(top) = self.held.take_if(|top| completes(top, &block, &self.rules)) {
            let mut cells = top.cells;
            if let Err(error) = memory::extend(&mut cells, &block.cells) {
                return self.error(Cause::Board(error).at(top.start));
            }
            block = Block {
                cells,
                start: top.start,
                has_empty: top.has_empty | block.has_empty,
                ..block
            };
        }
        self.release();
        let is_square = !block.is_list() && block.cols * block.cols == block.cells.len();
        if !is_square
            && (block.cells.len() < 6 || block.squares_called_for(&self.rules) > squares_in(&block))
        {
            self.held = Some(block);
        } else {
            self.settle(block);
        }
    }

    /// Stops waiting for the rest of a board.
    #[inline]
    pub fn release(&mut self) {
        if let Some(block) = self.held.take() {
            self.settle(block);
        }
    }

    /// Whether a row that stands alone is too like a board to be prose.
    pub fn would_miss_row(&self, cols: usize, has_words: bool) -> bool {
        cols >= LONG_ROW || (cols > 3 && cols == self.latest_cols && !has_words)
    }

    fn settle(&mut self, block: Block) {
        match block.rows() {
            3.. => self.board(block),
            _ if block.is_list() => {}
            2 => self.error(Cause::TwoRows(block.cols).at(block.start)),
            _ if self.would_miss_row(block.cols, false) => {
                self.error(Cause::OneRow(block.cols).at(block.start))
            }
            _ => self.lone_row = (block.cols > 3).then_some((block.start, block.cols)),
        }
    }
}

fn squares_in(block: &Block) -> usize {
    if block.is_list() { block.rows() } else { block.cells.len() }
}

/// Whether two blocks hold, between them, just the squares that they call for.
fn completes(top: &Block, rest: &Block, rules: &Rules) -> bool {
    let called_for = match (top.layout, top.cols) == (rest.layout, rest.cols) {
        false => return false,
        true if top.is_list() => {
            let cells = [&top.cells[..], &rest.cells].concat();
            Block { cells, ..*top }.squares_called_for(rules)
        }
        true => top.squares_called_for(rules).max(rest.squares_called_for(rules)),
    };
    let is_whole = squares_in(rest) >= rest.squares_called_for(rules) && rest.rows() >= 3;
    !is_whole && (called_for..=called_for + 1).contains(&(squares_in(top) + squares_in(rest)))
}
