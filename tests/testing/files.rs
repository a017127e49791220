//! Finding the function in a file, building it as LeetCode would, and testing several files.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::{assert_passed, is_installed, test_changed};
use crate::common::command::{Ran, ktour, shell};

fn assert_refused(ran: &Ran, message: &str) {
    assert!(ran.status == 2 && ran.err.contains(message), "{message}: {}{}", ran.out, ran.err);
    assert!(
        !ran.err.to_lowercase().contains("harness") && !ran.err.contains("ktour_"),
        "{}",
        ran.err
    );
}

#[test]
fn the_function_may_be_in_any_class_or_in_none() {
    for (name, old, new) in [
        ("table.py", "class Solution", "os.chdir('/')\\nclass Knight"),
        (
            "table.py",
            "    def checkValidGrid(self, ",
            "    @staticmethod\\n    def checkValidGrid(",
        ),
        ("table.java", "class Solution ++ public", "class Knight ++ private static"),
        (
            "table.js",
            "var checkValidGrid = function ++ n = ++ };",
            "class K { static checkValidGrid ++ let n = ++ }}",
        ),
        ("table.rs", "impl Solution { ++     }\n}", " ++ }"),
    ] {
        if is_installed(&name[6..]) {
            assert_passed(&test_changed(name, old, new, "--size 5"));
        }
    }
}

#[test]
fn what_cannot_be_run_is_trouble() {
    for (name, old, new, message) in [
        ("table.rs", "let n =", "let m =", "2596. my table.rs:4"),
        ("table.rs", "Vec<Vec<i32>>", "&[Vec<u8>]", "must be public, and have the types"),
        ("table.py", "def check", "df check", "SyntaxError"),
        ("table.js", "const at", "const const", "2596. my table.js:7"),
        ("table.java", "int[][] grid", "Integer[][] grid", "must take an int[][]"),
        ("table.cpp", "return grid[0][0] == 0;", "", "return-type"),
    ] {
        if is_installed(&name[6..]) {
            assert_refused(&test_changed(name, old, new, ""), message);
        }
    }
    for (script, message) in [
        ("k=$(command -v ktour); PATH=/none $k test tests/solutions/table.java", "needs javac"),
        ("ktour test README.md", "ends in .py"),
        ("ktour test none.py", "none.py: No such file"),
        ("ktour test -- ./none", "cannot run ./none"),
    ] {
        assert_refused(&shell(script, ""), message);
    }
}

#[test]
fn a_file_without_the_function_is_refused_in_one_line() {
    for extension in ["py", "cpp", "java", "js"] {
        let ran = test_changed(&format!("table.{extension}"), "checkValidGrid", "check", "");
        assert_refused(&ran, "no function to test");
        assert_eq!(ran.err.lines().count(), 1);
    }
}

#[test]
fn what_only_leetcode_has_is_not_blamed_on_the_solution() {
    for (name, old, new, thing) in [
        ("table.js", "const at", "new MinPriorityQueue(); const at", "MinPriorityQueue"),
        ("table.rs", "impl", "use itertools::Itertools; impl", "itertools"),
        // This stands in for Python 3.9.
        (
            "table.py",
            "class ++ n = len",
            "del pairwise\\nclass ++ pairwise(grid); n = len",
            "pairwise",
        ),
    ] {
        if is_installed(&name[6..]) {
            assert_refused(&test_changed(name, old, new, ""), &format!("LeetCode has {thing},"));
        }
    }
    let folder = tempfile::tempdir().unwrap();
    let old_gcc = folder.path().join("c++");
    let error = "c++: error: unrecognized command-line option '-std=gnu++2b'";
    fs::write(&old_gcc, format!("#!/bin/sh\necho \"{error}\" >&2; exit 1")).unwrap();
    fs::set_permissions(old_gcc, fs::Permissions::from_mode(0o755)).unwrap();
    let script = format!("PATH={:?}:$PATH ktour test tests/solutions/table.cpp", folder.path());
    assert_refused(&shell(&script, ""), "LeetCode has C++23,");
}

#[test]
fn several_files_give_a_row_or_an_object_each() {
    if !is_installed("py") {
        return;
    }
    let files = "tests/solutions/table.py tests/solutions/greedy.py";
    let ran = ktour(&format!("test --timeout 60 {files}"), "");
    let rows: Vec<_> = ran.out.lines().collect();
    assert_eq!((ran.status, rows.len()), (1, 2), "{}", ran.out);
    assert!(rows[0].starts_with("tests/solutions/table.py   passed"));
    assert!(rows[1].contains("greedy.py  failed") && rows[1].contains("never backtracks"));

    let ran = ktour(&format!("test --timeout 60 --json none.py {files}"), "");
    let [missing, right, wrong] = &ran.json()[..] else { panic!("{}", ran.out) };
    assert_eq!(ran.status, 2);
    assert!(missing["file"] == "none.py" && missing["error"].is_string());
    assert!(right["passed"] == true && right["case"].is_null());
    assert!(wrong["task"] == "LeetCode 2664" && wrong["case"] == "tourOfKnight(5, 5, 2, 0)");
}
