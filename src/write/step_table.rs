//! The verification table: a row for each move.

use std::io::{self, Write};

use super::buffer::Buffer;
use super::style::Tone;
use super::{Report, WriteError, step_json};
use crate::board::Square;
use crate::explain::{MoveResult, Step, Steps};

/// A form to write the verification table in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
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

impl MoveResult {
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

/// The steps to show. The standard adapters would cost a call and a copy for each.
struct Rows<'a> {
    all: Option<Steps<'a>>,
    only_faults: bool,
}

impl Iterator for Rows<'_> {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        loop {
            let step = self.all.as_mut()?.next()?;
            if !self.only_faults || step.result != MoveResult::Legal {
                return Some(step);
            }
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
        let all =
            has_rows.then(|| self.path()).transpose()?.map(|it| it.into_steps(self.rules.piece));
        let count = all.as_ref().map_or(0, ExactSizeIterator::len);
        let rows = Rows { all, only_faults };
        match format {
            TableFormat::Text => self.text_rows(out, rows, count)?,
            TableFormat::Csv => self.csv_rows(out, rows)?,
            TableFormat::Json => step_json::write(out, self, rows)?,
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
                MoveResult::Legal => out.text("  legal\n"),
                MoveResult::Illegal => {
                    out.text("  ").text(bad).text("illegal").text(end).text("\n")
                }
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
}
