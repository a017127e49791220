//! Solutions of LeetCode 2596, as functions and as programs.

use std::fs;
use std::time::Duration;

use super::{assert_passed, assert_slips_are_named, diagnosis};
use super::{is_empty, is_installed, test_changed};
use crate::common;
use crate::common::command::{Ran, ktour, shell, start};

/// Each of the right methods must pass, and each slip must be named.
fn language(extension: &str, methods: &[&str], slips: &str) {
    if is_installed(extension) {
        let test = |method: &str, old: &str, new: &str| {
            test_changed(&format!("{method}.{extension}"), old, new, "")
        };
        methods.iter().for_each(|method| assert_passed(&test(method, "", "")));
        assert_slips_are_named(slips, test);
    }
}

const METHODS: &[&str] = &["table", "walk", "recursion", "sort"];

#[test]
fn python() {
    language(
        "py",
        METHODS,
        "table | dr * dc != 2 | dr + dc != 3 | accepts a jump of three in a straight line
        table | dr * dc != 2 | dr << dc != 4 | accepts a jump of four along a column
        table | dr * dc != 2 | dr ^ dc != 3 | accepts a jump of three in a straight line, or of five by six
        table | dr * dc != 2 | not 0 < dr * dc <= 2 | accepts a jump of one on a diagonal
        table | dr * dc != 2 | dr * dc < 2 | accepts a jump of two on a diagonal, or of one by three…
        table | dr * dc != 2 | (dr + dc) % 2 == 0 | accepts every grid with a jump to the other colour
        table | dr * dc != 2 | dr > 2 or dc > 2 | accepts every grid with a jump of at most two each way
        table | dr * dc != 2 | dr != 1 or dc != 2 | rejects every valid tour
        table | range(1, n * n) | range(1, n * n - 1) | never checks the last move
        table | range(1, n * n) | range(2, n * n) | never checks the first move
        table | range(1, n * n) | range(1, n) | checks no move after step n − 1
        table | range(1, n * n) | range(1, n * n, 2) | never checks the even steps
        table | range(1, n * n) | range(1, min(n * n, 32)) | accepts every grid with an illegal move after step 31
        table | range(1, n * n) | range(n * n) | rejects every open tour
        table | range(1, n * n) | range(1, n * n + 1) | crashes on every valid tour: IndexError: list index out of range (line 10)
        table | grid[0][0] != 0 | False | never checks that the top-left square is 0
        table | grid[0][0] != 0 | grid[0][0] > 1 | never checks that the top-left square is 0
        table | grid[0][0] != 0 | 0 not in grid[0] | never checks that the top-left square is 0
        table | grid[0][0] != 0 | grid[0][0] != 0 or n % 2 == 0 | rejects every 6×6 grid
        table | return True | pass | rejects every valid tour; note: it returns None…
        table | return True | return n < 7 or exit(3) | crashes on some valid tours: SystemExit: 3 (line 14)
        walk | (-1, -2), (-2, -1)] | (-1, -2)] | rejects every valid tour with a move of two up and one left
        walk | if grid[0][0]: | if False: | never checks that the top-left square is 0
        walk | 0 <= y < n and 0 <= x < n and grid[y][x] | grid[y % n][x % n] | accepts some grids with a jump that leaves by one edge and comes back by the opposite one
        walk | 0 <= y < n and 0 <= x < n | -n <= y < n and -n <= x < n | accepts some grids with a…
        walk | step == n * n | step >= n * n - 1 | never checks the last move
        recursion | break | pass | accepts some grids where a step is a knight's move from an older step, not from the last
        table | if dr * dc != 2: ++ return True ++ at = | if (total := total + dr * dr + dc * dc) < 0: ++ return total == 5 * (n * n - 1) ++ total = 0; at = | accepts some grids with two illegal moves whose lengths cancel out
        sort | cells[0] == (0, 0, 0) and | (cells[0] == (0, 0, 0)) == | accepts every grid with both a wrong start and an illegal move
        sort | cells[0] == (0, 0, 0) and all | any | accepts every invalid grid",
    );
}

