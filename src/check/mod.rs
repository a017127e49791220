//! Yes or no, fast.
//!
//! A grid of N cells is a tour numbered `first..=last` exactly when some cell holds `first` and
//! every cell below `last` has a knight's neighbour that holds one more: following those
//! neighbours from `first` meets N different numbers, so N different cells, which is the whole
//! board. [`successors`] tests that in memory order, with no table.

mod moves;
mod packed;
mod scan;
mod successors;
#[cfg(test)]
mod tests;
mod tiny;
mod wide;

use fearless_simd::Level;

use crate::board::{Board, First, Grid, Size, Square};
use crate::rules::Rules;

/// LeetCode 2596: does a knight start top-left at 0 and reach every square once?
///
/// It never panics: an empty or ragged grid, or one with a number out of range, gives false.
///
/// ```
/// assert!(ktour::check_valid_grid(&[
///     [0, 11, 16, 5, 20],
///     [17, 4, 19, 10, 15],
///     [12, 1, 8, 21, 6],
///     [3, 18, 23, 14, 9],
///     [24, 13, 2, 7, 22],
/// ]));
/// assert!(!ktour::check_valid_grid(&[vec![0, 3], vec![-1]]));
/// ```
pub fn check_valid_grid<R: AsRef<[i32]> + Sync>(grid: &[R]) -> bool {
    let side = grid.len();
    let Ok(size) = Size::new(side, side) else { return false };
    let row = |index: usize| grid[index].as_ref();
    grid.iter().all(|row| row.as_ref().len() == side)
        && row(0)[0] == 0
        && successors::all_present(Level::new(), size, row, last_step(size, First::Zero))
}

/// Whether a board is a tour under the rules. [`explain`](crate::explain()) says why not.
///
/// ```
/// use ktour::{Grid, Rules, is_valid};
/// let board = Grid::from_rows(&[[0, 3, 6, 9], [11, 8, 1, 4], [2, 5, 10, 7]])?.into();
/// assert!(is_valid(&board, &Rules::ANY));
/// assert!(!is_valid(&board, &Rules::default()));
/// # Ok::<(), ktour::BoardError>(())
/// ```
pub fn is_valid(board: &Board, rules: &Rules) -> bool {
    let size = board.size();
    rules.allows_size(size)
        && Tour::of(board).is_some_and(|tour| {
            rules.required_start(size).is_none_or(|start| start == tour.start)
                && rules.allows_first(board, tour.first)
                && (tour.closed || !rules.closed)
        })
}

/// What is known of a complete tour, whatever conventions it keeps. Only the check makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tour {
    pub first: First,
    pub start: Square,
    pub closed: bool,
}

impl Tour {
    pub fn of(board: &Board) -> Option<Self> {
        match board {
            Board::Grid(grid) => Self::of_grid(grid),
            Board::Moves(list) => moves::tour(list),
        }
    }

    pub fn of_grid(grid: &Grid) -> Option<Self> {
        let size = grid.size();
        let beside = |square: Square, number| {
            square.neighbours().find(|&neighbour| grid.get(neighbour) == Some(number))
        };
        // In a tour, the first 0 or 1 met is the start or one move after it.
        let low = grid.indices_where(|cell| (0..=1).contains(&cell)).next()?;
        let (first, start) = match (grid.cells()[low], size.square(low)) {
            (0, square) => (First::Zero, square),
            (_, square) => beside(square, 0).map_or((First::One, square), |at| (First::Zero, at)),
        };
        let (cells, cols, last) = (grid.cells(), size.cols(), last_step(size, first));
        let row = |index: usize| &cells[index * cols..][..cols];
        successors::all_present(Level::new(), size, row, last).then(|| Self {
            first,
            start,
            closed: beside(start, last).is_some(),
        })
    }
}

/// The number of a tour's last step.
#[inline]
pub(crate) fn last_step(size: Size, first: First) -> i32 {
    size.squares() as i32 - 1 + first.number()
}
