//! How each language is built and run.

use std::path::Path;

use regex_lite::Regex;

use super::function::Function;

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
    /// Makes a submission into a file that compiles, keeping its line numbers.
    pub adapt: fn(&str) -> String,
    /// For a harness that cannot look a function up: the code that calls it, and a class's prefix.
    call: Option<[&'static str; 2]>,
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

/// The program that a compiler makes.
pub const COMPILED: &str = "compiled.exe";

/// Matches a compiler's complaint about something that LeetCode has. Its group is that thing.
pub const LACKING: &str = harness!("lacking.regex").1;

/// On Windows, python3 is usually a stub that opens the Store.
const PYTHONS: &[&str] =
    if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };

const LANGUAGES: [Language; 5] = [
    Language {
        name: "Python",
        extensions: &["py", "python", "python3"],
        adapt: str::to_owned,
        call: None,
        harness: &[harness!("harness.py")],
        compile: None,
        run: Tool { programs: PYTHONS, arguments: "-B -u -X utf8 harness.py" },
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
        adapt: str::to_owned,
        call: Some([harness!("call.cpp").1, "make_unique<CLASS>()->"]),
        harness: &[harness!("harness.cpp"), harness!("bits/stdc++.h")],
        // Checked indices stand in for LeetCode's address sanitiser, at no cost in compile time.
        compile: Some(Tool {
            programs: &["c++", "g++", "clang++"],
            arguments: "-std=gnu++2b -Og -g1 -Werror=return-type -idirafter . -D_GLIBCXX_ASSERTIONS \
                -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -fsanitize=bounds-strict \
                -fsanitize-undefined-trap-on-error harness.cpp -o compiled.exe",
        }),
        run: Tool { programs: &[COMPILED], arguments: "" },
    },
    Language {
        name: "Java",
        extensions: &["java"],
        adapt: adapt_java,
        call: None,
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
        call: None,
        harness: &[harness!("harness.cjs")],
        compile: None,
        run: Tool { programs: &["node", "nodejs"], arguments: "harness.cjs" },
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        adapt: |source| format!("{source}\npub use crate::ktour_harness::*;\n"),
        call: Some([harness!("call.rs").1, "CLASS::"]),
        harness: &[harness!("harness.rs")],
        // LeetCode builds for release, and right solutions count on `0 - 1` wrapping round.
        compile: Some(Tool {
            programs: &["rustc"],
            arguments: "--edition 2024 --cap-lints allow -C debug-assertions=off -C opt-level=1 \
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

    /// What is added to the end of a solution, so that its harness can call the function.
    pub fn call(&self, Function { task, name, class }: &Function) -> String {
        let Some([code, prefix]) = self.call else { return String::new() };
        let prefix = class.as_ref().map_or(String::new(), |class| prefix.replace("CLASS", class));
        let arguments = task.arguments().replace('{', "ktour.ktour_").replace('}', "()");
        code.replace("CALL", &format!("{prefix}{name}({arguments})"))
    }
}

/// Adds LeetCode's imports, and drops what ties a class to the name of its file or folder.
fn adapt_java(source: &str) -> String {
    let supplied = "java.util java.util.concurrent java.util.concurrent.atomic java.util.function \
        java.util.stream java.math java.io javafx.util";
    let imports: String = supplied.split(' ').map(|name| format!("import {name}.*; ")).collect();
    let ties = r"(?m)^[ \t]*package [\w. ]+;|public ((?:\w+ )?(?:class|interface|enum|record) )";
    imports + &Regex::new(ties).expect("the pattern is valid").replace_all(source, "$1")
}
