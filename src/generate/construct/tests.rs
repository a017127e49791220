//! Tries every block that any board can be cut into, which is why construction cannot fail.

use std::ops::RangeInclusive;

use super::block::{Block, Role, Side};
use super::cut::Cuts;
use crate::board::{Size, Square};
use crate::generate::TourRequest;
use crate::search::random::Random;

/// The extent of a block across the direction in which it was cut.
const BREADTHS: RangeInclusive<usize> = 3..=11;

/// The lengths that a side is cut into: for the block that holds the start, and for the others.
fn lengths(breadth: usize) -> (RangeInclusive<usize>, &'static [usize]) {
    if breadth == 3 { (9..=12, &[4, 8]) } else { (6..=11, &[6, 8, 10]) }
}

/// Every set of sides that can lead on. A board less than six wide is not cut lengthwise.
fn ways_on(breadth: usize, upright: bool) -> impl Iterator<Item = [bool; 4]> {
    let flanks = if upright { 0b1100 } else { 0b0011 };
    let sets = (0..16).filter(move |sides| breadth >= 6 || sides & flanks == 0);
    sets.map(|sides| std::array::from_fn(|side| sides & (1 << side) != 0))
}

fn size(breadth: usize, length: usize, upright: bool) -> Size {
    if upright { Size::new(length, breadth) } else { Size::new(breadth, length) }.unwrap()
}

fn assert_has_path(block: Block) {
    assert!(block.puzzle().solve(&mut Random(0)).is_some(), "{block:?}");
}

#[test]
fn sides_are_cut_only_into_the_lengths_tried_here() {
    for breadth in BREADTHS {
        let (homes, others) = lengths(breadth);
        let cuts = Cuts::for_board(size(breadth, 100, false));
        for side in *homes.start() as i32..100 {
            for start in 0..side {
                let home = cuts.home(side, start);
                assert!(home.contains(&start) && homes.contains(&home.len()), "{start} of {side}");
                for mut rest in [home.start, side - home.end] {
                    while rest != 0 {
                        assert!(others.contains(&(cuts.next(rest) as usize)), "{rest}");
                        rest -= cuts.next(rest);
                    }
                }
            }
        }
    }
}

#[test]
fn every_home_block_has_a_path() {
    for breadth in BREADTHS {
        // Wider blocks meet both ways round as it is.
        for upright in [false, true].into_iter().filter(|&upright| breadth < 6 || !upright) {
            for size in lengths(breadth).0.map(|length| size(breadth, length, upright)) {
                let starts = (0..size.squares()).map(|index| size.square(index));
                for (start, closed) in starts.flat_map(|start| [(start, false), (start, true)]) {
                    let role = Role::Home { start, closed };
                    if (TourRequest { size, start, closed }).obstacle().is_none() {
                        ways_on(breadth, upright)
                            .for_each(|leads_on| assert_has_path(Block { size, role, leads_on }));
                    }
                }
            }
        }
    }
}

#[test]
fn every_detour_block_has_a_path() {
    let headings = [(1, 0), (-1, 0), (0, 1), (0, -1)];
    for (breadth, (side, (down, right))) in
        BREADTHS.flat_map(|breadth| Side::ALL.into_iter().zip(headings).map(move |h| (breadth, h)))
    {
        let upright = down != 0;
        for size in lengths(breadth).1.iter().map(|&length| size(breadth, length, upright)) {
            // Only a neighbour's breadth decides where its doors are, so a twin stands for any.
            let twin = Block {
                size,
                role: Role::Home { start: Square::TOP_LEFT, closed: false },
                leads_on: std::array::from_fn(|other| other == side as usize),
            };
            let (down, right) = (down * size.rows() as i32, right * size.cols() as i32);
            for door in twin.doors() {
                let [a, b] = door.squares.map(|at| Square::new(at.row + down, at.col + right));
                for role in [Role::Detour { from: a, to: b }, Role::Detour { from: b, to: a }] {
                    ways_on(breadth, upright)
                        .filter(|leads_on| !leads_on[side as usize ^ 1])
                        .for_each(|leads_on| assert_has_path(Block { size, role, leads_on }));
                }
            }
        }
    }
}
