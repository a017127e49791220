//! Notices squares given by name, as in `{"row": 0, "col": 1}` or `x=1 y=0`.
//!
//! They are not read, since names do not settle which way the axes run, but a list of them must
//! not pass as prose.

use super::block::SMALLEST_TOUR;
use super::error::{Cause, Position, ReadError};
use super::lexer::Lexer;
use super::token::Token;

const NAMES: [&str; 7] = ["row", "col", "column", "r", "c", "x", "y"];

const ENOUGH: usize = 2 * SMALLEST_TOUR;

/// The coordinates named since the latest board.
#[derive(Default)]
pub(super) struct Named {
    /// Where they are, up to [`ENOUGH`].
    positions: Vec<Position>,
    /// Where the latest word is, if it is a coordinate's name.
    name: Option<Position>,
}

impl Named {
    /// Notes a word or a colon, and gives an error once there are enough names for a tour.
    pub fn note(&mut self, token: Token, lexer: &Lexer) -> Option<ReadError> {
        if token == Token::Word {
            let is_name = |name: &&str| lexer.text().eq_ignore_ascii_case(name.as_bytes());
            self.name = NAMES.iter().any(is_name).then_some(lexer.position);
            return None;
        }
        let name = self.name.take().filter(|_| self.positions.len() < ENOUGH)?;
        self.positions.push(name);
        (self.positions.len() == ENOUGH).then(|| Cause::Named.at(self.positions[0]))
    }

    /// Forgets the names up to a board's last line, which were its title.
    #[inline]
    pub fn forget_through(&mut self, line: u64) {
        self.positions.retain(|position| position.line > line);
    }
}
