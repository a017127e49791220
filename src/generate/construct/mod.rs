//! Knight's tours of plain rectangles, in time linear in the squares.
//!
//! The board is cut into small blocks. A search finds the tour of the block that holds the start,
//! and every other block joins it as a detour that replaces one move of a neighbour. There are
//! only so many different blocks, so each is searched once and tests can try them all.

mod assemble;
mod block;
mod cut;
mod puzzle;
mod region;
mod route;
mod set;
#[cfg(test)]
mod tests;

pub(crate) use assemble::tour;
