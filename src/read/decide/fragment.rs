//! Cells too few to be a table: a row or two, a column, or marks with no number.

use super::finding::{Finding, Form, Judgement};
use super::line::Line;
use super::matrix::Matrix;
use super::numbers::{LONG, are_labels, could_be_steps};
use super::paragraph::Paragraph;
use super::setting::Setting;
use crate::board::{BoardError, Grid, memory};
use crate::read::error::Cause;
use crate::read::item::{Item, What};
use crate::read::word::Meaning;

pub(super) fn judge(table: &mut Paragraph, width: usize, setting: &Setting) -> Judgement {
    let (height, line) = (table.height, table.first_line());
    let cells = cells(table)?;
    let is_remark = table.lines().any(Line::is_remark);
    let is_sound = could_be_steps(&cells, 2 * cells.len().max(width * width));
    // `0 X X X`: a start, and squares with no step.
    let is_marked = cells.iter().filter(|&&cell| cell == Grid::UNVISITED).count() > 1
        && cells.iter().any(|cell| matches!(cell, 0 | 1));
    // `0 1` above `2 3`: each step from 1 is there.
    let steps = cells.iter().filter(|&&cell| cell > 0).count();
    let is_walk = could_be_steps(&cells, steps) && cells.iter().all(|&cell| cell <= steps as i32);
    // `5 925 651` above `6 1332 780`: results by size.
    let rises = cells.first() < cells.get(cells.len() / 2)
        && (cells[0] > 1 || cells.iter().any(|&cell| cell > 99));

    let cause = match (height, width) {
        _ if table.numbers.is_empty() => return without_numbers(table, setting),
        // `5 5 0` above a grid, and the labels `1 2 3 4`.
        _ if table.is_header || (width > 2 && is_ruler(table)) => return Ok(Finding::Prose),
        // `*** 1 ***`
        (1, _) if table.numbers.len() == 1 && table.first().items[0].what.is_word() => {
            return Ok(Finding::Prose);
        }
        (_, 2..) if table.is_footer && !is_remark && table.first().is_bare => Cause::Touching,
        (LONG.., 1) if is_sound && !cells.is_sorted() && cells.iter().any(|&cell| cell <= 1) => {
            Cause::OneColumn(height)
        }
        (2, 2) if !is_remark && (is_walk || is_marked) => return as_grid(table, setting),
        (..=2, 2) if !is_remark => {
            return Ok(Finding::Lookalike(table.first().as_list(), Cause::ShortList.on(line)));
        }
        // Ragged rows, as when spaces stand for unvisited squares.
        (3.., 2..) if !is_remark && (is_walk || (height > 3 && is_sound)) => {
            return as_grid(table, setting);
        }
        // `0 3 6` above `5 8 1`
        (2, 3..)
            if table.lines().all(|line| line.width > 1) && (is_sound || !(is_remark || rises)) =>
        {
            Matrix::of(table, setting)?.into_cells().map(|_| Cause::TwoRows(width))?
        }
        (1, LONG..) if !is_remark || (is_sound && cells.len() >= LONG) => Cause::OneRow(width),
        (1, 3..) if is_marked && !is_remark => Cause::OneRow(width),
        // `0 19 2` may be a cut board, unlike `6 2 2` or `260 260 260`.
        (1, 3..) | (2, 4..) if cells.len() >= 3 && could_be_steps(&cells, 10_000) => {
            return Ok(Finding::Lookalike(table.first().as_rows(), Cause::OneRow(width).on(line)));
        }
        _ => return Ok(Finding::Prose),
    };
    Err(cause.on(line))
}

/// The bodies of its rows, with each word there as a square with no step.
fn cells(table: &Paragraph) -> Result<Vec<i32>, BoardError> {
    let mut cells = Vec::new();
    for (item, numbers) in table.rows().flat_map(|row| row.body()) {
        let marks = if item.what.is_word() { item.len() } else { 0 };
        memory::reserve(&mut cells, numbers.len() + marks)?;
        cells.extend(numbers.iter().copied().chain(std::iter::repeat_n(Grid::UNVISITED, marks)));
    }
    Ok(cells)
}

fn is_ruler(table: &Paragraph) -> bool {
    table.rows().all(|row| are_labels(row.body().flat_map(|(_, numbers)| numbers).copied()))
}

/// `[]` is a board with no squares, rows of `None` are one with no steps, and a picture in `#` or
/// `X` is none at all.
fn without_numbers(table: &mut Paragraph, setting: &Setting) -> Judgement {
    match table.first().items[..] {
        [Item { what: What::EmptyBox, count: 1, .. }] if table.last_line == table.first_line() => {
            Err(Cause::Board(BoardError::Empty).on(table.first_line()))
        }
        _ if table.height > 1 && table.first().has(|what| what == What::Word(Meaning::Null)) => {
            as_grid(table, setting)
        }
        _ => Ok(Finding::Prose),
    }
}

fn as_grid(table: &mut Paragraph, setting: &Setting) -> Judgement {
    let matrix = Matrix::of(table, setting)?;
    Ok(table.found(Form::Grid { cols: matrix.cols }, matrix.into_cells()?))
}
