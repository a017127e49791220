//! The successor test at every CPU level, with faults slid across vector, row and strip edges.

use fearless_simd::dispatch;

use super::code::Halved;
use super::number::ToCell;
use super::ring::BAND;
use super::successors::{SQUARES_PER_STRIP, all_present, all_present_among};
use super::tiny::{self, shuffled};
use super::{packed, wide};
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
        // Any processor can run these, though it may choose another layout for this size.
        let (row, last) = (|row: usize| &rows[row][..], size.squares() as i32 - 1);
        if size.cols() >= 48 {
            let rows = 0..size.rows();
            assert_eq!(
                dispatch!(level, simd => wide::check(simd, size, row, rows, last)),
                expected
            );
        }
        if size.cols() >= 32 && packed::suits::<Halved>(size) {
            let rows = 0..size.rows();
            assert_eq!(
                dispatch!(level, simd => packed::check::<_, Halved>(simd, size, row, rows, last)),
                expected
            );
        }
        if tiny::fits_8(size) {
            assert_eq!(
                dispatch!(level, simd => shuffled::check_8(simd, size, row, last)),
                expected
            );
        } else if tiny::fits_16(size) {
            assert_eq!(
                dispatch!(level, simd => shuffled::check_16(simd, size, row, last)),
                expected
            );
        }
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
        (15, 16),
        (16, 15),
        (13, 14),
        (7, 24),
        (6, 25),
        (5, 128),
        (6, 129),
        (3, 362),
        (5, 363),
        (4, 379),
        (3, 393),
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
    // The largest board in each code, the smallest beyond, and some that take many strips.
    let limits = [(181, 181), (182, 181), (362, 362), (363, 362)];
    for (height, width) in limits.into_iter().chain([(100, 101), (200, 190), (1300, 3), (1700, 20)])
    {
        let rows = tour(height, width);
        assert_at_every_level(&rows, true);
        for row in
            (0..height).filter(|row| height * width < 32_000 || row % 278 < 40 || row + 9 > height)
        {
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

/// Changes cells of a tour at the edges of vectors, bands and strips. No change may pass.
fn check_numbers<T: ToCell>(side: usize, of: impl Fn(i32) -> T, changes: impl Fn(T) -> Vec<T>) {
    let size = Size::new(side, side).unwrap();
    let mut cells: Vec<_> = tour(side, side).concat().into_iter().map(of).collect();
    let assert_passes = |cells: &[T], expected, at| {
        let (row, last) = (|row: usize| &cells[row * side..][..side], size.squares() as i32 - 1);
        for level in levels() {
            let passes = all_present_among(level, size, row, last);
            assert_eq!(passes, expected, "{at:?} of {size} at {level:?}");
        }
    };
    assert_passes(&cells, true, (0, 0));
    let (strip, half) = (SQUARES_PER_STRIP.div_ceil(side), side / 2);
    let rows = [0, strip - 1, strip, 1, 2, 3, side - 2, side - 1].map(|row| row % side);
    for (row, col) in
        rows.into_iter().zip([half, 0, half + 1, side - 1, half - 1, 1, half + 2, side - 2])
    {
        let cell = cells[row * side + col];
        for other in changes(cell) {
            cells[row * side + col] = other;
            assert_passes(&cells, false, (row, col));
        }
        cells[row * side + col] = cell;
    }
}

#[test]
fn other_numbers_pass_only_if_they_are_the_steps() {
    for side in [5, 31, 32, 33, 190, 363, BAND + 3] {
        check_numbers(side, i64::from, |it| vec![it ^ 2, it + (1 << 32), it | i64::MIN]);
    }
    for side in [6, 47, 183, 365] {
        let near = |it: f64| vec![it + 0.25, -it, it + 2_f64.powi(32), f64::NAN, f64::INFINITY];
        check_numbers(side, f64::from, near);
        check_numbers(side, |it| it as usize, |it| vec![it ^ 1, usize::MAX]);
        check_numbers(side, |it| it as u32, |it| vec![it | 1 << 31]);
        check_numbers(side, i128::from, |it| vec![it + (1 << 64)]);
    }
    check_numbers(16, |it| it as u8, |it| vec![it ^ 128]);
    check_numbers(256, |it| it as u16, |it| vec![it ^ 2]);
}

#[test]
fn a_single_bad_move_is_found_at_the_edges_of_bands() {
    for (height, width) in [(5, BAND + 1), (3, 2 * BAND + 7), (40, BAND + 2)] {
        let (rows, bands) = (tour(height, width), width.div_ceil(BAND));
        assert_at_every_level(&rows, true);
        for edge in (1..bands).map(|band| band * width / bands) {
            (edge - 6..edge + 6).for_each(|col| check_break_after(&rows, col % height, col));
        }
    }
}

#[test]
fn a_number_is_not_mistaken_for_one_with_the_same_low_bits() {
    for (height, width) in [(5, 5), (8, 8), (3, 4), (4, 3), (11, 11), (16, 16), (5, 40), (3, 400)] {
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
fn a_number_is_not_mistaken_for_one_with_the_same_half() {
    let mut random = Random(3);
    for (height, width, first) in [(183, 181, 0), (260, 256, 1), (1001, 33, 1)] {
        let mut rows = tour(height, width);
        rows.iter_mut().flatten().for_each(|cell| *cell += first);
        let (size, last) = (Size::new(height, width).unwrap(), (height * width) as i32 - 1 + first);
        let passes = |rows: &Rows, level| all_present(level, size, |row| &rows[row][..], last);
        let at =
            |step| (0..height).find_map(|r| Some((r, rows[r].iter().position(|&it| it == step)?)));
        let mut squares = vec![at(first + 1).unwrap(), at(last - 1).unwrap(), at(last).unwrap()];
        squares.extend([1, width - 2, width - 1].map(|col| (random.below(height), col)));
        for ((row, col), level) in
            squares.into_iter().flat_map(|at| levels().into_iter().map(move |it| (at, it)))
        {
            let cell = rows[row][col];
            for other in
                [cell ^ 1, cell + 2, cell ^ 1 << 16, cell + (1 << 17), cell | i32::MIN, -1, cell]
            {
                rows[row][col] = other;
                assert_eq!(passes(&rows, level), other == cell, "{other} for {cell} on {size}");
            }
        }
    }
}

#[test]
fn moves_do_not_wrap_round_an_edge() {
    for (height, width) in [(5, 5), (7, 6), (9, 9), (12, 40), (6, 400), (7, 129)] {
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
