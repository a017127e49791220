//! Runs a command over every board in its files, and keeps count.

use std::cell::RefCell;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use ktour::{Position, ReadError, Reader, Reading, Response, Rules, WriteError};

use crate::console::{self, Console, printable};
use crate::grading::GradingFlags;
use crate::progress::Progress;
use crate::source::{Screen, Source};
use crate::status::{Error, Outcome, Status};

/// Unreadable boards that standard error describes before it only counts them.
const DESCRIBED_ERRORS: usize = 100;

/// An input's name as given, and as a terminal may show it.
pub struct Name {
    pub given: String,
    pub shown: String,
}

/// Boards so far, by [`Status`].
#[derive(Clone, Copy, Default)]
pub struct Tally(pub [usize; 3]);

impl Tally {
    pub fn count(&self, status: Status) -> usize {
        self.0[status as usize]
    }

    pub fn total(&self) -> usize {
        self.0.iter().sum()
    }

    pub fn status(&self) -> Status {
        let worst_first = [Status::Trouble, Status::Invalid];
        worst_first.into_iter().find(|&status| self.count(status) > 0).unwrap_or(Status::Success)
    }
}

/// One board, and what a command needs to deal with it.
pub struct Found<'a, T = Reading> {
    pub reading: &'a T,
    pub name: &'a Name,
    pub tally: &'a Tally,
    pub console: &'a mut Console,
}

/// How a command goes through its input.
pub struct Boards {
    pub rules: Rules,
    /// Also give each unreadable board a JSON line on standard output.
    pub json: bool,
    /// Each board's output would run into a progress bar on the same terminal.
    pub prints: bool,
}

impl Boards {
    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), json: false, prints: true }
    }

    /// Calls `visit` on each board. Only a failure to write ends it early.
    pub fn for_each(
        &self,
        paths: &[impl AsRef<Path>],
        mut visit: impl FnMut(Found) -> Result<Status, WriteError>,
    ) -> Result<(Tally, Console), Error> {
        self.grade(paths, &GradingFlags::default(), |Found { reading, name, tally, console }| {
            let Response::Board(reading) = reading else { unreachable!("only boards are sought") };
            Ok(visit(Found { reading, name, tally, console })?)
        })
    }

    /// The same for each answer that a grader allows.
    pub fn grade(
        &self,
        paths: &[impl AsRef<Path>],
        grading: &GradingFlags,
        mut visit: impl FnMut(Found<Response>) -> Outcome,
    ) -> Result<(Tally, Console), Error> {
        let screen =
            RefCell::new(Screen { console: Console::new(), progress: None, failure: None });
        let shares_terminal = self.prints && io::stdout().is_terminal();
        let mut tally = Tally::default();
        for path in paths.iter().map(AsRef::as_ref) {
            let given =
                if path == "-" { "<stdin>".into() } else { path.to_string_lossy().into_owned() };
            let name = Name { shown: printable(&given), given };
            let mut reader = Source::open(path, &screen).map(|source| {
                let is_file = source.is_finite;
                let reader =
                    Reader::new(source, &self.rules).read_ahead(is_file).strict(grading.strict);
                reader.answers(grading.impossible.as_deref())
            });
            let opening_error =
                reader.as_ref().err().map(|error| io::Error::other(error.to_string()).into());
            let (mut answers, errors_before) = (0, tally.count(Status::Trouble));
            for item in opening_error.map(Err).into_iter().chain(reader.iter_mut().flatten()) {
                let screen = &mut *screen.borrow_mut();
                screen.failure.take().map_or(Ok(()), Err)?;
                if shares_terminal || item.is_err() {
                    screen.progress.iter_mut().for_each(Progress::hide);
                }
                answers += usize::from(item.is_ok());
                let surplus = grading.count.filter(|count| answers > count.get());
                let console = &mut screen.console;
                let outcome = match (&item, surplus) {
                    (Err(error), _) => Err(error.clone().into()),
                    (_, Some(count)) => {
                        Err(format!("this is answer {answers}, but there must be exactly {count}")
                            .into())
                    }
                    (Ok(reading), _) => {
                        visit(Found { reading, name: &name, tally: &tally, console })
                    }
                };
                let status = outcome.or_else(|error: Error| {
                    if error.is::<io::Error>()
                        || matches!(error.downcast_ref(), Some(WriteError::Io(_)))
                    {
                        return Err(error);
                    }
                    let position = item.as_ref().map_or_else(ReadError::position, start_of);
                    Ok(self.report(&*error, position, &name, &tally, console)?)
                })?;
                tally.0[status as usize] += 1;
                if surplus.is_some() {
                    break;
                }
            }
            // An unreadable answer has been reported, and may be the one that is missing.
            if let Some(count) = grading.count.filter(|count| answers < count.get())
                && tally.count(Status::Trouble) == errors_before
            {
                let error =
                    Error::from(format!("there must be exactly {count} answers, not {answers}"));
                let status =
                    self.report(&*error, None, &name, &tally, &mut screen.borrow_mut().console)?;
                tally.0[status as usize] += 1;
            }
        }
        let mut console = screen.into_inner().console;
        console.flush()?;
        if let more @ 1.. = tally.count(Status::Trouble).saturating_sub(DESCRIBED_ERRORS) {
            console::complain(format_args!("{more} more boards could not be read"));
        }
        Ok((tally, console))
    }

    fn report(
        &self,
        error: &dyn std::error::Error,
        position: Option<Position>,
        name: &Name,
        tally: &Tally,
        console: &mut Console,
    ) -> io::Result<Status> {
        if self.json {
            let (line, column) = position.map(|at| (at.line, at.column)).unzip();
            let record = serde_json::json!({ "file": name.given, "line": line, "column": column, "error": error.to_string() });
            console.print(|out| writeln!(out, "{record}"))?;
        }
        if tally.count(Status::Trouble) < DESCRIBED_ERRORS {
            console.flush()?;
            let place = console::place(position);
            console::complain(format_args!("{}{place}: {error}", name.shown));
        }
        Ok(Status::Trouble)
    }
}

fn start_of(response: &Response) -> Option<Position> {
    let line = match response {
        Response::Board(reading) => *reading.lines.start(),
        Response::Impossible { line } => *line,
    };
    Some(Position { line, column: 1 })
}
