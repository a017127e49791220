//! The command's output, exit status and files.
#![cfg(all(unix, feature = "cli"))]

mod common;

use std::fs;
use std::io::{BufRead, BufReader, Write};

use common::command::{Ran, ktour, shell, start};
use serde_json::json;

const VALID: &str =
    "[[0,11,16,5,20],[17,4,19,10,15],[12,1,8,21,6],[3,18,23,14,9],[24,13,2,7,22]]\n";
const INVALID: &str = "[[0,3,6],[5,8,1],[2,7,4]]\n";
const RAGGED: &str = "[[0,3,6],[5,8]]\n";

/// Runs a script in a new directory, and lists what it leaves there.
fn in_scratch(script: &str, input: &str) -> (Ran, Vec<(String, String)>) {
    let directory = tempfile::tempdir().unwrap();
    let ran = shell(&format!("cd '{}'; {script}", directory.path().display()), input);
    let file = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
    };
    let mut files: Vec<_> = fs::read_dir(&directory).unwrap().flatten().map(file).collect();
    files.sort();
    (ran, files)
}

#[test]
fn the_worst_board_sets_the_exit_status() {
    for command in
        ["check", "check -", "check --quiet", "check --json", "steps", "steps --format csv"]
    {
        let status = |boards: &[&str]| ktour(command, boards.concat()).status;
        assert_eq!(
            [status(&[VALID]), status(&[INVALID, VALID]), status(&[RAGGED, INVALID]), status(&[])],
            [0, 1, 2, 2]
        );
    }
    assert_eq!(ktour("check --quiet", INVALID).out, "");
}

#[test]
fn files_after_an_unreadable_one_are_still_checked() {
    let ran = ktour("check no-such-file src examples/tour.txt", "");
    assert_eq!((ran.status, ran.err.lines().count()), (2, 2));
    assert!(
        ran.out.starts_with("examples/tour.txt:1: valid")
            && ran.err.contains("src: Is a directory")
    );
}

#[test]
fn json_has_a_line_for_each_board() {
    let lines = ktour("check --json", [INVALID, RAGGED, VALID].concat()).json();
    let fault = &lines[0]["faults"][0];
    assert_eq!(
        json!([fault["kind"], fault["step"], fault["from"], fault["to"]]),
        json!(["illegal_move", 8, [2, 1], [1, 1]])
    );
    assert_eq!(
        json!([lines[1]["line"], lines[1]["column"], lines[1].get("valid")]),
        json!([2, 10, null])
    );
    let fields = ["valid", "tour", "closed", "rows", "cols", "fault_count", "faults", "line"];
    assert_eq!(
        json!(fields.map(|field| &lines[2][field])),
        json!([true, true, false, 5, 5, 0, [], 3])
    );
}

#[test]
fn steps_as_csv_and_json() {
    let csv = ktour("steps --faults --format csv", INVALID.replace('3', "7"));
    assert!(csv.out.starts_with(
        "check,from_step,step,from,to,d_row,d_col,result\n3,2,3,\"(2,0)\",,,,missing\n"
    ));
    let table = &ktour("steps --format json", INVALID).json()[0];
    let last = json!({"check": 8, "from_step": 7, "step": 8, "from": [2, 1], "to": [1, 1], "d_row": 1, "d_col": 0, "legal": false, "result": "illegal"});
    assert_eq!((&table["steps"][7], &table["legal_moves"]), (&last, &json!(7)));
}

#[test]
fn a_verdict_arrives_before_the_input_ends() {
    let mut child = start("ktour check --any");
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    for board in [
        "[[0]]",
        "\n0 3 6 9\n11 8 1 4\n2 5 10 7\n\n",
        "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1\ndone\n",
    ] {
        child.stdin.as_mut().unwrap().write_all(board.as_bytes()).unwrap();
        assert!(lines.next().unwrap().unwrap().contains(" valid"));
    }
    drop(child.stdin.take());
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_hides_no_invalid_board() {
    for command in ["check", "steps"] {
        let script = format!("cat > boards; (ktour {command} boards; echo $? >&2) | head -n 1");
        assert_eq!(in_scratch(&script, &(VALID.repeat(5000) + INVALID)).0.err, "1\n");
    }
    assert_eq!(shell("(ktour generate 500; echo $? >&2) | head -c 1", "").err, "0\n");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for command in ["check", "steps", "convert", "generate 8", "generate 8 --out /dev/full"] {
        let ran = ktour(&format!("{command} > /dev/full"), VALID);
        assert!(ran.status == 2 && ran.err.contains("No space left"), "{command}: {}", ran.err);
    }
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let (ran, _) = in_scratch(
        "f=$(printf 'a\\033[2J\\nb'); cat > \"$f\"; ktour check \"$f\"",
        &format!("{VALID}[[0,\x07\u{9b}x]]"),
    );
    assert!(!(ran.out + &ran.err).contains(['\x1b', '\x07', '\u{9b}']));
    assert_eq!(ran.err.lines().count(), 1);
}

#[test]
fn colour_is_added_only_when_wanted() {
    assert!(!ktour("check", INVALID).out.contains('\x1b'));
    assert!(shell("NO_COLOR= CLICOLOR_FORCE=1 ktour check", INVALID).out.contains("\x1b[1;31m[8]"));
}

#[test]
fn generate_passes_check_or_says_why_not() {
    assert_eq!(shell("ktour generate 8 | ktour check", "").status, 0);
    let flags = "--closed --start b1 --first 1";
    assert_eq!(
        shell(
            &format!("ktour generate 6x9 {flags} --format pairs | ktour check --size 6x9 {flags}"),
            ""
        )
        .status,
        0
    );
    let none = ktour("generate 5 --closed", "");
    assert!(none.status == 1 && none.out.is_empty() && none.err.contains("colour"), "{}", none.err);
    for request in ["40000", "0", "8 --start 8,0", "99999999999999999999999"] {
        assert_eq!(ktour(&format!("generate {request}"), "").status, 2);
    }
}

#[test]
fn out_replaces_a_file_whole_or_not_at_all() {
    let file = |text: &str| vec![("f".to_string(), text.to_string())];
    let in_place = "cat > f; ktour convert f --format csv --out f";
    assert_eq!(in_scratch(in_place, INVALID).1, file("0,3,6\n5,8,1\n2,7,4\n"));
    for (script, input) in [
        (in_place, &*[VALID, RAGGED].concat()),
        (in_place, "a1 b3 a1 c2"),
        ("cat > f; trap '' XFSZ; ulimit -f 8; ktour generate 300 --out f", VALID),
    ] {
        let (ran, files) = in_scratch(script, input);
        assert_eq!((ran.status, files), (2, file(input)), "{script}");
    }
}

#[test]
fn out_keeps_links_and_permissions() {
    let (ran, files) = in_scratch(
        "echo old > f; chmod 640 f; ln -s f link; ktour generate 1 --out link; test -L link && ls -l f",
        "",
    );
    assert!(ran.out.starts_with("-rw-r-----"));
    assert_eq!(files[0].1, "[[0]]\n");
}

#[test]
fn an_interrupt_leaves_the_old_file_and_no_draft() {
    let script =
        "cat > f; mkfifo in; ktour convert in --out f & exec 3> in; rm in; kill $!; wait $!";
    let (ran, files) = in_scratch(script, VALID);
    assert_eq!((ran.status, files), (130, vec![("f".into(), VALID.into())]));
}

#[test]
fn completions_and_the_manual_cover_the_flags() {
    assert!(ktour("completions bash", "").out.contains("--closed"));
    assert!(ktour("man", "").out.contains(r"\-\-closed"));
}
