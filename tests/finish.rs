//! The search for the fatal move, against plain enumeration.

pub mod puzzle;
mod reasons;
mod walks;

use std::collections::BTreeSet;

use ktour::{Finished, MAX_SEARCH_SQUARES, MoveList, Obstacle, Rules, Shape, Size, Square, Why};
use puzzle::Puzzle;
use reasons::Scene;
use serde_json::{Value, json};

use crate::common::oracle::Random;

const PIECES: [&str; 12] = [
    "1,2",
    "1,2",
    "0,1",
    "0,1",
    "1,1",
    "0,1+1,1",
    "0,2+1,2",
    "1,1+1,2",
    "0,1+1,2",
    "0,3+2,2",
    "0,3+1,2",
    "0,2+1,1+0,9",
];

fn plain(rows: usize, cols: usize, closed: bool) -> Puzzle {
    Puzzle::new(Size::new(rows, cols).unwrap(), &Rules { closed, ..Rules::ANY })
}

fn holed(size: Size, holes: &[Square], rules: Rules) -> Puzzle {
    let places = Puzzle::new(size, &Rules::ANY).squares;
    let shape = Shape::new(size.cols(), places.iter().map(|at| holes.contains(at)).collect());
    Puzzle::new(size, &Rules { shape: Some(shape.unwrap()), ..rules })
}

/// Any piece on any shape, small enough to enumerate.
fn small_puzzle(random: &mut Random) -> Puzzle {
    let piece: ktour::Piece = PIECES[random.below(PIECES.len())].parse().unwrap();
    let size = Size::new(1 + random.below(6), 1 + random.below(6)).unwrap();
    let mut holes = Puzzle::new(size, &Rules::ANY).squares;
    let most = if piece.leaps().len() == 1 { 22 } else { 13 };
    for _ in 0..holes.len().saturating_sub(random.below(4)).clamp(1, most) {
        holes.swap_remove(random.below(holes.len()));
    }
    holed(size, &holes, Rules { piece, closed: random.below(3) == 0, ..Rules::ANY })
}

/// The exact answer for a walk, with everything checked but that no tour keeps more.
#[track_caller]
fn answer(puzzle: &Puzzle, walk: &[Square], first: i32) -> Why {
    let board = puzzle.board(walk, first);
    let Finished { why, tour, .. } = ktour::finish(&board, &puzzle.rules).unwrap();
    let case = format!("{why:?} for {walk:?} in {:?} {:?}", puzzle.size, puzzle.rules);
    assert_eq!(ktour::why(&board, &puzzle.rules).unwrap(), why, "{case}");
    assert_eq!((why.exact, why.walked, why.at_most), (true, walk.len(), why.keep), "{case}");
    assert_eq!(why.from, walk[..why.keep].last().copied(), "{case}");
    assert_eq!(why.fatal, walk.get(why.keep).copied(), "{case}");

    let tour = tour.map_or(Vec::new(), |tour| puzzle.tour_in(&tour.into_grid(), first));
    assert_eq!(tour.iter().zip(walk).take_while(|(a, b)| a == b).count(), why.keep, "{case}");
    assert_eq!(why.instead, tour.get(why.keep).copied(), "{case}");
    if let Some(reason) = why.reason {
        let lost = match walk {
            // With no walk, a closed tour may be sought from any one square.
            [] if puzzle.rules.closed => {
                let holds = |start| Scene::new(puzzle, start).bears_out(reason);
                puzzle.squares.chunks(1).find(|&start| holds(start)).expect(&case)
            }
            [] => walk,
            _ => &walk[..=why.keep],
        };
        assert!(Scene::new(puzzle, lost).bears_out(reason), "{case}");
        assert!(puzzle.rules.piece.is_knight() || !reason.to_string().contains("knight"));
    }
    why
}

