//! What a solver's failures have in common. A slip is named only if every answer agrees with it.

use super::attempt::{Attempt, EDGES, Outcome};
use super::case::{counted, directions, offset};
use crate::board::{First, Piece, Square};
use crate::explain::Fault;
use crate::wording::listed;

/// With fewer moves than this to go on, an edge may be unreached by chance.
const MOVES_TO_MISS_AN_EDGE: usize = 12;

/// The same for a move that is never made, for each move that the piece has.
const MOVES_TO_MISS_A_MOVE: usize = 12;

/// A sentence for each way in which it failed, after one for the slip that makes it get stuck.
/// `only_prints` is for a function that printed a right tour and did not return it.
pub(super) fn diagnose(all: &[&Attempt], piece: Piece, only_prints: bool) -> Vec<String> {
    let mut failed: Vec<_> = all.iter().copied().filter(|it| it.outcome.is_failure()).collect();
    failed.sort_by_key(|attempt| attempt.outcome);
    let gets_stuck = failed.iter().any(|attempt| attempt.outcome >= Outcome::Unfinished);
    let cause = unreached_edges(all).or_else(|| unmade_moves(all, piece)).filter(|_| gets_stuck);
    let sentences = failed.chunk_by(|a, b| a.outcome == b.outcome).map(|alike| {
        let claim = match alike[0].outcome {
            Outcome::Unreadable => "gives an answer that cannot be read as a board".into(),
            Outcome::WrongSize => wrong_size(alike).into(),
            Outcome::WrongFirst => match alike[0].fault {
                Some(Fault::WrongFirst { found: First::One }) => {
                    "counts its steps from 1 instead of 0".into()
                }
                _ => "counts its steps from 0 instead of 1".into(),
            },
            Outcome::WrongStart => wrong_start(all).into(),
            Outcome::OffBoard => "moves to a square that is not on the board".into(),
            Outcome::Repeats => "uses a square or a step number twice".into(),
            Outcome::IllegalMove => illegal_move(alike, piece),
            Outcome::Skips => "leaves out a step number, or uses one that is out of range".into(),
            Outcome::NotClosed => "gives a tour that is not closed".into(),
            Outcome::Unfinished if cause.is_some() => "leaves the tour unfinished".into(),
            Outcome::Unfinished => unfinished(alike, all).into(),
            Outcome::GaveUp if only_prints => "prints its tour, but must return it".into(),
            Outcome::GaveUp => "gives up where a tour exists".into(),
            Outcome::TimedOut => "runs out of time where a tour exists".into(),
            _ if alike.iter().all(|it| it.crashed_with_no_tour) => {
                "crashes where no tour exists".into()
            }
            _ => "crashes".to_string(),
        };
        let claim = format!("{claim} ({})", counted(alike.len(), "case"));
        let is_shared = |how: &&String| alike.iter().all(|it| it.crash.as_ref() == Some(how));
        alike[0].crash.iter().find(is_shared).map_or(claim.clone(), |how| format!("{claim}: {how}"))
    });
    cause.clone().into_iter().chain(sentences).collect()
}

fn unreached_edges(all: &[&Attempt]) -> Option<String> {
    let is_unreached = |&edge: &usize| all.iter().all(|attempt| !attempt.edges[edge]);
    let edges: Vec<_> = (0..EDGES.len()).filter(is_unreached).map(|edge| EDGES[edge]).collect();
    let edges = edges.join(" or ").replace("row or last", "row or");
    (!edges.is_empty() && all.iter().any(|it| it.move_count >= MOVES_TO_MISS_AN_EDGE))
        .then(|| format!("never reaches the {edges}: is a bound off by one?"))
}

