//! What the cases promise, against plain enumeration.

use std::collections::BTreeSet;

use super::case::offset;
use super::{Answer, Case, CaseKind, Trial, cases};
use crate::board::Square;

fn squares(side: usize) -> impl Iterator<Item = Square> + Clone {
    (0..side as i32).flat_map(move |row| (0..side as i32).map(move |col| Square::new(row, col)))
}

fn path(case: &Case) -> Vec<Square> {
    let at = |step| squares(case.side()).find(|&at| case.grid.get(at) == Some(step as i32));
    (0..=case.last_step()).map(|step| at(step).unwrap()).collect()
}

type Jumps = BTreeSet<(usize, (i32, i32))>;

fn jumps(side: usize) -> Jumps {
    let jump = |case: Case| match case.kind {
        CaseKind::Jump { step, from, to } => Some((step, offset(from, to))),
        _ => None,
    };
    cases().into_iter().filter(|case| case.side() == side).filter_map(jump).collect()
}

#[test]
fn each_case_has_the_fault_that_it_names_and_no_other() {
    let all = cases();
    assert!((500..800).contains(&all.len()) && all.is_sorted_by_key(Case::side));
    for case in all {
        let path = path(&case);
        let illegal = (1..path.len()).filter(|&step| !path[step - 1].attacks(path[step]));
        let mut faults: Vec<_> = illegal
            .map(|step| CaseKind::Jump { step, from: path[step - 1], to: path[step] })
            .collect();
        faults.extend((path[0] != Square::TOP_LEFT).then_some(CaseKind::Start(path[0])));
        match case.kind {
            CaseKind::TwoJumps => assert!(matches!(faults[..], [_, CaseKind::Jump { .. }])),
            CaseKind::StartAndJump => assert!(matches!(faults[..], [_, CaseKind::Start(_)])),
            kind => assert_eq!(faults, Vec::from_iter((!case.answer()).then_some(kind))),
        }
    }
}

/// Every step and jump of a walk with one illegal move.
fn enumerate(
    side: usize,
    path: &mut Vec<Square>,
    jump: Option<(usize, (i32, i32))>,
    all: &mut Jumps,
) {
    if path.len() == side * side {
        return all.extend(jump);
    }
    let here = path[path.len() - 1];
    for next in squares(side) {
        if !path.contains(&next) && (here.attacks(next) || jump.is_none()) {
            let jump =
                if here.attacks(next) { jump } else { Some((path.len(), offset(here, next))) };
            path.push(next);
            enumerate(side, path, jump, all);
            path.pop();
        }
    }
}

#[test]
fn every_jump_and_step_that_a_size_can_hold_is_there() {
    for side in 3..=7 {
        let mut possible = Jumps::new();
        if side <= 4 {
            enumerate(side, &mut vec![Square::TOP_LEFT], None, &mut possible);
        } else {
            // Nothing goes back to the top left, and only one colour can spare a jump within it.
            let colour = |at: Square| (at.row + at.col) as usize % 2;
            for from in squares(side) {
                let can_reach = |&to: &Square| colour(to) != colour(from) || colour(to) != side % 2;
                let targets = squares(side).skip(1).filter(|&to| to != from && !from.attacks(to));
                possible.extend(targets.filter(can_reach).map(|to| (1, offset(from, to))));
            }
            possible.extend((1..side * side).map(|step| (step, (0, 1))));
        }
        let parts = |all: Jumps| all.into_iter().unzip::<_, _, BTreeSet<_>, BTreeSet<_>>();
        assert_eq!(parts(jumps(side)), parts(possible), "{side}");
    }
}

#[test]
fn tours_start_everywhere_that_they_can_and_make_every_move() {
    for (side, starts) in [(5, 13), (6, 36), (7, 25)] {
        let mut tours = cases();
        tours.retain(|case| case.answer() || matches!(case.kind, CaseKind::Start(_)));
        tours.retain(|case| case.side() == side);
        assert_eq!(BTreeSet::from_iter(tours.iter().map(|case| path(case)[0])).len(), starts);
        let has_corner = |number| tours.iter().any(|case| case.grid.cells()[0] == number as i32);
        assert!(has_corner(side * side - 1) && has_corner(1) == (side == 6));
        tours.retain(Case::answer);
        assert_eq!(BTreeSet::from_iter(tours.iter().flat_map(Case::moves)).len(), 8);
        let has = |closed| tours.iter().any(|case| case.kind == CaseKind::Tour { closed });
        assert!(has(false) && has(true) == (side == 6));
    }
}

#[test]
fn each_move_is_lacked_by_some_tour_and_each_square_is_jumped_from_and_to() {
    let all = cases();
    for leap in crate::board::KNIGHT_MOVES {
        assert!(all.iter().any(|case| case.answer() && !case.moves().contains(&leap)));
    }
    for side in [6, 7] {
        let ends = |case: &Case| match case.kind {
            CaseKind::Jump { from, to, .. } if case.side() == side => Some((from, to)),
            _ => None,
        };
        let (from, to): (BTreeSet<_>, BTreeSet<_>) = all.iter().filter_map(ends).unzip();
        assert_eq!((from.len(), to.len()), (side * side, side * side - 1));
    }
}

#[test]
fn scattered_failures_are_put_down_to_no_slip() {
    for period in [2, 3, 7, 50] {
        let mut trial = Trial::new(false);
        for (index, case) in cases().iter().enumerate() {
            trial.record(Answer::Said(case.answer() != (index % period == 0)));
        }
        let diagnosis = trial.diagnosis();
        let is_modest =
            |it: &String| ["s some ", "s one ", "top-left"].iter().any(|w| it.contains(w));
        assert!(!diagnosis.is_empty() && diagnosis.iter().all(is_modest), "{diagnosis:?}");
    }
}
