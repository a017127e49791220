//! A program that finds tours. It is run once for each size and start.

use std::ffi::OsString;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use ktour::{Answer, Question, SolverTrial};
use rayon::iter::{ParallelBridge, ParallelIterator};

use super::conduct::Asked;
use super::process::Process;
use crate::console::printable;
use crate::progress;
use crate::status::Error;

pub struct Solver<'a> {
    pub command: &'a [OsString],
    pub stdin: Option<&'a str>,
    pub timeout: Duration,
}

impl Solver<'_> {
    /// The command as it would be typed in a shell, with its placeholders.
    pub fn command_line(&self) -> String {
        let quoted = |word: &str| {
            let is_plain = |c: char| c.is_alphanumeric() || "{}_-+=./,:".contains(c);
            match !word.is_empty() && word.chars().all(is_plain) {
                true => word.to_owned(),
                false => format!("'{}'", printable(word).replace('\'', r"'\''")),
            }
        };
        let input = self.stdin.map(|text| format!("{}\\n", text.replace('%', "%%")));
        let pipe = input.map(|text| format!("printf {} |", quoted(&text)));
        let words = self.command.iter().map(|word| quoted(&word.to_string_lossy()));
        pipe.into_iter().chain(words).collect::<Vec<_>>().join(" ")
    }

    /// Asks every question, on all cores.
    pub fn ask_all(&self, trial: &mut SolverTrial) -> Result<(), Error> {
        let (questions, trial) = (trial.untried(), Mutex::new(trial));
        let trial = || trial.lock().unwrap_or_else(PoisonError::into_inner);
        let template = "{msg} {wide_bar} {pos} of {len}";
        let bar = progress::bar("testing", Some(questions.len() as u64), template);
        bar.wrap_iter(questions.into_iter()).par_bridge().try_for_each(|question| {
            if trial().wants(question) {
                let asked = self.ask(question)?;
                trial().record(question, &asked.answers[0])?;
            }
            Ok(())
        })
    }

    pub fn ask(&self, question: Question) -> Result<Asked, Error> {
        let fill = |it: &OsString| it.to_str().map_or(it.clone(), |it| question.fill(it).into());
        let command: Vec<_> = self.command.iter().map(fill).collect();
        let input = self.stdin.map(|text| question.fill(text).replace("\\n", "\n") + "\n");
        let (process, began) = (Process::run(&command, input.unwrap_or_default())?, Instant::now());
        let ended = process.watch(|_| began.elapsed() > self.timeout)?;
        // `puts("No tour"); return 1;` is an answer. An exception also gives 1, but uses stderr.
        let has_answered = !ended.printed.output.is_empty() && !ended.printed.has_stderr;
        let is_one = ended.status.is_some_and(|status| status.code() == Some(1));
        let failure = ended.failure(self.timeout).filter(|_| !(is_one && has_answered));
        let printed = if failure.is_some() { ended.printed.text() } else { String::new() };
        let answer = failure.unwrap_or(Answer::Printed(ended.printed.output.into()));
        Ok(Asked { answers: vec![answer], printed })
    }
}
