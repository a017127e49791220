//! A board given as the squares in the order visited.

use fearless_simd::{Level, dispatch, i32x16, prelude::*};

use super::{BoardError, First, Grid, Notation, Part, Size, Square, memory};

/// The squares that the knight visits, in order. It need not be a tour.
///
/// ```
/// use ktour::{First, MoveList, Square};
/// let list = MoveList::from_pairs(vec![1, 1, 2, 3, 3, 1], None, None)?;
/// assert_eq!((list.first(), list.size().to_string()), (First::One, "3×3".into()));
/// assert_eq!(list.squares().nth(1), Some(Square::new(1, 2)));
/// # Ok::<(), ktour::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveList {
    size: Size,
    notation: Notation,
    first: First,
    /// Two numbers a square, as written, so that reading a list never copies it.
    written: Vec<i32>,
}

impl MoveList {
    /// A list from row, column, row, column…
    ///
    /// Without `first`, pairs count from 0 if a 0 occurs and otherwise from 1. Without `size`,
    /// the board is the smallest that holds them.
    pub fn from_pairs(
        pairs: Vec<i32>,
        size: Option<Size>,
        first: Option<First>,
    ) -> Result<Self, BoardError> {
        let first = first.unwrap_or_else(|| Self::counted_from(&pairs));
        Self::new(Notation::Pairs(first), pairs, size, first)
    }

    /// A list of squares on a board of the given size, with steps and pairs counted from 0.
    pub fn from_squares(
        squares: impl IntoIterator<Item = Square>,
        size: Size,
    ) -> Result<Self, BoardError> {
        let mut pairs = Vec::new();
        squares.into_iter().try_for_each(|at| memory::extend(&mut pairs, &[at.row, at.col]))?;
        Self::from_pairs(pairs, Some(size), Some(First::Zero))
    }

    /// A list from square numbers, row × columns + column.
    ///
    /// Without `first`, they count from 0 if a 0 occurs and otherwise from 1. Without `size`,
    /// the board is the smallest square one that holds them.
    pub fn from_indices(
        indices: &[i32],
        size: Option<Size>,
        first: Option<First>,
    ) -> Result<Self, BoardError> {
        let first = first.unwrap_or_else(|| Self::counted_from(indices));
        let from_zero = indices.iter().map(|index| index.saturating_sub(first.number()));
        let side = || from_zero.clone().fold(0, i32::max).isqrt() as usize + 1;
        let size = size.map_or_else(|| Size::new(side(), side()), Ok)?;
        let (cols, mut written) = (size.cols() as i32, memory::room_for(2 * indices.len())?);
        written.extend(from_zero.flat_map(|at| [at.div_euclid(cols), at.rem_euclid(cols)]));
        Self::new(Notation::Indices(first), written, Some(size), first)
    }

    pub(crate) fn counted_from(pairs: &[i32]) -> First {
        if pairs.contains(&0) { First::Zero } else { First::One }
    }

    pub(crate) fn new(
        notation: Notation,
        written: Vec<i32>,
        size: Option<Size>,
        first: First,
    ) -> Result<Self, BoardError> {
        if !written.len().is_multiple_of(2) {
            return Err(BoardError::Ragged { row: written.len() / 2, found: 1, expected: 2 });
        }
        // A closing move makes a list one longer than its board.
        Size::new(written.len().min(1), (written.len() / 2).saturating_sub(1).max(1))?;
        let size = size.map_or_else(|| Self::smallest_board(notation, &written), Ok)?;
        Ok(Self { size, notation, first, written })
    }

    pub(crate) fn smallest_board(notation: Notation, written: &[i32]) -> Result<Size, BoardError> {
        let origin = i32::from(notation != Notation::Pairs(First::Zero));
        let [a, b] = dispatch!(Level::new(), simd => {
            let (chunks, rest) = written.as_chunks::<16>();
            let mut lanes = i32x16::splat(simd, origin);
            for chunk in chunks {
                lanes = lanes.max(i32x16::load_array_ref(simd, chunk));
            }
            let (even, odd) = lanes.deinterleave(lanes);
            let most = [even.reduce_max(), odd.reduce_max()];
            rest.as_chunks().0.iter().fold(most, |[a, b], &[c, d]| [a.max(c), b.max(d)])
        })
        .map(|most| (most - origin) as usize + 1);
        if notation == Notation::Chess { Size::new(b, a) } else { Size::new(a, b) }
    }

    /// Rows by columns.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// How the squares were written.
    pub fn notation(&self) -> Notation {
        self.notation
    }

    /// The number of the first step, which is also what pairs count from.
    pub fn first(&self) -> First {
        self.first
    }

    /// Every square as listed, a closing return to the start included.
    #[inline]
    pub fn squares(&self) -> impl ExactSizeIterator<Item = Square> + DoubleEndedIterator + Clone {
        let (notation, size) = (self.notation, self.size);
        self.written().iter().map(move |&pair| notation.square(pair, size))
    }

    /// The two numbers of each square, as written.
    #[inline]
    pub(crate) fn written(&self) -> &[[i32; 2]] {
        self.written.as_chunks().0
    }

    /// The square at a place in the list.
    #[inline]
    pub(crate) fn square(&self, index: usize) -> Square {
        self.notation.square(self.written()[index], self.size)
    }

    /// The first step on each square of a part of the board, in reading order, counted from `first`.
    pub(crate) fn steps_in(&self, part: Part, first: First) -> Result<Vec<i32>, BoardError> {
        let (squares, size) = (self.visits(), part.size);
        if size.squares() > (64 * squares).max(1 << 16) {
            return Err(BoardError::NearlyEmpty { squares, size });
        }
        let mut cells = memory::filled(Grid::UNVISITED, size.squares())?;
        for (place, square) in self.squares().enumerate().rev() {
            if let Some(index) = part.index(square) {
                cells[index] = place as i32 + first.number();
            }
        }
        Ok(cells)
    }

    /// How many squares are listed, not counting a closing return to the start.
    #[inline]
    pub fn visits(&self) -> usize {
        self.written().len() - usize::from(self.returns_to_start())
    }

    /// Whether the last move goes back to the first square.
    pub fn returns_to_start(&self) -> bool {
        self.written.len() > 2 && self.written.first_chunk::<2>() == self.written.last_chunk()
    }
}
