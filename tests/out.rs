//! `--out` loses nothing.
#![cfg(all(unix, feature = "cli"))]

use std::fs::{self, File};
use std::os::unix::fs::FileExt;

use rustix::process::{Pid, Signal, kill_process};

use crate::common::command::{INVALID, RAGGED, VALID, in_scratch, shell, start};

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
fn an_interrupt_waits_until_a_hard_linked_file_is_whole() {
    let directory = tempfile::tempdir().unwrap();
    let (at, file) = (directory.path().display(), directory.path().join("f"));
    let new = shell(
        &format!("cd '{at}'; ktour generate 1500 --format csv > f; ln f link; ktour convert f"),
        "",
    )
    .out;
    let mut child = start(&format!("cd '{at}'; exec ktour convert f --out f"));
    // The first byte changes as soon as the draft is being copied back.
    let (old, mut first) = (File::open(&file).unwrap(), *b"0");
    while first == *b"0" && child.try_wait().unwrap().is_none() {
        old.read_exact_at(&mut first, 0).unwrap();
    }
    if child.try_wait().unwrap().is_none() {
        kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    }
    child.wait().unwrap();
    assert!(fs::read_to_string(directory.path().join("link")).unwrap() == new);
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 2);
}

#[test]
fn a_hang_up_that_is_ignored_stays_ignored() {
    let script = "mkfifo in; (trap '' HUP; exec ktour convert in --format json --out f) & exec 3> in; rm in; \
                  kill -HUP $!; sleep 0.1; cat >&3; exec 3>&-; wait $!";
    let (ran, files) = in_scratch(script, VALID);
    assert_eq!((ran.status, files), (0, vec![("f".into(), VALID.into())]));
}

#[test]
fn no_link_is_replaced() {
    let dangling = "mkdir d; ln -s ../f d/far; ln -s d/far link; ktour generate 1 -o link; test -L link && test -L d/far && cat f";
    let hard = "echo some old text > f; ln f link; ktour generate 1 -o link; cat f";
    for script in [dangling, hard] {
        assert_eq!(in_scratch(script, "").0.out, "[[0]]\n", "{script}");
    }
    let (ran, _) =
        in_scratch("ln -s a b; ln -s b a; ktour generate 1 -o a; echo $?; test -L a", "");
    assert_eq!((&*ran.out, ran.status), ("2\n", 0));
}

#[test]
#[cfg(target_os = "linux")]
fn a_stream_is_written_in_place() {
    for (script, expected) in [
        ("echo keep > log; ktour generate 1 -o one >> log", "keep\n[[0]]\n"),
        (
            "{ ktour generate 1 -o one; ktour generate 1 -o one; echo end; } > log",
            "[[0]]\n[[0]]\nend\n",
        ),
        ("{ echo top >&7; ktour generate 1 -o seven; echo end >&7; } 7> log", "top\n[[0]]\nend\n"),
    ] {
        let links = "ln -s /proc/self/fd/1 one; ln -s /proc/self/fd/7 seven";
        let script =
            format!("{links}; {script}; test -L one && test -L seven && cat log; rm one seven");
        assert_eq!(in_scratch(&script, "").0.out, expected, "{script}");
    }
}

#[test]
fn the_owner_is_kept() {
    // Only root can give a file away. For anyone else it is enough that nothing changes.
    let script = "echo old > f; chown 12:34 f 2> /dev/null; owner() { ls -n f | awk '{print $3, $4}'; }; \
                  before=$(owner); ktour generate 1 -o f && test \"$before\" = \"$(owner)\"";
    assert_eq!(in_scratch(script, "").0.status, 0);
}

#[test]
fn an_input_is_not_replaced_by_something_else() {
    for command in ["convert f --format svg -o f", "convert --format svg -o ./link < f"] {
        let (ran, files) = in_scratch(&format!("cat > f; ln -s f link; ktour {command}"), VALID);
        assert_eq!((ran.status, &*files[0].1), (2, VALID), "{command}");
    }
    let (ran, files) = in_scratch("cat > f; ktour generate --board f -o f", ".\n");
    assert_eq!((ran.status, &*files[0].1), (2, ".\n"));
}
