//! Runs solution.rs for `ktour test`. docs/testing.md has the protocol.

use std::io::{self, Write};
use std::sync::Mutex;
use std::{fs, panic};

mod solution;

/// The solution imports these with a `*`, so that its own items of the same names win.
mod supplied {
    pub use std::collections::*;
    pub struct Solution;
}
use supplied::Solution;

static PANIC: Mutex<String> = Mutex::new(String::new());

fn parse(line: &str) -> Vec<Vec<i32>> {
    let row = |row: &str| row.split(',').map(|cell| cell.parse().unwrap()).collect();
    line.trim_matches(['[', ']']).split("],[").map(row).collect()
}

fn main() -> io::Result<()> {
    panic::set_hook(Box::new(|panic| {
        let text = panic.to_string();
        let what = text.lines().nth(1).unwrap_or("panicked");
        let place = panic.location().filter(|place| place.file() == "solution.rs");
        let line = place.map_or(String::new(), |place| format!(" (line {})", place.line()));
        *PANIC.lock().unwrap() = format!("{what}{line}");
    }));
    let mut answers = fs::File::create("answers")?;
    answers.write_all(b"ready\n")?;
    for line in fs::read_to_string("grids")?.lines() {
        let answer = match panic::catch_unwind(|| solution::ktour_solve(parse(line))) {
            Ok(valid) => format!("{valid}\n"),
            Err(_) => format!("crashed {}\n", PANIC.lock().unwrap()),
        };
        answers.write_all(answer.as_bytes())?;
    }
    Ok(())
}
