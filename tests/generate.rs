//! The generator against a plain oracle, the theorems, and enumeration.

#[allow(dead_code, reason = "the tests of `finish` use the rest")]
use std::collections::HashSet;

use ktour::{
    First, GenerateError, Grid, MAX_SEARCH_SQUARES, Obstacle, Rules, Shape, Size, Square,
    TourRequest, generate,
};

use crate::common::oracle::{self, is_knight_move};
use crate::finish::puzzle::Puzzle;

fn squares(size: Size) -> impl Iterator<Item = Square> + Clone {
    let (rows, cols) = (size.rows() as i32, size.cols() as i32);
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Square::new(row, col)))
}

/// Whether the grid is a tour from `start`, numbered from `first`, and closed if that is asked.
fn is_tour(grid: &Grid, start: Square, first: i32, closed: bool) -> bool {
    let rows: Vec<_> = grid.rows().map(<[i32]>::to_vec).collect();
    oracle::tour(&rows)
        .is_some_and(|tour| (tour.start, tour.first) == (start, first) && (tour.closed || !closed))
}

/// Whether a tour exists, by the published theorems.
fn exists(TourRequest { size, start, closed }: TourRequest) -> bool {
    let (m, n, row, col) = match (size.rows(), size.cols()) {
        (rows, cols) if rows <= cols => (rows, cols, start.row, start.col),
        (rows, cols) => (cols, rows, start.col, start.row),
    };
    let odd = m * n % 2 == 1;
    let has_closed = !(odd || matches!((m, n), (1 | 2 | 4, _) | (3, 4 | 6 | 8)));
    let has_open = !matches!((m, n), (1, 2..) | (2, _) | (3, 3 | 5 | 6) | (4, 4));
    let can_start = match (m, n) {
        (3, 4) => col == 0 || col == 3,
        (3, 7) if (row, col) == (1, 3) => false,
        (3, 8) => !matches!((row, col), (1, 2 | 5)),
        (4, _) => row == 0 || row == 3,
        _ => !odd || (row + col) % 2 == 0,
    };
    if closed { has_closed } else { has_open && can_start }
}

/// Whether a tour exists, by trying every path.
fn exists_by_enumeration(TourRequest { size, start, closed }: TourRequest) -> bool {
    fn walk(moves: &[Vec<usize>], at: usize, left: u32, is_end: &dyn Fn(usize) -> bool) -> bool {
        let left = left & !(1 << at);
        let mut onward = moves[at].iter().filter(|&&next| left & (1 << next) != 0);
        if left == 0 { is_end(at) } else { onward.any(|&next| walk(moves, next, left, is_end)) }
    }
    let all: Vec<_> = squares(size).collect();
    let from = |&a| (0..all.len()).filter(|&b| is_knight_move(a, all[b])).collect();
    let moves: Vec<_> = all.iter().map(from).collect();
    let is_end = |end: usize| !closed || is_knight_move(all[end], start);
    walk(&moves, size.index(start).unwrap(), (1 << all.len()) - 1, &is_end)
}

fn size(rows: usize, cols: usize) -> Size {
    Size::new(rows, cols).unwrap()
}

fn sizes_up_to(side: usize) -> impl Iterator<Item = Size> {
    (1..=side).flat_map(move |rows| (1..=side).map(move |cols| size(rows, cols)))
}

fn both_ways(rows: usize, cols: usize) -> [Size; 2] {
    [size(rows, cols), size(cols, rows)]
}

fn open_and_closed(size: Size, start: Square) -> [TourRequest; 2] {
    [false, true].map(|closed| TourRequest { size, start, closed })
}

fn every_request(size: Size) -> impl Iterator<Item = TourRequest> + Clone {
    squares(size).flat_map(move |start| open_and_closed(size, start))
}

fn make(request: TourRequest, seed: u64) -> Result<Grid, GenerateError> {
    let TourRequest { size, start, closed } = request;
    generate(size, &Rules { start: Some(start.into()), closed, ..Rules::default() }, seed)
}

/// Whether a tour is made. Any tour must be right, and any refusal must suggest one that is made.
fn is_made(request: TourRequest, seed: u64) -> bool {
    match make(request, seed) {
        Ok(grid) => {
            assert_eq!(grid.size(), request.size);
            assert!(is_tour(&grid, request.start, 0, request.closed), "{request}, seed {seed}");
            true
        }
        Err(GenerateError::NoTour { nearest: Some(nearest), .. }) => {
            assert!(exists(nearest) && is_made(nearest, seed), "{request} suggests {nearest}");
            false
        }
        Err(error) => panic!("{request}, seed {seed}: {error}"),
    }
}

