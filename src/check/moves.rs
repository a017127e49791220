//! The check for a move list: each move legal, and each square ticked off once.

use super::Tour;
use crate::board::MoveList;

pub(super) fn tour(list: &MoveList) -> Option<Tour> {
    let size = list.size();
    let listed = list.squares().len();
    if listed - usize::from(list.returns_to_start()) != size.squares() {
        return None;
    }
    let (mut few, mut many) = ([0_u8; 256], Vec::new());
    let visited = few.get_mut(..size.squares()).unwrap_or_else(|| {
        many.resize(size.squares(), 0);
        &mut many
    });
    for square in list.squares() {
        visited[size.index(square)?] = 1;
    }
    let moves = list.squares().zip(list.squares().skip(1));
    let legal = moves.fold(true, |legal, (from, to)| legal & from.attacks(to));
    let (start, end) = (list.square(0), list.square(size.squares() - 1));
    (legal && !visited.contains(&0)).then(|| Tour {
        first: list.first(),
        start,
        closed: end.attacks(start),
    })
}
