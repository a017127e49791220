//! Every text form reads back as the same board, or is refused.

use ktour::{Board, First, Format, MoveResult, Rules, WriteError, explain, steps, write};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::common;
use crate::common::{board, drawn, read_one, seeded, squares_of};

const TEXT_FORMS: [Format; 5] =
    [Format::Grid, Format::Json, Format::Csv, Format::Squares, Format::Pairs];

fn written(board: &Board, format: Format, first: Option<First>) -> Result<String, WriteError> {
    let mut text = Vec::new();
    write(&mut text, board, format, first).map(|()| String::from_utf8(text).unwrap())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_tour_survives_any_two_forms(height in 3..12_usize, width in 7..40_usize, seed: u64, from_one: bool, turned: bool) {
        let tour = board(&if turned { common::tour(width, height, seed) } else { common::tour(height, width, seed) });
        let first = if from_one { First::One } else { First::Zero };
        for (one, other) in TEXT_FORMS.into_iter().flat_map(|one| TEXT_FORMS.map(|other| (one, other))) {
            let between = read_one(written(&tour, one, Some(First::One)).unwrap());
            let back = read_one(written(&between, other, Some(first)).unwrap());
            prop_assert_eq!((back.size(), squares_of(&back)), (tour.size(), squares_of(&tour)));
            prop_assert!(other == Format::Squares || explain(&back, &Rules::ANY).unwrap().first == first);
        }
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_grid_reads_back_the_same_or_is_refused(rows in (1..5_usize).prop_flat_map(|cols| vec(vec(prop_oneof![Just(-1), -2..6], cols), 1..6))) {
        let grid = board(&rows);
        let judged = |board: &Board| {
            let moves = steps(board, &Rules::ANY).unwrap().filter(|step| step.result != MoveResult::Missing);
            (board.size(), moves.map(|step| (step.from, step.to)).collect::<Vec<_>>())
        };
        for format in TEXT_FORMS {
            match written(&grid, format, None).map(read_one) {
                Ok(Board::Grid(back)) => prop_assert_eq!(&Board::Grid(back), &grid),
                Ok(list) => prop_assert_eq!(judged(&list), judged(&grid)),
                Err(error) => prop_assert!(matches!(error, WriteError::CannotHold(_))),
            }
        }
    }
}

/// Users keep these files, so every release must read them.
#[test]
fn the_written_forms_are_these() {
    let tour = board(&drawn("0 3 6 9\n11 8 1 4\n2 5 10 7"));
    let texts = [
        " 0  3  6  9\n11  8  1  4\n 2  5 10  7\n",
        "[[0,3,6,9],[11,8,1,4],[2,5,10,7]]\n",
        "0,3,6,9\n11,8,1,4\n2,5,10,7\n",
        "a3 c2 a1 b3 d2 b1 c3 d1\nb2 d3 c1 a2\n",
        "(0,0) (1,2) (2,0) (0,1) (1,3) (2,1) (0,2) (2,3)\n(1,1) (0,3) (2,2) (1,0)\n",
    ];
    for (format, text) in TEXT_FORMS.into_iter().zip(texts) {
        assert_eq!(written(&tour, format, None).unwrap(), text);
        assert_eq!(squares_of(&read_one(text)), squares_of(&tour));
    }
    assert_eq!(written(&tour, Format::Indices, None).unwrap(), "0 6 8 1 7 9 2 11\n5 3 10 4\n");
}

#[test]
fn the_one_square_board_is_always_in_brackets() {
    for format in TEXT_FORMS {
        assert_eq!(written(&read_one("[[0]]"), format, None).unwrap(), "[[0]]\n");
    }
}

#[test]
fn two_columns_are_pairs_unless_that_is_the_size_asked_for() {
    let is_list = |cells: &[i32], size: &str| {
        matches!(Board::from_table(2, cells.into(), size.parse().ok(), None), Ok(Board::Moves(_)))
    };
    let walk = [0, 0, 1, 2, 2, 0];
    assert!(is_list(&walk, "") && is_list(&walk, "3") && !is_list(&walk, "3x2"));
    assert!(!is_list(&walk[..4], "") && is_list(&walk[..2], "1"));
}

#[test]
fn a_far_square_on_a_line_of_its_own_is_kept() {
    let list = read_one("b2a4b6a8c7b5c3d5col1");
    assert_eq!(read_one(written(&list, Format::Squares, None).unwrap()), list);
}

#[test]
fn numbers_of_every_length_are_aligned() {
    let rows = drawn("0 -1 99999999\n100000000 12345 -1000000000\n7 10000 9999");
    let expected = "          0          -1    99999999\n  100000000       12345 -1000000000\n          7       10000        9999\n";
    assert_eq!(written(&board(&rows), Format::Grid, None).unwrap(), expected);
}

#[test]
fn a_form_that_would_bend_the_board_is_refused() {
    let reason =
        |text: &str, format| written(&read_one(text), format, None).unwrap_err().to_string();
    assert!(reason("a1 b3 a1 c2", Format::Grid).contains("revisits a1"));
    assert!(
        reason("[[1,2,3,4],[0,3,6,9],[11,8,1,4],[2,5,10,7]]", Format::Grid)
            .contains("would not be read back as the same")
    );
    assert!(reason("(0,0) (1,2) (30000,30000)", Format::Json).contains("nearly empty"));
    assert!(reason("[[0,3,6],[5,3,1],[2,7,4]]", Format::Pairs).contains("3 is repeated"));
    assert!(reason("[[0,3,6],[5,99999999999,1],[2,7,4]]", Format::Csv).contains("too long"));
}

#[test]
fn a_picture_has_every_number_and_marks_only_faults() {
    let picture = |text: &str| written(&read_one(text), Format::Svg, Some(First::One)).unwrap();
    let (good, bad) =
        (picture("[[0,3,6,9],[11,8,1,4],[2,5,10,7]]"), picture("[[0,3,6],[5,8,1],[2,7,4]]"));
    assert!((1..=12).all(|step| good.contains(&format!(">{step}</text>"))));
    assert!(!good.contains("dasharray") && bad.contains("dasharray"));
    assert!(picture("(0,0) (1,2) (30000,30000)").len() < 20_000);
}
