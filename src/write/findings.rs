//! A report as text for people.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use super::message::Count;
use super::style::Tone;
use super::{Report, diagram, marks};
use crate::board::Board;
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
        let (verdict, style) = (&self.verdict, self.style);
        let hint_label = style.paint(Tone::Hint, "hint");
        let listed = match verdict.hints[..] {
            _ if style.brief => 1,
            [] => LISTED_FAULTS,
            _ => LISTED_WITH_A_CAUSE,
        };
        // A wrong size is the cause of the others.
        let is_size = |fault: &&Fault| matches!(fault, Fault::WrongSize { .. });
        let faults = verdict.faults.iter();
        let mut hints = Vec::new();
        for fault in
            faults.clone().filter(is_size).chain(faults.filter(|it| !is_size(it))).take(listed)
        {
            writeln!(f, "  {}: {}", style.paint(Tone::Bad, "fault"), self.message(fault))?;
            if let Some(hint) = self.hint(fault).filter(|hint| !hints.contains(hint)) {
                writeln!(f, "   {hint_label}: {hint}")?;
                hints.push(hint);
            }
        }
        if let more @ 1.. = verdict.fault_count.saturating_sub(listed) {
            writeln!(f, "  and {}", Count(more, "more fault"))?;
        }
        for hint in &verdict.hints {
            writeln!(f, "   {hint_label}: {}", self.hint_message(hint))?;
        }
        if let Some(why) = self.why_sentence().filter(|_| !verdict.valid) {
            writeln!(f, "    {}: {why}", style.paint(Tone::Hint, "why"))?;
        }
        let note_label = style.paint(Tone::Hint, "note");
        self.size_note().map_or(Ok(()), |note| writeln!(f, "   {note_label}: {note}"))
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
