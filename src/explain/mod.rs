//! Where and why a board is not a tour, as data.

mod fault;
mod grid;
mod moves;
mod positions;
mod step;
mod walk;

use serde::Serialize;

pub use fault::{Fault, Reached};
pub(crate) use step::Path;
pub use step::{Move, Step, steps};
pub(crate) use walk::Walk;

use crate::board::{Board, BoardError, First, Size, Square};
use crate::check::{Tour, last_step};
use crate::rules::Rules;

/// Everything that the check has to say about one board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// Whether it is a tour under the rules asked for.
    pub valid: bool,
    /// Whether it is a complete tour, whatever conventions it keeps.
    pub tour: bool,
    /// Whether it is a complete tour whose ends are a knight's move apart.
    pub closed: bool,
    /// Rows by columns.
    #[serde(flatten)]
    pub size: Size,
    /// What its steps were taken to count from.
    pub first: First,
    /// The square of the first step, if exactly one square has that number.
    pub start: Option<Square>,
    /// Moves that are a knight's.
    pub legal_moves: usize,
    /// Moves that are not. One to or from a missing or repeated number is in neither count.
    pub illegal_moves: usize,
    /// How many faults there are in all.
    pub fault_count: usize,
    /// The first [`Verdict::MAX_FAULTS`] in step order, broken conventions last.
    #[serde(skip)]
    pub faults: Vec<Fault>,
}

impl Verdict {
    /// The most faults that are kept.
    pub const MAX_FAULTS: usize = 1000;

    fn new(size: Size, first: First, start: Option<Square>) -> Self {
        Self {
            valid: false,
            tour: false,
            closed: false,
            size,
            first,
            start,
            legal_moves: 0,
            illegal_moves: 0,
            fault_count: 0,
            faults: Vec::new(),
        }
    }

    /// Counts a fault, and describes it only if it will be kept.
    #[inline]
    fn note(&mut self, fault: impl FnOnce() -> Fault) {
        self.fault_count += 1;
        if self.faults.len() < Self::MAX_FAULTS {
            self.faults.push(fault());
        }
    }

    #[inline]
    fn note_move(&mut self, step: i32, from: Square, to: Square) {
        if from.attacks(to) {
            self.legal_moves += 1;
        } else {
            self.illegal_moves += 1;
            let size = self.size;
            self.note(|| Fault::illegal_move(step, from, to, size));
        }
    }

    fn note_conventions(&mut self, board: &Board, rules: &Rules) {
        let (size, first) = (self.size, self.first);
        if !rules.allows_size(size) {
            self.note(|| Fault::WrongSize { found: size, expected: rules.size });
        }
        let Some(start) = self.start else { return };
        if !rules.allows_first(board, first) {
            self.note(|| Fault::WrongFirst { found: first });
        }
        if let Some(expected) = rules.required_start(size).filter(|&expected| expected != start) {
            self.note(|| Fault::WrongStart { found: start, expected });
        }
        if rules.closed && self.tour && !self.closed {
            let end = match board {
                Board::Moves(list) => list.square(size.squares() - 1),
                Board::Grid(grid) => {
                    grid.squares_with(last_step(size, first)).next().unwrap_or(start)
                }
            };
            self.note(|| Fault::NotClosed { from: end, to: start });
        }
    }
}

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
    let mut verdict = match (Tour::of(board), board) {
        (Some(Tour { first, start, closed }), _) => Verdict {
            tour: true,
            closed,
            legal_moves: match board {
                Board::Grid(grid) => grid.cells().len() - 1,
                Board::Moves(list) => list.squares().len() - 1,
            },
            ..Verdict::new(board.size(), first, Some(start))
        },
        (None, Board::Grid(grid)) => grid::faults(grid, rules)?,
        (None, Board::Moves(list)) => moves::faults(list)?,
    };
    verdict.note_conventions(board, rules);
    verdict.valid = verdict.tour && verdict.fault_count == 0;
    Ok(verdict)
}
