//! The one place that decides whether text is a board, damaged or prose. It does no reading, and
//! each rule stands beside a sample. `docs/reading.md` gives the rules in this order.
//!
//! | File | Decides | With |
//! |---|---|---|
//! | [`nest`], [`outline`] | Lists of lists, and the brackets round them | |
//! | [`mod@line`], [`join`] | What a line may be part of, and where that ends | [`paragraph`] |
//! | [`table`], [`results`], [`edges`] | Rows of cells, other tables, and labels and frames | [`matrix`] |
//! | [`fragment`], [`remains`] | Less than a board, alone and beside one | |
//! | [`list`] | Lines of squares | |
//! | [`sentences`], [`walk`] | Sentences, records and table rows that each name a square | [`columns`] |
//! | [`flat`] | Numbers whose lines were said to break anywhere | [`setting`] |
//!
//! The guide is that repetition is data: prose is what does not repeat, or has [`numbers`] that
//! could be no board's. Whether a board is a tour never steers the reading.

mod columns;
mod edges;
mod finding;
mod flat;
mod fragment;
pub(super) mod join;
mod line;
mod list;
mod matrix;
pub(super) mod nest;
mod numbers;
mod outline;
mod paragraph;
mod remains;
mod results;
mod sentences;
mod setting;
mod table;
mod walk;

use self::finding::Form;
pub(super) use self::finding::{Finding, Judgement};
pub(super) use self::line::{Kind, Line};
pub(super) use self::outline::Outline;
pub(super) use self::paragraph::{Lines, Paragraph};
pub(super) use self::remains::Remains;
pub(super) use self::setting::Setting;
use super::error::Cause;
use super::item::Punctuation;

/// Judges a paragraph. It may take the numbers of cells and squares, but not those of words.
#[inline(always)]
pub(super) fn judge(paragraph: &mut Paragraph, setting: &Setting) -> Judgement {
    let numbers = paragraph.numbers.len();
    let finding = match paragraph.kind {
        Kind::Cells if setting.ignores_line_breaks() => flat::judge(paragraph, setting),
        Kind::Cells => table::judge(paragraph, setting),
        Kind::Squares => list::judge(paragraph, setting),
        Kind::Words | Kind::Gap => sentences::judge_words(paragraph, setting),
    };
    if setting.strict { strictly(finding?, paragraph, numbers) } else { finding }
}

/// Strict reading allows only a board that has all of its paragraph's numbers, and nothing else.
fn strictly(finding: Finding, paragraph: &Paragraph, numbers: usize) -> Judgement {
    let allowed = match finding {
        Finding::Board(ref found) if found.numbers.len() == numbers => match found.form {
            Form::Pairs => Punctuation::OfPair,
            _ => Punctuation::None,
        },
        Finding::Lookalike(_, error) => return Err(error),
        _ => return Err(Cause::NotStrict.on(paragraph.first_line())),
    };
    let has_more = |line: &Line| {
        line.punctuation > allowed || line.has(|what| what.is_word() || !what.is_field())
    };
    match paragraph.runs.iter().find(|(run, _)| has_more(&run.line)) {
        Some((run, _)) => Err(Cause::NotStrict.on(run.first)),
        None => Ok(finding),
    }
}
