//! The command's output, exit status and files.
#![cfg(all(unix, feature = "cli"))]

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::common::command::{INVALID, RAGGED, VALID, in_scratch, ktour, shell, start};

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
    for (last, status) in [(RAGGED, "2\n"), ("a1 b3 a1 c2", "2\n"), (INVALID, "0\n")] {
        let script = "cat > boards; (ktour convert boards 2> /dev/null; echo $? >&2) | head -n 1";
        for boards in [[&VALID.repeat(5000), last], [last, &format!("\n\n{}", VALID.repeat(5000))]]
        {
            assert_eq!(in_scratch(script, &boards.concat()).0.err, status, "{last}");
        }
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
#[cfg(target_os = "linux")]
fn endless_input_ends_in_a_clear_refusal() {
    for row in ["1 5 3 4", "a1", "99999999999 3 99999999999"] {
        let ran = shell(&format!("ulimit -v 100000; yes '{row}' | ktour check"), "");
        assert!(ran.status == 2 && ran.err.contains("out of memory"), "{}", ran.err);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn rayon_num_threads_limits_the_threads() {
    let threads = |limit: &str| {
        let mut child = start(&format!("RAYON_NUM_THREADS={limit} exec ktour check"));
        child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(ktour("generate 600 --format json", "").out.as_bytes())
            .unwrap();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        let count = std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count();
        assert!(child.wait().unwrap().success());
        count
    };
    let cores = std::thread::available_parallelism().unwrap().get();
    assert_eq!(["1", "0", "many"].map(threads), [1, cores, cores]);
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
    let narrow = "--moves 0,1 | ktour check --size 3x2 --moves 0,1 --input grid";
    assert_eq!(ktour(&format!("generate 3x2 {narrow}"), "").status, 0);
    let none = ktour("generate 5 --closed", "");
    assert!(none.status == 1 && none.out.is_empty() && none.err.contains("colour"), "{}", none.err);
    for request in ["40000", "0", "8 --start 8,0", "99999999999999999999999"] {
        assert_eq!(ktour(&format!("generate {request}"), "").status, 2);
    }
}

#[test]
fn completions_and_the_manual_cover_the_flags() {
    assert!(ktour("completions bash", "").out.contains("--closed"));
    assert!(ktour("man", "").out.contains(r"\-\-closed"));
}
