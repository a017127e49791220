//! Families of cases that one slip would get wrong, each with its words.

use super::case::CaseKind::{self, OutOfRange, Repeat, Start, StartAndJump, Tour, TwoJumps};
use super::case::{Case, directions, offset, word};
use crate::board::{KNIGHT_MOVES, Piece, Square};

pub(super) const TOP_LEFT_UNCHECKED: &str = "never checks that the top-left square is 0";

/// Cases that have something in common.
pub(super) struct Family {
    /// What one such case is called, with `()` where the plural has an s: "grid() with an illegal last move".
    pub noun: String,
    pub has: Box<dyn Fn(&Case) -> bool>,
    /// Whether to name it when only some of its cases fail. In most families that is chance.
    pub is_telling: bool,
    pub accepted: Accepted,
}

/// What is said of a solution that accepts a whole family.
pub(super) enum Accepted {
    /// "accepts every" and the noun.
    Noun,
    /// These words.
    Slip(&'static str),
    /// "accepts a jump of" and these words, in one sentence with other jumps.
    Jump(String),
}

impl Family {
    fn telling(&mut self) -> &mut Self {
        self.is_telling = true;
        self
    }

    fn slip(&mut self, words: &'static str) -> &mut Self {
        self.accepted = Accepted::Slip(words);
        self
    }
}

/// The illegal move of a case.
#[derive(Clone, Copy)]
struct Jump {
    step: usize,
    last: usize,
    side: i32,
    from: Square,
    to: Square,
    rows: i32,
    cols: i32,
}

impl Jump {
    fn of(case: &Case) -> Option<Self> {
        let CaseKind::Jump { step, from, to } = case.kind else { return None };
        let (rows, cols) = offset(from, to);
        Some(Self { step, last: case.last_step(), side: case.side() as i32, from, to, rows, cols })
    }

    /// Whether some knight's move counts as this jump. `is_hit` gets the rows and columns it misses by.
    fn lands(self, is_hit: impl Fn(i32, i32) -> bool) -> bool {
        KNIGHT_MOVES.iter().any(|(down, right)| is_hit(self.rows - down, self.cols - right))
    }
}

/// All families, the wider before the narrower: of two with the same members, the first is named.
pub(super) fn families() -> Vec<Family> {
    let mut all = Families(Vec::new());
    all.kinds();
    all.steps();
    all.edges();
    all.shapes();
    all.0
}

type HasCase = fn(&Case) -> bool;
type HasJump = fn(Jump) -> bool;
type HasBoth<A, B> = fn(A, B) -> bool;

struct Families(Vec<Family>);

impl Families {
    fn add(&mut self, noun: &str, has: impl Fn(&Case) -> bool + 'static) -> &mut Family {
        let (noun, has, at) = (noun.into(), Box::new(has), self.0.len());
        self.0.push(Family { noun, has, is_telling: false, accepted: Accepted::Noun });
        &mut self.0[at]
    }

    fn jumps(&mut self, with: &str, has: impl Fn(Jump) -> bool + 'static) -> &mut Family {
        self.add(&format!("grid() with {with}"), move |case| Jump::of(case).is_some_and(&has))
    }

    fn kinds(&mut self) {
        self.add("valid tour()", Case::answer).telling();
        self.add("invalid grid()", |case| !case.answer()).telling();
        self.add("grid()", |_| true).telling();
        self.add("open tour()", |case| case.kind == Tour { closed: false });
        self.add("closed tour()", |case| case.kind == Tour { closed: true }).telling();
        self.jumps("an illegal move", |_| true).telling().slip("accepts every illegal move");

        (self.add("tour() from another start", |case| matches!(case.kind, Start(_))).telling())
            .slip(TOP_LEFT_UNCHECKED);
        let others: [(_, HasCase); _] = [
            ("two illegal moves whose lengths cancel out", |case| case.kind == TwoJumps),
            ("both a wrong start and an illegal move", |case| case.kind == StartAndJump),
            ("a repeated number", |case| matches!(case.kind, Repeat(_))),
            ("a number out of range", |case| matches!(case.kind, OutOfRange(_))),
            ("a negative number", |case| matches!(case.kind, OutOfRange(..0))),
            ("too large a number", |case| matches!(case.kind, OutOfRange(1..))),
        ];
        for (with, has) in others {
            self.add(&format!("grid() with {with}"), has).telling();
        }
        for side in [1, 3, 4, 5, 6, 7] {
            self.add(&format!("{side}×{side} grid()"), move |case| case.side() == side).telling();
        }
        for leap in KNIGHT_MOVES {
            let noun = format!("valid tour() with a move of {}", directions(leap));
            self.add(&noun, move |case| case.answer() && case.moves().contains(&leap));
        }
    }

