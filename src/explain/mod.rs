//! Where and why a board is not a tour, as data.

mod fault;
mod grid;
mod hint;
mod moves;
mod numbering;
mod positions;
mod step;
mod verdict;
mod walk;

pub use fault::{Fault, Reached};
pub use hint::Hint;
pub(crate) use step::Path;
pub use step::{MoveResult, Step, steps};
pub use verdict::Verdict;
pub(crate) use walk::{Walk, shape_of};

use crate::board::{Board, BoardError};
use crate::check::{CheckedTour, Tour};
use crate::rules::Rules;

/// Checks a board and finds its faults. It fails only when memory runs out.
///
/// ```
/// use ktour::{Fault, Grid, Rules, explain};
/// let board = Grid::from_rows(&[[0, 3, 6], [5, 8, 1], [2, 7, 4]])?.into();
/// let verdict = explain(&board, &Rules::default())?;
/// assert_eq!((verdict.valid, verdict.legal_moves), (false, 7));
/// assert!(matches!(verdict.faults[..], [Fault::IllegalMove { step: 8, .. }]));
/// # Ok::<(), ktour::BoardError>(())
/// ```
pub fn explain(board: &Board, rules: &Rules) -> Result<Verdict, BoardError> {
    let mut verdict = match (Tour::of(board, rules), board) {
        (Some(tour), _) => Verdict::of_tour(board, tour),
        (None, Board::Grid(grid)) => grid::faults(grid, rules)?,
        (None, Board::Moves(list)) => moves::faults(list, rules)?,
    };
    verdict.required_start = rules.start_on(board, verdict.first);
    let broken = broken_conventions(board, rules, &verdict);
    verdict.valid = verdict.tour && broken.is_empty();
    if !verdict.valid {
        verdict.fault_count += broken.len();
        verdict.faults.truncate(Verdict::MAX_FAULTS - broken.len());
        verdict.faults.extend(broken);
        verdict.drop_chance_wraps();
        verdict.hints.extend(hint::find(board, rules, &verdict)?);
    }
    Ok(verdict)
}

impl Verdict {
    /// What [`explain()`] would find.
    pub(crate) fn of_checked(CheckedTour { board, rules, found }: &CheckedTour) -> Self {
        let required_start = rules.start_on(board, found.first);
        Self { valid: true, required_start, ..Self::of_tour(board, *found) }
    }

    /// Before any convention is judged.
    #[inline]
    fn of_tour(board: &Board, Tour { first, start, closed, squares }: Tour) -> Self {
        let listed = if let Board::Moves(list) = board { list.squares().len() } else { squares };
        Self {
            tour: true,
            closed,
            holes: board.size().squares() - squares,
            legal_moves: listed - 1,
            ..Self::new(board.size(), first, first.last_of(listed), Some(start))
        }
    }
}

#[inline]
fn broken_conventions(board: &Board, rules: &Rules, verdict: &Verdict) -> Vec<Fault> {
    let mut broken = Vec::new();
    if !rules.allows_size(verdict.size) {
        broken.push(Fault::WrongSize { found: verdict.size, expected: rules.required_size() });
    }
    let Some(start) = verdict.start else { return broken };
    if !rules.allows_first(board, verdict.first) {
        broken.push(Fault::WrongFirst { found: verdict.first });
    }
    if let Some(expected) = verdict.required_start.filter(|&expected| expected != start) {
        broken.push(Fault::WrongStart { found: start, expected });
    }
    if rules.closed && verdict.tour && !verdict.closed {
        let end = match board {
            Board::Moves(list) => list.square(list.visits() - 1),
            Board::Grid(grid) => grid.squares_with(verdict.last).next().unwrap_or(start),
        };
        broken.push(Fault::NotClosed { from: end, to: start });
    }
    broken
}
