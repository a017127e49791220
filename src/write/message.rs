//! The words for each verdict, fault and hint.

use std::fmt::{self, Display};

use super::Report;
use super::advice::Setting;
use crate::board::{Board, First, Notation, Square};
use crate::explain::{Fault, Hint, Reached};
use crate::rules::Input;
use crate::wording::listed;

/// Squares that a message names before it counts the rest.
const NAMED_SQUARES: usize = 6;

/// A count and its noun.
pub(super) struct Count(pub usize, pub &'static str);

impl Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}

/// What is wrong, with squares as (row,col) from 0. [`Report::message`] knows the board, and says more.
impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&sentence(self, &|square| square.to_string(), "piece", "move"))
    }
}

fn sentence(fault: &Fault, name: &dyn Fn(Square) -> String, piece: &str, leap: &str) -> String {
    let names = |squares: &[Square], count: usize| {
        let named = squares.iter().take(NAMED_SQUARES).map(|&square| name(square));
        let more = (count > named.len()).then(|| format!("{} more", count - named.len()));
        listed(named.chain(more).collect())
    };
    match *fault {
        Fault::IllegalMove { step, from, to, d_row, d_col, .. } => format!(
            "step {step}: illegal move from {} to {}, with |Δrow| = {d_row} and |Δcol| = {d_col}",
            name(from),
            name(to),
        ),
        Fault::Repeated { number, count, ref squares } => {
            format!("{number} is repeated: it is on {}", names(squares, count))
        }
        Fault::Missing { number, through } if number == through => {
            format!("{number} is missing: no square has it")
        }
        Fault::Missing { number, through } => {
            format!("{number} to {through} are missing: no square has them")
        }
        Fault::OutOfRange { ref value, square } => {
            format!("{value} at {} is out of range", name(square))
        }
        Fault::Unvisited { count, ref squares, reached, .. } => {
            let how_far = match reached {
                None => "never started".into(),
                Some(Reached { step, square, dead_end }) => format!(
                    "got as far as step {step} at {}, {}",
                    name(square),
                    if dead_end { "a dead end" } else { "and could have moved on" },
                ),
            };
            let (unvisited, missed) = (Count(count, "square"), names(squares, count));
            format!("{unvisited} unvisited: the {piece} {how_far}; it missed {missed}")
        }
        Fault::Revisited { step, square, earlier_step } => {
            format!("step {step}: {} is revisited, after step {earlier_step}", name(square))
        }
        Fault::OffBoard { step, square } => {
            format!("step {step}: {} is off the board", name(square))
        }
        Fault::OnHole { step, square } => format!("step {step}: {} is a hole", name(square)),
        Fault::WrongSize { found, expected: None } => format!("the board is {found}, not square"),
        Fault::WrongSize { found, expected: Some(expected) } => {
            format!("the board is {found}, not {expected}")
        }
        Fault::WrongFirst { found } => {
            format!("it is numbered from {found}, not from {}", 1 - found.number())
        }
        Fault::WrongStart { found, expected } => {
            format!("it starts at {}, not at {}", name(found), name(expected))
        }
        Fault::NotClosed { from, to } => {
            format!("not closed: its end {} is no {leap} from its start {}", name(from), name(to))
        }
    }
}

