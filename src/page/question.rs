//! The page's questions, and the library's answers. Nothing is remembered between them.

use std::fmt::Display;
use std::sync::Weak;

use serde::Deserialize;

use super::Refusal;
use super::finish::ending;
use super::listing::{Listing, MAX_STEPS, Place, TOO_MANY_STEPS};
use super::rule_form::RuleForm;
use super::text::Text;
use crate::search::ASKER;
use crate::{Board, Face, Format, Report, Rules, generate};

#[derive(Deserialize)]
struct Request {
    question: Question,
    rules: RuleForm,
    /// The length of each file that follows.
    lengths: Vec<usize>,
}

/// Those about one board are sent one file, and `index` is the board's place in it.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Question {
    Check { shown: Option<Place> },
    Generate { seed: u64 },
    Write { index: usize, format: Format },
    Finish { index: usize, squares: usize },
}

/// The [`reply`] to a request, which is a line of JSON and then the files that it is about.
pub fn answer(request: &[u8]) -> Vec<u8> {
    reply(meet(request))
}

/// The same, but any search gives up as soon as `asker` is dropped.
pub fn answer_for(asker: Weak<()>, request: &[u8]) -> Vec<u8> {
    ASKER.set(Some(asker));
    answer(request)
}

/// `+` and what was asked for, or `-` and why it cannot be had.
pub fn reply(outcome: Result<impl AsRef<[u8]>, impl Display>) -> Vec<u8> {
    match outcome {
        Ok(bytes) => [b"+", bytes.as_ref()].concat(),
        Err(refusal) => format!("-{refusal}").into(),
    }
}

fn meet(request: &[u8]) -> Result<Vec<u8>, Refusal> {
    let line_end = memchr::memchr(b'\n', request).ok_or("the request has no question")?;
    let Request { question, rules, lengths } = serde_json::from_slice(&request[..line_end])?;
    let (rules, files) = (rules.rules()?, Text::split(&request[line_end + 1..], &lengths));
    let file = files.first().copied().ok_or("the request has no file");
    match question {
        Question::Check { shown } => {
            Ok(serde_json::to_vec(&Listing::of_files(&files, &rules, shown, Face::Page))?)
        }
        Question::Generate { seed } => generated(&rules, seed),
        Question::Write { index, format } => written(&file?.board(index, &rules)?, &rules, format),
        Question::Finish { index, squares } => {
            Ok(serde_json::to_vec(&ending(&file?.board(index, &rules)?, &rules, squares)?)?)
        }
    }
}

fn generated(rules: &Rules, seed: u64) -> Result<Vec<u8>, Refusal> {
    let size = rules.required_size().ok_or("give a size, such as 8 or 3x4")?;
    if size.squares() > MAX_STEPS {
        return Err(TOO_MANY_STEPS.replace("check", "generate").into());
    }
    written(&generate(size, rules, seed)?.into(), rules, Format::Grid)
}

/// A board as a file that gets the same verdict.
fn written(board: &Board, rules: &Rules, format: Format) -> Result<Vec<u8>, Refusal> {
    let (mut out, report) = (Vec::new(), Report::new(board, rules)?.for_face(Face::Page));
    if format == Format::Svg {
        report.with_why_if_small()?.write_svg(&mut out)?;
    } else {
        // A list may count from 1 under any rules, but its grid may not.
        let first = matches!(board, Board::Moves(_)).then(|| rules.first.unwrap_or_default());
        report.write_board(&mut out, format, first)?;
    }
    Ok(out)
}
