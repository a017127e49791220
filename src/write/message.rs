//! The words for each verdict, fault and hint.

use std::fmt::{self, Display};

use super::advice::Setting;
use super::{Face, Report};
use crate::board::{Board, First, Notation, Square};
use crate::explain::{Fault, Hint, Verdict};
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
        f.write_str(&sentence(self, &|square| square.to_string(), "piece"))
    }
}

fn sentence(fault: &Fault, name: &dyn Fn(Square) -> String, piece: &str) -> String {
    let names = |squares: &[Square], count: usize| {
        let named = squares.iter().take(NAMED_SQUARES).map(|&square| name(square));
        let more = (count > named.len()).then(|| format!("{} more", count - named.len()));
        listed(named.chain(more).collect())
    };
    match *fault {
        Fault::IllegalMove { step, from, to, d_row, d_col, .. } => {
            let (rows, cols) = (Count(d_row as usize, "row"), Count(d_col as usize, "column"));
            let (from, to) = (name(from), name(to));
            format!(
                "step {step}: illegal move from {from} to {to}, which is {rows} and {cols} away"
            )
        }
        Fault::Repeated { number, count, ref squares } => {
            format!("{number} is repeated: it is on {}", names(squares, count))
        }
        Fault::Missing { number, through } if number == through => format!("{number} is missing"),
        Fault::Missing { number, through } => format!("{number} to {through} are missing"),
        Fault::OutOfRange { ref value, square } => {
            format!("{value} at {} is out of range", name(square))
        }
        Fault::Unvisited { count, ref squares, reached: Some(end), .. } => format!(
            "{} unvisited: the {piece} stopped after step {} at {}, {}; it missed {}",
            Count(count, "square"),
            end.step,
            name(end.square),
            if end.dead_end { "a dead end" } else { "but could have moved on" },
            names(squares, count),
        ),
        Fault::Unvisited { count, .. } => {
            format!("{} unvisited: the {piece} never started", Count(count, "square"))
        }
        Fault::Revisited { step, square, earlier_step } => {
            format!("step {step}: {} was already visited at step {earlier_step}", name(square))
        }
        Fault::OffBoard { step, square } => {
            format!("step {step}: {} is off the board", name(square))
        }
        Fault::OnHole { step, square } => format!("step {step}: {} is a hole", name(square)),
        Fault::WrongSize { found, expected } => {
            let expected = expected.map_or("square".into(), |size| size.to_string());
            format!("the board is {found} instead of {expected}")
        }
        Fault::WrongFirst { found } => {
            format!("it is numbered from {found} instead of {}", 1 - found.number())
        }
        Fault::WrongStart { found, expected } => {
            format!("it starts at {} instead of {}", name(found), name(expected))
        }
        Fault::NotClosed { from, to } => {
            let (last, first) = (name(from), name(to));
            format!("it is not closed: the {piece} cannot move from {last} back to {first}")
        }
    }
}

