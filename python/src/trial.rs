//! A Python function, put to the test cases.

use std::os::raw::c_ulong;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{ptr, thread};

use ktour::{Answer, Findings, Question, Rules, SolverTrial, Style, Task};
use pyo3::exceptions::{PyBaseException, PyKeyboardInterrupt};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use pyo3::{create_exception, ffi};

use crate::error::{board_error, generate_error, value_error};

create_exception!(ktour, TimeUp, PyBaseException, "Raised in a solution that takes too long.");

/// How often the clock is looked at. A solution that catches `TimeUp` gets another this soon.
const TICK: Duration = Duration::from_millis(20);

/// The test of one solution: true when every case passed. Its repr is the command's report.
#[pyclass(frozen, module = "ktour")]
pub struct Trial {
    findings: Findings,
    grid: Option<Vec<Vec<i32>>>,
}

#[pymethods]
impl Trial {
    /// Whether every case passed.
    #[getter]
    fn passed(&self) -> bool {
        self.findings.passed
    }

    /// What the failures have in common, a sentence for each finding.
    #[getter]
    fn diagnosis(&self) -> Vec<String> {
        self.findings.diagnosis.clone()
    }

    /// The smallest failing case, if any: a checker's grid as text, or the call of a solver.
    #[getter]
    fn case(&self) -> Option<&str> {
        self.findings.case.as_deref()
    }

    /// The smallest grid that a checker fails on, if any.
    #[getter]
    fn grid(&self) -> Option<Vec<Vec<i32>>> {
        self.grid.clone()
    }

    fn __bool__(&self) -> bool {
        self.passed()
    }

    fn __repr__(&self) -> String {
        self.findings.to_string().trim_end().into()
    }
}

/// When the call under way began. It is used only with the GIL held, so that `TimeUp` is raised
/// in the solution or not at all.
struct Clock {
    began: Mutex<Option<Instant>>,
    limit: Duration,
    thread: c_ulong,
}

impl Clock {
    fn set(&self, began: Option<Instant>) -> Option<Instant> {
        std::mem::replace(&mut self.began.lock().unwrap_or_else(PoisonError::into_inner), began)
    }

    /// Raises `TimeUp` in the solution's thread if it is out of time, and else cancels any such.
    fn enforce(&self, py: Python) {
        let began = *self.began.lock().unwrap_or_else(PoisonError::into_inner);
        let is_due = began.is_some_and(|began| began.elapsed() > self.limit);
        let error = if is_due { py.get_type::<TimeUp>().as_ptr() } else { ptr::null_mut() };
        // SAFETY: the GIL is held, and the exception's type lives as long as the interpreter.
        unsafe { ffi::PyThreadState_SetAsyncExc(self.thread as _, error) };
    }

    /// `arguments` is a line as a harness is given it: a JSON grid, or a few numbers.
    fn ask(&self, solve: &Bound<PyAny>, arguments: &str) -> PyResult<Answer> {
        let py = solve.py();
        let arguments = py.import("json")?.call_method1("loads", (format!("[{arguments}]"),))?;
        let arguments = PyTuple::new(py, arguments.extract::<Vec<Bound<PyAny>>>()?)?;
        self.set(Some(Instant::now()));
        let result = solve.call1(arguments).and_then(|value| value.extract::<String>());
        let is_late = self.set(None).is_some_and(|began| began.elapsed() > self.limit);
        self.enforce(py);
        Ok(match result {
            Err(error) if error.is_instance_of::<PyKeyboardInterrupt>(py) => return Err(error),
            _ if is_late => Answer::TimedOut(self.limit),
            Err(error) => Answer::Crashed(error.to_string()),
            Ok(value) => value.parse().map_or(Answer::Returned(value), Answer::Said),
        })
    }

    fn test_checker(&self, solve: &Bound<PyAny>, mut trial: ktour::Trial) -> PyResult<Trial> {
        let mut is_in_time = true;
        while let Some(case) = trial.untried().first().filter(|_| is_in_time) {
            let answer = self.ask(solve, &case.to_string())?;
            is_in_time = !matches!(answer, Answer::TimedOut(_));
            trial.record(answer);
        }
        let smallest = trial.smallest_failure().map(|(case, _)| case.clone());
        if let Some(case) = smallest.as_ref().filter(|_| is_in_time) {
            trial.record_second_try(self.ask(solve, &case.to_string())?);
        }
        let grid = smallest.map(|case| case.grid.rows().map(Vec::from).collect());
        Ok(Trial { findings: trial.findings().map_err(board_error)?, grid })
    }

    fn test_solver(
        &self,
        solve: &Bound<PyAny>,
        task: Task,
        mut trial: SolverTrial,
    ) -> PyResult<Trial> {
        let ask = |question: Question| self.ask(solve, &question.fill(task.arguments()));
        for question in trial.untried() {
            if trial.wants(question) {
                trial.record(question, &ask(question)?).map_err(generate_error)?;
            }
        }
        match trial.smallest_failure() {
            None | Some((_, Answer::TimedOut(_))) => {}
            Some(&(question, _)) => trial.record_second_try(&ask(question)?, ""),
        }
        Ok(Trial { findings: trial.findings(Style::default()).map_err(board_error)?, grid: None })
    }
}

/// The work of `ktour.test`. `solve` calls the function `name`, and spells what it returns.
#[pyfunction]
pub fn conduct(
    solve: &Bound<PyAny>,
    name: &str,
    parameters: usize,
    size: Option<&str>,
    malformed: bool,
    timeout: f64,
) -> PyResult<Trial> {
    let task = Task::of(name, parameters).unwrap_or(Task::CHECKER);
    let sizes = size.map(str::parse).transpose().map_err(board_error)?;
    let py = solve.py();
    let limit = Duration::try_from_secs_f64(timeout).ok().filter(|limit| !limit.is_zero());
    let clock = &Clock {
        began: Mutex::default(),
        limit: limit.ok_or_else(|| value_error("timeout is a number of seconds above 0"))?,
        thread: py.import("threading")?.call_method0("get_ident")?.extract()?,
    };
    let test = || {
        if task == Task::CHECKER {
            let trial = sizes.iter().try_fold(ktour::Trial::new(malformed), ktour::Trial::of_sizes);
            return clock.test_checker(solve, trial.map_err(board_error)?);
        } else if malformed {
            return Err(value_error("malformed is for a checker, and this is a solver"));
        }
        let trial = SolverTrial::of(task, sizes, &Rules::default()).map_err(generate_error)?;
        clock.test_solver(solve, task, trial)
    };
    thread::scope(|scope| {
        let (running, finished) = mpsc::channel::<()>();
        let watch = thread::Builder::new().spawn_scoped(scope, move || {
            while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                Python::try_attach(|py| clock.enforce(py));
            }
        })?;
        let trial = test();
        drop(running);
        let _ = py.detach(|| watch.join());
        trial
    })
}
