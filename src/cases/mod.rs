//! Tests for a learner's solution, and what its failures have in common.
//!
//! A checker (LeetCode 2596) is given grids by a [`Trial`]. A solver is asked for tours by a
//! [`SolverTrial`]. Both end in [`Findings`].

mod attempt;
mod case;
mod diagnosis;
mod family;
mod findings;
mod make;
mod map;
mod sample;
mod slips;
mod solver_trial;
mod task;
#[cfg(test)]
mod tests;
mod trial;

pub use case::{Answer, Case, CaseKind};
pub use findings::Findings;
pub use make::cases;
pub use solver_trial::SolverTrial;
pub use task::{Question, Sizes, Task};
pub use trial::Trial;
