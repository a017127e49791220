//! Slips in a solver, or in how its output was read, that a whole board points to.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Fault, Path, Verdict};
use crate::board::{Board, BoardError, Grid, MoveList, Piece, Size, Square, memory};
use crate::check::is_valid;
use crate::rules::{Input, Rules};

/// A likely cause of all of a board's faults. In JSON, `kind` is its name in snake case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment explains its fields")]
pub enum Hint {
    /// The walk fills the board but for whole edges, as if a bound were off by one.
    /// They are among `top row`, `bottom row`, `left column` and `right column`.
    #[non_exhaustive]
    EdgesUnused { edges: Vec<&'static str> },
    /// Every row is the same, as if one were shared.
    SharedRow,
    /// It is several boards with nothing between them, the first of which is a tour.
    #[non_exhaustive]
    ManyBoards { boards: usize },
    /// It is a tour from the start asked for with row and column swapped.
    MirroredStart,
    /// The numbers are those of a search that does not clear them when it backtracks.
    StaleNumbers,
    /// It is a tour for another piece.
    #[non_exhaustive]
    OtherPiece { moves: Piece },
    /// Its numbers are a tour when read as `input`, which may also need a `size`.
    #[non_exhaustive]
    OtherReading { input: Input, size: Option<Size> },
}

/// Each test gives up within a few cells on a board that it does not fit.
pub(super) fn find(
    board: &Board,
    rules: &Rules,
    verdict: &Verdict,
) -> Result<Option<Hint>, BoardError> {
    if verdict.tour {
        let mirrored = |fault: &Fault| matches!(*fault, Fault::WrongStart { found, expected } if found == Square::new(expected.col, expected.row));
        return Ok(verdict.faults.iter().any(mirrored).then_some(Hint::MirroredStart));
    }
    if let Board::Grid(grid) = board {
        if shares_a_row(grid) {
            return Ok(Some(Hint::SharedRow));
        } else if let Some(hint) = many_boards(grid, rules, verdict)? {
            return Ok(Some(hint));
        } else if let Some(hint) = other_reading(grid, rules)? {
            return Ok(Some(hint));
        } else if has_stale_numbers(grid, rules, verdict) {
            return Ok(Some(Hint::StaleNumbers));
        }
    }
    Ok(other_piece(board, rules, verdict).or_else(|| unused_edges(board, rules, verdict)))
}

/// The rules with no convention left, under which only a board's squares and moves count.
fn loosened(rules: &Rules) -> Rules {
    Rules { shape: rules.shape.clone(), holes: rules.holes, piece: rules.piece, ..Rules::ANY }
}

fn shares_a_row(grid: &Grid) -> bool {
    let top = &grid.cells()[..grid.size().cols()];
    grid.rows().all(|row| row == top)
        && grid.rows().len() > 2
        && top.iter().any(|&cell| cell != top[0])
}

/// The boards are one above another or side by side, and the highest number gives their size.
fn many_boards(grid: &Grid, rules: &Rules, verdict: &Verdict) -> Result<Option<Hint>, BoardError> {
    if !verdict.faults.iter().any(|fault| matches!(fault, Fault::Repeated { .. })) {
        return Ok(None);
    }
    let (size, highest) = (grid.size(), grid.cells().iter().copied().fold(1, i32::max) as usize);
    let (height, width) = (size.rows(), size.cols());
    let sizes = [highest, highest + 1].into_iter().filter(|&it| it > 2 && size.squares() % it == 0);
    for boards in sizes.map(|squares| size.squares() / squares).filter(|&boards| boards > 1) {
        let stacked = (height % boards == 0).then_some((height / boards, width));
        let beside = (width % boards == 0).then_some((height, width / boards));
        for (rows, cols) in stacked.into_iter().chain(beside) {
            let mut first = Vec::new();
            grid.rows().take(rows).try_for_each(|row| memory::extend(&mut first, &row[..cols]))?;
            if is_valid(&Grid::new(cols, first)?.into(), &loosened(rules)) {
                return Ok(Some(Hint::ManyBoards { boards }));
            }
        }
    }
    Ok(None)
}

fn other_reading(grid: &Grid, rules: &Rules) -> Result<Option<Hint>, BoardError> {
    let (cells, given) = (grid.cells(), rules.required_size());
    if rules.input.is_some() || rules.assumes_holes() || cells.len() < 4 {
        return Ok(None);
    }
    let square = Size::new(cells.len().isqrt(), cells.len().isqrt())?;
    let is_tour = |board: Result<Board, _>| board.is_ok_and(|it| is_valid(&it, &loosened(rules)));
    let opens_well = |size: Size| {
        [0, 1].into_iter().any(|first| {
            let at = |cell: i32| size.square(cell.wrapping_sub(first) as usize);
            cells.windows(2).take(8).all(|two| rules.piece.leaps_between(at(two[0]), at(two[1])))
        })
    };
    for size in [given.unwrap_or(square), given.unwrap_or(grid.size())] {
        let must_give = (given.is_none() && size != square).then_some(size);
        if opens_well(size)
            && is_tour(MoveList::from_indices(cells, Some(size), rules.first).map(Board::from))
        {
            return Ok(Some(Hint::OtherReading { input: Input::Indices, size: must_give }));
        }
    }
    let size = given.unwrap_or(square);
    if size != grid.size()
        && size.squares() == cells.len()
        && is_tour(Grid::new(size.cols(), memory::copied(cells)?).map(Board::from))
    {
        let size = given.is_none().then_some(size);
        return Ok(Some(Hint::OtherReading { input: Input::Grid, size }));
    }
    let pairs = cells.as_chunks().0.iter().map(|&[row, col]| Square::new(row, col));
    let are_pairs = pairs.clone().zip(pairs.skip(1)).all(|(a, b)| rules.piece.leaps_between(a, b))
        && is_tour(
            MoveList::from_pairs(memory::copied(cells)?, given, rules.first).map(Board::from),
        );
    Ok(are_pairs.then_some(Hint::OtherReading { input: Input::Pairs, size: None }))
}

/// Such a search leaves numbers on several squares, each of them once reached by a legal move.
fn has_stale_numbers(grid: &Grid, rules: &Rules, verdict: &Verdict) -> bool {
    /// So many repeats on squares of the right colour are not typing mistakes.
    const BEYOND_CHANCE: usize = 5;
    let surplus = |fault: &Fault| match fault {
        Fault::Repeated { count, .. } => count - 1,
        _ => 0,
    };
    let surplus: usize = verdict.faults.iter().map(surplus).sum();
    let (1.., Some(start), first) = (surplus, verdict.start, verdict.first.number()) else {
        return false;
    };
    let changes_colour = rules.piece.leaps().all(|(short, long)| (short + long) % 2 == 1);
    let (mut numbered, mut orphans, mut highest) = (0, 0, first);
    for (index, &step) in grid.cells().iter().enumerate().filter(|&(_, &cell)| cell > first) {
        let square = grid.size().square(index);
        let colour = (square.row + square.col + start.row + start.col) ^ step ^ first;
        if step > verdict.last || (changes_colour && colour % 2 == 1) {
            return false;
        }
        let mut before = rules.piece.neighbours(square).map(|at| grid.get(at));
        orphans += usize::from(!before.any(|cell| cell == Some(step - 1)));
        (numbered, highest) = (numbered + 1, highest.max(step));
    }
    // A map of distances from the start has such numbers too, but only low ones.
    3 * highest as usize >= numbered
        && (orphans == 0 || (changes_colour && surplus >= BEYOND_CHANCE && 2 * orphans < numbered))
}

/// A board with some legal moves is a tour for the right piece with a bug, and gets no hint.
fn other_piece(board: &Board, rules: &Rules, verdict: &Verdict) -> Option<Hint> {
    if verdict.legal_moves > 0 {
        return None;
    }
    let mut leaps = BTreeSet::new();
    for fault in &verdict.faults {
        if let Fault::IllegalMove { d_row, d_col, .. } = *fault
            && leaps.insert((d_row.min(d_col), d_row.max(d_col)))
            && leaps.len() > 2
        {
            return None;
        }
    }
    let is_tour = |&piece: &Piece| is_valid(board, &Rules { piece, ..loosened(rules) });
    Piece::new(leaps).ok().filter(is_tour).map(|moves| Hint::OtherPiece { moves })
}

/// The walk must have covered most of the rest, and have ended with no way on within it.
fn unused_edges(board: &Board, rules: &Rules, verdict: &Verdict) -> Option<Hint> {
    let (size, start) = (verdict.size, verdict.start?);
    let [Fault::Unvisited { count, reached: Some(reached), .. }, rest @ ..] = &verdict.faults[..]
    else {
        return None;
    };
    let is_short = size.rows().min(size.cols()) > count + 1 || 3 * count > 2 * size.squares();
    if is_short || verdict.holes > 0 || !rest.iter().all(Fault::is_convention) {
        return None;
    }
    // A solver takes its start on trust, so only the later squares have passed its bounds.
    let visited = Path::with(board, verdict.first, reached.step).ok()?;
    let (low, high) = visited.squares().skip(1).fold(
        (reached.square, reached.square),
        |(low, high), Square { row, col }| {
            let low = Square::new(low.row.min(row), low.col.min(col));
            (low, Square::new(high.row.max(row), high.col.max(col)))
        },
    );
    let is_inside = |at: &Square| {
        (low.row..=high.row).contains(&at.row) && (low.col..=high.col).contains(&at.col)
    };
    let is_free = |at: Square| !visited.squares().any(|square| square == at);
    let inside = ((high.row - low.row + 1) * (high.col - low.col + 1)) as usize;
    let covered = size.squares() - count - usize::from(!is_inside(&start));
    let margins = [
        ("top row", low.row),
        ("bottom row", size.rows() as i32 - 1 - high.row),
        ("left column", low.col),
        ("right column", size.cols() as i32 - 1 - high.col),
    ];
    let edges: Vec<_> =
        margins.iter().filter(|margin| margin.1 == 1).map(|margin| margin.0).collect();
    let is_boxed_in = margins.iter().all(|margin| margin.1 <= 1)
        && 5 * covered >= 4 * inside
        && !rules.piece.neighbours(reached.square).filter(is_inside).any(is_free);
    (!edges.is_empty() && is_boxed_in).then_some(Hint::EdgesUnused { edges })
}
