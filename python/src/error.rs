//! The library's errors as Python's.

use ktour::{BoardError, Face, GenerateError, ReadError, ReadErrorKind, WriteError};
use pyo3::exceptions::{PyMemoryError, PyRuntimeError, PyTypeError, PyValueError};
use pyo3::prelude::*;

pub fn value_error(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// A search that ran out of budget proves nothing, so it is not the error for "no such tour".
pub fn undecided(message: impl ToString) -> PyErr {
    PyRuntimeError::new_err(message.to_string())
}

pub fn out_of_memory<E>(_: E) -> PyErr {
    PyMemoryError::new_err(BoardError::OutOfMemory.to_string())
}

pub fn board_error(error: BoardError) -> PyErr {
    if error == BoardError::OutOfMemory { out_of_memory(error) } else { value_error(error) }
}

pub fn generate_error(error: GenerateError) -> PyErr {
    match error {
        GenerateError::Board(error) => board_error(error),
        GenerateError::Undecided | GenerateError::Internal => undecided(error),
        _ => value_error(error),
    }
}

pub fn write_error(error: WriteError) -> PyErr {
    match error {
        WriteError::Board(error) => board_error(error),
        // All writing is to memory.
        WriteError::Io(error) => out_of_memory(error),
        _ => value_error(error),
    }
}

pub fn read_error(error: ReadError) -> PyErr {
    let message = error.message(Face::Python);
    match error.position() {
        _ if error.kind() == ReadErrorKind::OutOfMemory => out_of_memory(error),
        Some(at) => value_error(format!("line {}, column {}: {message}", at.line, at.column)),
        None => value_error(message),
    }
}

pub fn wrong_type(expected: &str, value: &Bound<PyAny>) -> PyErr {
    let found = value.get_type().name().map_or_else(|_| "this".into(), |name| name.to_string());
    PyTypeError::new_err(format!("expected {expected}, not {found}"))
}
