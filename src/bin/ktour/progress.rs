//! A progress bar that appears only on a terminal, and only once work has proved long.

use std::io::{self, IsTerminal};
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
pub fn spinner(verb: &'static str) -> ProgressBar {
    let spinner = bar(verb, None, "{spinner} {msg} {elapsed}");
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(100));
    }
    spinner
}

fn bar(verb: &'static str, total: Option<u64>, template: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    (total.map_or_else(ProgressBar::no_length, ProgressBar::new))
        .with_style(style)
        .with_message(verb)
        .with_finish(ProgressFinish::AndClear)
}
