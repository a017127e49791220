//! Runs solution.rs for `ktour test`. README.md has the protocol.

use std::io::{self, Write};
use std::str::FromStr;
use std::sync::Mutex;
use std::{fs, panic};

mod solution;

/// The solution imports these with a `*`, so that its own items of the same names win.
mod ktour_harness {
    pub use std::collections::*;

    pub struct Solution;

    /// The arguments of one call, by the names that the tasks give them.
    pub struct KtourCall<'a>(pub &'a str);

    /// call.rs has the real one. With this one the solution also compiles alone,
    /// which tells its own errors from errors in calling it.
    pub fn ktour_solve(_: KtourCall) -> String {
        unreachable!()
    }
}
use ktour_harness::{KtourCall, Solution};

static PANIC: Mutex<String> = Mutex::new(String::new());

impl KtourCall<'_> {
    fn ktour_grid(&self) -> Vec<Vec<i32>> {
        let row = |row: &str| row.split(',').map(|cell| cell.parse().unwrap()).collect();
        self.0.trim_matches(['[', ']']).split("],[").map(row).collect()
    }

    fn number<T: FromStr>(&self, place: usize) -> T {
        self.0.split(", ").nth(place).and_then(|text| text.parse().ok()).unwrap()
    }

    fn ktour_n<T: FromStr>(&self) -> T {
        self.number(0)
    }

    fn ktour_rows<T: FromStr>(&self) -> T {
        self.number(0)
    }

    fn ktour_cols<T: FromStr>(&self) -> T {
        self.number(1)
    }

    fn ktour_row<T: FromStr>(&self) -> T {
        self.number(2)
    }

    fn ktour_col<T: FromStr>(&self) -> T {
        self.number(3)
    }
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
    for line in fs::read_to_string("calls")?.lines() {
        let answer = match panic::catch_unwind(|| solution::ktour_solve(KtourCall(line))) {
            Ok(value) if value.starts_with("Some(") => {
                format!("returned {}\n", &value["Some(".len()..value.len() - 1])
            }
            Ok(value) => format!("returned {value}\n"),
            Err(_) => format!("crashed {}\n", PANIC.lock().unwrap()),
        };
        answers.write_all(answer.as_bytes())?;
    }
    Ok(())
}
