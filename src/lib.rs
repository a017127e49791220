//! Checks a knight's tour and says exactly where and why it is wrong.
//!
//! | To | Use |
//! |---|---|
//! | Answer LeetCode 2596 | [`check_valid_grid`] |
//! | Make a [`Board`] | [`Grid`], [`MoveList`], `str::parse`, or a [`Reader`] for many |
//! | Get yes or no under other [`Rules`] | [`is_valid`] |
//! | Find out why not | [`explain()`] for the [`Verdict`], [`steps`] for each move |
//! | Find the fatal move, or complete the walk | [`why`], [`finish()`] |
//! | Show it | [`Report`], [`write()`] |
//! | Make a tour | [`generate()`], or [`CheckedTour`] to write it; [`exists`] |
//! | Test a learner's checker or solver | [`Trial`], on the [`cases()`]; [`SolverTrial`] |
//!
//! ```
//! use ktour::{Reader, Report, Rules};
//!
//! let output = "Solved in 3 ms\n1 4 7 10\n12 9 2 5\n3 6 11 8\n";
//! for reading in Reader::new(output.as_bytes(), &Rules::ANY) {
//!     let board = reading?.board;
//!     let report = Report::new(&board, &Rules::ANY)?;
//!     assert!(report.verdict().valid, "{report}");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod cases;
mod check;
mod explain;
mod finish;
mod generate;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod page;
mod read;
mod rules;
mod search;
#[cfg(test)]
mod testing;
mod threads;
mod wording;
mod write;

pub use board::{Board, BoardError, First, Grid, MoveList, Notation, Piece, Shape, Size, Square};
pub use cases::{
    Answer, Case, CaseKind, Findings, Question, Sizes, SolverTrial, Task, Trial, cases,
};
pub use check::{CheckedTour, Number, check_valid_grid, is_valid};
pub use explain::{Fault, Hint, MoveResult, Reached, Step, Verdict, explain, steps};
pub use finish::{Finished, Why, finish, why};
pub use generate::{GenerateError, TourRequest, exists, generate};
pub use read::{Position, ReadError, ReadErrorKind, Reader, Reading, Response, Responses};
pub use rules::{Input, Rules, Start};
pub use search::{MAX_SEARCH_SQUARES, Obstacle};
pub use write::{Face, Format, Report, Style, TableFormat, WriteError, write};
