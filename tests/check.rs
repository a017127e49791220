//! The check against the plain solution, the explanation and published counts.

#[allow(dead_code, reason = "its `main` is for learners")]
#[path = "../examples/leetcode.rs"]
mod leetcode;

use ktour::{
    Board, Fault, First, MoveList, MoveResult, Rules, Square, check_valid_grid, explain, is_valid,
    steps,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::common;
use crate::common::oracle::{self, is_knight_move};
use crate::common::{Rows, board, seeded};

/// A tour, turned and renumbered, with up to two cells swapped or overwritten.
fn nearly_a_tour() -> impl Strategy<Value = Rows> {
    let value = prop_oneof![-2..70, any::<i32>()];
    let damage = vec((any::<Index>(), any::<Index>(), prop::option::of(value)), 0..3);
    let size = prop_oneof![(5..24_usize).prop_map(|side| (side, side)), (3..9_usize, 7..40_usize)];
    (size, any::<u64>(), 0..8, damage).prop_map(|((height, width), seed, variant, damage)| {
        let mut cells = common::tour(height, width, seed).concat();
        match variant {
            0 => cells.reverse(),
            1 => cells.iter_mut().for_each(|cell| *cell += 1),
            _ => {}
        }
        for (a, b, value) in damage {
            let (a, b) = (a.index(cells.len()), b.index(cells.len()));
            match value {
                Some(value) => cells[a] = value,
                None => cells.swap(a, b),
            }
        }
        cells.chunks(width).map(<[i32]>::to_vec).collect()
    })
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_default_question_agrees_with_the_plain_solution(rows in nearly_a_tour()) {
        let expected = leetcode::Solution::check_valid_grid(rows.clone());
        prop_assert_eq!(check_valid_grid(&rows), expected);
        let longs: Vec<Vec<_>> = rows.iter().map(|row| row.iter().map(|&it| i64::from(it)).collect()).collect();
        prop_assert_eq!(check_valid_grid(&longs), expected);
        prop_assert_eq!(is_valid(&board(&rows), &Rules::default()), expected);
    }

    #[test]
    fn any_shape_of_input_gets_the_plain_answer(rows in vec(vec(-1..4, 0..4), 0..4)) {
        prop_assert_eq!(check_valid_grid(&rows), leetcode::Solution::check_valid_grid(rows.clone()));
    }

    #[test]
    fn check_and_explanation_agree_with_the_oracle(rows in nearly_a_tour(), any: bool, closed: bool, from_one: bool) {
        let rules = Rules { any, closed, first: from_one.then_some(First::One), ..Rules::default() };
        let (board, tour) = (board(&rows), oracle::tour(&rows));
        let valid = tour.as_ref().is_some_and(|tour| {
            (any || (rows.len() == rows[0].len() && tour.start == Square::TOP_LEFT))
                && (tour.first == i32::from(from_one) || (any && !from_one))
                && (tour.closed || !closed)
        });
        let verdict = explain(&board, &rules).unwrap();
        prop_assert_eq!((is_valid(&board, &rules), verdict.valid, verdict.faults.is_empty()), (valid, valid, valid));
        prop_assert_eq!((verdict.tour, verdict.closed), (tour.is_some(), tour.is_some_and(|tour| tour.closed)));
        let count = |kind| steps(&board, &rules).unwrap().filter(|step| step.result == kind).count();
        prop_assert_eq!((verdict.legal_moves, verdict.illegal_moves), (count(MoveResult::Legal), count(MoveResult::Illegal)));
    }

    #[test]
    fn a_grid_and_its_move_list_have_the_same_illegal_moves(rows in nearly_a_tour()) {
        let Some((path, first)) = oracle::path(&rows) else { return Ok(()) };
        let moves = (first + 1..).zip(path.windows(2));
        let expected: Vec<_> = moves.filter(|(_, pair)| !is_knight_move(pair[0], pair[1])).map(|(step, pair)| (step, pair[0], pair[1])).collect();
        let pairs = path.iter().flat_map(|at| [at.row + first, at.col + first]).collect();
        for board in [board(&rows), MoveList::from_pairs(pairs, None, None).unwrap().into()] {
            let illegal = |fault| match fault {
                Fault::IllegalMove { step, from, to, .. } => (step, from, to),
                other => panic!("{other:?}"),
            };
            let found: Vec<_> = explain(&board, &Rules::ANY).unwrap().faults.into_iter().map(illegal).collect();
            prop_assert_eq!(&found, &expected);
            prop_assert_eq!(is_valid(&board, &Rules::ANY), expected.is_empty());
        }
    }

    #[test]
    fn a_move_list_with_a_changed_square_is_no_tour(seed: u64, side in 5..14_usize, at: Index, row in -1..15, col in -1..15) {
        let mut path = oracle::path(&common::tour(side, side, seed)).unwrap().0;
        let old = std::mem::replace(at.get_mut(&mut path), Square::new(row, col));
        let pairs = path.iter().flat_map(|at| [at.row, at.col]).collect();
        let board: Board = MoveList::from_pairs(pairs, None, None).unwrap().into();
        prop_assert_eq!(is_valid(&board, &Rules::ANY), old == Square::new(row, col));
        prop_assert_eq!(explain(&board, &Rules::ANY).unwrap().faults.is_empty(), old == Square::new(row, col));
    }
}

#[test]
fn arrays_slices_and_the_one_square_board_are_taken() {
    assert!(check_valid_grid(&[[0]]));
    assert!(!check_valid_grid(&[&[1][..]]));
    assert!(!check_valid_grid::<Vec<i32>, _>(&[]));
}

/// Counts the grids that `accepts` among all knight's paths that leave at most one square, that
/// square being numbered last. So it sees every tour, and every near miss.
fn count(rows: usize, cols: usize, accepts: &dyn Fn(&Rows) -> bool) -> usize {
    fn walk(
        grid: &mut Rows,
        at: (usize, usize),
        step: i32,
        last: i32,
        accepts: &dyn Fn(&Rows) -> bool,
    ) -> usize {
        grid[at.0][at.1] = step;
        let mut found = usize::from(step + 1 == last && accepts(grid));
        for (down, right) in
            [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
        {
            let to = (at.0.wrapping_add_signed(down), at.1.wrapping_add_signed(right));
            if step + 1 < last && grid.get(to.0).and_then(|row| row.get(to.1)) == Some(&last) {
                found += walk(grid, to, step + 1, last, accepts);
            }
        }
        grid[at.0][at.1] = last;
        found
    }
    let last = (rows * cols) as i32 - 1;
    let mut grid = vec![vec![last; cols]; rows];
    (0..rows * cols).map(|at| walk(&mut grid, (at / cols, at % cols), 0, last, accepts)).sum()
}

#[test]
fn the_five_by_five_counts_are_the_published_ones() {
    assert_eq!(count(5, 5, &|rows| check_valid_grid(rows)), 304);
    assert_eq!(count(5, 5, &|rows| is_valid(&board(rows), &Rules::ANY)), 1728);
}

/// OEIS A169696, A079137 and A070030, which count a tour and its reverse as one.
#[test]
fn the_thin_board_counts_are_the_published_ones() {
    let three =
        [(4, 8), (5, 0), (6, 0), (7, 52), (8, 396), (9, 560)].map(|(cols, tours)| (3, cols, tours));
    for (rows, cols, tours) in
        three.into_iter().chain([(4, 3, 8), (4, 4, 0), (4, 5, 82), (4, 6, 744)])
    {
        assert_eq!(count(rows, cols, &|grid| is_valid(&board(grid), &Rules::ANY)), 2 * tours);
    }
    let closed = Rules { closed: true, ..Rules::ANY };
    assert_eq!(count(3, 10, &|grid| is_valid(&board(grid), &closed)), 16 * 2 * 30);
}