/// Each request has a seed of its own.
fn assert_theorems_hold(requests: impl IntoIterator<Item = TourRequest>) {
    for (request, seed) in requests.into_iter().zip(0..) {
        assert_eq!(is_made(request, seed), exists(request), "{request}");
    }
}

#[test]
fn every_board_up_to_30_by_30() {
    assert_theorems_hold(sizes_up_to(30).flat_map(|size| open_and_closed(size, Square::TOP_LEFT)));
}

#[test]
fn every_start_up_to_16_by_16() {
    assert_theorems_hold(sizes_up_to(16).flat_map(every_request));
}

#[test]
fn every_start_on_long_thin_boards() {
    let lengths = || (17..=36).chain(100..=103);
    let sizes = (1..=5).flat_map(|rows| lengths().flat_map(move |cols| both_ways(rows, cols)));
    assert_theorems_hold(sizes.flat_map(every_request));
}

#[test]
fn scattered_starts_on_large_and_lopsided_boards() {
    let thin = [(3, 20_000), (3, 20_001), (3, 20_002), (3, 20_003), (4, 20_001), (5, 20_001)];
    let wide = [(6, 9_999), (13, 5_001), (37, 41), (100, 100), (255, 257), (602, 499)];
    let sizes = thin.into_iter().chain(wide).flat_map(|(rows, cols)| both_ways(rows, cols));
    assert_theorems_hold(sizes.flat_map(|size| {
        let starts = squares(size).step_by(size.squares() / 5 + 1).chain(squares(size).last());
        starts.flat_map(move |start| open_and_closed(size, start))
    }));
}

#[test]
fn small_boards_agree_with_enumeration() {
    for request in sizes_up_to(12).filter(|size| size.squares() <= 27).flat_map(every_request) {
        assert_eq!(is_made(request, 0), exists_by_enumeration(request), "{request}");
    }
}

#[test]
fn as_many_squares_start_a_tour_as_are_published() {
    let three = [(3, 4, 6), (3, 7, 10), (3, 8, 22), (3, 9, 14), (3, 10, 30)];
    let wider = [(4, 5, 10), (4, 6, 12), (4, 7, 14), (5, 5, 13), (5, 6, 30)];
    for (rows, cols, starts) in three.into_iter().chain(wider) {
        for size in both_ways(rows, cols) {
            let made = every_request(size).filter(|&asked| !asked.closed && is_made(asked, 0));
            assert_eq!(made.count(), starts, "{size}");
        }
    }
}

#[test]
fn seeds_are_repeatable_and_give_different_tours() {
    for (rows, cols) in [(8, 8), (9, 9), (3, 200), (200, 4), (5, 51), (40, 40)] {
        let request = open_and_closed(size(rows, cols), Square::TOP_LEFT)[0];
        let mut tours = HashSet::new();
        for seed in (0..100).chain([1 << 32, 1 << 63, u64::MAX]) {
            let tour = make(request, seed).unwrap();
            assert!(is_tour(&tour, request.start, 0, false), "{request}, seed {seed}");
            assert_eq!(make(request, seed).as_ref(), Ok(&tour));
            assert!(tours.insert(tour.cells().to_vec()), "{request}: seed {seed} repeats a tour");
        }
    }
}

#[test]
fn seeds_reach_every_closed_tour_of_the_tightest_boards() {
    for (size, undirected) in [(size(3, 10), 16), (size(5, 6), 8)] {
        let request = TourRequest { size, start: Square::TOP_LEFT, closed: true };
        let tours = (0..3_000).map(|seed| make(request, seed).unwrap().cells().to_vec());
        assert_eq!(tours.collect::<HashSet<_>>().len(), 2 * undirected, "{size}");
    }
}

#[test]
fn the_rules_give_the_start_and_first_number() {
    let tour = generate(size(20, 9), &Rules::ANY, 0).unwrap();
    assert!(is_tour(&tour, Square::TOP_LEFT, 0, false));

    let start = Some("b1".parse().unwrap());
    let rules = Rules { size: Some(size(20, 9)), start, first: Some(First::One), ..Rules::ANY };
    let tour = generate(size(20, 9), &rules, 0).unwrap();
    assert!(is_tour(&tour, Square::new(19, 1), 1, false));
}

