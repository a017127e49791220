//! Solutions that find tours, as functions and as programs.

use std::fs;

use super::{assert_passed, assert_slips_are_named, changed, diagnosis};
use super::{is_installed, test_changed, test_source};
use crate::common::command::{Ran, ktour, shell};

/// Tests solver.c with some text replaced. In `arguments`, `./solver` is the program.
fn test_c(old: &str, new: &str, arguments: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("solver.c"), changed("solver.c", old, new)).unwrap();
    let build = format!("cd {:?} && cc -w -O1 solver.c -o solver", folder.path());
    shell(&format!("{build} || exit 9; ktour test {arguments}"), "")
}

const SOLVER: &str = "-- ./solver {rows} {cols} {row} {col}";

/// Tests a shell script, which gets a side as `$0`, and a start as `$1`.
fn test_script(flags: &str, script: &str) -> Ran {
    let script = script.replace("TOUR", "ktour generate $0 --start $1 2>/dev/null");
    ktour(&format!("test {flags} -- sh -c '{script}' {{n}} {{square}}"), "")
}

#[test]
fn right_functions_pass_in_each_language() {
    for (extension, cases) in [
        ("py", "46 cases for LeetCode 2664"),
        ("rs", "46 cases for LeetCode 2664"),
        ("java", "6 cases for GeeksforGeeks"),
        ("js", "6 cases for GeeksforGeeks"),
        ("cpp", "25 cases for Coding Ninjas"),
    ] {
        if is_installed(extension) {
            let ran = test_changed(&format!("tour.{extension}"), "", "", "--timeout 60");
            assert_eq!((ran.status, ran.out), (0, format!("passed: all {cases}\n")), "{}", ran.err);
        }
    }
}

#[test]
fn slips_in_a_function_are_named() {
    if !is_installed("py") {
        return;
    }
    assert_slips_are_named(
        "tour | visit(r, c, 0) | visit(0, 0, 0) | ignores the start: it begins on the same square whatever is asked
        tour | m: int, n: int, r: int, c: int | n, m, c, r | swaps the numbers of rows and columns
        tour | (-1, -2), (-2, -1)] | (-1, -2)] | never makes 1 of the 8 moves: “two up and one left”; gives up where a tour exists
        tour | (-2, -1)] | (-2, -2)] | never makes 1 of the 8 moves: “two up and one left”; makes a move that is not a knight's: “two up and two left”…
        tour | step == m * n - 1 | step >= m * n - 2 | stops one square short
        tour | step == m * n - 1 | step == m * n | gives up where a tour exists
        tour | m * n - 1 ++ r, c, 0) | m * n ++ r, c, 1) | counts its steps from 1 instead of 0
        tour | 0 <= y < m and 0 <= x < n | -m <= y < m and -n <= x < n | makes a move that is not a knight's: it leaves by one edge and comes back by another
        tour | x < n and | x <= n and | crashes: IndexError: list index out of range (line 10)
        tour | [[-1] * n for _ in range(m)] | [[-1] * n] * m | gives up where a tour exists
        tour | return board | pass | gives up where a tour exists
        tour | return board | print(board) | prints its tour, but must return it
        tour | return board | return sum(board, []) | gives an answer that cannot be read as a board
        greedy | def | def | makes only legal moves but never backtracks: it stops at a dead end
        greedy | y < m and 0 <= x < n | y < m - 1 and 0 <= x < n - 1 | never reaches the last row or column: is a bound off by one?…",
        |name, old, new| {
            let sizes = if name == "tour" { "3x4,4x3,4x5" } else { "5" };
            test_changed(&format!("{name}.py"), old, new, &format!("--size {sizes} --timeout 60"))
        },
    );
}

