//! Each kind of fault, and the words for it.

use ktour::{Board, Face, First, MoveResult, Report, Rules, Verdict, explain, steps};

use crate::common;
use crate::common::{board, drawn, read_one};

const TOUR: &str = " 0 11 16  5 20
                    17  4 19 10 15
                    12  1  8 21  6
                     3 18 23 14  9
                    24 13  2  7 22";

fn changed(from: &str, to: &str) -> Board {
    read_one(TOUR.replacen(from, to, 1))
}

/// Each fault's message, followed by its hint.
fn findings(board: &Board, rules: Rules) -> Vec<String> {
    let report = Report::new(board, &rules).unwrap();
    let worded = |fault| [Some(report.message(fault)), report.hint(fault).map(String::from)];
    report.verdict().faults.iter().flat_map(worded).flatten().collect()
}

#[test]
fn a_wrong_number_is_repeated_or_out_of_range_and_leaves_one_missing() {
    assert_eq!(
        findings(&changed("12", "21"), Rules::default()),
        ["12 is missing", "21 is repeated: it is on (2,0) and (2,3)"]
    );
    for number in ["25", "-7", "4294967308", "-123456789012345678901234567890"] {
        let expected = format!("{number} at (2,0) is out of range: steps run from 0 to 24");
        let found = findings(&changed("12", number), Rules::default());
        assert!(found.len() == 2 && found.contains(&expected), "{found:?}");
    }
    assert!(findings(&changed("12", &"9".repeat(5000)), Rules::ANY)[1].contains("… (5000 digits)"));
}

#[test]
fn a_move_beside_a_broken_number_is_neither_legal_nor_illegal() {
    let board = changed("12", "21");
    let unjudged =
        steps(&board, &Rules::ANY).unwrap().filter(|step| step.result != MoveResult::Legal);
    assert_eq!(
        unjudged.map(|step| (step.step, step.result)).collect::<Vec<_>>(),
        [
            (12, MoveResult::Missing),
            (13, MoveResult::Missing),
            (21, MoveResult::Repeated),
            (22, MoveResult::Repeated)
        ]
    );
    let Verdict { legal_moves, illegal_moves, .. } = explain(&board, &Rules::ANY).unwrap();
    assert_eq!((legal_moves, illegal_moves), (20, 0));
}

#[test]
fn unvisited_squares_are_one_finding() {
    let stuck = drawn("1 4 7\n6 0 2\n3 8 5");
    let moving = drawn("0 -1 -1\n-1 -1 1\n2 -1 -1");
    assert_eq!(
        findings(&board(&moving), Rules::default()),
        [
            "6 squares unvisited: the knight stopped after step 2 at (2,0), but could have moved on; \
          it missed (0,1), (0,2), (1,0), (1,1), (2,1) and (2,2)"
        ]
    );
    let from_one = findings(&board(&stuck), Rules { first: Some(First::One), ..Rules::ANY });
    assert!(
        from_one[0].starts_with(
            "1 square unvisited: the knight stopped after step 8 at (2,1), a dead end"
        )
    );
    // A lone 0 has two readings, and either finding gives both.
    let from_zero = findings(&board(&stuck), Rules::ANY);
    assert!(from_zero[0].starts_with("step 1: illegal move from (1,1) to (0,0)"));
    assert!(
        from_zero[1].contains("first move is illegal") && from_zero[1].contains("never visited")
    );
    assert_eq!(from_zero[1], from_one[1]);
}

#[test]
fn joined_edges_are_a_hint_only_if_they_explain_every_illegal_move() {
    let wraps = |list: &str| {
        findings(&read_one(list), Rules::ANY).concat().contains("comes back on the opposite")
    };
    assert!(wraps("(7,7) (6,5) (4,6) (3,0)"), "each index wraps");
    assert!(wraps("(7,7) (6,5) (4,6) (6,0)"), "a flat index runs into the next row");
    assert!(!wraps("(0,4) (2,3) (2,0) (4,1)"));
    assert!(!wraps("(7,7) (6,5) (4,6) (3,0) (3,1)"));
    assert!(!wraps("(7,7) (7,6) (5,7) (4,1)"));
    assert!(!wraps("(1,0) (0,0) (0,0) (1,1)"));
}