#[test]
fn small_shapes_and_pieces_agree_with_enumeration() {
    let (mut random, mut kinds) = (Random(12), BTreeSet::new());
    for _ in 0..10_000 {
        let puzzle = small_puzzle(&mut random);
        let mut walk = walks::stuck(puzzle.size, &puzzle.rules, 1 + random.below(4), &mut random);
        walk.truncate(1 + random.below(2 * walk.len()));
        let why = answer(&puzzle, &walk, random.below(2) as i32);
        let can_keep_more = why.keep < walk.len() && puzzle.can_finish(&walk[..=why.keep]);
        assert!(!can_keep_more, "{why:?} for {walk:?} in {puzzle:?}");
        kinds.extend(why.reason.map(|reason| json!(reason)["kind"].to_string()));
    }
    assert!(kinds.len() >= 14, "only {kinds:?} were tried");
}

#[test]
fn tours_from_any_square_agree_with_enumeration() {
    let mut random = Random(13);
    for _ in 0..2_000 {
        let puzzle = small_puzzle(&mut random);
        let (why, exists) = (answer(&puzzle, &[], 0), puzzle.can_finish(&[]));
        assert_eq!((why.instead.is_some(), why.reason.is_none()), (exists, exists), "{puzzle:?}");
        assert_eq!(ktour::exists(puzzle.size, &puzzle.rules), Ok(exists), "{puzzle:?}");
    }
}

/// These are too large to enumerate from the start, but not from a late fatal move.
#[test]
fn late_fatal_moves_on_middling_boards_agree_with_enumeration() {
    let (mut random, mut compared) = (Random(14), 0);
    for _ in 0..1_000 {
        let mut puzzle = plain(3 + random.below(8), 5 + random.below(12), random.below(3) == 0);
        puzzle.rules.piece = ["1,2", "1,2", "0,1", "0,3+2,2"][random.below(4)].parse().unwrap();
        let walk = walks::stuck(puzzle.size, &puzzle.rules, 1 + random.below(30), &mut random);
        let why = answer(&puzzle, &walk, 0);
        if why.keep < walk.len() && puzzle.squares.len() - why.keep <= 24 {
            assert!(!puzzle.can_finish(&walk[..=why.keep]), "{why:?} for {walk:?} in {puzzle:?}");
            compared += 1;
        }
    }
    assert!(compared > 150, "{compared}");
}

/// The search takes other turns on a mirrored board, so a false proof would meet a tour.
#[test]
fn boards_too_large_to_enumerate_agree_with_their_mirror_images() {
    let mut random = Random(18);
    let mirrored = |squares: &[Square]| -> Vec<_> {
        squares.iter().map(|at| Square::new(at.col, at.row)).collect()
    };
    for _ in 0..500 {
        let piece = ["1,2", "2,3", "0,1", "0,3+2,2", "1,1+0,3"][random.below(5)].parse().unwrap();
        let rules = Rules { piece, closed: random.below(3) == 0, ..Rules::ANY };
        let (rows, cols) = (3 + random.below(10), 10 + random.below(6));
        let all = plain(rows, cols, false);
        let holes: Vec<_> =
            (0..random.below(3)).map(|_| all.squares[random.below(rows * cols)]).collect();
        let puzzle = holed(all.size, &holes, rules.clone());
        let image = holed(Size::new(cols, rows).unwrap(), &mirrored(&holes), rules);
        let walk = walks::stuck(puzzle.size, &puzzle.rules, 1 + random.below(50), &mut random);
        let keeps = (answer(&puzzle, &walk, 0).keep, answer(&image, &mirrored(&walk), 0).keep);
        assert_eq!(keeps.0, keeps.1, "{walk:?} in {puzzle:?}");
    }
}

/// A row of holes hides the four lines from all but the search.
#[test]
fn the_bound_for_four_lines_agrees_with_the_search() {
    let (mut random, mut crossings) = (Random(16), 0);
    for _ in 0..1_000 {
        let length = 5 + random.below(10);
        let (rows, cols) = if random.below(2) == 0 { (4, length) } else { (length, 4) };
        let (puzzle, taller) = (plain(rows, cols, false), plain(rows + 1, cols, false));
        let hidden = holed(taller.size, &taller.squares[rows * cols..], Rules::ANY);
        let walk = walks::stuck(puzzle.size, &puzzle.rules, 1 + random.below(30), &mut random);
        let why = answer(&puzzle, &walk, 0);
        assert_eq!(why.keep, answer(&hidden, &walk, 0).keep, "{walk:?} on {}", puzzle.size);
        crossings += usize::from(matches!(why.reason, Some(Obstacle::EarlyCrossing { .. })));
    }
    assert!(crossings > 20, "{crossings}");
}

