//! The successor test for any piece. The grid is one run, in which a move is an offset, and each
//! cell's column tells which moves stay in the board.

use fearless_simd::{i8x64, i32x16, prelude::*};

use super::compare;
use crate::board::{First, Grid, Piece, Size};

/// The most cells that are tested in bytes. Their steps stay below [`NO_STEP`].
const MAX_IN_BYTES: usize = 254;
const NO_STEP: i8 = u8::MAX.cast_signed();

/// Cells that are tested together, and so share the cost of finding each move: in bytes, and whole.
const BYTES: usize = 64;
const CELLS: usize = 32;

/// Whether each of `steps` steps but the last has a neighbour that holds one more.
#[inline(always)]
pub(super) fn all_present<S: Simd>(
    simd: S,
    grid: &Grid,
    piece: &Piece,
    first: First,
    steps: usize,
) -> bool {
    let (size, cells, moves) = (grid.size(), grid.cells(), steps.saturating_sub(1) as i32);
    let columns = &FIRST_COLUMNS[size.cols().min(BYTES) - 1];
    if cells.len() <= MAX_IN_BYTES && size.cols() <= i8::MAX as usize {
        let mut bytes = [NO_STEP; BYTES + MAX_IN_BYTES + BYTES];
        narrow(simd, cells, &mut bytes[BYTES..][..cells.len()]);
        let run = Narrowed(&bytes);
        test(simd, &run, size, piece, [i8x64::load_array_ref(simd, columns)], first.number(), moves)
    } else {
        let mut run = Cells { cells, ends: [[Grid::UNVISITED; _]; 2] };
        run.copy_ends();
        let columns = [0, 16].map(|at| i32x16::from_fn(simd, |lane| columns[at + lane].into()));
        test(simd, &run, size, piece, columns, first.number(), moves)
    }
}

#[inline(always)]
fn test<S: Simd, V: SimdInt<S>, const PARTS: usize, R: Run<Lane = V::Element>>(
    simd: S,
    run: &R,
    size: Size,
    piece: &Piece,
    mut columns: [V; PARTS],
    first: i32,
    moves: i32,
) -> bool {
    let splat = |number: i32| V::splat(simd, R::lane(number));
    let (cols, block) = (size.cols() as i32, PARTS * V::LEN);
    let width = splat(cols).cast_unsigned();
    // The next block begins one column after this one ends.
    let advance = splat(i32::from(FIRST_COLUMNS[size.cols().min(BYTES) - 1][block - 1]) + 1);
    // The moves down and to the right, which stand for their mirror images too.
    let (mut quarter, mut count) = ([(0, 0); 2 * Piece::MAX_LEAPS], 0);
    for (short, long) in piece.leaps() {
        for (down, across) in
            [(short, long), (long, short)].into_iter().take(1 + usize::from(short < long))
        {
            if (down as usize) < size.rows() && (across as usize) < size.cols() {
                quarter[count] = (down as i32 * cols, across as i32);
                count += 1;
            }
        }
    }
    let mut any_missed = splat(0).cast_unsigned();
    for at in (0..size.squares() as isize).step_by(block) {
        let (mut next, mut missed) = (load::<S, V, PARTS>(simd, run.at(at)), [any_missed; PARTS]);
        for part in 0..PARTS {
            let step = (next[part] - splat(first)).cast_unsigned();
            missed[part] = splat(moves).cast_unsigned().saturating_sub(step);
            next[part] += splat(1);
        }
        for &(down, across) in &quarter[..count] {
            let down = down as isize;
            for is_left in [true, false] {
                let beside = if is_left { at - across as isize } else { at + across as isize };
                let above = load::<S, V, PARTS>(simd, run.at(beside - down));
                let below = load::<S, V, PARTS>(simd, run.at(beside + down));
                for part in 0..PARTS {
                    let leaves = match is_left {
                        true => columns[part].simd_lt(splat(across)),
                        false => columns[part].simd_gt(splat(cols - 1 - across)),
                    };
                    let above = (above[part] ^ next[part]).cast_unsigned();
                    let below = (below[part] ^ next[part]).cast_unsigned();
                    let leaves = leaves.select(splat(-1), splat(0)).cast_unsigned();
                    missed[part] = missed[part].min(above.min(below) | leaves);
                }
                if across == 0 {
                    break;
                }
            }
        }
        for part in 0..PARTS {
            any_missed |= missed[part];
            let further = (columns[part] + advance).cast_unsigned();
            columns[part] = further.min(further - width).bitcast();
        }
    }
    compare::none(any_missed)
}

