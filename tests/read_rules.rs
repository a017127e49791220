//! What is a board, what is damage and what is prose.

use ktour::{Board, Reader, Rules};

use crate::common;
use crate::common::reading::{CHESS, GRID, assert_under, moves, outcome};
use crate::common::{board, drawn, read, read_one, squares_of};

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
    assert_eq!(read_one("0 3\n2 1"), read_one("[[0,3],[2,1]]"));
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
        format!("col,row\n{}", moves("C,R", "\n")),
        format!("Path: {CHESS} found in 3ms"),
        format!("col,row,step\n{}", moves("C,R,#", "\n")),
        format!("step,row,col\nunit,unit,unit\n{}", moves("#,R,C", "\n")),
        format!(",step,square\n{}", moves("#,#,@", "\n")),
        format!("l = [{}].", moves("R/C", ",")),
        moves("move #: @", "\n").replace("move 0", "start"),
    ] {
        assert_eq!(squares_of(&read_one(&text)), squares_of(&read_one(CHESS)), "{text}");
    }
    let swapped = moves("move #: @", "\n").replace("move 4", "move 9");
    assert_under(&Rules::ANY, &swapped.replace("move 9: d3", "move 4: d3"), "i");
    let cells = GRID
        .split_whitespace()
        .enumerate()
        .map(|(at, step)| format!("cell {},{} has {step}\n", at / 4, at % 4));
    assert_eq!(squares_of(&read_one(cells.collect::<String>())), squares_of(&read_one(GRID)));
}

/// Each text, with what it is when it follows a good grid.
#[test]
fn the_samples_beside_the_rules_are_as_they_say() {
    let list = |form: &str| moves(form, "\n");
    for (text, expected) in [
        (list("#: R C"), "t"),
        (list("[@]"), "t"),
        (list("visit R C"), "t"),
        (format!("[{CHESS}]\n[a1 b3]\n[{CHESS}]"), "tit"),
        (format!("row,col,note\n{}", list("R,C,fine")), "t"),
        (format!("{}\n\na3", moves("@", "\n\n")), "te"),
        (format!("{} 1-0", moves("#. @", " ")), "t"),
        (format!("V1 V2 V3 V4\n{GRID}"), "t"),
        (format!("(3,4)\n(0,0)\n{GRID}"), "t"),
        (format!("3 x 4\n{GRID}"), "t"),
        (format!("{}\n12", list("R C")), "t"),
        ("Enter start row col\n0 9 14 19 2\n15 20 1 8 13\n10 7 22 3 18\n21 16 5 12 23\n6 11 24 17 4".into(), "t"),
        ("[0, ., 2]\n[., ., .]\n[., 1, .]".into(), "i"),
        ("row col\n0 0".into(), ""),
        (format!("x,y\n0,0\n\nx,y\n{}", list("R,C")), "et"),
        ("1. a1 b3 2. c5 d3 7. c1".into(), "i"),
        ("Run 1: start (0,0)\nRun 2: start (3,4)\nRun 3: start (1,2)".into(), ""),
        ("from a1 to b3 and c5\n\nsee [1 for more\n\nX . .\n. . X\n. X .".into(), ""),
    ] {
        assert_under(&Rules::ANY, &format!("{GRID}\n{text}"), &format!("t{expected}"));
    }
}

