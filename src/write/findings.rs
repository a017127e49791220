//! A report as text for people.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use super::message::Count;
use super::style::Tone;
use super::{Report, diagram, marks};
use crate::explain::Fault;

/// Faults that the text spells out before it counts the rest.
const LISTED_FAULTS: usize = 10;
const LISTED_WITH_A_CAUSE: usize = 3;

impl Report<'_> {
    /// The first line: where, the verdict, and what was read.
    pub fn headline(&self) -> impl Display {
        fmt::from_fn(|f| {
            if let (Some(file), Some(lines)) = (self.file, &self.lines) {
                write!(f, "{file}:{}: ", lines.start())?;
            }
            let (tone, word) =
                if self.verdict.valid { (Tone::Good, "valid") } else { (Tone::Bad, "invalid") };
            write!(f, "{}: {}", self.style.paint(tone, word), self.summary())?;
            let Some((first, last)) = self.lines.clone().map(RangeInclusive::into_inner) else {
                return Ok(());
            };
            let tells_first =
                self.verdict.faults.iter().any(|it| matches!(it, Fault::WrongFirst { .. }));
            let reading = if tells_first { "grid" } else { self.reading() };
            let (quiet, end) = self.style.codes(Tone::Quiet);
            match first == last {
                true => write!(f, " {quiet}({reading}, line {first}){end}"),
                false => write!(f, " {quiet}({reading}, lines {first}-{last}){end}"),
            }
        })
    }

    /// The board with its faults marked, after an empty line.
    pub fn diagram(&self) -> impl Display {
        let shape = self.rules.shape_on(self.verdict.size);
        let is_hole = move |at| shape.map_or(self.rules.assumes_holes(), |it| !it.contains(at));
        let marks = marks::of(&self.verdict, self.why());
        fmt::from_fn(move |f| diagram::draw(f, self.board, &marks, is_hole, self.style))
    }

    /// The headline, faults and hints, without the diagram.
    pub(super) fn write_findings(&self, f: &mut dyn fmt::Write) -> fmt::Result {
        writeln!(f, "{}", self.headline())?;
        let verdict = &self.verdict;
        if verdict.valid {
            return Ok(());
        } else if !verdict.tour {
            self.write_faults(f)?;
        } else if let Some(advice) = self.way_to_accept() {
            // The headline has all of a complete tour's faults.
            self.write_line(f, "hint", &advice)?;
        }
        verdict
            .hints
            .iter()
            .try_for_each(|it| self.write_line(f, "hint", &self.hint_message(it)))?;
        self.why_sentence().map_or(Ok(()), |why| self.write_line(f, "why", &why))?;
        self.size_note().map_or(Ok(()), |note| self.write_line(f, "note", &note))
    }

    fn write_faults(&self, f: &mut dyn fmt::Write) -> fmt::Result {
        let listed = match self.verdict.hints[..] {
            _ if self.style.brief => 1,
            [] => LISTED_FAULTS,
            _ => LISTED_WITH_A_CAUSE,
        };
        // A wrong size is the cause of the others.
        let is_size = |fault: &&Fault| matches!(fault, Fault::WrongSize { .. });
        let faults = self.verdict.faults.iter();
        let mut hints = Vec::new();
        for fault in
            faults.clone().filter(is_size).chain(faults.filter(|it| !is_size(it))).take(listed)
        {
            self.write_line(f, "fault", &self.message(fault))?;
            if let Some(hint) = self.hint(fault).filter(|hint| !hints.contains(hint)) {
                self.write_line(f, "hint", hint)?;
                hints.push(hint);
            }
        }
        match self.verdict.fault_count.saturating_sub(listed) {
            0 => Ok(()),
            more => writeln!(f, "  and {}", Count(more, "more fault")),
        }
    }

    fn write_line(&self, f: &mut dyn fmt::Write, label: &str, text: &str) -> fmt::Result {
        let tone = if label == "fault" { Tone::Bad } else { Tone::Hint };
        writeln!(f, "{:>7}: {text}", self.style.paint(tone, label))
    }
}

impl Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_findings(f)?;
        if self.verdict.valid || self.style.brief {
            return Ok(());
        }
        self.diagram().fmt(f)
    }
}
