//! A progress bar that appears only on a terminal, and only once work has proved long.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(300);

pub struct Progress {
    verb: &'static str,
    total: Option<u64>,
    done: u64,
    due: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Progress {
    /// Progress through `total` bytes, if that is known. It is never shown unless `wanted`.
    pub fn new(verb: &'static str, total: Option<u64>, wanted: bool) -> Self {
        let due = (wanted && io::stderr().is_terminal()).then(|| Instant::now() + PATIENCE);
        Self { verb, total, done: 0, due, bar: None }
    }

    pub fn advance(&mut self, bytes: usize) {
        self.done += bytes as u64;
        if self.bar.is_none() && self.due.is_some_and(|due| due < Instant::now()) {
            self.bar = Some(match self.total {
                Some(_) => bar(self.verb, self.total, "{msg} {wide_bar} {bytes} of {total_bytes}"),
                None => bar(self.verb, None, "{spinner} {msg} {bytes}"),
            });
        }
        if let Some(bar) = &self.bar {
            bar.set_position(self.done);
        }
    }

    /// Clears the bar for other output. It comes back after a quiet while.
    pub fn hide(&mut self) {
        self.bar = None;
        self.due = self.due.map(|_| Instant::now() + PATIENCE);
    }
}

/// A spinner for work that cannot say how far it is. Dropping it clears it.
pub fn spinner(verb: &'static str) -> Spinner {
    Spinner(io::stderr().is_terminal().then(|| {
        let (working, ended) = mpsc::channel();
        let spin = move || {
            let goes_on = |time| ended.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            if goes_on(PATIENCE) {
                let spinner = bar(verb, None, "{spinner} {msg} {elapsed}");
                while goes_on(PATIENCE / 3) {
                    spinner.tick();
                }
            }
        };
        (working, thread::spawn(spin))
    }))
}

pub struct Spinner(Option<(Sender<()>, JoinHandle<()>)>);

impl Drop for Spinner {
    fn drop(&mut self) {
        if let Some((working, thread)) = self.0.take() {
            drop(working);
            let _ = thread.join();
        }
    }
}

pub fn bar(verb: &'static str, total: Option<u64>, template: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    (total.map_or_else(ProgressBar::no_length, ProgressBar::new))
        .with_style(style)
        .with_message(verb)
        .with_finish(ProgressFinish::AndClear)
}
