//! A fixture for each of the reader's rules.

use ktour::{Board, Grid, Reader, Rules};

use crate::common;
use crate::common::{board, drawn, read, read_one, squares_of};

const GRID: &str = "0 3 6 9\n11 8 1 4\n2 5 10 7\n";
const CHESS: &str = "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1";

fn tour() -> Board {
    board(&drawn(GRID))
}

/// The grid with each cell, row and the whole wrapped: `#` is a cell, a row or the rows.
fn styled(cell: &str, between_cells: &str, row: &str, between_rows: &str, whole: &str) -> String {
    let cells = |line: &str| {
        line.split(' ').map(|n| cell.replace('#', n)).collect::<Vec<_>>().join(between_cells)
    };
    let rows: Vec<_> = GRID.lines().map(|line| row.replace('#', &cells(line))).collect();
    whole.replace('#', &rows.join(between_rows))
}

#[track_caller]
fn assert_error(text: impl AsRef<[u8]>, expected: &str) {
    let describe = |error: ktour::ReadError| match error.position() {
        Some(at) => format!("{}:{}: {error}", at.line, at.column),
        None => error.to_string(),
    };
    let errors: Vec<_> = read(text).into_iter().filter_map(Result::err).map(describe).collect();
    assert!(errors.len() == 1 && errors[0].starts_with(expected), "{errors:?}");
}

#[test]
fn grids_in_any_separator_frame_or_bracket() {
    let separators =
        [" ", "   ", "\t", "\t\t", ",", ", ", ";", "|", " | ", "||", "│", "\u{a0}", ",\t"];
    let cells = [
        "00#",
        "\"#\"",
        "'#'",
        "#.",
        "#.00",
        "#.0e+00",
        "#0e-1",
        "+#",
        "[#]",
        "( #)",
        "\x1b[1;32m#\x1b[0m",
    ];
    let others = [
        styled("#", "|", "|#|", "\n+--+--+\n", "+--+--+\n#\n+--+--+"),
        styled("#", "│", "│#│", "\n├─┼─┤\n", "┌─┬─┐\n#\n└─┴─┘"),
        styled("#", " | ", "| # |", "\n", "| a | b | c | d |\n|:-:|--:|---|---|\n#"),
        styled("#", ",", ",#,,", "\n,,,,,,\n", "Title,,,,,,\n#"),
        styled("#", " ", "#", "\n\n", "#"),
        styled("#", " ", "#", "\r\n", "\u{feff}#\r\n"),
        styled("#", " ", "#", "\r", "#"),
        styled("#", ", ", "[#]", "\n", "#"),
        styled("#", ",", "#", ",\n\t", "int board[12] = {#};"),
        styled("#", ",", "[#]", ",", "Input: grid = [#]"),
        styled("\n    #", ",", "\n  [#\n  ]", ",", "{\"n\": 3, \"grid\": [#\n]}"),
        styled("#.", " ", "[#]", "\n ", "[#]"),
        styled("#", ", ", "[#]", ",\n", "array([#], dtype=int32)"),
        styled("#", ", ", "array([#])", ", ", "[#]"),
        styled("#", ", ", "vec![#]", ", ", "let grid = vec![#];"),
        styled("#", ", ", "(#)", ", ", "(#)"),
        styled("#", " ", "2027-01-02 10:15:00 INFO #", "\n", "#"),
        styled("#", " ", "10:15:00,123 INFO #", "\n", "#"),
        styled("#", " ", "#", "\n", "Board size? #"),
        styled("#", " & ", "# \\\\", "\n", "#"),
        styled("#", " & ", "#", " \\\\\n", "\\[\n\\begin{bmatrix}\n#\n\\end{bmatrix}\n\\]\n"),
        styled("\"\"#\"\"", ",", "[#]", ",", "run 1,\"[#]\""),
        styled("#", ", ", "0: (4) [#]", "\n", "#"),
        styled("#", ", ", "  - [#]", "\n", "grid:\n#"),
        styled("np.int64(#)", ", ", "[#]", ", ", "[#]"),
        styled("#", " ", "> #", "\n", "#"),
    ];
    let by_separator = separators.map(|separator| styled("#", separator, "#", "\n", "#"));
    for text in by_separator
        .into_iter()
        .chain(cells.map(|cell| styled(cell, " ", "#", "\n", "#")))
        .chain(others)
    {
        assert_eq!(read_one(&text), tour(), "{text}");
    }
}

