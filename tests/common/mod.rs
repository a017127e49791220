#![allow(dead_code, reason = "without the command, only a part is used")]

pub mod arrival;
#[cfg(feature = "cli")]
pub mod command;
pub mod oracle;
pub mod reading;

use ktour::{Board, Grid, ReadError, Reader, Rules, Size, Square};
pub use oracle::Rows;
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2596),
        failure_persistence: None,
        max_shrink_iters: 300,
        ..Config::default()
    }
}

/// A grid drawn as rows of numbers.
pub fn drawn(picture: &str) -> Rows {
    let row = |line: &str| line.split_whitespace().map(|cell| cell.parse().unwrap()).collect();
    picture.trim().lines().map(row).collect()
}

pub fn board(rows: &Rows) -> Board {
    Grid::from_rows(rows).unwrap().into()
}

pub fn tour(rows: usize, cols: usize, seed: u64) -> Rows {
    let grid = ktour::generate(Size::new(rows, cols).unwrap(), &Rules::default(), seed).unwrap();
    grid.rows().map(<[i32]>::to_vec).collect()
}

pub fn read(text: impl AsRef<[u8]>) -> Vec<Result<Board, ReadError>> {
    Reader::new(text.as_ref(), &Rules::ANY).map(|item| item.map(|reading| reading.board)).collect()
}

#[track_caller]
pub fn read_one(text: impl AsRef<[u8]>) -> Board {
    match &read(&text)[..] {
        [Ok(board)] => board.clone(),
        other => panic!("{other:?} from\n{}", String::from_utf8_lossy(text.as_ref())),
    }
}

/// The square of each step, whatever the form.
pub fn squares_of(board: &Board) -> Vec<Square> {
    match board {
        Board::Moves(list) => list.squares().collect(),
        Board::Grid(grid) => oracle::path(&grid.rows().map(<[i32]>::to_vec).collect()).unwrap().0,
    }
}