#[inline(always)]
fn load<S: Simd, V: SimdInt<S>, const PARTS: usize>(simd: S, lanes: &[V::Element]) -> [V; PARTS] {
    let mut parts = [compare::load(simd, lanes, 0); PARTS];
    for (index, part) in parts.iter_mut().enumerate() {
        *part = compare::load(simd, lanes, index * V::LEN);
    }
    parts
}

/// The place of every sixteenth cell, with the last drawn back to `end` so that there is no tail.
#[inline(always)]
pub(super) fn chunks(end: usize) -> impl Iterator<Item = usize> {
    (0..end.div_ceil(16) + 1).map(move |chunk| end.min(16 * chunk))
}

/// By width: the columns of the first cells.
static FIRST_COLUMNS: [[i8; BYTES]; BYTES] = {
    let (mut table, mut entry) = ([[0; BYTES]; BYTES], 0);
    while entry < BYTES * BYTES {
        table[entry / BYTES][entry % BYTES] = (entry % BYTES % (entry / BYTES + 1)) as i8;
        entry += 1;
    }
    table
};

/// Lanes that seem to go on for ever at both ends, with no step there.
trait Run {
    type Lane;

    /// The low bits of a number.
    fn lane(number: i32) -> Self::Lane;

    /// A block's worth, from any place.
    fn at(&self, at: isize) -> &[Self::Lane];
}

/// Cells as bytes, with a block of padding at each end.
struct Narrowed<'a>(&'a [i8; BYTES + MAX_IN_BYTES + BYTES]);

impl Run for Narrowed<'_> {
    type Lane = i8;

    #[inline(always)]
    fn lane(number: i32) -> i8 {
        number as i8
    }

    #[inline(always)]
    fn at(&self, at: isize) -> &[i8] {
        &self.0[BYTES.wrapping_add_signed(at).min(BYTES + MAX_IN_BYTES)..][..BYTES]
    }
}

#[inline(always)]
fn narrow<S: Simd>(simd: S, cells: &[i32], bytes: &mut [i8]) {
    let Some(end) = cells.len().checked_sub(16) else {
        // A loop of fixed length is unrolled, where one of any length would become slow vector code.
        let byte = |cell: i32| cell.cast_unsigned().min(u8::MAX.into()) as i8;
        return (0..15).filter(|&at| at < cells.len()).for_each(|at| bytes[at] = byte(cells[at]));
    };
    for at in chunks(end) {
        let (a, b) = compare::load::<S, i32x16<S>>(simd, cells, at).split();
        let (a, b) = a.saturating_narrow(b).cast_unsigned().split();
        a.saturating_narrow(b).cast_signed().store_slice(&mut bytes[at..at + 16]);
    }
}

/// The cells where they lie, and a padded copy of each end.
struct Cells<'a> {
    cells: &'a [i32],
    ends: [[i32; 2 * CELLS]; 2],
}

impl Cells<'_> {
    #[inline(always)]
    fn copy_ends(&mut self) {
        self.ends[0][CELLS..].copy_from_slice(&self.cells[..CELLS]);
        self.ends[1][..CELLS].copy_from_slice(&self.cells[self.cells.len() - CELLS..]);
    }
}

impl Run for Cells<'_> {
    type Lane = i32;

    #[inline(always)]
    fn lane(number: i32) -> i32 {
        number
    }

    #[inline(always)]
    fn at(&self, at: isize) -> &[i32] {
        let last = self.cells.len().checked_sub(CELLS).expect("smaller boards are in bytes");
        if at as usize <= last {
            return &self.cells[at as usize..][..CELLS];
        }
        let (end, at) = match at {
            ..0 => (&self.ends[0], CELLS.saturating_add_signed(at)),
            _ => (&self.ends[1], at as usize - last),
        };
        &end[at.min(CELLS)..][..CELLS]
    }
}
