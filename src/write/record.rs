//! A report as JSON.

use serde::{Serialize, Serializer};

use super::Report;
use crate::board::{Board, Notation, Square};
use crate::explain::{Fault, Hint, Verdict};
use crate::finish::Why;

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
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    size_guessed: bool,
    faults: Vec<Worded<'a, Fault>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    hints: Vec<Worded<'a, Hint>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<WhyRecord<'a>>,
}

#[derive(Serialize)]
struct WhyRecord<'a> {
    #[serde(flatten)]
    why: &'a Why,
    marked: Vec<Square>,
    message: Option<String>,
}

/// Some data, with its words beside its fields.
#[derive(Serialize)]
struct Worded<'a, T> {
    #[serde(flatten)]
    data: &'a T,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<&'static str>,
}

impl Serialize for Report<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fault = |data| Worded { data, message: self.message(data), hint: self.hint(data) };
        let hint = |data| Worded { data, message: self.hint_message(data), hint: None };
        let why = self.why().map(|why| WhyRecord {
            why,
            marked: why.reason.map(|reason| reason.squares()).unwrap_or_default(),
            message: self.why_message(),
        });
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
            size_guessed: self.size_is_guessed(),
            faults: self.verdict.faults.iter().map(fault).collect(),
            hints: self.verdict.hints.iter().map(hint).collect(),
            why,
        };
        record.serialize(serializer)
    }
}
