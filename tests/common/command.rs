//! Runs the command as a user would.

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::{env, fs, thread};

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Starts a shell script that has `ktour` on its path.
pub fn start(script: &str) -> Child {
    let bin = Path::new(env!("CARGO_BIN_EXE_ktour")).parent().unwrap();
    Command::new("sh")
        .args(["-c", script])
        .env("PATH", format!("{}:{}", bin.display(), env::var("PATH").unwrap()))
        .env_remove("CLICOLOR_FORCE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

pub fn shell(script: &str, input: impl Into<Vec<u8>>) -> Ran {
    let mut child = start(script);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
    // The command may rightly stop reading early.
    thread::spawn(move || stdin.write_all(&input).ok());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn ktour(arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
    shell(&format!("ktour {arguments}"), input)
}

/// Runs a script in a new directory, and lists what it leaves there.
pub fn in_scratch(script: &str, input: &str) -> (Ran, Vec<(String, String)>) {
    let directory = tempfile::tempdir().unwrap();
    let ran = shell(&format!("cd '{}'; {script}", directory.path().display()), input);
    let file = |entry: fs::DirEntry| {
        (
            entry.file_name().into_string().unwrap(),
            fs::read_to_string(entry.path()).unwrap_or_default(),
        )
    };
    let mut files: Vec<_> = fs::read_dir(&directory).unwrap().flatten().map(file).collect();
    files.sort();
    (ran, files)
}

pub const VALID: &str =
    "[[0,11,16,5,20],[17,4,19,10,15],[12,1,8,21,6],[3,18,23,14,9],[24,13,2,7,22]]\n";
pub const INVALID: &str = "[[0,3,6],[5,8,1],[2,7,4]]\n";
pub const RAGGED: &str = "[[0,3,6],[5,8]]\n";
