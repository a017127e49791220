//! Checks a knight's tour and says exactly where and why it is wrong.

mod board;
mod generate;
mod rules;

pub use board::{Board, BoardError, First, Grid, MoveList, Notation, Size, Square};
pub use generate::{GenerateError, Obstacle, TourRequest, generate};
pub use rules::{Rules, Start};
