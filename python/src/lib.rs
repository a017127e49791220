//! The library as a Python module. Doc comments here are Python's docstrings.

mod arguments;
mod table;
mod trial;
mod verdict;

use ktour::{Board, BoardError, Format, GenerateError, MoveList, Reader, Rules};
use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::marker::Ungil;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString};

use crate::arguments::Parsed;
use crate::table::Table;
use crate::verdict::Verdict;

/// Below this many cells or bytes, releasing the GIL costs more than the work.
const LARGE: usize = 4096;

fn detach_if_large<T: Ungil>(py: Python, amount: usize, work: impl Ungil + FnOnce() -> T) -> T {
    if amount < LARGE { work() } else { py.detach(work) }
}

fn value_error(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}

fn board_error(error: BoardError) -> PyErr {
    match error {
        BoardError::OutOfMemory => PyMemoryError::new_err(error.to_string()),
        _ => value_error(error),
    }
}

/// LeetCode 2596: does a knight start top-left at 0 and reach every square once?
///
/// `grid` is nested lists or tuples, or a NumPy array. An empty or ragged grid is False, and so
/// is one with a number out of range.
#[pyfunction]
fn check_valid_grid(grid: &Bound<PyAny>) -> PyResult<bool> {
    let Some(Table { cols, cells, .. }) = Table::of(grid)? else { return Ok(false) };
    let is_valid = |grid: ktour::Grid| ktour::is_valid(&grid.into(), &Rules::default());
    Ok(detach_if_large(grid.py(), cells.len(), || {
        ktour::Grid::new(cols, cells).is_ok_and(is_valid)
    }))
}

/// Check a grid, a list of (row, column) pairs, or text in any form that the command reads.
///
/// By default the board must be square, start top-left and count from 0. `size`, `start` and
/// `first` each replace one of those conventions, and `any` drops those not given. `closed` also
/// asks that the last square be a knight's move from the first.
///
/// The result is true when the board is valid, and its repr says where and why it is not.
/// What is no board at all raises ValueError.
#[pyfunction]
#[pyo3(signature = (board, *, size=None, start=None, first=None, any=false, closed=false))]
fn check(
    board: &Bound<PyAny>,
    size: Option<Parsed<ktour::Size>>,
    start: Option<Parsed<ktour::Start>>,
    first: Option<Parsed<ktour::First>>,
    any: bool,
    closed: bool,
) -> PyResult<Verdict> {
    let py = board.py();
    let rules =
        Rules { size: size.map(|size| size.0), any, ..arguments::rules(start, first, closed) };
    let board = if let Ok(text) = board.cast::<PyString>() {
        read(py, text.to_string_lossy().as_bytes(), &rules)?
    } else if let Ok(text) = board.cast::<PyBytes>() {
        read(py, text.as_bytes(), &rules)?
    } else {
        match Table::of(board)? {
            Some(Table { cols: 2, cells, has_tuples: true }) => {
                MoveList::from_pairs(cells, rules.size, rules.first).map_err(board_error)?.into()
            }
            Some(Table { cols, cells, .. }) => {
                Board::from_table(cols, cells, rules.size, rules.first).map_err(board_error)?
            }
            // The reader has the words for a ragged row or a fraction, and can hold any number.
            None => read(py, table::as_text(board)?.as_bytes(), &rules)?,
        }
    };
    Ok(Verdict::new(py, board, rules))
}

/// The one board in some text.
fn read(py: Python, text: &[u8], rules: &Rules) -> PyResult<Board> {
    let found: Result<Vec<_>, _> =
        detach_if_large(py, text.len(), || Reader::new(text, rules).take(2).collect());
    let found = found.map_err(|error| match error.position() {
        Some(at) => value_error(format!("line {}, column {}: {error}", at.line, at.column)),
        None => value_error(error),
    })?;
    match <[_; 1]>::try_from(found) {
        Ok([only]) => Ok(only.board),
        Err(_) => Err(value_error("the text holds more than one board: check them one at a time")),
    }
}

/// Make a tour of a board: N, (rows, columns) or "RxC".
///
/// It starts top-left at 0 unless `start` or `first` say otherwise. The same arguments always
/// give the same tour, and another `seed` gives another. The result is a list of rows, or text
/// if `format` is "grid", "json", "csv", "squares", "pairs" or "svg".
///
/// If no such tour exists, ValueError says why and names the nearest that does.
#[pyfunction]
#[pyo3(signature = (size, *, start=None, first=None, closed=false, seed=0, format=None))]
fn generate<'py>(
    py: Python<'py>,
    size: Parsed<ktour::Size>,
    start: Option<Parsed<ktour::Start>>,
    first: Option<Parsed<ktour::First>>,
    closed: bool,
    seed: u64,
    format: Option<&str>,
) -> PyResult<Bound<'py, PyAny>> {
    let format: Option<Format> = serde_json::from_value(format.into()).map_err(value_error)?;
    let (rules, squares) = (arguments::rules(start, first, closed), size.0.squares());
    let tour = detach_if_large(py, squares, || ktour::generate(size.0, &rules, seed));
    let tour = tour.map_err(|error| match error {
        GenerateError::Board(error) => board_error(error),
        _ => value_error(error),
    })?;
    let Some(format) = format else {
        let rows = tour.rows().map(|row| PyList::new(py, row)).collect::<PyResult<Vec<_>>>()?;
        return Ok(PyList::new(py, rows)?.into_any());
    };
    let mut text = Vec::new();
    detach_if_large(py, squares, || ktour::write(&mut text, &tour.into(), format, None))
        .map_err(value_error)?;
    Ok(PyString::from_bytes(py, &text)?.into_any())
}

#[pymodule]
mod _ktour {
    #[pymodule_export]
    use super::trial::{Trial, conduct};
    #[pymodule_export]
    use super::{Verdict, check, check_valid_grid, generate};
}
