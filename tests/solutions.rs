//! `ktour test`, on the right solutions in tests/solutions and on slips made in them.
#![cfg(all(unix, feature = "cli"))]

mod common;

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use common::command::{Ran, ktour, shell, start};

/// Whether a language's compiler is here. The note gets past the test runner's capture.
fn is_installed(extension: &str) -> bool {
    let tools = [("py", "python3"), ("cpp", "c++"), ("java", "javac"), ("js", "node")];
    let tool = tools.iter().find(|tool| tool.0 == extension).map_or("rustc", |tool| tool.1);
    let flag = if tool == "javac" { "-version" } else { "--version" };
    let found = shell(&format!("{tool} {flag}"), "").status == 0;
    if !found {
        let _ = writeln!(io::stderr(), "note: {tool} is missing, so .{extension} is skipped");
    }
    found
}

fn is_empty(directory: &Path) -> bool {
    fs::read_dir(directory).unwrap().next().is_none()
}

/// Tests a fixture with some text replaced, and sees that no temporary file is left.
fn test_changed(name: &str, old: &str, new: &str, flags: &str) -> Ran {
    let source = fs::read_to_string(format!("tests/solutions/{name}")).unwrap();
    assert!(source.contains(old), "{name} has no {old}");
    let (folder, temporary) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let file = folder.path().join(format!("2596. my {name}"));
    fs::write(&file, source.replacen(old, new, 1)).unwrap();
    let ran = shell(&format!("TMPDIR={:?} ktour test {flags} {file:?}", temporary.path()), "");
    assert!(is_empty(temporary.path()));
    ran
}

/// The sentences under the first line, without their counts.
fn diagnosis(ran: &Ran) -> String {
    assert_eq!(ran.status, 1, "{}{}", ran.out, ran.err);
    let without_count = |line: &str| match line.trim().split_once(" (") {
        Some((claim, rest)) => format!("{claim}{}", rest.split_once(')').unwrap().1),
        None => line.trim().into(),
    };
    let sentences = ran.out.lines().skip(1).take_while(|line| !line.is_empty());
    sentences.map(without_count).collect::<Vec<_>>().join("; ")
}

/// Each method must pass. A slip is `METHOD | OLD | NEW | DIAGNOSIS`, where `…` ends a first part.
fn language(extension: &str, slips: &str) {
    if !is_installed(extension) {
        return;
    }
    for method in ["table", "walk", "recursion", "sort"] {
        let ran = test_changed(&format!("{method}.{extension}"), "", "", "");
        assert!(ran.status == 0 && ran.out.starts_with("passed"), "{}{}", ran.out, ran.err);
    }
    for slip in slips.trim().lines() {
        let [method, old, new, expected] = slip.trim().split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{slip}")
        };
        let found = diagnosis(&test_changed(&format!("{method}.{extension}"), old, new, ""));
        let fits = expected.strip_suffix('…').map_or(found == expected, |it| found.starts_with(it));
        assert!(fits, "{slip}\ngot: {found}");
    }
}

