//! What the two kinds of solution have in common.

use std::process::ExitStatus;
use std::time::Duration;

use ktour::{Answer, Case};

use crate::status::Error;

pub trait Solver {
    /// The answers to the first of these cases: to all, or up to one that ends the program.
    fn ask(&mut self, cases: &[Case]) -> Result<Asked, Error>;
}

pub struct Asked {
    pub answers: Vec<Answer>,
    /// What else the solution printed.
    pub printed: String,
}

/// The time to start up and answer the first grid, given the time for any other.
pub fn with_start_up(timeout: Duration) -> Duration {
    timeout.saturating_mul(5)
}

pub fn lines(cases: &[Case]) -> String {
    cases.iter().map(|case| format!("{case}\n")).collect()
}

pub fn crash(status: ExitStatus) -> Answer {
    Answer::Crashed(match status.code() {
        Some(code) => format!("exited with status {code}"),
        None => format!("ended by {}", status.to_string().replace("signal:", "signal")),
    })
}
