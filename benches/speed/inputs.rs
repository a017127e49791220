//! Boards to time.

use ktour::{Grid, Rules, Size};

use crate::baselines;

pub type Rows = Vec<Vec<i32>>;

pub fn generated(rows: usize, cols: usize, seed: u64) -> Rows {
    let size = Size::new(rows, cols).unwrap();
    ktour::generate(size, &Rules::default(), seed).unwrap().rows().map(<[i32]>::to_vec).collect()
}

pub fn warnsdorff(side: usize) -> Rows {
    baselines::warnsdorff(side, side).expect("Warnsdorff's rule got stuck")
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Damage {
    None,
    /// The tour runs backwards from half way, so one move is illegal.
    OneFault,
    /// Every number but 0 is somewhere else.
    Shuffled,
}

impl Damage {
    pub fn name(self) -> &'static str {
        ["valid", "one fault", "shuffled"][self as usize]
    }

    pub fn apply(self, mut rows: Rows) -> Rows {
        let squares = (rows.len() * rows[0].len()) as i32;
        let mut cells: Vec<&mut i32> = rows.iter_mut().flatten().collect();
        let mut random = 1_u64;
        for at in 0..cells.len() {
            let half = squares / 2 - squares % 2;
            if self == Self::OneFault && *cells[at] >= half {
                *cells[at] = squares - 1 + half - *cells[at];
            } else if self == Self::Shuffled && at > 0 {
                random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                let other = 1 + (random >> 33) as usize % at;
                (*cells[at], *cells[other]) = (*cells[other], *cells[at]);
            }
        }
        rows
    }
}

pub fn board(rows: &Rows) -> ktour::Board {
    Grid::from_rows(rows).unwrap().into()
}

/// How solvers print the board with some number.
pub type Layout = fn(usize, &Rows) -> String;

pub const LAYOUTS: [(&str, Layout); 9] = [
    ("Compact JSON Lines", |_, rows| json(rows) + "\n"),
    ("JSON records with an id and a name", |id, rows| {
        format!("{{\"id\":{id},\"name\":\"tour-{id}\",\"board\":{}}}\n", json(rows))
    }),
    ("JSON records with a random hex id", |id, rows| {
        let hex = (id as u128 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835);
        format!("{{\"id\":\"{hex:032x}\",\"board\":{}}}\n", json(rows))
    }),
    ("Tables with some `X`", |id, rows| stuck(rows, 30 + id % 33, "  X")),
    ("Tables, each under `Solution 17:`", |id, rows| {
        format!("Solution {id}:\n{}\n", table(rows, |step| format!("{step:3}"), "\n"))
    }),
    ("Tables with some −1", |id, rows| stuck(rows, 30 + id % 33, " -1")),
    ("Tables with some `.`", |id, rows| stuck(rows, 30 + id % 33, "  .")),
    ("Tables of `12.0`", |_, rows| table(rows, |step| format!("{step:3}.0"), "\n") + "\n"),
    ("Tables boxed in `+----+`", |_, rows| {
        let rule = "+----".repeat(8) + "+\n";
        format!("{rule}{}\n", table(rows, |step| format!("| {step:2} "), &format!("|\n{rule}")))
    }),
];

fn json(rows: &Rows) -> String {
    serde_json::to_string(rows).unwrap()
}

fn stuck(rows: &Rows, last: usize, filler: &str) -> String {
    let cell = |step: i32| if step as usize > last { filler.into() } else { format!("{step:3}") };
    table(rows, cell, "\n") + "\n"
}

fn table(rows: &Rows, cell: impl Fn(i32) -> String, row_end: &str) -> String {
    rows.iter()
        .map(|row| row.iter().map(|&step| cell(step)).collect::<String>() + row_end)
        .collect()
}
