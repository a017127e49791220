//! Numbers that were said to be indices, pairs or a grid of a given size, however their lines break.

use super::columns::Names;
use super::finding::{Finding, Form, Found, Judgement};
use super::line::Line;
use super::matrix::Matrix;
use super::numbers::{are_labels, could_be_squares};
use super::paragraph::Paragraph;
use super::setting::Setting;
use super::table;
use crate::board::Size;
use crate::read::error::Cause;
use crate::read::item::What;
use crate::rules::Input;

pub(super) fn judge(text: &mut Paragraph, setting: &Setting) -> Judgement {
    // Pairs with their move numbers are a table: `1. 0 0`, or rows under `step,x,y`.
    let is_numbered = || text.lines().all(|line| line.width == 3) || Names::above(text).is_some();
    if setting.input == Some(Input::Pairs) && text.height > 1 && is_numbered() {
        return table::judge(text, setting);
    }
    let is_grid = setting.input == Some(Input::Grid);
    let run = Matrix::as_one_row(text, is_grid, setting)?;
    let count = run.cells.len();
    if setting.squares != Some(count)
        && let Some(finding) = as_less(text, &run, setting)
    {
        return Ok(finding);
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
    Ok(text.found_as(text.first().as_list(), form, numbers))
}

/// What some numbers are, if they are not plainly an answer.
fn as_less(text: &Paragraph, run: &Matrix, setting: &Setting) -> Option<Finding> {
    let (count, first) = (run.cells.len(), text.first());
    let could_be_answer = match setting.input {
        Some(Input::Pairs) => could_be_squares(&run.cells),
        _ => run.could_be_steps(setting.squares.unwrap_or(count * count)),
    };
    // `Times: 120 340 95`, or a table with fractions; but not `[0, 5, 6, 1.5]`.
    let is_remark =
        |line: &Line| line.title > 0 || line.margins[0] || (text.height > 1 && line.is_remark());
    let is_remark = text.lines().all(is_remark);
    let is_few = count < 3 && !matches!(run.cells[..], [0 | 1, ..]);
    let is_doubtful = is_remark && !could_be_answer;
    // `Path: 3 5 3` and `[7]` are answers beside others like them.
    if (is_doubtful && first.title > 0) || (is_few && first.has(|what| what == What::Boxed)) {
        return Some(Finding::Lookalike(first.as_list(), Cause::ShortList.on(text.first_line())));
    }
    // `5 5`, `# # #`, and the labels `1 2 3 4` above a grid's rows.
    let is_ruler = text.is_header && are_labels(run.cells.iter().copied());
    let has_numbers = text.lines().any(|line| line.numbers > 0);
    (is_few || is_doubtful || is_ruler || !has_numbers).then_some(Finding::Prose)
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
