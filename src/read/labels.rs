//! Numbers along a side that label rows or columns.
//!
//! No side of a tour counts up or down by ones, since consecutive steps never touch.

use std::ops::Range;

use super::block::{Block, EMPTY};

/// Whether the numbers count up from 0 or 1, or down to it.
fn counts(mut numbers: impl Iterator<Item = i32>) -> bool {
    let (Some(first), Some(second)) = (numbers.next(), numbers.next()) else { return false };
    let stride = second.wrapping_sub(first);
    let follows = |last: i32, next: i32| (next.wrapping_sub(last) == stride).then_some(next);
    matches!(stride, -1 | 1)
        && numbers.try_fold(second, follows).is_some_and(|last| matches!(first.min(last), 0 | 1))
}

/// Whether a row is column labels, leaving aside empty corners.
pub(super) fn is_ruler(row: &[i32]) -> bool {
    counts(row.iter().copied().filter(|&cell| cell != EMPTY))
}

/// The rows and columns inside the labels. A side that counts is labels, unless the line inside
/// it counts too: that is a grid filled in order.
pub(crate) fn inside(cells: &[i32], cols: usize) -> [Range<usize>; 2] {
    let rows = (cells.len() as u32 / cols as u32) as usize;
    let (mut top, mut bottom) = (0, rows);
    let row = |index: usize| &cells[index * cols..][..cols];
    let column = |col: usize, top: usize, bottom: usize| {
        counts((top..bottom).map(|index| cells[index * cols + col]))
    };
    let has_corner = || is_ruler(&row(0)[1..]) && column(0, 1, rows);
    if bottom > 3 && (is_ruler(row(0)) || has_corner()) && !is_ruler(&row(1)[1..]) {
        top = 1;
    }
    if bottom - top > 3 && is_ruler(row(bottom - 1)) && !is_ruler(row(bottom - 2)) {
        bottom -= 1;
    }
    let labels = |side, inner| column(side, top, bottom) && !column(inner, top, bottom);
    let left = usize::from(cols > 2 && labels(0, 1));
    let right = cols - usize::from(cols - left > 3 && labels(cols - 1, cols - 2));
    [top..bottom, left..right]
}

pub(super) fn strip(block: &mut Block) {
    let [rows, cols] = inside(&block.cells, block.cols);
    block.cells.truncate(rows.end * block.cols);
    block.cells.drain(..rows.start * block.cols);
    if cols.len() < block.cols {
        block.retain_columns(|col| cols.contains(&col));
    }
}
