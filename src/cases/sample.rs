//! The grids of one size, picked from a long series of random walks that cover the board.
//!
//! Each walk is the one before with its end reversed, which changes just one move. A walk becomes
//! a case when it is the first to have some [`Feature`].

use rustc_hash::FxHashSet;

use super::case::{Case, CaseKind, offset};
use crate::board::{Grid, KNIGHT_MOVES, Square};
use crate::search::random::Random;

/// The tests show that this many rounds find every jump, step and start that a size can hold.
const ROUNDS: usize = 12_000;
const CHANGES_IN_A_ROUND: usize = 6;

/// Something that at least one case of each size should have.
#[derive(PartialEq, Eq, Hash)]
enum Feature {
    /// A valid tour leaves the corner for the first square, and ends on the second.
    Ends(Square, Square),
    /// A valid tour never makes this move, so a checker that forgot the move still accepts it.
    Lacks((i32, i32)),
    Start(Square),
    /// A tour from another start has the corner at this step, and perhaps step 1 a move from it.
    CornerAt(usize, bool),
    Jump((i32, i32)),
    JumpAt(usize, i32),
    JumpFrom(Square),
    JumpTo(Square),
    /// Two jumps add up to two knight's moves by this way of measuring a move.
    Cancel(usize),
    StartAndJump(bool),
}

pub(super) fn sample(side: i32) -> Vec<Case> {
    // Each round begins from the latest walk that starts top-left and has the fewest jumps.
    let mut best: Vec<_> = (0..side * side).map(|at| Square::new(at / side, at % side)).collect();
    let (mut random, mut seen, mut cases) = (Random(2596), FxHashSet::default(), Vec::new());
    let mut fewest_jumps = best.len();
    for round in 0..ROUNDS {
        let mut walk = best.clone();
        for change in 0..CHANGES_IN_A_ROUND {
            // Most rounds begin with a jump or two. A few turn the walk round, to move its start.
            reverse_the_end(&mut walk, change < [0, 1, 1, 1, 2][round % 5], &mut random);
            if round % 8 == 0 && change % 3 == 1 {
                walk.reverse();
            }
            let is_jump = |&step: &usize| !walk[step - 1].attacks(walk[step]);
            let jumps: Vec<_> = (1..walk.len()).filter(is_jump).collect();
            if jumps.len() <= fewest_jumps && walk[0] == Square::TOP_LEFT {
                (best, fewest_jumps) = (walk.clone(), jumps.len());
            }
            let Some((kind, features)) = describe(&walk, &jumps) else { continue };
            let known = seen.len();
            seen.extend(features);
            if seen.len() > known {
                let mut cells = Vec::from_iter(0..side * side);
                cells.sort_by_key(|&step| walk[step as usize]);
                cases.extend(Grid::new(side as usize, cells).map(|grid| Case { grid, kind }));
            }
        }
    }
    cases.sort_by_key(|case| !case.answer());
    cases
}

/// Goes from a random square straight to the walk's end, and on backwards from there.
fn reverse_the_end(walk: &mut [Square], may_jump: bool, random: &mut Random) {
    let end = walk[walk.len() - 1];
    let cuts: Vec<_> = (0..walk.len()).filter(|&at| may_jump || walk[at].attacks(end)).collect();
    if let Some(cut) = cuts.get(random.below(cuts.len().max(1) as u64) as usize) {
        walk[cut + 1..].reverse();
    }
}

/// What a walk would test, unless it has too many faults to be a case.
fn describe(walk: &[Square], jumps: &[usize]) -> Option<(CaseKind, Vec<Feature>)> {
    use Feature::*;
    let (start, last) = (walk[0], walk.len() - 1);
    Some(match (start == Square::TOP_LEFT, jumps) {
        (true, []) => {
            let is_made = |leap| walk.windows(2).any(|two| offset(two[0], two[1]) == leap);
            let lacked = KNIGHT_MOVES.into_iter().filter(|&leap| !is_made(leap)).map(Lacks);
            let kind = CaseKind::Tour { closed: walk[last].attacks(start) };
            (kind, lacked.chain([Ends(walk[1], walk[last])]).collect())
        }
        (false, []) => {
            let corner = [1, 2, last].into_iter().find(|&step| walk[step] == Square::TOP_LEFT);
            let corner = CornerAt(corner.unwrap_or(0), walk[1].attacks(Square::TOP_LEFT));
            (CaseKind::Start(start), vec![Start(start), corner])
        }
        (true, &[step]) => {
            let (from, to) = (walk[step - 1], walk[step]);
            // The first and last moves get several jumps, since a loop's bounds often miss them.
            let at = JumpAt(step, if step == 1 || step == last { to.row % 3 } else { 0 });
            let features = vec![Jump(offset(from, to)), at, JumpFrom(from), JumpTo(to)];
            (CaseKind::Jump { step, from, to }, features)
        }
        (true, &[one, other]) => {
            let measures = |(a, b): (u32, u32)| [a + b, a * b, a * a + b * b];
            let [a, b] = [one, other].map(|step| measures(walk[step - 1].distance(walk[step])));
            let cancels = |&by: &usize| a[by] + b[by] == 2 * measures((1, 2))[by];
            (CaseKind::TwoJumps, (0..3).filter(cancels).map(Cancel).collect())
        }
        (false, &[step]) => (CaseKind::StartAndJump, vec![StartAndJump(step % 2 == 0)]),
        _ => return None,
    })
}