    fn steps(&mut self) {
        (self.jumps("an illegal last move", |j| j.step == j.last).telling())
            .slip("never checks the last move");
        (self.jumps("an illegal first move", |j| j.step == 1).telling())
            .slip("never checks the first move");
        let slips: [(_, _, HasJump); _] = [
            ("before the last", "checks only the last move", |j| j.step < j.last),
            ("after the first", "checks only the first move", |j| j.step > 1),
            ("among the last two", "never checks the last two moves", |j| j.step + 1 >= j.last),
            ("at an odd step", "never checks the odd steps", |j| j.step % 2 == 1),
            ("at an even step", "never checks the even steps", |j| j.step % 2 == 0),
            ("from step n on", "checks no move after step n − 1", |j| j.step as i32 >= j.side),
            ("after step n", "checks no move after step n", |j| j.step as i32 > j.side),
        ];
        for (when, slip, has) in slips {
            self.jumps(&format!("an illegal move {when}"), has).slip(slip);
        }
        for step in 2..48 {
            self.jumps(&format!("an illegal move at step {step}"), move |j| j.step == step);
            self.jumps(&format!("an illegal move after step {step}"), move |j| j.step > step);
        }
    }

    fn edges(&mut self) {
        let wrap = "a jump that leaves by one edge and comes back by the opposite one";
        self.jumps(wrap, |j| j.lands(|rows, cols| rows % j.side == 0 && cols % j.side == 0))
            .telling();
        let run_on = "a jump that runs off the end of one row and into the next";
        self.jumps(run_on, |j| j.lands(|rows, cols| rows * j.side + cols == 0)).telling();
        let behind = "grid() where a step is a knight's move from an older step, not from the last";
        self.add(behind, |case| {
            let is_earlier = |at, j: Jump| case.grid.get(at).is_some_and(|it| it < j.step as i32);
            Jump::of(case)
                .is_some_and(|j| Piece::KNIGHT.neighbours(j.to).any(|at| is_earlier(at, j)))
        })
        .telling();
        let edges: [(_, HasBoth<Square, i32>); _] = [
            ("top row", |at, _| at.row == 0),
            ("left column", |at, _| at.col == 0),
            ("top row or left column", |at, _| at.row == 0 || at.col == 0),
            ("bottom row", |at, side| at.row == side - 1),
            ("right column", |at, side| at.col == side - 1),
            ("bottom row or right column", |at, side| at.row.max(at.col) == side - 1),
        ];
        for (edge, is_on) in edges {
            self.jumps(&format!("an illegal move from the {edge}"), move |j| is_on(j.from, j.side));
            self.jumps(&format!("an illegal move into the {edge}"), move |j| is_on(j.to, j.side));
        }
    }

    fn shapes(&mut self) {
        let loose: [(_, HasBoth<i32, i32>); _] = [
            ("a jump to the other colour", |rows, cols| (rows + cols) % 2 == 1),
            ("a jump of at most two each way", |rows, cols| rows <= 2 && cols <= 2),
            ("a jump of one or two rows", |rows, _| matches!(rows, 1 | 2)),
            ("a jump of one or two columns", |_, cols| matches!(cols, 1 | 2)),
            ("a jump of one or two rows or columns", |rows, cols| {
                matches!(rows, 1 | 2) || matches!(cols, 1 | 2)
            }),
        ];
        for (with, has) in loose {
            self.jumps(with, move |j| has(j.rows.abs(), j.cols.abs()));
        }
        for (short, long) in (1..=6).flat_map(|long| (0..=long).map(move |short| (short, long))) {
            let (a, b) = (word(short), word(long));
            let either_way = match short {
                0 => format!("{b} in a straight line"),
                _ if short == long => format!("{b} on a diagonal"),
                _ => format!("{a} by {b}"),
            };
            let turns = [(short, long), (long, short)];
            self.shape(either_way, move |rows, cols| turns.contains(&(rows.abs(), cols.abs())));
            for (down, right) in turns {
                let one_way = match (word(down), word(right)) {
                    _ if down == 0 => format!("{b} along a row"),
                    _ if right == 0 => format!("{b} along a column"),
                    (down, right) => format!("{down} up or down and {right} across"),
                };
                self.shape(one_way, move |rows, cols| (rows.abs(), cols.abs()) == (down, right));
                for leap in [(down, right), (down, -right), (-down, right), (-down, -right)] {
                    self.shape(directions(leap), move |rows, cols| (rows, cols) == leap);
                }
            }
        }
    }

    fn shape(&mut self, name: String, has: impl Fn(i32, i32) -> bool + 'static) {
        let family = self.jumps(&format!("a jump of {name}"), move |j| has(j.rows, j.cols));
        family.accepted = Accepted::Jump(name);
    }
}
