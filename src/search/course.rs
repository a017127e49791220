//! A board with a walk on it, and what is left of it after any part of that walk.

use crate::board::{BoardError, First, Grid, Piece, Size, Square, memory};
use crate::rules::Rules;

/// The largest board that is searched, holes included: 2048×2048.
pub const MAX_SEARCH_SQUARES: usize = 1 << 22;

const HOLE: i32 = -1;
const UNRANKED: i32 = -2;

/// A board, a piece and a legal walk.
pub(crate) struct Course {
    pub size: Size,
    pub closed: bool,
    piece: Piece,
    /// The piece's moves that fit on the board, sorted, so the second half mirrors the first.
    moves: Vec<(i32, i32)>,
    /// Every square: the walk, and then the others along the board's longer side.
    /// So whatever part of the walk is kept, the squares left are a tail of this.
    order: Vec<Square>,
    /// For each place in reading order, where it comes in `order`, or `HOLE`.
    ranks: Vec<i32>,
    walked: usize,
    /// How many squares have each colour, if every move changes colour.
    colours: Option<[usize; 2]>,
}

impl Course {
    pub fn check_size(size: Size) -> Result<(), BoardError> {
        if size.squares() > MAX_SEARCH_SQUARES { Err(BoardError::TooLargeToSearch) } else { Ok(()) }
    }

    /// Only `shape`, `piece` and `closed` are taken from the rules.
    pub fn new(size: Size, rules: &Rules, walk: Vec<Square>) -> Result<Self, BoardError> {
        Self::check_size(size)?;
        let (rows, cols) = (size.rows() as i32, size.cols() as i32);
        let place = |square: Square| (square.row * cols + square.col) as usize;
        let mut ranks = memory::filled(UNRANKED, size.squares())?;
        if let Some(shape) = &rules.shape {
            let holes = ranks.iter_mut().zip(shape.holes()).filter(|&(_, &hole)| hole);
            holes.for_each(|(rank, _)| *rank = HOLE);
        }
        (0..).zip(&walk).for_each(|(rank, &square)| ranks[place(square)] = rank);
        let (walked, mut order) = (walk.len(), walk);
        memory::reserve(&mut order, size.squares() - walked)?;
        for along in 0..rows.max(cols) {
            for across in 0..rows.min(cols) {
                let (row, col) = if rows < cols { (across, along) } else { (along, across) };
                let square = Square::new(row, col);
                if ranks[place(square)] == UNRANKED {
                    ranks[place(square)] = order.len() as i32;
                    order.push(square);
                }
            }
        }
        let mut moves = Vec::with_capacity(8 * rules.piece.leaps().len());
        moves.extend(rules.piece.moves().filter(|(a, b)| a.abs() < rows && b.abs() < cols));
        moves.sort_unstable();
        let colours = moves.iter().all(|(down, right)| (down + right) % 2 != 0).then(|| {
            let dark = order.iter().map(|&square| colour(square)).sum();
            [order.len() - dark, dark]
        });
        let (closed, piece) = (rules.closed, rules.piece);
        Ok(Self { size, closed, piece, moves, order, ranks, walked, colours })
    }

    pub fn walk(&self) -> &[Square] {
        &self.order[..self.walked]
    }

    /// What is left after the walk's first `kept` squares. With none kept, the start is free.
    pub fn after(&self, kept: usize) -> Rest<'_> {
        // A loop can start anywhere, so it may as well start on the first square.
        Rest { course: self, kept: kept.max(self.closed.into()) }
    }

    /// The tour that keeps the squares before `rest`, and then follows it.
    pub fn grid(&self, rest: &[Square], first: First) -> Result<Grid, BoardError> {
        let mut cells = memory::filled(Grid::UNVISITED, self.size.squares())?;
        let squares = self.order[..self.order.len() - rest.len()].iter().chain(rest);
        for (index, step) in squares.filter_map(|&at| self.size.index(at)).zip(first.number()..) {
            cells[index] = step;
        }
        Grid::new(self.size.cols(), cells)
    }

    /// Every square: the walk, and then the others.
    pub fn squares(&self) -> &[Square] {
        &self.order
    }

    pub(super) fn most_arcs(&self) -> usize {
        self.order.len() * self.moves.len()
    }

    /// Where each square a move away comes in [`Self::squares`].
    pub(super) fn neighbours(&self, from: Square) -> impl Iterator<Item = usize> {
        self.ranks_reached(from, &self.moves)
    }

    /// Half of [`Self::neighbours`], so that each pair of squares is met once.
    pub(super) fn neighbours_ahead(&self, from: Square) -> impl Iterator<Item = usize> {
        self.ranks_reached(from, &self.moves[self.moves.len() / 2..])
    }

    fn ranks_reached(&self, from: Square, moves: &[(i32, i32)]) -> impl Iterator<Item = usize> {
        moves.iter().filter_map(move |&(down, right)| {
            let place = self.size.index(Square::new(from.row + down, from.col + right))?;
            self.ranks[place].try_into().ok()
        })
    }
}

/// The part of a course that remains to be toured.
#[derive(Clone, Copy)]
pub(crate) struct Rest<'a> {
    pub(super) course: &'a Course,
    pub(super) kept: usize,
}

impl<'a> Rest<'a> {
    /// The unvisited squares.
    pub(super) fn squares(self) -> &'a [Square] {
        &self.course.order[self.kept..]
    }

    /// The last square kept.
    pub(super) fn head(self) -> Option<Square> {
        self.course.order[..self.kept].last().copied()
    }

    /// The first square of the tour, or of the board if the start is free.
    pub(super) fn origin(self) -> Square {
        self.course.order[0]
    }

    /// Where each unvisited square a move away comes in [`Self::squares`].
    pub(super) fn neighbours(self, from: Square) -> impl Iterator<Item = usize> {
        self.course.neighbours(from).filter_map(move |rank| rank.checked_sub(self.kept))
    }

    /// With no squares left, whether the walk closes if it has to.
    pub(super) fn is_tour(self) -> bool {
        let closes = |head| self.course.piece.leaps_between(head, self.origin());
        !self.course.closed || self.head().is_some_and(closes)
    }

    /// How many squares have the tour's first colour and how many the other, if those alternate.
    pub(super) fn colours(self) -> Option<[usize; 2]> {
        let (counts, first) = (self.course.colours?, self.colour_of_step(0)?);
        Some([counts[first], counts[1 - first]])
    }

    pub(super) fn colours_balance(self) -> bool {
        let spare = usize::from(!self.course.closed);
        self.colours().is_none_or(|[first, other]| (other..=other + spare).contains(&first))
    }

    /// Whether colours let a square come next.
    pub(super) fn suits_next(self, square: Square) -> bool {
        self.colour_of_step(self.kept).is_none_or(|next| colour(square) == next)
    }

    /// Whether colours let a square be last.
    pub(super) fn suits_last(self, square: Square) -> bool {
        self.colour_of_step(self.course.order.len() - 1).is_none_or(|last| colour(square) == last)
    }

    /// A free start may as well be on the more numerous colour, since a tour can be reversed.
    fn colour_of_step(self, step: usize) -> Option<usize> {
        let [light, dark] = self.course.colours?;
        let first = if self.kept == 0 { usize::from(dark > light) } else { colour(self.origin()) };
        Some((first + step) % 2)
    }
}

fn colour(square: Square) -> usize {
    (square.row + square.col) as usize % 2
}
