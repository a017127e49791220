//! What a grader asks of a submission, beyond the rules of a tour.

use std::cell::OnceCell;
use std::iter;
use std::mem::take;
use std::num::NonZeroUsize;

use clap::Args;
use ktour::{GenerateError, ReadError, Reader, Reading, Response, Rules, Size};

use crate::boards::Trouble;
use crate::progress;
use crate::source::Source;
use crate::status::Error;

#[derive(Args)]
#[command(next_help_heading = "Grading")]
pub struct GradingFlags {
    /// Allow nothing but cells or squares and white space
    #[arg(long)]
    pub strict: bool,
    /// Each file must hold exactly this many answers
    #[arg(long, value_name = "N")]
    pub count: Option<NonZeroUsize>,
    /// Judge only the last answer of each file, for a solver that prints its progress
    #[arg(long, conflicts_with = "count")]
    pub last: bool,
    /// A line that is just this text is an answer, right if no tour meets the rules; needs a size
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = one_line)]
    pub impossible: Option<String>,
}

fn one_line(text: &str) -> Result<String, &'static str> {
    let is_one_line = !text.trim().is_empty() && !text.trim().contains(['\n', '\r']);
    is_one_line.then(|| text.into()).ok_or("give one line of text, such as IMPOSSIBLE")
}

/// One of a submission's answers.
pub enum Answer {
    Board(Reading),
    Claim(Claim),
}

/// A line that says that no tour meets the rules, and whether that is so.
pub struct Claim {
    pub line: u64,
    pub size: Size,
    pub is_right: bool,
}

impl Answer {
    pub fn line(&self) -> u64 {
        match self {
            Self::Board(reading) => *reading.lines.start(),
            Self::Claim(claim) => claim.line,
        }
    }
}

impl Claim {
    pub fn message(&self) -> String {
        let truth = if self.is_right { "and there is none" } else { "but one exists" };
        format!("it says that no tour of {} meets the rules, {truth}", self.size)
    }
}

pub struct Grader<'a> {
    flags: &'a GradingFlags,
    rules: &'a Rules,
    has_tour: OnceCell<Result<bool, GenerateError>>,
}

impl<'a> Grader<'a> {
    pub fn new(flags: &'a GradingFlags, rules: &'a Rules) -> Result<Self, &'static str> {
        let grader = Self { flags, rules, has_tour: OnceCell::new() };
        flags.impossible.as_ref().map(|_| grader.size()).transpose()?;
        Ok(grader)
    }

    /// The answers in a file, with trouble after too few. If anything follows the last answer that
    /// is asked for, there is trouble in that answer's place.
    pub fn answers(&self, reader: Reader<Source>) -> impl Iterator<Item = Result<Answer, Trouble>> {
        let reader = reader.strict(self.flags.strict).last_only(self.flags.last);
        let mut responses = reader.answers(self.flags.impossible.as_deref());
        let most = self.flags.count.map_or(usize::MAX, NonZeroUsize::get);
        // An unreadable answer may be the one that is missing, and is trouble enough.
        let (mut given, mut least) = (0, self.flags.count.map_or(0, NonZeroUsize::get));
        iter::from_fn(move || match (given < most).then(|| responses.next())? {
            Some(Ok(response)) => {
                given += 1;
                Some(match (given == most).then(|| responses.next()).flatten() {
                    Some(extra) => Err(surplus(extra, most)),
                    None => self.answer(response),
                })
            }
            Some(Err(error)) => {
                least = 0;
                Some(Err(error.into()))
            }
            None => (given < take(&mut least)).then(|| {
                let shortage = format!("there must be exactly {most} answers, not {given}");
                Err(Trouble(shortage.into(), None))
            }),
        })
    }

    #[inline]
    fn answer(&self, response: Response) -> Result<Answer, Trouble> {
        match response {
            Response::Board(reading) => Ok(Answer::Board(reading)),
            Response::Impossible { line } => {
                self.claim(line).map(Answer::Claim).map_err(|error| Trouble::on(line, error))
            }
        }
    }

    fn claim(&self, line: u64) -> Result<Claim, Error> {
        let size = self.size()?;
        let has_tour = (*self.has_tour.get_or_init(|| {
            let _spinner = progress::spinner("searching");
            ktour::exists(size, self.rules)
        }))?;
        Ok(Claim { line, size, is_right: !has_tour })
    }

    fn size(&self) -> Result<Size, &'static str> {
        if self.rules.holes {
            return Err("--impossible needs the board's shape: give --board, not --holes");
        }
        self.rules
            .required_size()
            .ok_or("--impossible needs the board's size: give --size or --board")
    }
}

fn surplus(extra: Result<Response, ReadError>, most: usize) -> Trouble {
    let line = match extra {
        Ok(Response::Board(reading)) => *reading.lines.start(),
        Ok(Response::Impossible { line }) => line,
        Err(error) => return error.into(),
    };
    Trouble::on(line, format!("this is answer {}, but there must be exactly {most}", most + 1))
}
