//! Colour and brevity on a terminal.

use std::fmt::{self, Display};

/// How a [`Report`](super::Report) is displayed.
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