#[test]
fn python() {
    language(
        "py",
        "table | dr * dc != 2 | dr + dc != 3 | accepts a jump of three in a line
        table | dr * dc != 2 | dr << dc != 4 | accepts a jump of four along a column
        table | dr * dc != 2 | dr ^ dc != 3 | accepts a jump of three in a line, or of five by six
        table | dr * dc != 2 | not 0 < dr * dc <= 2 | accepts a jump of one on a diagonal
        table | dr * dc != 2 | dr * dc < 2 | accepts a jump of two on a diagonal, of one by three…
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
        table | grid[0][0] != 0 | False | ignores the start
        table | grid[0][0] != 0 | grid[0][0] > 1 | accepts every tour with 1 top-left
        table | grid[0][0] != 0 | 0 not in grid[0] | accepts every tour from elsewhere in the top row
        table | grid[0][0] != 0 | grid[0][0] != 0 or n % 2 == 0 | rejects every 6×6 grid
        table | return True | pass | returns None for every valid tour
        table | return True | return n < 7 or exit(3) | crashes on some valid tours: SystemExit: 3 (line 14)
        walk | (-1, -2), (-2, -1)] | (-1, -2)] | rejects every valid tour with a move of two up and one left
        walk | if grid[0][0]: | if False: | accepts every tour from another start, with 1 a knight's move from the top left
        walk | 0 <= y < n and 0 <= x < n and grid[y][x] | grid[y % n][x % n] | accepts some grids with a jump that would be legal if the board's edges were joined
        walk | 0 <= y < n and 0 <= x < n | -n <= y < n and -n <= x < n | accepts some grids with a jump that would be legal if the board's edges were joined
        walk | step == n * n | step >= n * n - 1 | never checks the last move
        recursion | break | pass | accepts some grids with a jump to a square that is a knight's move from an earlier one
        sort | cells[0] == (0, 0, 0) and all | any | accepts every invalid grid",
    );
}

#[test]
fn cpp() {
    language("cpp", "table | step < n * n | step <= n * n | crashes on…");
}

#[test]
fn java() {
    language(
        "java",
        "recursion | private int seen | static int seen | depends on more than the grid…
        table | step < n * n | step <= n * n | crashes on…",
    );
}

#[test]
fn javascript() {
    language(
        "js",
        "sort | (a, b) => a.v - b.v | (a, b) => `${a.v}` < `${b.v}` ? -1 : 1 | rejects every valid tour
        table | dr * dc !== 2) return false | dr * dc !== 2) return | returns undefined for every grid with an illegal move
        table | const at = []; | const at = []; if (n == 3) process.exit(0); | crashes on every 3×3 grid: exited with status 0",
    );
}

#[test]
fn rust() {
    language(
        "rs",
        "table | at[0] == (0, 0) | true | ignores the start
        table | (1..n * n) | (1..=n * n) | crashes on every valid tour",
    );
}

#[test]
fn two_slips_are_both_named_and_the_smallest_grid_is_reported() {
    if is_installed("js") {
        let old = "!== 2) return false;\n    }\n    return grid[0][0] === 0";
        let new = "!== 2 && dr + dc != 3) return false; } return true";
        let ran = test_changed("table.js", old, new, "");
        assert_eq!(diagnosis(&ran), "accepts a jump of three in a line; ignores the start");
        let grid = ran.out.lines().find(|line| line.starts_with("[[")).unwrap();
        let report = ktour("check", grid).out;
        assert!(report.contains("4×4") && ran.out.contains(report.lines().nth(1).unwrap()));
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
    assert!(diagnosis(&ran).starts_with("times out on one 5×5 grid"), "{}", ran.out);
}

#[test]
fn what_cannot_be_run_is_trouble() {
    for (name, old, new, message) in [
        ("table.rs", "let n =", "let m =", "2596. my table.rs:4"),
        ("table.py", "def check", "df check", "SyntaxError"),
        ("table.py", "checkValidGrid", "check", "no class Solution with a method"),
        ("table.js", "const at", "const const", "2596. my table.js:7"),
    ] {
        if is_installed(&name[6..]) {
            let ran = test_changed(name, old, new, "");
            assert!(ran.status == 2 && ran.err.contains(message), "{}", ran.err);
        }
    }
    for (script, message) in [
        ("k=$(command -v ktour); PATH=/none $k test tests/solutions/table.java", "needs javac"),
        ("ktour test README.md", "ends in .py"),
        ("ktour test none.py", "none.py: No such file"),
        ("ktour test -- ./none", "cannot run ./none"),
    ] {
        let ran = shell(script, "");
        assert!(ran.status == 2 && ran.err.contains(message), "{}", ran.err);
    }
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
    for (stop, expected) in [("exit 3", "crashes on one"), ("sleep 60", "times out on one")] {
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
