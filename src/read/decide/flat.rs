//! Numbers that were said to be indices, pairs or a grid of a given size, however their lines break.

use super::finding::{Finding, Form, Found, Judgement};
use super::matrix::Matrix;
use super::paragraph::Paragraph;
use super::setting::Setting;
use super::table;
use crate::board::Size;
use crate::read::error::Cause;
use crate::rules::Input;

pub(super) fn judge(text: &mut Paragraph, setting: &Setting) -> Judgement {
    let is_grid = setting.input == Some(Input::Grid);
    let run = Matrix::as_one_row(text, is_grid, setting)?;
    let count = run.cells.len();
    // `5 5`, `# # #`, and `Times: 120 340 95`.
    let is_few =
        count < 3 && setting.squares != Some(count) && !matches!(run.cells[..], [0 | 1, ..]);
    let is_remark = text.lines().all(|line| line.title > 0 || line.margins[0])
        && setting.input != Some(Input::Pairs)
        && !run.could_be_steps(setting.squares.unwrap_or(count * count));
    if is_few || is_remark || text.lines().all(|line| line.numbers == 0) {
        return Ok(Finding::Prose);
    }
    let form = match setting.size.filter(|_| is_grid) {
        Some(size) if count != size.squares() => return with_labels(text, run, size, setting),
        Some(size) => Form::Grid { cols: size.cols() },
        None if setting.input == Some(Input::Indices) => Form::Indices,
        None => Form::Pairs,
    };
    let numbers = run.into_cells()?;
    if form == Form::Pairs && count % 2 == 1 {
        return Err(Cause::NotPairs.on(text.last_line));
    }
    Ok(text.found(form, numbers))
}

/// Numbers of another count are still the grid asked for if, as a table, the others are labels.
fn with_labels(text: &mut Paragraph, run: Matrix, size: Size, setting: &Setting) -> Judgement {
    let wrong = Cause::WrongCount { found: run.cells.len(), size }.on(text.first_line());
    let cells = run.into_cells();
    let error = cells.as_ref().err().cloned().unwrap_or(wrong);
    if text.numbers.is_empty() {
        text.numbers = cells?;
    }
    let is_asked = |found: &Found| {
        found.form == Form::Grid { cols: size.cols() } && found.numbers.len() == size.squares()
    };
    match table::judge(text, &Setting { input: None, ..*setting }) {
        Ok(Finding::Board(found)) if is_asked(&found) => Ok(Finding::Board(found)),
        _ => Err(error),
    }
}
