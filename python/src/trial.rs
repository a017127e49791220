//! A Python function, put to the test cases.

use std::os::raw::c_ulong;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{ptr, thread};

use ktour::{Answer, Case, Face};
use pyo3::exceptions::{PyBaseException, PyKeyboardInterrupt};
use pyo3::prelude::*;
use pyo3::{create_exception, ffi};

use crate::error::value_error;

create_exception!(ktour, TimeUp, PyBaseException, "Raised in a solution that takes too long.");

/// How often the clock is looked at. A solution that catches `TimeUp` gets another this soon.
const TICK: Duration = Duration::from_millis(20);

/// The result of `test`: true when every case passed. Its repr is the command's report.
#[pyclass(frozen, module = "ktour")]
pub struct Trial(ktour::Trial);

#[pymethods]
impl Trial {
    /// Whether every case passed.
    #[getter]
    fn passed(&self) -> bool {
        self.0.passed()
    }

    /// What the failures have in common, a sentence for each finding.
    #[getter]
    fn diagnosis(&self) -> Vec<String> {
        self.0.diagnosis()
    }

    /// The smallest failing grid, if any.
    #[getter]
    fn grid(&self) -> Option<Vec<&[i32]>> {
        self.0.smallest_failure().map(|(case, _)| case.grid.rows().collect())
    }

    fn __bool__(&self) -> bool {
        self.passed()
    }

    fn __repr__(&self) -> String {
        self.0.to_string().trim_end().into()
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

    /// Raises `TimeUp` in the solution's thread if that is due, and else withdraws it.
    fn enforce(&self, py: Python) {
        let began = *self.began.lock().unwrap_or_else(PoisonError::into_inner);
        let is_due = began.is_some_and(|began| began.elapsed() > self.limit);
        let error = if is_due { py.get_type::<TimeUp>().as_ptr() } else { ptr::null_mut() };
        // SAFETY: the GIL is held, and the exception's type lives as long as the interpreter.
        unsafe { ffi::PyThreadState_SetAsyncExc(self.thread as _, error) };
    }

    fn ask(&self, solve: &Bound<PyAny>, case: &Case) -> PyResult<Answer> {
        let py = solve.py();
        self.set(Some(Instant::now()));
        let result = solve.call1((case.grid.rows().collect::<Vec<_>>(),));
        let is_late = self.set(None).is_some_and(|began| began.elapsed() > self.limit);
        self.enforce(py);
        Ok(match result {
            Err(error) if error.is_instance_of::<PyKeyboardInterrupt>(py) => return Err(error),
            _ if is_late => Answer::TimedOut(self.limit),
            Err(error) => Answer::Crashed(error.to_string()),
            Ok(value) => {
                match [true, false].into_iter().find(|&it| value.eq(it).unwrap_or(false)) {
                    Some(answer) => Answer::Said(answer),
                    None => Answer::Returned(format!("{value:?}")),
                }
            }
        })
    }

    fn ask_all(&self, solve: &Bound<PyAny>, trial: &mut ktour::Trial) -> PyResult<()> {
        while let Some(case) = trial.untried().first() {
            let answer = self.ask(solve, case)?;
            trial.record(answer.clone());
            if matches!(answer, Answer::TimedOut(_)) {
                return Ok(());
            }
        }
        if let Some((case, _)) = trial.smallest_failure() {
            trial.record_second_try(self.ask(solve, case)?);
        }
        Ok(())
    }
}

/// The work of `ktour.test`.
#[pyfunction]
pub fn conduct(solve: &Bound<PyAny>, malformed: bool, timeout: f64) -> PyResult<Trial> {
    let py = solve.py();
    let limit = Duration::try_from_secs_f64(timeout).ok().filter(|limit| !limit.is_zero());
    let clock = &Clock {
        began: Mutex::default(),
        limit: limit.ok_or_else(|| value_error("timeout is a number of seconds above 0"))?,
        thread: py.import("threading")?.call_method0("get_ident")?.extract()?,
    };
    let mut trial = ktour::Trial::new(malformed).for_face(Face::Python);
    thread::scope(|scope| {
        let (running, finished) = mpsc::channel::<()>();
        let watch = thread::Builder::new().spawn_scoped(scope, move || {
            while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                Python::try_attach(|py| clock.enforce(py));
            }
        })?;
        let asked = clock.ask_all(solve, &mut trial);
        drop(running);
        let _ = py.detach(|| watch.join());
        asked
    })?;
    Ok(Trial(trial))
}
