//! The board as text, with its faults marked.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use super::Report;
use super::report::Tone;
use crate::board::{Board, Grid, Square};
use crate::explain::Fault;

/// A board up to this many a side is shown whole, and a larger one through a window.
const WHOLE: usize = 16;
const WINDOW: usize = 9;

/// A longer number is cut short.
const MAX_CELL: usize = 11;

pub(super) fn draw(f: &mut fmt::Formatter<'_>, report: &Report) -> fmt::Result {
    let (board, size, style) = (report.board, report.board.size(), report.style);
    let mut marked =
        report.verdict.faults.iter().map(Fault::squares).filter(|squares| !squares.is_empty());
    let Some(first_fault) = marked.next() else { return Ok(()) };
    let rows = window(first_fault.iter().map(|square| square.row), size.rows());
    let cols = window(first_fault.iter().map(|square| square.col), size.cols());
    let slot = |Square { row, col }: Square| {
        (rows.contains(&row) && cols.contains(&col))
            .then(|| (row - rows.start) as usize * cols.len() + (col - cols.start) as usize)
    };
    let squares =
        || rows.clone().flat_map(|row| cols.clone().map(move |col| Square::new(row, col)));

    let mut cells = vec![Cow::Borrowed("."); rows.len() * cols.len()];
    match board {
        Board::Grid(grid) => {
            for (cell, number) in
                cells.iter_mut().zip(squares().filter_map(|square| grid.get(square)))
            {
                *cell = if number == Grid::UNVISITED {
                    ".".into()
                } else {
                    shortened(grid.spell(number))
                };
            }
        }
        Board::Moves(list) => {
            // Backwards, so that a revisited square shows its first step.
            for (place, square) in list.squares().enumerate().rev() {
                if let Some(slot) = slot(square) {
                    cells[slot] = (place as i32 + list.first().number()).to_string().into();
                }
            }
        }
    }
    let mut marks = vec![None; cells.len()];
    marked.flatten().filter_map(slot).for_each(|slot| marks[slot] = Some((Tone::Lesser, '(', ')')));
    let has_others = marks.iter().any(Option::is_some);
    first_fault
        .into_iter()
        .filter_map(slot)
        .for_each(|slot| marks[slot] = Some((Tone::Bad, '[', ']')));

    let label = |row, col| board.notation().labels(Square::new(row, col), size);
    let margin = rows.clone().map(|row| label(row, 0)[0].len()).max().unwrap_or(0) + 2;
    let width = cells
        .iter()
        .map(|cell| cell.chars().count())
        .fold(label(0, cols.end - 1)[1].len(), usize::max);
    let (quiet, end) = style.codes(Tone::Quiet);
    write!(f, "\n{:margin$} {quiet} ", "")?;
    cols.clone().try_for_each(|col| write!(f, "  {:>width$}", label(0, col)[1]))?;
    writeln!(f, "{end}")?;
    for ((row, cells), marks) in
        rows.clone().zip(cells.chunks(cols.len())).zip(marks.chunks(cols.len()))
    {
        let mut line = format!("{quiet}{:>margin$} |{end} ", label(row, 0)[0]);
        for (cell, mark) in cells.iter().zip(marks) {
            line += &match mark {
                Some((tone, open, close)) => {
                    style.paint(*tone, format_args!("{open}{cell:>width$}{close}")).to_string()
                }
                None => format!(" {cell:>width$} "),
            };
        }
        writeln!(f, "{}", line.trim_end())?;
    }
    let others = if has_others { ", ( ) the others" } else { "" };
    let part = if cells.len() < size.squares() { "; only part of the board is shown" } else { "" };
    writeln!(f, "\n  {quiet}[ ] marks the first fault{others}{part}{end}")
}

/// The rows or columns to show: round the first position, and the second too if that is near.
fn window(mut positions: impl Iterator<Item = i32>, side: usize) -> Range<i32> {
    let length = if side <= WHOLE { side } else { WINDOW } as i64;
    let first = i64::from(positions.next().unwrap_or(0));
    let second = positions.next().map(i64::from).filter(|second| (second - first).abs() < length);
    let start =
        (second.unwrap_or(first).midpoint(first) - length / 2).clamp(0, side as i64 - length);
    start as i32..(start + length) as i32
}

fn shortened(cell: Cow<'_, str>) -> Cow<'_, str> {
    if cell.len() <= MAX_CELL { cell } else { cell.chars().take(3).chain(['…']).collect() }
}
