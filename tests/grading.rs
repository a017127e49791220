//! The grading flags and the example wrappers, on honest and cheating submissions.
#![cfg(all(unix, feature = "cli"))]

use crate::common::command::{in_scratch, ktour, shell};

const TOUR: &str = "0 3 6 9\n11 8 1 4\n2 5 10 7\n";

/// Submissions for 3×4 from (0,0), each with 0 for right, 1 for wrong or 2 for badly formed.
fn submissions() -> Vec<(String, i32)> {
    let right = [
        TOUR.into(),
        TOUR.replace('\n', " "),
        TOUR.replace(' ', "\n"),
        TOUR.replace('\n', " \r\n").replace(' ', "\t"),
        format!("\n\n{}", TOUR.replace('\n', "\n\n")),
        "0 3 6 9 11\n8 1 4 2 5\n10 7".into(),
    ];
    let wrong = [
        "IMPOSSIBLE\n".into(),
        TOUR.replace("10 7", "7 10"),
        TOUR.replace("11", "-1"),
        "1 4 7 10\n12 9 2 5\n3 6 11 8\n".into(),
        "9 6 3 0\n4 1 8 11\n7 10 5 2\n".into(),
        TOUR.replace("11", "4294967307"),
    ];
    let badly_formed = [
        String::new(),
        TOUR.repeat(2),
        format!("{TOUR}\n{TOUR}"),
        format!("IMPOSSIBLE\n{TOUR}"),
        format!("{TOUR}IMPOSSIBLE\n"),
        format!("{TOUR}0\n"),
        format!("{TOUR}\n\n12\n"),
        format!("3 4\n{TOUR}"),
        format!("Solution:\n{TOUR}"),
        format!("{TOUR}done\n"),
        format!("{TOUR}---\n"),
        format!("{TOUR}\0"),
        "impossible\n".into(),
        "IMPOSSIBLE!\n".into(),
        TOUR.replace(" 7\n", "\n"),
        TOUR.replace("11", "11x"),
        TOUR.replace("11", "X"),
        TOUR.replace(' ', ","),
        TOUR.replace(' ', " | "),
        TOUR.replace("11", "\"11\""),
        TOUR.replace("11", "np.int64(11)"),
        "[[0,3,6,9],[11,8,1,4],[2,5,10,7]]".into(),
        "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2".into(),
    ];
    let marked = |texts: &[String], status| texts.iter().map(|it| (it.clone(), status)).collect();
    let all: [Vec<_>; 3] = [marked(&right, 0), marked(&wrong, 1), marked(&badly_formed, 2)];
    all.concat()
}

/// Runs a wrapper on `output`, and gives its status and the feedback file.
fn judge(call: &str, problem: &str, answer: &str, output: &str) -> (i32, String) {
    let judges = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/judges");
    let script = format!(
        "cat > output; printf '{problem}' > input; printf '{answer}' > answer; '{judges}'/{call}"
    );
    let (ran, files) = in_scratch(&script, output);
    let feedback = files.into_iter().find(|(name, _)| name == "judgemessage.txt");
    (ran.status, feedback.map_or(ran.err, |(_, text)| text))
}

const VALIDATOR: &str = "validator/run input answer ./ < output";
const CHECKER: &str = "checker input output answer";

#[test]
fn the_wrappers_accept_right_answers_and_no_others() {
    for (text, status) in submissions() {
        let (checked, message) = judge(CHECKER, "3 4 0 0\\n", TOUR, &text);
        assert_eq!(checked, status, "{text:?}: {message}");
        let (validated, feedback) = judge(VALIDATOR, "3 4 0 0", TOUR, &text);
        assert_eq!((validated, feedback.is_empty()), (42 + status.min(1), false), "{text:?}");
        assert!(!feedback.contains("--any"), "{feedback}");
        assert_eq!(feedback.lines().next().unwrap().contains(": valid"), status == 0, "{feedback}");
    }
}

