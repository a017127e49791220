//! Runs a command over every board in its files, and keeps count.

use std::cell::RefCell;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::rc::Rc;

use ktour::{Face, Position, ReadError, Reader, Reading, Rules, WriteError};

use crate::console::{self, Console, printable};
use crate::progress::Progress;
use crate::source::{Screen, Source};
use crate::status::{Error, Status};

/// Unreadable boards that standard error describes before it only counts them.
const DESCRIBED_ERRORS: usize = 100;

/// An input's name as given, and as a terminal may show it.
pub struct Name {
    pub given: String,
    pub shown: String,
}

/// What has been read so far.
#[derive(Default)]
pub struct Tally {
    /// Boards, by [`Status`].
    pub boards: [usize; 3],
    /// The name of each file that has failed, and its worst status.
    pub failed_files: Vec<(String, Status)>,
}

impl Tally {
    fn add(&mut self, status: Status, file: &Name) {
        self.boards[status as usize] += 1;
        match self.failed_files.last_mut() {
            _ if status == Status::Success => {}
            Some((name, worst)) if *name == file.shown => *worst = status.max(*worst),
            _ => self.failed_files.push((file.shown.clone(), status)),
        }
    }

    pub fn count(&self, status: Status) -> usize {
        self.boards[status as usize]
    }

    pub fn total(&self) -> usize {
        self.boards.iter().sum()
    }

    pub fn status(&self) -> Status {
        self.failed_files.iter().map(|&(_, status)| status).max().unwrap_or(Status::Success)
    }
}

/// One board, and what a command needs to deal with it.
pub struct Found<'a, T = Reading> {
    pub reading: &'a T,
    pub name: &'a Name,
    pub tally: &'a Tally,
    pub console: &'a mut Console,
}

/// Why some input gets no verdict, and where it is.
pub struct Trouble(pub Error, pub Option<Position>);

impl Trouble {
    pub fn on(line: u64, error: impl Into<Error>) -> Self {
        Self(error.into(), Some(Position { line, column: 1 }))
    }
}

impl From<ReadError> for Trouble {
    fn from(error: ReadError) -> Self {
        Self(error.message(Face::Command).into(), error.position())
    }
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
        visit: impl FnMut(Found) -> Result<Status, WriteError>,
    ) -> Result<(Tally, Console), Error> {
        let boards = |reader: Reader<Source>| reader.map(|item| Ok(item?));
        self.for_each_of(paths, boards, |reading: &Reading| *reading.lines.start(), visit)
    }

    /// The same for whatever `items` makes of each file, each of which starts on some `line`.
    pub fn for_each_of<T, I: Iterator<Item = Result<T, Trouble>>>(
        &self,
        paths: &[impl AsRef<Path>],
        items: impl Fn(Reader<Source>) -> I,
        line: impl Fn(&T) -> u64,
        mut visit: impl FnMut(Found<T>) -> Result<Status, WriteError>,
    ) -> Result<(Tally, Console), Error> {
        let screen = Rc::new(RefCell::new(Screen {
            console: Console::new(),
            progress: None,
            failure: None,
        }));
        let shares_terminal = self.prints && io::stdout().is_terminal();
        let mut tally = Tally::default();
        for path in paths.iter().map(AsRef::as_ref) {
            let given =
                if path == "-" { "<stdin>".into() } else { path.to_string_lossy().into_owned() };
            let name = Name { shown: printable(&given), given };
            let source = match Source::open(path, &screen) {
                Ok(source) => source,
                Err(error) => {
                    let trouble = Trouble(error.into(), None);
                    self.report(trouble, &name, &mut tally, &mut screen.borrow_mut())?;
                    continue;
                }
            };
            for item in items(Reader::new(source, &self.rules)) {
                let screen = &mut *screen.borrow_mut();
                screen.failure.take().map_or(Ok(()), Err)?;
                if shares_terminal {
                    screen.progress.iter_mut().for_each(Progress::hide);
                }
                let console = &mut screen.console;
                let trouble = match item {
                    Ok(ref reading) => {
                        match visit(Found { reading, name: &name, tally: &tally, console }) {
                            Ok(status) => {
                                tally.add(status, &name);
                                continue;
                            }
                            Err(WriteError::Io(error)) => return Err(error.into()),
                            Err(error) => Trouble::on(line(reading), error),
                        }
                    }
                    Err(trouble) => trouble,
                };
                self.report(trouble, &name, &mut tally, screen)?;
            }
        }
        let mut console =
            Rc::into_inner(screen).expect("every source is closed").into_inner().console;
        console.flush()?;
        if let more @ 1.. = tally.count(Status::Trouble).saturating_sub(DESCRIBED_ERRORS) {
            console::complain(format_args!("{more} more boards could not be read"));
        }
        Ok((tally, console))
    }

    fn report(
        &self,
        Trouble(error, position): Trouble,
        name: &Name,
        tally: &mut Tally,
        Screen { console, progress, .. }: &mut Screen,
    ) -> io::Result<()> {
        progress.iter_mut().for_each(Progress::hide);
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
        tally.add(Status::Trouble, name);
        Ok(())
    }
}
