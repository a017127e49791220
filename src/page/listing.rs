//! Every board in some files, read and judged, within the page's limits.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Refusal;
use super::replay::Replay;
use super::text::Text;
use crate::{Board, Face, Position, ReadError, Reading, Report, Rules, explain};

/// The most boards of one grade that are listed. All are judged and counted.
pub const MAX_BOARDS: usize = 1000;

/// The steps that one listing can play, over all its boards.
pub(super) const MAX_STEPS: usize = 1_000_000;
pub(super) const TOO_MANY_STEPS: &str =
    "the page plays at most 1,000,000 squares (one 1000×1000 board): use `ktour check` for more";

/// The verdicts on some input, ready to be played back.
#[derive(Default, Serialize)]
pub struct Listing {
    entries: Vec<Entry>,
    tally: BTreeMap<Grade, usize>,
}

/// How a board fares, the worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
enum Grade {
    Fault,
    Unreadable,
    Convention,
    Valid,
}

/// Where a board is: its file, and its place in that file. Both count from 0.
#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
pub(super) struct Place {
    file: usize,
    index: usize,
}

/// A board, or a place where one could not be read. It has either a replay or a problem.
#[derive(Serialize)]
struct Entry {
    /// Its place among all the boards, from 1.
    number: usize,
    #[serde(flatten)]
    place: Place,
    grade: Grade,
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
    summary: String,
    reading: &'static str,
}

impl Listing {
    /// The boards of one file, for a page with no form for the rules. So advice names flags.
    pub fn of(bytes: &[u8], rules: &Rules) -> Self {
        Self::of_files(&Text::split(bytes, &[bytes.len()]), rules, None, Face::Command)
    }

    /// The board that is `shown` stays listed and playable, whatever its verdict has become.
    pub(super) fn of_files(
        files: &[Text],
        rules: &Rules,
        shown: Option<Place>,
        face: Face,
    ) -> Self {
        let all = files.iter().enumerate().flat_map(|(file, text)| {
            text.read(rules).enumerate().map(move |(index, found)| (Place { file, index }, found))
        });
        let (mut listing, mut listed) = (Self::default(), Vec::new());
        for (number, (place, found)) in (1..).zip(all) {
            let grade = Grade::of(&found, rules);
            let count = listing.tally.entry(grade).or_default();
            *count += 1;
            // If typing has removed the board on show, the page falls back on its file's first.
            let is_wanted =
                |it: Place| it.file == place.file && [0, it.index].contains(&place.index);
            if *count <= MAX_BOARDS || shown.is_some_and(is_wanted) {
                listed.push((grade, number, place, found));
            }
        }
        // The worst have first call on the steps, so that good boards never crowd out a fault.
        listed.sort_by_key(|&(grade, _, place, _)| (shown != Some(place), grade));
        let mut steps_left = MAX_STEPS;
        for (grade, number, place, found) in listed {
            let (position, judged, replay, problem) = Default::default();
            let mut entry = Entry { number, place, grade, position, judged, replay, problem };
            let filled = entry.fill(found, rules, face, &mut steps_left);
            entry.problem = filled.err().map(|error| error.to_string());
            listing.entries.push(entry);
        }
        listing.entries.sort_by_key(|entry| entry.number);
        listing
    }

    /// Whether any board can be played.
    pub fn has_replay(&self) -> bool {
        self.entries.iter().any(|entry| entry.replay.is_some())
    }

    /// Whether some boards are only counted.
    pub fn has_more(&self) -> bool {
        self.tally.values().any(|&count| count > MAX_BOARDS)
    }

    /// Where each entry without a replay is, and why it has none.
    pub fn problems(&self) -> impl Iterator<Item = (Option<Position>, &str)> {
        self.entries.iter().filter_map(|entry| Some((entry.position, entry.problem.as_deref()?)))
    }
}

impl Grade {
    fn of(found: &Result<Reading, ReadError>, rules: &Rules) -> Self {
        match found.as_ref().map(|reading| explain(&reading.board, rules)) {
            Ok(Ok(verdict)) if verdict.valid => Self::Valid,
            Ok(Ok(verdict)) if verdict.tour => Self::Convention,
            Ok(Ok(_)) => Self::Fault,
            _ => Self::Unreadable,
        }
    }
}

impl Entry {
    /// Adds all that can be said, and fails if that falls short of a replay.
    fn fill(
        &mut self,
        found: Result<Reading, ReadError>,
        rules: &Rules,
        face: Face,
        steps_left: &mut usize,
    ) -> Result<(), Refusal> {
        let Reading { board, lines, .. } =
            found.inspect_err(|it| self.position = it.position()).map_err(|it| it.message(face))?;
        self.position = Some(Position { line: *lines.start(), column: 1 });
        let report = Report::new(&board, rules)?.for_face(face);
        let (summary, reading) = (report.summary(), report.reading());
        self.judged = Some(Judged { last_line: *lines.end(), summary, reading });
        let steps = match &board {
            Board::Moves(list) if report.verdict().holes == 0 => list.visits(),
            _ => board.size().squares(),
        };
        *steps_left = steps_left.checked_sub(steps).ok_or(TOO_MANY_STEPS)?;
        self.replay = Some(Replay::of(&board, rules, &report.with_why_if_small()?)?);
        Ok(())
    }
}
