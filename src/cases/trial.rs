//! A solution's answers, judged and put into words.

use std::fmt;

use super::case::{Answer, Case};
use super::diagnosis::diagnose;
use super::make::{cases, malformed_cases};
use crate::rules::Rules;
use crate::write::{Face, Report, Style};

/// The test of one solution. It displays as `ktour test` prints it.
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
    face: Face,
}

impl Trial {
    /// A trial on the [`cases`], and then, if `malformed`, on grids outside the problem's limits.
    pub fn new(malformed: bool) -> Self {
        let mut cases = cases();
        cases.extend(malformed.then(malformed_cases).into_iter().flatten());
        let (style, face) = Default::default();
        Self { cases, answers: Vec::new(), second_try: None, style, face }
    }

    /// Sets how the report of the failing grid is displayed.
    #[must_use]
    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Sets whose way of changing a rule that report's advice names.
    #[must_use]
    pub fn for_face(self, face: Face) -> Self {
        Self { face, ..self }
    }

    /// The cases that have no answer yet, in the order that they are to be asked.
    pub fn untried(&self) -> &[Case] {
        &self.cases[self.answers.len()..]
    }

    /// Takes the answer to the first untried case, if there is one.
    pub fn record(&mut self, answer: Answer) {
        if !self.untried().is_empty() {
            self.answers.push(answer);
        }
    }

    /// Takes the answer to the smallest failure, asked again and alone. If that is right, it was
    /// not the grid that made the solution fail, and the diagnosis says only that.
    pub fn record_second_try(&mut self, answer: Answer) {
        self.second_try = Some(answer);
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

    /// The first failure of the smallest size.
    pub fn smallest_failure(&self) -> Option<(&Case, &Answer)> {
        self.failures().min_by_key(|(case, _)| case.side())
    }

    /// What the failures have in common, a sentence for each finding.
    pub fn diagnosis(&self) -> Vec<String> {
        match self.smallest_failure() {
            Some((_, Answer::Miscounted { .. })) => diagnose(&self.cases, &self.answers),
            Some((case, _)) if self.second_try == Some(Answer::Said(case.answer())) => vec![
                "depends on more than the grid, such as on state kept between calls: \
                 it failed on the grid below, and then passed when asked again"
                    .into(),
            ],
            _ => diagnose(&self.cases, &self.answers),
        }
    }
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (failed, tried) = (self.failures().count(), self.answers.len());
        match self.untried().len() {
            0 if failed == 0 => writeln!(f, "passed: all {tried} cases")?,
            0 => writeln!(f, "failed: {failed} of {tried} cases")?,
            left => writeln!(f, "failed: {failed} of {tried} cases, with {left} more not tried")?,
        }
        let Some((case, answer)) = self.smallest_failure() else { return Ok(()) };
        self.diagnosis().iter().try_for_each(|sentence| writeln!(f, "  {sentence}"))?;
        writeln!(f, "\nThe smallest failing grid, to paste into LeetCode:\n{case}")?;
        writeln!(f, "The answer is {}, but the solution {answer}\n", case.answer())?;
        let board = case.grid.clone().into();
        let report = Report::new(&board, &Rules::default()).map_err(|_| fmt::Error)?;
        report.styled(self.style).for_face(self.face).fmt(f)
    }
}
