//! One board's check, worked out in full for the page to play back. See `web/src/data.js`.

use serde::Serialize;
use serde_json::Value;

use super::Refusal;
use super::rule_form::RuleForm;
use crate::{Board, Fault, Grid, MoveResult, Report, Rules, Square, Verdict, steps};

#[derive(Serialize)]
pub(super) struct Replay {
    /// A line of `ktour check --json`.
    report: Value,
    /// Where each of its faults shows.
    spots: Vec<Spot>,
    checks: Checks,
    /// A grid's numbers in reading order.
    cells: Option<Vec<Cell>>,
    /// A line a row, with `#` for a hole, if there are any.
    shape: Option<String>,
    /// The lowest number that the rules allow.
    lowest: i32,
    required_start: Option<Square>,
    /// Rules that accept it, if it breaks only conventions.
    accepted_by: Option<RuleForm>,
}

#[derive(Serialize)]
struct Spot {
    #[serde(flatten)]
    line: Line,
    squares: Vec<Square>,
}

/// The line of the lesson's algorithm that finds a fault.
#[derive(Serialize)]
#[serde(tag = "phase", content = "check", rename_all = "lowercase")]
enum Line {
    Size,
    Build,
    Start,
    Moves(i32),
    Answer,
}

/// The start, then each move. Columns make far shorter JSON than rows would.
#[derive(Default, Serialize)]
struct Checks {
    rows: Vec<Option<i32>>,
    cols: Vec<Option<i32>>,
    d_rows: Vec<Option<u32>>,
    d_cols: Vec<Option<u32>>,
    /// A letter each: legal, illegal, its own number missing or repeated, or unjudged because the
    /// number before is.
    results: String,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Cell {
    Number(i32),
    TooLong(Box<str>),
}

impl Replay {
    pub fn of(board: &Board, rules: &Rules, report: &Report) -> Result<Self, Refusal> {
        let verdict = report.verdict();
        let shape = (verdict.holes > 0).then(|| report.shape()).transpose()?;
        let spot = |fault| Spot { line: Line::finding(fault, verdict), squares: fault.squares() };
        Ok(Self {
            report: serde_json::to_value(report)?,
            spots: verdict.faults.iter().map(spot).collect(),
            checks: Checks::of(board, rules, verdict)?,
            cells: if let Board::Grid(grid) = board { Some(cells(grid)) } else { None },
            shape: shape.flatten().map(|shape| shape.to_string()),
            lowest: rules.required_first().unwrap_or(verdict.first).number(),
            required_start: verdict.required_start,
            accepted_by: (verdict.tour && !verdict.valid)
                .then(|| relaxed(rules.clone(), verdict).into()),
        })
    }
}

impl Line {
    fn finding(fault: &Fault, verdict: &Verdict) -> Self {
        match *fault {
            Fault::WrongSize { .. } => Self::Size,
            Fault::Repeated { .. }
            | Fault::OutOfRange { .. }
            | Fault::Unvisited { .. }
            | Fault::WrongFirst { .. } => Self::Build,
            Fault::WrongStart { .. } => Self::Start,
            Fault::IllegalMove { step, .. }
            | Fault::Missing { number: step, .. }
            | Fault::Revisited { step, .. }
            | Fault::OnHole { step, .. }
            | Fault::OffBoard { step, .. } => match step - verdict.first.number() {
                0 => Self::Start,
                check => Self::Moves(check),
            },
            Fault::NotClosed { .. } => Self::Answer,
        }
    }
}

impl Checks {
    fn of(board: &Board, rules: &Rules, verdict: &Verdict) -> Result<Self, Refusal> {
        let mut numbers = match board {
            Board::Grid(grid) if !verdict.tour => grid.cells().to_vec(),
            _ => Vec::new(),
        };
        numbers.sort_unstable();
        let unplaced = |step| if numbers.binary_search(&step).is_ok() { 'r' } else { 'm' };
        let mut checks = Self::default();
        let result = match (verdict.start, verdict.required_start) {
            (None, _) => unplaced(verdict.first.number()),
            (Some(start), Some(required)) if start != required => 'i',
            _ => 'l',
        };
        checks.push(verdict.start, None, result);
        for step in steps(board, rules)? {
            let result = match (step.from, step.to) {
                (_, None) => unplaced(step.step),
                (None, _) => 'u',
                _ if step.result == MoveResult::Legal => 'l',
                _ => 'i',
            };
            checks.push(step.to, step.distance(), result);
        }
        Ok(checks)
    }

    fn push(&mut self, square: Option<Square>, distance: Option<(u32, u32)>, result: char) {
        let (d_row, d_col) = distance.unzip();
        self.rows.push(square.map(|square| square.row));
        self.cols.push(square.map(|square| square.col));
        self.d_rows.push(d_row);
        self.d_cols.push(d_col);
        self.results.push(result);
    }
}

fn cells(grid: &Grid) -> Vec<Cell> {
    let cell = |(at, &cell): (usize, &i32)| match cell {
        _ if cell.unsigned_abs() < Grid::OVERSIZED as u32 => Cell::Number(cell),
        _ => Cell::TooLong(grid.written(grid.size().square(at)).unwrap_or_default().into()),
    };
    grid.cells().iter().enumerate().map(cell).collect()
}

/// Drops the broken conventions, rather than fit them to this board, so the next one passes too.
fn relaxed(rules: Rules, verdict: &Verdict) -> Rules {
    verdict.faults.iter().fold(rules, |rules, fault| match fault {
        Fault::WrongSize { .. } => Rules { size: None, shape: None, any: true, ..rules },
        Fault::WrongStart { .. } => Rules { start: None, any: true, ..rules },
        Fault::WrongFirst { .. } => Rules { first: None, any: true, ..rules },
        Fault::NotClosed { .. } => Rules { closed: false, ..rules },
        _ => rules,
    })
}
