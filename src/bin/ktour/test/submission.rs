//! A file as it would be submitted to LeetCode, run in a harness in a temporary directory.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, path};

use ktour::{Answer, Case};
use tempfile::TempDir;

use super::language::{COMPILED, Language, Tool};
use super::process::{Ended, Process, Silence};
use super::solver::{Asked, Solver, crash, lines, with_start_up};
use crate::console::printable;
use crate::status::Error;

const COMPILE_LIMIT: Duration = Duration::from_secs(120);

/// What a harness writes once the solution has loaded.
const READY: &str = "ready";

/// A solution that cannot be run at all.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    message: String,
    /// What its compiler said.
    pub printed: String,
}

pub struct Submission {
    file: PathBuf,
    language: &'static Language,
    directory: TempDir,
    timeout: Duration,
}

impl Submission {
    pub fn build(file: &Path, timeout: Duration) -> Result<Self, Error> {
        let name = file.display();
        let language = Language::of(file).ok_or_else(|| {
            format!(
                "{name}: a solution's name ends in .py, .cpp, .java, .js or .rs; \
                 for any other program, use `ktour test -- COMMAND`"
            )
        })?;
        let source = fs::read(file).map_err(|error| format!("{name}: {error}"))?;
        let directory = tempfile::Builder::new().prefix("ktour-").tempdir()?;
        let submission = Self { file: file.into(), language, directory, timeout };
        let source =
            (language.adapt)(String::from_utf8_lossy(&source).trim_start_matches('\u{feff}'));
        for (name, text) in [&[(&*submission.copy_name(), &*source)], language.harness].concat() {
            let path = submission.path(name);
            path.parent().map(fs::create_dir_all).transpose()?;
            fs::write(path, text)?;
        }
        if let Some(compiler) = &language.compile {
            let mut silence = Silence::new();
            let ended =
                submission.start(compiler)?.watch(|_| silence.has_lasted(COMPILE_LIMIT, 0))?;
            if !ended.is_success() {
                return Err(submission.refusal("does not compile", &ended));
            }
        }
        Ok(submission)
    }

    fn copy_name(&self) -> String {
        format!("solution.{}", self.language.extensions[0])
    }

    fn path(&self, name: &str) -> PathBuf {
        self.directory.path().join(name)
    }

    fn start(&self, tool: &Tool) -> Result<Process, Error> {
        let (here, file) = (self.directory.path(), path::absolute(&self.file)?);
        let modules = file.ancestors().skip(1).map(|folder| folder.join("node_modules"));
        let others = env::var_os("NODE_PATH").unwrap_or_default();
        let modules = env::join_paths(modules.chain(env::split_paths(&others))).unwrap_or(others);
        for &program in tool.programs {
            let mut command =
                Command::new(if program == COMPILED { self.path(program) } else { program.into() });
            command.args(tool.arguments.split_whitespace()).current_dir(here);
            // A compiler that is killed leaves its temporary files.
            command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, here)));
            match Process::start(command.env("NODE_PATH", &modules), None) {
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                started => return Ok(started.map_err(|error| format!("{program}: {error}"))?),
            }
        }
        let (language, programs) = (self.language.name, tool.programs.join(" or "));
        Err(format!("testing {language} needs {programs}, which is not on the PATH").into())
    }

    /// What a process printed, with the user's name for the file.
    fn printed(&self, ended: &Ended) -> String {
        ended.printed.text().replace(&self.copy_name(), &printable(&self.file.to_string_lossy()))
    }

    fn refusal(&self, what: &str, ended: &Ended) -> Error {
        let why = if ended.status.is_none() { " in time" } else { "" };
        let message = format!("{} {what}{why}", self.file.display());
        Refusal { message, printed: self.printed(ended) }.into()
    }
}

impl Solver for Submission {
    fn ask(&mut self, cases: &[Case]) -> Result<Asked, Error> {
        let path = self.path("answers");
        fs::write(self.path("grids"), lines(cases))?;
        fs::write(&path, "")?;
        let (mut silence, mut limit) = (Silence::new(), self.timeout);
        let ended = self.start(&self.language.run)?.watch(|_| {
            let length = fs::metadata(&path).map_or(0, |file| file.len());
            limit = if length == 0 { with_start_up(self.timeout) } else { self.timeout };
            silence.has_lasted(limit, length)
        })?;
        let written = fs::read(&path)?;
        let written = String::from_utf8_lossy(&written);
        let mut written = written.lines();
        if written.next() != Some(READY) && ended.status.is_some() {
            return Err(self.refusal("cannot be loaded", &ended));
        }
        let mut answers: Vec<_> = written.map(answer).collect();
        if answers.len() < cases.len() {
            answers.push(ended.status.map_or(Answer::TimedOut(limit), crash));
        }
        Ok(Asked { answers, printed: self.printed(&ended) })
    }
}

/// A line that a harness wrote.
fn answer(line: &str) -> Answer {
    let shown = |text: &str| printable(&text.chars().take(200).collect::<String>());
    match line.split_once(' ') {
        Some(("returned", value)) => Answer::Returned(shown(value)),
        Some(("crashed", how)) => Answer::Crashed(shown(how)),
        _ => line.parse().map_or_else(|_| Answer::Crashed(shown(line)), Answer::Said),
    }
}