#[test]
fn a_start_off_the_board_is_a_bad_request_even_where_no_tour_exists() {
    for size in [size(8, 8), size(2, 2)] {
        for start in ["8,0", "0,8", "a9", "i1", "2147483647,0"] {
            let rules = Rules { start: Some(start.parse().unwrap()), ..Rules::default() };
            assert_eq!(generate(size, &rules, 0), Err(GenerateError::StartOffBoard { size }));
        }
    }
}

#[test]
fn a_refusal_gives_the_reason_and_the_nearest_tour() {
    for (size, (row, col), closed, reason, suggestion) in [
        (size(1, 1), (0, 0), true, Obstacle::TooSmall, "open tour of 1×1 from (0,0)"),
        (size(2, 9), (0, 0), false, Obstacle::TooNarrow, "open tour of 3×9 from (0,0)"),
        (size(4, 4), (0, 0), false, Obstacle::TooSmall, "open tour of 4×5 from (0,0)"),
        (size(3, 7), (1, 3), false, Obstacle::Exhausted, "open tour of 3×7 from (0,2)"),
        (size(3, 8), (1, 2), false, Obstacle::Exhausted, "open tour of 3×8 from (1,1)"),
        (size(4, 9), (2, 5), false, Obstacle::FourLines, "open tour of 4×9 from (3,5)"),
        (size(9, 4), (0, 0), true, Obstacle::FourLines, "open tour of 9×4 from (0,0)"),
        (size(7, 7), (0, 0), true, Obstacle::OddSquares, "open tour of 7×7 from (0,0)"),
        (size(7, 7), (2, 3), false, Obstacle::WrongColour, "open tour of 7×7 from (2,2)"),
    ] {
        let asked = TourRequest { size, start: Square::new(row, col), closed };
        assert_eq!(
            make(asked, 0).unwrap_err().to_string(),
            format!("there is no {asked}, because {reason}; try the {suggestion}")
        );
    }
}

#[test]
fn boards_at_the_size_limit_are_refused_with_a_suggestion_within_it() {
    let sizes = [1, 2, 4].into_iter().flat_map(|rows| both_ways(rows, Size::MAX_SQUARES / rows));
    for size in sizes {
        let start = Square::new(size.rows() as i32 - 1, size.cols() as i32 - 1);
        let refusal = make(TourRequest { size, start, closed: true }, 0);
        let Err(GenerateError::NoTour { nearest: Some(nearest), .. }) = refusal else {
            panic!("{size}")
        };
        assert!(exists(nearest) && nearest.size.index(nearest.start).is_some(), "{nearest}");
    }
}

fn shaped(picture: &str) -> (Size, Rules) {
    let shape: Shape = picture.parse().unwrap();
    (shape.size(), Rules { shape: Some(shape), ..Rules::default() })
}

fn leaper(moves: &str, closed: bool) -> Rules {
    Rules { piece: moves.parse().unwrap(), closed, ..Rules::default() }
}

#[test]
fn rules_that_do_not_suit_the_board_are_a_bad_request() {
    let (small, ring) = shaped("... \n .#. \n ...");
    let wrong_size = GenerateError::WrongSize { size: size(8, 8), required: small };
    for rules in [Rules { size: Some(small), ..Rules::default() }, ring.clone()] {
        assert_eq!(generate(size(8, 8), &rules, 0), Err(wrong_size));
        assert_eq!(ktour::exists(size(8, 8), &rules), Err(wrong_size));
    }
    let start = Square::new(1, 1);
    let rules = Rules { start: Some(start.into()), ..ring };
    assert_eq!(generate(small, &rules, 0), Err(GenerateError::StartOnHole { start }));
}

#[test]
fn a_board_with_holes_is_toured_from_its_first_square() {
    let (size, rules) = shaped("#..# \n .... \n .... \n #..#");
    let rules = Rules { closed: true, first: Some(First::One), ..rules };
    let tour = generate(size, &rules, 0).unwrap();
    assert_eq!(tour.cells()[..2], [-1, 1]);
    assert_eq!(Puzzle::new(size, &rules).tour_in(&tour, 1).len(), 12);
}

