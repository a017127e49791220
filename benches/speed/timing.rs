//! Times rivals in turns, so that a noisy spell falls on all of them.

use std::hint::black_box;
use std::time::Instant;

const ROUNDS: usize = 7;

/// Short work is repeated until a round takes about this many seconds.
const ROUND_SECONDS: f64 = 0.01;

pub trait Rival {
    /// The mean seconds of so many runs. Each rival has its own loop, with no indirect call in it.
    fn time(&self, repeats: u32) -> f64;
}

impl<F: Fn()> Rival for F {
    fn time(&self, repeats: u32) -> f64 {
        let start = Instant::now();
        (0..repeats).for_each(|_| self());
        start.elapsed().as_secs_f64() / f64::from(repeats)
    }
}

/// The median seconds that each rival takes.
pub fn race<const N: usize>(rivals: [&dyn Rival; N]) -> [f64; N] {
    let repeats = rivals.map(|rival| (ROUND_SECONDS / rival.time(1)).ceil() as u32);
    let rounds: [[f64; N]; ROUNDS] =
        std::array::from_fn(|_| std::array::from_fn(|at| rivals[at].time(repeats[at])));
    std::array::from_fn(|at| {
        let mut times = rounds.map(|round| round[at]);
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    })
}

/// Runs work whose input the optimiser cannot see and whose result it cannot drop.
pub fn opaque<I, O>(input: I, work: impl FnOnce(I) -> O) {
    black_box(work(black_box(input)));
}

pub fn show(seconds: f64) -> String {
    let (value, unit) = match seconds {
        ..1e-6 => (seconds * 1e9, "ns"),
        ..1e-3 => (seconds * 1e6, "µs"),
        ..1.0 => (seconds * 1e3, "ms"),
        _ => (seconds, "s"),
    };
    format!("{value:.*} {unit}", usize::from(value < 20.0))
}

pub fn heading(columns: &[&str]) {
    println!("| {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len() - 1));
}
