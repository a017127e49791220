//! Rows of cells: a grid, a list of pairs, or a table of something else.

use super::columns::Names;
use super::finding::{Finding, Form, Judgement};
use super::matrix::Matrix;
use super::numbers::LONG;
use super::paragraph::Paragraph;
use super::results::{Look, is_other_data};
use super::setting::Setting;
use super::{edges, fragment, sentences};
use crate::read::item::What;
use crate::read::word::Meaning;
use crate::rules::Input;

#[inline(always)]
pub(super) fn judge(table: &mut Paragraph, setting: &Setting) -> Judgement {
    let (height, width) = (table.height, table.lines().map(|line| line.width).max().unwrap_or(0));
    if let Some(names) = Names::above(table).filter(|_| setting.input != Some(Input::Grid)) {
        return sentences::judge_table(table, names, setting);
    }
    if is_one_sentence(table) {
        return Ok(Finding::Prose);
    }
    let is_asked = setting.is_size(height, width)
        || (setting.input == Some(Input::Grid) && height.min(width) > 1);
    if table.numbers.is_empty() || !(is_asked || has_three_rows(table, width)) {
        return fragment::judge(table, width, setting);
    }
    let matrix = Matrix::of(table, setting)?;
    if !matrix.has_marks && matrix.is_plainly_a_grid() && !edges::may_have_labels(&matrix) {
        return Ok(table.found(Form::Grid { cols: matrix.cols }, matrix.cells));
    }
    judge_matrix(matrix, table, is_asked, setting)
}

/// A table that may have edges which are not squares, or be no board at all.
fn judge_matrix(
    mut matrix: Matrix,
    table: &Paragraph,
    is_asked: bool,
    setting: &Setting,
) -> Judgement {
    let (look, is_sized) = (Look::of(&matrix, table), setting.is_size(matrix.rows(), matrix.cols));
    let unclear = edges::trim(&mut matrix, table, setting).err();
    if !is_sized && is_other_data(&matrix, look) {
        return Ok(Finding::Prose);
    }
    let (cols, is_full) = (matrix.cols, !matrix.has_marks);
    let cells = matrix.into_cells()?;
    Ok(match unclear {
        Some(cause) => return Err(cause.on(table.first_line())),
        // `- 1`, `- 2`, `- 3`; and a picture in `X` and `.` with labels.
        _ if !is_asked && cols < 2 && cells.len() < LONG => Finding::Prose,
        _ if !is_full && cells.iter().all(|&cell| cell < 0) && !has_nulls(table) => Finding::Prose,
        _ if cols == 2 && cells.len() > 4 && is_full && !is_asked => {
            table.found(Form::Pairs, cells)
        }
        _ => table.found(Form::Grid { cols }, cells),
    })
}

/// `---- 1 ----` above `---- 2 ----`: no walk leaves the same squares out of every row.
#[inline]
fn is_one_sentence(table: &Paragraph) -> bool {
    let line = table.first();
    table.runs.len() == 1
        && table.height > 1
        && line.numbers == 1
        && (line.is_remark() || line.items[0].what.is_ornament())
}

/// Three rows of two or more make a table. Empty rows count between sparse ones, like `0,,,`.
#[inline]
fn has_three_rows(table: &Paragraph, width: usize) -> bool {
    let is_sparse = || table.lines().all(|line| line.spare > 1 || line.width > 2);
    let has_column = width < 2 || (width < 4 && table.lines().any(|line| line.width < 2));
    (table.height >= 3 && !has_column)
        || (table.runs.len() > 1 && table.last_line > table.first_line() + 1 && is_sparse())
}

fn has_nulls(table: &Paragraph) -> bool {
    table.lines().any(|line| line.has(|what| what == What::Word(Meaning::Null)))
}
