//! The test of a solver: which questions it is asked, and the report on its answers.

use std::collections::BTreeMap;

use super::attempt::{Attempt, Outcome, board_in};
use super::case::{Answer, counted};
use super::findings::Findings;
use super::task::{Question, Sizes, Task};
use super::trial::KEEPS_STATE;
use super::{map, slips};
use crate::board::{BoardError, First};
use crate::generate::{GenerateError, checked_start, exists};
use crate::rules::{Input, Rules};
use crate::write::{Report, Style};

/// The test of a solution that finds tours, as a [`Trial`](super::Trial) is of one that checks them.
#[derive(Clone, Debug)]
pub struct SolverTrial {
    task: Option<&'static str>,
    /// How the solver is called, with placeholders.
    call: String,
    rules: Rules,
    questions: Vec<Question>,
    /// One for each number that steps may count from. A single answer can fit both: a lone 0 is
    /// either a start or an unvisited square. So the solver's way is told from all its answers.
    sheets: Vec<Sheet>,
    /// Larger boards than this are not asked, because one of this many squares timed out.
    max_squares: usize,
    passed_second_try: bool,
    only_prints: bool,
}

/// The answers, judged as if steps count from `first`.
#[derive(Clone, Debug)]
struct Sheet {
    first: First,
    attempts: BTreeMap<usize, Attempt>,
    smallest_failure: Option<(Question, Answer)>,
}

impl SolverTrial {
    /// The test of a program. `call` is its command line, with placeholders for
    /// [`Question::fill`]. If one of them is for the start, it is asked every start.
    pub fn new(call: &str, sizes: &Sizes, rules: &Rules) -> Result<Self, GenerateError> {
        let mut questions = Vec::new();
        for &size in &sizes.0 {
            let starts = match checked_start(size, rules)? {
                _ if Question::has_start(call) && rules.start.is_none() => (0..size.squares())
                    .map(|index| size.square(index))
                    .filter(|&at| rules.shape.as_ref().is_none_or(|shape| shape.contains(at)))
                    .map(Some)
                    .collect(),
                start => vec![start],
            };
            let numbered = (questions.len()..).zip(starts);
            questions.extend(numbered.map(|(index, start)| Question { index, size, start }));
            if call.contains("{n}") && size.rows() != size.cols() {
                Err(BoardError::Syntax("this solver is given only n, so sizes must be square"))?;
            } else if questions.len() > 100_000 {
                Err(BoardError::Syntax("that is more than 100,000 cases: ask fewer sizes"))?;
            }
        }
        let firsts = rules.first.map_or(vec![First::Zero, First::One], |first| vec![first]);
        let sheet = |first| Sheet { first, attempts: BTreeMap::new(), smallest_failure: None };
        Ok(Self {
            task: None,
            call: call.into(),
            rules: rules.clone(),
            questions,
            sheets: firsts.into_iter().map(sheet).collect(),
            max_squares: usize::MAX,
            passed_second_try: false,
            only_prints: false,
        })
    }

    /// The test of a task's function, on these sizes or else on the task's own.
    pub fn of(task: Task, sizes: Option<Sizes>, rules: &Rules) -> Result<Self, GenerateError> {
        let sizes = sizes.map_or_else(|| task.sizes.parse(), Ok)?;
        let rules = Rules { first: rules.first.or(Some(First::Zero)), ..rules.clone() };
        let trial = Self::new(task.call, &sizes, &rules)?;
        let mut questions = trial.untried();
        // The one task that gives a start promises a tour from it.
        let has_tour = |it: &Question| exists(it.size, &trial.rules_for(*it, First::Zero));
        questions.retain(|it| !Question::has_start(task.call) || has_tour(it) != Ok(false));
        if questions.is_empty() {
            Err(BoardError::Syntax("no such tour exists, so there is nothing to ask"))?;
        }
        Ok(Self { task: Some(task.name), questions, ..trial })
    }

    fn rules_for(&self, question: Question, first: First) -> Rules {
        let (size, start) = (Some(question.size), question.start.map(Into::into));
        Rules { size, start, first: Some(first), ..self.rules.clone() }
    }

    /// The questions that are still to be asked, smallest first.
    pub fn untried(&self) -> Vec<Question> {
        self.questions.iter().copied().filter(|&question| self.wants(question)).collect()
    }

    /// Whether a question is still to be asked. A time-out ends the larger sizes.
    pub fn wants(&self, question: Question) -> bool {
        question.size.squares() <= self.max_squares
            && !self.sheets[0].attempts.contains_key(&question.index)
    }

