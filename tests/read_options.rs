//! What a caller can ask of the reader, and what it gets back.

use std::error::Error;
use std::io::{self, Read};

use ktour::{Board, Face, Input, ReadErrorKind, Reader, Response, Rules};

use crate::common::reading::{CHESS, GRID, INDICES, assert_under, moves, outcome};
use crate::common::{board, drawn};

#[test]
fn the_input_can_be_named() {
    let named =
        |input, size: &str| Rules { input: Some(input), size: size.parse().ok(), ..Rules::ANY };
    let wrapped = |text: &str| {
        text.split_whitespace()
            .collect::<Vec<_>>()
            .chunks(5)
            .map(|line| line.join(" ") + "\n")
            .collect::<String>()
    };
    let (indices, grid) = (named(Input::Indices, "3x4"), named(Input::Grid, "3x4"));
    assert_under(
        &indices,
        &format!("{INDICES}\n{INDICES}\nroute = [{INDICES}]\n\n{}", wrapped(INDICES)),
        "tttt",
    );
    assert_under(
        &grid,
        &format!("{}\n{}\n{}", GRID.replace('\n', " "), wrapped(GRID), GRID.replace(' ', "\n\n")),
        "ttt",
    );
    assert_under(&grid, &format!("1 2 3 4\n{GRID}\n{CHESS}\n\n0 3 6 9\n11 8 1 4\n2 5"), "te");
    for stuck in
        ["Path: 0 6", "Path: [0, 6]", "Path: 3 5 3", "Path: 0 6 8 6 8 6 8 6 8 6 8 6", "[7]"]
    {
        let good = if stuck == "[7]" { format!("[{INDICES}]") } else { format!("Path: {INDICES}") };
        let text = format!("Size: 3 x 4\n{good}\n{stuck}\n\nn ms\n5 0.5\n6 0.7\n");
        let found = outcome(Reader::new(text.as_bytes(), &indices), &indices);
        assert!(found == "te" || found == "ti", "{found}: {text}");
    }
    let rows: String = GRID.lines().map(|row| format!("INFO: {row}\n")).collect();
    assert_under(&grid, &format!("{rows}\n  1 2 3 4\n1 0 3 6 9\n2 11 8 1 4\n3 2 5 10 7"), "tt");
    for numbered in [moves("#. R C", "\n"), format!("step,x,y\n{}", moves("#,R,C", "\n"))] {
        assert_under(&named(Input::Pairs, ""), &numbered, "t");
    }
    assert_under(&named(Input::Pairs, ""), &wrapped(&moves("R C", " ")), "t");
    assert_under(&named(Input::Squares, ""), &format!("{CHESS}\n\n{GRID}"), "t");
    assert_under(&named(Input::Squares, ""), GRID, "e");
    for input in [Input::Pairs, Input::Grid] {
        assert_under(&named(input, "3x4"), &format!("{GRID}\n{}", moves("R C", "\n")), "t");
    }
    let tall = Reader::new(&b"0 1\n2 3\n4 5"[..], &named(Input::Grid, "")).next();
    assert_eq!(tall.unwrap().unwrap().board, board(&drawn("0 1\n2 3\n4 5")));
}

#[test]
fn a_whole_row_of_empty_fields_may_be_holes() {
    let size = |text: &str, rules: &Rules| {
        Board::from_text(text.as_bytes(), rules).unwrap().size().to_string()
    };
    let holes = Rules { holes: true, ..Rules::ANY };
    assert_eq!(size("0,3,6,9\n11,8,1,4\n,,,\n2,5,10,7", &holes), "4×4");
    let sized = Rules { size: "4".parse().ok(), ..holes };
    assert_eq!(size("0,3,6,9\n11,8,1,4\n2,5,10,7\n,,,", &sized), "4×4");
}

#[test]
fn a_side_may_count_when_the_piece_steps_by_one() {
    let wazir = Rules { piece: "0,1".parse().unwrap(), ..Rules::ANY };
    assert_under(&wazir, "0 1 2 3\n11 12 13 4\n10 15 14 5\n9 8 7 6", "t");
    assert_under(&wazir, "  0 1 2 3\n0 0 1 2 3\n1 11 12 13 4\n2 10 15 14 5\n3 9 8 7 6", "t");
}

#[test]
fn square_numbers_stay_so_even_if_they_would_make_a_grid() {
    let (size, input) = ("3x4".parse().ok(), Some(Input::Indices));
    let rules = Rules { piece: "0,1".parse().unwrap(), size, input, ..Rules::ANY };
    assert!(matches!(
        Board::from_text(b"0 1 2 3\n7 6 5 4\n8 9 10 11", &rules),
        Ok(Board::Moves(_))
    ));
}

#[test]
fn a_verdict_needs_no_text_after_its_board() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("the reader waited for more")
        }
    }
    let stuck = GRID.replace("11", "-1");
    let ends = [
        (GRID, "\n"),
        (GRID, "Done\n"),
        (&stuck, "\n"),
        (CHESS, "\n"),
        ("a1 b3", "\n\n\n"),
        ("[[0]]", ""),
    ];
    for (board, end) in ends {
        let text = format!("{board}{end}");
        assert!(Reader::new(text.as_bytes().chain(Silent), &Rules::ANY).next().unwrap().is_ok());
    }
}

