//! The board as text, with its faults marked.

use std::borrow::Cow;
use std::fmt;

use super::marks::Mark;
use super::style::{Style, Tone};
use crate::board::{Board, Grid, Part, Size, Square};

/// A board up to this many a side is shown whole, and a larger one through a window.
const WHOLE: usize = 16;
const WINDOW: usize = 9;

/// A longer number is cut short.
const MAX_CELL: usize = 11;

/// `marks` come most important first, and the window shows the first two if it can.
pub(super) fn draw(
    f: &mut fmt::Formatter<'_>,
    board: &Board,
    marks: &[(Square, Mark)],
    is_hole: impl Fn(Square) -> bool,
    style: Style,
) -> fmt::Result {
    let Some(part) = window(marks, board.size()) else { return Ok(()) };
    let Some(mut cells) = cells(board, part) else { return Ok(()) };
    for (index, cell) in cells.iter_mut().enumerate() {
        if cell == "." && is_hole(part.square(index)) {
            *cell = "#".into();
        }
    }
    let mut shown = vec![None; cells.len()];
    for &(square, mark) in marks.iter().rev() {
        part.index(square).into_iter().for_each(|index| shown[index] = Some(mark));
    }

    let labels = |index| board.notation().labels(part.square(index), board.size());
    let cols = part.size.cols();
    let margin = labels(0)[0].len().max(labels(cells.len() - 1)[0].len()) + 2;
    let width =
        cells.iter().map(|it| it.chars().count()).fold(labels(cols - 1)[1].len(), usize::max);
    let (quiet, end) = style.codes(Tone::Quiet);
    write!(f, "\n{:margin$} {quiet} ", "")?;
    (0..cols).try_for_each(|col| write!(f, "  {:>width$}", labels(col)[1]))?;
    writeln!(f, "{end}")?;
    for (row, (cells, marks)) in cells.chunks(cols).zip(shown.chunks(cols)).enumerate() {
        let mut line = format!("{quiet}{:>margin$} |{end} ", labels(row * cols)[0]);
        for (cell, mark) in cells.iter().zip(marks) {
            line += &match mark.map(look) {
                Some((tone, [open, close], _)) => {
                    style.paint(tone, format_args!("{open}{cell:>width$}{close}")).to_string()
                }
                None => format!(" {cell:>width$} "),
            };
        }
        writeln!(f, "{}", line.trim_end())?;
    }

    let mut kinds: Vec<Mark> = shown.into_iter().flatten().collect();
    kinds.sort_unstable();
    kinds.dedup();
    let mut legend = Vec::new();
    for (_, [open, close], meaning) in kinds.into_iter().map(look) {
        let verb = if legend.is_empty() { "marks " } else { "" };
        legend.push(format!("{open} {close} {verb}{meaning}"));
    }
    let cut = if part.size == board.size() { "" } else { "; only part of the board is shown" };
    writeln!(f, "\n  {quiet}{}{cut}{end}", legend.join(", "))
}

fn look(mark: Mark) -> (Tone, [char; 2], &'static str) {
    match mark {
        Mark::FirstFault => (Tone::Bad, ['[', ']'], "the first fault"),
        Mark::OtherFault => (Tone::Lesser, ['(', ')'], "other faults"),
        Mark::Fatal => (Tone::Bad, ['<', '>'], "the fatal move"),
        Mark::Instead => (Tone::Good, ['{', '}'], "where to go instead"),
        Mark::Reason => (Tone::Hint, ['*', '*'], "why it is fatal"),
    }
}

fn cells(board: &Board, part: Part) -> Option<Vec<Cow<'_, str>>> {
    let text = |written: Cow<'_, str>| match written.len() {
        _ if written.parse() == Ok(Grid::UNVISITED) => ".".into(),
        ..=MAX_CELL => written.into_owned().into(),
        _ => written.chars().take(3).chain(['…']).collect(),
    };
    match board {
        Board::Grid(grid) => (0..part.size.squares())
            .map(|index| grid.written(part.square(index)).map(text))
            .collect(),
        Board::Moves(list) => {
            let steps = list.steps_in(part, list.first()).ok()?;
            Some(steps.iter().map(|step| text(step.to_string().into())).collect())
        }
    }
}

/// The part to show: round the first mark, and the second too if that is near.
fn window(marks: &[(Square, Mark)], size: Size) -> Option<Part> {
    let (first, second) = (marks.first()?.0, marks.get(1).or(marks.first())?.0);
    let along = |first: i32, second: i32, side: usize| {
        let length = if side <= WHOLE { side } else { WINDOW } as i64;
        let (first, second) = (i64::from(first), i64::from(second));
        let middle = if (second - first).abs() < length { first.midpoint(second) } else { first };
        ((middle - length / 2).clamp(0, side as i64 - length) as i32, length as usize)
    };
    let (top, rows) = along(first.row, second.row, size.rows());
    let (left, cols) = along(first.col, second.col, size.cols());
    Some(Part { top_left: Square::new(top, left), size: Size::new(rows, cols).ok()? })
}