#[test]
fn a_title_or_a_fresh_count_begins_another_list() {
    for (form, between) in [("go to @", "Tour 2\n"), ("move #: @", "")] {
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
        "0 3 6",
        "0 3 6\n5 8 1",
        "0 3 6 9\n11",
        "[[",
        "[0, 3",
        "(0,0) (1,2) (0,",
        "0,,,\n,,1,\n,,,",
        "[[nan nan]\n [nan nan]]",
        "[[[0]], null]",
        "0   2\n  1\n5   3\n  4",
        "((0, 3, 6, 9))",
        "0 X X X",
        "Tour B\n0 0\n1 2\n2 0",
        "Knight tour result now\n0 3 99 99\n99 99 1 4\n2 99 99 99",
        "a1 c2 a33",
        "(0,3) (1,3) (2,3)",
        "0\n3\n6\n9\n11\n8\n1\n4\n2",
        r#"{"id": 1, "board": [[0]], {"id": 2, "board": [[0]]}"#,
        "[\nnull,\n[[0]]\n]",
    ] {
        let text = format!("{GRID}\n{rest}");
        let found = outcome(Reader::new(text.as_bytes(), &Rules::ANY), &Rules::ANY);
        assert!(found.starts_with('t') && found.contains(['i', 'e']), "{found}: {rest}");
    }
    let [good, bad] = [r#"{"id": 1, "board": [[0]]}"#, r#"{"id": 2, "error": "timeout"}"#];
    assert_under(&Rules::ANY, &format!("{bad}\n{good}\n{bad}\n{{\"total\": 3}}"), "ete");
    let records = format!("[{}]", moves(r#"{"x": R, "y": C}"#, ", "));
    for form in [r#"{"n": 3, "path": #}"#, "{\n \"n\": 3,\n \"path\": #\n}", "Path: #"] {
        for none in ["null", "[]"] {
            let text = [none, &records, none, &records].map(|path| form.replace('#', path));
            assert_under(&Rules::ANY, &text.join("\n"), "etet");
        }
    }
    assert_under(&Rules::ANY, &format!("{0}\n\n0. a3\n\n{0}", moves("#. @", " ")), "tet");
    assert_under(&Rules { size: "1".parse().ok(), ..Rules::ANY }, "[(0, 0)]", "t");
}

#[test]
fn an_open_bracket_swallows_no_board() {
    for stray in ["(0,0) ((1,2) (2,0)", "((0,0) (1,2) (2,0)", "[[0,3],[2", "[[0,3],[2,1]"] {
        for next in [GRID, CHESS, "[[0]]"] {
            let text = format!("{stray}\n\n{next}");
            let found = outcome(Reader::new(text.as_bytes(), &Rules::ANY), &Rules::ANY);
            assert!(found.matches('t').count() == 1 && found.contains('e'), "{found}: {text}");
        }
    }
}

/// What a backtracking search of 5×5 prints for its first 2,000 tries.
fn search_log() -> String {
    fn visit(path: &mut Vec<ktour::Square>, log: &mut Vec<String>) {
        let at = path[path.len() - 1];
        log.push(format!("Trying {at} at step {}\n", path.len()));
        for next in (0..25).map(|index| ktour::Square::new(index / 5, index % 5)) {
            if at.attacks(next) && !path.contains(&next) && log.len() < 2000 {
                path.push(next);
                visit(path, log);
                path.pop();
            }
        }
    }
    let mut log = Vec::new();
    visit(&mut vec![ktour::Square::TOP_LEFT], &mut log);
    log.concat()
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
        "25% 50% 75% 100%\n".into(),
        search_log(),
        "n,tours\n5,304\n6,524486\n7,12389221\n".into(),
        "moves = [(2,1), (1,2), (-1,-2), (-2,-1)]\n".into(),
        "{\"id\": \"a1b2c3d4\", \"uuid\": \"cd613e30-d8f1-4adf-91b7-584a2265b1f5\"}\n".into(),
    ] {
        assert_under(&Rules::ANY, &format!("{log}\n{GRID}\n{log}\n{CHESS}\n\n{log}"), "tt");
    }
}

#[test]
fn tours_may_be_stacked_unless_the_size_joins_them() {
    for text in [
        GRID.into(),
        moves("@", "\n") + "\n",
        moves("R C", "\n") + "\n",
        moves("#,R,C", "\n") + "\n",
    ] {
        assert_under(&Rules::ANY, &text.repeat(3), "ttt");
    }
    assert_under(&Rules { size: "6x4".parse().ok(), ..Rules::ANY }, &GRID.repeat(2), "i");
}

#[test]
fn the_moves_say_whether_a_line_is_a_grid_or_square_numbers() {
    let grid = board(&common::tour(5, 5, 0));
    let line = |numbers: Vec<i32>| numbers.iter().map(|it| format!("{it} ")).collect::<String>();
    assert_eq!(read_one(line(common::tour(5, 5, 0).concat())), grid);
    let indices = read_one(line(squares_of(&grid).iter().map(|at| at.row * 5 + at.col).collect()));
    assert!(matches!(indices, Board::Moves(_)) && squares_of(&indices) == squares_of(&grid));
}

#[test]
fn a_subscript_is_no_board() {
    for code in
        ["seen[at[0]][at[1]] = 1", "p[0]]", "x = [a[0], b[1]]", "[[0] * n for _ in range(n)]"]
    {
        assert_under(&Rules::ANY, code, "e");
        assert_under(&Rules::ANY, &format!("{code}\n{GRID}"), "t");
    }
}

#[test]
fn a_doubtful_answer_is_held_through_a_long_log() {
    let log: String = (0..20_000).map(|at| format!("took {at} ms\n\n")).collect();
    assert_under(&Rules::ANY, &format!("{log}Path: None\n{log}Path: {CHESS}"), "et");
}

/// A reader that is quadratic in any of these would not finish.
#[test]
fn wide_rows_among_many_lines_cost_only_their_length() {
    let n = 200_000;
    let ruler: String = (0..=n).map(|label| format!("{label} ")).collect();
    let padded =
        format!("1,2,9{}\n{},1,2,9{}", ",".repeat(n), "1,2,9\n".repeat(n), ",".repeat(n - 1));
    let units =
        [",,,,\n| | |\n", "1. a1 ", "X 1 [ 5 2 ", "]", "1\n2 3\n", "a1\n\nb3\n", "[0,3,6] "];
    let texts = [ruler + "\n" + &"5 ".repeat(n + 1) + &"\n".repeat(n), padded];
    for text in texts.into_iter().chain(units.map(|unit| unit.repeat(n))) {
        assert!(!outcome(Reader::new(text.as_bytes(), &Rules::ANY), &Rules::ANY).contains('t'));
    }
}

#[test]
fn wide_brackets_and_commas_are_read_as_plain_ones() {
    let list = moves("（R，C）", " ");
    assert_under(&Rules::ANY, &list, "t");
    assert_under(&Rules::ANY, "［［0，3，6，9］，［11，8，1，4］，［2，5，10，7］］", "t");
    assert_eq!(outcome(Reader::new(list.as_bytes(), &Rules::ANY).strict(true), &Rules::ANY), "e");
}
