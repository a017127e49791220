//! The check for a move list: each move legal, and each square ticked off once.

use fearless_simd::{Level, dispatch};

use super::Tour;
use crate::board::{MoveList, Notation, Piece, Square, memory};
use crate::rules::Rules;

/// Squares whose places are worked out together, in vector code.
const BATCH: usize = 64;

/// Words of ticks that even a short list may take.
const SPARE_WORDS: usize = 4096;

pub(super) fn tour(list: &MoveList, rules: &Rules) -> Option<Tour> {
    let (size, squares, shape) = (list.size(), list.visits(), rules.shape_on(list.size()));
    let fills_board = match shape {
        Some(shape) => squares == shape.squares() && list.squares().all(|at| shape.contains(at)),
        None => squares == size.squares() || rules.assumes_holes(),
    };
    if !fills_board {
        return None;
    }
    // With too few ticks for the board, which is vast or leaves no memory, it takes more passes.
    let (mut few, mut many) = ([0_u64; 8], Vec::new());
    let mut words = size.squares().div_ceil(64).min(squares + SPARE_WORDS);
    while words > few.len() && memory::reserve(&mut many, words).is_err() {
        words /= 2;
    }
    let ticks = few.get_mut(..words).unwrap_or_else(|| {
        many.resize(words, 0);
        &mut many
    });
    let mut visited = 0;
    for least in (0..size.squares()).step_by(64 * words) {
        let piece = &rules.piece;
        let all_legal = if piece.is_knight() {
            dispatch!(Level::new(), _simd => tick_off(list, &Piece::KNIGHT, least, ticks))
        } else {
            dispatch!(Level::new(), _simd => tick_off(list, piece, least, ticks))
        };
        if !all_legal {
            return None;
        }
        visited += ticks.iter_mut().map(|word| std::mem::take(word).count_ones()).sum::<u32>();
    }
    let (start, end) = (list.square(0), list.square(squares - 1));
    let closed = rules.piece.leaps_between(end, start);
    (visited as usize == squares).then_some(Tour { first: list.first(), start, closed, squares })
}

/// Sets the bit of each square from place `least` on, and tells whether all are on the board and
/// a move apart.
#[inline(always)]
fn tick_off(list: &MoveList, piece: &Piece, least: usize, ticks: &mut [u64]) -> bool {
    let (size, written) = (list.size(), list.written());
    // Turning the board changes no answer, so the two numbers are taken as they were written.
    let ([rows, cols], origin) = match list.notation() {
        Notation::Chess => ([size.cols(), size.rows()], 1),
        Notation::Pairs(first) => ([size.rows(), size.cols()], first.number()),
        Notation::Indices(_) => ([size.rows(), size.cols()], 0),
    };
    let (rows, cols, mut places) = (rows as u32, cols as u32, [0; BATCH]);
    for (batch, pairs) in written.chunks(BATCH).enumerate() {
        let mut legal = true;
        for (place, pair) in places.iter_mut().zip(pairs) {
            let [row, col] = pair.map(|number| number.wrapping_sub(origin) as u32);
            legal &= (row < rows) & (col < cols);
            *place = row.wrapping_mul(cols).wrapping_add(col).wrapping_sub(least as u32);
        }
        // The first square has none before it.
        let before = &written[(batch * BATCH).saturating_sub(1)..];
        let moves = before.iter().zip(&pairs[usize::from(batch == 0)..]);
        legal &=
            piece.makes_all(moves.map(|(&[a, b], &[c, d])| [Square::new(a, b), Square::new(c, d)]));
        if !legal {
            return false;
        }
        let places = places[..pairs.len()].iter();
        // One word stays in a register, where no tick waits for the one before to be stored.
        if let [word] = ticks {
            *word |= places.fold(0, |all, &place| all | u64::from(place < 64) << (place % 64));
            continue;
        }
        for &place in places {
            if let Some(word) = ticks.get_mut(place as usize / 64) {
                *word |= 1 << (place % 64);
            }
        }
    }
    true
}