#[test]
fn slips_in_a_program_are_named() {
    assert_slips_are_named(
        "5 | if (visit(r, c, 1)) | if (visit(0, 0, 1)) | ignores the start: it begins on the same square whatever is asked
        5-6 | if (visit(r, c, 1)) | if (visit(c, r, 1)) | swaps the row and column of the start
        6 | if (visit(r, c, 1)) | if (r && c && visit(r - 1, c - 1, 1)) | starts one row and one column away: does it count them from 0 or from 1?; gives up where a tour exists
        5,7 | k < 8; k++) { | k < 7; k++) { | never makes 1 of the 8 moves: “two down and one left”; gives up where a tour exists
        6 | r < rows && c < cols ++ board[r][c] = 0; ++ visit(r, c, 1)) print_grid() | r < rows - 1 && c < cols - 1 ++ return 1; ++ visit(r, c, 1)) print_path() | never reaches the last row or column: is a bound off by one?…
        6 | r >= 0 && c >= 0 ++ board[r][c] = 0; ++ visit(r, c, 1)) print_grid() | r > 0 && c > 0 ++ return 1; ++ visit(r, c, 1)) print_path() | never reaches the first row or first column: is a bound off by one?…
        6 | r < rows && ++ visit(r, c, 1)) print_grid() | r <= rows && ++ visit(r, c, 1)) print_path() | moves to a square that is not on the board
        5-6 | step == rows * cols) | step == rows * cols - 1) | stops one square short
        5-6 | if (visit(r, c, 1)) | if (rows != 6 && visit(r, c, 1)) | gives up where a tour exists
        5-6 | 1000 * exits(r, c) - ++ board[r][c] = 0; | 0 - ++ return 1; | makes only legal moves but never backtracks: it stops at a dead end
        5 | board[r][c] = 0; ++ 1000 * exits(r, c) - ++ if (visit(r, c, 1)) | ; ++ 0 - ++ if (visit(r, c, 1), 1) | uses a square or a step number twice…
        5 | else printf( | else abort(), printf( | crashes where no tour exists: it ended with signal 6…",
        |sizes, old, new| test_c(old, new, &format!("--timeout 60 --size {sizes} {SOLVER}")),
    );
}

#[test]
fn a_right_program_passes_however_it_is_asked() {
    let ran = test_c(
        "",
        "",
        &format!(
            "--size 1-6,8,3x4,4x3 {SOLVER}
            ktour test --size 5 --first 1 --stdin '{{n}} {{n}}\\n{{row}} {{col}}' -- ./solver
            ktour test --size 1x1-5x5 -- ./solver {{rows}} {{cols}} 0 0
            ktour test --size 6 --start 2,3 {SOLVER}"
        ),
    );
    let counts = ["all 179 cases", "all 25 cases", "all 25 cases", "1 case"];
    assert_eq!(ran.out, counts.map(|count| format!("passed: {count}\n")).concat(), "{}", ran.err);
    // Its lists count from 0, although some of its unfinished walks have no 0 to show that.
    let (old, new) =
        ("print_grid(); ++ else printf(", "print_path(); ++ else printf(\"(%d, %d)\", r, c); //");
    assert_passed(&test_c(old, new, &format!("--size 4-5 {SOLVER}")));
}

#[test]
fn any_way_to_say_that_there_is_no_tour_is_right_only_where_there_is_none() {
    for none in [
        "true",
        "echo No solution for n = $0",
        "echo Solution does not exist; exit 1",
        "echo []",
        "echo [[-1]]",
        "echo -1",
        "echo None",
        "echo $1",
        "yes \"0 0 0 0 0\" | head -5",
        "yes -- \"-1 -1 -1 -1 -1\" | head -5",
    ] {
        assert_passed(&test_script("--size 5", &format!("TOUR || {{ {none}; }}")));
        assert_eq!(diagnosis(&test_script("--size 5", none)), "gives up where a tour exists");
    }
}

#[test]
fn a_crash_or_a_false_tour_fails_where_there_is_no_tour() {
    for (otherwise, expected) in [
        ("exit 1", "crashes where no tour exists"),
        ("echo none; exit 3", "crashes where no tour exists"),
        ("echo none; echo Traceback >&2; exit 1", "crashes where no tour exists"),
        ("ktour generate 5", "starts on the wrong square"),
        ("ktour generate 6", "gives a board of the wrong size"),
    ] {
        let ran = test_script("--size 5", &format!("TOUR || {{ {otherwise}; }}"));
        assert!(diagnosis(&ran).starts_with(expected), "{otherwise}: {}", ran.out);
        assert!(ran.out.starts_with("failed: 12 of 25"), "{}", ran.out);
        assert_eq!(ran.out.contains("to standard output"), expected.starts_with("crashes"));
    }
}

#[test]
fn the_last_answer_counts() {
    assert_passed(&test_script("--size 6", "ktour generate 5; echo; TOUR; echo Done in 3 ms"));
    assert_eq!(test_script("--size 6", "TOUR; echo; ktour generate 5").status, 1);
}

#[test]
fn a_returned_path_is_told_that_a_grid_is_wanted() {
    let ran =
        test_source("path.py", "def knightTour(n):\n    return [[0, 0], [1, 2], [2, 0]]\n", "");
    assert!(ran.status == 1 && ran.out.contains("asks for a grid of step numbers"), "{}", ran.out);
}

