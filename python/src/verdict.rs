//! The result of `check`.

use ktour::{Board, Report, Rules};
use pyo3::exceptions::PyAttributeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyDict;

use crate::{board_error, detach_if_large, value_error};

/// A larger picture would swamp a notebook.
const MAX_PICTURED_SQUARES: usize = 300 * 300;

/// The verdict on one board: true when it is valid.
///
/// Its attributes are the fields of `ktour check --json`, such as `valid`, `tour`, `closed`,
/// `rows`, `cols`, `fault_count` and `faults`. Its repr is the command's report.
#[pyclass(frozen, module = "ktour")]
pub struct Verdict {
    board: Board,
    rules: Rules,
    #[pyo3(get)]
    valid: bool,
    /// Faults are worked out only when someone asks.
    fields: PyOnceLock<Py<PyDict>>,
}

impl Verdict {
    pub fn new(py: Python, board: Board, rules: Rules) -> Self {
        let valid = detach_if_large(py, board.size().squares(), || ktour::is_valid(&board, &rules));
        Self { board, rules, valid, fields: PyOnceLock::new() }
    }

    fn report(&self, py: Python) -> PyResult<Report<'_>> {
        let explain = || Report::new(&self.board, &self.rules);
        detach_if_large(py, self.board.size().squares(), explain).map_err(board_error)
    }

    fn fields<'py>(&self, py: Python<'py>) -> PyResult<&Bound<'py, PyDict>> {
        Ok(self.fields.get_or_try_init(py, || self.to_dict(py).map(Bound::unbind))?.bind(py))
    }
}

#[pymethods]
impl Verdict {
    /// The object that `ktour check --json` prints.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let json = serde_json::to_string(&self.report(py)?).map_err(value_error)?;
        Ok(py.import("json")?.call_method1("loads", (json,))?.cast_into()?)
    }

    fn __bool__(&self) -> bool {
        self.valid
    }

    fn __getattr__<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
        let missing = || PyAttributeError::new_err(format!("a verdict has no attribute '{name}'"));
        self.fields(py)?.get_item(name)?.ok_or_else(missing)
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        Ok(self.report(py)?.to_string().trim_end().into())
    }

    fn _repr_svg_(&self, py: Python) -> PyResult<Option<String>> {
        if self.board.size().squares() > MAX_PICTURED_SQUARES {
            return Ok(None);
        }
        let mut picture = Vec::new();
        self.report(py)?.write_svg(&mut picture).map_err(value_error)?;
        Ok(Some(String::from_utf8(picture)?))
    }
}
