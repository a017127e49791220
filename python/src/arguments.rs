//! Keyword arguments, put into the words of the command's flags and parsed as those are.

use std::str::FromStr;

use ktour::{BoardError, Rules, Size};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyList, PyString};

use crate::error::{board_error, value_error, wrong_type};

/// The keywords that say what is asked of a given board.
pub const OF_A_BOARD: &[&str] =
    &["size", "start", "first", "any", "closed", "shape", "holes", "moves", "input"];

/// The keywords that say what tour is wanted.
pub const OF_A_TOUR: &[&str] = &["start", "first", "closed", "shape", "moves"];

#[derive(Default)]
pub struct Keywords {
    pub rules: Rules,
    /// The same as text and booleans, which pickle and cannot change.
    pub plain: Option<Py<PyDict>>,
}

impl Keywords {
    pub fn parse(given: Option<&Bound<PyDict>>, known: &[&str]) -> PyResult<Self> {
        let Some(given) = given else { return Ok(Self::default()) };
        let (mut rules, plain) = (Rules::default(), PyDict::new(given.py()));
        for (key, value) in given {
            let name = key.cast::<PyString>()?.to_str()?;
            if !known.contains(&name) {
                return Err(PyTypeError::new_err(format!("unexpected keyword argument '{name}'")));
            }
            if !value.is_none() {
                let value = set(&mut rules, name, &value).inspect_err(|error| {
                    let _ = error.add_note(given.py(), format!("while processing '{name}'"));
                })?;
                plain.set_item(&key, value)?;
            }
        }
        if rules.holes && rules.shape.is_some() {
            return Err(value_error("give shape or holes, not both"));
        }
        Ok(Self { rules: rules.checked().map_err(board_error)?, plain: Some(plain.unbind()) })
    }
}

/// The size of a tour to be made: as given, or else the shape's.
pub fn size_of(size: Option<&Bound<PyAny>>, rules: &Rules) -> PyResult<Size> {
    let size = size.map(|size| parse(&spelt(size, "x")?)).transpose()?;
    let rules = Rules { size, ..rules.clone() }.checked().map_err(board_error)?;
    rules.required_size().ok_or_else(|| PyTypeError::new_err("give a size or a shape"))
}

/// Sets one rule, and gives its value in plain form.
fn set<'py>(
    rules: &mut Rules,
    name: &str,
    value: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    let switch = |rule: &mut bool| {
        *rule = value.extract()?;
        Ok(PyBool::new(value.py(), *rule).to_owned().into_any())
    };
    let text = match name {
        "any" => return switch(&mut rules.any),
        "closed" => return switch(&mut rules.closed),
        "holes" => return switch(&mut rules.holes),
        "size" => spelt(value, "x")?,
        "shape" => drawing(value)?,
        "moves" => spelt(value, ",").or_else(|_| joined("+", value, |leap| spelt(leap, ",")))?,
        _ => spelt(value, ",")?,
    };
    match name {
        "size" => rules.size = Some(parse(&text)?),
        "start" => rules.start = Some(parse(&text)?),
        "first" => rules.first = Some(parse(&text)?),
        "shape" => rules.shape = Some(parse(&text)?),
        "moves" => rules.piece = parse(&text)?,
        _ => rules.input = Some(parse(&text)?),
    }
    Ok(text.into_any())
}

type Text<'py> = Bound<'py, PyString>;

fn parse<T: FromStr<Err = BoardError>>(text: &Text) -> PyResult<T> {
    text.to_str()?.parse().map_err(board_error)
}

/// Text, an integer, or a pair of integers with `joiner` between them.
fn spelt<'py>(value: &Bound<'py, PyAny>, joiner: &str) -> PyResult<Text<'py>> {
    let integer = |value: &Bound<'py, PyAny>| value.call_method0("__index__")?.str();
    let pair = || {
        let [a, b] = value.extract::<[Bound<PyAny>; 2]>()?;
        let text = format!("{}{joiner}{}", integer(&a)?, integer(&b)?);
        Ok::<_, PyErr>(PyString::new(value.py(), &text))
    };
    (value.cast().cloned().or_else(|_| integer(value)).or_else(|_| pair()))
        .map_err(|_| wrong_type("an integer, a pair of integers or text", value))
}

/// Text, or rows that are each text or a list of marks.
fn drawing<'py>(value: &Bound<'py, PyAny>) -> PyResult<Text<'py>> {
    let text = |value: &Bound<'py, PyAny>| {
        let expected = "text or rows, with . for a square and # for a hole";
        value.cast().cloned().map_err(|_| wrong_type(expected, value))
    };
    let parts =
        |value: &Bound<'py, PyAny>, joiner, part: &dyn Fn(&Bound<'py, PyAny>) -> _| match text(
            value,
        ) {
            Err(_) if value.try_iter().is_ok() => joined(joiner, value, part),
            whole => whole,
        };
    parts(value, "\n", &|row| parts(row, "", &text))
}

fn joined<'py>(
    joiner: &str,
    items: &Bound<'py, PyAny>,
    spell: impl Fn(&Bound<'py, PyAny>) -> PyResult<Text<'py>>,
) -> PyResult<Text<'py>> {
    let texts = PyList::empty(items.py());
    items.try_iter()?.try_for_each(|item| texts.append(spell(&item?)?))?;
    Ok(PyString::new(items.py(), joiner).call_method1("join", (texts,))?.cast_into()?)
}
