//! NumPy arrays as cells.

use fearless_simd::{Level, dispatch};
use ktour::{Grid, Number};
use pyo3::buffer::{Element, PyUntypedBuffer};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyList, PyType};

use crate::detach_if_large;
use crate::error::{out_of_memory, value_error};
use crate::table::{Order, Table};

/// Whether this is a plain array. A subclass, such as a masked array, may mean
/// something other than its memory holds.
pub fn is_plain(value: &Bound<PyAny>) -> PyResult<bool> {
    static NDARRAY: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let (py, class) = (value.py(), value.get_type());
    Ok(match NDARRAY.get(py) {
        Some(ndarray) => class.is(ndarray),
        None => class.name()? == "ndarray" && class.is(NDARRAY.import(py, "numpy", "ndarray")?),
    })
}

/// An array with two dimensions, whose numbers lie in one run and are of a type that is read here.
pub struct Array {
    buffer: PyUntypedBuffer,
    rows: usize,
    cols: usize,
    is_transposed: bool,
    kind: Kind,
}

#[derive(Clone, Copy)]
enum Kind {
    I32,
    I64,
    F64,
}

impl Array {
    /// A plain array of numbers in rows, converted if need be. Anything else gives `None`.
    pub fn of(value: &Bound<PyAny>, order: Order) -> PyResult<Option<Self>> {
        let is_array = !value.is_instance_of::<PyList>() && is_plain(value)?;
        let Some(Ok(buffer)) = is_array.then(|| PyUntypedBuffer::get(value)) else {
            return Ok(None);
        };
        let &[rows @ (1..), cols @ (1..)] = buffer.shape() else { return Ok(None) };
        let (kind, dtype, is_native) = match (buffer.format().to_bytes(), buffer.item_size()) {
            (b"i" | b"l", 4) => (Kind::I32, "i4", true),
            (b"l" | b"q", 8) => (Kind::I64, "i8", true),
            (b"d", 8) => (Kind::F64, "f8", true),
            ([code] | [b'<' | b'>' | b'=', code], _) => match code {
                b'b' | b'B' | b'h' | b'H' | b'i' => (Kind::I32, "i4", false),
                b'I' | b'l' | b'q' => (Kind::I64, "i8", false),
                b'L' | b'Q' | b'e' | b'f' | b'd' => (Kind::F64, "f8", false),
                _ => return Ok(None),
            },
            _ => return Ok(None),
        };
        let in_rows = buffer.is_c_contiguous();
        let is_transposed =
            !in_rows && order == Order::Either && rows == cols && buffer.is_fortran_contiguous();
        let is_aligned = buffer.buf_ptr().addr().is_multiple_of(buffer.item_size());
        if is_native && is_aligned && (in_rows || is_transposed) {
            return Ok(Some(Self { buffer, rows, cols, is_transposed, kind }));
        }
        // NumPy sees to byte order, strides and the rarer types.
        Table::check_size(rows, cols)?;
        let options = PyDict::new(value.py());
        options.set_item("order", if is_transposed { "F" } else { "C" })?;
        Self::of(&value.call_method("astype", (dtype,), Some(&options))?, order)
    }

    /// The answer of `check_valid_grid`, from the numbers where they lie.
    pub fn is_valid_grid(&self, py: Python) -> PyResult<bool> {
        Table::check_size(self.rows, self.cols)?;
        match self.kind {
            _ if self.rows != self.cols => Ok(false),
            Kind::I32 => self.check::<i32>(py),
            Kind::I64 => self.check::<i64>(py),
            Kind::F64 => self.check::<f64>(py),
        }
    }

    fn check<T: Element + Number>(&self, py: Python) -> PyResult<bool> {
        let (numbers, mut rows) = (self.numbers::<T>()?, Vec::new());
        rows.try_reserve_exact(self.rows).map_err(out_of_memory)?;
        rows.extend(numbers.chunks(self.cols));
        Ok(detach_if_large(py, numbers.len(), || ktour::check_valid_grid(&rows)))
    }

    pub fn table(&self) -> PyResult<Table> {
        match self.kind {
            Kind::I32 => self.copy(|number: i32| (number, 0)),
            Kind::I64 => self.copy(narrow),
            Kind::F64 => self.copy(whole),
        }
    }

    fn numbers<T: Element>(&self) -> PyResult<&[T]> {
        let buffer = self.buffer.as_typed::<T>()?;
        let numbers = buffer.as_slice_ptr().or_else(|| buffer.as_fortran_slice_ptr());
        // SAFETY: the buffer keeps the memory alive. As with any NumPy function, the caller must
        // not write to the array from another thread meanwhile.
        Ok(unsafe { numbers.ok_or_else(|| value_error("the array has gaps"))?.as_ref() })
    }

    fn copy<T: Element>(&self, cell: impl Fn(T) -> (i32, u64)) -> PyResult<Table> {
        let (numbers, mut table) = (self.numbers()?, Table::with_room(self.rows, self.cols)?);
        let cells = &mut table.cells.spare_capacity_mut()[..numbers.len()];
        let excess = dispatch!(Level::new(), _simd => {
            let mut excess = 0;
            for (slot, &number) in cells.iter_mut().zip(numbers) {
                slot.write(cell(number).0);
                excess |= cell(number).1;
            }
            excess
        });
        // SAFETY: so many cells have just been written.
        unsafe { table.cells.set_len(numbers.len()) };
        Ok(Table { fits: excess == 0, is_transposed: self.is_transposed, ..table })
    }
}

/// A cell, and 0 if it is exact. With no branch, a loop of these is vector code.
#[inline(always)]
fn narrow(number: i64) -> (i32, u64) {
    (number as i32, number.wrapping_add(1 << 31) as u64 >> 32)
}

/// The same for a float. Adding 1.5 × 2⁵² leaves a whole number in the low bits, sooner than `as`.
#[inline(always)]
fn whole(number: f64) -> (i32, u64) {
    let number = if number.is_nan() { Grid::UNVISITED.into() } else { number };
    let cell = (number + (3_u64 << 51) as f64).to_bits() as i32;
    (cell, u64::from(f64::from(cell) != number))
}
