//! What a block's path must do to join those of its neighbours.

use super::puzzle::Puzzle;
use super::set::{Set, set_of};
use crate::board::{Piece, Size, Square};

/// All that a block's path depends on, so equal blocks can share one.
///
/// Squares count from the block's top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Block {
    pub size: Size,
    pub role: Role,
    /// For each of [`Side::ALL`], whether a detour leaves by it.
    pub leads_on: [bool; 4],
}

/// How a block's path begins and ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Role {
    /// It begins and ends the tour.
    Home { start: Square, closed: bool },
    /// It replaces the move between two squares of a neighbouring block.
    Detour { from: Square, to: Square },
}

#[derive(Clone, Copy)]
pub(super) enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];
}

/// A move beside the edge of a block, for a detour beyond that edge to replace.
#[derive(Clone, Copy)]
pub(super) struct Door {
    pub side: Side,
    pub squares: [Square; 2],
}

/// Whether a board is four lines wide. A tour then covers one half, the outer squares of one
/// colour and the inner squares of the other, before the rest, so each half needs its own detours.
pub(super) fn has_halves(size: Size) -> bool {
    size.rows().min(size.cols()) == 4
}

impl Block {
    pub fn puzzle(self) -> Puzzle {
        let size = self.size;
        let attacked_by = |square: Square| set_of(size, Piece::KNIGHT.neighbours(square));
        let (squares, early, starts, ends) = match self.role {
            Role::Detour { from, to } => (self.half(from), 0, attacked_by(from), attacked_by(to)),
            Role::Home { start, closed } => {
                let ends = if closed { attacked_by(start) } else { self.open_ends(start) };
                (self.select(|_| true), self.half(start), set_of(size, [start]), ends)
            }
        };
        let moves = self.doors().map(|door| set_of(size, door.squares) & squares).collect();
        Puzzle { size, squares, early, starts, ends, moves }
    }

    /// Each side has a corner to itself, and uses a move that every loop through that corner makes.
    pub fn doors(self) -> impl Iterator<Item = Door> {
        let Square { row: bottom, col: right } = self.size.square(self.size.squares() - 1);
        let at = move |side, (along, depth)| match side {
            Side::Top => Square::new(depth, right - along),
            Side::Bottom => Square::new(bottom - depth, along),
            Side::Left => Square::new(along, depth),
            Side::Right => Square::new(bottom - along, right - depth),
        };
        let halves = if has_halves(self.size) { 2 } else { 1 };
        let sides = Side::ALL.into_iter().filter(move |&side| self.leads_on[side as usize]);
        sides.flat_map(move |side| {
            let moves = [[(0, 0), (2, 1)], [(3, 0), (1, 1)]].into_iter().take(halves);
            moves.map(move |pair| Door { side, squares: pair.map(|place| at(side, place)) })
        })
    }

    /// The squares on which colours let a tour end.
    fn open_ends(self, start: Square) -> Set {
        let ends_light = is_light(start) == (self.size.squares() % 2 == 1);
        self.select(|end| is_light(end) == ends_light && !self.is_inner(end))
    }

    /// The squares in the same half as `member`, or all of them if the block has no halves.
    fn half(self, member: Square) -> Set {
        let half_of = |square| has_halves(self.size) && is_light(square) == self.is_inner(square);
        self.select(|square| half_of(square) == half_of(member))
    }

    /// Whether a square is on the middle two of four lines.
    fn is_inner(self, square: Square) -> bool {
        let line = if self.size.rows() == 4 { square.row } else { square.col };
        has_halves(self.size) && matches!(line, 1 | 2)
    }

    fn select(self, wanted: impl Fn(Square) -> bool) -> Set {
        let squares = (0..self.size.squares()).map(|index| self.size.square(index));
        set_of(self.size, squares.filter(|&square| wanted(square)))
    }
}

fn is_light(square: Square) -> bool {
    (square.row + square.col) % 2 == 0
}
