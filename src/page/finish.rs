//! Finishing a board's walk from any of its steps.

use serde::Serialize;

use super::Refusal;
use super::listing::{MAX_STEPS, TOO_MANY_STEPS};
use crate::explain::Walk;
use crate::{Board, Face, Finished, Format, MoveList, Notation, Report, Rules, finish};

#[derive(Serialize)]
pub(super) struct Ending {
    /// The whole tour, in the board's own form.
    text: String,
    /// How many of its first squares are the board's.
    keep: usize,
    remark: String,
}

/// A tour that keeps as many of a board's first `squares` as any can.
pub(super) fn ending(board: &Board, rules: &Rules, squares: usize) -> Result<Ending, Refusal> {
    if board.size().squares() > MAX_STEPS {
        return Err(TOO_MANY_STEPS.replace("check", "finish").into());
    }
    let Walk { first, squares: mut walk, shape } = Walk::of(board, rules)?;
    walk.truncate(squares);
    // The holes are those of the whole board, not of the part that is kept.
    let course = Rules { shape, holes: false, ..rules.clone() };
    let Finished { why, tour } = match walk.is_empty() {
        true => finish(board, &course)?,
        false => finish(&MoveList::from_squares(walk, board.size())?.into(), &course)?,
    };
    let (keep, is_cut) = (why.keep, why.keep < why.walked);
    let report = Report::new(board, rules)?.for_face(Face::Page).with(why);
    let cause = report.why_message().unwrap_or_default();
    let Some(tour) = tour.filter(|_| keep > 0) else { return Err(cause.into()) };

    let format = match (board, board.notation()) {
        (Board::Grid(_), _) => Format::Grid,
        (_, Notation::Chess) => Format::Squares,
        (_, Notation::Pairs(_)) => Format::Pairs,
        (_, Notation::Indices(_)) => Format::Indices,
    };
    let mut text = Vec::new();
    Report::from(&tour).write_board(&mut text, format, Some(first))?;
    let note = report.size_note().map(|note| format!(" ({note})")).unwrap_or_default();
    let rest = if is_cut { cause } else { format!("the rest is new{note}") };
    let remark = format!("Kept the walk up to step {}; {rest}.", first.last_of(keep));
    Ok(Ending { text: String::from_utf8(text)?, keep, remark })
}
