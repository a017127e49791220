//! The rows and columns of a table that are not squares: empty ones, labels and frames.

use super::matrix::{DASH, EMPTY, Matrix, SYMBOL, is_mark};
use super::numbers::{Extent, are_labels, least_of_run};
use super::paragraph::Paragraph;
use super::setting::Setting;
use crate::board::Grid;
use crate::read::error::Cause;

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

const SIDES: [Side; 4] = [Side::Top, Side::Bottom, Side::Left, Side::Right];

impl Side {
    /// The cells along it, so many lines in.
    fn cells(self, matrix: &Matrix, depth: usize) -> impl Iterator<Item = i32> + Clone {
        let (rows, cols) = (matrix.rows(), matrix.cols);
        let (start, step, count) = match self {
            Self::Top => (depth * cols, 1, cols),
            Self::Bottom => ((rows - 1 - depth) * cols, 1, cols),
            Self::Left => (depth, cols, rows),
            Self::Right => (cols - 1 - depth, cols, rows),
        };
        matrix.cells[start..].iter().step_by(step).take(count).copied()
    }
}

/// Drops the sides that are picked, in the order of [`SIDES`].
fn crop(matrix: &mut Matrix, picked: [bool; 4]) {
    let [top, bottom, left, right] = picked.map(usize::from);
    let (rows, cols) = (top..matrix.rows() - bottom, left..matrix.cols - right);
    matrix.keep(|row| rows.contains(&row), |col| cols.contains(&col));
}

/// Drops all that is not squares. Nothing is dropped from a table that has the size asked for.
pub(super) fn trim(matrix: &mut Matrix, table: &Paragraph, setting: &Setting) -> Result<(), Cause> {
    let goes_on =
        |matrix: &Matrix| !matrix.cells.is_empty() && !setting.is_size(matrix.rows(), matrix.cols);
    if !(matrix.has_marks || may_have_labels(matrix)) || !goes_on(matrix) {
        return Ok(());
    }
    drop_empties(matrix, table.first().has_bars, setting);
    let rows = matrix.rows();
    if goes_on(matrix) {
        drop_labels(matrix, setting);
    }
    if matrix.has_marks && goes_on(matrix) {
        let is_headed = matrix.rows() < rows || table.names_above().abs_diff(matrix.cols) <= 1;
        drop_frame(matrix, table, is_headed, setting)?;
    }
    Ok(())
}

/// One look at each side clears nearly every table.
#[inline(always)]
pub(super) fn may_have_labels(Matrix { cols, cells, .. }: &Matrix) -> bool {
    let counts = |at: usize, step: usize| {
        cells.get(at + step).is_some_and(|next| next.abs_diff(cells[at]) == 1)
    };
    let last = cells.len() - cols;
    *cols > 2
        && (counts(1, 1)
            || counts(last + 1, 1)
            || counts(*cols, *cols)
            || counts(2 * cols - 1, *cols))
}

/// Wholly empty rows and columns are a sheet's padding, unless many other fields are empty too.
fn drop_empties(matrix: &mut Matrix, has_bars: bool, setting: &Setting) {
    let empties = matrix.cells.iter().filter(|&&cell| cell == EMPTY).count();
    if empties == 0 {
        return;
    }
    let rows: Vec<bool> =
        matrix.cells.chunks(matrix.cols).map(|row| row.iter().any(|&cell| cell != EMPTY)).collect();
    let cols: Vec<bool> =
        (0..matrix.cols).map(|col| matrix.column(col).any(|cell| cell != EMPTY)).collect();
    let [height, width] = [&rows, &cols].map(|used| used.iter().filter(|&&used| used).count());
    let inside = height * width - (matrix.cells.len() - empties);
    // In a drawn board, or one with holes, a single empty square shows that the rest are squares.
    let many = if has_bars || setting.has_holes { 1 } else { (height * width).div_ceil(4) };
    let parts_board = |used: &[bool]| used.chunk_by(bool::eq).filter(|run| run[0]).count() > 1;
    let has_holes = setting.has_holes && (parts_board(&rows) || parts_board(&cols));
    if (height.min(width) > 1 && inside < many && !has_holes) || setting.is_size(height, width) {
        matrix.keep(|row| rows[row], |col| cols[col]);
    }
}

