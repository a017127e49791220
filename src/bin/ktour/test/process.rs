//! Running a child process, and hearing what it prints.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use ktour::Answer;

use super::tree::Tree;
use crate::console::printable;
use crate::status::Error;

/// Of all that a process prints, only this many first and last lines are kept.
const KEPT_LINES: usize = 20;

/// Longer lines are cut.
const LINE_BYTES: u64 = 500;

/// How much of the end of standard output is kept whole. That is room for the largest board.
const OUTPUT_BYTES: usize = 32 << 20;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl-C and the like an error of [`Process::watch`], so that everything is cleared up.
pub fn catch_interrupts() -> Result<(), Error> {
    crate::interrupt::on_interrupt(|| INTERRUPTED.store(true, Relaxed))
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

/// What a process has printed.
#[derive(Default)]
pub struct Printed {
    /// The lines of standard output that were true or false, if answers are expected there.
    pub answers: Vec<bool>,
    /// The end of standard output, if answers are expected there.
    pub output: VecDeque<u8>,
    pub has_stderr: bool,
    lines: VecDeque<String>,
    left_out: usize,
}

impl Printed {
    fn keep(&mut self, line: &str) {
        if self.lines.len() == 2 * KEPT_LINES {
            self.lines.remove(KEPT_LINES);
            self.left_out += 1;
        }
        self.lines.push_back(line.trim_end().into());
    }

    /// The other lines of both streams, safe to show.
    pub fn text(&self) -> String {
        let mut lines: Vec<_> =
            self.lines.iter().map(|line| printable(&line.replace('\t', "    "))).collect();
        if self.left_out > 0 {
            lines.insert(KEPT_LINES, format!("… {} more lines …", self.left_out));
        }
        lines.join("\n").trim_end().into()
    }
}

pub struct Process {
    child: Tree,
    printed: Arc<Mutex<Printed>>,
    readers: [JoinHandle<()>; 2],
}

/// How a process ended.
pub struct Ended {
    /// None if it had to be stopped.
    pub status: Option<ExitStatus>,
    pub printed: Printed,
}

impl Ended {
    pub fn is_success(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }

    /// The time-out or crash that it ended in, if any.
    pub fn failure(&self, timeout: Duration) -> Option<Answer> {
        let Some(status) = self.status else { return Some(Answer::TimedOut(timeout)) };
        (!status.success())
            .then(|| Answer::Crashed(format!("it ended with {status}").replace(": ", " ")))
    }
}

impl Process {
    /// Starts a user's program, which is given `input` and prints its answers.
    pub fn run(command: &[OsString], input: String) -> Result<Self, Error> {
        let (name, arguments) =
            command.split_first().ok_or("name a file, or a command after --")?;
        let started = Self::start(Command::new(name).args(arguments), Some(input));
        Ok(started.map_err(|error| format!("cannot run {}: {error}", name.display()))?)
    }

    /// Starts a command. One that is given some `text` to read is expected to print answers.
    pub fn start(command: &mut Command, text: Option<String>) -> io::Result<Self> {
        let ((out, to_out), (err, to_err), (from_in, mut input)) =
            (io::pipe()?, io::pipe()?, io::pipe()?);
        let child = Tree::spawn(command.stdin(from_in).stdout(to_out).stderr(to_err))?;
        // The command holds the child's ends of the pipes, which would keep them open.
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        let printed = Arc::default();
        let readers = [(out, text.is_some()), (err, false)].map(|(pipe, has_answers)| {
            let printed = Arc::clone(&printed);
            thread::spawn(move || read_lines(pipe, has_answers, &printed))
        });
        // If the program stops reading, its missing answers will show that.
        thread::spawn(move || input.write_all(text.unwrap_or_default().as_bytes()));
        Ok(Self { child, printed, readers })
    }

    /// Waits for the end, or until `should_stop`, which is asked every millisecond.
    pub fn watch(mut self, mut should_stop: impl FnMut(&Printed) -> bool) -> io::Result<Ended> {
        let status = loop {
            if is_interrupted() {
                return Err(io::Error::other("interrupted"));
            }
            let status = self.child.0.try_wait()?;
            if status.is_some() || should_stop(&lock(&self.printed)) {
                break status;
            }
            thread::sleep(Duration::from_millis(1));
        };
        drop(self.child);
        // A descendant that was not killed may hold the pipes open for ever.
        let deadline = Instant::now() + Duration::from_secs(2);
        while !self.readers.iter().all(JoinHandle::is_finished) && Instant::now() < deadline {
            thread::sleep(Duration::from_micros(100));
        }
        Ok(Ended { status, printed: std::mem::take(&mut lock(&self.printed)) })
    }
}

/// The time since some count last changed.
pub struct Silence {
    count: u64,
    since: Instant,
}

impl Silence {
    pub fn new() -> Self {
        Self { count: 0, since: Instant::now() }
    }

    pub fn has_lasted(&mut self, limit: Duration, count: u64) -> bool {
        if count != self.count {
            *self = Self { count, since: Instant::now() };
        }
        self.since.elapsed() > limit
    }
}

fn lock(printed: &Mutex<Printed>) -> MutexGuard<'_, Printed> {
    printed.lock().unwrap_or_else(PoisonError::into_inner)
}

fn read_lines(pipe: impl Read, has_answers: bool, printed: &Mutex<Printed>) {
    let (mut pipe, mut bytes, mut starts_line) = (BufReader::new(pipe), Vec::new(), true);
    while pipe.by_ref().take(LINE_BYTES).read_until(b'\n', &mut bytes).is_ok_and(|read| read > 0) {
        let (mut printed, line) = (lock(printed), String::from_utf8_lossy(&bytes));
        match line.trim().to_ascii_lowercase().parse() {
            _ if !starts_line => {}
            Ok(answer) if has_answers => printed.answers.push(answer),
            _ => printed.keep(&line),
        }
        if has_answers {
            let surplus = (printed.output.len() + bytes.len()).saturating_sub(OUTPUT_BYTES);
            printed.output.drain(..surplus);
            printed.output.extend(&bytes);
        }
        printed.has_stderr |= !has_answers;
        starts_line = bytes.ends_with(b"\n");
        bytes.clear();
    }
}
