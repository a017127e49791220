//! `ktour test`, on the right solutions in tests/solutions and on slips made in them.
#![cfg(all(unix, feature = "cli"))]

#[path = "testing/checkers.rs"]
mod checkers;
#[path = "testing/files.rs"]
mod files;
#[path = "testing/solvers.rs"]
mod solvers;

use std::io::{self, Write};
use std::path::Path;
use std::{env, fs};

use crate::common::command::{Ran, shell};

/// Whether a language's compiler is here. With `KTOUR_REQUIRE_COMPILERS` set, it must be.
fn is_installed(extension: &str) -> bool {
    let tools = [("py", "python3"), ("cpp", "c++"), ("java", "javac"), ("js", "node")];
    let tool = tools.iter().find(|tool| tool.0 == extension).map_or("rustc", |tool| tool.1);
    let flag = if tool == "javac" { "-version" } else { "--version" };
    let found = shell(&format!("{tool} {flag}"), "").status == 0;
    if !found {
        assert!(env::var_os("KTOUR_REQUIRE_COMPILERS").is_none(), "{tool} is missing");
        // Unlike `eprintln`, this gets past the test runner's capture.
        let _ = writeln!(io::stderr(), "note: {tool} is missing, so .{extension} is skipped");
    }
    found
}

fn is_empty(directory: &Path) -> bool {
    fs::read_dir(directory).unwrap().next().is_none()
}

/// A fixture with some text replaced. Several replacements are separated by ` ++ `.
fn changed(name: &str, old: &str, new: &str) -> String {
    let source = fs::read_to_string(format!("tests/solutions/{name}")).unwrap();
    old.split(" ++ ").zip(new.split(" ++ ")).fold(source, |source, (old, new)| {
        assert!(source.contains(old), "{name} has no {old}");
        source.replacen(old, &new.replace("\\n", "\n"), 1)
    })
}

/// Tests some source text, and sees that no temporary file is left.
fn test_source(name: &str, source: &str, flags: &str) -> Ran {
    let (folder, temporary) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let file = folder.path().join(format!("2596. my {name}"));
    fs::write(&file, source).unwrap();
    let ran = shell(&format!("TMPDIR={:?} ktour test {flags} {file:?}", temporary.path()), "");
    assert!(is_empty(temporary.path()));
    ran
}

fn test_changed(name: &str, old: &str, new: &str, flags: &str) -> Ran {
    test_source(name, &changed(name, old, new), flags)
}

fn assert_passed(ran: &Ran) {
    assert!(ran.status == 0 && ran.out.starts_with("passed"), "{}{}", ran.out, ran.err);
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

/// Each line is `NAME | OLD | NEW | DIAGNOSIS`, where `…` stands for the rest of a diagnosis.
fn assert_slips_are_named(slips: &str, test: impl Fn(&str, &str, &str) -> Ran) {
    let mut misnamed = Vec::new();
    for slip in slips.trim().lines().map(str::trim) {
        let [name, old, new, expected] = slip.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{slip}")
        };
        let ran = test(name, old, new);
        let found = if ran.status == 1 { diagnosis(&ran) } else { ran.out + &ran.err };
        if !expected.strip_suffix('…').map_or(found == expected, |it| found.starts_with(it)) {
            misnamed.push(format!("{slip}\n  got: {found}"));
        }
    }
    assert!(misnamed.is_empty(), "{}", misnamed.join("\n"));
}
