//! The dimensions of a board.

use std::{fmt, str::FromStr};

use serde::Serialize;

use super::{BoardError, Square};

/// Rows by columns: at least 1×1 and at most [`Size::MAX_SQUARES`] squares.
///
/// ```
/// let size: ktour::Size = "3x4".parse()?;
/// assert_eq!((size.rows(), size.cols(), size.squares()), (3, 4, 12));
/// # Ok::<(), ktour::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Size {
    rows: u32,
    cols: u32,
}

impl Size {
    /// The largest board: 2³⁰ squares.
    pub const MAX_SQUARES: usize = 1 << 30;

    /// A size, unless it is empty or past the limit.
    #[inline]
    pub fn new(rows: usize, cols: usize) -> Result<Self, BoardError> {
        match rows.saturating_mul(cols) {
            0 => Err(BoardError::Empty),
            1..=Self::MAX_SQUARES => Ok(Self { rows: rows as u32, cols: cols as u32 }),
            _ => Err(BoardError::TooLarge),
        }
    }

    /// The size that `count` cells fill, `cols` to a row.
    #[inline]
    pub(crate) fn of_cells(count: usize, cols: usize) -> Result<Self, BoardError> {
        let size = Self::new(count.div_ceil(cols.max(1)), cols)?;
        match count % cols {
            0 => Ok(size),
            found => Err(BoardError::Ragged { row: size.rows() - 1, found, expected: cols }),
        }
    }

    /// The number of rows.
    #[inline]
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    #[inline]
    pub const fn cols(self) -> usize {
        self.cols as usize
    }

    /// The number of squares.
    #[inline]
    pub const fn squares(self) -> usize {
        self.rows() * self.cols()
    }

    /// Where a square comes in reading order, if it is on the board.
    #[inline]
    pub fn index(self, square: Square) -> Option<usize> {
        let (row, col) = (square.row as u32, square.col as u32);
        (row < self.rows && col < self.cols).then(|| (row * self.cols + col) as usize)
    }

    /// The square at a place in reading order.
    #[inline]
    pub(crate) fn square(self, index: usize) -> Square {
        Square::new((index as u32 / self.cols) as i32, (index as u32 % self.cols) as i32)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}

impl FromStr for Size {
    type Err = BoardError;

    /// Parses `N` or `RxC`.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        let side = |side: &str| match side.trim().parse::<usize>() {
            Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => {
                Err(BoardError::TooLarge)
            }
            parsed => {
                parsed.map_err(|_| BoardError::Syntax("a size is N or RxC, such as 8 or 3x4"))
            }
        };
        let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Self::new(side(rows)?, side(cols)?)
    }
}

/// A rectangle of a board's squares.
#[derive(Clone, Copy)]
pub(crate) struct Part {
    pub top_left: Square,
    pub size: Size,
}

impl Part {
    /// Where a square comes in the part's reading order, if it is in it.
    #[inline]
    pub fn index(self, Square { row, col }: Square) -> Option<usize> {
        let Square { row: top, col: left } = self.top_left;
        self.size.index(Square::new(row.wrapping_sub(top), col.wrapping_sub(left)))
    }

    pub fn square(self, index: usize) -> Square {
        let Square { row, col } = self.size.square(index);
        Square::new(self.top_left.row + row, self.top_left.col + col)
    }
}

impl From<Size> for Part {
    fn from(size: Size) -> Self {
        Self { top_left: Square::TOP_LEFT, size }
    }
}
