//! Which cases there are.

use super::case::{Case, CaseKind, offset};
use super::search::{Plan, Search, When};
use crate::board::{Grid, KNIGHT_MOVES, Square};

/// The two squares that a knight reaches from the top left.
const EXITS: [Square; 2] = [Square::new(1, 2), Square::new(2, 1)];

/// Several hundred grids within the limits of LeetCode 2596, smallest first and the same on every
/// run. Each is a tour or has exactly one fault, so that no fault hides behind another.
///
/// ```
/// for case in ktour::cases() {
///     let rows: Vec<_> = case.grid.rows().collect();
///     assert_eq!(ktour::check_valid_grid(&rows), case.answer(), "{}", case.tests());
/// }
/// ```
pub fn cases() -> Vec<Case> {
    (3..=7).flat_map(|side| Maker::new(side).all()).collect()
}

/// Grids outside the problem's limits: 1×1, repeats and numbers out of range.
pub(super) fn malformed_cases() -> Vec<Case> {
    let mut cases = Vec::new();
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
        let Some(tour) = Search::new(side).any([Plan::default()]) else { continue };
        let tour = numbered(side, &tour);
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

fn numbered(side: i32, path: &[Square]) -> Vec<i32> {
    let mut cells = vec![0; path.len()];
    (0..).zip(path).for_each(|(step, at)| cells[(at.row * side + at.col) as usize] = step);
    cells
}

/// The cases of one size.
struct Maker {
    side: i32,
    last: usize,
    search: Search,
    cases: Vec<Case>,
}

impl Maker {
    fn new(side: i32) -> Self {
        let last = (side * side - 1) as usize;
        Self { side, last, search: Search::new(side), cases: Vec::new() }
    }

    fn all(mut self) -> Vec<Case> {
        // Smaller boards have no tour from any square.
        if self.side >= 5 {
            self.tours();
            self.other_starts();
        }
        self.jumps();
        self.cases
    }

    fn tours(&mut self) {
        let pinned = |pins: &[_]| Plan { pins: pins.into(), ..Plan::default() };
        for end in self.search.squares().skip(1) {
            self.add([pinned(&[(self.last, end)])]);
        }
        for [out, back] in [EXITS, [EXITS[1], EXITS[0]]] {
            self.add([pinned(&[(1, out)])]);
            self.add([pinned(&[(1, out), (self.last, back)])]);
        }
        // These tell a solution that lacks one move from one that rejects everything.
        // On 6×6 they take long to find.
        if self.side != 6 {
            for leap in KNIGHT_MOVES {
                self.add([Plan { without: Some(leap), ..Plan::default() }]);
            }
        }
    }

    fn other_starts(&mut self) {
        let starts = self.search.squares().skip(1);
        let from =
            |start, pins: &[_]| Plan { pins: [&[(0, start)], pins].concat(), ..Plan::default() };
        starts.clone().for_each(|start| self.add([from(start, &[])]));
        // A solution that sets out from the top left, whatever it holds, can follow these.
        let corner = Square::TOP_LEFT;
        for exit in EXITS {
            self.add([from(exit, &[(1, corner)])]);
            self.add([from(exit, &[(self.last, corner)])]);
            for step in [2, self.last] {
                let near = starts.clone().filter(|start| start.attacks(exit));
                self.add(near.map(|start| from(start, &[(1, exit), (step, corner)])));
            }
        }
    }

    fn jumps(&mut self) {
        let squares = self.search.squares();
        let jump = |when, to| Plan { jump: Some((when, to)), ..Plan::default() };
        let mut illegal: Vec<_> = (squares.clone())
            .flat_map(|from| squares.clone().skip(1).map(move |to| (from, to)))
            .filter(|&(from, to)| from != to && !from.attacks(to))
            .collect();
        illegal.sort_by_key(|&(from, to)| offset(from, to));
        let between = |&(from, to): &_| jump(When::From(from), to);
        for alike in illegal.chunk_by(|a, b| offset(a.0, a.1) == offset(b.0, b.1)) {
            self.add(alike.iter().map(between));
        }
        for step in 1..=self.last {
            let wanted = if step == 1 || step == self.last { 3 } else { 1 };
            for _ in self.count(|at, _, _| at == step)..wanted {
                self.add(squares.clone().skip(1).map(|to| jump(When::AtStep(step), to)));
            }
        }
        for square in squares {
            if self.count(|_, from, _| from == square) == 0 {
                self.add(illegal.iter().filter(|(from, _)| *from == square).map(between));
            }
            if self.count(|_, _, to| to == square) == 0 {
                self.add(illegal.iter().filter(|(_, to)| *to == square).map(between));
            }
        }
    }

    /// How many of the jumps so far are like this.
    fn count(&self, wanted: impl Fn(usize, Square, Square) -> bool) -> usize {
        let is_wanted = |case: &&Case| match case.kind {
            CaseKind::Jump { step, from, to } => wanted(step, from, to),
            _ => false,
        };
        self.cases.iter().filter(is_wanted).count()
    }

    /// Adds a case that meets one of the plans, if any can be met.
    fn add(&mut self, plans: impl IntoIterator<Item = Plan>) {
        let Some(path) = self.search.any(plans) else { return };
        let kind = match (1..path.len()).find(|&step| !path[step - 1].attacks(path[step])) {
            Some(step) => CaseKind::Jump { step, from: path[step - 1], to: path[step] },
            None if path[0] != Square::TOP_LEFT => CaseKind::Start(path[0]),
            None => CaseKind::Tour { closed: path[self.last].attacks(path[0]) },
        };
        let grid = Grid::new(self.side as usize, numbered(self.side, &path));
        let case = grid.ok().map(|grid| Case { grid, kind });
        self.cases.extend(
            case.filter(|case| self.cases.iter().all(|old| old.kind != kind || old != case)),
        );
    }
}
