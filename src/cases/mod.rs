//! Test cases for solutions of LeetCode 2596, and what a solution's failures have in common.

mod case;
mod diagnosis;
mod family;
mod make;
mod search;
#[cfg(test)]
mod tests;
mod trial;

pub use case::{Answer, Case, CaseKind};
pub use make::cases;
pub use trial::Trial;