#[test]
fn cpp() {
    language("cpp", &["walk"], "");
}

#[test]
fn a_cpp_crash_is_caught_with_its_line() {
    if is_installed("cpp") {
        let old = "class Solution { ++ int n = grid.size();";
        let new =
            "class Knight { int seen[49]; ++ int n = grid.size(); if (n == 3) return seen[n - 4];";
        let ran = test_changed("table.cpp", old, new, "");
        let line = if cfg!(target_os = "linux") { " (line 4)" } else { "" };
        let expected = format!("crashes on every 3×3 grid: an array index is out of range{line}");
        assert_eq!(diagnosis(&ran), expected);
        assert!(!ran.out.contains(" | "), "no board is drawn: {}", ran.out);
    }
}

#[test]
fn java() {
    language(
        "java",
        &["walk"],
        "recursion | private int seen | static int seen | passes its smallest failing case when asked it again…
        table | step < n * n | step <= n * n | crashes on…",
    );
}

#[test]
fn javascript() {
    language(
        "js",
        METHODS,
        "sort | (a, b) => a.v - b.v | (a, b) => `${a.v}` < `${b.v}` ? -1 : 1 | rejects every valid tour
        table | dr * dc !== 2) return false | dr * dc !== 2) return | returns undefined for every grid with an illegal move
        table | const at = []; | const at = []; if (n == 3) process.exit(0); | crashes on every 3×3 grid: it ended with exit status 0",
    );
}

#[test]
fn rust() {
    language(
        "rs",
        &["walk"],
        "table | at[0] == (0, 0) | true | never checks that the top-left square is 0
        table | (1..n * n) | (1..=n * n) | crashes on every valid tour",
    );
}

#[test]
fn two_slips_are_both_named_and_the_smallest_grid_is_reported() {
    if is_installed("js") {
        let old = "!== 2) return false;\n    }\n    return grid[0][0] === 0";
        let new = "!== 2 && dr + dc != 3) return false; } return true";
        let ran = test_changed("table.js", old, new, "");
        assert_eq!(
            diagnosis(&ran),
            "accepts a jump of three in a straight line; never checks that the top-left square is 0"
        );
        let grid = ran.out.lines().find(|line| line.starts_with("[[")).unwrap();
        assert!(ktour("check", grid).out.contains("4×4") && ran.out.contains("illegal move from"));
    }
}

#[test]
fn the_report_gives_no_advice_about_flags_or_about_the_grid() {
    if is_installed("py") {
        for (old, new) in
            [("if grid[0][0]:", "if False:"), ("0 <= y < n and 0 <= x", "-n <= y < n and -n <= x")]
        {
            let ran = test_changed("walk.py", old, new, "");
            assert!(ran.status == 1 && !ran.out.contains("--") && !ran.out.contains("hint"));
        }
    }
}

#[test]
fn none_counts_as_false_with_a_remark() {
    if is_installed("py") {
        let ran = test_changed("table.py", "return False", "return", "");
        assert!(ran.status == 0 && ran.out.contains("returns None"), "{}", ran.out);
    }
}

#[test]
fn malformed_grids_are_asked_only_when_wanted() {
    if is_installed("py") {
        assert_eq!(test_changed("sort.py", "", "", "--malformed").status, 0);
        let ran = test_changed("table.py", "", "", "--malformed");
        assert!(diagnosis(&ran).contains("accepts some grids with a negative number"));
    }
}

#[test]
fn an_endless_loop_is_a_time_out() {
    let endless = "while grid.len() == 5 { println!(\"on\") } let n";
    let ran = test_changed("table.rs", "let n", endless, "--timeout 0.5");
    assert!(diagnosis(&ran).starts_with("runs out of time on one 5×5 grid"), "{}", ran.out);
}

/// A right solution as a filter, which holds its answers back as `sed` does in a pipe.
const RIGHT: &str = r#"ktour check --json | sed "s/.*\"valid\":\([a-z]*\).*/\1/""#;

