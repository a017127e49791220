//! Boards with holes and other pieces, against a plain oracle.

use std::collections::BTreeSet;

use ktour::{
    Board, First, Format, Input, MoveList, Piece, Reader, Report, Rules, Shape, Size, Square,
    explain, is_valid,
};

use crate::common;
use crate::common::oracle::Random;
use crate::common::{Rows, board, drawn, read_one};

const PIECES: [&str; 8] =
    ["1,2", "0,1", "1,1", "2,3", "0,3+2,2", "0,1+1,1", "0,2+1,2+1,3", "1,2+0,40"];

fn leaps(piece: &str, a: Square, b: Square) -> bool {
    let (down, across) = ((a.row - b.row).abs(), (a.col - b.col).abs());
    piece.split('+').any(|leap| leap == format!("{},{}", down.min(across), down.max(across)))
}

/// A walk that goes on while it can, by the fewest exits. Its squares make a board that it tours.
fn walk(size: Size, piece: Piece, random: &mut Random) -> Vec<Square> {
    let mut path =
        vec![Square::new(random.below(size.rows()) as i32, random.below(size.cols()) as i32)];
    let mut taken = BTreeSet::from([path[0]]);
    loop {
        let exits = |from: Square| {
            let all = piece
                .moves()
                .map(move |(down, right)| Square::new(from.row + down, from.col + right));
            all.filter(|at| size.index(*at).is_some() && !taken.contains(at))
        };
        let rank = |at: &Square| 4 * exits(*at).count() + random.below(5);
        let Some(next) = exits(path[path.len() - 1]).min_by_key(rank) else { return path };
        taken.insert(next);
        path.push(next);
    }
}

fn shape_of(size: Size, path: &[Square]) -> Shape {
    let mut holes = vec![true; size.squares()];
    path.iter().for_each(|&at| holes[size.index(at).unwrap()] = false);
    Shape::new(size.cols(), holes).unwrap()
}

fn is_tour(path: &[Square], piece: &str, squares: &BTreeSet<Square>) -> bool {
    path.len() == squares.len()
        && path.iter().copied().collect::<BTreeSet<_>>() == *squares
        && path.windows(2).all(|two| leaps(piece, two[0], two[1]))
}

/// The squares in step order, if the cells from `first` up are each number once.
fn path_of(rows: &Rows, first: i32) -> Option<Vec<Square>> {
    let cells = (0..)
        .zip(rows)
        .flat_map(|(r, row)| (0..).zip(row).map(move |(c, &n)| (n, Square::new(r, c))));
    let mut steps: Vec<_> = cells.filter(|&(number, _)| number >= first).collect();
    steps.sort();
    (first..).zip(steps).map(|(wanted, (number, at))| (number == wanted).then_some(at)).collect()
}

#[track_caller]
fn agree(board: &Board, rules: &Rules, expected: bool) {
    let report = Report::new(board, rules).unwrap();
    assert_eq!((is_valid(board, rules), report.verdict().valid), (expected, expected), "{report}");
    assert_eq!(report.verdict().fault_count == 0, expected, "{report}\n{board:?}");
    assert!(ktour::steps(board, rules).unwrap().count() <= board.size().squares() + 1);
    assert!(!report.to_string().is_empty() && report.write_svg(std::io::sink()).is_ok());
}

#[test]
fn random_shapes_and_pieces_get_the_oracles_verdict() {
    let (random, mut valid) = (&mut Random(2596), 0);
    for round in 0..3000 {
        let [rows, cols] = match round % 20 {
            0 => [45, 45],
            1 => [3, 150],
            2 => [18, 18],
            _ => [9, 9],
        };
        let size = Size::new(1 + random.below(rows), 1 + random.below(cols)).unwrap();
        let name = PIECES[random.below(PIECES.len())];
        let piece = name.parse().unwrap();
        let path = walk(size, piece, random);
        let squares: BTreeSet<_> = path.iter().copied().collect();
        let rules = Rules { shape: Some(shape_of(size, &path)), piece, ..Rules::ANY };
        let anywhere = |random: &mut Random| (random.below(size.rows()), random.below(size.cols()));

        let first = random.below(2) as i32;
        let mut rows =
            vec![vec![if first == 1 { -(round % 2) } else { -1 }; size.cols()]; size.rows()];
        (first..).zip(&path).for_each(|(step, at)| rows[at.row as usize][at.col as usize] = step);
        let mut list = path.clone();
        for _ in 0..random.below(3) {
            let ((a, b), (c, d)) = (anywhere(random), anywhere(random));
            rows[a][b] = if random.below(2) == 0 {
                rows[c][d]
            } else {
                random.below(path.len() + 3) as i32 - 1
            };
            let at = random.below(list.len());
            list[at] = Square::new(a as i32, b as i32);
        }

        let from = |first| path_of(&rows, first).filter(|path| !path.is_empty());
        // A lone 0 that leads to 1 is a step, if the other holes have another mark.
        let leads = |path: Vec<Square>| path.len() > 1 && leaps(name, path[0], path[1]);
        let zero_is_step = squares.len() + 1 < size.squares() && from(0).is_some_and(leads);
        let mut readings = (0..2 - i32::from(zero_is_step)).filter_map(from);
        let expected = readings.any(|path| is_tour(&path, name, &squares));
        agree(&board(&rows), &rules, expected);
        valid += usize::from(expected);
        let whole = (0..2).filter_map(from).any(|path| {
            path.len() == size.squares() && is_tour(&path, name, &path.iter().copied().collect())
        });
        agree(&board(&rows), &Rules { piece, ..Rules::ANY }, whole);
        let assumed = Rules { holes: true, piece, ..Rules::ANY };
        let first = explain(&board(&rows), &assumed).unwrap().first.number();
        let is_path = |path: &[Square]| is_tour(path, name, &path.iter().copied().collect());
        agree(&board(&rows), &assumed, from(first).is_some_and(|path| is_path(&path)));

        if list.len() < 2 || list[0] != list[list.len() - 1] {
            let listed = MoveList::from_squares(list.clone(), size).unwrap().into();
            agree(&listed, &rules, is_tour(&list, name, &squares));
            agree(&listed, &assumed, is_path(&list));
        }
    }
    assert!(valid > 1000);
}

