//! The library as a Python module. Doc comments here are Python's docstrings.

mod arguments;
mod array;
mod error;
mod input;
mod lists;
mod output;
mod table;
mod trial;
mod verdict;

use ktour::{CheckedTour, Face, Finished, Input, Report, Rules};
use pyo3::marker::Ungil;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arguments::{Keywords, OF_A_BOARD, OF_A_TOUR, size_of};
use crate::array::Array;
use crate::error::{board_error, generate_error, undecided, value_error};
use crate::table::{Order, Table};
use crate::verdict::Verdict;

/// Below this many cells or bytes, releasing the GIL costs more than the work.
const LARGE: usize = 4096;

fn detach_if_large<T: Ungil>(py: Python, amount: usize, work: impl Ungil + FnOnce() -> T) -> T {
    if amount < LARGE { work() } else { py.detach(work) }
}

/// LeetCode 2596: does a knight start top-left at 0 and reach every square once?
///
/// `grid` is nested lists or tuples, a NumPy array or a DataFrame. An empty or ragged grid is
/// False, and so is one with None or a number out of range.
#[pyfunction]
fn check_valid_grid(grid: &Bound<PyAny>) -> PyResult<bool> {
    let grid = &input::without_frame(grid)?;
    if let Some(array) = Array::of(grid, Order::Either)? {
        return array.is_valid_grid(grid.py());
    }
    let Table { cols, cells, fits, .. } = lists::table(&lists::as_list(grid)?)?;
    let is_valid = |grid: ktour::Grid| ktour::is_valid(&grid.into(), &Rules::default());
    let count = cells.len();
    Ok(fits
        && detach_if_large(grid.py(), count, || ktour::Grid::new(cols, cells).is_ok_and(is_valid)))
}

/// Check a grid, a list of (row, column) pairs or of square names, or text in any form that the
/// command reads. In a grid, None marks a square that was not visited.
///
/// By default the board must be square, start top-left and count from 0. `size`, `start` and
/// `first` each replace one of those conventions, and `any` drops those not given. `closed` also
/// asks that the last square be a move from the first. `shape` draws a board with holes, `holes`
/// takes every unvisited square for one, and `moves` names another piece. `input` says what the
/// board is: "grid", "pairs", "squares" or "indices".
///
/// The result is true when the board is valid, and its repr says where and why it is not.
/// Input that is not a board raises ValueError.
#[pyfunction]
#[pyo3(
    signature = (board, **rules),
    text_signature = "(board, *, size=None, start=None, first=None, any=False, closed=False, \
        shape=None, holes=False, moves=None, input=None)"
)]
fn check(board: &Bound<PyAny>, rules: Option<&Bound<PyDict>>) -> PyResult<Verdict> {
    let keywords = Keywords::parse(rules, OF_A_BOARD)?;
    let rules = &keywords.rules;
    // Under these rules a square grid is valid exactly when its transpose is.
    let is_symmetric = rules.start.is_none() && rules.shape.is_none() && !rules.holes;
    let is_grid = rules.input.is_none_or(|input| input == Input::Grid);
    let order = if is_symmetric && is_grid { Order::Either } else { Order::Rows };
    Ok(Verdict::new(board.py(), input::board(board, rules, order)?, keywords))
}

/// Complete a stuck walk, keeping as many of its first steps as possible.
///
/// It takes what `check` takes, and gives what `generate` gives, in the board's own numbering.
/// `check(board).why` says how many steps are kept. If no tour starts there, ValueError says why.
#[pyfunction]
#[pyo3(
    signature = (board, *, format=None, **rules),
    text_signature = "(board, *, size=None, start=None, first=None, any=False, closed=False, \
        shape=None, holes=False, moves=None, input=None, format=None)"
)]
fn finish<'py>(
    board: &Bound<'py, PyAny>,
    format: Option<&str>,
    rules: Option<&Bound<PyDict>>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, format) = (board.py(), output::format(format)?);
    let rules = Keywords::parse(rules, OF_A_BOARD)?.rules;
    let board = input::board(board, &rules, Order::Rows)?.board;
    if let Some(size) = rules.required_size().filter(|&size| size != board.size()) {
        return Err(value_error(format!("the board is {} instead of {size}", board.size())));
    }
    let tour = py.detach(|| {
        let Finished { why, tour, .. } = ktour::finish(&board, &rules).map_err(board_error)?;
        let is_exact = why.exact;
        if let Some(tour) = tour.filter(|_| is_exact) {
            return Ok(tour);
        }
        let report = Report::new(&board, &rules).map_err(board_error)?;
        let message = report.with(why).for_face(Face::Python).why_message().unwrap_or_default();
        Err(if is_exact { value_error(message) } else { undecided(message) })
    })?;
    output::tour(py, tour, format)
}

/// Make a tour of a board: N, (rows, columns) or "RxC", or the `shape` given.
///
/// It starts top-left at 0 unless `start` or `first` say otherwise. The same arguments always
/// give the same tour, and another `seed` gives another. The result is a list of rows with -1 on
/// holes, or text if `format` is "grid", "json", "csv", "squares", "pairs", "indices" or "svg".
///
/// If no such tour exists, ValueError says why.
#[pyfunction]
#[pyo3(
    signature = (size=None, *, seed=0, format=None, **rules),
    text_signature = "(size=None, *, start=None, first=None, closed=False, shape=None, \
        moves=None, seed=0, format=None)"
)]
fn generate<'py>(
    py: Python<'py>,
    size: Option<&Bound<PyAny>>,
    seed: u64,
    format: Option<&str>,
    rules: Option<&Bound<PyDict>>,
) -> PyResult<Bound<'py, PyAny>> {
    let (rules, format) = (Keywords::parse(rules, OF_A_TOUR)?.rules, output::format(format)?);
    let size = size_of(size, &rules)?;
    let tour = py.detach(|| CheckedTour::generate(size, &rules, seed)).map_err(generate_error)?;
    output::tour(py, tour, format)
}

/// Whether a board has any tour: from `start`, or from some square if none is given.
#[pyfunction]
#[pyo3(
    signature = (size=None, **rules),
    text_signature = "(size=None, *, start=None, closed=False, shape=None, moves=None)"
)]
fn exists(
    py: Python,
    size: Option<&Bound<PyAny>>,
    rules: Option<&Bound<PyDict>>,
) -> PyResult<bool> {
    let rules = Rules { any: true, ..Keywords::parse(rules, OF_A_TOUR)?.rules };
    let size = size_of(size, &rules)?;
    py.detach(|| ktour::exists(size, &rules)).map_err(generate_error)
}

#[pymodule]
mod _ktour {
    #[pymodule_export]
    use super::trial::{Trial, conduct};
    #[pymodule_export]
    use super::{Verdict, check, check_valid_grid, exists, finish, generate};
}
