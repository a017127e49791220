//! One board's check, worked out in full for the page to play back. See `web/src/data.js`.

use std::io;

use ktour::{Board, Fault, Format, Grid, Move, Report, Rules, Square, Verdict, WriteError};
use serde::Serialize;
use serde_json::Value;

use super::rule_form::RuleForm;
use crate::status::Error;

#[derive(Serialize)]
pub struct Replay {
    /// A line of `ktour check --json`.
    report: Value,
    /// Where each of its faults shows.
    spots: Vec<Spot>,
    checks: Checks,
    /// A grid's numbers in reading order.
    cells: Option<Vec<Cell>>,
    required_start: Option<Square>,
    /// Rules that accept it, if it breaks only conventions.
    accepted_by: Option<RuleForm>,
    /// Why it cannot be edited as a grid, if it cannot.
    locked: Option<String>,
}

#[derive(Serialize)]
struct Spot {
    check: i32,
    squares: Vec<Square>,
}

/// The start, then each move. Columns make far shorter JSON than rows would.
#[derive(Default, Serialize)]
struct Checks {
    rows: Vec<Option<i32>>,
    cols: Vec<Option<i32>>,
    d_rows: Vec<Option<u32>>,
    d_cols: Vec<Option<u32>>,
    /// The first letter of each [`Move::name`].
    results: String,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Cell {
    Number(i32),
    TooLong(Box<str>),
}

impl Replay {
    pub fn of(board: &Board, rules: &Rules, report: &Report) -> Result<Self, Error> {
        let verdict = report.verdict();
        let required_start = rules.required_start(verdict.size);
        let mut checks = Checks::default();
        checks.push(verdict.start, None, start_result(board, verdict, required_start));
        ktour::steps(board, rules)?.for_each(|at| checks.push(at.to, at.distance(), at.result));
        let spot = |fault| Spot { check: check_of(fault, verdict), squares: fault.squares() };
        let (cells, locked) = match board {
            Board::Grid(grid) => (Some(cells(grid)), None),
            Board::Moves(_) => match ktour::write(io::sink(), board, Format::Json, None) {
                Err(WriteError::CannotHold(reason)) => (None, Some(reason)),
                written => written.map(|()| (None, None))?,
            },
        };
        Ok(Self {
            report: serde_json::to_value(report)?,
            spots: verdict.faults.iter().map(spot).collect(),
            checks,
            cells,
            required_start,
            accepted_by: (verdict.tour && !verdict.valid)
                .then(|| relaxed(rules.clone(), verdict).into()),
            locked,
        })
    }
}

impl Checks {
    fn push(&mut self, square: Option<Square>, distance: Option<(u32, u32)>, result: Move) {
        let (d_row, d_col) = distance.unzip();
        self.rows.push(square.map(|square| square.row));
        self.cols.push(square.map(|square| square.col));
        self.d_rows.push(d_row);
        self.d_cols.push(d_col);
        self.results.push_str(&result.name()[..1]);
    }
}

fn start_result(board: &Board, verdict: &Verdict, required: Option<Square>) -> Move {
    match (verdict.start, board) {
        (Some(start), _) if required.is_none_or(|required| required == start) => Move::Legal,
        (Some(_), _) => Move::Illegal,
        (None, Board::Grid(grid)) if grid.cells().contains(&verdict.first.number()) => {
            Move::Repeated
        }
        (None, _) => Move::Missing,
    }
}

/// The check at which a fault comes to light. One of the whole board shows from the start.
fn check_of(fault: &Fault, verdict: &Verdict) -> i32 {
    let step = match *fault {
        Fault::IllegalMove { step, .. }
        | Fault::Revisited { step, .. }
        | Fault::OffBoard { step, .. } => step,
        Fault::Repeated { number, .. } | Fault::Missing { number, .. } => number,
        Fault::Unvisited { reached: Some(reached), .. } => reached.step,
        Fault::NotClosed { .. } => return verdict.legal_moves as i32,
        _ => return 0,
    };
    step - verdict.first.number()
}

fn cells(grid: &Grid) -> Vec<Cell> {
    let cell = |&cell: &i32| match grid.spell(cell) {
        written if written.parse() == Ok(cell) => Cell::Number(cell),
        written => Cell::TooLong(written.into()),
    };
    grid.cells().iter().map(cell).collect()
}

/// Drops the broken conventions, rather than fit them to this board, so the next one passes too.
fn relaxed(rules: Rules, verdict: &Verdict) -> Rules {
    verdict.faults.iter().fold(rules, |rules, fault| match fault {
        Fault::WrongSize { .. } => Rules { size: None, any: true, ..rules },
        Fault::WrongStart { .. } => Rules { start: None, any: true, ..rules },
        Fault::WrongFirst { .. } => Rules { first: None, any: true, ..rules },
        Fault::NotClosed { .. } => Rules { closed: false, ..rules },
        _ => rules,
    })
}