impl Report<'_> {
    /// The size, open or closed, any holes or other piece, and the counts of legal and illegal moves.
    pub fn summary(&self) -> String {
        let (verdict, piece) = (&self.verdict, &self.rules.piece);
        let what = match (verdict.tour, verdict.valid, verdict.closed) {
            (false, ..) => ", not a tour",
            (_, true, false) => " open tour",
            (_, true, true) => " closed tour",
            (_, false, false) => ", a complete open tour that breaks a convention",
            (_, false, true) => ", a complete closed tour that breaks a convention",
        };
        let variant = fmt::from_fn(|f| {
            if !piece.is_knight() {
                write!(f, ", moves {piece}")?;
            }
            match Count(verdict.holes, "hole") {
                holes if self.rules.assumes_holes() => write!(f, ", {holes} assumed"),
                Count(0, _) => Ok(()),
                holes => write!(f, ", {holes}"),
            }
        });
        let legal = Count(verdict.legal_moves, "legal move");
        format!("{}{what}{variant}, {legal}, {} illegal", verdict.size, verdict.illegal_moves)
    }

    /// The form that the board was given in, and what it counts from.
    pub fn reading(&self) -> &'static str {
        let by_first = match (self.board, self.board.notation()) {
            (Board::Grid(_), _) => ["grid numbered from 0", "grid numbered from 1"],
            (_, Notation::Chess) => ["chess squares, steps from 0", "chess squares, steps from 1"],
            (_, Notation::Pairs(_)) => {
                ["row,col pairs counted from 0", "row,col pairs counted from 1"]
            }
            (_, Notation::Indices(_)) => {
                ["square numbers counted from 0", "square numbers counted from 1"]
            }
        };
        by_first[self.verdict.first as usize]
    }

    /// What is wrong, in one sentence, with squares in the board's own notation.
    pub fn message(&self, fault: &Fault) -> String {
        let (verdict, piece) = (&self.verdict, &self.rules.piece);
        let name = |square| self.board.name(square);
        let plain = |leap: &str| sentence(fault, &name, piece.noun(), leap);
        let text = match *fault {
            Fault::IllegalMove { .. } if !piece.is_knight() => {
                format!("{}, not {}", plain(""), piece.leaps_in_words())
            }
            Fault::OutOfRange { .. } => {
                format!("{}: steps run from {} to {}", plain(""), verdict.first, verdict.last)
            }
            Fault::OffBoard { step, square } => {
                format!("step {step}: {} is off the {} board", name(square), verdict.size)
            }
            Fault::WrongStart { found, expected } => self.wrong_start(found, expected),
            Fault::NotClosed { .. } => plain(&piece.move_name()),
            _ => plain(""),
        };
        if !verdict.tour {
            return text;
        }
        let is_last = verdict.faults.last() == Some(fault);
        let advice = is_last.then(|| self.way_to_accept()).flatten().unwrap_or_default();
        format!("a complete tour, but {text}{advice}")
    }

    /// A start is set by chess name or from 0, so it is spoken of in that way too.
    fn wrong_start(&self, found: Square, expected: Square) -> String {
        let (notation, size) = (self.board.notation(), self.verdict.size);
        let spoken =
            if notation == Notation::Chess { notation } else { Notation::Pairs(First::Zero) };
        let name = spoken.name(expected, size);
        let contrast = match self.rules.start {
            None if expected == Square::TOP_LEFT => format!("not top-left at {name}"),
            None => format!("not on the first square, {name}"),
            Some(_) if size.index(expected).is_none() => {
                "and the start asked for is off the board".into()
            }
            Some(_) if self.rules.shape_on(size).is_some_and(|shape| !shape.contains(expected)) => {
                "and the start asked for is a hole".into()
            }
            Some(_) => format!("not at {name}"),
        };
        let base = if spoken == notation { "" } else { ", counting rows and columns from 0" };
        format!("it starts at {}, {contrast}{base}", spoken.name(found, size))
    }

    /// The settings under which this tour is valid. There are none to advise if it breaks a rule
    /// that someone chose, since a grader's rules are not the author's to change.
    fn way_to_accept(&self) -> Option<String> {
        let setting = |fault: &Fault| match *fault {
            Fault::WrongSize { found, expected: None } => Some(Setting::Size(found)),
            Fault::WrongFirst { found } if self.rules.first.is_none() => {
                Some(Setting::First(found))
            }
            Fault::WrongStart { found, .. } if self.rules.start.is_none() => {
                Some(Setting::Start(match self.board.notation() {
                    Notation::Chess => self.board.name(found),
                    _ => format!("{},{}", found.row, found.col),
                }))
            }
            _ => None,
        };
        let settings: Vec<_> = self.verdict.faults.iter().map(setting).collect::<Option<_>>()?;
        let what = if settings.len() == 1 { "that" } else { "all that" };
        let (these, any) = (self.face.spell(settings), self.face.spell([Setting::Any]));
        Some(format!("; {these} or {any} accepts {what}"))
    }

    /// A likely cause of one fault, where there is one.
    pub fn hint(&self, fault: &Fault) -> Option<&'static str> {
        match fault {
            _ if !self.verdict.hints.is_empty() => None,
            Fault::IllegalMove { lone_zero: true, .. }
            | Fault::Unvisited { lone_zero: true, .. }
                if self.verdict.illegal_moves <= 1 =>
            {
                Some(
                    "the lone 0 is no legal move from 1: either the first move is illegal, or the \
                 solver counts from 1 and stopped one short, leaving that square unvisited",
                )
            }
            Fault::IllegalMove { wraps: true, .. } => Some(
                "this would be legal if the board's edges were joined: does an index wrap, or run into the next row?",
            ),
            _ => None,
        }
    }

    /// The words for a hint about the whole board.
    pub(super) fn hint_message(&self, hint: &Hint) -> String {
        match *hint {
            Hint::EdgesUnused { ref edges } => format!(
                "the walk fills the board but never moves to its {}: is a bound off by one?",
                listed(edges.iter().map(ToString::to_string).collect()),
            ),
            Hint::SharedRow => {
                "all rows are the same: is one row shared, as by [[0] * n] * n or fill([])?".into()
            }
            Hint::ManyBoards { boards } => format!(
                "the numbers start again, as if this were {boards} boards: if so, put each below the last with a blank line between"
            ),
            Hint::MirroredStart => {
                "it starts on the mirrored square: are row and column, or x and y, swapped?".into()
            }
            Hint::StaleNumbers => {
                "the repeats look like stale numbers from abandoned branches: is each square \
                 cleared on backtracking?"
                    .into()
            }
            Hint::OtherPiece { moves } if moves.is_knight() => {
                "this is a knight's tour, but another piece was asked for".into()
            }
            // A rule that someone chose is not the author's to change.
            Hint::OtherPiece { moves } if !self.rules.piece.is_knight() => {
                format!("this is a tour{}, but another piece was asked for", moves.unless_knight())
            }
            Hint::OtherPiece { moves } => format!(
                "this is a tour for a piece that moves {}: {} checks it as one",
                moves.leaps_in_words(),
                self.face.spell([Setting::Moves(moves)]),
            ),
            Hint::OtherReading { input, size } => format!(
                "read as {}, this is a tour: {} reads it so",
                match input {
                    Input::Indices => "square numbers in visiting order",
                    Input::Grid => "a grid whose lines break elsewhere",
                    Input::Pairs | Input::Squares => "row,col pairs",
                },
                self.face.spell([Setting::Input(input)].into_iter().chain(size.map(Setting::Size))),
            ),
        }
    }
}
