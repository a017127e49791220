//! Whatever is given for a board, as a board.

use std::io::Write;

use ktour::{Board, Grid, Input, MoveList, Rules};
use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyString, PyTuple};

use crate::array::{self, Array};
use crate::detach_if_large;
use crate::error::{board_error, out_of_memory, read_error, value_error, wrong_type};
use crate::lists::{self, as_list};
use crate::output::Text;
use crate::table::{Order, Table};

/// A table of moves has no more columns than this: a step, a row, a column and a name.
const MAX_NAMED_COLUMNS: usize = 4;

pub struct Given {
    pub board: Board,
    /// The board is a square grid that was given in columns, and still is.
    pub is_transposed: bool,
    /// The text that it was read from, if it was.
    pub text: Option<Py<PyAny>>,
}

pub fn board(value: &Bound<PyAny>, rules: &Rules, order: Order) -> PyResult<Given> {
    if value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>() {
        return read(value, rules);
    }
    let plain = without_frame(value)?;
    if !plain.is(value) && names_its_columns(value)? {
        let options = PyDict::new(value.py());
        options.set_item("index", false)?;
        return read(&value.call_method("to_csv", (), Some(&options))?, rules);
    }
    let (table, is_flat) = match Array::of(&plain, order)? {
        Some(array) => (array.table()?, false),
        None => {
            let items = as_list(&plain)?;
            match items.iter().next() {
                Some(first) if first.is_instance_of::<PyString>() => return names(&items, rules),
                Some(first) if !first.is_instance_of::<PyList>() && first.len().is_err() => {
                    (lists::column(&items)?, true)
                }
                _ => (lists::table(&items)?, false),
            }
        }
    };
    let Table { cols, cells, fits, has_tuples, is_transposed } = table;
    let (size, first) = (rules.required_size(), rules.first);
    let holds_pairs = match rules.input {
        None => Board::table_holds_pairs(cells.len() / cols.max(1), cols, has_tuples, size),
        Some(_) => cols == 2,
    };
    let board = match (rules.input, is_flat, size) {
        (Some(Input::Indices), true, _) if fits => {
            MoveList::from_indices(&cells, size, first).map(Board::from)
        }
        (Some(Input::Grid), true, Some(size)) if fits => {
            Grid::new(size.cols(), cells).map(Board::from)
        }
        (None, true, _) | (Some(Input::Grid), true, None) => {
            return Err(PyTypeError::new_err(
                "a flat list of numbers needs input=\"indices\", or input=\"grid\" and a size",
            ));
        }
        (Some(Input::Indices), true, _) => {
            return Err(value_error("a square number is not whole, or is too large"));
        }
        (None | Some(Input::Pairs), false, _) if fits && holds_pairs => {
            MoveList::from_pairs(cells, size, first).map(Board::from)
        }
        (None | Some(Input::Grid), false, _) if fits => Grid::new(cols, cells).map(Board::from),
        // The reader has the words for a ragged row or a fraction, and can hold any number.
        _ => return read(as_text(&plain)?.as_any(), rules),
    };
    let board = board.map_err(board_error)?;
    if matches!(board, Board::Moves(_)) && board.size().squares() == 1 && size.is_none() {
        return Err(value_error("this list has only one square: give the board's size with size="));
    }
    Ok(Given { board, is_transposed, text: None })
}

/// The array of a data frame, and anything else as it is.
pub fn without_frame<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let py = value.py();
    let is_usual = value.is_instance_of::<PyList>()
        || value.is_instance_of::<PyTuple>()
        || array::is_plain(value)?;
    if !is_usual && value.hasattr(intern!(py, "to_csv"))? {
        return value.call_method0(intern!(py, "to_numpy"));
    }
    Ok(value.clone())
}

/// Whether a frame's headings are words such as `col` and `row`, which the reader obeys.
fn names_its_columns(frame: &Bound<PyAny>) -> PyResult<bool> {
    let Some(headings) = frame.getattr_opt("columns")? else { return Ok(false) };
    let is_word = |heading: Bound<PyAny>| {
        heading.extract::<&str>().is_ok_and(|text| text.chars().all(char::is_alphabetic))
    };
    Ok(headings.len()? <= MAX_NAMED_COLUMNS && as_list(&headings)?.iter().all(is_word))
}

/// A list of square names. Each must be one, as none may be passed over as prose.
fn names(items: &Bound<PyList>, rules: &Rules) -> PyResult<Given> {
    let mut text = Text::default();
    for (index, item) in items.iter().enumerate() {
        let name = item.extract::<&str>().map_err(|_| wrong_type("a square's name", &item))?.trim();
        if !name.starts_with(char::is_alphabetic) || name.parse::<ktour::Start>().is_err() {
            return Err(value_error(format!(
                "item {index}, {item:?}, is not a square such as 'b1'"
            )));
        }
        write!(text, "{}{name}", if index == 0 { "[" } else { ", " }).map_err(out_of_memory)?;
    }
    write!(text, "]").map_err(out_of_memory)?;
    read(text.into_python(items.py())?.as_any(), rules)
}

/// The one board in some text.
fn read(text: &Bound<PyAny>, rules: &Rules) -> PyResult<Given> {
    let encoded;
    let bytes =
        match text.extract::<&[u8]>().ok().or(text.extract::<&str>().ok().map(str::as_bytes)) {
            Some(bytes) => bytes,
            None => {
                encoded = text.call_method1("encode", ("utf-8", "replace"))?;
                encoded.extract()?
            }
        };
    let board = detach_if_large(text.py(), bytes.len(), || Board::from_text(bytes, rules));
    let text = Some(text.clone().unbind());
    Ok(Given { board: board.map_err(read_error)?, is_transposed: false, text })
}

/// Numbers in brackets, a row to a line.
fn as_text<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyString>> {
    fn write(text: &mut Text, value: &Bound<PyAny>, depth: usize) -> PyResult<()> {
        if depth == 2 || value.len().is_err() {
            return match lists::other_cell(value)? {
                Some(cell) => write!(text, "{cell}"),
                None => text.write_all(value.str()?.to_str()?.as_bytes()),
            }
            .map_err(out_of_memory);
        }
        let put =
            |text: &mut Text, mark: &str| text.write_all(mark.as_bytes()).map_err(out_of_memory);
        put(text, "[")?;
        for (index, item) in as_list(value)?.iter().enumerate() {
            put(
                text,
                if index == 0 {
                    ""
                } else if depth == 0 {
                    ",\n "
                } else {
                    ", "
                },
            )?;
            write(text, &item, depth + 1)?;
        }
        put(text, "]")
    }
    let mut text = Text::default();
    write(&mut text, value, 0)?;
    text.into_python(value.py())
}
