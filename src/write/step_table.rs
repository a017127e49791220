//! The verification table: a row for each move.

use std::io::{self, Write};

use super::buffer::Buffer;
use super::report::Tone;
use super::{Report, WriteError};
use crate::board::Square;
use crate::explain::{Move, Step, steps};

/// A form to write the verification table in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum TableFormat {
    /// Aligned columns, then the totals and the result.
    #[default]
    Text,
    /// A header and the rows.
    Csv,
    /// One object: the verdict, and the rows under `steps`.
    Json,
}

const HEADINGS: [&str; 7] = ["check", "step k-1", "step k", "from", "to", "|Δrow|", "|Δcol|"];

impl Move {
    /// Its name in tables.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Legal => "legal",
            Self::Illegal => "illegal",
            Self::Missing => "missing",
            Self::Repeated => "repeated",
        }
    }
}

impl Report<'_> {
    /// Writes the verification table, or only its rows that are not legal moves.
    pub fn write_steps(
        &self,
        mut out: impl Write,
        format: TableFormat,
        only_faults: bool,
    ) -> Result<(), WriteError> {
        let out = &mut Buffer::new(&mut out);
        let has_rows = !(only_faults && self.verdict.tour);
        let all = has_rows.then(|| steps(self.board, &self.rules)).transpose()?;
        let count = all.as_ref().map_or(0, ExactSizeIterator::len);
        let rows =
            all.into_iter().flatten().filter(|step| !(only_faults && step.result == Move::Legal));
        match format {
            TableFormat::Text => self.text_rows(out, rows, count)?,
            TableFormat::Csv => self.csv_rows(out, rows)?,
            TableFormat::Json => self.json_rows(out, rows)?,
        }
        Ok(out.flush()?)
    }

    fn text_rows(
        &self,
        out: &mut Buffer,
        rows: impl Iterator<Item = Step>,
        count: usize,
    ) -> io::Result<()> {
        let (size, notation) = (self.board.size(), self.board.notation());
        let digits = |number: usize| number.to_string().len();
        let corner =
            |row: usize| self.board.name(Square::new(row as i32, size.cols() as i32 - 1)).len();
        let (step, name) = (digits(count + 1), corner(0).max(corner(size.rows() - 1)));
        let needed = [step, step, step, name, name, digits(size.rows()), digits(size.cols())];
        let mut widths: [usize; 7] =
            std::array::from_fn(|at| needed[at].max(HEADINGS[at].chars().count()) + 2);
        widths[0] -= 2;
        HEADINGS
            .iter()
            .zip(widths)
            .try_for_each(|(heading, width)| write!(out, "{heading:>width$}"))?;
        out.pen()?.text("  result\n");
        let (bad, end) = self.style.codes(Tone::Bad);
        for row in rows {
            let mut out = out.pen()?;
            out.padded_number(row.check as i32, widths[0]);
            out.padded_number(row.step - 1, widths[1]).padded_number(row.step, widths[2]);
            for (square, width) in [(row.from, widths[3]), (row.to, widths[4])] {
                out.aligned(width, |out| match square {
                    Some(square) => _ = out.square(square, notation, size),
                    None => _ = out.text("-"),
                });
            }
            match row.distance() {
                Some((down, across)) => {
                    _ = out
                        .padded_number(down as i32, widths[5])
                        .padded_number(across as i32, widths[6])
                }
                None => widths[5..]
                    .iter()
                    .for_each(|&width| _ = out.aligned(width, |out| _ = out.text("-"))),
            }
            match row.result {
                Move::Legal => out.text("  legal\n"),
                Move::Illegal => out.text("  ").text(bad).text("illegal").text(end).text("\n"),
                unjudged => out
                    .text("  ")
                    .text(bad)
                    .text(unjudged.name())
                    .text(" number")
                    .text(end)
                    .text("\n"),
            };
        }
        write!(out, "\n{}", std::fmt::from_fn(|f| self.write_findings(f)))
    }

    fn csv_rows(&self, out: &mut Buffer, rows: impl Iterator<Item = Step>) -> io::Result<()> {
        let (size, notation) = (self.board.size(), self.board.notation());
        out.pen()?.text("check,from_step,step,from,to,d_row,d_col,result\n");
        for row in rows {
            let mut out = out.pen()?;
            out.number(row.check as i32).text(",").number(row.step - 1).text(",").number(row.step);
            for square in [row.from, row.to] {
                match square {
                    Some(square) => out.text(",\"").square(square, notation, size).text("\""),
                    None => out.text(","),
                };
            }
            match row.distance() {
                Some((down, across)) => {
                    out.text(",").number(down as i32).text(",").number(across as i32)
                }
                None => out.text(",,"),
            };
            out.text(",").text(row.result.name()).text("\n");
        }
        Ok(())
    }

    fn json_rows(&self, out: &mut Buffer, rows: impl Iterator<Item = Step>) -> io::Result<()> {
        let mut verdict = serde_json::to_vec(self)?;
        verdict.pop();
        out.write_all(&verdict)?;
        out.pen()?.text(",\"steps\":[");
        for (index, row) in rows.enumerate() {
            let mut out = out.pen()?;
            if index > 0 {
                out.text(",");
            }
            out.text("{\"check\":").number(row.check as i32);
            out.text(",\"from_step\":").number(row.step - 1).text(",\"step\":").number(row.step);
            for (key, square) in [(",\"from\":", row.from), (",\"to\":", row.to)] {
                match square {
                    Some(at) => {
                        out.text(key).text("[").number(at.row).text(",").number(at.col).text("]")
                    }
                    None => out.text(key).text("null"),
                };
            }
            match row.distance() {
                Some((down, across)) => out
                    .text(",\"d_row\":")
                    .number(down as i32)
                    .text(",\"d_col\":")
                    .number(across as i32),
                None => out.text(",\"d_row\":null,\"d_col\":null"),
            };
            match row.result {
                Move::Legal => out.text(",\"legal\":true"),
                Move::Illegal => out.text(",\"legal\":false"),
                _ => out.text(",\"legal\":null"),
            };
            out.text(",\"result\":\"").text(row.result.name()).text("\"}");
        }
        out.pen()?.text("]}\n");
        Ok(())
    }
}
