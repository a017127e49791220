//! The result of `check`.

use std::borrow::Cow;
use std::io::Write;

use ktour::{Board, BoardError, Face, Grid, Notation, Report};
use pyo3::exceptions::PyAttributeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyList, PyString};

use crate::arguments::Keywords;
use crate::detach_if_large;
use crate::error::{board_error, out_of_memory};
use crate::input::Given;
use crate::output::{self, Text};

/// A larger picture would swamp a notebook.
const MAX_PICTURED_SQUARES: usize = 300 * 300;

/// The verdict on one board: true when it is valid.
///
/// Its attributes are the fields of `ktour check --json --why`, such as `valid`, `tour`, `closed`,
/// `rows`, `cols`, `fault_count`, `faults` and `why`. Its repr is the command's report.
#[pyclass(frozen, module = "ktour")]
pub struct Verdict {
    given: Given,
    keywords: Keywords,
    #[pyo3(get)]
    valid: bool,
    /// Faults, and the fatal move, are each worked out only when someone asks.
    fields: PyOnceLock<Py<PyDict>>,
    why: PyOnceLock<Py<PyAny>>,
}

impl Verdict {
    pub fn new(py: Python, given: Given, keywords: Keywords) -> Self {
        let is_valid = || ktour::is_valid(&given.board, &keywords.rules);
        let valid = detach_if_large(py, given.board.size().squares(), is_valid);
        Self { given, keywords, valid, fields: PyOnceLock::new(), why: PyOnceLock::new() }
    }

    fn board(&self) -> PyResult<Cow<'_, Board>> {
        let Given { board: Board::Grid(grid), is_transposed: true, .. } = &self.given else {
            return Ok(Cow::Borrowed(&self.given.board));
        };
        let (side, mut cells) = (grid.size().cols(), Vec::new());
        cells.try_reserve_exact(side * side).map_err(out_of_memory)?;
        (0..side).for_each(|col| cells.extend(grid.rows().map(|row| row[col])));
        Ok(Cow::Owned(Grid::new(side, cells).map_err(board_error)?.into()))
    }

    /// What `write` makes of the report, once `add` has added to it.
    fn written<'py>(
        &self,
        py: Python<'py>,
        add: fn(Report) -> Result<Report, BoardError>,
        write: fn(&Report, &mut Text) -> bool,
    ) -> PyResult<Bound<'py, PyString>> {
        let mut text = Text::default();
        py.detach(|| {
            let board = self.board()?;
            let report = Report::new(&board, &self.keywords.rules).and_then(add);
            let is_written = write(&report.map_err(board_error)?.for_face(Face::Python), &mut text);
            is_written.then_some(()).ok_or_else(|| out_of_memory(()))
        })?;
        text.into_python(py)
    }

    /// A board for `check` that gives this verdict again.
    fn source<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        if let Some(text) = &self.given.text {
            return Ok(text.bind(py).clone());
        }
        let (board, cols) = (self.board()?, self.given.board.size().cols());
        match &*board {
            Board::Grid(grid) => {
                output::lists(py, &[grid.size().rows(), cols], grid.cells().iter().copied())
            }
            Board::Moves(list) => {
                let (squares, first) = (list.squares(), list.first().number());
                let written = |number: i32| number.saturating_add(first);
                if let Notation::Indices(_) = list.notation() {
                    let index =
                        |at: ktour::Square| at.row.wrapping_mul(cols as i32).wrapping_add(at.col);
                    return output::lists(py, &[squares.len()], squares.map(index).map(written));
                }
                let shape = [squares.len(), 2];
                let pairs = output::lists(
                    py,
                    &shape,
                    squares.flat_map(|at| [at.row, at.col]).map(written),
                )?;
                // A first tuple marks even the shortest list as pairs.
                pairs.set_item(0, pairs.get_item(0)?.extract::<[i32; 2]>().map(<(_, _)>::from)?)?;
                Ok(pairs)
            }
        }
    }
}

#[pymethods]
impl Verdict {
    /// The object that `ktour check --json` prints, with `--why` if `why` is true.
    #[pyo3(signature = (*, why=false))]
    fn to_dict<'py>(&self, py: Python<'py>, why: bool) -> PyResult<Bound<'py, PyDict>> {
        let json = self.written(
            py,
            if why { |report| report.with_why() } else { |report| Ok(report) },
            |report, text| serde_json::to_writer(text, report).is_ok(),
        )?;
        Ok(py.import("json")?.call_method1("loads", (json,))?.cast_into()?)
    }

    /// How much of the walk a tour can keep: `keep`, `exact`, `instead`, `message` and more.
    #[getter]
    fn why(&self, py: Python) -> PyResult<&Py<PyAny>> {
        let why = || self.to_dict(py, true)?.as_any().get_item("why").map(Bound::unbind);
        self.why.get_or_try_init(py, why)
    }

    fn __bool__(&self) -> bool {
        self.valid
    }

    fn __getattr__<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
        let missing = || PyAttributeError::new_err(format!("a verdict has no attribute '{name}'"));
        if name.starts_with('_') {
            return Err(missing());
        }
        let fields = self.fields.get_or_try_init(py, || {
            let fields = self.to_dict(py, false)?;
            fields.call_method1("setdefault", ("holes", 0))?;
            fields.call_method1("setdefault", ("size_guessed", false))?;
            fields.call_method1("setdefault", ("hints", PyList::empty(py)))?;
            Ok::<_, PyErr>(fields.unbind())
        })?;
        fields.bind(py).get_item(name)?.ok_or_else(missing)
    }

    /// Unpickling checks the board again, which takes less time than copying it.
    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, (Bound<'py, PyAny>,))> {
        let check = py.import("ktour")?.getattr("check")?;
        let keywords = self.keywords.plain.as_ref().map(|plain| plain.bind(py));
        let check = py.import("functools")?.call_method("partial", (check,), keywords)?;
        Ok((check, (self.source(py)?,)))
    }

    fn __repr__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let write = |report: &Report, text: &mut Text| write!(text, "{report}").is_ok();
        self.written(py, |report| report.with_why_if_small(), write)?.call_method0("rstrip")
    }

    fn _repr_svg_<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyString>>> {
        let write = |report: &Report, text: &mut Text| report.write_svg(text).is_ok();
        (self.given.board.size().squares() <= MAX_PICTURED_SQUARES)
            .then(|| self.written(py, |report| report.with_why_if_small(), write))
            .transpose()
    }
}
