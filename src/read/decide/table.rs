//! Rows of cells: a grid, a list of pairs, a table of something else, or a few stray numbers.

use std::mem::take;

use super::finding::{Finding, Likeness};
use super::matrix::{EMPTY, FAULTY, FILLER, Matrix, SYMBOL, layout, matrix, push_row, unmark};
use super::numbers::{Extent, are_labels, both_vary, could_be_squares, could_be_steps};
use super::paragraph::Paragraph;
use super::setting::{Form, Setting};
use super::shape::Kind;
use super::{columns, edges};
use crate::board::{BoardError, Grid, memory};
use crate::read::error::{Cause, ReadError};
use crate::read::line::{Item, What};
use crate::read::word::Meaning;
use crate::rules::Input;

/// A row or column of this many numbers is a board that has lost its shape.
const LONG: usize = 9;

#[inline]
pub(super) fn judge(
    table: &mut Paragraph,
    below: Option<usize>,
    setting: &Setting,
) -> Result<Finding, ReadError> {
    let (height, line) = (table.height, table.first_line());
    if table.numbers.is_empty() {
        // `[]` is a board with no squares, and a picture in `#` or `X` is none at all.
        let has = |what: What| table.items.iter().any(|item| item.what == what);
        if matches!(table.items[..], [Item { what: What::EmptyBox, count: 1, .. }]) {
            return Err(Cause::Board(BoardError::Empty).on(line));
        } else if height < 2 || !has(What::Word(Meaning::Null)) {
            return Ok(Finding::Prose);
        }
    }
    if setting.ignores_line_breaks() {
        return flat(table, setting);
    }
    let (narrowest, width) = table
        .shapes()
        .fold((usize::MAX, 0), |(a, b), shape| (a.min(shape.width), b.max(shape.width)));
    let is_asked = setting.is_size(height, width)
        || (setting.input == Some(Input::Grid) && height > 1 && width > 1);
    let is_sparse = table.records.len() > 1
        && table.shapes().all(|shape| shape.spare > 1 || shape.width > 2)
        && narrowest < 3
        && table.last_line > line + 1;
    let heading = table.above.filter(|above| {
        above.kind == Kind::Words
            && above.numbers == 0
            && above.width > 1
            && above.width.abs_diff(width) <= 1
    });
    let names = heading
        .and_then(|heading| heading.names)
        .filter(|_| setting.input != Some(Input::Grid) && width > 1);
    if !is_asked
        && !is_sparse
        && names.is_none()
        && (height < 3 || width < 2 || (narrowest < 2 && width < 4))
    {
        return few(table, width, below, setting);
    }
    let is_headed = heading.is_some();
    let (mut matrix, flaw) = matrix(table, setting)?;
    if let Some((names, heading)) = names.zip(heading) {
        let word = table.records.iter().find_map(|record| {
            table
                .items_of(record)
                .iter()
                .find(|item| item.what.is_filler())
                .map(|word| word.blame(Cause::NotANumber, record.line))
        });
        return flaw.or(word).map_or_else(
            || columns::judge_table(&matrix, names, heading.width, table, setting),
            Err,
        );
    }
    let rises = matrix.column(0).is_sorted_by(|a, b| a < b);
    let unclear =
        edges::trim(&mut matrix, table, is_headed, setting).err().map(|cause| cause.on(line));
    if !is_asked && is_other_table(&matrix, table, is_headed, rises) {
        return Ok(Finding::Prose);
    }
    if let Some(error) = flaw.or(unclear) {
        return Err(error);
    }
    let Matrix { cols, mut cells, has_marks } = matrix;
    if has_marks {
        let has_step = cells.iter().any(|&cell| cell >= 0);
        if !has_step
            && cells.iter().any(|&cell| cell == FILLER || cell == SYMBOL)
            && !table.items.iter().any(|item| item.what == What::Word(Meaning::Null))
        {
            return Ok(Finding::Prose);
        }
        unmark(&mut cells);
    }
    match setting.input {
        // `- 1`, `- 2`, `- 3`
        _ if cols < 2 && !is_asked && cells.len() < LONG => Ok(Finding::Prose),
        Some(Input::Squares) => Err(Cause::OtherForm(Input::Squares).on(line)),
        None if cols == 2 && cells.len() > 4 && !is_asked && !has_marks => {
            setting.found(Form::Pairs, cells, table)
        }
        _ => setting.found(Form::Grid { cols }, cells, table),
    }
}

