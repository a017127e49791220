//! Text and rows for Python, made so that a lack of memory is an error and not the end.

use std::io::{self, Write};

use ktour::{CheckedTour, Format, Report};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyMemoryView, PyString};

use crate::detach_if_large;
use crate::error::{value_error, write_error};

#[derive(Default)]
pub struct Text(Vec<u8>);

impl Text {
    pub fn into_python(self, py: Python) -> PyResult<Bound<PyString>> {
        PyString::from_bytes(py, &self.0)
    }
}

impl Write for Text {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Nested lists of this shape.
pub fn lists<'py>(
    py: Python<'py>,
    shape: &[usize],
    numbers: impl Iterator<Item = i32>,
) -> PyResult<Bound<'py, PyAny>> {
    let bytes =
        PyBytes::new_with(py, size_of::<i32>() * shape.iter().product::<usize>(), |bytes| {
            let slots = bytes.as_chunks_mut().0.iter_mut();
            slots.zip(numbers).for_each(|(slot, number)| *slot = number.to_ne_bytes());
            Ok(())
        })?;
    PyMemoryView::from(&bytes)?.call_method1("cast", ("i", shape))?.call_method0("tolist")
}

pub fn format(name: Option<&str>) -> PyResult<Option<Format>> {
    serde_json::from_value(name.into()).map_err(value_error)
}

/// A tour as a list of rows, or as text if there is a format.
pub fn tour(py: Python, tour: CheckedTour, format: Option<Format>) -> PyResult<Bound<PyAny>> {
    let Some(format) = format else {
        let grid = tour.into_grid();
        return lists(py, &[grid.size().rows(), grid.size().cols()], grid.cells().iter().copied());
    };
    let (report, mut text) = (Report::from(&tour), Text::default());
    let squares = report.verdict().size.squares();
    detach_if_large(py, squares, || {
        report.write_board(&mut text, format, None).map_err(write_error)
    })?;
    Ok(text.into_python(py)?.into_any())
}