#[test]
fn other_pieces_have_the_tours_that_are_known() {
    for (moves, size, closed) in [
        ("2,3", size(10, 10), true),
        ("1,4", size(9, 10), true),
        ("0,5+3,4", size(8, 8), true),
        ("0,3+2,2", size(10, 10), false),
    ] {
        let rules = leaper(moves, closed);
        let tours = (0..8).map(|seed| generate(size, &rules, seed).unwrap());
        let tours: HashSet<_> =
            tours.map(|tour| Puzzle::new(size, &rules).tour_in(&tour, 0)).collect();
        assert!(tours.len() > 4, "{moves}: the seed should vary the tour");
        assert!(tours.iter().all(|tour| tour[0] == Square::TOP_LEFT));
        assert_eq!(generate(size, &rules, 3), generate(size, &rules, 3));
    }
    for moves in ["2,3", "1,4", "1,3"] {
        let refusal = generate(size(8, 8), &leaper(moves, false), 0).unwrap_err();
        assert!(
            matches!(refusal, GenerateError::NoTour { nearest: None, .. }),
            "{moves}: {refusal}"
        );
        let (text, piece) = (refusal.to_string(), moves.replace(',', " by "));
        assert!(text.contains(&piece) && !text.contains("knight"), "{text}");
    }
}

#[test]
fn a_refusal_after_a_search_gives_the_plain_reason() {
    for ((size, rules), reason) in [
        (shaped("#.. \n ... \n ..."), "no move leads to or from (1,1)"),
        (
            shaped(".#... \n ..... \n ..... \n ..... \n ....."),
            "every move changes colour, but the colour of (0,0) has 13 of the squares and the other has 11",
        ),
        (
            (size(8, 8), leaper("1,3", false)),
            "the board is cut in two, with no free route between (1,3) and (0,1)",
        ),
    ] {
        let refusal = generate(size, &rules, 0).unwrap_err().to_string();
        assert_eq!(refusal.split_once(", because ").unwrap().1, reason);
    }
}

#[test]
fn a_board_too_large_to_search_is_refused() {
    let refusal = generate(size(30_000, 30_000), &leaper("2,3", false), 0).unwrap_err();
    assert!(refusal.to_string().contains(&MAX_SEARCH_SQUARES.to_string()), "{refusal}");
}

#[test]
fn existence_on_plain_rectangles_follows_the_theorems() {
    for size in sizes_up_to(12) {
        for closed in [false, true] {
            let mut requests = every_request(size).filter(|request| request.closed == closed);
            let rules = Rules { closed, ..Rules::ANY };
            assert_eq!(ktour::exists(size, &rules), Ok(requests.clone().any(exists)), "{size}");
            assert!(requests.all(|request| {
                let rules = Rules { start: Some(request.start.into()), ..rules.clone() };
                ktour::exists(size, &rules) == Ok(exists(request))
            }));
        }
    }
}

/// A row of holes makes the search answer for a board that the theorems cover.
#[test]
fn the_search_agrees_with_the_theorems() {
    for request in sizes_up_to(10).flat_map(every_request) {
        let TourRequest { size, start, closed } = request;
        let holes = (0..size.squares() + size.cols()).map(|index| index >= size.squares());
        let shape = Shape::new(size.cols(), holes.collect()).unwrap();
        let rules = Rules { start: Some(start.into()), closed, shape: Some(shape), ..Rules::ANY };
        let found = ktour::exists(rules.required_size().unwrap(), &rules);
        assert_eq!(found, Ok(exists(request)), "{request}");
    }
}

#[test]
fn a_checked_tour_is_reported_as_if_it_were_checked_again() {
    let ring = Rules { shape: "...\n.#.\n...".parse().ok(), closed: true, ..Rules::default() };
    let from_b1 = Rules { start: "b1".parse().ok(), first: "1".parse().ok(), ..Rules::default() };
    for (size, rules) in [("8", Rules::default()), ("3", ring), ("6x7", from_b1)] {
        let tour = ktour::CheckedTour::generate(size.parse().unwrap(), &rules, 3).unwrap();
        let (known, board) = (ktour::Report::from(&tour), tour.clone().into_grid().into());
        let again = ktour::Report::new(&board, &Rules { any: true, ..rules }).unwrap();
        assert_eq!(known.to_string(), again.to_string());
        let mut verdict = again.verdict().clone();
        verdict.required_start = verdict.start;
        assert_eq!(*known.verdict(), verdict);
    }
}

/// Users name a tour by its arguments, so a faster search must still find the same one.
#[test]
fn the_same_arguments_give_the_same_tour_in_every_release() {
    let digest = |(rows, cols)| {
        let tours =
            (0..20).map(|seed| generate(size(rows, cols), &Rules::default(), seed).unwrap());
        let cells = tours.flat_map(|tour| tour.cells().to_vec());
        cells.fold(0_u32, |sum, cell| sum.wrapping_mul(31).wrapping_add(cell as u32))
    };
    assert_eq!(
        [(8, 8), (11, 11), (3, 40), (4, 30), (25, 31)].map(digest),
        [4211361276, 1084091264, 2685594304, 3360320084, 163891520]
    );
}