    /// Judges an answer. It fails if that needs to know whether a tour exists, and cannot tell.
    pub fn record(&mut self, question: Question, answer: &Answer) -> Result<(), GenerateError> {
        let rules = self.rules_for(question, First::Zero);
        for sheet in &mut self.sheets {
            let rules = Rules { first: Some(sheet.first), ..rules.clone() };
            let attempt = Attempt::of(question, answer, &rules)?;
            if attempt.outcome == Outcome::TimedOut {
                self.max_squares = self.max_squares.min(question.size.squares());
            }
            let smallest = sheet.smallest_failure.as_ref().map_or(usize::MAX, |it| it.0.index);
            if attempt.outcome.is_failure() && question.index < smallest {
                sheet.smallest_failure = Some((question, answer.clone()));
            }
            sheet.attempts.insert(question.index, attempt);
        }
        Ok(())
    }

    /// The sheet whose numbering leaves the solver with the fewest faults.
    fn sheet(&self) -> &Sheet {
        let faults = |sheet: &&Sheet| -> usize {
            let attempts = sheet.attempts.values();
            attempts.map(|it| 2 * it.fault_count + usize::from(it.outcome.is_failure())).sum()
        };
        self.sheets.iter().min_by_key(faults).unwrap_or(&self.sheets[0])
    }

    /// The first failure of the smallest size.
    pub fn smallest_failure(&self) -> Option<&(Question, Answer)> {
        self.sheet().smallest_failure.as_ref()
    }

    /// Takes the answer to the smallest failure, asked again and alone, and what else it printed.
    pub fn record_second_try(&mut self, answer: &Answer, printed: &str) {
        let outcome = |answer: &Answer| {
            let &(question, _) = self.smallest_failure()?;
            let rules = self.rules_for(question, self.sheet().first);
            Some(Attempt::of(question, answer, &rules).ok()?.outcome)
        };
        let (again, aside) = (outcome(answer), outcome(&Answer::Printed(printed.into())));
        self.passed_second_try = matches!(again, Some(Outcome::Tour | Outcome::NoTour));
        self.only_prints = (again, aside) == (Some(Outcome::GaveUp), Some(Outcome::Tour));
    }

    /// The report. It fails only when memory runs out.
    pub fn findings(&self, style: Style) -> Result<Findings, BoardError> {
        let mut all: Vec<_> = self.sheet().attempts.values().collect();
        all.retain(|attempt| attempt.question.size.squares() <= self.max_squares);
        let count = |is: fn(Outcome) -> bool| all.iter().filter(|it| is(it.outcome)).count();
        let (tried, failed) = (all.len(), count(Outcome::is_failure));
        let slow = count(|outcome| outcome == Outcome::Slow);
        let slow = (slow > 0).then(|| counted(slow, "case")).map(|cases| {
            format!("it ran out of time on {cases} where no tour exists, which is allowed")
        });
        let is_told_wrongly = |it: &&Attempt| it.crashed_with_no_tour == it.outcome.is_failure();
        let exit =
            (self.task.is_none() && failed > 0 && all.iter().all(is_told_wrongly)).then(|| {
                "to say that there is no tour, print that to standard output and exit with 0".into()
            });
        let mut diagnosis = slips::diagnose(&all, self.rules.piece, self.only_prints);
        diagnosis.extend(self.passed_second_try.then(|| KEEPS_STATE.into()));
        Ok(Findings {
            task: self.task,
            passed: failed == 0 && tried == self.questions.len(),
            tried,
            failed,
            untried: self.questions.len() - tried,
            diagnosis,
            remarks: slow.into_iter().chain(exit).collect(),
            case: self.smallest_failure().map(|(question, _)| question.fill(&self.call)),
            details: map::draw(&all) + &self.describe_smallest(style)?,
        })
    }

    /// The call that repeats the smallest failure, and what is wrong with its answer.
    fn describe_smallest(&self, style: Style) -> Result<String, BoardError> {
        let Some((question, answer)) = self.smallest_failure() else { return Ok(String::new()) };
        let rules = self.rules_for(*question, self.sheet().first);
        let wrong = match board_in(answer, &rules) {
            Ok(Some(board)) => {
                // With an input form, the report gives no advice about a flag that `test` lacks.
                let report = Report::new(&board, &Rules { input: Some(Input::Grid), ..rules })?;
                report.styled(style).with_why_if_small()?.to_string()
            }
            _ if matches!(answer, Answer::Crashed(_)) => format!("The solution {answer}\n"),
            Ok(None) => format!("A tour exists, but the solution {answer}\n"),
            Err(why) => format!("The solution's answer cannot be read: {why}\n"),
        };
        let from = question.start.map(|start| format!(" from {start}")).unwrap_or_default();
        let (size, call) = (question.size, question.fill(&self.call));
        Ok(format!("\nThe smallest failure is {size}{from}. To repeat it:\n  {call}\n\n{wrong}"))
    }
}
