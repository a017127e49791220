//! A block's path, in the form that numbers a board quickly.

use super::block::{Block, Door};
use crate::board::Size;
use crate::search::random::Random;

pub(super) struct Route {
    /// How far each square's cell lies past that of the block's top left.
    pub offsets: Vec<usize>,
    /// Each door, with how many squares come before its detour, and its two in the order visited.
    pub breaks: Vec<(usize, Door)>,
}

/// Finds a path through a block of `board`, and breaks it at the block's doors.
pub(super) fn find(block: Block, board: Size, random: &mut Random) -> Option<Route> {
    let (size, mut path) = (block.size, block.puzzle().solve(random)?);
    let mut breaks = Vec::new();
    for door in block.doors() {
        let ends = door.squares.map(|square| size.index(square));
        // A detour has the doors of both halves, and uses only those of its own.
        if let Some(at) = path.iter().position(|&square| ends.contains(&Some(square))) {
            let squares = [size.square(path[at]), size.square(path[at + 1])];
            breaks.push((at + 1, Door { squares, ..door }));
        }
    }
    breaks.sort_unstable_by_key(|&(steps, _)| steps);
    if board.cols() != size.cols() {
        path.iter_mut().for_each(|at| *at += *at / size.cols() * (board.cols() - size.cols()));
    }
    Some(Route { offsets: path, breaks })
}
