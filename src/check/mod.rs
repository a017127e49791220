//! Yes or no, fast.
//!
//! A grid of N cells is a tour numbered `first..=last` exactly when some cell holds `first` and
//! every cell below `last` has a knight's neighbour that holds one more: following those
//! neighbours from `first` meets N different numbers, so N different cells, which is the whole
//! board. [`successors`] tests that in memory order, with no table.

mod checked;
mod code;
mod compare;
mod leaper;
mod moves;
mod number;
mod offsets;
mod packed;
mod ring;
mod successors;
#[cfg(test)]
mod tests;
mod tiny;
mod wide;

use fearless_simd::Level;

pub use self::checked::CheckedTour;
pub(crate) use self::leaper::{first_among_holes, starts_on_a_hole};
pub use self::number::Number;
use crate::board::{Board, First, Grid, Piece, Size, Square};
use crate::rules::Rules;

/// LeetCode 2596: does a knight start top-left at 0 and reach every square once?
///
/// The numbers may be of [any integer type](Number), and a large grid is not copied.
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
/// assert!(ktour::check_valid_grid(&[[0_usize]]));
/// ```
pub fn check_valid_grid<R: AsRef<[T]> + Sync, T: Number>(grid: &[R]) -> bool {
    let side = grid.len();
    let Ok(size) = Size::new(side, side) else { return false };
    let (row, last) = (|index: usize| grid[index].as_ref(), First::Zero.last_of(size.squares()));
    grid.iter().fold(0, |uneven, row| uneven | row.as_ref().len() ^ side) == 0
        && row(0)[0].cell() == 0
        && successors::all_present_among(Level::new(), size, row, last)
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
    Tour::valid(board, rules).is_some()
}

/// What is known of a complete tour, whatever conventions it keeps. Only the check makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tour {
    pub first: First,
    pub start: Square,
    pub closed: bool,
    pub squares: usize,
}

impl Tour {
    /// The board's tour, if it also keeps the conventions.
    #[inline(always)]
    fn valid(board: &Board, rules: &Rules) -> Option<Self> {
        if !rules.allows_size(board.size()) {
            return None;
        }
        let tour = Self::of(board, rules)?;
        let is_valid = rules.start_on(board, tour.first).is_none_or(|start| start == tour.start)
            && rules.allows_first(board, tour.first)
            && (tour.closed || !rules.closed);
        is_valid.then_some(tour)
    }

    #[inline(always)]
    pub fn of(board: &Board, rules: &Rules) -> Option<Self> {
        match board {
            Board::Grid(grid) if rules.is_plain() && !rules.assumes_holes() => Self::of_plain(grid),
            Board::Grid(grid) => leaper::tour(grid, rules),
            Board::Moves(list) => moves::tour(list, rules),
        }
    }

    fn of_plain(grid: &Grid) -> Option<Self> {
        let size = grid.size();
        let beside = |square: Square, number| {
            Piece::KNIGHT.neighbours(square).find(|&neighbour| grid.get(neighbour) == Some(number))
        };
        // In a tour, the first 0 or 1 met is the start or one move after it.
        let is_low = |cell: i32| (0..=1).contains(&cell);
        let low = if is_low(grid.cells()[0]) { 0 } else { grid.indices_where(is_low).next()? };
        let (first, start) = match (grid.cells()[low], size.square(low)) {
            (0, square) => (First::Zero, square),
            (_, square) => beside(square, 0).map_or((First::One, square), |at| (First::Zero, at)),
        };
        let (cells, last) = (grid.cells(), first.last_of(size.squares()));
        successors::all_present_in(Level::new(), size, cells, last).then(|| Self {
            first,
            start,
            closed: beside(start, last).is_some(),
            squares: cells.len(),
        })
    }
}
