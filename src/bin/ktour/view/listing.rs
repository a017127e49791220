//! Every board in some text, read and judged, within the page's limits.

use std::io::{self, Read};

use ktour::{Board, Position, ReadError, Reader, Reading, Report, Rules};
use serde::Serialize;

use super::replay::Replay;
use crate::console;
use crate::status::Error;

pub const MAX_BYTES: usize = 16 << 20;
pub const MAX_BOARDS: usize = 1000;

/// The steps that one listing can play, over all its boards.
pub const MAX_STEPS: usize = 1_000_000;
pub const TOO_MANY_STEPS: &str = "the page plays up to 1,000,000 squares in all, such as one \
    1000×1000 board: use `ktour check` for more";

#[derive(Serialize)]
pub struct Listing {
    entries: Vec<Entry>,
    /// There are boards after the first [`MAX_BOARDS`].
    pub has_more: bool,
}

/// A board, or a place where one could not be read. It has either a replay or a problem.
#[derive(Default, Serialize)]
struct Entry {
    #[serde(flatten)]
    position: Option<Position>,
    #[serde(flatten)]
    judged: Option<Judged>,
    replay: Option<Replay>,
    problem: Option<String>,
}

#[derive(Serialize)]
struct Judged {
    last_line: u64,
    valid: bool,
    summary: String,
    reading: &'static str,
}

impl Listing {
    pub fn of(bytes: &[u8], rules: &Rules) -> Self {
        let mut readings = read(bytes, rules);
        let mut steps_left = MAX_STEPS;
        let entries = (readings.by_ref().take(MAX_BOARDS))
            .map(|reading| match reading {
                Ok(reading) => Entry::judge(&reading, rules, &mut steps_left)
                    .unwrap_or_else(|error| Entry::failed(&error, None)),
                Err(error) => Entry::failed(&error, error.position()),
            })
            .collect();
        Self { entries, has_more: readings.next().is_some() }
    }

    pub fn has_replay(&self) -> bool {
        self.entries.iter().any(|entry| entry.replay.is_some())
    }

    /// Why each entry without a replay has none, worded to follow a file's name.
    pub fn problems(&self) -> impl Iterator<Item = String> {
        self.entries.iter().filter_map(|Entry { position, problem, .. }| {
            let place = console::place(*position);
            Some(format!("{place}: {}", problem.as_ref()?))
        })
    }
}

impl Entry {
    fn judge(reading: &Reading, rules: &Rules, steps_left: &mut usize) -> Result<Self, Error> {
        let Reading { board, lines, .. } = reading;
        let report = Report::new(board, rules)?;
        let steps = match board {
            Board::Grid(grid) => grid.cells().len(),
            Board::Moves(list) => list.visits(),
        };
        let fits = steps_left.checked_sub(steps).map(|left| *steps_left = left).is_some();
        Ok(Self {
            position: Some(Position { line: *lines.start(), column: 1 }),
            judged: Some(Judged {
                last_line: *lines.end(),
                valid: report.verdict().valid,
                summary: report.summary(),
                reading: report.reading(),
            }),
            replay: fits.then(|| Replay::of(board, rules, &report)).transpose()?,
            problem: (!fits).then(|| TOO_MANY_STEPS.into()),
        })
    }

    fn failed(error: &impl ToString, position: Option<Position>) -> Self {
        Self { position, problem: Some(error.to_string()), ..Self::default() }
    }
}

/// The boards that end within [`MAX_BYTES`], then an error if the text goes on.
pub fn read(bytes: &[u8], rules: &Rules) -> impl Iterator<Item = Result<Reading, ReadError>> {
    let (head, rest) = bytes.split_at(bytes.len().min(MAX_BYTES));
    Reader::new(head.chain(Excess(rest)), rules)
}

/// Fails where the text was cut, so that half a board is not judged as a whole one.
struct Excess<'a>(&'a [u8]);

impl Read for Excess<'_> {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        if self.0.is_empty() {
            return Ok(0);
        }
        let limit = MAX_BYTES >> 20;
        Err(io::Error::other(format!(
            "the page reads up to {limit} MiB: use `ktour check` for more"
        )))
    }
}