#[test]
fn advice_is_given_only_when_it_makes_the_board_valid() {
    let tour = board(&drawn("10 7 4 1\n5 2 11 8\n12 9 6 3"));
    assert_eq!(
        findings(&tour, Rules::default()),
        [
            "a complete tour, but the board is 3×4 instead of square",
            "a complete tour, but it is numbered from 1 instead of 0",
            "a complete tour, but it starts at (0,3) instead of the top-left square; \
             to accept it, use --size 3x4 --first 1 --start 0,3 or --any",
        ]
    );
    let python = Report::new(&tour, &Rules::default()).unwrap().for_face(Face::Python).to_string();
    assert!(python.contains("use size=(3, 4), first=1, start=(0, 3) or any=True"), "{python}");
    let accepting = Rules {
        size: "3x4".parse().ok(),
        start: "d3".parse().ok(),
        first: Some(First::One),
        ..Rules::default()
    };
    assert!(findings(&tour, accepting).is_empty());

    let chosen = [
        Rules { closed: true, ..Rules::default() },
        Rules { size: "8".parse().ok(), ..Rules::default() },
        Rules { start: "1,1".parse().ok(), ..Rules::default() },
        Rules { first: Some(First::Zero), ..Rules::default() },
    ];
    let broken = (board(&drawn("8 3 6\n5 0 1\n2 7 4")), Rules::default());
    for (board, rules) in chosen.map(|rules| (tour.clone(), rules)).into_iter().chain([broken]) {
        let found = findings(&board, rules).concat();
        assert!(!found.is_empty() && !found.contains("--"), "{found}");
    }
}

#[test]
fn a_broken_convention_is_stated_once() {
    let tour = board(&drawn("1 4 7 10\n12 9 2 5\n3 6 11 8"));
    let rules = Rules { size: "3x4".parse().ok(), ..Rules::default() };
    assert_eq!(
        Report::new(&tour, &rules).unwrap().found_at(None, 1..=3).to_string(),
        "invalid: a complete 3×4 tour, but it is numbered from 1 instead of 0 (grid, lines 1-3)
   hint: to accept it, use --first 1 or --any
"
    );
}

#[test]
fn a_start_is_spoken_of_in_one_base() {
    let list = read_one("(1,1) (2,3) (3,1) (1,2) (2,4) (3,2) (1,3) (3,4) (2,2) (1,4) (3,3) (2,1)");
    assert_eq!(
        findings(&list, Rules { start: "1,1".parse().ok(), ..Rules::ANY }),
        [
            "a complete tour, but it starts at (0,0) instead of (1,1), counting rows and columns from 0"
        ]
    );
}

#[test]
fn a_wrong_size_is_shown_first_however_many_faults_follow_from_it() {
    for side in [8, 2000] {
        let cut = board(&common::tour(8, side, 0)[..7].to_vec());
        let rules = Rules { size: ktour::Size::new(8, side).ok(), ..Rules::default() };
        let report = Report::new(&cut, &rules).unwrap().to_string();
        assert!(
            report.lines().nth(1).unwrap().ends_with(&format!("7×{side} instead of 8×{side}")),
            "{report}"
        );
    }
}

#[test]
fn a_move_list_is_faulted_in_its_own_notation() {
    assert_eq!(
        findings(&read_one("a1 b3 a1 c2"), Rules::ANY)[0],
        "step 2: a1 was already visited at step 0"
    );
    let rules = Rules { size: "3".parse().ok(), ..Rules::ANY };
    let list = ktour::Reader::new(&b"(1,1) (2,3) (4,4)"[..], &rules).next().unwrap().unwrap().board;
    assert_eq!(findings(&list, rules)[0], "step 3: (4,4) is off the 3×3 board");
}

#[test]
fn a_return_to_the_start_is_checked_like_any_move() {
    let ring = explain(&read_one("a1 b3 c1 a2 c3 b1 a3 c2 a1"), &Rules::ANY).unwrap();
    assert_eq!((ring.legal_moves, ring.fault_count), (8, 1));
    let open = "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1";
    assert!(explain(&read_one(open), &Rules::ANY).unwrap().valid);
    assert!(
        findings(&read_one(format!("{open} a3")), Rules::ANY)[0]
            .starts_with("step 12: illegal move from d1 to a3")
    );
}

#[test]
fn faults_are_all_counted_and_the_first_thousand_kept() {
    let in_order: Vec<Vec<i32>> = (0..50).map(|row| (row * 50..row * 50 + 50).collect()).collect();
    let board = board(&in_order);
    let report = Report::new(&board, &Rules::default()).unwrap();
    assert_eq!((report.verdict().fault_count, report.verdict().faults.len()), (2499, 1000));
    let text = report.to_string();
    assert!(text.contains("and 2496 more faults") && text.lines().count() < 30, "{text}");
}

#[test]
fn a_short_list_on_a_vast_board_is_explained_briefly() {
    let board = read_one("(0,0) (1,2) (30000,30000) (2,4) (3,6)");
    let report = Report::new(&board, &Rules::ANY).unwrap().to_string();
    assert!(report.contains("900059996 squares unvisited") && report.len() < 2000, "{report}");
}
