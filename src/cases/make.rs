//! Which cases there are.

use std::sync::LazyLock;

use super::case::{Case, CaseKind};
use super::sample::sample;
use crate::board::Grid;

/// Several hundred grids within the limits of LeetCode 2596, smallest first and the same on every
/// run. Most bad ones have one fault, since a second could hide a slip. A few have two that cancel.
///
/// ```
/// for case in ktour::cases() {
///     let rows: Vec<_> = case.grid.rows().collect();
///     assert_eq!(ktour::check_valid_grid(&rows), case.answer(), "{}", case.tests());
/// }
/// ```
pub fn cases() -> Vec<Case> {
    static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| (3..=7).flat_map(sample).collect());
    CASES.clone()
}

/// Grids outside the problem's limits: 1×1, repeats and numbers out of range.
pub(super) fn malformed_cases() -> Vec<Case> {
    let (ordinary, mut cases) = (cases(), Vec::new());
    let mut add = |side: i32, cells: Vec<i32>| {
        let stray = cells.iter().find(|cell| !(0..side * side).contains(cell));
        let repeated = (1..cells.len()).find(|&at| cells[..at].contains(&cells[at]));
        let kind = (stray.map(|&number| CaseKind::OutOfRange(number)))
            .or(repeated.map(|at| CaseKind::Repeat(cells[at])))
            .unwrap_or(CaseKind::Tour { closed: false });
        cases.extend(Grid::new(side as usize, cells).map(|grid| Case { grid, kind }));
    };
    [0, 1, -1].into_iter().for_each(|cell| add(1, vec![cell]));
    for side in 3..=7 {
        let last = side * side - 1;
        add(side, vec![0; last as usize + 1]);
        let is_tour = |case: &&Case| case.answer() && case.side() == side as usize;
        let Some(tour) = ordinary.iter().find(is_tour).map(|it| it.grid.cells()) else { continue };
        add(side, tour.iter().map(|step| step + 1).collect());
        for step in [1, last / 2, last] {
            // A negative index counts from the end in Python, and 256 is lost in a byte.
            let strays = [-1, last + 1, step - last - 1, step + 256, i32::MAX, i32::MIN];
            let mut numbers = [[0, step - 1, (step - 2).max(0)].as_slice(), &strays].concat();
            numbers.sort_unstable();
            numbers.dedup();
            for number in numbers {
                add(side, tour.iter().map(|&old| if old == step { number } else { old }).collect());
            }
        }
    }
    cases
}
