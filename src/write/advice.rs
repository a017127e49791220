//! How to change a rule, in the terms of whichever face is asked. The sentences are elsewhere.

use crate::board::{First, Piece, Size};
use crate::read::{Cause, ReadError};
use crate::rules::Input;

/// Whose way of setting the rules a report's advice names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Face {
    /// Flags: `--size 3x4`.
    #[default]
    Command,
    /// Keyword arguments: `size=(3, 4)`.
    Python,
    /// The controls of the page: `Size 3x4`.
    Page,
}

pub(super) enum Setting {
    Any,
    Size(Size),
    First(First),
    /// A chess name, or `ROW,COL`.
    Start(String),
    Moves(Piece),
    Input(Input),
}

impl Face {
    /// Settings that are to be made together.
    pub(super) fn spell(self, settings: impl IntoIterator<Item = Setting>) -> String {
        let spelt: Vec<_> = settings.into_iter().map(|setting| self.spell_one(setting)).collect();
        spelt.join(if self == Self::Command { " " } else { ", " })
    }

    /// What a setting is called, for advice that cannot know the value.
    pub(super) fn name(self, flag: &str, label: &str) -> String {
        match self {
            Self::Command => format!("--{flag}"),
            Self::Python => format!("{flag}="),
            Self::Page => format!("“{label}”"),
        }
    }

    fn spell_one(self, setting: Setting) -> String {
        let (name, label, text) = match setting {
            Setting::Any => ("any", "Any size, start or first step", String::new()),
            Setting::Size(size) => ("size", "Size", format!("{}x{}", size.rows(), size.cols())),
            Setting::First(first) => ("first", "First step", first.to_string()),
            Setting::Start(start) => ("start", "Start", start),
            Setting::Moves(piece) => ("moves", "Moves", piece.to_string()),
            Setting::Input(Input::Indices) if self == Self::Page => {
                ("input", "Read as", "square numbers".into())
            }
            Setting::Input(input) => ("input", "Read as", input.name().into()),
        };
        match (self, name) {
            (Self::Command, _) => format!("--{name} {text}").trim_end().into(),
            (Self::Page, _) => format!("“{label}” {text}").trim_end().into(),
            (_, "any") => "any=True".into(),
            (_, "first") => format!("first={text}"),
            (_, "size" | "start") if text.starts_with(char::is_numeric) => {
                format!("{name}=({})", text.replace(['x', ','], ", "))
            }
            _ => format!("{name}=\"{text}\""),
        }
    }
}

impl ReadError {
    /// The cause. If giving a size or a form would settle it, this says how `face` does that.
    pub fn message(&self, face: Face) -> String {
        let (size, input) = (|| face.name("size", "Size"), || face.name("input", "Read as"));
        let (_, cause) = &*self.0;
        match cause {
            Cause::NoReading(_) => {
                format!("{self}: say what they are with {} and {}", input(), size())
            }
            Cause::OneSquare | Cause::FrameOrSquares => {
                format!("{self}: give the board's size with {}", size())
            }
            _ => self.to_string(),
        }
    }
}
