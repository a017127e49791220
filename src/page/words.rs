//! A board as the words that spell it, which can be changed at will and written out again.

use crate::{Board, Notation, Square};

/// Fewer than the smallest tour has, so that no line reads as a tour of its own.
const SQUARES_PER_LINE: usize = 8;

#[derive(PartialEq)]
pub(super) enum Words {
    Grid { cols: usize, numbers: Vec<String> },
    List { notation: Notation, squares: Vec<String> },
}

impl Words {
    pub fn of(board: &Board) -> Self {
        match board {
            Board::Grid(grid) => {
                let size = grid.size();
                let numbers = (0..size.squares()).filter_map(|at| grid.written(size.square(at)));
                Self::Grid { cols: size.cols(), numbers: numbers.map(Into::into).collect() }
            }
            Board::Moves(list) => Self::list(board, list.squares()),
        }
    }

    /// Any squares, in a board's notation.
    pub fn list(board: &Board, squares: impl IntoIterator<Item = Square>) -> Self {
        let squares = squares.into_iter().map(|square| board.name(square)).collect();
        Self::List { notation: board.notation(), squares }
    }

    pub fn text(&self, is_one_line: bool) -> String {
        match self {
            Self::Grid { cols, numbers } => {
                let width = if is_one_line { 0 } else { numbers.len().to_string().len() };
                let row = |row: &[String]| {
                    let padded: Vec<_> = row.iter().map(|cell| format!("{cell:>width$}")).collect();
                    padded.join(",")
                };
                let rows: Vec<_> = numbers.chunks(*cols).map(row).collect();
                format!("[[{}]]", rows.join(if is_one_line { "],[" } else { "],\n [" }))
            }
            Self::List { squares, .. } => {
                let lines: Vec<_> = squares.chunks(SQUARES_PER_LINE).map(|l| l.join(" ")).collect();
                // Only messages put a sign before a square's number.
                lines.join(if is_one_line { " " } else { "\n" }).replace('#', "")
            }
        }
    }
}
