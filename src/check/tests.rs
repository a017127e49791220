//! The successor test at every CPU level, with faults slid across vector, row and strip edges.

use super::successors::{SQUARES_PER_STRIP, all_present};
use crate::testing::oracle::{self, Rows};
use crate::testing::{Random, levels};
use crate::threads::SQUARES_PER_THREAD;
use crate::{Rules, Size, generate};

fn tour(rows: usize, cols: usize) -> Rows {
    let grid = generate(Size::new(rows, cols).unwrap(), &Rules::default(), 7).unwrap();
    grid.rows().map(<[i32]>::to_vec).collect()
}

#[track_caller]
fn assert_at_every_level(rows: &Rows, expected: bool) {
    let size = Size::new(rows.len(), rows[0].len()).unwrap();
    for level in levels() {
        let passes = all_present(level, size, |row| &rows[row][..], size.squares() as i32 - 1);
        assert_eq!(passes, expected, "{size} at {level:?}");
    }
}

/// Reverses the tour after one square, so that this square alone may lack its successor.
fn check_break_after(rows: &Rows, row: usize, col: usize) {
    let (step, last) = (rows[row][col], (rows.len() * rows[0].len()) as i32 - 1);
    let turn = |&cell: &i32| if cell > step { last + step + 1 - cell } else { cell };
    let broken: Rows = rows.iter().map(|cells| cells.iter().map(turn).collect()).collect();
    assert_at_every_level(&broken, oracle::tour(&broken).is_some());
}

#[test]
fn a_single_bad_move_is_found_on_every_square() {
    let small = (3..=12).flat_map(|rows| (3..=12).map(move |cols| (rows, cols)));
    let exists =
        |&(a, b): &(usize, usize)| !matches!((a.min(b), a.max(b)), (3, 3 | 5 | 6) | (4, 4));
    let others = [
        (15, 17),
        (16, 16),
        (5, 31),
        (6, 33),
        (35, 34),
        (3, 181),
        (5, 182),
        (4, 199),
        (3, 213),
        (200, 3),
    ];
    for (height, width) in small.filter(exists).chain(others) {
        let rows = tour(height, width);
        assert_at_every_level(&rows, true);
        (0..height * width).for_each(|at| check_break_after(&rows, at / width, at % width));
    }
}

#[test]
fn a_single_bad_move_is_found_at_the_edges_of_strips() {
    let mut random = Random(2);
    // The largest board in 16 bits, the smallest beyond, and some that take many strips.
    for (height, width) in [(181, 181), (182, 181), (100, 101), (200, 190), (1300, 3), (1700, 20)] {
        let rows = tour(height, width);
        assert_at_every_level(&rows, true);
        for row in (0..height).filter(|row| height < 1500 || row % 278 < 4 || row % 278 > 270) {
            check_break_after(
                &rows,
                row,
                [0, 1, random.below(width), width - 2, width - 1][row % 5],
            );
        }
    }
}

#[test]
fn threads_cover_every_strip() {
    let side = (2 * SQUARES_PER_THREAD).isqrt() + 1;
    let (rows, strip) = (tour(side, side), SQUARES_PER_STRIP.div_ceil(side));
    assert_at_every_level(&rows, true);
    for row in [0, strip - 1, strip, 5 * strip - 1, side - 1] {
        check_break_after(&rows, row, row % side);
    }
}

#[test]
fn a_number_is_not_mistaken_for_one_with_the_same_low_bits() {
    for (height, width) in [(5, 5), (8, 8), (3, 4), (4, 3), (11, 11), (16, 16), (5, 40), (3, 200)] {
        let tour = tour(height, width);
        for (row, col) in (1..height * width).map(|at| (at / width, at % width)) {
            let cell = tour[row][col];
            let squares = (height * width) as i32;
            for other in [
                cell + 256,
                cell - 256,
                cell + 65_536,
                -1,
                squares,
                127,
                255,
                32_767,
                i32::MAX,
                i32::MIN,
            ] {
                let mut rows = tour.clone();
                rows[row][col] = other;
                assert_at_every_level(&rows, other == cell);
            }
        }
    }
}

#[test]
fn moves_do_not_wrap_round_an_edge() {
    for (height, width) in [(5, 5), (7, 6), (9, 9), (12, 40), (6, 200)] {
        for (from_col, to_col) in [
            (0, width - 1),
            (0, width - 2),
            (1, width - 1),
            (width - 1, 0),
            (width - 2, 0),
            (width - 1, 1),
        ] {
            for (from_row, to_row) in (0..height * height).map(|at| (at / height, at % height)) {
                // Only one cell needs a successor, and that lies across the board.
                let last = (height * width) as i32 - 1;
                let mut rows = vec![vec![last; width]; height];
                rows[from_row][from_col] = last - 2;
                rows[to_row][to_col] = last - 1;
                assert_at_every_level(&rows, false);
            }
        }
    }
}
