//! Tables of something other than steps, such as timings, which are prose.
//!
//! ```text
//! n  nodes    ms
//! 5    925  0.65
//! 6   1332  0.78
//! 7   1813  0.91
//! ```
//!
//! Both the layout and the numbers must say so, since a broken solver's board may hold anything.

use super::line::Line;
use super::matrix::{FAULTY, Matrix};
use super::numbers::{Extent, both_vary, could_be_squares, keep_one_leap};
use super::paragraph::Paragraph;

/// How much a table is laid out as results are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Look {
    Plain,
    /// Its first column rises, or every row has a word or a fraction.
    Keyed,
    /// Each column has a name, and the first counts by ones.
    Listing,
}

impl Look {
    /// It must be asked before any labels are dropped.
    pub fn of(matrix: &Matrix, table: &Paragraph) -> Self {
        let (keys, names) = (matrix.column(0), table.names_above());
        let is_named = names == table.main().width;
        if is_named && keys.clone().is_sorted_by(|a, b| a.checked_add(1) == Some(*b)) {
            Self::Listing
        } else if keys.is_sorted_by(|a, b| a < b || (a == b && is_named))
            || table.lines().all(Line::is_remark)
        {
            Self::Keyed
        } else {
            Self::Plain
        }
    }
}

pub(super) fn is_other_data(matrix: &Matrix, look: Look) -> bool {
    let (rows, cols, cells) = (matrix.rows(), matrix.cols, &matrix.cells);
    if look == Look::Plain || matrix.is_plainly_a_grid() {
        return false;
    } else if cols == 2 {
        // `n,tours` over `5,304` and `6,524486`; but not `Tour B` over `0 0`, `1 2` and `2 0`.
        let is_far = !could_be_squares(cells) || Extent::of(cells).area() > 100 * rows;
        let reaches_edge = |col: usize| matrix.column(col).any(|cell| cell <= 1);
        let is_placed = both_vary(cells) && reaches_edge(0) && reaches_edge(1);
        return !keep_one_leap(cells) && (is_far || (look == Look::Listing && !is_placed));
    }
    let limit = 2 * cells.len().max(cols * cols);
    let mut far = cells.iter().filter(|&&cell| cell > limit as i32 || cell == FAULTY);
    // A number that stands for "not visited", such as 99, is always the same.
    let first = far.clone().next().filter(|&&cell| cell != FAULTY);
    let varies = far.clone().count() + 1 >= rows && far.any(|cell| Some(cell) != first);
    (varies || look == Look::Listing) && !matrix.could_be_steps(limit)
}
