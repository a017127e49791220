//! Keyword arguments, parsed as the command parses its flags.

use std::str::FromStr;

use ktour::{BoardError, First, Rules, Size, Start};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;

/// A value given as text, as an integer, or as a pair of integers.
pub struct Parsed<T>(pub T);

pub trait Flag: FromStr<Err = BoardError> {
    /// What stands between the two numbers of a pair.
    const JOINER: &str;
}

impl Flag for Size {
    const JOINER: &str = "x";
}

impl Flag for Start {
    const JOINER: &str = ",";
}

impl Flag for First {
    const JOINER: &str = ",";
}

impl<'py, T: Flag> FromPyObject<'_, 'py> for Parsed<T> {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let integer =
            |value: &Bound<PyAny>| value.call_method0("__index__").map(|number| number.to_string());
        let pair = || {
            let [a, b] = value.extract::<[Bound<PyAny>; 2]>()?;
            Ok::<_, PyErr>([integer(&a)?, integer(&b)?].join(T::JOINER))
        };
        let text = match value.cast::<PyString>() {
            Ok(text) => text.to_string(),
            Err(_) => (integer(&value).or_else(|_| pair())).map_err(|_| {
                PyTypeError::new_err("expected an integer, a pair of integers or text")
            })?,
        };
        text.parse().map(Self).map_err(crate::board_error)
    }
}

pub fn rules(start: Option<Parsed<Start>>, first: Option<Parsed<First>>, closed: bool) -> Rules {
    Rules {
        start: start.map(|start| start.0),
        first: first.map(|first| first.0),
        closed,
        ..Rules::default()
    }
}
