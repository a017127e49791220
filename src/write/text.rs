//! Grids and move lists as text that reads back the same.

use std::fmt;
use std::io::{self, Write};

use super::buffer::Buffer;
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
        let mut out = Buffer::new(&mut text);
        aligned(&mut out, self).and_then(|()| out.flush()).map_err(|_| fmt::Error)?;
        f.write_str(String::from_utf8_lossy(&text).trim_end())
    }
}

pub(super) fn aligned(out: &mut Buffer, grid: &Grid) -> io::Result<()> {
    let (least, most) = grid.cells().iter().fold((0, 0), |(a, b), &c| (c.min(a), c.max(b)));
    let width = least.to_string().len().max(most.to_string().len());
    rows(out, grid, ["", "\n", "\n"], b' ', width)
}

pub(super) fn csv(out: &mut Buffer, grid: &Grid) -> io::Result<()> {
    rows(out, grid, ["", "\n", "\n"], b',', 0)
}

pub(super) fn json(out: &mut Buffer, grid: &Grid) -> io::Result<()> {
    rows(out, grid, ["[[", "],[", "]]\n"], b',', 0)
}

#[inline(always)]
fn rows(
    out: &mut Buffer,
    grid: &Grid,
    [start, between, end]: [&str; 3],
    separator: u8,
    width: usize,
) -> io::Result<()> {
    for (index, row) in grid.rows().enumerate() {
        out.pen()?.text(if index == 0 { start } else { between }).padded_number(row[0], width);
        for batch in row[1..].chunks(BATCH) {
            let mut out = out.pen()?;
            for &cell in batch {
                out.text([separator]).padded_number(cell, width);
            }
        }
    }
    out.pen()?.text(end);
    Ok(())
}

pub(super) fn list(
    out: &mut Buffer,
    squares: impl Iterator<Item = Square>,
    notation: Notation,
    size: Size,
) -> io::Result<()> {
    for (index, square) in squares.enumerate() {
        let mut out = out.pen()?;
        if index > 0 {
            out.text([if index % SQUARES_PER_LINE == 0 { b'\n' } else { b' ' }]);
        }
        match notation {
            Notation::Indices(first) => {
                out.text(itoa::Buffer::new().format(square_number(square, size, first)))
            }
            _ => out.square(square, notation, size),
        };
    }
    out.pen()?.text("\n");
    Ok(())
}
