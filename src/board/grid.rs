//! A board given as the step number of each square.

use std::borrow::Cow;
use std::fmt::Display;

use super::{BoardError, First, Oversized, Size, Square, memory};

/// For each square, the step at which the knight stands there. It need not be a tour.
///
/// ```
/// use ktour::{Grid, Square};
/// let grid = Grid::from_rows(&[[0, 3, 6], [5, 8, 1], [2, 7, 4]])?;
/// assert_eq!(grid.get(Square::new(1, 2)), Some(1));
/// # Ok::<(), ktour::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    cells: Vec<i32>,
    pub(crate) oversized: Oversized,
}

impl Grid {
    /// The cell of a square that the knight never reached.
    pub const UNVISITED: i32 = -1;

    /// The least number that is a step on no board.
    pub(crate) const OVERSIZED: i32 = Size::MAX_SQUARES as i32 + 1;

    /// Whether a cell marks a square not visited, as 0 also does in a grid numbered from 1.
    #[inline]
    pub(crate) fn is_unvisited(cell: i32, first: First) -> bool {
        (Self::UNVISITED..first.number()).contains(&cell)
    }

    /// A grid from its cells in reading order, `cols` to a row.
    pub fn new(cols: usize, cells: Vec<i32>) -> Result<Self, BoardError> {
        let size = Size::of_cells(cells.len(), cols)?;
        Ok(Self { size, cells, oversized: Oversized::default() })
    }

    /// The same, from cells among which are the handles of `oversized`, in order.
    #[inline]
    pub(crate) fn with_handles(
        cols: usize,
        mut cells: Vec<i32>,
        mut oversized: Oversized,
    ) -> Result<Self, BoardError> {
        if !oversized.is_empty() {
            for (place, cell) in cells.iter_mut().enumerate() {
                if let Some(number) = oversized.get(*cell) {
                    *cell = nearest(&number);
                    oversized.pin(place)?;
                }
            }
        }
        Ok(Self { oversized, ..Self::new(cols, cells)? })
    }

    /// A grid copied from rows of equal length, of any integer type.
    pub fn from_rows<R, T>(rows: &[R]) -> Result<Self, BoardError>
    where
        R: AsRef<[T]>,
        T: Copy + TryInto<i32> + Display,
    {
        let expected = rows.first().map_or(0, |row| row.as_ref().len());
        if let Some(row) = rows.iter().position(|row| row.as_ref().len() != expected) {
            return Err(BoardError::Ragged { row, found: rows[row].as_ref().len(), expected });
        }
        let mut cells = memory::room_for(Size::new(rows.len(), expected)?.squares())?;
        let mut oversized = Oversized::default();
        for row in rows.iter().map(AsRef::as_ref) {
            let start = cells.len();
            cells.extend(row.iter().map(|&number| number.try_into().unwrap_or(0)));
            for (place, number) in (start..).zip(row).filter(|&(_, &it)| it.try_into().is_err()) {
                let number = number.to_string();
                cells[place] = nearest(&number);
                oversized.keep(number.as_bytes()).and_then(|_| oversized.pin(place))?;
            }
        }
        Ok(Self { oversized, ..Self::new(expected, cells)? })
    }

    /// Rows by columns.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cells in reading order. A number too long for one is `i32::MAX` or `i32::MIN` there, and
    /// whole in [`Self::written`].
    #[inline]
    pub fn cells(&self) -> &[i32] {
        &self.cells
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[i32]> {
        self.cells.chunks_exact(self.size.cols())
    }

    /// The number on a square, if the square is on the board.
    #[inline]
    pub fn get(&self, square: Square) -> Option<i32> {
        self.size.index(square).map(|index| self.cells[index])
    }

    /// The places, in reading order, of the cells that pass a test which few cells pass.
    #[inline]
    pub(crate) fn indices_where(
        &self,
        wanted: impl Fn(i32) -> bool + Copy,
    ) -> impl Iterator<Item = usize> {
        const BLOCK: usize = 64;
        // With no early exit, this is vector code.
        let has_any =
            move |block: &[i32]| block.iter().fold(false, |any, &cell| any | wanted(cell));
        let blocks = self.cells.chunks(BLOCK).zip((0..).step_by(BLOCK));
        let blocks = blocks.filter(move |(block, _)| has_any(block));
        let cells = blocks.flat_map(|(block, start)| block.iter().zip(start..));
        cells.filter(move |&(&cell, _)| wanted(cell)).map(|(_, index)| index)
    }

    /// The squares that hold a number.
    pub(crate) fn squares_with(&self, number: i32) -> impl Iterator<Item = Square> {
        self.indices_where(move |cell| cell == number).map(|index| self.size.square(index))
    }

    /// The number on a square as it was written, however long, if the square is on the board.
    pub fn written(&self, square: Square) -> Option<Cow<'_, str>> {
        let place = self.size.index(square)?;
        Some(self.oversized.at(place).unwrap_or_else(|| self.cells[place].to_string().into()))
    }
}

/// The cell that is nearest to a number.
fn nearest(number: &str) -> i32 {
    number.parse().unwrap_or(if number.starts_with('-') { i32::MIN } else { i32::MAX })
}