/// Whether a table with a heading, titles, fractions or a rising first column has numbers that
/// could be no board's, as timings do. A heading, or both of the last two, is strong evidence.
///
/// ```text
/// 5   925  0.65
/// 6  1332  0.78
/// 7  1813  0.91
/// ```
#[inline]
fn is_other_table(matrix: &Matrix, table: &Paragraph, is_headed: bool, rises: bool) -> bool {
    let (cols, cells) = (matrix.cols, &matrix.cells);
    if cols >= LONG || (cols >= 5 && cells.len() == cols * cols) {
        return false;
    }
    let has_fraction = |record| {
        table.items_of(record).iter().any(|item| item.what == What::Word(Meaning::Garbled))
    };
    let is_timed = table.records.iter().all(has_fraction);
    if !(is_headed
        || rises
        || is_timed
        || table.shapes().all(|shape| shape.title > 0 || shape.is_wordy))
    {
        return false;
    }
    let (rows, is_strong) = (matrix.rows(), is_headed || (is_timed && rises));
    if cols == 2 {
        let is_counted = matrix.column(0).is_sorted_by(|a, b| a.checked_add(1) == Some(*b));
        return !could_be_squares(cells)
            || (is_strong
                && (is_counted || !both_vary(cells) || Extent::of(cells).area() > 32 * rows));
    }
    let limit = 2 * cells.len().max(cols * cols);
    let is_far = |cell: &&i32| **cell > limit as i32 || **cell == FAULTY;
    let mut far = cells.iter().filter(is_far);
    // A number that stands for "not visited", such as 99, is always the same.
    let varies = far.next().is_some_and(|&one| one == FAULTY || far.any(|&other| other != one));
    let marked: Vec<i32> = cells
        .iter()
        .take(4096)
        .map(|&cell| if cell == FAULTY { i32::MAX } else { cell.max(Grid::UNVISITED) })
        .collect();
    (is_strong || (varies && cells.iter().filter(is_far).count() + 1 >= rows))
        && !could_be_steps(&marked, limit)
}

/// One or two rows, or a column.
fn few(
    table: &mut Paragraph,
    width: usize,
    below: Option<usize>,
    setting: &Setting,
) -> Result<Finding, ReadError> {
    let (height, line, shape) = (table.height, table.first_line(), *table.first());
    let (mut cells, mut fillers) = (Vec::new(), 0);
    for row in table.rows() {
        memory::extend(&mut cells, row.cells())?;
        fillers += row
            .body()
            .filter(|(item, _)| item.what.is_filler())
            .map(|(item, _)| item.len())
            .sum::<usize>();
    }
    let is_remark = table.shapes().any(|shape| shape.title > 0 || shape.is_wordy);
    let could_be_board = could_be_steps(&cells, 2 * cells.len().max(width * width));
    let is_ruler = width > 2 && table.rows().all(|row| are_labels(row.cells().iter().copied()));
    let steps = || cells.iter().copied().filter(|&cell| cell > 0);
    // The steps are 1, 2, 3 and so on, each once.
    let is_a_start = steps().count() == steps().max().unwrap_or(0) as usize
        && could_be_steps(&cells, cells.len());
    let is_marked = fillers + cells.iter().filter(|&&cell| cell == Grid::UNVISITED).count() > 1
        && cells.iter().any(|cell| matches!(cell, 0 | 1));
    let cause = match (height, width) {
        // `0 1 2 3`; and `5 5` above a wider row.
        _ if is_ruler || (below.is_some_and(|below| below > width) && height <= 3) => {
            return Ok(Finding::Prose);
        }
        _ if table.touches_board && !is_remark && fillers == 0 && width > 1 => Cause::Touching,
        (LONG.., 1)
            if could_be_steps(&cells, 2 * cells.len())
                && !cells.is_sorted()
                && cells.iter().any(|&cell| cell <= 1) =>
        {
            Cause::OneColumn(height)
        }
        (_, 1) => return Ok(Finding::Prose),
        // `0 -1` above `-1 -1`
        (2, 2) if !is_remark && (is_a_start || is_marked) => {
            let (matrix, flaw) = matrix(table, setting)?;
            let mut cells = matrix.cells;
            unmark(&mut cells);
            return flaw.map_or_else(
                || setting.found(Form::Grid { cols: matrix.cols }, cells, table),
                Err,
            );
        }
        (..=2, 2) if !is_remark => {
            return Ok(Finding::Lookalike(
                Likeness::List { wording: 0 },
                Cause::ShortList.on(line),
            ));
        }
        // A grid with spaces for its unvisited squares.
        (3.., _) if (is_a_start || (height > 3 && could_be_board)) && !is_remark => {
            return Err(matrix(table, setting)
                .map_or_else(|error| error, |_| Cause::TwoRows(width).on(line)));
        }
        (2, 3..)
            if table.shapes().all(|shape| shape.width > 1)
                && (could_be_board
                    || (!is_remark
                        && table.above.is_none()
                        && cells[0] >= cells[cells.len() / 2])) =>
        {
            let (_, flaw) = matrix(table, setting)?;
            return Err(flaw.unwrap_or(Cause::TwoRows(width).on(line)));
        }
        (1, LONG..)
            if !is_remark
                || (could_be_steps(&cells, 2 * width) && cells.len() + fillers >= LONG) =>
        {
            Cause::OneRow(width)
        }
        (1, 3..) if is_marked && !is_remark => Cause::OneRow(width),
        // `0 19 2`; but not `6 2 2`, or `2 4 5` above `25`.
        (1, 3..) | (2, 4..)
            if (height == 1 || table.main().width == 1)
                && (!shape.is_wordy || shape.margins != [false; 2]) =>
        {
            let is_cut = could_be_steps(&cells, 10_000)
                && cells.len() + fillers >= 3
                && !cells.windows(2).any(|two| two[0] == two[1] && two[0] > 0);
            return Ok(if is_cut {
                Finding::Lookalike(Likeness::rows(&shape), Cause::OneRow(width).on(line))
            } else {
                Finding::Prose
            });
        }
        _ => return Ok(Finding::Prose),
    };
    Err(cause.on(line))
}

