//! The test of a checker: its answers, judged and put into words.

use std::fmt;

use super::case::{Answer, Case, counted};
use super::diagnosis::diagnose;
use super::findings::Findings;
use super::make::{cases, malformed_cases};
use super::task::{Sizes, Task};
use crate::board::BoardError;
use crate::rules::Rules;
use crate::write::{Report, Style};

pub(super) const KEEPS_STATE: &str = "passes its smallest failing case when asked it again: \
    does it keep data from one call to the next, or make random choices?";

/// The test of one solution of LeetCode 2596. It displays as `ktour test` prints it.
///
/// ```
/// use ktour::{Answer, Trial};
/// let mut trial = Trial::new(false);
/// while let Some(case) = trial.untried().first() {
///     let starts_well = case.grid.cells()[0] == 0;
///     trial.record(Answer::Said(starts_well));
/// }
/// assert!(!trial.passed());
/// assert!(trial.diagnosis()[0].starts_with("accepts every illegal move"));
/// ```
#[derive(Clone, Debug)]
pub struct Trial {
    cases: Vec<Case>,
    answers: Vec<Answer>,
    /// The answer to the smallest failure when it was asked again.
    second_try: Option<Answer>,
    style: Style,
    /// How many times the answer was Python's `None`.
    nones: usize,
}

impl Trial {
    /// A trial on the [`cases`], and then, if `malformed`, on grids outside the problem's limits.
    pub fn new(malformed: bool) -> Self {
        let mut cases = cases();
        cases.extend(malformed.then(malformed_cases).into_iter().flatten());
        Self { cases, answers: Vec::new(), second_try: None, style: Style::default(), nones: 0 }
    }

    /// Keeps only the grids of these sizes. It fails if that leaves none.
    pub fn of_sizes(mut self, sizes: &Sizes) -> Result<Self, BoardError> {
        self.cases.retain(|case| sizes.0.contains(&case.grid.size()));
        let none = BoardError::Syntax("the grids of LeetCode 2596 have sizes 3-7");
        if self.cases.is_empty() { Err(none) } else { Ok(self) }
    }

    /// Sets how the report of the failing grid is displayed.
    #[must_use]
    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// The cases that have no answer yet, in the order that they are to be asked.
    pub fn untried(&self) -> &[Case] {
        &self.cases[self.answers.len()..]
    }

    /// Takes the answer to the first untried case, if there is one.
    pub fn record(&mut self, answer: Answer) {
        if !self.untried().is_empty() {
            let judged = as_leetcode_does(answer.clone());
            self.nones += usize::from(judged != answer);
            self.answers.push(judged);
        }
    }

    /// Takes the answer to the smallest failure, asked again and alone. If that is right, it was
    /// not the grid that made the solution fail, and the diagnosis says only that.
    pub fn record_second_try(&mut self, answer: Answer) {
        self.second_try = Some(as_leetcode_does(answer));
    }

    /// Whether every case has been answered, and rightly.
    pub fn passed(&self) -> bool {
        self.untried().is_empty() && self.failures().next().is_none()
    }

    /// The cases that failed, each with its answer.
    pub fn failures(&self) -> impl Iterator<Item = (&Case, &Answer)> {
        let tried = self.cases.iter().zip(&self.answers);
        tried.filter(|(case, answer)| **answer != Answer::Said(case.answer()))
    }

    /// The first failure of the smallest size. A grid with one fault comes before any with two.
    pub fn smallest_failure(&self) -> Option<(&Case, &Answer)> {
        self.failures().min_by_key(|(case, _)| (case.has_two_faults(), case.side()))
    }

    /// What the failures have in common, a sentence for each finding.
    pub fn diagnosis(&self) -> Vec<String> {
        let Some((smallest, answer)) = self.smallest_failure() else { return Vec::new() };
        if let Answer::Miscounted { answers, grids } = *answer {
            let too_few = format!("prints too few answers: {answers} for {grids} grids");
            let too_many = "prints more answers than there are grids".into();
            return vec![if answers < grids { too_few } else { too_many }];
        } else if self.second_try == Some(Answer::Said(smallest.answer())) {
            return vec![KEEPS_STATE.into()];
        }
        // A slip that grids with one fault show may also show on some with two, which adds nothing.
        let counts = |case: &Case| smallest.has_two_faults() || !case.has_two_faults();
        let cases: Vec<_> = self.cases.iter().filter(|case| counts(case)).cloned().collect();
        let answers = self.cases.iter().zip(&self.answers).filter(|(case, _)| counts(case));
        diagnose(&cases, &answers.map(|(_, answer)| answer.clone()).collect::<Vec<_>>())
    }

    /// The report. It fails only when memory runs out.
    pub fn findings(&self) -> Result<Findings, BoardError> {
        let (smallest, grids) = (self.smallest_failure(), counted(self.nones, "grid"));
        let remark = format!("it returns None for {grids}, which LeetCode counts as false");
        Ok(Findings {
            task: Some(Task::CHECKER.name),
            passed: self.passed(),
            tried: self.answers.len(),
            failed: self.failures().count(),
            untried: self.untried().len(),
            diagnosis: self.diagnosis(),
            remarks: Vec::from_iter((self.nones > 0).then_some(remark)),
            case: smallest.map(|(case, _)| case.to_string()),
            details: smallest.map_or(Ok(String::new()), |(case, it)| self.describe(case, it))?,
        })
    }

    /// A failing grid. Its faults are shown only if the solution missed them.
    fn describe(&self, case: &Case, answer: &Answer) -> Result<String, BoardError> {
        let mut text = format!(
            "\nThe smallest failing grid, to paste into LeetCode:\n{case}\n\
             The right answer is {}, but the solution {answer}\n",
            case.answer()
        );
        if *answer == Answer::Said(true) {
            let board = case.grid.clone().into();
            let report = Report::new(&board, &Rules::default())?.styled(self.style);
            report.verdict().faults.iter().take(2).for_each(|it| text += &format!("  {it}\n"));
            text += &report.diagram().to_string();
        }
        Ok(text)
    }
}

/// LeetCode counts Python's `None` as false.
fn as_leetcode_does(answer: Answer) -> Answer {
    if answer == Answer::Returned("None".into()) { Answer::Said(false) } else { answer }
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.findings().map_err(|_| fmt::Error)?.fmt(f)
    }
}
