//! Nested sequences and arrays as cells.

use ktour::{BoardError, Size};
use pyo3::buffer::{Element, PyBuffer};
use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyList, PyTuple};
use pyo3::{ffi, intern};

use crate::board_error;

pub struct Table {
    pub cols: usize,
    pub cells: Vec<i32>,
    /// Its first row is a tuple.
    pub has_tuples: bool,
}

impl Table {
    /// The cells, or `None` if rows are ragged or a number is not whole or does not fit.
    pub fn of(value: &Bound<PyAny>) -> PyResult<Option<Self>> {
        if !is_sequence(value) && value.hasattr(intern!(value.py(), "dtype"))? {
            return Self::of_array(value);
        }
        let rows = as_list(value)?;
        let mut table = Self { cols: 0, cells: Vec::new(), has_tuples: false };
        let mut fits = true;
        for (index, row) in rows.iter().enumerate() {
            let cells = as_list(&row)?;
            if index == 0 {
                let differs = |other| as_list(&other).is_ok_and(|other| other.len() != cells.len());
                table = match Self::with_room(rows.len(), cells.len()) {
                    // Only its first row made a ragged table look too large.
                    Err(_) if rows.iter().any(differs) => return Ok(None),
                    table => table?,
                };
                table.has_tuples = row.is_instance_of::<PyTuple>();
            }
            fits &= cells.len() == table.cols;
            fits &= table.push_row(&cells)?;
        }
        Ok(fits.then_some(table))
    }

    fn with_room(rows: usize, cols: usize) -> PyResult<Self> {
        let mut cells = Vec::new();
        // A list of pairs has two cells a square.
        if rows * cols > 0 {
            Size::new(rows, if cols == 2 { 1 } else { cols }).map_err(board_error)?;
        }
        cells.try_reserve_exact(rows * cols).map_err(|_| board_error(BoardError::OutOfMemory))?;
        Ok(Self { cols, cells, has_tuples: false })
    }

    #[inline]
    fn push_row(&mut self, row: &Bound<PyList>) -> PyResult<bool> {
        let mut fits = true;
        for index in 0..row.len() {
            // SAFETY: the GIL is held, and no Python code runs while the item is borrowed: a null
            // is the error of a list that shrank, and reading an exact `int` calls nothing.
            let cell = unsafe {
                let item = Borrowed::from_ptr_or_err(
                    row.py(),
                    ffi::PyList_GetItem(row.as_ptr(), index as isize),
                )?;
                if item.is_exact_instance_of::<PyInt>() {
                    let mut overflow = 0;
                    let number = ffi::PyLong_AsLongAndOverflow(item.as_ptr(), &mut overflow);
                    i32::try_from(number).ok().filter(|_| overflow == 0)
                } else {
                    other_number(&item.to_owned())?
                }
            };
            fits &= cell.is_some();
            self.cells.extend(cell);
        }
        Ok(fits)
    }

    fn of_array(array: &Bound<PyAny>) -> PyResult<Option<Self>> {
        let dtype = array.getattr("dtype")?;
        let (kind, width): (char, usize) =
            (dtype.getattr("kind")?.extract()?, dtype.getattr("itemsize")?.extract()?);
        let shape: Vec<usize> = array.getattr("shape")?.extract()?;
        // A subclass, such as a masked array, may mean something other than its memory holds.
        let is_plain = array.get_type().name()? == "ndarray";
        let ([rows, cols], 'i' | 'u' | 'f', ..=8, true) = (&shape[..], kind, width, is_plain)
        else {
            return Self::of(as_list(array)?.as_any());
        };
        // NumPy sees to byte order, strides and the rarer types, and copies nothing in the usual case.
        let convert = |dtype: &str| {
            let options = PyDict::new(array.py());
            options.set_item("requirements", "CA")?;
            array.py().import("numpy")?.call_method("require", (array, dtype), Some(&options))
        };
        let mut table = Self::with_room(*rows, *cols)?;
        let fits = match (kind, width) {
            _ if rows * cols == 0 => true,
            ('f', _) => table.copy(&convert("f8")?, whole_float)?,
            ('u', 8) => table.copy(&convert("u8")?, |x: u64| (x as i32, x >> 31 == 0))?,
            ('i', ..=4) | ('u', ..=2) => table.copy(&convert("i4")?, |x: i32| (x, true))?,
            _ => table
                .copy(&convert("i8")?, |x: i64| (x as i32, (x >> 32) as i32 == (x as i32) >> 31))?,
        };
        Ok(fits.then_some(table))
    }

    /// `narrow` gives a cell and whether it is exact, without a branch, so that this is vector code.
    fn copy<T: Element>(
        &mut self,
        array: &Bound<PyAny>,
        narrow: impl Fn(T) -> (i32, bool),
    ) -> PyResult<bool> {
        let buffer = PyBuffer::<T>::get(array)?;
        let numbers =
            buffer.as_slice_ptr().ok_or_else(|| wrong_type("a contiguous array", array))?;
        // SAFETY: `buffer` keeps the memory alive, and the GIL is held while it is read. As with
        // any NumPy function, the caller must not write to the array from another thread.
        let numbers = unsafe { numbers.as_ref() };
        let mut fits = true;
        for batch in numbers.chunks(1024) {
            fits &= batch.iter().fold(true, |fits, &number| fits & narrow(number).1);
            self.cells.extend(batch.iter().map(|&number| narrow(number).0));
        }
        Ok(fits)
    }
}

/// Adding 1.5 × 2⁵² leaves a whole number in the low bits. Unlike `as`, it is vector code.
fn whole_float(number: f64) -> (i32, bool) {
    let cell = (number + (3_u64 << 51) as f64).to_bits() as i32;
    (cell, f64::from(cell) == number)
}

fn is_sequence(value: &Bound<PyAny>) -> bool {
    value.is_exact_instance_of::<PyList>() || value.is_instance_of::<PyTuple>()
}

#[inline]
fn as_list<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyList>> {
    if let Ok(list) = value.cast::<PyList>() {
        return Ok(list.clone());
    }
    if let Ok(tuple) = value.cast::<PyTuple>() {
        return Ok(tuple.to_list());
    }
    let list = value.call_method0("tolist").ok().and_then(|list| list.cast_into().ok());
    list.ok_or_else(|| wrong_type("a list, tuple or array of rows of numbers", value))
}

/// A cell from a float, a NumPy scalar or the like.
#[cold]
fn other_number(value: &Bound<PyAny>) -> PyResult<Option<i32>> {
    match value.extract::<f64>() {
        // Comparing with the value itself keeps a near miss in a wider type from rounding to a step.
        Ok(number) => Ok(value.eq(number as i32)?.then_some(number as i32)),
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => Ok(None),
        Err(_) => Err(wrong_type("a number", value)),
    }
}

fn wrong_type(expected: &str, value: &Bound<PyAny>) -> PyErr {
    let found = value.get_type().name().map_or_else(|_| "this".into(), |name| name.to_string());
    PyTypeError::new_err(format!("expected {expected}, not {found}"))
}

/// A table in brackets, a row to a line.
pub fn as_text(value: &Bound<PyAny>) -> PyResult<String> {
    let row = |row: Bound<PyAny>| {
        let cells = as_list(&row)?.iter().map(|cell| Ok(cell.str()?.to_string()));
        Ok(format!("[{}]", cells.collect::<PyResult<Vec<_>>>()?.join(", ")))
    };
    Ok(format!("[{}]", as_list(value)?.iter().map(row).collect::<PyResult<Vec<_>>>()?.join(",\n ")))
}