#[test]
fn no_part_of_a_tour_is_called_lost() {
    let mut random = Random(15);
    for (rows, cols) in [(3, 50), (4, 40), (5, 31), (8, 8), (21, 21), (50, 40)] {
        for seed in 0..20 {
            let puzzle = plain(rows, cols, false);
            let tour = ktour::generate(puzzle.size, &Rules::default(), seed).unwrap();
            let walk = &puzzle.tour_in(&tour, 0)[..=random.below(rows * cols)];
            assert_eq!(answer(&puzzle, walk, 0).keep, walk.len());
        }
    }
}

#[test]
fn boards_of_one_and_two_squares() {
    let keep = |cols, moves: &str, closed, walked| {
        let mut puzzle = plain(1, cols, closed);
        puzzle.rules.piece = moves.parse().unwrap();
        answer(&puzzle, &puzzle.squares[..walked], 0).keep
    };
    for moves in ["1,2", "0,1"] {
        assert_eq!((keep(1, moves, false, 1), keep(1, moves, true, 1)), (1, 0));
    }
    assert_eq!((keep(2, "1,2", false, 1), keep(2, "1,2", true, 1)), (0, 0));
    assert_eq!((keep(2, "0,1", true, 1), keep(2, "0,1", true, 2)), (1, 2));
}

#[test]
fn with_no_walk_the_rules_give_the_start() {
    let from = |start: &str| {
        let rules = Rules { start: Some(start.parse().unwrap()), ..Rules::default() };
        let Finished { why, tour, .. } =
            ktour::finish(&plain(5, 5, false).board(&[], 0), &rules).unwrap();
        assert_eq!((why.walked, why.keep, why.exact), (0, 0, true));
        assert_eq!(
            why.instead.map(|_| 0),
            tour.and_then(|tour| tour.into_grid().get(why.instead?))
        );
        (why.instead, why.reason)
    };
    assert_eq!(from("2,2"), (Some(Square::new(2, 2)), None));
    assert_eq!(from("2,1"), (None, Some(Obstacle::WrongColour)));
    assert_eq!(from("2,7"), (None, Some(Obstacle::NoSuchSquare { square: Square::new(2, 7) })));
}

#[test]
fn a_reason_is_data_as_well_as_words() {
    let squares = [Square::new(0, 7), Square::new(7, 0)];
    let reason = Obstacle::TwoEnds { squares };
    assert_eq!(reason.squares(), squares);
    assert_eq!(json!(reason), json!({"kind": "two_ends", "squares": [[0, 7], [7, 0]]}));
    assert_eq!(
        reason.to_string(),
        "(0,7) and (7,0) are both dead ends, and a tour can end on only one"
    );
}

#[test]
fn a_board_too_large_to_search_is_refused() {
    let list = MoveList::from_pairs(vec![0, 0, 1, 2], Size::new(30_000, 30_000).ok(), None);
    let refusal = ktour::why(&list.unwrap().into(), &Rules::ANY).unwrap_err();
    assert!(refusal.to_string().contains(&MAX_SEARCH_SQUARES.to_string()), "{refusal}");
}

#[test]
#[ignore = "needs ../shared"]
fn stuck_walks_with_known_answers() {
    let squares = |list: &Value| -> Vec<Square> {
        let pairs: Vec<[i32; 2]> = serde_json::from_value(list.clone()).unwrap();
        pairs.into_iter().map(|[row, col]| Square::new(row, col)).collect()
    };
    for line in std::fs::read_to_string("../shared/stuck.jsonl").unwrap().lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let size = format!("{}x{}", case["rows"], case["cols"]).parse().unwrap();
        let rules = Rules { closed: case["closed"] == true, ..Rules::ANY };
        let puzzle = holed(size, &squares(&case["holes"]), rules);
        assert_eq!(answer(&puzzle, &squares(&case["path"]), 0).keep, case["keep"], "{case}");
    }
}
