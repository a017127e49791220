//! How each language is built and run.

use std::path::Path;

/// A harness's name and text.
macro_rules! harness {
    ($name:literal) => {
        ($name, include_str!(concat!("../../../../harness/", $name)))
    };
}

pub struct Language {
    pub name: &'static str,
    /// The solution is copied to `solution.` and the first of these.
    pub extensions: &'static [&'static str],
    /// Makes a submission into a file that the harness can use, keeping its line numbers.
    pub adapt: fn(&str) -> String,
    pub harness: &'static [(&'static str, &'static str)],
    pub compile: Option<Tool>,
    pub run: Tool,
}

pub struct Tool {
    /// The first of these that is installed is used.
    pub programs: &'static [&'static str],
    /// Separated by spaces.
    pub arguments: &'static str,
}

/// What a compiler made.
pub const COMPILED: &str = "compiled.exe";

const LANGUAGES: [Language; 5] = [
    Language {
        name: "Python",
        extensions: &["py", "python", "python3"],
        adapt: str::to_owned,
        harness: &[harness!("harness.py")],
        compile: None,
        run: Tool { programs: &["python3", "python", "py"], arguments: "-B -u -X utf8 harness.py" },
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
        adapt: str::to_owned,
        harness: &[harness!("harness.cpp"), harness!("bits/stdc++.h")],
        // Checked indices stand in for LeetCode's address sanitiser, at no cost in compile time.
        compile: Some(Tool {
            programs: &["c++", "g++", "clang++"],
            arguments: "-std=gnu++2b -w -idirafter . -D_GLIBCXX_ASSERTIONS \
                -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST harness.cpp -o compiled.exe",
        }),
        run: Tool { programs: &[COMPILED], arguments: "" },
    },
    Language {
        name: "Java",
        extensions: &["java"],
        adapt: adapt_java,
        harness: &[harness!("KtourHarness.java"), harness!("javafx/util/Pair.java")],
        // Without UsePerfData, Java leaves nothing in the system's temporary directory.
        compile: Some(Tool {
            programs: &["javac"],
            arguments: "-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -nowarn \
                -proc:none -encoding UTF-8 -cp . -d . solution.java KtourHarness.java",
        }),
        run: Tool {
            programs: &["java"],
            arguments: "-XX:-UsePerfData -XX:+UseSerialGC -XX:-OmitStackTraceInFastThrow \
                -cp . KtourHarness",
        },
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        adapt: str::to_owned,
        harness: &[harness!("harness.cjs")],
        compile: None,
        run: Tool { programs: &["node", "nodejs"], arguments: "harness.cjs" },
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        adapt: |source| {
            format!(
                "{source}\nuse crate::supplied::*;\npub fn ktour_solve(grid: Vec<Vec<i32>>) -> bool \
                 {{ Solution::check_valid_grid(grid) }}\n"
            )
        },
        harness: &[harness!("harness.rs")],
        // LeetCode builds for release, and right solutions count on `0 - 1` wrapping round.
        compile: Some(Tool {
            programs: &["rustc"],
            arguments: "--edition 2024 --cap-lints allow -C debug-assertions=off \
                harness.rs -o compiled.exe",
        }),
        run: Tool { programs: &[COMPILED], arguments: "" },
    },
];

impl Language {
    pub fn of(file: &Path) -> Option<&'static Self> {
        let extension = file.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }
}

/// Adds LeetCode's imports, and drops what ties a class to the name of its file or folder.
fn adapt_java(source: &str) -> String {
    let supplied = "java.util java.util.function java.util.stream java.math java.io javafx.util";
    let mut adapted: String =
        supplied.split(' ').map(|name| format!("import {name}.*; ")).collect();
    for line in source.split_inclusive('\n') {
        adapted += match line.split_once(';') {
            Some((first, rest)) if first.trim_start().starts_with("package ") => rest,
            _ => line,
        };
    }
    let kinds = ["class ", "final class ", "abstract class ", "interface ", "enum ", "record "];
    kinds.iter().fold(adapted, |text, kind| text.replace(&format!("public {kind}"), kind))
}