#[test]
fn labels_on_any_side() {
    for text in [
        "   a b c d\n3| 0 3 6 9\n2| 11 8 1 4\n1| 2 5 10 7",
        "0 3 6 9 3\n11 8 1 4 2\n2 5 10 7 1\n1 2 3 4",
        "  1 2 3 4\n +-------+\n1|0 3 6 9|1\n2|11 8 1 4|2\n3|2 5 10 7|3\n +-------+\n  1 2 3 4",
        "  0 1 2 3\n0 0 3 6 9\n1 11 8 1 4\n2 2 5 10 7",
        ",0,1,2,3\n0,0,3,6,9\n1,11,8,1,4\n2,2,5,10,7",
        "0 1 2 3 4\n1 0 3 6 9\n2 11 8 1 4\n3 2 5 10 7",
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",0,3,6,9\n\"2\",11,8,1,4\n\"3\",2,5,10,7",
        "col1,col2,col3,col4\n0,3,6,9\n11,8,1,4\n2,5,10,7",
        "  [,1] [,2] [,3] [,4]\n[1,] 0 3 6 9\n[2,] 11 8 1 4\n[3,] 2 5 10 7",
        "(index) 0 1 2 3\n0 0 3 6 9\n1 11 8 1 4\n2 2 5 10 7",
        "A 0 3 6 9 A\nB 11 8 1 4 B\nC 2 5 10 7 C",
        "R0 0 3 6 9\nR1 11 8 1 4\nR2 2 5 10 7",
        "A 0 3 6 9\nB 11 8 1 4\nC 2 5 10 7",
        "Row 0: 0 3 6 9\nRow 1: 11 8 1 4\nRow 2: 2 5 10 7",
    ] {
        assert_eq!(read_one(text), tour(), "{text}");
    }
}

#[test]
fn a_grid_filled_in_order_has_no_labels() {
    for text in [
        "0 1 2\n3 4 5\n6 7 8",
        "0 1 2 3\n7 6 5 4\n8 9 10 11\n15 14 13 12",
        "1 5 9\n2 6 10\n3 7 11\n4 8 12",
    ] {
        assert_eq!(read_one(text), board(&drawn(text)));
    }
}

#[test]
fn squares_not_visited() {
    let expected = board(&drawn("0 -1 -1\n-1 -1 1\n2 -1 -1"));
    for mark in ["-1", "−1", ".", "-", "--", "__", "·", "---", "_G12"] {
        assert_eq!(read_one("0 # #\n# # 1\n2 # #".replace('#', mark)), expected);
    }
    assert_eq!(read_one("   0NoneNone\nNoneNone   1\n   2NoneNone"), expected);
    assert_eq!(read_one("0,,\n,3,1\n2,,"), board(&drawn("0 -1 -1\n-1 3 1\n2 -1 -1")));
    assert_eq!(read_one("[ 0][  ][  ]\n[  ][  ][ 1]\n[ 2][  ][  ]"), expected);
    for mark in ["-", "."] {
        let framed = "+-+\n| # | # | # |\n| # | # | # |\n| 0 | # | # |\n| # | # | 1 |\n+-+";
        assert_eq!(read_one(framed.replace('#', mark)).size().to_string(), "4×3");
    }
    assert_eq!(read_one(". . .\n0 . .\n. . 1\n. . .").size().to_string(), "4×3");
}

