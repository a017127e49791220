//! Checks a knight's tour and says exactly where and why it is wrong.

mod board;
mod rules;

pub use board::{Board, BoardError, First, Grid, MoveList, Notation, Size, Square};
pub use rules::{Rules, Start};