impl Report<'_> {
    /// The size, open or closed, any holes or other piece, and the counts of legal and illegal
    /// moves. For a complete tour that is not valid, the rules that it breaks.
    pub fn summary(&self) -> String {
        let Verdict { size, valid, tour, closed, holes, .. } = self.verdict;
        let (faults, piece) = (&self.verdict.faults, &self.rules.piece);
        if tour && !valid {
            let tells_size = matches!(faults[..], [Fault::WrongSize { .. }, ..]);
            let size = if tells_size { String::new() } else { format!(" {size}") };
            let broken = listed(faults.iter().map(|fault| self.clause(fault)).collect());
            return format!("a complete{size} tour, but {broken}");
        }
        let what = match (tour, closed) {
            (false, _) => ", not a tour",
            (true, false) => " open tour",
            (true, true) => " closed tour",
        };
        let details = fmt::from_fn(|f| {
            if !piece.is_knight() {
                write!(f, ", moves {piece}")?;
            }
            match Count(holes, "hole") {
                holes if self.rules.assumes_holes() => write!(f, ", {holes} assumed")?,
                Count(0, _) => {}
                holes => write!(f, ", {holes}")?,
            }
            // pytest cuts a long report short, and the first fault must survive that.
            if !valid && self.face == Face::Python {
                return Ok(());
            }
            let legal = Count(self.verdict.legal_moves, "legal move");
            write!(f, ", {legal}, {} illegal", self.verdict.illegal_moves)
        });
        format!("{size}{what}{details}")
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
        if !self.verdict.tour {
            return self.clause(fault);
        }
        let advice = self.way_to_accept().filter(|_| self.verdict.faults.last() == Some(fault));
        let advice = advice.map(|advice| format!("; {advice}")).unwrap_or_default();
        format!("a complete tour, but {}{advice}", self.clause(fault))
    }

    fn clause(&self, fault: &Fault) -> String {
        let (verdict, piece) = (&self.verdict, &self.rules.piece);
        let name = |square| self.board.name(square);
        let plain = || sentence(fault, &name, piece.noun());
        match *fault {
            Fault::IllegalMove { .. } if !piece.is_knight() => {
                format!("{}; the piece moves {}", plain(), piece.leaps_in_words())
            }
            Fault::OutOfRange { .. } => {
                format!("{}: steps run from {} to {}", plain(), verdict.first, verdict.last)
            }
            Fault::OffBoard { step, square } => {
                format!("step {step}: {} is off the {} board", name(square), verdict.size)
            }
            Fault::WrongStart { found, expected } => self.wrong_start(found, expected),
            _ => plain(),
        }
    }

    /// A start is set by chess name or from 0, so it is spoken of in that way too.
    fn wrong_start(&self, found: Square, expected: Square) -> String {
        let (notation, size) = (self.board.notation(), self.verdict.size);
        let spoken =
            if notation == Notation::Chess { notation } else { Notation::Pairs(First::Zero) };
        let name = spoken.name(expected, size);
        let expected = match self.rules.start {
            None if expected == Square::TOP_LEFT => "the top-left square".into(),
            None => format!("the board's first square, {name}"),
            Some(_) if size.index(expected).is_none() => {
                "the start asked for, which is off the board".into()
            }
            Some(_) if self.rules.shape_on(size).is_some_and(|shape| !shape.contains(expected)) => {
                format!("{name}, which is a hole")
            }
            Some(_) => name,
        };
        let base = if spoken == notation { "" } else { ", counting rows and columns from 0" };
        format!("it starts at {} instead of {expected}{base}", spoken.name(found, size))
    }

    /// The settings under which this tour is valid. There are none to advise if it breaks a rule
    /// that someone chose, since a grader's rules are not the author's to change.
    pub(super) fn way_to_accept(&self) -> Option<String> {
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
        let (these, any) = (self.face.spell(settings), self.face.spell([Setting::Any]));
        Some(format!("to accept it, use {these} or {any}"))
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
                    "0 and 1 are not a move apart: either the first move is illegal, or the solver \
                 counts from 1 and never visited the square that holds 0",
                )
            }
            Fault::IllegalMove { wraps: true, .. } => Some(
                "this move goes off one edge and comes back on the opposite one: is a bounds check missing?",
            ),
            _ => None,
        }
    }

    /// The words for a hint about the whole board.
    pub(super) fn hint_message(&self, hint: &Hint) -> String {
        match *hint {
            Hint::EdgesUnused { ref edges } => format!(
                "the walk covers most of the board but never moves to its {}: is a bounds check off by one?",
                listed(edges.iter().map(ToString::to_string).collect()),
            ),
            Hint::SharedRow => {
                "all rows are the same: are they all one list, as [[0] * n] * n or fill([]) makes them?".into()
            }
            Hint::ManyBoards { boards } => format!(
                "this looks like {boards} boards joined together: print them one below another, with a blank line between"
            ),
            Hint::MirroredStart => {
                "are the start's row and column, or x and y, swapped?".into()
            }
            Hint::StaleNumbers => {
                "the repeated numbers look left over from moves that were taken back: does the solver clear each square when it backtracks?"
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
                "this is a tour{}: to check it as one, use {}",
                moves.unless_knight(),
                self.face.spell([Setting::Moves(moves)]),
            ),
            Hint::OtherReading { input, size } => format!(
                "these numbers are a tour when read as {}: to read them that way, use {}",
                match input {
                    Input::Indices => "square numbers in visiting order",
                    Input::Grid => "a grid with rows of another length",
                    Input::Pairs | Input::Squares => "row,col pairs",
                },
                self.face.spell([Setting::Input(input)].into_iter().chain(size.map(Setting::Size))),
            ),
        }
    }
}
