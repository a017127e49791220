//! The result of testing a solution.

use std::fmt;

use serde::Serialize;

use super::case::counted;

/// What a test found. It displays as `ktour test` prints it, and serialises as its `--json`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Findings {
    /// The judge's name for the problem, unless a solver was tested as a program.
    pub task: Option<&'static str>,
    /// Whether every case was asked, and none failed.
    pub passed: bool,
    pub(super) tried: usize,
    pub(super) failed: usize,
    pub(super) untried: usize,
    /// What the failures have in common, a sentence for each finding.
    pub diagnosis: Vec<String>,
    /// What is worth knowing, but is no failure.
    pub remarks: Vec<String>,
    /// The smallest failing case: a grid, or the call that repeats it.
    pub case: Option<String>,
    /// The rest of the report.
    #[serde(skip)]
    pub details: String,
}

impl Findings {
    /// The first line of the report.
    pub fn headline(&self) -> String {
        let task = self.task.map(|task| format!(" for {task}")).unwrap_or_default();
        let (failed, cases) = (self.failed, counted(self.tried, "case") + &task);
        match self.untried {
            0 if failed == 0 => format!("passed: all {cases}").replace("all 1 case", "1 case"),
            0 => format!("failed: {failed} of {cases}"),
            untried => format!("failed: {failed} of {cases}, with {untried} more not tried"),
        }
    }
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.headline())?;
        self.diagnosis.iter().try_for_each(|sentence| writeln!(f, "  {sentence}"))?;
        self.remarks.iter().try_for_each(|remark| writeln!(f, "  note: {remark}"))?;
        f.write_str(&self.details)
    }
}
