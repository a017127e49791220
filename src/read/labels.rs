//! Numbers along a side that label rows or columns.
//!
//! No side of a tour counts up or down by ones, since consecutive steps never touch.

use std::ops::Range;

use super::block::{Block, EMPTY};

/// The least of some numbers that go up or down by ones.
fn least_of_run(mut numbers: impl Iterator<Item = i32>) -> Option<i32> {
    let (first, second) = (numbers.next()?, numbers.next()?);
    let stride = Some(second.wrapping_sub(first)).filter(|stride| matches!(stride, -1 | 1))?;
    let follows = |last: i32, next: i32| (next.wrapping_sub(last) == stride).then_some(next);
    Some(first.min(numbers.try_fold(second, follows)?))
}

/// Labels count from 0 or 1.
fn are_labels(least: Option<i32>) -> bool {
    matches!(least, Some(0 | 1))
}

fn row_run(row: &[i32]) -> Option<i32> {
    least_of_run(row.iter().copied().filter(|&cell| cell != EMPTY))
}

/// Whether a row is column labels, leaving aside empty corners.
pub(super) fn is_ruler(row: &[i32]) -> bool {
    are_labels(row_run(row))
}

/// The rows and columns inside the labels. A side that counts is labels, unless the line inside
/// it counts too: that is a grid filled in order.
fn inside(block: &Block) -> [Range<usize>; 2] {
    let (cells, rows, cols) = (&block.cells, block.rows(), block.cols);
    let (mut top, mut bottom) = (0, rows);
    let row = |index: usize| &cells[index * cols..][..cols];
    let column = |col: usize, top: usize, bottom: usize| {
        least_of_run((top..bottom).map(|index| cells[index * cols + col]))
    };
    let has_corner = || is_ruler(&row(0)[1..]) && are_labels(column(0, 1, rows));
    if bottom > 3 && (is_ruler(row(0)) || has_corner()) && row_run(&row(1)[1..]).is_none() {
        top = 1;
    }
    if bottom - top > 3 && is_ruler(row(bottom - 1)) && row_run(row(bottom - 2)).is_none() {
        bottom -= 1;
    }
    let labels =
        |side, inner| are_labels(column(side, top, bottom)) && column(inner, top, bottom).is_none();
    let left = usize::from(cols > 2 && labels(0, 1));
    let right = cols - usize::from(cols - left > 3 && labels(cols - 1, cols - 2));
    [top..bottom, left..right]
}

pub(super) fn strip(block: &mut Block) {
    let [rows, cols] = inside(block);
    block.cells.truncate(rows.end * block.cols);
    block.cells.drain(..rows.start * block.cols);
    if cols.len() < block.cols {
        block.retain_columns(|col| cols.contains(&col));
    }
}
