//! A file as it would be submitted to LeetCode, run in a harness in a temporary directory.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, path};

use ktour::Answer;
use regex_lite::Regex;
use tempfile::TempDir;

use super::conduct::{Asked, STARTING_UP};
use super::function::Function;
use super::language::{COMPILED, LACKING, Language, Tool};
use super::process::{Ended, Process, Silence};
use crate::console::printable;
use crate::progress;
use crate::status::Error;

const COMPILE_LIMIT: Duration = Duration::from_secs(120);

/// A solution that cannot be run at all.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    message: String,
    /// What its compiler said.
    pub printed: String,
}

pub struct Submission {
    pub function: Function,
    file: PathBuf,
    language: &'static Language,
    directory: TempDir,
    timeout: Duration,
}

impl Submission {
    pub fn build(file: &Path, timeout: Duration) -> Result<Self, Error> {
        let _spinner = progress::spinner("compiling");
        let language = Language::of(file).ok_or(
            "a solution's name ends in .py, .cpp, .java, .js or .rs; \
             for any other program, use `ktour test -- COMMAND`",
        )?;
        let source = String::from_utf8_lossy(&fs::read(file)?).replace('\u{feff}', "");
        let source = (language.adapt)(&source);
        let comment = if language.name == "Python" { "#.*" } else { r"//.*|(?s:/\*.*?\*/)" };
        let function = Function::find(&source, comment).ok_or(
            "it has no function to test: write checkValidGrid(grid), tourOfKnight(m, n, r, c), \
             knightTour(n) or knightTour(n, m). To test a whole program, put its command after --",
        )?;
        let directory = tempfile::Builder::new().prefix("ktour-").tempdir()?;
        let submission = Self { function, file: file.into(), language, directory, timeout };
        for (name, text) in language.harness {
            let path = submission.path(name);
            path.parent().map(fs::create_dir_all).transpose()?;
            fs::write(path, text)?;
        }
        let with_call = source.clone() + &language.call(&submission.function);
        let Err(error) = submission.compile(&with_call) else { return Ok(submission) };
        if !error.downcast_ref().is_some_and(|it: &Refusal| it.printed.contains("ktour_")) {
            return Err(error);
        }
        // The errors cite our call. Without it, any errors are the file's own.
        submission.compile(&source)?;
        let Function { name, task, .. } = submission.function;
        Err(format!("{name} must be public, and have the types that {} gives it", task.name))?
    }

    fn compile(&self, source: &str) -> Result<(), Error> {
        fs::write(self.path(&self.copy_name()), source)?;
        let Some(Tool { programs, arguments }) = self.language.compile else { return Ok(()) };
        let run = |arguments: &str| -> Result<Ended, Error> {
            let began = Instant::now();
            Ok(self.start(programs, arguments)?.watch(|_| began.elapsed() > COMPILE_LIMIT)?)
        };
        let mut ended = run(arguments)?;
        // GCC needs this flag to check an array that is a class's last member. Clang refuses it.
        if !ended.is_success() && ended.printed.text().contains("bounds-strict") {
            ended = run(&arguments.replace("bounds-strict", "bounds"))?;
        }
        let (lacks, text) = (Regex::new(LACKING)?, ended.printed.text());
        match lacks.captures(&text).and_then(|groups| groups.iter().flatten().last()) {
            _ if ended.is_success() => Ok(()),
            Some(thing) => Err(self.lacking(thing.as_str())),
            None => Err(self.refusal("it does not compile", &ended)),
        }
    }

    fn copy_name(&self) -> String {
        format!("solution.{}", self.language.extensions[0])
    }

    fn path(&self, name: &str) -> PathBuf {
        self.directory.path().join(name)
    }

    fn start(&self, programs: &[&str], arguments: &str) -> Result<Process, Error> {
        let (here, file) = (self.directory.path(), path::absolute(&self.file)?);
        let modules = file.ancestors().skip(1).map(|folder| folder.join("node_modules"));
        let others = env::var_os("NODE_PATH").unwrap_or_default();
        let modules = env::join_paths(modules.chain(env::split_paths(&others))).unwrap_or(others);
        for &program in programs {
            let mut command =
                Command::new(if program == COMPILED { self.path(program) } else { program.into() });
            command.args(arguments.split_whitespace()).current_dir(here);
            // A compiler that is killed leaves its temporary files.
            command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, here)));
            match Process::start(command.env("NODE_PATH", &modules), None) {
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                started => return Ok(started.map_err(|error| format!("{program}: {error}"))?),
            }
        }
        let (language, programs) = (self.language.name, programs.join(" or "));
        Err(format!("testing {language} needs {programs}, which is not on the PATH").into())
    }

    /// What a process printed, with the user's name for the file and no line about the harness.
    fn printed(&self, ended: &Ended) -> String {
        let text = ended.printed.text();
        let is_ours = |line: &&str| line.contains("harness.cpp") || line.contains("ktour_harness");
        let lines: Vec<_> = text.lines().filter(|line| !is_ours(line)).collect();
        lines.join("\n").replace(&self.copy_name(), &printable(&self.file.to_string_lossy()))
    }

    fn refusal(&self, what: &str, ended: &Ended) -> Error {
        let message = format!("{what}{}", if ended.status.is_none() { " in time" } else { "" });
        Refusal { message, printed: self.printed(ended) }.into()
    }

    fn lacking(&self, thing: &str) -> Error {
        let thing = thing.replace("gnu++2b", "C++23").replace("edition", "the 2024 edition");
        let language = self.language.name;
        let blame = "That is no fault of the solution, but it cannot be tested here";
        format!("LeetCode has {thing}, and this computer's {language} does not. {blame}").into()
    }

    /// Each call is a line of arguments.
    pub fn ask(&self, calls: &[String]) -> Result<Asked, Error> {
        let (path, Function { name, class, .. }) = (self.path("answers"), &self.function);
        fs::write(self.path("function"), format!("{name} {}", class.as_deref().unwrap_or("")))?;
        fs::write(self.path("calls"), calls.join("\n") + "\n")?;
        fs::write(&path, "")?;
        let (mut silence, run) = (Silence::new(), &self.language.run);
        let ended = self.start(run.programs, run.arguments)?.watch(|_| {
            let length = fs::metadata(&path).map_or(0, |file| file.len());
            let limit = if length == 0 { STARTING_UP * self.timeout } else { self.timeout };
            silence.has_lasted(limit, length)
        })?;
        let written = String::from_utf8_lossy(&fs::read(&path)?).into_owned();
        if let Some(thing) = written.lines().find_map(|line| line.strip_prefix("lacks ")) {
            return Err(self.lacking(thing));
        } else if written.lines().next() != Some("ready") {
            return Err(self.refusal("it does not load", &ended));
        }
        let mut answers: Vec<_> = written.lines().skip(1).map(answer).collect();
        if answers.len() < calls.len() {
            let quit = Answer::Crashed("it ended with exit status 0".into());
            answers.push(ended.failure(self.timeout).unwrap_or(quit));
        }
        Ok(Asked { answers, printed: self.printed(&ended) })
    }
}

/// A line that a harness wrote.
fn answer(line: &str) -> Answer {
    match line.strip_prefix("returned ") {
        Some(value) => value.parse().map_or(Answer::Returned(printable(value)), Answer::Said),
        None => Answer::Crashed(printable(&format!("{:.200}", line.replacen("crashed ", "", 1)))),
    }
}
