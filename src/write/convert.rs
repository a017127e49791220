//! A board in another form, or the reason that the form cannot hold it.

use std::borrow::Cow;
use std::io::{self, Write};

use super::buffer::Buffer;
use super::{Report, svg, text};
use crate::board::{Board, BoardError, First, Grid, MoveList, Notation, Square, memory};
use crate::explain::{Fault, Path};
use crate::read::labels;
use crate::rules::Rules;

/// A form to write a board in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    /// Step numbers in aligned columns.
    #[default]
    Grid,
    /// Step numbers as a list of rows, on one line.
    Json,
    /// Step numbers parted by commas.
    Csv,
    /// Chess squares in the order visited.
    Squares,
    /// (row,col) pairs in the order visited.
    Pairs,
    /// A picture, with any faults marked.
    Svg,
}

/// Why a board was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The form would change the board. Nothing was written.
    #[error("this form cannot hold the board: {0}")]
    CannotHold(String),
    /// Memory ran out.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The output failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

fn refuse<T>(reason: impl Into<String>) -> Result<T, WriteError> {
    Err(WriteError::CannotHold(reason.into()))
}

/// Writes a board, renumbered if `first` is given. Every text form reads back as the same board.
///
/// ```
/// use ktour::{First, Format, Grid, write};
/// let board = Grid::from_rows(&[[0, 3, 6, 9], [11, 8, 1, 4], [2, 5, 10, 7]])?.into();
/// let mut text = Vec::new();
/// write(&mut text, &board, Format::Csv, Some(First::One))?;
/// assert_eq!(text, b"1,4,7,10\n12,9,2,5\n3,6,11,8\n");
/// # Ok::<(), ktour::WriteError>(())
/// ```
pub fn write(
    mut out: impl Write,
    board: &Board,
    format: Format,
    first: Option<First>,
) -> Result<(), WriteError> {
    let out = &mut Buffer::new(&mut out);
    let size = board.size();
    match format {
        Format::Svg => svg::picture(out, &Report::new(board, &Rules::ANY)?, first)?,
        Format::Squares | Format::Pairs if size.squares() > 1 => {
            write_list(out, board, format, first)?
        }
        _ => {
            let grid = as_grid(board, first)?;
            if size.cols() == 2 && size.rows() > 2 {
                return refuse("a grid of two columns would be read as a list of pairs");
            }
            // Without brackets, so small a grid would be read as prose.
            if format == Format::Json || size.rows().min(size.cols()) < 3 {
                text::json(out, &grid)?;
            } else if labels::inside(grid.cells(), size.cols()) != [0..size.rows(), 0..size.cols()]
            {
                return refuse(
                    "one side counts by ones, and without brackets would be read as labels",
                );
            } else if format == Format::Csv {
                text::csv(out, &grid)?;
            } else {
                text::aligned(out, &grid)?;
            }
        }
    }
    Ok(out.flush()?)
}

impl Report<'_> {
    /// Writes the picture of [`Format::Svg`], with the faults that this report's rules find.
    pub fn write_svg(&self, mut out: impl Write) -> Result<(), WriteError> {
        let out = &mut Buffer::new(&mut out);
        svg::picture(out, self, None)?;
        Ok(out.flush()?)
    }
}

fn as_grid(board: &Board, first: Option<First>) -> Result<Cow<'_, Grid>, WriteError> {
    let grid = match board {
        Board::Grid(grid) if !grid.oversized.is_empty() => return refuse("a number is too long"),
        Board::Grid(grid) => grid,
        Board::Moves(list) => {
            return list_as_grid(list, first.unwrap_or(list.first())).map(Cow::Owned);
        }
    };
    let Some(wanted) = first else { return Ok(Cow::Borrowed(grid)) };
    let shift = wanted.number() - Report::new(board, &Rules::ANY)?.verdict().first.number();
    if shift == 0 {
        return Ok(Cow::Borrowed(grid));
    }
    let mut cells = Vec::new();
    memory::reserve(&mut cells, grid.cells().len())?;
    cells.extend(
        grid.cells().iter().map(|&cell| if cell < 0 { cell } else { cell.saturating_add(shift) }),
    );
    Ok(Cow::Owned(Grid::new(grid.size().cols(), cells)?))
}

fn list_as_grid(list: &MoveList, first: First) -> Result<Grid, WriteError> {
    let size = list.size();
    let visits = list.squares().len() - usize::from(list.returns_to_start());
    let name = |square: Square| list.notation().name(square, size);
    if size.squares() > (64 * visits).max(1 << 16) {
        return refuse(format!("{visits} squares would make a {size} grid that is nearly empty"));
    }
    if list.returns_to_start() && !list.square(visits - 1).attacks(list.square(0)) {
        return refuse("a grid cannot show the illegal move back to the start");
    }
    let mut cells = memory::filled(Grid::UNVISITED, size.squares())?;
    for (step, square) in (first.number()..).zip(list.squares().take(visits)) {
        match size.index(square).map(|index| &mut cells[index]) {
            Some(cell @ &mut Grid::UNVISITED) => *cell = step,
            Some(_) => {
                return refuse(format!(
                    "the list revisits {}, and a grid has one step a square",
                    name(square)
                ));
            }
            None => return refuse(format!("the list leaves the board at {}", name(square))),
        }
    }
    Ok(Grid::new(size.cols(), cells)?)
}

fn write_list(
    out: &mut Buffer,
    board: &Board,
    format: Format,
    first: Option<First>,
) -> Result<(), WriteError> {
    let (size, path) = (board.size(), Path::of(board, &Rules::ANY)?);
    let first = first.unwrap_or(path.first);
    let notation = if format == Format::Squares { Notation::Chess } else { Notation::Pairs(first) };
    let squares =
        || (path.first.number()..path.last + 1).map_while(|step| path.place(step).square());
    let report = Report::new(board, &Rules::ANY)?;
    if !report.verdict().tour {
        let unvisited = |cell: &&i32| (Grid::UNVISITED..path.first.number()).contains(cell);
        let listed = squares().count();
        if let Board::Grid(grid) = board
            && listed + grid.cells().iter().filter(unvisited).count() < size.squares()
        {
            let is_numbering = |fault: &&Fault| !matches!(fault, Fault::IllegalMove { .. });
            let fault = report.verdict().faults.iter().find(is_numbering);
            return refuse(
                fault.map_or("its numbering is broken".into(), |fault| report.message(fault)),
            );
        }
        let written: Vec<i32> =
            squares().flat_map(|square| notation.written(square, size)).collect();
        let reads_back = match notation {
            Notation::Chess => {
                written.as_chunks().0.iter().all(|&[file, rank]| rank >= 0 && file > 0)
            }
            Notation::Pairs(first) => MoveList::counted_from(&written) == first,
        };
        if listed < 3 || !reads_back || MoveList::smallest_board(notation, &written) != Ok(size) {
            return refuse(format!(
                "its squares alone do not show where they lie on a {size} board"
            ));
        }
    }
    Ok(text::list(out, squares(), notation, size)?)
}