#[test]
fn the_checker_writes_its_report_file() {
    let (status, report) =
        judge(&format!("{CHECKER} judgemessage.txt 2> /dev/null"), "3 4 0 0", TOUR, "IMPOSSIBLE");
    assert!(status == 1 && report.starts_with("output:1: invalid"), "{report}");
    assert_eq!(judge(&format!("{CHECKER} no/such/folder"), "3 4 0 0", TOUR, TOUR).0, 3);
}

#[test]
fn the_validator_builds_only_where_it_can_find_ktour() {
    let build = |path| shell(&format!("PATH={path} examples/judges/validator/build"), "").status;
    assert_eq!([build("\"$PATH\""), build("examples")], [0, 1]);
}

#[test]
fn several_files_end_with_the_names_that_failed() {
    let script = "cat > ann; sed 's/10 7/7 10/' ann > bob; cat bob ann bob > cy; head -n 2 ann > di
        ktour check --strict --count 1 --input grid --size 3x4 ann bob cy di absent";
    let out = in_scratch(script, TOUR).0.out;
    let names = "unreadable
failed: bob (invalid)
failed: cy (unreadable)
failed: di (unreadable)
failed: absent (unreadable)
";
    assert!(out.ends_with(names) && !out.contains("by size"), "{out}");
    assert!(!ktour("check", format!("{TOUR}\n{TOUR}")).out.contains("failed:"));
}

#[test]
fn impossible_is_right_exactly_when_there_is_no_tour() {
    for (output, status) in [(" IMPOSSIBLE \r\n", 0), (TOUR, 1), ("IMPOSSIBLE\nIMPOSSIBLE\n", 2)] {
        assert_eq!(judge(CHECKER, "3 4 1 1", "IMPOSSIBLE", output).0, status, "{output}");
    }
    for (flags, status) in [
        ("--size 4 --any", 0),
        ("--size 5 --any", 1),
        ("--size 5 --closed", 0),
        ("--size 8 --moves 2,3", 0),
        ("--size 10 --moves 2,3 --closed", 1),
        ("--board examples/ring.shape", 1),
        ("--size 5 --start 9,9", 2),
        ("--any", 2),
    ] {
        assert_eq!(
            ktour(&format!("check --impossible -1 {flags}"), "-1\n").status,
            status,
            "{flags}"
        );
    }
    let line = &ktour("check --json --size 4 --impossible 'No tour'", "No tour").json()[0];
    assert!(line["valid"] == true && line["form"] == "impossible");
}

#[test]
fn a_broken_problem_is_the_judges_failure() {
    for problem in ["", "3 4", "3 4 7 7", "three 4 0 0"] {
        assert_eq!(judge(CHECKER, problem, TOUR, TOUR).0, 3, "{problem}");
        assert_eq!(judge(VALIDATOR, problem, TOUR, TOUR).0, 1, "{problem}");
    }
    assert_eq!(judge(CHECKER, "3 4 0 0", "IMPOSSIBLE", TOUR).0, 3);
}

#[test]
fn count_holds_for_each_file() {
    let boards = |count: usize| format!("{TOUR}\n").repeat(count);
    let status = |count| ktour("check --any --quiet --count 2", boards(count)).status;
    assert_eq!([0, 1, 2, 3].map(status), [2, 2, 0, 2]);
    assert_eq!(ktour("check --any --count 1 examples/tour.txt -", TOUR).status, 0);
    assert_eq!(shell("yes [[0]] | ktour check --count 3", "").status, 2);
}

#[test]
fn strict_allows_lists_of_squares_and_nothing_around_them() {
    let (squares, pairs) =
        (ktour("convert --format squares", TOUR).out, ktour("convert --format pairs", TOUR).out);
    for list in [squares, pairs] {
        let status = |text: &str| ktour("check --any --strict", text).status;
        assert_eq!(status(&list), 0, "{list}");
        for text in [
            format!("Path: {list}"),
            format!("{list}12\n"),
            format!("[{list}]"),
            list.replace(' ', " -> "),
        ] {
            assert_eq!(status(&text), 2, "{text}");
        }
    }
}
