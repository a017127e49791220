//! The rules as the page's form holds them: each flag as it would be typed, or empty.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{BoardError, Notation, Rules, Size, Start};

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct RuleForm {
    pub any: bool,
    pub size: String,
    pub start: String,
    pub first: String,
    pub closed: bool,
    pub moves: String,
    pub input: String,
    pub holes: bool,
    pub shape: String,
}

impl RuleForm {
    pub fn rules(&self) -> Result<Rules, BoardError> {
        Rules {
            any: self.any,
            size: field(&self.size)?,
            start: field(&self.start)?,
            first: field(&self.first)?,
            closed: self.closed,
            piece: field(&self.moves)?.unwrap_or_default(),
            input: field(&self.input)?,
            holes: self.holes,
            shape: field(&self.shape)?,
        }
        .checked()
    }
}

fn field<T: FromStr>(text: &str) -> Result<Option<T>, T::Err> {
    Some(text.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose()
}

impl From<Rules> for RuleForm {
    fn from(Rules { size, start, first, any, closed, shape, holes, piece, input }: Rules) -> Self {
        Self {
            any,
            size: typed(size.map(|size| format!("{}x{}", size.rows(), size.cols()))),
            start: typed(start.and_then(spell)),
            first: typed(first),
            closed,
            moves: typed(Some(piece).filter(|piece| !piece.is_knight())),
            input: typed(input.map(|input| input.name())),
            holes,
            shape: typed(shape),
        }
    }
}

fn typed(value: Option<impl ToString>) -> String {
    value.map_or(String::new(), |value| value.to_string())
}

/// A start in the notation it was given in, which reads back the same from a board of any size.
fn spell(start: Start) -> Option<String> {
    let size = Size::new(1, 1).ok()?;
    let square = start.on(size);
    Some(if start == square.into() {
        format!("{},{}", square.row, square.col)
    } else {
        Notation::Chess.name(square, size)
    })
}