/// Numbers that were said to be indices, pairs or a grid of a given size, however their lines break.
fn flat(table: &mut Paragraph, setting: &Setting) -> Result<Finding, ReadError> {
    let (line, is_grid) = (table.first_line(), setting.input == Some(Input::Grid));
    let is_remark = table.shapes().all(|shape| shape.title > 0 || shape.is_wordy);
    let (mut cells, mut flaw) = (Vec::new(), None);
    if table.shapes().all(|shape| shape.is_bare && shape.numbers == shape.width) {
        cells = take(&mut table.numbers);
    } else {
        let (sides, filler) = layout(table, setting);
        for row in table.rows() {
            push_row(&mut cells, row, sides, filler.filter(|_| is_grid), &mut flaw)?;
        }
        cells.retain(|&cell| is_grid || cell != EMPTY);
        // The `1.5` of `0 5 6 1.5` is a bad number, and no remark.
        let mut items = table.items.iter().rev().filter(|item| !item.what.is_bracket());
        if let (Some(last), Some(before)) = (items.next(), items.next())
            && last.what == What::Word(Meaning::Garbled)
            && before.what.is_cell()
        {
            flaw = flaw.or(Some(last.blame(Cause::NotANumber, table.last_line)));
        }
    }
    let count = cells.len();
    let is_few = count < 3
        && !setting.strict
        && setting.squares != Some(count)
        && cells.first().is_none_or(|&cell| cell > 1);
    if is_few
        || (is_remark
            && !could_be_steps(&cells, setting.squares.unwrap_or(count * count))
            && (is_grid || setting.input == Some(Input::Indices)))
    {
        return Ok(Finding::Prose);
    }
    let form = match (setting.input, setting.size) {
        (Some(Input::Grid), Some(size)) if count != size.squares() => {
            // It may be a grid of that size with labels, or a grid of another.
            if table.numbers.is_empty() {
                table.numbers = cells;
            }
            let plain = Setting { input: None, ..*setting };
            return match judge(table, None, &plain) {
                Ok(Finding::Board(reading, likeness))
                    if reading.board.size() == size
                        && matches!(likeness, Likeness::Rows { .. }) =>
                {
                    Ok(Finding::Board(reading, likeness))
                }
                _ => Err(flaw.unwrap_or(Cause::WrongCount { found: count, size }.on(line))),
            };
        }
        (Some(Input::Grid), Some(size)) => Form::Grid { cols: size.cols() },
        (Some(Input::Pairs), _) if count % 2 == 1 => {
            return Err(flaw.unwrap_or(Cause::NotPairs.on(table.last_line)));
        }
        (Some(Input::Pairs), _) => Form::Pairs,
        _ => Form::Indices,
    };
    if table.shapes().any(|shape| !shape.is_bare || shape.numbers != shape.width) {
        unmark(&mut cells);
    }
    flaw.map_or_else(|| setting.found(form, cells, table), Err)
}
