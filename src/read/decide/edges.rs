//! The rows and columns of a table that are not squares: empty ones, labels and frames.

use std::ops::Range;

use super::matrix::{DASH, EMPTY, Matrix, SYMBOL, is_mark};
use super::numbers::{Extent, are_labels, least_of_run};
use super::paragraph::Paragraph;
use super::setting::Setting;
use super::shape::Kind;
use crate::board::Grid;
use crate::read::error::Cause;

/// Drops all that is not squares. Nothing is dropped from a table that has the size asked for.
#[inline]
pub(super) fn trim(
    matrix: &mut Matrix,
    table: &Paragraph,
    is_headed: bool,
    setting: &Setting,
) -> Result<(), Cause> {
    let is_done =
        |matrix: &Matrix| setting.is_size(matrix.rows(), matrix.cols) || matrix.cells.is_empty();
    if matrix.has_marks && !is_done(matrix) && matrix.cells.contains(&EMPTY) {
        drop_empties(matrix, table.has_bars, setting);
    }
    let rows = matrix.rows();
    if !is_done(matrix) {
        drop_labels(matrix, setting.steps_touch);
    }
    if matrix.has_marks && !is_done(matrix) {
        let is_titled = table.shapes().all(|shape| shape.title > 0 || shape.margins[0]);
        let is_headed = is_headed
            || matrix.rows() < rows
            || table.above.is_some_and(|above| above.kind == Kind::Cells);
        let before = matrix.cells.len();
        drop_frame(matrix, [is_headed, is_titled, table.has_bars], setting)?;
        if matrix.cells.len() < before && !is_done(matrix) {
            drop_labels(matrix, setting.steps_touch);
        }
    }
    Ok(())
}

/// Wholly empty rows and columns are a sheet's padding, unless many other fields are empty too.
fn drop_empties(matrix: &mut Matrix, has_bars: bool, setting: &Setting) {
    let rows: Vec<bool> =
        matrix.cells.chunks(matrix.cols).map(|row| row.iter().any(|&cell| cell != EMPTY)).collect();
    let cols: Vec<bool> =
        (0..matrix.cols).map(|col| matrix.column(col).any(|cell| cell != EMPTY)).collect();
    let [height, width] = [&rows, &cols].map(|used| used.iter().filter(|&&used| used).count());
    let holes = height * width - matrix.cells.iter().filter(|&&cell| cell != EMPTY).count();
    let is_sparse = height.min(width) < 2
        || if has_bars || setting.has_holes { holes > 0 } else { 4 * holes >= height * width };
    if !is_sparse || setting.is_size(height, width) {
        matrix.keep(|row| rows[row], |col| cols[col]);
    }
}

