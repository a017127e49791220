//! What a grader asks of a submission, beyond the rules of a tour.

use std::cell::OnceCell;
use std::num::NonZeroUsize;

use clap::Args;
use ktour::{GenerateError, Rules, Size};

use crate::progress;

#[derive(Args, Default)]
#[command(next_help_heading = "Grading")]
pub struct GradingFlags {
    /// Allow nothing but cells or squares and white space
    #[arg(long)]
    pub strict: bool,
    /// Each file must hold exactly this many answers
    #[arg(long, value_name = "N")]
    pub count: Option<NonZeroUsize>,
    /// A line that is just this text is an answer, right if no tour meets the rules; needs a size
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = one_line)]
    pub impossible: Option<String>,
}

fn one_line(text: &str) -> Result<String, &'static str> {
    let is_one_line = !text.trim().is_empty() && !text.trim().contains(['\n', '\r']);
    is_one_line.then(|| text.into()).ok_or("give one line of text, such as IMPOSSIBLE")
}

/// The answer that no tour meets the rules.
pub struct Claim<'a> {
    rules: &'a Rules,
    pub size: Size,
    has_tour: OnceCell<Result<bool, GenerateError>>,
}

impl<'a> Claim<'a> {
    pub fn under(rules: &'a Rules) -> Result<Self, &'static str> {
        match rules.required_size() {
            _ if rules.holes => {
                Err("--impossible needs the board's shape: give --board, not --holes")
            }
            None => Err("--impossible needs the board's size: give --size or --board"),
            Some(size) => Ok(Self { rules, size, has_tour: OnceCell::new() }),
        }
    }

    /// Whether it is right, and the words for that.
    pub fn judge(&self) -> Result<(bool, String), GenerateError> {
        let has_tour = (*self.has_tour.get_or_init(|| {
            let _spinner = progress::spinner("searching");
            ktour::exists(self.size, self.rules)
        }))?;
        let truth = if has_tour { "but one exists" } else { "and there is none" };
        Ok((!has_tour, format!("it says that no tour of {} meets the rules, {truth}", self.size)))
    }
}