#[test]
fn move_lists_in_any_notation() {
    let expected = squares_of(&read_one(CHESS));
    let list = |form: &str, between: &str, from: i32| {
        let item = |(at, (name, square)): (usize, (&str, &ktour::Square))| {
            (form
                .replace('R', &(square.row + from).to_string())
                .replace('C', &(square.col + from).to_string()))
            .replace('#', &(at + 1).to_string())
            .replace('@', name)
        };
        CHESS.split(' ').zip(&expected).enumerate().map(item).collect::<Vec<_>>().join(between)
    };
    let mut texts = vec![CHESS.to_uppercase(), format!("Path from a3: {CHESS} (done)")];
    texts.extend(
        ["", ", ", "-", " -> ", "→", "\n", " - ", ";", " \\to "]
            .map(|between| list("@", between, 0)),
    );
    texts.extend(["N@", "n@", "#. @", "#.@", "#) @", "#: @", "[@]"].map(|form| list(form, " ", 0)));
    for from in [0, 1] {
        texts.extend(
            ["(R,C)", "[R, C]", "(R C)", "R,C", "#. (R, C)"].map(|form| list(form, " ", from)),
        );
        texts.extend(
            ["R C", "R,C", "(R,C)", "#,R,C", "R,C,note", "#: (R,C)", "Move #: (R,C)"]
                .map(|form| list(form, "\n", from)),
        );
        texts.extend(["[R,C]", "(R, C)"].map(|form| format!("[{}]", list(form, ", ", from))));
        texts.push(format!("({})", list("(R . C)", " ", from)));
    }
    texts.push(format!("[{}]", list("\"@\"", ",", 0)));
    let names: Vec<_> = CHESS.split(' ').collect();
    texts.push(names.windows(2).map(|two| format!("{} -> {}\n", two[0], two[1])).collect());
    for text in texts {
        let board = read_one(&text);
        assert!(matches!(board, Board::Moves(_)) && squares_of(&board) == expected, "{text}");
    }
}

#[test]
fn size_and_first_place_a_move_list() {
    let rules = Rules { size: "8".parse().ok(), first: "0".parse().ok(), ..Rules::ANY };
    let squares = |text: &str| {
        squares_of(&Reader::new(text.as_bytes(), &rules).next().unwrap().unwrap().board)[0]
            .to_string()
    };
    assert_eq!([squares("a1 b3 c5"), squares("(1,1) (2,3) (3,5)")], ["(7,0)", "(1,1)"]);
}