/// A side that counts by ones is labels, since a knight's consecutive steps never touch. It is
/// not if the line inside it counts too: that is a grid filled in order. For a piece whose steps
/// do touch, sides are labels only while there are more numbers than steps.
#[inline]
fn drop_labels(matrix: &mut Matrix, steps_touch: bool) {
    let (mut rows, mut cols) = (0..matrix.rows(), 0..matrix.cols);
    // One look at each side clears nearly every table.
    let (width, cells) = (matrix.cols, &matrix.cells);
    let counts = |(at, step): (usize, usize)| cells[at].abs_diff(cells[at + step]) == 1;
    if !matrix.has_marks
        && rows.len().min(width) > 2
        && ![(1, 1), (cells.len() - width + 1, 1), (width, width), (2 * width - 1, width)]
            .into_iter()
            .any(counts)
    {
        return;
    }
    let row = |row: usize, skip: usize| {
        matrix.row(row)[skip..].iter().copied().filter(|&cell| cell != EMPTY)
    };
    let column = |col: usize, rows: &Range<usize>| {
        matrix.cells[rows.start * matrix.cols..rows.end * matrix.cols]
            .iter()
            .skip(col)
            .step_by(matrix.cols)
            .copied()
            .filter(|&cell| cell != DASH)
    };
    let is_label = |inner: Option<i32>, side: usize, rows: &Range<usize>, cols: &Range<usize>| {
        let inside = || {
            rows.clone()
                .map(|row| Extent::of(&matrix.row(row)[cols.clone()]))
                .fold(Extent::default(), Extent::plus)
        };
        if steps_touch {
            inside().steps >= side + inside().most() + usize::from(inside().has_zero)
        } else {
            inner.is_none()
        }
    };
    // The corner between two sets of labels may hold anything.
    let has_corner = || are_labels(row(0, 1)) && are_labels(column(0, &(1..matrix.rows())));
    let has_rulers = cols.len() > 2;
    if has_rulers
        && rows.len() > 3
        && (are_labels(row(0, 0)) || has_corner())
        && is_label(least_of_run(row(1, 1)), cols.len(), &rows, &cols)
    {
        rows.start += 1;
    }
    let last = rows.end - 1;
    if has_rulers
        && rows.len() > 3
        && are_labels(row(last, 0))
        && is_label(least_of_run(row(last - 1, 0)), cols.len(), &rows, &cols)
    {
        rows.end -= 1;
    }
    if cols.len() > 2
        && are_labels(column(0, &rows))
        && is_label(least_of_run(column(1, &rows)), rows.len(), &rows, &cols)
    {
        cols.start += 1;
    }
    let last = cols.end - 1;
    if cols.len() > 2 + usize::from(rows.len() <= 3)
        && are_labels(column(last, &rows))
        && is_label(least_of_run(column(last - 1, &rows)), rows.len(), &rows, &cols)
    {
        cols.end -= 1;
    }
    matrix.crop(rows, cols);
}

/// Whole edges of dashes or symbols are a frame if that mark is nowhere else, and they are above
/// and below, under a heading, or begin each line as a comment does. Dashes along one edge of an
/// otherwise full board might be either.
fn drop_frame(
    matrix: &mut Matrix,
    [is_headed, is_titled, has_bars]: [bool; 3],
    setting: &Setting,
) -> Result<(), Cause> {
    let (height, width) = (matrix.rows(), matrix.cols);
    let is_ornament = |cell: i32| cell == DASH || cell == SYMBOL;
    let is_rule = |row: usize| {
        matrix.row(row).iter().all(|&cell| is_ornament(cell) && cell == matrix.row(row)[0])
    };
    let count = |mark: i32| matrix.cells.iter().filter(|&&cell| cell == mark).count();
    // Markdown's rule, when the first row stands in for a heading.
    if has_bars && height > 3 && matrix.row(1)[0] == DASH && is_rule(1) && count(DASH) == width {
        matrix.keep(|row| row != 1, |_| true);
        return Ok(());
    }
    let [top, bottom] = [0, height - 1].map(|row| height > 2 && is_rule(row));
    let rows = usize::from(top)..height - usize::from(bottom);
    let is_side = |col: usize| {
        width > 1
            && is_ornament(matrix.row(rows.start)[0])
            && rows.clone().all(|row| matrix.row(row)[col] == matrix.row(rows.start)[0])
    };
    let (left, right) = (is_side(0), is_side(0) && width > 2 && is_side(width - 1));
    let cols = usize::from(left)..width - usize::from(right);
    let mut inside = rows.clone().flat_map(|row| &matrix.row(row)[cols.clone()]);
    let edge = matrix.row(if bottom && !top && !left { height - 1 } else { 0 })[0];
    if !(top || bottom || left) || inside.clone().any(|&cell| cell == edge) {
        return Ok(());
    }
    let is_frame = (top == bottom || (top && is_headed))
        && (!left || is_titled || matrix.row(rows.start)[0] == SYMBOL);
    if setting.is_size(rows.len(), cols.len())
        || (is_frame && !(setting.has_holes && edge == SYMBOL))
    {
        matrix.crop(rows, cols);
    } else if !setting.has_holes
        && setting.size.is_none()
        && cols.len() > 1
        && !inside.any(|&cell| cell == Grid::UNVISITED || is_mark(cell))
    {
        return Err(Cause::FrameOrSquares);
    } else if cols.len() == 1 {
        matrix.crop(rows, cols);
    }
    Ok(())
}
