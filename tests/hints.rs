//! Each hint, on a solver broken that way, and on boards that do not deserve it.

use ktour::{Face, Hint, Piece, Report, Rules, explain};

use crate::common;
use crate::common::oracle::Random;
use crate::common::{Rows, board, drawn, tour};

/// Warnsdorff's rule with backtracking, and a slip of your choice.
struct Solver {
    rows: Rows,
    /// The least row or column that it moves to, and the first that it does not.
    bounds: [i32; 2],
    /// How often it may back up, and whether it then clears the square.
    retreats: usize,
    clears: bool,
    random: Random,
    /// How far it strays from the rule.
    noise: usize,
}

impl Solver {
    fn new(side: usize, seed: u64) -> Self {
        let (rows, bounds) = (vec![vec![-1; side]; side], [0, side as i32]);
        Self { rows, bounds, retreats: 0, clears: true, random: Random(seed), noise: 1 }
    }

    fn exits(&self, (row, col): (i32, i32)) -> Vec<(i32, i32)> {
        let inside = |at: i32| (self.bounds[0]..self.bounds[1]).contains(&at);
        let all = Piece::KNIGHT.moves().map(|(down, right)| (row + down, col + right));
        all.filter(|&(r, c)| inside(r) && inside(c) && self.rows[r as usize][c as usize] < 0)
            .collect()
    }

    /// True when it is to stop.
    fn visit(&mut self, at: (i32, i32), step: i32) -> bool {
        self.rows[at.0 as usize][at.1 as usize] = step;
        let mut exits = self.exits(at);
        exits.sort_by_cached_key(|&exit| self.exits(exit).len() + self.random.below(self.noise));
        for exit in exits {
            if self.exits(at).contains(&exit) && self.visit(exit, step + 1) {
                return true;
            }
        }
        if self.retreats == 0 || step as usize + 1 == self.rows.len().pow(2) {
            return true;
        }
        self.retreats -= 1;
        if self.clears {
            self.rows[at.0 as usize][at.1 as usize] = -1;
        }
        false
    }

    fn hints(mut self) -> Vec<Hint> {
        self.visit((0, 0), 0);
        hints(&self.rows)
    }
}

fn hints(rows: &Rows) -> Vec<Hint> {
    explain(&board(rows), &Rules::ANY).unwrap().hints
}

fn text(rows: &Rows, rules: &Rules) -> String {
    Report::new(&board(rows), rules).unwrap().to_string()
}

#[test]
fn a_bound_off_by_one() {
    for side in 6..20 {
        for (bounds, expected) in [
            ([0, side - 1], ["bottom row", "right column"]),
            ([1, side], ["top row", "left column"]),
        ] {
            let found = Solver { bounds, ..Solver::new(side as usize, 0) }.hints();
            assert!(
                matches!(&found[..], [Hint::EdgesUnused { edges, .. }] if *edges == expected),
                "{side} {bounds:?} {found:?}"
            );
        }
    }
}

#[test]
fn marks_not_cleared_on_backtracking() {
    for seed in 0..200 {
        let mut solver = Solver {
            retreats: 1000,
            clears: false,
            noise: 9,
            ..Solver::new(5 + seed % 6, seed as u64)
        };
        solver.visit((0, 0), 0);
        let verdict = explain(&board(&solver.rows), &Rules::ANY).unwrap();
        assert!(verdict.valid || verdict.hints == [Hint::StaleNumbers], "{:?}", solver.rows);
    }
}

#[test]
fn a_shared_row() {
    let mut row = vec![0; 8];
    (0..)
        .zip(common::squares_of(&board(&tour(8, 8, 0))))
        .for_each(|(step, at)| row[at.col as usize] = step);
    assert_eq!(hints(&vec![row; 8]), [Hint::SharedRow]);
    assert_eq!(hints(&vec![vec![-1; 8]; 8]), []);
}

#[test]
fn row_and_column_swapped() {
    let from = |start: &str| Rules { start: start.parse().ok(), ..Rules::ANY };
    let tour = drawn("9 6 3 0\n4 1 8 11\n7 10 5 2");
    assert!(text(&tour, &from("3,0")).contains("swapped"));
    assert!(!text(&tour, &from("2,0")).contains("swapped"));
}

#[test]
fn a_right_solver_that_is_stuck_or_mistyped_gets_no_hint() {
    let (mut hinted, random) = (0, &mut Random(7));
    for seed in 0..2000 {
        let side = 5 + seed % 6;
        let stuck =
            Solver { retreats: seed % 3, noise: 1 + seed % 20, ..Solver::new(side, seed as u64) };
        let mut mistyped = tour(side, side, seed as u64);
        for _ in 0..=seed % 3 {
            mistyped[random.below(side)][random.below(side)] = random.below(side * side) as i32;
        }
        hinted += stuck.hints().len() + hints(&mistyped).len();
    }
    assert!(hinted <= 8, "{hinted} of 4000");
}

#[test]
fn another_piece_or_reading_is_named_in_each_face() {
    let wazir = board(&drawn("0 1 2\n5 4 3\n6 7 8"));
    for (face, advice) in [
        (Face::Command, "--moves 0,1"),
        (Face::Python, "moves=\"0,1\""),
        (Face::Page, "“Moves” 0,1"),
    ] {
        let report = Report::new(&wazir, &Rules::ANY).unwrap().for_face(face).to_string();
        assert!(
            report.contains(advice) && report.contains("--") == (face == Face::Command),
            "{report}"
        );
    }
    let zebra = Rules { piece: "2,3".parse().unwrap(), ..Rules::ANY };
    let report = Report::new(&wazir, &zebra).unwrap().to_string();
    assert!(
        report.contains("moves 2 by 3") && !report.contains("knight") && !report.contains("--"),
        "{report}"
    );

    assert!(text(&tour(8, 8, 0), &zebra).contains("hint: this is a knight's tour"));
    assert!(!text(&drawn("0 1 2\n3 4 5\n6 7 8"), &Rules::ANY).contains("0 and 1"));

    let path = common::squares_of(&board(&tour(6, 6, 0)));
    let wrapped = |cells: Vec<i32>, width| cells.chunks(width).map(<[i32]>::to_vec).collect();
    for (rows, advice) in [
        (
            wrapped(path.iter().map(|at| 6 * at.row + at.col + 1).collect(), 9),
            "use --input indices\n",
        ),
        (wrapped(path.iter().flat_map(|at| [at.row, at.col]).collect(), 8), "use --input pairs\n"),
        (wrapped(tour(6, 6, 0).concat(), 9), "--input grid --size 6x6\n"),
    ] {
        assert!(text(&rows, &Rules::ANY).contains(advice), "{advice}");
    }
}

#[test]
fn boards_with_nothing_between_them() {
    let hints = |rows: Rows| explain(&board(&rows), &Rules::ANY).unwrap().hints;
    let [one, other] = [1, 2].map(|seed| tour(5, 6, seed));
    let stacked = [one.clone(), other.clone(), one.clone()].concat();
    assert!(matches!(hints(stacked)[..], [Hint::ManyBoards { boards: 3, .. }]));
    let beside = one.iter().zip(&other).map(|(a, b)| [&a[..], b].concat());
    assert!(matches!(hints(beside.collect())[..], [Hint::ManyBoards { boards: 2, .. }]));
    let halved = tour(10, 6, 0).into_iter().map(|row| row.iter().map(|step| step / 2).collect());
    assert!(!matches!(hints(halved.collect())[..], [Hint::ManyBoards { .. }]));
}
