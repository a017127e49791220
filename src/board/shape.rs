//! A board with holes in it.

use std::sync::Arc;
use std::{fmt, str::FromStr};

use super::{BoardError, Size, Square, memory};

/// Which places of a rectangle are squares, and which are holes. Cloning it is cheap.
///
/// ```
/// use ktour::{Shape, Square};
/// let ring: Shape = "...\n.#.\n...".parse()?;
/// assert_eq!((ring.squares(), ring.contains(Square::new(1, 1))), (8, false));
/// # Ok::<(), ktour::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    size: Size,
    squares: usize,
    first: Square,
    holes: Arc<Vec<bool>>,
}

impl Shape {
    /// A shape from whether each place is a hole, in reading order, `cols` to a row.
    pub fn new(cols: usize, holes: Vec<bool>) -> Result<Self, BoardError> {
        let size = Size::of_cells(holes.len(), cols)?;
        let first = holes.iter().position(|&hole| !hole).ok_or(BoardError::Empty)?;
        let squares = holes.iter().filter(|&&hole| !hole).count();
        Ok(Self { size, squares, first: size.square(first), holes: Arc::new(holes) })
    }

    /// Rows by columns, holes included.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of squares, without the holes.
    #[inline]
    pub fn squares(&self) -> usize {
        self.squares
    }

    /// The first square in reading order.
    #[inline]
    pub(crate) fn first_square(&self) -> Square {
        self.first
    }

    /// Whether a square is on the board and no hole.
    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        self.size.index(square).is_some_and(|index| !self.holes[index])
    }

    /// Whether each place is a hole, in reading order.
    #[inline]
    pub fn holes(&self) -> &[bool] {
        &self.holes
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.holes.chunks(self.size.cols()).try_for_each(|row| {
            row.iter().try_for_each(|&hole| f.write_str(if hole { "#" } else { "." }))?;
            writeln!(f)
        })
    }
}

impl FromStr for Shape {
    type Err = BoardError;

    /// Parses a line a row, with `.` for a square and `#` for a hole.
    ///
    /// Spaces, commas, semicolons, bars and quotes may part the marks, and empty lines are skipped.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        let is_mark = |c: &char| !c.is_whitespace() && !",;|\"\u{feff}".contains(*c);
        let (mut holes, mut cols) = (Vec::new(), 0);
        for (line, marks) in (1..).zip(text.lines()).flat_map(|(line, text)| {
            text.split('\r').map(move |row| (line, row.chars().filter(is_mark)))
        }) {
            let before = holes.len();
            for mark in marks {
                if !matches!(mark, '.' | '#') {
                    return Err(BoardError::ShapeMark { line, mark });
                }
                memory::push(&mut holes, mark == '#')?;
            }
            match holes.len() - before {
                found if cols == 0 => cols = found,
                found if found == 0 || found == cols => {}
                found => {
                    return Err(BoardError::Ragged { row: before / cols, found, expected: cols });
                }
            }
        }
        Self::new(cols, holes)
    }
}