#[test]
fn prose_around_a_board() {
    for prose in [
        "Solved in 0.25 s after 1200 tries",
        "12",
        "0.0031",
        "Start: (0,0)",
        "From (0,0) to (1,2)",
        "Start: a1\nEnd: b3\nBest: c5",
        "Size: 3 4",
        "[INFO] done (really)",
        "np.zeros((8, 8))",
        "2027-01-02 10:15:00",
        "utf8 sha256 arm64",
        "tour1",
        "=== 1 ===",
        "*** 1 ***",
        "## Tour 1 ##",
        "Board 3 x 4",
        "No luck :(",
        "Vector{CartesianIndex{2}}:",
        "np.zeros((8, 8, 2))",
        "```",
        "See [[notes]]",
        "\"sizes\": []",
        "caf\u{e9} \u{1f40e}",
    ] {
        assert_eq!(read_one(format!("{prose}\n{GRID}{prose}\n")), tour(), "{prose}");
        assert!(
            ktour::is_valid(&read_one(format!("{prose}\n{CHESS}\n{prose}\n")), &Rules::ANY),
            "{prose}"
        );
    }
    assert_eq!(read_one(format!("3 4\n{GRID}")), tour());
    assert_eq!(read_one([&b"caf\xe9\n"[..], GRID.as_bytes()].concat()), tour());
    let utf16: Vec<u8> =
        format!("\u{feff}{GRID}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read_one(utf16), tour());
}

#[test]
fn a_blank_line_through_a_board_does_not_split_it() {
    let rows = common::tour(8, 8, 0);
    let lines: Vec<_> = rows
        .iter()
        .map(|row| row.iter().map(|cell| format!("{cell} ")).collect::<String>())
        .collect();
    for at in 1..8 {
        assert_eq!(
            read_one(format!("{}\n\n{}", lines[..at].join("\n"), lines[at..].join("\n"))),
            board(&rows)
        );
    }
    assert_eq!(read_one(CHESS.replace(" c3", "\n\nc3")), read_one(CHESS));
}

#[test]
fn many_boards_each_have_their_lines() {
    let json = styled("#", ",", "[#]", ",", "[#]");
    let text = format!("{GRID}\n{GRID}-----\n{GRID}{CHESS}\n{CHESS}\n[{json},\n{json}] [[0]]\n");
    let lines: Vec<_> =
        Reader::new(text.as_bytes(), &Rules::ANY).map(|item| item.unwrap().lines).collect();
    assert_eq!(lines, [1..=3, 5..=7, 9..=11, 12..=12, 13..=13, 14..=14, 15..=15, 15..=15]);
}

#[test]
fn damage_is_placed_and_named() {
    for bad in ["2.5", "7x", "end", "1e-1", "8.0000000000000000001"] {
        assert_error(GRID.replace('8', bad), &format!("2:4: `{bad}` is not a whole number"));
        assert_error(format!("[[0,{bad}]]"), &format!("1:5: `{bad}` is not a whole number"));
    }
    assert_error("│0│3│6│\n│5│8│1x│\n│2│7│4│", "2:6: `1x`");
    assert_error(
        GRID.replace(" 8", ""),
        "2:1: ragged rows: this row has 3 cells, but the one before has 4",
    );
    assert_error(GRID.replace(" 7", " 7 y"), "3:1: ragged rows: this row has 5 cells");
    assert_error("[[0,1],\n [2]]", "2:2: ragged rows");
    assert_error("[[0,1],2]", "1:1: this list has something in it that is not one of its rows");
    assert_error("[[0,1],[2,3]", "1:1: a bracket opened here is never closed");
    assert_error("[[[0]],", "1:1: a bracket opened here is never closed");
    assert_error("[[0,1},[2,3]]", "1:6: `}` does not match");
    assert_error("[[0,1],[2,3])", "1:13: `)` does not match");
    assert!(read("[[0,3,6,9],[11,8,1,4]),[2,5,10,7]]")[0].is_err());
    assert_error("[[]]", "1:1: the board has no squares");
    assert_error("[[0]]\n[]", "2:1: this is written like the other answers");
    assert_error("0 3 6\n5 8 1", "1:1: only two rows");
    assert_error(GRID.replace('\n', " "), "1:1: these 12 numbers make no grid");
    assert_error(format!("{GRID}\n0 3 6 9\n"), "5:1: these 4 numbers make no grid");
    assert_error(CHESS.replace("b3", "b3x"), "1:10: `b3x` is in a list of moves");
    assert_error("step,row,col\n0,0,0\n1,1,2.5\n2,0,4\n3,2,3", "3:5: `2.5` is not a whole number");
}

#[test]
fn no_board_is_an_error() {
    for text in
        ["", "\n", "0", "1\n", "5 5", "Start: (0,0)", "No tour from (1,2) or (2,1)", "No solution"]
    {
        assert_error(text, "no board found");
    }
    assert_eq!(read_one("[[0]]"), Grid::from_rows(&[[0]]).unwrap().into());
    assert_error(b"PK\x03\x04\x14\0\0\0", "this is a binary file");
}

#[test]
fn limits_are_refused() {
    assert_error("[".repeat(1000), "1:33: brackets are nested past the limit of 32");
    assert_error("(0,0) (1,2) (40000,40000)", "1:1: the board is past the limit");
    assert_error("[[0,0],[1,2],[99999999999,4]]", "1:1: the board is past the limit");
    assert_error("7".repeat(17 << 20), "1:1: more than 16 MiB");
}

#[test]
fn a_line_may_be_longer_than_the_buffer() {
    let rows = common::tour(3, 120_000, 0);
    let line = |row: &Vec<i32>| row.iter().map(i32::to_string).collect::<Vec<_>>().join(";");
    assert_eq!(read_one(rows.iter().map(line).collect::<Vec<_>>().join("\n")), board(&rows));
    let tall = board(&common::tour(40_000, 3, 0));
    let name = |square| ktour::Notation::Chess.name(square, tall.size());
    assert_eq!(
        squares_of(&read_one(squares_of(&tall).into_iter().map(name).collect::<String>())),
        squares_of(&tall)
    );
}
