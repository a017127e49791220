//! A board in another form, or the reason that the form cannot hold it.

use std::borrow::Cow;
use std::io::{self, Write};

use super::buffer::Buffer;
use super::{Report, svg, text};
use crate::board::{Board, BoardError, First, Grid, MoveList, Notation, Square, memory};
use crate::explain::{Fault, Path};
use crate::read::Reader;
use crate::rules::Rules;

/// A form to write a board in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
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
    let report = Report::new(board, &Rules::ANY)?;
    if format == Format::Svg {
        return svg::picture(&mut out, &report, first);
    }
    let size = board.size();
    if matches!(format, Format::Squares | Format::Pairs) && size.squares() > 1 {
        let path = as_path(&report)?;
        let first = first.unwrap_or(path.first);
        let notation =
            if format == Format::Squares { Notation::Chess } else { Notation::Pairs(first) };
        let is_same = |back: &Board| matches!(back, Board::Moves(list) if list.size() == size && list.squares().eq(path.squares()));
        return write_faithfully(&mut out, &report, is_same, |out| {
            text::list(out, path.squares(), notation, size)
        });
    }
    let grid = as_grid(&report, first)?;
    let is_same = |back: &Board| matches!(back, Board::Grid(back) if *back == *grid);
    write_faithfully(&mut out, &report, is_same, |out| match format {
        // Without brackets, so small a grid would be read as prose.
        _ if format == Format::Json || size.rows().min(size.cols()) < 3 => text::json(out, &grid),
        Format::Csv => text::csv(out, &grid),
        _ => text::aligned(out, &grid),
    })
}

/// A tour always reads back. Any other board might be taken for labels, pairs or a smaller
/// board, so it is tried first.
fn write_faithfully(
    out: &mut dyn Write,
    report: &Report,
    is_same: impl Fn(&Board) -> bool,
    write: impl Fn(&mut Buffer) -> io::Result<()>,
) -> Result<(), WriteError> {
    let write_to = |out: &mut dyn Write| {
        let mut buffer = Buffer::new(out);
        write(&mut buffer).and_then(|()| buffer.flush())
    };
    if report.verdict.tour {
        return Ok(write_to(out)?);
    }
    let mut text = Trial(Vec::new());
    write_to(&mut text)?;
    match &Reader::new(&text.0[..], &Rules::ANY).take(2).collect::<Vec<_>>()[..] {
        [Ok(back)] if is_same(&back.board) => Ok(out.write_all(&text.0)?),
        _ => refuse("it is not a tour, and would read back as something else"),
    }
}

/// Text in memory that fails, rather than aborts, when memory runs out.
struct Trial(Vec<u8>);

impl Write for Trial {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        memory::extend(&mut self.0, bytes).map(|()| bytes.len()).map_err(io::Error::other)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn as_grid<'a>(report: &Report<'a>, first: Option<First>) -> Result<Cow<'a, Grid>, WriteError> {
    let grid = match report.board {
        Board::Grid(grid) if !grid.oversized.is_empty() => return refuse("a number is too long"),
        Board::Grid(grid) => grid,
        Board::Moves(list) => {
            return list_as_grid(list, first.unwrap_or(list.first())).map(Cow::Owned);
        }
    };
    let shift = first.map_or(0, |first| first.number() - report.verdict.first.number());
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
    let visits = list.visits();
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

fn as_path<'a>(report: &Report<'a>) -> Result<Path<'a>, WriteError> {
    let path = Path::of(report.board, &report.rules)?;
    let unvisited = |&&cell: &&i32| Grid::is_unvisited(cell, path.first);
    if let (Board::Grid(grid), false) = (report.board, report.verdict.tour)
        && path.squares().count() + grid.cells().iter().filter(unvisited).count()
            < grid.cells().len()
    {
        let fault =
            report.verdict.faults.iter().find(|fault| !matches!(fault, Fault::IllegalMove { .. }));
        return refuse(
            fault.map_or("its numbering is broken".into(), |fault| report.message(fault)),
        );
    }
    Ok(path)
}
