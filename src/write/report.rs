//! A board's verdict, for people and as JSON.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};

use super::diagram;
use super::message::Count;
use crate::board::{Board, BoardError, Notation};
use crate::explain::{Fault, Verdict, explain};
use crate::rules::Rules;

/// Faults that the text spells out before it counts the rest.
const LISTED_FAULTS: usize = 10;

/// A verdict that can be shown. It displays as `ktour check` prints it, and serialises as a line
/// of `ktour check --json`.
///
/// ```
/// use ktour::{Grid, Report, Rules};
/// let board = Grid::from_rows(&[[0, 3, 6], [5, 8, 1], [2, 7, 4]])?.into();
/// let report = Report::new(&board, &Rules::default())?;
/// assert!(report.to_string().contains("step 8: illegal move from (2,1) to (1,1)"));
/// # Ok::<(), ktour::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Report<'a> {
    pub(super) board: &'a Board,
    pub(super) rules: Rules,
    pub(super) verdict: Verdict,
    file: Option<&'a str>,
    lines: Option<RangeInclusive<u64>>,
    pub(super) style: Style,
}

/// How a [`Report`] is displayed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    /// Use a terminal's colour codes.
    pub colour: bool,
    /// Give only the first fault, and no diagram.
    pub brief: bool,
}

/// Terminal colours, by what they mean.
#[derive(Clone, Copy)]
pub(super) enum Tone {
    Good,
    Bad,
    Lesser,
    Hint,
    Quiet,
}

impl Style {
    /// The codes that start and end a tone.
    pub(super) fn codes(self, tone: Tone) -> (&'static str, &'static str) {
        let start = match tone {
            _ if !self.colour => return ("", ""),
            Tone::Good => "\x1b[1;32m",
            Tone::Bad => "\x1b[1;31m",
            Tone::Lesser => "\x1b[33m",
            Tone::Hint => "\x1b[1;36m",
            Tone::Quiet => "\x1b[2m",
        };
        (start, "\x1b[0m")
    }

    pub(super) fn paint(self, tone: Tone, text: impl Display) -> impl Display {
        let (start, end) = self.codes(tone);
        fmt::from_fn(move |f| {
            f.write_str(start).and_then(|()| text.fmt(f)).and_then(|()| f.write_str(end))
        })
    }
}

impl<'a> Report<'a> {
    /// Checks and explains a board. It fails only when memory runs out.
    pub fn new(board: &'a Board, rules: &Rules) -> Result<Self, BoardError> {
        let verdict = explain(board, rules)?;
        Ok(Self {
            board,
            rules: rules.clone(),
            verdict,
            file: None,
            lines: None,
            style: Style::default(),
        })
    }

    /// Says where the board was read.
    #[must_use]
    pub fn found_at(self, file: Option<&'a str>, lines: RangeInclusive<u64>) -> Self {
        Self { file, lines: Some(lines), ..self }
    }

    /// Sets how it is displayed.
    #[must_use]
    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// The verdict as data.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// The first line: where, the verdict, and what was read.
    pub fn headline(&self) -> impl Display {
        fmt::from_fn(|f| {
            if let (Some(file), Some(lines)) = (self.file, &self.lines) {
                write!(f, "{file}:{}: ", lines.start())?;
            }
            let (tone, word) =
                if self.verdict.valid { (Tone::Good, "valid") } else { (Tone::Bad, "invalid") };
            write!(f, "{}: {}", self.style.paint(tone, word), self.summary())?;
            let ((quiet, end), reading) = (self.style.codes(Tone::Quiet), self.reading());
            match (self.lines.clone().map(RangeInclusive::into_inner), self.board) {
                (Some((first, last)), _) if first == last => {
                    write!(f, " {quiet}({reading}, line {first}){end}")
                }
                (Some((first, last)), _) => {
                    write!(f, " {quiet}({reading}, lines {first}-{last}){end}")
                }
                // Test runners cut a long report short, and the first fault should survive that.
                (None, Board::Moves(list)) => {
                    write!(f, " {quiet}(list from {}){end}", list.first())
                }
                (None, Board::Grid(_)) => Ok(()),
            }
        })
    }

    /// The headline and the faults, without the diagram.
    pub(super) fn write_findings(&self, f: &mut dyn fmt::Write) -> fmt::Result {
        writeln!(f, "{}", self.headline())?;
        let listed = if self.style.brief { 1 } else { LISTED_FAULTS };
        let mut hints = Vec::new();
        for fault in self.verdict.faults.iter().take(listed) {
            writeln!(f, "  {}: {}", self.style.paint(Tone::Bad, "fault"), self.message(fault))?;
            if let Some(hint) = self.hint(fault).filter(|hint| !hints.contains(hint)) {
                writeln!(f, "   {}: {hint}", self.style.paint(Tone::Hint, "hint"))?;
                hints.push(hint);
            }
        }
        match self.verdict.fault_count.saturating_sub(listed) {
            0 => Ok(()),
            more => writeln!(f, "  and {}", Count(more, "more fault")),
        }
    }
}

impl Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_findings(f)?;
        if self.verdict.valid || self.style.brief { Ok(()) } else { diagram::draw(f, self) }
    }
}

#[derive(Serialize)]
struct Record<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_line: Option<u64>,
    form: &'static str,
    #[serde(flatten)]
    verdict: &'a Verdict,
    faults: Vec<WordedFault<'a>>,
}

#[derive(Serialize)]
struct WordedFault<'a> {
    #[serde(flatten)]
    fault: &'a Fault,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<&'static str>,
}

impl Serialize for Report<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let worded =
            |fault| WordedFault { fault, message: self.message(fault), hint: self.hint(fault) };
        let record = Record {
            file: self.file,
            line: self.lines.as_ref().map(|lines| *lines.start()),
            last_line: self.lines.as_ref().map(|lines| *lines.end()),
            form: match (self.board, self.board.notation()) {
                (Board::Grid(_), _) => "grid",
                (_, Notation::Chess) => "squares",
                (_, Notation::Pairs(_)) => "pairs",
                (_, Notation::Indices(_)) => "indices",
            },
            verdict: &self.verdict,
            faults: self.verdict.faults.iter().map(worded).collect(),
        };
        record.serialize(serializer)
    }
}
