//! Where a solver failed: a small map of the starts for each size.

use std::collections::BTreeSet;

use super::attempt::{Attempt, Outcome};
use crate::wording::listed;

/// A size with a longer side is named, but not drawn.
const MAX_SIDE: usize = 12;
const MAPS_IN_A_ROW: usize = 4;

/// An outcome's mark, and what the mark means.
fn mark(outcome: Outcome) -> (char, &'static str) {
    match outcome {
        Outcome::Tour => ('.', "right"),
        Outcome::NoTour => ('-', "right, as no tour exists"),
        Outcome::Crashed => ('C', "crashed"),
        Outcome::TimedOut => ('T', "out of time"),
        Outcome::Slow => ('t', "out of time, but no tour exists"),
        _ => ('X', "wrong"),
    }
}

/// The sizes with a failure or a time-out. Those that were asked from several starts get a map.
pub(super) fn draw(all: &[&Attempt]) -> String {
    let sizes = all.chunk_by(|a, b| a.question.size == b.question.size);
    let (drawn, named): (Vec<_>, Vec<_>) = sizes
        .filter(|starts| starts.iter().any(|attempt| attempt.outcome >= Outcome::Slow))
        .partition(|starts| {
            let size = starts[0].question.size;
            starts.len() > 1 && size.rows().max(size.cols()) <= MAX_SIDE
        });
    let mut text = String::new();
    for sizes in drawn.chunks(MAPS_IN_A_ROW) {
        let maps: Vec<_> = sizes.iter().map(|starts| map(starts)).collect();
        for line in 0..maps.iter().map(Vec::len).max().unwrap_or(0) {
            let cell = |map: &[String]| map.get(line).cloned().unwrap_or_default();
            let padded = |map: &Vec<String>| format!("  {:1$}", cell(map), map[1].len() + 2);
            text += &format!("\n{}", maps.iter().map(padded).collect::<String>().trim_end());
        }
        text.push('\n');
    }
    if !drawn.is_empty() {
        let marks = BTreeSet::from_iter(drawn.concat().iter().map(|it| mark(it.outcome)));
        let key = marks.iter().map(|(mark, meaning)| format!("   {mark} {meaning}"));
        text += &format!("\n  Each mark is a start:{}\n", String::from_iter(key));
    }
    let failed = named.iter().filter(|starts| starts.iter().any(|it| it.outcome.is_failure()));
    let failed: Vec<_> = failed.map(|starts| starts[0].question.size.to_string()).collect();
    if !failed.is_empty() {
        text += &format!("\nIt fails on {}.\n", listed(failed));
    }
    text
}

/// The size, and then a line for each row. A start that was not asked is left blank.
fn map(starts: &[&Attempt]) -> Vec<String> {
    let size = starts[0].question.size;
    let mut marks = vec!["  ".to_string(); size.squares()];
    for attempt in starts {
        if let Some(index) = attempt.question.start.and_then(|start| size.index(start)) {
            marks[index] = format!("{} ", mark(attempt.outcome).0);
        }
    }
    [size.to_string()].into_iter().chain(marks.chunks(size.cols()).map(<[_]>::concat)).collect()
}
