//! The verification table: a row for each move.

use std::io::{self, Write};
use std::iter;

use super::pen::Pen;
use super::style::Tone;
use super::{Report, WriteError};
use crate::board::Square;
use crate::explain::{MoveResult, Step};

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

impl Report<'_> {
    /// Writes the verification table, or only its rows that are not legal moves.
    pub fn write_steps(
        &self,
        mut out: impl Write,
        format: TableFormat,
        only_faults: bool,
    ) -> Result<(), WriteError> {
        // A tour has no faulty rows, so its path need not be worked out.
        let path = (!only_faults || !self.verdict.tour).then(|| self.path()).transpose()?;
        let mut steps = path.map(|path| path.into_steps(self.rules.piece));
        let is_shown = |row: &Step| !only_faults || row.result != MoveResult::Legal;
        let rows = iter::from_fn(
            #[inline(always)]
            || steps.as_mut()?.find(is_shown),
        );
        Ok(match format {
            TableFormat::Text => self.text_rows(&mut out, rows),
            TableFormat::Csv => self.csv_rows(&mut out, rows),
            TableFormat::Json => self.json_rows(&mut out, rows),
        }?)
    }

    fn text_rows(&self, out: &mut dyn Write, rows: impl Iterator<Item = Step>) -> io::Result<()> {
        let (size, notation) = (self.board.size(), self.board.notation());
        let digits = |number: usize| number.to_string().len();
        let corner =
            |row: usize| self.board.name(Square::new(row as i32, size.cols() as i32 - 1)).len();
        let step = digits(self.verdict.last as usize + 1);
        let name = corner(0).max(corner(size.rows() - 1));
        let needed = [step, step, step, name, name, digits(size.rows()), digits(size.cols())];
        let mut widths: [usize; 7] =
            std::array::from_fn(|at| needed[at].max(HEADINGS[at].chars().count()) + 2);
        widths[0] -= 2;
        let mut pen = Pen::new(out);
        for (heading, width) in HEADINGS.iter().zip(widths) {
            pen.text(format!("{heading:>width$}"));
        }
        pen.text("  result\n");
        let (bad, end) = self.style.codes(Tone::Bad);
        for row in rows {
            pen.make_room()?.padded_number(row.check as i32, widths[0]);
            pen.padded_number(row.step - 1, widths[1]).padded_number(row.step, widths[2]);
            for (square, width) in [(row.from, widths[3]), (row.to, widths[4])] {
                pen.aligned(width, |pen| match square {
                    Some(square) => pen.square(square, notation, size),
                    None => pen.text("-"),
                });
            }
            let (down, across) = row.distance().unzip();
            for (distance, width) in [(down, widths[5]), (across, widths[6])] {
                match distance {
                    Some(distance) => pen.padded_number(distance as i32, width),
                    None => pen.aligned(width, |pen| pen.text("-")),
                };
            }
            if row.result == MoveResult::Legal {
                pen.text("  legal\n");
            } else {
                let noun = if row.result == MoveResult::Illegal { "" } else { " number" };
                pen.text("  ").text(bad).text(row.result.name()).text(noun).text(end).text("\n");
            }
        }
        pen.flush()?;
        write!(out, "\n{}", std::fmt::from_fn(|f| self.write_findings(f)))
    }

    fn csv_rows(&self, out: &mut dyn Write, rows: impl Iterator<Item = Step>) -> io::Result<()> {
        let (size, notation) = (self.board.size(), self.board.notation());
        let mut pen = Pen::new(out);
        pen.text("check,from_step,step,from,to,d_row,d_col,result\n");
        for row in rows {
            pen.make_room()?.number(row.check as i32);
            pen.text(",").number(row.step - 1).text(",").number(row.step);
            for square in [row.from, row.to] {
                match square {
                    Some(square) => pen.text(",\"").square(square, notation, size).text("\""),
                    None => pen.text(","),
                };
            }
            match row.distance() {
                Some((down, across)) => {
                    pen.text(",").number(down as i32).text(",").number(across as i32)
                }
                None => pen.text(",,"),
            };
            pen.text(",").text(row.result.name()).text("\n");
        }
        pen.flush()
    }

    /// The report's own object, with the rows added before its closing brace.
    fn json_rows(&self, out: &mut dyn Write, rows: impl Iterator<Item = Step>) -> io::Result<()> {
        let report = serde_json::to_vec(self)?;
        out.write_all(&report[..report.len() - 1])?;
        let mut pen = Pen::new(out);
        pen.text(r#","steps":["#);
        for (index, row) in rows.enumerate() {
            if index > 0 {
                pen.make_room()?.text(",");
            }
            pen.text(r#"{"check":"#).number(row.check as i32);
            pen.text(r#","from_step":"#).number(row.step - 1).text(r#","step":"#).number(row.step);
            for (key, square) in [(r#","from":"#, row.from), (r#","to":"#, row.to)] {
                match square {
                    Some(at) => {
                        pen.text(key).text("[").number(at.row).text(",").number(at.col).text("]")
                    }
                    None => pen.text(key).text("null"),
                };
            }
            match row.distance() {
                Some((down, across)) => {
                    pen.text(r#","d_row":"#).number(down as i32);
                    pen.text(r#","d_col":"#).number(across as i32)
                }
                None => pen.text(r#","d_row":null,"d_col":null"#),
            };
            match row.result {
                MoveResult::Legal => pen.text(r#","legal":true,"result":"legal"}"#),
                MoveResult::Illegal => pen.text(r#","legal":false,"result":"illegal"}"#),
                other => pen.text(r#","legal":null,"result":""#).text(other.name()).text("\"}"),
            };
        }
        pen.text("]}\n").flush()
    }
}