fn drop_labels(matrix: &mut Matrix, setting: &Setting) {
    // Labels at the left may show only once those above and below have gone.
    for side in [Side::Left].into_iter().chain(SIDES) {
        // Three rows must be left, or two columns: `1,0,0` above `2,1,2` is a numbered list.
        let shape = (side, matrix.rows(), matrix.cols);
        let can_spare =
            matches!(shape, (Side::Left, 3.., 3..) | (_, 4.., 3..) | (Side::Right, 3, 4..));
        if can_spare && is_labels(matrix, side, setting) {
            crop(matrix, SIDES.map(|other| other == side));
        }
    }
}

/// A side that counts by ones is labels, since a knight's consecutive steps never touch.
fn is_labels(matrix: &Matrix, side: Side, setting: &Setting) -> bool {
    let line = |depth| side.cells(matrix, depth).filter(|&cell| cell != EMPTY && cell != DASH);
    // The corner between two sets of labels may hold anything: `(index) 0 1 2`.
    let counts_past_corner = |side: Side| are_labels(side.cells(matrix, 0).skip(1));
    let has_corner =
        side == Side::Top && counts_past_corner(side) && counts_past_corner(Side::Left);
    if !(has_corner || are_labels(line(0))) {
        false
    } else if setting.steps_touch {
        // For a piece whose steps do touch, there must be more numbers than steps.
        let zeros = matrix.cells.iter().filter(|&&cell| cell == 0).count();
        let starts_at_zero = zeros > line(0).filter(|&cell| cell == 0).count();
        let all = Extent::of(&matrix.cells);
        all.steps >= line(0).count() + all.most() + usize::from(starts_at_zero)
    } else {
        // If the line inside counts too, the grid was filled in order: `0 1 2` above `3 4 5`.
        least_of_run(line(1).skip(usize::from(side == Side::Top))).is_none()
    }
}

/// Whole sides of dashes or symbols are a frame, if that mark is on no square.
fn drop_frame(
    matrix: &mut Matrix,
    table: &Paragraph,
    is_headed: bool,
    setting: &Setting,
) -> Result<(), Cause> {
    let (height, width) = (matrix.rows(), matrix.cols);
    let count = |mark: i32| matrix.cells.iter().filter(|&&cell| cell == mark).count();
    // Markdown's `|-|-|-|`, when the first row stands in for a heading.
    if table.first().has_bars
        && height > 3
        && count(DASH) == width
        && Side::Top.cells(matrix, 1).all(|cell| cell == DASH)
    {
        matrix.keep(|row| row != 1, |_| true);
        return Ok(());
    }
    let corners = [matrix.cells[0], matrix.cells[matrix.cells.len() - width]];
    let Some(mark) = corners.into_iter().find(|&cell| cell == DASH || cell == SYMBOL) else {
        return Ok(());
    };
    let [top, bottom, left, right] = SIDES.map(|side| side.cells(matrix, 0).all(|it| it == mark));
    let sides = [top, bottom, left, left && right];
    let rows = height.saturating_sub(usize::from(top) + usize::from(bottom));
    let cols = width.saturating_sub(usize::from(left) + usize::from(sides[3]));
    if rows * cols == 0 || count(mark) != height * width - rows * cols {
        return Ok(());
    }
    // Rules come above and below, or under a heading. At the left, `#` begins a comment and `-`
    // ends a log's prefix; a dash there by itself, like `#` among holes, may be a square.
    let is_prefixed = table.lines().all(|line| line.title > 0 || line.margins[0]);
    let is_frame = (top == bottom || (top && is_headed))
        && (!left || is_prefixed || mark == SYMBOL)
        && !(setting.has_holes && mark == SYMBOL);
    let is_blank = |&cell: &i32| cell != mark && (cell == Grid::UNVISITED || is_mark(cell));
    if is_frame || cols == 1 || setting.is_size(rows, cols) {
        crop(matrix, sides);
        if !setting.is_size(rows, cols) {
            drop_labels(matrix, setting);
        }
    } else if !setting.has_holes && setting.size.is_none() && !matrix.cells.iter().any(is_blank) {
        return Err(Cause::FrameOrSquares);
    }
    Ok(())
}
