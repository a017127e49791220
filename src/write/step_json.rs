//! The verification table as JSON. serde builds the object, and a pen spells each of its many rows.

use std::cell::Cell;
use std::io::{self, Write};

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use super::Report;
use super::buffer::Buffer;
use super::pen::{Pen, ROOM};
use crate::explain::{MoveResult, Step};

pub(super) fn write(
    out: &mut Buffer,
    report: &Report,
    rows: impl Iterator<Item = Step>,
) -> io::Result<()> {
    let table = Table { report, steps: List(Cell::new(Some(rows))) };
    table.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, BytesAsJson))?;
    writeln!(out)
}

#[derive(Serialize)]
struct Table<'a, Steps> {
    #[serde(flatten)]
    report: &'a Report<'a>,
    steps: Steps,
}

/// A list that is never held whole.
struct List<I>(Cell<Option<I>>);

impl<I: Iterator<Item = Step>> Serialize for List<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut list, mut text) = (serializer.serialize_seq(None)?, [0; ROOM]);
        for row in self.0.take().expect("the table is written once") {
            let mut length = 0;
            spell(&mut Pen::new(&mut text, &mut length), row);
            list.serialize_element(&Spelt(&text[..length]))?;
        }
        list.end()
    }
}

/// A value that is JSON already.
struct Spelt<'a>(&'a [u8]);

impl Serialize for Spelt<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}

struct BytesAsJson;

impl serde_json::ser::Formatter for BytesAsJson {
    fn write_byte_array<W: Write + ?Sized>(&mut self, out: &mut W, json: &[u8]) -> io::Result<()> {
        out.write_all(json)
    }
}

#[inline(always)]
fn spell(out: &mut Pen, row: Step) {
    out.text("{\"check\":").number(row.check as i32);
    out.text(",\"from_step\":").number(row.step - 1).text(",\"step\":").number(row.step);
    for (key, square) in [(",\"from\":", row.from), (",\"to\":", row.to)] {
        match square {
            Some(at) => out.text(key).text("[").number(at.row).text(",").number(at.col).text("]"),
            None => out.text(key).text("null"),
        };
    }
    match row.distance() {
        Some((down, across)) => {
            out.text(",\"d_row\":").number(down as i32).text(",\"d_col\":").number(across as i32)
        }
        None => out.text(",\"d_row\":null,\"d_col\":null"),
    };
    // A name of known length is copied with no call.
    let mut judge = |legal, result: MoveResult| {
        out.text(",\"legal\":").text(legal).text(",\"result\":\"").text(result.name()).text("\"}");
    };
    match row.result {
        MoveResult::Legal => judge("true", MoveResult::Legal),
        MoveResult::Illegal => judge("false", MoveResult::Illegal),
        unjudged => judge("null", unjudged),
    }
}
