//! What is a board, what is damage and what is prose, and the ways of asking for more.

mod common;

use std::error::Error;
use std::io::{self, Read};

use common::{board, drawn, read, read_one, squares_of};
use ktour::{Board, Input, ReadErrorKind, Reader, Response, Rules, is_valid};

const GRID: &str = "0 3 6 9\n11 8 1 4\n2 5 10 7\n";
const CHESS: &str = "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1";
const INDICES: &str = "0 6 8 1 7 9 2 11 5 3 10 4";

/// A letter for each item: a `t`our, an `i`nvalid board or an `e`rror.
fn outcome<R: Read>(reader: Reader<R>, rules: &Rules) -> String {
    reader
        .map(|item| item.map_or('e', |found| if is_valid(&found.board, rules) { 't' } else { 'i' }))
        .collect()
}

#[track_caller]
fn assert_under(rules: &Rules, text: &str, expected: &str) {
    assert_eq!(outcome(Reader::new(text.as_bytes(), rules), rules), expected, "{text}");
}

/// The tour with `form` for each square: `#` is its step, `R` and `C` its place and `@` its name.
fn moves(form: &str, between: &str) -> String {
    let item = |(step, (name, at)): (usize, (&str, ktour::Square))| {
        let form = form.replace('R', &at.row.to_string()).replace('C', &at.col.to_string());
        form.replace('#', &step.to_string()).replace('@', name)
    };
    CHESS
        .split(' ')
        .zip(squares_of(&read_one(CHESS)))
        .enumerate()
        .map(item)
        .collect::<Vec<_>>()
        .join(between)
}

#[test]
fn any_one_filler_is_a_square_with_no_step() {
    let expected = board(&drawn("0 -1 -1 -1\n-1 -1 1 -1\n-1 -1 -1 -1\n-1 2 -1 -1"));
    for filler in ["X", "XX", "None", "nan", "*", "#", "?", "¢", "empty", "o"] {
        for text in [
            "0 F F F\nF F 1 F\nF F F F\nF 2 F F",
            "[[0, F, F, F], [F, F, 1, F], [F, F, F, F], [F, 2, F, F]]",
            "row 0: 0 F F F\nrow 1: F F 1 F\nrow 2: F F F F\nrow 3: F 2 F F",
            "|0|F|F|F|\n+-+\n|F|F|1|F|\n+-+\n|F|F|F|F|\n+-+\n|F|2|F|F|",
        ] {
            assert_eq!(read_one(text.replace('F', filler)), expected, "{filler} in {text}");
        }
    }
    assert_eq!(read_one("|0| | | |\n| | |1| |\n| | | | |\n| |2| | |"), expected);
    assert_eq!(read_one(GRID.replace('\n', " x\n") + "x x x x x").size().to_string(), "4×5");
}

#[test]
fn frames_titles_and_footers_are_no_squares() {
    let csv = GRID.replace(' ', ",");
    for text in [
        format!("-- -- -- --\n{GRID}-- -- -- --"),
        format!("a b c d\n-- -- -- --\n{GRID}"),
        format!("Tour 1,,,\n{csv}Moves,11,,"),
        format!("3 4 0\n{GRID}Sums: 18 24 24 9"),
        format!("[{}]", GRID.trim().replace('\n', "; ")),
        GRID.lines().map(|row| format!("# {row}\n")).collect(),
    ] {
        assert_eq!(read_one(&text), read_one(GRID), "{text}");
    }
    assert_eq!(read_one("[0, 3; 2, 1]"), read_one("[[0,3],[2,1]]"));
    let edged = format!("{GRID}- - - -");
    assert!(
        read(&edged)[0].as_ref().is_err_and(|error| error.to_string().contains("may be a frame"))
    );
    assert_under(&Rules { size: "3x4".parse().ok(), ..Rules::ANY }, &edged, "t");
}