fn unmade_moves(all: &[&Attempt], piece: Piece) -> Option<String> {
    let is_unmade = |leap: &(i32, i32)| {
        let distance = Square::new(leap.0.abs(), leap.1.abs());
        let with_room = all.iter().filter(|it| it.question.size.index(distance).is_some());
        let chances: usize = with_room.map(|attempt| attempt.move_count).sum();
        chances >= MOVES_TO_MISS_A_MOVE * piece.moves().count()
            && all.iter().all(|attempt| !attempt.moves.contains(leap))
    };
    let unmade: Vec<_> =
        piece.moves().filter(is_unmade).map(|leap| format!("“{}”", directions(leap))).collect();
    let (count, total) = (unmade.len(), piece.moves().count());
    (count > 0).then(|| format!("never makes {count} of the {total} moves: {}", listed(unmade)))
}

fn wrong_size(alike: &[&Attempt]) -> &'static str {
    let is_turned = |attempt: &&Attempt| {
        let asked = attempt.question.size;
        matches!(attempt.fault, Some(Fault::WrongSize { found, .. })
            if (found.rows(), found.cols()) == (asked.cols(), asked.rows()))
    };
    match alike.iter().all(is_turned) {
        true => "swaps the numbers of rows and columns",
        false => "gives a board of the wrong size",
    }
}

fn wrong_start(all: &[&Attempt]) -> &'static str {
    let starts = |it: &&Attempt| Some((it.question.size, it.question.start?, it.start?));
    let starts: Vec<_> = all.iter().filter_map(starts).collect();
    let is_always = |slip: fn(Square, Square) -> bool| starts.iter().all(|it| slip(it.1, it.2));
    let mut of_one_size = starts.windows(2).filter(|two| two[0].0 == two[1].0).peekable();
    if of_one_size.peek().is_some() && of_one_size.all(|two| two[0].2 == two[1].2) {
        "ignores the start: it begins on the same square whatever is asked"
    } else if is_always(|asked, found| found == Square::new(asked.col, asked.row)) {
        "swaps the row and column of the start"
    } else if is_always(|asked, found| matches!(offset(asked, found), (1, 1) | (-1, -1))) {
        "starts one row and one column away: does it count them from 0 or from 1?"
    } else {
        "starts on the wrong square"
    }
}

fn illegal_move(alike: &[&Attempt], piece: Piece) -> String {
    let made = alike.iter().flat_map(|attempt| attempt.moves.iter().copied());
    let mut illegal = made.filter(|&leap| piece.moves().all(|legal| legal != leap));
    let wraps = |it: &&Attempt| matches!(it.fault, Some(Fault::IllegalMove { wraps: true, .. }));
    let detail = match illegal.next() {
        Some(leap) if illegal.all(|other| other == leap) => format!(": “{}”", directions(leap)),
        _ if alike.iter().all(wraps) => ": it leaves by one edge and comes back by another".into(),
        _ => String::new(),
    };
    let whose = if piece.is_knight() { "a knight's" } else { "this piece's" };
    format!("makes a move that is not {whose}{detail}")
}

fn unfinished(alike: &[&Attempt], all: &[&Attempt]) -> &'static str {
    let end = |attempt: &&Attempt| match attempt.fault {
        Some(Fault::Unvisited { count, reached, .. }) => Some((count, reached?.dead_end)),
        _ => None,
    };
    let (unvisited, dead_ends): (Vec<_>, Vec<_>) = alike.iter().filter_map(end).unzip();
    let can_finish = all.iter().any(|it| it.outcome == Outcome::Tour && it.move_count > 0);
    let could_go_on = dead_ends.contains(&false);
    let is_one_short = unvisited.iter().all(|&count| count == 1);
    if is_one_short && !can_finish && (could_go_on || alike.len() > 1) {
        "stops one square short"
    } else if could_go_on {
        "stops before the tour is finished, although it could move on"
    } else if all.iter().any(|attempt| attempt.outcome == Outcome::IllegalMove) {
        "stops at a dead end"
    } else {
        "makes only legal moves but never backtracks: it stops at a dead end"
    }
}
