//! Everything that the check has to say about one board.

use serde::Serialize;

use super::{Fault, Hint};
use crate::board::{First, Piece, Size, Square};

/// Everything that the check has to say about one board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// Whether it is a tour under the rules asked for.
    pub valid: bool,
    /// Whether it is a complete tour, whatever conventions it keeps.
    pub tour: bool,
    /// Whether it is a complete tour whose ends are a move apart.
    pub closed: bool,
    /// Rows by columns.
    #[serde(flatten)]
    pub size: Size,
    /// How many places on it are holes, given or assumed.
    #[serde(skip_serializing_if = "is_zero")]
    pub holes: usize,
    /// What its steps were taken to count from.
    pub first: First,
    /// The step that ends a tour of this board, or for a move list the last one listed.
    #[serde(skip)]
    pub last: i32,
    /// The square of the first step, if exactly one square has that number.
    pub start: Option<Square>,
    /// Where the rules ask it to start, unless any square will do.
    #[serde(skip)]
    pub required_start: Option<Square>,
    /// Moves that the piece can make.
    pub legal_moves: usize,
    /// Moves that it cannot. One to or from a missing or repeated number is in neither count.
    pub illegal_moves: usize,
    /// How many faults there are in all.
    pub fault_count: usize,
    /// At most [`Verdict::MAX_FAULTS`]: the first in step order, then every broken convention.
    #[serde(skip)]
    pub faults: Vec<Fault>,
    /// Slips that the whole board points to.
    #[serde(skip)]
    pub hints: Vec<Hint>,
    /// Every illegal move would be legal if the board's edges were joined.
    #[serde(skip)]
    pub(super) all_wrap: bool,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl Verdict {
    /// The most faults that are kept.
    pub const MAX_FAULTS: usize = 1000;

    pub(super) fn new(size: Size, first: First, last: i32, start: Option<Square>) -> Self {
        Self {
            valid: false,
            tour: false,
            closed: false,
            size,
            holes: 0,
            first,
            last,
            start,
            required_start: None,
            legal_moves: 0,
            illegal_moves: 0,
            fault_count: 0,
            faults: Vec::new(),
            hints: Vec::new(),
            all_wrap: true,
        }
    }

    /// Whether it is not valid, yet did nothing wrong but to stop short or not to close.
    pub fn is_only_stuck(&self) -> bool {
        self.faults.iter().any(Fault::is_stuck)
            && self.faults.iter().all(|fault| fault.is_stuck() || fault.is_convention())
    }

    /// Counts a fault, and describes it only if it will be kept.
    #[inline]
    pub(super) fn note(&mut self, fault: impl FnOnce() -> Fault) {
        self.fault_count += 1;
        if self.faults.len() < Self::MAX_FAULTS {
            self.faults.push(fault());
        }
    }

    #[inline]
    pub(super) fn note_move(&mut self, piece: &Piece, step: i32, from: Square, to: Square) {
        if piece.leaps_between(from, to) {
            self.legal_moves += 1;
        } else {
            self.note_illegal_move(piece, step, from, to);
        }
    }

    #[inline(never)]
    fn note_illegal_move(&mut self, piece: &Piece, step: i32, from: Square, to: Square) {
        self.illegal_moves += 1;
        self.all_wrap = self.all_wrap && joins_across_edge(piece, from, to, self.size);
        let (d_row, d_col) = from.distance(to);
        // A straight jump of three has a likelier cause: a test that only adds the distances.
        let wraps = self.all_wrap && (d_row, d_col) != (0, 3);
        self.note(|| Fault::IllegalMove { step, from, to, d_row, d_col, wraps, lone_zero: false });
    }

    /// Puts the faults in step order, and drops those past the limit.
    pub(super) fn keep_earliest(&mut self) {
        self.faults.sort_by_key(Fault::step);
        self.faults.truncate(Self::MAX_FAULTS);
    }

    /// Joined edges are a cause only if they explain every illegal move.
    pub(super) fn drop_chance_wraps(&mut self) {
        for fault in &mut self.faults {
            if let Fault::IllegalMove { wraps, .. } = fault {
                *wraps &= self.all_wrap;
            }
        }
    }
}

/// Side edges join level when each index wraps, and one row apart when a flat index does.
fn joins_across_edge(piece: &Piece, from: Square, to: Square, size: Size) -> bool {
    let (rows, cols) = (size.rows() as i32, size.cols() as i32);
    from != to
        && size.index(from).is_some()
        && piece.neighbours(from).any(|Square { row, col }| {
            let lands = |row: i32| to == Square::new(row.rem_euclid(rows), col.rem_euclid(cols));
            lands(row) || lands(row + col.div_euclid(cols))
        })
}
