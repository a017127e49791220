//! Rows of numbers, as cells.

use ktour::Size;
use pyo3::prelude::*;

use crate::error::{board_error, out_of_memory};

#[derive(Default)]
pub struct Table {
    pub cols: usize,
    pub cells: Vec<i32>,
    /// Its rows are of one length, and each number is whole and fits a cell. If not, `cells` is void.
    pub fits: bool,
    /// Its first row is a tuple.
    pub has_tuples: bool,
    /// It is square, and the cells are in columns.
    pub is_transposed: bool,
}

/// The order in which cells are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Rows,
    /// Columns will do as well.
    Either,
}

impl Table {
    /// Refuses what is past the limit. A list of pairs has two cells a square.
    pub fn check_size(rows: usize, cols: usize) -> PyResult<()> {
        if rows > 0 && cols > 0 {
            Size::new(rows, if cols == 2 { 1 } else { cols }).map_err(board_error)?;
        }
        Ok(())
    }

    pub fn with_room(rows: usize, cols: usize) -> PyResult<Self> {
        Self::check_size(rows, cols)?;
        let mut cells = Vec::new();
        cells.try_reserve_exact(rows * cols).map_err(out_of_memory)?;
        Ok(Self { cols, cells, fits: true, ..Self::default() })
    }
}