fn test_command(script: &str) -> Ran {
    ktour(&format!("test --timeout 0.5 -- sh -c '{}'", script.replace("RIGHT", RIGHT)), "")
}

#[test]
fn a_command_may_print_other_lines_or_hold_back_its_answers() {
    for script in ["RIGHT", "echo hello; RIGHT | tr tf TF; echo done >&2", "sleep 0.7; RIGHT"] {
        assert_eq!(test_command(script).status, 0, "{script}");
    }
    assert_eq!(diagnosis(&test_command("sed s/.*/false/")), "rejects every valid tour");
}

#[test]
fn a_command_must_give_one_answer_for_each_grid() {
    for (script, expected) in [
        ("RIGHT | sed 1d", "prints too few answers"),
        ("RIGHT | sed 100d", "prints too few answers"),
        ("RIGHT | sed 1q", "prints too few answers: 1 for"),
        ("true", "prints too few answers: 0 for"),
        ("RIGHT; echo true", "prints more answers than there are grids"),
        ("RIGHT | sed 100p", "prints more answers than there are grids"),
        ("yes false", "prints more answers than there are grids"),
    ] {
        assert!(diagnosis(&test_command(script)).starts_with(expected), "{script}");
    }
}

#[test]
fn the_grid_that_stops_a_command_is_found_though_its_answers_are_lost() {
    let cases = ktour("cases", "").out;
    let grid = cases.lines().nth(150).unwrap();
    for (stop, expected) in [("exit 3", "crashes on one"), ("sleep 60", "runs out of time on one")]
    {
        let script =
            format!(r#"g=$(cat); case $g in *"{grid}"*) {stop};; esac; echo "$g" | RIGHT"#);
        let ran = test_command(&script);
        assert!(diagnosis(&ran).starts_with(expected) && ran.out.contains(grid), "{}", ran.out);
    }
}

#[test]
fn an_interrupt_leaves_no_process_and_no_file() {
    let (folder, temporary) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (file, ids) = (folder.path().join("spawns.rs"), folder.path().join("ids"));
    let group = if cfg!(target_os = "linux") { ".process_group(0)" } else { "" };
    let source = format!(
        r#"use std::os::unix::process::CommandExt;
        impl Solution {{ fn check_valid_grid(_: Vec<Vec<i32>>) -> bool {{
            let child = std::process::Command::new("sleep").arg("60"){group}.spawn().unwrap();
            std::fs::write({ids:?}, format!("{{}} {{}}", std::process::id(), child.id()));
            loop {{}}
        }} }}"#
    );
    fs::write(&file, source).unwrap();
    let mut child =
        start(&format!("TMPDIR={:?} exec ktour test --timeout 60 {file:?}", temporary.path()));
    let ids = loop {
        assert!(child.try_wait().unwrap().is_none());
        match fs::read_to_string(&ids) {
            Ok(ids) if !ids.is_empty() => break ids,
            _ => std::thread::sleep(Duration::from_millis(10)),
        }
    };
    shell(&format!("kill -INT {}", child.id()), "");
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(is_empty(temporary.path()));
    for id in ids.split(' ') {
        assert_ne!(shell(&format!("kill -0 {id}"), "").status, 0);
    }
}

#[test]
fn the_cases_are_printed_the_same_each_time_and_with_their_answers() {
    let (plain, records) = (ktour("cases", "").json(), ktour("cases --json", "").json());
    assert!(plain.iter().eq(records.iter().map(|record| &record["grid"])));
    let all = ktour("cases --json --malformed", "").json();
    assert!(all.len() > records.len() && all.starts_with(&records));
    for record in all {
        let rows: common::Rows = serde_json::from_value(record["grid"].clone()).unwrap();
        let is_valid = rows[0][0] == 0 && common::oracle::tour(&rows).is_some();
        assert_eq!(record["answer"], is_valid, "{record}");
        assert!(record["tests"].is_string());
    }
}
