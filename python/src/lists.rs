//! Nested sequences as cells.

use ktour::Grid;
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PyTuple};
use pyo3::{ffi, intern};

use crate::error::wrong_type;
use crate::table::Table;

pub fn table(rows: &Bound<PyList>) -> PyResult<Table> {
    let mut table = Table::with_room(0, 0)?;
    for (index, row) in rows.iter().enumerate() {
        let cells = as_list(&row)?;
        if index == 0 {
            let differs = |other| as_list(&other).is_ok_and(|other| other.len() != cells.len());
            table = match Table::with_room(rows.len(), cells.len()) {
                // Only its first row made a ragged table look too large.
                Err(_) if rows.iter().any(differs) => return Ok(Table::default()),
                table => table?,
            };
            table.has_tuples = row.is_instance_of::<PyTuple>();
        }
        table.fits &= cells.len() == table.cols;
        push_row(&mut table, &cells)?;
    }
    Ok(table)
}

/// A flat list, as one column.
pub fn column(numbers: &Bound<PyList>) -> PyResult<Table> {
    let mut table = Table::with_room(numbers.len(), 1)?;
    push_row(&mut table, numbers)?;
    Ok(table)
}

#[inline]
fn push_row(table: &mut Table, row: &Bound<PyList>) -> PyResult<()> {
    for index in 0..row.len() {
        match cell_at(row, index)? {
            Some(cell) if table.fits => table.cells.push(cell),
            _ => table.fits = false,
        }
    }
    Ok(())
}

/// Without the GIL, another thread could free a borrowed item, so each must be owned.
#[cfg(Py_GIL_DISABLED)]
#[inline]
fn cell_at(row: &Bound<PyList>, index: usize) -> PyResult<Option<i32>> {
    cell(row.get_item(index)?.as_borrowed())
}

#[cfg(not(Py_GIL_DISABLED))]
#[inline]
fn cell_at(row: &Bound<PyList>, index: usize) -> PyResult<Option<i32>> {
    // SAFETY: the GIL is held, and `cell` owns the item before it runs any Python code.
    // A null is the error of a list that shrank.
    cell(unsafe {
        Borrowed::from_ptr_or_err(row.py(), ffi::PyList_GetItem(row.as_ptr(), index as isize))?
    })
}

#[inline]
fn cell(item: Borrowed<PyAny>) -> PyResult<Option<i32>> {
    if !item.is_exact_instance_of::<PyInt>() {
        return other_cell(&item.to_owned());
    }
    let mut overflow = 0;
    // SAFETY: the item is a live `int`, and reading one runs no Python code.
    let number = unsafe { ffi::PyLong_AsLongAndOverflow(item.as_ptr(), &mut overflow) };
    Ok(i32::try_from(number).ok().filter(|_| overflow == 0))
}

/// The items of a list, a tuple, or an array of any kind.
#[inline]
pub fn as_list<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyList>> {
    let py = value.py();
    let list = match value.cast::<PyList>() {
        Ok(list) => return Ok(list.clone()),
        Err(_) if value.is_instance_of::<PyTuple>() => {
            Some(py.get_type::<PyList>().call1((value,))?)
        }
        Err(_) => value.getattr_opt(intern!(py, "tolist"))?.map(|it| it.call0()).transpose()?,
    };
    list.and_then(|list| list.cast_into().ok())
        .ok_or_else(|| wrong_type("a list, tuple or array of rows of numbers", value))
}

/// A cell from a float, a NumPy scalar, a missing value or the like, if it is whole and fits.
#[cold]
pub fn other_cell(value: &Bound<PyAny>) -> PyResult<Option<i32>> {
    if value.is_none() {
        return Ok(Some(Grid::UNVISITED));
    }
    match value.extract::<f64>() {
        Ok(number) if number.is_nan() => Ok(Some(Grid::UNVISITED)),
        // Comparing with the value itself keeps a near miss in a wider type from rounding to a step.
        Ok(number) => Ok(value.eq(number as i32)?.then_some(number as i32)),
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => Ok(None),
        Err(_) if value.get_type().name()? == "NAType" => Ok(Some(Grid::UNVISITED)),
        Err(_) => Err(wrong_type("a number or None", value)),
    }
}