#[test]
fn sentences_records_and_headed_tables_are_lists() {
    for text in [
        moves("move #: R,C", "\n"),
        moves("step # is at row R col C", "\n\n"),
        moves("the knight goes to @", "\n"),
        format!("[{}]", moves(r#"{"x": R, "y": C}"#, ", ")),
        format!("[\n{}\n]", moves("{\n\"col\": C,\n\"row\": R\n}", ",\n")),
        format!(
            "{{\n\"start\": {{\n\"x\": 0,\n\"y\": 0\n}},\n\"path\": [\n{}\n]\n}}",
            moves("{\n\"x\": R,\n\"y\": C\n}", ",\n")
        ),
        format!("[\n{}\n]", moves("{\n\"step\": #,\n\"pos\": [\nR,\nC\n]\n}", ",\n")),
        format!(
            r#"{{"moves": [{}], "times": [12, 15, 11], "tags": ["a1", "fast"]}}"#,
            moves(r#""@""#, ",")
        ),
        moves("move #/12: @", "\n"),
        moves("tour position #: (R, C)", "\n"),
        format!(
            "step,row,col\n{}",
            moves("#,R,C", "\n").replace("\n1,", "\n\n1,").replace("\n7,", "\n\n7,")
        ),
        format!("col,row,step\n{}", moves("C,R,#", "\n")),
        format!(",step,square\n{}", moves("#,#,@", "\n")),
        format!("l = [{}].", moves("R/C", ",")),
        moves("move #: @", "\n").replace("move 0", "start"),
    ] {
        assert_eq!(squares_of(&read_one(&text)), squares_of(&read_one(CHESS)), "{text}");
    }
    let swapped = moves("move #: @", "\n").replace("move 4", "move 9");
    assert!(
        read(swapped)[0].as_ref().is_err_and(|error| error.to_string().contains("9 follows 3"))
    );
    let cells = GRID
        .split_whitespace()
        .enumerate()
        .map(|(at, step)| format!("cell {},{} has {step}\n", at / 4, at % 4));
    assert_eq!(read_one(cells.collect::<String>()), read_one(GRID));
}

/// Each text, with what it is when it follows a good grid.
#[test]
fn the_samples_beside_the_rules_are_as_they_say() {
    let list = |form: &str| moves(form, "\n");
    let links: Vec<_> = CHESS.split(' ').collect();
    let looking_back = links.windows(2).map(|two| format!("to {} from {}\n", two[1], two[0]));
    for (text, expected) in [
        (list("#: R C"), "t"),
        (list("[@]"), "t"),
        (list("visit R C"), "t"),
        (format!("[{CHESS}]\n[a1 b3]\n[{CHESS}]"), "tit"),
        (format!("Start: a3\n{}", looking_back.collect::<String>()), "t"),
        (format!("row,col,note\n{}", list("R,C,fine")), "t"),
        (format!("{}\n\na3", moves("@", "\n\n")), "i"),
        (format!("{} 1-0", moves("#. @", " ")), "t"),
        (format!("V1 V2 V3 V4\n{GRID}"), "t"),
        (format!("(3,4)\n(0,0)\n{GRID}"), "t"),
        (format!("3 x 4\n{GRID}"), "t"),
        (format!("{}\n12", list("R C")), "t"),
        ("Enter start row col\n0 9 14 19 2\n15 20 1 8 13\n10 7 22 3 18\n21 16 5 12 23\n6 11 24 17 4".into(), "t"),
        ("Row 0: 0 x 2\nRow 1: x x x\nRow 2: x 1 x".into(), "i"),
        ("[0, ., 2]\n[., ., .]\n[., 1, .]".into(), "i"),
        ("row col\n0 0".into(), ""),
        (format!("x,y\n0,0\n\nx,y\n{}", list("R,C")), "et"),
        ("[oops, a1, b3, c5]".into(), "e"),
        ("1. a1 b3 2. c5 d3 7. c1".into(), "e"),
        ("(2,1) (1,2) (-1,-2) (-2,-1)".into(), ""),
        ("Run 1: start (0,0)\nRun 2: start (3,4)\nRun 3: start (1,2)".into(), ""),
        ("from a1 to b3 and c5\n\nsee [1 for more\n\nX . .\n. . X\n. X .".into(), ""),
    ] {
        assert_under(&Rules::ANY, &format!("{GRID}\n{text}"), &format!("t{expected}"));
    }
}

#[test]
fn a_title_or_a_fresh_count_begins_another_list() {
    for (form, between) in
        [("- row: R\n  col: C", "second:\n"), ("go to @", "Tour 2\n"), ("move #: @", "")]
    {
        let list = moves(form, "\n") + "\n";
        assert_under(&Rules::ANY, &format!("{list}{between}{list}"), "tt");
    }
}

#[test]
fn what_is_left_of_a_board_is_not_passed_over() {
    for rest in [
        "0 -1\n-1 -1",
        "[0, -1]\n[-1, -1]",
        "((0,1),(2,3))",
        "[(0, 0)]",
        "a1 b3",
        r#"["a1"]"#,
        "0 3 6",
        "0 3 6 9\n11",
        "[[",
        "[0, 3",
        "(0,0) (1,2) (0,",
        "0,,,\n,,1,\n,,,",
        "[[nan nan]\n [nan nan]]",
        "[[[0]], null]",
        "0   2\n  1\n5   3\n  4",
        r#"[{"row": 0, "col": 0}]"#,
        "((0, 3, 6, 9))",
        "0 X X X",
        "0 = = =\n= = 1 =\n= = = =",
        "Tour B\n0 0\n1 2\n2 0",
        "Knight tour result now\n0 3 99 99\n99 99 1 4\n2 99 99 99",
        "x=0 y=0\nx=1 y=2\nx=-1 y=-1\nx=-1 y=-1\nx=-1 y=-1\nx=-1 y=-1",
        "a1 c2 a33",
        "(0,3) (1,3) (2,3)",
        r#"{"id": 1, "path": [{"x": 0, "y": 0}, {"x": 1, "y": 2}], "start": {"x": 0, "y": 0}}"#,
        "0 1\n2 3",
        "0\n3\n6\n9\n11\n8\n1\n4\n2",
        "None None\nNone None",
        "go to (0,0)\ngo to (1,2)\ngo to (2,0)",
        "visit 0 0\nvisit 1 2\nvisit 2 0\nvisit 0 1",
        "Move 1: a1\nMove 2: b3",
        "from a1 to b3\nfrom b3 to c5\nfrom c5 to d3\nfrom a2 to b4",
        "row 0 col 0\nrow 1 col 2\nrow 2 col 0\nrow 0",
        "Go to a3, then c2. Next is a1 and after b3; on to d2 by b1. Try hard for c3 or a2 with c1, reach d3 past b2 until d1",
        r#"{"id": 1, "board": [[0]], {"id": 2, "board": [[0]]}"#,
        "[\nnull,\n[[0]]\n]",
    ] {
        let text = format!("{GRID}\n{rest}");
        let found = outcome(Reader::new(text.as_bytes(), &Rules::ANY), &Rules::ANY);
        assert!(found.starts_with('t') && found.contains(['i', 'e']), "{found}: {rest}");
    }
    let [good, bad] = [r#"{"id": 1, "board": [[0]]}"#, r#"{"id": 2, "error": "timeout"}"#];
    assert_under(&Rules::ANY, &format!("{bad}\n{good}\n{bad}\n{{\"total\": 3}}"), "tee");
    let path = format!(r#"{{"id": 1, "path": [{}]}}"#, moves(r#"{"x": R, "y": C}"#, ", "));
    assert_under(&Rules::ANY, &format!("{path}\n{}", r#"{"id": 2, "path": null}"#), "te");
    assert_under(&Rules::ANY, &format!("{0}\n\n0. a3\n\n{0}", moves("#. @", " ")), "tet");
    assert_under(&Rules { size: "1".parse().ok(), ..Rules::ANY }, "[(0, 0)]", "t");
}

#[test]
fn an_open_bracket_swallows_no_board() {
    for stray in ["(0,0) ((1,2) (2,0)", "((0,0) (1,2) (2,0)", "[[0,3],[2", "[[0,3],[2,1]"] {
        for next in [GRID, CHESS, "[[0]]"] {
            let text = format!("{stray}\n\n{next}");
            let found = outcome(Reader::new(text.as_bytes(), &Rules::ANY), &Rules::ANY);
            assert!(found == "it" || found == "et", "{found}: {text}");
        }
    }
}

#[test]
fn logs_are_prose() {
    let lines = |line: fn(usize) -> String| (1..30).map(|at| line(at) + "\n").collect::<String>();
    for log in [
        lines(|at| format!("size {at}: {} calls in 0.{at} ms", 37 * at * at)),
        lines(|at| format!("{at} {} 0.{at}5", 37 * at * at)),
        lines(|at| format!("trying ({},{})", at * 3 % 8, at * 5 % 7)),
        lines(|at| format!("({},{}): {} tours", at / 6, at % 6, at % 3 * 304)),
        lines(|at| format!("{at}/29")),
        lines(|at| format!("[t{}] job {at} done", at % 4)),
        lines(|at| format!("---- {at} ----")),
        lines(|at| format!("job {at} on thread {}", at % 4)),
        lines(|at| format!("w{at} {}", 100 + at * 7 % 40)),
        lines(|at| {
            format!("({},{}) stuck at move {}", at * 3 % 8, at * 5 % 13 % 3, 30 + at * 7 % 20)
        }),
        "5,785270,602968\n6,865778,20773\n".into(),
        "run moves turns\n1 64 0\n2 64 3\n3 60 12\n4 64 0\n".into(),
        "dx = [2, 1, -1, -2, -2, -1, 1, 2]\ndy = [1, 2, 2, 1, -1, -2, -2, -1]\n".into(),
        "- 1\n- 2\n- 3\n\n# # #\n# . #\n# # #\n\n1920,1080 640,480\n\n[\"v2\"]\n".into(),
        "run ms ok\n1 12 1\n2 15 1\n3 11 1\n\nrow,col,tours\n0,0,304\n0,1,0\n0,2,56\n".into(),
        "25% 50% 75% 100%\n".into(),
        "n,tours\n5,304\n6,524486\n7,12389221\n".into(),
        "moves = [(2,1), (1,2), (-1,-2), (-2,-1)]\n".into(),
        "{\"id\": \"a1b2c3d4\", \"uuid\": \"cd613e30-d8f1-4adf-91b7-584a2265b1f5\"}\n".into(),
    ] {
        assert_under(&Rules::ANY, &format!("{log}\n{GRID}\n{log}\n{CHESS}\n\n{log}"), "tt");
    }
}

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
    assert_under(&grid, &format!("1 2 3 4\n{GRID}\n{GRID}5 7\n\n{CHESS}"), "tee");
    for stuck in
        ["Path: 0 6", "Path: [0, 6]", "Path: 3 5 3", "Path: 0 6 8 6 8 6 8 6 8 6 8 6", "[7]"]
    {
        let good = if stuck == "[7]" { "" } else { "Path: " };
        let text = format!("Size: 3 x 4\n{good}{INDICES}\n{stuck}\n\nn ms\n5 0.5\n6 0.7\n");
        let found = outcome(Reader::new(text.as_bytes(), &indices), &indices);
        assert!(found == "te" || found == "ti", "{found}: {text}");
    }
    let rows: String = GRID.lines().map(|row| format!("INFO: {row}\n")).collect();
    assert_under(&grid, &format!("{rows}\n  1 2 3 4\n1 0 3 6 9\n2 11 8 1 4\n3 2 5 10 7"), "tt");
    for numbered in [moves("#. R C", "\n"), format!("step,x,y\n{}", moves("#,R,C", "\n"))] {
        assert_under(&named(Input::Pairs, ""), &numbered, "t");
    }
    assert_under(&named(Input::Pairs, ""), &wrapped(&moves("R C", " ")), "t");
    assert_under(&named(Input::Squares, ""), &format!("{CHESS}\n\n{GRID}"), "te");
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
    assert_eq!([strict(&moves("#. @", " ")), strict(&format!("1 2 3 4\n{GRID}"))], ["e", "e"]);
}

#[test]
fn a_word_in_the_first_row_of_a_headed_table_is_an_error() {
    for word in ["#N/A", "#DIV/0!", "０"] {
        let error = format!("step,row,col\n{word},0,0\n1,1,2\n2,2,0\n3,0,1\n").parse::<Board>();
        assert_eq!(error.unwrap_err().position().map(|at| at.line), Some(2), "{word}");
    }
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

/// A reader that is quadratic in any of these would not finish.
#[test]
fn wide_rows_among_many_lines_cost_only_their_length() {
    let n = 200_000;
    let ruler: String = (0..=n).map(|label| format!("{label} ")).collect();
    assert!(read(ruler + "\n" + &"5 ".repeat(n + 1) + &"\n".repeat(n)).iter().all(Result::is_err));
    let padded =
        format!("1,2,9{}\n{},1,2,9{}", ",".repeat(n), "1,2,9\n".repeat(n), ",".repeat(n - 1));
    assert!(read(padded).iter().any(Result::is_err));
    for unit in [",,,,\n| | |\n", "1. a1 ", "X 1 [ 5 2 "] {
        assert!(read(unit.repeat(n)).iter().all(Result::is_err));
    }
}