#[test]
fn holes_survive_every_text_form() {
    let random = &mut Random(1);
    for round in 0..300 {
        let size = Size::new(3 + random.below(7), 3 + random.below(7)).unwrap();
        let piece = PIECES[[0, 3, 4][round % 3]].parse().unwrap();
        let path = walk(size, piece, random);
        if path.len() < 3 {
            continue;
        }
        let rules = Rules { shape: Some(shape_of(size, &path)), piece, ..Rules::ANY };
        let tour = MoveList::from_squares(path.clone(), size).unwrap().into();
        let report = Report::new(&tour, &rules).unwrap();
        use Format::{Csv, Grid, Indices, Json, Pairs, Squares};
        for format in [Grid, Json, Csv, Squares, Pairs, Indices] {
            let mut text = Vec::new();
            report
                .write_board(&mut text, format, None)
                .unwrap_or_else(|it| panic!("{it}: {format:?} {path:?}"));
            let rules =
                Rules { input: (format == Indices).then_some(Input::Indices), ..rules.clone() };
            let back = Reader::new(&text[..], &rules).next().unwrap().unwrap().board;
            assert!(is_valid(&back, &rules) && back.path().unwrap() == path, "{format:?} {path:?}");
        }
    }
}

#[test]
fn a_step_on_a_hole_is_its_own_fault() {
    let rules = Rules { shape: "#...\n....\n....".parse().ok(), ..Rules::default() };
    for tour in ["0 3 6 9\n11 8 1 4\n2 5 10 7", "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2"] {
        let tour = read_one(tour);
        let report = Report::new(&tour, &rules).unwrap();
        let faults = &serde_json::to_value(&report).unwrap()["faults"];
        assert_eq!([&faults[0]["kind"], &faults[1]["kind"]], ["on_hole", "wrong_start"]);
        assert!(report.to_string().contains("instead of the board's first square"), "{report}");
    }
}

#[test]
fn assumed_holes_are_counted_and_never_advised() {
    let ring = board(&drawn("1 4 7\n6 0 2\n3 8 5"));
    let rules = Rules { holes: true, first: Some(First::One), ..Rules::default() };
    let summary = Report::new(&ring, &rules).unwrap().summary();
    assert_eq!(summary, "3×3 closed tour, 1 hole assumed, 7 legal moves, 0 illegal");
    assert!(is_valid(&ring, &Rules { holes: true, ..Rules::ANY }));
    assert!(!Report::new(&ring, &Rules::ANY).unwrap().to_string().contains("hole"));
}

#[test]
fn a_path_across_a_vast_board_is_checked_in_little_memory() {
    let rules = Rules { holes: true, size: "30000".parse().ok(), ..Rules::ANY };
    let path = |rows: &[i32]| {
        let squares =
            rows.iter().zip([0, 1, 0, 1]).map(|(row, col)| Square::new(29_000 + row, col));
        MoveList::from_squares(squares, rules.size.unwrap()).unwrap().into()
    };
    assert!(is_valid(&path(&[0, 2, 4, 6]), &rules));
    assert!(!is_valid(&path(&[0, 2, 4, 2]), &rules));
}

#[test]
fn shapes_and_pieces_are_read_as_people_type_them() {
    let ring: Shape = "...\n.#.\n...".parse().unwrap();
    for text in
        ["\u{feff}...\r\n.#.\r\n...\r\n\r\n", ". . .\n\n. # .\n. . .", ".,.,.\r.,#,.\r.,.,."]
    {
        assert_eq!(text.parse(), Ok(ring.clone()));
    }
    for text in ["", "##", "..\n.", "..\n.x"] {
        assert!(text.parse::<Shape>().is_err(), "{text}");
    }
    assert_eq!("2,2 + (3, 0)+0,3".parse::<Piece>().unwrap().to_string(), "0,3+2,2");
    for text in ["", "0,0", "1", "1,2+", "-1,2", "1,70000", "1,2,3"] {
        assert!(text.parse::<Piece>().is_err(), "{text}");
    }
}

#[test]
fn holes_are_taken_at_every_size_however_they_are_marked() {
    let sizes = [(8, 8), (15, 16), (90, 3), (40, 40), (130, 130), (200, 200), (370, 370)];
    for (height, width) in sizes {
        // A tour without its last steps is a tour of a board with holes.
        let (tour, kept) = (common::tour(height, width, 1), (height * width) as i32 - 9);
        for (first, mark) in [(0, -1), (1, -1), (1, 0), (0, -70_000), (1, i32::MIN)] {
            let cell = |&step: &i32| if step < kept { step + first } else { mark };
            let mut rows: Rows = tour.iter().map(|row| row.iter().map(cell).collect()).collect();
            let holes = tour.iter().flatten().map(|&step| step >= kept).collect();
            let rules = Rules { shape: Shape::new(width, holes).ok(), ..Rules::ANY };
            assert!(is_valid(&board(&rows), &rules), "{height}×{width} from {first} with {mark}");
            *rows.iter_mut().flatten().find(|cell| **cell == kept / 2).unwrap() += 2;
            assert!(!is_valid(&board(&rows), &rules), "{height}×{width} from {first} with {mark}");
        }
    }
}
