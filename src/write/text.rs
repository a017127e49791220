//! Grids and move lists as text that reads back the same.

use std::fmt;
use std::io::{self, Write};

use super::pen::Pen;
use crate::board::notation::square_number;
use crate::board::{Grid, Notation, Size, Square};

/// Fewer than the smallest tour has, so that no line reads as a tour of its own.
const SQUARES_PER_LINE: usize = 8;

/// Cells written between checks for room.
const BATCH: usize = 32;

/// Step numbers in aligned columns, a line a row.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        aligned(&mut text, self).map_err(|_| fmt::Error)?;
        f.write_str(String::from_utf8_lossy(&text).trim_end())
    }
}

pub(super) fn aligned(out: &mut dyn Write, grid: &Grid) -> io::Result<()> {
    let (least, most) = grid.cells().iter().fold((0, 0), |(a, b), &c| (c.min(a), c.max(b)));
    let width = least.to_string().len().max(most.to_string().len());
    rows(out, grid, ["", "\n", "\n"], b' ', width)
}

pub(super) fn csv(out: &mut dyn Write, grid: &Grid) -> io::Result<()> {
    rows(out, grid, ["", "\n", "\n"], b',', 0)
}

pub(super) fn json(out: &mut dyn Write, grid: &Grid) -> io::Result<()> {
    rows(out, grid, ["[[", "],[", "]]\n"], b',', 0)
}

#[inline(always)]
fn rows(
    out: &mut dyn Write,
    grid: &Grid,
    [start, between, end]: [&str; 3],
    separator: u8,
    width: usize,
) -> io::Result<()> {
    let mut pen = Pen::new(out);
    for (index, row) in grid.rows().enumerate() {
        pen.make_room()?
            .text(if index == 0 { start } else { between })
            .padded_number(row[0], width);
        for batch in row[1..].chunks(BATCH) {
            pen.make_room()?;
            for &cell in batch {
                pen.text([separator]).padded_number(cell, width);
            }
        }
    }
    pen.text(end).flush()
}

pub(super) fn list(
    out: &mut dyn Write,
    squares: impl Iterator<Item = Square>,
    notation: Notation,
    size: Size,
) -> io::Result<()> {
    let mut pen = Pen::new(out);
    for (index, square) in squares.enumerate() {
        pen.make_room()?;
        if index > 0 {
            pen.text([if index % SQUARES_PER_LINE == 0 { b'\n' } else { b' ' }]);
        }
        match notation {
            Notation::Indices(first) => {
                pen.text(itoa::Buffer::new().format(square_number(square, size, first)))
            }
            _ => pen.square(square, notation, size),
        };
    }
    pen.text("\n").flush()
}
