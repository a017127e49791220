//! The check for a move list: each move legal, and each square ticked off once.

use fearless_simd::{Level, dispatch};

use super::Tour;
use crate::board::{MoveList, Square};

/// Squares whose places are worked out together, in vector code.
const BATCH: usize = 64;

pub(super) fn tour(list: &MoveList) -> Option<Tour> {
    let size = list.size();
    if list.visits() != size.squares() {
        return None;
    }
    let (mut few, mut many) = ([0_u64; 8], Vec::new());
    let words = size.squares().div_ceil(64);
    let visited = few.get_mut(..words).unwrap_or_else(|| {
        many.resize(words, 0);
        &mut many
    });
    let all_legal = dispatch!(Level::new(), _simd => tick_off(list, visited));
    let count: usize = visited.iter().map(|word| word.count_ones() as usize).sum();
    let (start, end) = (list.square(0), list.square(size.squares() - 1));
    (all_legal && count == size.squares()).then(|| Tour {
        first: list.first(),
        start,
        closed: end.attacks(start),
    })
}

/// Sets the bit of each square, and tells whether all are on the board and a move apart.
#[inline(always)]
fn tick_off(list: &MoveList, visited: &mut [u64]) -> bool {
    let (size, notation, written) = (list.size(), list.notation(), list.written());
    let (rows, cols) = (size.rows() as u32, size.cols() as u32);
    let mut places = [0; BATCH];
    for (batch, pairs) in written.chunks(BATCH).enumerate() {
        let mut legal = true;
        for (place, &pair) in places.iter_mut().zip(pairs) {
            let Square { row, col } = notation.square(pair, size);
            legal &= ((row as u32) < rows) & ((col as u32) < cols);
            *place = (row as u32).wrapping_mul(cols).wrapping_add(col as u32) as usize;
        }
        // A knight's move is one in any notation. The first square has none before it.
        let before = &written[(batch * BATCH).saturating_sub(1)..];
        for (&[a, b], &[c, d]) in before.iter().zip(&pairs[usize::from(batch == 0)..]) {
            legal &= Square::new(a, b).attacks(Square::new(c, d));
        }
        if !legal {
            return false;
        }
        for place in &places[..pairs.len()] {
            visited[place / 64] |= 1 << (place % 64);
        }
    }
    true
}
