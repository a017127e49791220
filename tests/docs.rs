//! Runs every `console` example in the README and the docs.
#![cfg(all(unix, feature = "cli"))]

use std::fs;

use crate::common;

#[test]
fn console_examples_print_what_they_show() {
    let pages = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let mut examples = 0;
    for page in pages.filter(|page| page.extension().unwrap() == "md").chain(["README.md".into()]) {
        let text = fs::read_to_string(&page).unwrap();
        let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let script =
                format!("exec 2>&1; {}", command.replace("cargo run --release --", "ktour"));
            let printed = common::command::shell(&script, "").out;
            assert_eq!(printed.trim_end(), shown.trim_end(), "{}: {command}", page.display());
            examples += 1;
        }
    }
    assert!(examples >= 10);
}