#[test]
fn strict_reading_allows_only_the_board() {
    let strict =
        |text: &str| outcome(Reader::new(text.as_bytes(), &Rules::ANY).strict(true), &Rules::ANY);
    for text in [GRID, CHESS, &moves("(R,C)", " ")] {
        assert_eq!(strict(text), "t", "{text}");
        for other in
            ["Tour:\n#", "#\n\n7", "#\ndone", "---\n#", "#\n]", "a #", "[#]", "\"\"\n#", "#\n\n;"]
        {
            assert!(strict(&other.replace('#', text)).contains('e'), "{other}: {text}");
        }
    }
    for text in [moves("#. @", " "), moves("# @", " ")] {
        assert_eq!(strict(&text), "e", "{text}");
    }
    assert_eq!(strict(&format!("1 2 3 4\n{GRID}")), "i");
    assert_eq!(strict("[[0,3,6],\n[5,8,1],\n[2,7,4]]"), "e");
}

#[test]
fn strict_reading_takes_tokens_as_a_contest_does() {
    let rules = Rules { input: Some(Input::Grid), size: "3x4".parse().ok(), ..Rules::ANY };
    let strict = |text: &str| outcome(Reader::new(text.as_bytes(), &rules).strict(true), &rules);
    for three in ["03", "3.0", "3.", "3e0", "+3", "-0", "."] {
        assert_eq!(strict(&GRID.replace('3', three)), "e", "{three}");
    }
    let stuck = GRID.replace("11", "-1");
    for space in [" ", "\t\t", "\n\n\n", "\r\n", "\x0b", "\x0c"] {
        let text = format!("{stuck}{GRID}{GRID}").replace([' ', '\n'], space);
        assert_eq!([strict(&text), strict(&format!("{text}7"))], ["itt", "itte"], "{space:?}");
    }
    assert_eq!(strict(&format!("{GRID}{CHESS}")), "te");
}

#[test]
fn only_the_last_answer_can_be_asked_for() {
    let last = |text: String| {
        outcome(Reader::new(text.as_bytes(), &Rules::ANY).last_only(true), &Rules::ANY)
    };
    let stuck = GRID.replace("11", "-1");
    assert_eq!(last(format!("{stuck}\n{stuck}\n{GRID}\nDone in 3 ms")), "t");
    assert_eq!(last(format!("{GRID}\n{stuck}")), "i");
    assert_eq!(last(format!("Path: None\n{GRID}\nPath: {CHESS}")), "t");
    assert_eq!(last(format!("Path: {CHESS}\nPath: None")), "e");
}

#[test]
fn a_fraction_among_numbers_said_to_be_indices_is_an_error() {
    let rules = Rules { input: "indices".parse().ok(), ..Rules::ANY };
    let error = Board::from_text(b"[0, 5, 6, 1.5]", &rules).unwrap_err();
    assert_eq!(error.to_string(), "`1.5` is not a whole number");
}

#[test]
fn a_number_too_long_for_a_cell_is_the_nearest_that_fits() {
    let read: Board = "[[0, 99999999999, -99999999999, 2000000000]]".parse().unwrap();
    let given = ktour::Grid::from_rows(&[[0_i64, 99999999999, -99999999999, 2000000000]]).unwrap();
    let Board::Grid(read) = read else { panic!() };
    for grid in [read, given] {
        assert_eq!(grid.cells(), [0, i32::MAX, i32::MIN, 2_000_000_000]);
        assert_eq!(grid.written(ktour::Square::new(0, 2)).unwrap(), "-99999999999");
    }
}

#[test]
fn a_line_can_say_that_there_is_no_tour() {
    for word in ["IMPOSSIBLE", "No solution", "-1"] {
        let text = format!(" {word} \r\n{GRID}{word}\n{word}");
        let answers = Reader::new(text.as_bytes(), &Rules::ANY).strict(true).answers(Some(word));
        let line = |answer| if let Response::Impossible { line } = answer { line } else { 0 };
        assert_eq!(answers.map(Result::unwrap).map(line).collect::<Vec<_>>(), [1, 0, 5, 6]);
        let longer = format!("{word} 5");
        assert!(
            Reader::new(longer.as_bytes(), &Rules::ANY)
                .answers(Some(word))
                .all(|answer| answer.is_err())
        );
    }
}

#[test]
fn an_error_has_a_kind_and_keeps_its_source() {
    let kinds = ["", "[[0,1],[2]]", "[[0]] [[0]]", &"[".repeat(40)]
        .map(|text| text.parse::<Board>().unwrap_err().kind());
    use ReadErrorKind::{Damaged, Io, Limit, ManyBoards, NoBoard};
    assert_eq!(kinds, [NoBoard, Damaged, ManyBoards, Limit]);
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    let mut reader = Reader::new(Broken, &Rules::ANY);
    let error = std::thread::spawn(move || reader.next()).join().unwrap().unwrap().unwrap_err();
    let source = error.source().and_then(|source| source.downcast_ref::<io::Error>());
    assert_eq!((error.kind(), source.map(io::Error::kind)), (Io, Some(io::ErrorKind::TimedOut)));
}

#[test]
fn an_error_that_asks_for_a_size_names_the_setting() {
    let error = "a1".parse::<ktour::Board>().unwrap_err();

    for (face, name) in [(Face::Command, "--size"), (Face::Python, "size="), (Face::Page, "“Size”")]
    {
        assert_eq!(error.message(face), format!("{error}: give the board's size with {name}"));
    }
}

#[test]
fn a_table_of_only_borders_or_with_empty_square_numbers_is_no_tour() {
    assert_under(&Rules::ANY, "#}-,-\n0=#}-,-\n=#}-,-", "e");
    let rules = Rules { input: Some(Input::Indices), ..Rules::ANY };
    assert_under(&rules, "[[1,,2]]", "i");
}

#[test]
fn an_io_error_converts_to_a_read_error() {
    let error = ktour::ReadError::from(io::Error::other("gone"));
    assert_eq!((error.kind(), error.to_string()), (ReadErrorKind::Io, "gone".into()));
}
