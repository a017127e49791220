//! Times the search for the fatal move, and counts how often it is left undecided.
//!
//! Each argument names a row, such as `warnsdorff:8`, `random:3x300` or `random:12:closed:2,3`.
//! With `--walks`, it prints each walk, answer and time as JSON instead, for `cpsat.py`.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/common/oracle.rs"]
mod oracle;
#[allow(dead_code, reason = "the other benchmark uses the rest")]
#[path = "speed/timing.rs"]
mod timing;
#[path = "../tests/finish/walks.rs"]
mod walks;

use std::time::Instant;

use ktour::{Board, MoveList, Rules, Size, Square, Why};
use oracle::Random;
use serde_json::json;
use timing::{heading, show};

const SIZES: [&str; 11] =
    ["8", "20", "50", "100", "300", "1000", "3x100", "3x3000", "4x2500", "5x2000", "8x1250"];

/// A row takes more walks until they add up to this many squares.
const SQUARES_A_ROW: usize = 400_000;

struct Row {
    size: Size,
    rules: Rules,
    /// One move in this many is made at random.
    slips: usize,
}

struct Run {
    walk: Vec<Square>,
    why: Why,
    seconds: f64,
}

impl Row {
    fn named(name: &str) -> Self {
        let mut parts = name.split(':');
        let slips = if parts.next() == Some("random") { 1 } else { usize::MAX };
        let size = parts.next().expect("a size").parse().expect("a size");
        let mut rules = Rules::ANY;
        for part in parts {
            match part {
                "closed" => rules.closed = true,
                moves => rules.piece = moves.parse().expect("a piece"),
            }
        }
        Self { size, rules, slips }
    }

    /// Walks that fail from a start that has a tour. The others need no search.
    fn runs(&self) -> Vec<Run> {
        let Self { size, ref rules, slips } = *self;
        let (mut random, count) = (Random(2596), (SQUARES_A_ROW / size.squares()).clamp(5, 200));
        let walks = std::iter::repeat_with(|| walks::stuck(size, rules, slips, &mut random));
        let is_hopeless = |start: Square| {
            let rules = Rules { start: Some(start.into()), ..rules.clone() };
            rules.piece.is_knight() && ktour::exists(size, &rules) == Ok(false)
        };
        let failures = (walks.take(200 * count))
            .filter(|walk| (rules.closed || walk.len() < size.squares()) && !is_hopeless(walk[0]));
        failures.take(count).map(|walk| self.run(walk)).collect()
    }

    fn run(&self, walk: Vec<Square>) -> Run {
        let pairs = walk.iter().flat_map(|square| [square.row, square.col]).collect();
        let list = MoveList::from_pairs(pairs, Some(self.size), Some(ktour::First::Zero));
        let board = Board::from(list.unwrap());
        let start = Instant::now();
        let why = ktour::why(&board, &self.rules).unwrap();
        Run { walk, why, seconds: start.elapsed().as_secs_f64() }
    }
}

fn main() {
    let arguments = std::env::args().skip(1);
    let (flags, mut names): (Vec<_>, Vec<_>) = arguments.partition(|word| word.starts_with("--"));
    if names.is_empty() {
        for kind in ["warnsdorff", "random"] {
            names.extend(SIZES.map(|size| format!("{kind}:{size}")));
        }
    }
    if flags.iter().any(|flag| flag == "--walks") {
        return names.iter().for_each(|name| print_walks(name));
    }
    heading(&["Walks", "Count", "Median", "Slowest", "Undecided", "With a plain reason"]);
    names.iter().for_each(|name| print_row(name));
}

fn print_row(name: &str) {
    let mut runs = Row::named(name).runs();
    runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    let Some(slowest) = runs.last() else { return };
    let (median, slowest) = (show(runs[runs.len() / 2].seconds), show(slowest.seconds));
    let count = |test: fn(&Why) -> bool| runs.iter().filter(|run| test(&run.why)).count();
    let (undecided, fatal) = (count(|why| !why.exact), count(|why| why.fatal.is_some()));
    let (all, plain) = (runs.len(), count(|why| why.reason.is_some()));
    println!("| {name} | {all} | {median} | {slowest} | {undecided} | {plain} of {fatal} |");
}

fn print_walks(name: &str) {
    let row = Row::named(name);
    for Run { walk, why, seconds } in row.runs() {
        let (keep, closed) = (why.exact.then_some(why.keep), row.rules.closed);
        let moves: Vec<_> = row.rules.piece.moves().collect();
        let case = json!({
            "name": name, "size": row.size, "moves": moves, "closed": closed,
            "path": walk, "keep": keep, "seconds": seconds,
        });
        println!("{case}");
    }
}