#[test]
fn the_rules_apply() {
    assert_passed(&test_script("--size 5-6 --closed", "TOUR --closed; true"));
    assert_eq!(
        diagnosis(&test_script("--size 5 --closed", "TOUR; true")),
        "gives a tour that is not closed"
    );
    let ran = test_script("--size 6 --first 1", "TOUR");
    assert_eq!(diagnosis(&ran), "counts its steps from 0 instead of 1");
    assert_passed(&test_script("--size 3 --moves 0,1", "TOUR --moves 0,1; true"));
    let ring = "--board examples/ring.shape";
    assert_passed(&test_script(ring, &format!("TOUR {ring}; true")));
    assert_eq!(test_script(ring, "TOUR; true").status, 1);
}

#[test]
fn a_time_out_fails_only_where_a_tour_exists_and_then_ends_the_larger_sizes() {
    let hang = |sizes| ktour(&format!("test --size {sizes} --timeout 0.05 -- sleep 6{{n}}"), "");
    let ran = hang("3-4");
    assert!(ran.status == 0 && ran.out.contains("out of time on 2 cases"), "{}", ran.out);
    let ran = hang("4-8");
    assert!(ran.out.starts_with("failed: 1 of 2 cases, with 3 more not tried"), "{}", ran.out);
    let ran = ktour("test --size 5 --timeout 0.2 -- yes {n}", "");
    assert!(diagnosis(&ran).starts_with("runs out of time") && ran.out.len() < 1000);
}

#[test]
fn the_report_has_a_map_and_a_call_that_repeats_the_failure() {
    let script = "read n at; case $at in [ab]?) exec ktour generate $n --start $at;; esac";
    let ran = ktour(&format!("test --size 6 --stdin '{{n}} {{square}}' -- sh -c '{script}'"), "");
    assert_eq!(ran.out.matches("  . . X X X X\n").count(), 6, "{}", ran.out);
    let call = ran.out.lines().find(|line| line.contains("printf")).unwrap();
    assert!(call.contains("'6 c6\\n'"), "{call}");
    assert_eq!(shell(&call.replace("c6", "a6"), "").out, ktour("generate 6", "").out);
}

#[test]
fn data_kept_between_calls_is_named() {
    if is_installed("js") {
        let (old, new) = ("const board = ++ class", "board ??= ++ let board; class");
        let ran = test_changed("tour.js", old, new, "");
        assert!(diagnosis(&ran).contains("keep data from one call to the next"), "{}", ran.out);
    }
}

#[test]
fn a_function_may_say_in_any_way_that_there_is_no_tour() {
    if is_installed("py") {
        let source = "def knight_tour(n, m):
            print('asked', n, m)
            zeros = [[0] * m for _ in range(n)]
            return [None, [], [[]], -1, [[-1]], 'none', False, zeros, [[None] * m] * n][n * 3 + m - 8]";
        assert_passed(&test_source("none.py", source, "--size 2x2-4x2,2x3,2x4,3x3,3x5,4x4,3x6"));
        let ran = test_source("none.py", source, "--size 3x4");
        assert!(ran.status == 1 && ran.out.ends_with("printed:\nasked 3 4\n"), "{}", ran.out);
    }
}

#[test]
fn the_help_shows_each_placeholder() {
    let help = ktour("test --help", "").out;
    assert!(help.contains("./solver {n} {row} {col}") && help.contains("{square}"), "{help}");
}

#[test]
fn questions_that_cannot_be_asked_are_trouble() {
    for (arguments, message) in [
        ("-- echo {n}", "--size 5-7"),
        ("--size 5 -- echo", "needs a placeholder"),
        ("--size 5 -- echo {n} {r} {c}", "{r} is not a placeholder"),
        ("--size 5 ./solver {n}", "put -- before"),
        ("--size 3x4 -- echo {n}", "must be square"),
        ("--size 7-5 -- echo {n}", "small to large"),
        ("--size 5-99999 -- echo {n}", "limit"),
        ("--size 1-999 -- echo {square}", "100,000 cases"),
        ("--size 5 --start 7,7 -- echo {square}", "off the 5×5 board"),
        ("--size 5 --malformed -- echo {n}", "for a checker"),
        ("--closed -- cat", "only a solver"),
        ("--size 5 -- ./none {n}", "cannot run ./none"),
        ("--size 4 tests/solutions/tour.py", "nothing to ask"),
        ("--size 9 tests/solutions/table.py", "sizes 3-7"),
    ] {
        let ran = ktour(&format!("test {arguments}"), "");
        assert!(ran.status == 2 && ran.err.contains(message), "{arguments}: {}", ran.err);
    }
}
