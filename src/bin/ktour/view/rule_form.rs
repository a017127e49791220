//! The rules as the page's form holds them: each flag as it would be typed, or empty.

use std::str::FromStr;

use ktour::{BoardError, Notation, Rules, Size, Start};
use serde::{Deserialize, Serialize};

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct RuleForm {
    any: bool,
    size: String,
    start: String,
    first: String,
    closed: bool,
}

impl RuleForm {
    pub fn rules(&self) -> Result<Rules, BoardError> {
        let (size, start, first) = (field(&self.size)?, field(&self.start)?, field(&self.first)?);
        Ok(Rules { size, start, first, any: self.any, closed: self.closed, ..Rules::default() })
    }
}

fn field<T: FromStr>(text: &str) -> Result<Option<T>, T::Err> {
    Some(text.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose()
}

impl From<Rules> for RuleForm {
    fn from(Rules { size, start, first, any, closed, .. }: Rules) -> Self {
        Self {
            any,
            size: size.map_or(String::new(), |size| format!("{}x{}", size.rows(), size.cols())),
            start: start.and_then(spell).unwrap_or_default(),
            first: first.map_or(String::new(), |first| first.to_string()),
            closed,
        }
    }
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
