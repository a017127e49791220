//! What a block's path must do to join those of its neighbours.

use super::puzzle::Puzzle;
use super::set::{Set, set_of, set_of_rows};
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
                (self.all(), self.half(start), set_of(size, [start]), ends)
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
        self.colour(ends_light) & !self.inner()
    }

    /// The squares in the same half as `member`, or all of them if the block has no halves.
    fn half(self, member: Square) -> Set {
        let line = if self.size.rows() == 4 { member.row } else { member.col };
        match has_halves(self.size) {
            true => {
                let outer_is_light = is_light(member) != matches!(line, 1 | 2);
                self.colour(outer_is_light) ^ self.inner()
            }
            false => self.all(),
        }
    }

    /// The squares on the middle two of four lines.
    fn inner(self) -> Set {
        set_of_rows(self.size, |row| match (self.size.rows(), row) {
            _ if !has_halves(self.size) => 0,
            (4, 1 | 2) => Set::MAX,
            (4, _) => 0,
            _ => 0b0110,
        })
    }

    fn colour(self, is_light: bool) -> Set {
        set_of_rows(self.size, |row| if (row % 2 == 0) == is_light { 0x5555 } else { 0xaaaa })
    }

    fn all(self) -> Set {
        (1 << self.size.squares()) - 1
    }
}

fn is_light(square: Square) -> bool {
    (square.row + square.col) % 2 == 0
}
