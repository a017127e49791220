//! A board in another form, or the reason that the form cannot hold it.

use std::borrow::Cow;
use std::io::Write;

use super::read_back::write_if_faithful;
use super::{Report, WriteError, svg, text};
use crate::board::{Board, First, Grid, Notation, Square, memory};
use crate::explain::{Fault, Path};
use crate::rules::{Input, Rules};

/// A form to write a board in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Format {
    /// Step numbers in aligned columns.
    #[default]
    Grid,
    /// Step numbers as a list of rows, on one line.
    Json,
    /// Step numbers separated by commas.
    Csv,
    /// Chess squares in the order visited.
    Squares,
    /// (row,col) pairs in the order visited.
    Pairs,
    /// Square numbers, row × columns + column, in the order visited.
    Indices,
    /// A picture, with any faults marked.
    Svg,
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
    out: impl Write,
    board: &Board,
    format: Format,
    first: Option<First>,
) -> Result<(), WriteError> {
    Report::new(board, &Rules::ANY)?.write_board(out, format, first)
}

impl<'a> Report<'a> {
    /// As [`write()`], for a board with this report's holes and piece. The text reads back under
    /// its rules; square numbers also need to be read as such, and their size unless it is square.
    pub fn write_board(
        &self,
        mut out: impl Write,
        format: Format,
        first: Option<First>,
    ) -> Result<(), WriteError> {
        let size = self.board.size();
        let mut reading = Rules { first, input: None, ..self.rules.clone() };
        let notation: fn(First) -> Notation = match format {
            Format::Svg => return svg::picture(&mut out, self, first),
            Format::Squares if size.squares() > 1 => |_| Notation::Chess,
            Format::Pairs if size.squares() > 1 => Notation::Pairs,
            Format::Indices => {
                (reading.input, reading.size) = (Some(Input::Indices), Some(size));
                Notation::Indices
            }
            _ => return self.write_grid(&mut out, format, first, &reading),
        };
        let path = self.as_path()?;
        // Numbers among which there is no 0 are read as counted from 1.
        let writes_zero = |at: Square| match format {
            Format::Pairs => at.row == 0 || at.col == 0,
            _ => at == Square::TOP_LEFT,
        };
        let own = || if path.squares().any(writes_zero) { path.first } else { First::One };
        let notation = notation(first.unwrap_or_else(own));
        let is_same = |back: &Board| matches!(back, Board::Moves(list) if list.size() == size && list.squares().eq(path.squares()));
        let write = |out: &mut dyn Write| text::list(out, path.squares(), notation, size);
        if self.is_plain_tour() {
            return Ok(write(&mut out)?);
        }
        write_if_faithful(&mut out, &reading, is_same, write)
    }

    /// Writes the picture of [`Format::Svg`], with the faults under this report's rules.
    pub fn write_svg(&self, out: impl Write) -> Result<(), WriteError> {
        self.write_board(out, Format::Svg, None)
    }

    fn write_grid(
        &self,
        out: &mut dyn Write,
        format: Format,
        first: Option<First>,
        reading: &Rules,
    ) -> Result<(), WriteError> {
        let (grid, size) = (self.to_grid(first)?, self.board.size());
        let is_same = |back: &Board| matches!(back, Board::Grid(back) if *back == *grid);
        let write = |out: &mut dyn Write| match format {
            // Without brackets, so small a grid would be read as prose.
            _ if format == Format::Json || size.rows().min(size.cols()) < 3 => {
                text::json(out, &grid)
            }
            Format::Csv => text::csv(out, &grid),
            _ => text::aligned(out, &grid),
        };
        // A table of the size asked for is always a grid.
        if self.is_plain_tour() || (self.verdict.tour && reading.required_size() == Some(size)) {
            return Ok(write(out)?);
        }
        write_if_faithful(out, reading, is_same, write)
    }

    /// A knight's tour of a rectangle reads back the same in every form. Other boards might be
    /// taken for labels, pairs or a smaller board.
    fn is_plain_tour(&self) -> bool {
        self.verdict.tour && self.rules.is_plain() && !self.rules.assumes_holes()
    }

    /// The board as a grid, renumbered if `first` is given, or why no grid can hold it.
    pub fn to_grid(&self, first: Option<First>) -> Result<Cow<'a, Grid>, WriteError> {
        let (size, own) = (self.board.size(), self.verdict.first);
        let cells = match (self.board, first.unwrap_or(own)) {
            (Board::Grid(grid), _) if !grid.oversized.is_empty() => {
                return WriteError::refuse("a number is too long");
            }
            (Board::Grid(grid), first) if first == own => return Ok(Cow::Borrowed(grid)),
            (Board::Grid(grid), first) => {
                let mut cells = memory::copied(grid.cells())?;
                let shift = first.number() - own.number();
                cells
                    .iter_mut()
                    .for_each(|it| *it = it.saturating_add(if *it < 0 { 0 } else { shift }));
                cells
            }
            (Board::Moves(list), first) => {
                let cells = list.steps_in(size.into(), first).map_err(WriteError::from_layout)?;
                let steps = (first.number()..).zip(list.squares().take(list.visits()));
                let holds = |&(step, at): &_| size.index(at).is_some_and(|at| cells[at] == step);
                let (start, end) = (list.square(0), list.square(list.visits() - 1));
                if !self.verdict.tour
                    && let Some((_, lost)) = steps.into_iter().find(|it| !holds(it))
                {
                    let name = self.board.name(lost);
                    return WriteError::refuse(match size.index(lost) {
                        Some(_) => {
                            format!(
                                "the list revisits {name}, and a grid has only one number for each square"
                            )
                        }
                        None => format!("the list leaves the board at {name}"),
                    });
                } else if list.returns_to_start() && !self.rules.piece.leaps_between(end, start) {
                    return WriteError::refuse(
                        "a grid cannot show the illegal move back to the start",
                    );
                }
                cells
            }
        };
        Ok(Cow::Owned(Grid::new(size.cols(), cells)?))
    }

    /// The board as a list, unless it is a grid with steps that the list would leave out.
    fn as_path(&self) -> Result<Path<'a>, WriteError> {
        let path = self.path()?;
        let is_step = |&&cell: &&i32| !Grid::is_unvisited(cell, path.first);
        if let (Board::Grid(grid), false) = (self.board, self.verdict.tour)
            && path.squares().count() < grid.cells().iter().filter(is_step).count()
        {
            let fault =
                self.verdict.faults.iter().find(|it| !matches!(it, Fault::IllegalMove { .. }));
            return WriteError::refuse(
                fault.map_or("its numbering is broken".into(), |it| self.message(it)),
            );
        }
        Ok(path)
    }
}

impl Board {
    /// This board as a grid in its own numbering, or why no grid can hold it.
    pub fn to_grid(&self) -> Result<Cow<'_, Grid>, WriteError> {
        Report::new(self, &Rules::ANY)?.to_grid(None)
    }
}
