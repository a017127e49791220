//! What must hold of the reader on any input.

use std::io::Read;

use ktour::{Board, Format, Grid, Input, MoveList, Notation, Reader, Rules, is_valid};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::common;
use crate::common::arrival::assert_same_however_it_arrives;
use crate::common::reading::{assert_under, moves};
use crate::common::{read, seeded, squares_of};

/// Text between cells, around a row, between rows, and around the board.
type Layout = (&'static str, [&'static str; 2], &'static str, [&'static str; 2]);

const GRIDS: [Layout; 8] = [
    (",", ["[", "]"], ",", ["[", "]\n"]),
    (", ", ["{", "}"], ",\n ", ["grid = {", "};\n"]),
    (",\n    ", ["  [\n    ", "\n  ]"], ",\n", ["[\n", "\n]\n"]),
    (" ", ["", ""], "\n", ["", "\n\n"]),
    (",", ["", ""], "\r\n", ["Run 7 of 9\r\n", "\r\n"]),
    ("\t", ["", "\t"], "\n", ["", "\nSolved in 0.5 s\n"]),
    ("│", ["│", "│"], "\n├──┼──┤\n", ["┌──┬──┐\n", "\n└──┴──┘\n\n"]),
    (", ", ["[", "]"], "\n", ["", "\n\n"]),
];

const LISTS: [(Layout, bool); 4] = [
    ((" ", ["", ""], "\n", ["", "\n\n"]), true),
    ((" -> ", ["", ""], " -> ", ["Path: ", "\n"]), true),
    ((" ", ["", ""], "\n", ["", "\n\n"]), false),
    ((", ", ["", ""], ", ", ["[", "]\n"]), false),
];

/// A tour as rows of text, and how to join them.
#[derive(Clone, Debug)]
struct Printed(Vec<Vec<String>>, Layout);

impl Printed {
    fn text(&self) -> String {
        let Self(rows, (between_cells, [open, close], between_rows, [before, after])) = self;
        let rows: Vec<_> =
            rows.iter().map(|row| format!("{open}{}{close}", row.join(between_cells))).collect();
        format!("\n{before}{}{after}", rows.join(between_rows))
    }
}

/// Several tours in one layout, so that the fast path takes over.
fn batch() -> impl Strategy<Value = Vec<Printed>> {
    (5..8_usize, 5..14_usize, vec(any::<u64>(), 1..6), 0..GRIDS.len() + LISTS.len()).prop_map(
        |(height, width, seeds, form)| {
            let print = |seed| {
                let rows = common::tour(height, width, seed);
                let Some(&(layout, is_chess)) = LISTS.get(form.wrapping_sub(GRIDS.len())) else {
                    return Printed(
                        rows.iter().map(|row| row.iter().map(i32::to_string).collect()).collect(),
                        GRIDS[form],
                    );
                };
                let board = common::board(&rows);
                let notation = if is_chess { Notation::Chess } else { board.notation() };
                let names: Vec<_> = squares_of(&board)
                    .into_iter()
                    .map(|at| notation.name(at, board.size()))
                    .collect();
                Printed(names.chunks(width).map(<[String]>::to_vec).collect(), layout)
            };
            seeds.into_iter().map(print).collect()
        },
    )
}

fn batches() -> impl Strategy<Value = Vec<Printed>> {
    vec(batch(), 1..4).prop_map(|batches| batches.concat())
}

fn text_of(boards: &[Printed]) -> String {
    boards.iter().map(Printed::text).collect()
}

fn verdicts(text: &str) -> Vec<bool> {
    read(text)
        .iter()
        .map(|item| item.as_ref().is_ok_and(|board| is_valid(board, &Rules::ANY)))
        .collect()
}

const SCRAPS: [&str; 33] = [
    " . ",
    "{",
    "}",
    ";",
    "None",
    ".0",
    "move",
    "0",
    "1",
    "12",
    "-1",
    "123456789",
    "99999999999",
    " ",
    "  ",
    "\t",
    ",",
    "|",
    "\n",
    "\n",
    "\r\n",
    "[",
    "]",
    "(",
    ")",
    "a1",
    "N",
    "x",
    ".",
    "-",
    ":",
    "->",
    "│",
];

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_board_of_a_batch_is_read(boards in batches()) {
        prop_assert_eq!(verdicts(&text_of(&boards)), vec![true; boards.len()]);
    }

    #[test]
    fn a_damaged_board_never_passes_and_the_others_still_do(
        mut boards in batches(),
        (victim, row, col) in any::<(Index, Index, Index)>(),
        damage in 0..7,
        junk in select(&["2.5", "7x", "x", "?", "-7", "1e", "null"][..]),
    ) {
        let (victim, count) = (victim.index(boards.len()), boards.len());
        let rows = &mut boards[victim].0;
        let (row, col) = (row.index(rows.len()), col.index(rows[0].len()));
        let (line, cell) = (rows[row].clone(), rows[row][col].clone());
        match damage {
            0 => rows[row][col] = junk.into(),
            // A word after `(0,0)` leaves the square whole.
            1 => rows[row][col] = if cell.ends_with(')') { cell.replace(',', "x,") } else { cell + "x" },
            2 => drop(rows[row].remove(col)),
            3 => rows[row].insert(col, cell),
            4 => drop(rows.remove(row)),
            5 => rows.insert(row, line),
            _ => rows[row].truncate(col.max(1)),
        }
        let text = text_of(&boards);
        let found = verdicts(&text);
        prop_assert!(found.contains(&false), "{text}");
        // A whole board may have a row too many after it, which is then the error.
        let others = if damage == 5 { count - 1..=count } else { count - 1..=count - 1 };
        prop_assert!(others.contains(&found.iter().filter(|&&valid| valid).count()), "{text}");
    }

    #[test]
    fn a_stuck_cut_or_tiny_board_never_passes_and_the_others_still_do(
        mut boards in batches(),
        (victim, steps) in any::<(Index, Index)>(),
        damage in 0..3,
        filler in select(&["-1", ".", "X", "None", "nan", "*", "#", "?", "empty", "---", "...", "~", "o"][..]),
    ) {
        let (victim, count) = (victim.index(boards.len()), boards.len());
        let rows = &mut boards[victim].0;
        let (width, is_list) = (rows[0].len(), rows[0][0].parse::<usize>().is_err());
        let steps = 2 + steps.index(rows.len() * width - 2);
        match damage {
            // A list of fewer than twelve squares cannot happen to fill a smaller board.
            _ if is_list => *rows = rows.concat()[..steps % 9 + 3].chunks(width).map(<[String]>::to_vec).collect(),
            0 => rows.iter_mut().flatten().filter(|cell| cell.parse::<usize>().unwrap() >= steps).for_each(|cell| *cell = filler.into()),
            1 => *rows = rows.concat()[..steps.max(2 * width)].chunks(width).map(<[String]>::to_vec).collect(),
            _ => *rows = vec![vec!["0".into(), filler.into()], vec![filler.into(); 2]],
        }
        // Alone on two lines, a word that is no usual filler is prose.
        prop_assume!(is_list || damage < 2 || !["empty", "---", "...", "~", "o"].contains(&filler));
        let text = text_of(&boards);
        let found = verdicts(&text);
        prop_assert!(found.contains(&false), "{text}");
        prop_assert_eq!(found.iter().filter(|&&valid| valid).count(), count - 1, "{}", text);
    }

    #[test]
    fn no_reading_drops_an_unvisited_edge(
        mut boards in batch(),
        (victim, is_row, is_first) in any::<(Index, bool, bool)>(),
        filler in select(&["-1", "0", ".", "X", "x", "None", "*", "-", "--", "?"][..]),
    ) {
        let (victim, count) = (victim.index(boards.len()), boards.len());
        let rows = &mut boards[victim].0;
        prop_assume!(rows[0][0] == "0");
        let (height, width) = (rows.len(), rows[0].len());
        match is_row {
            true => rows.insert(if is_first { 0 } else { height }, vec![filler.into(); width]),
            false => rows.iter_mut().for_each(|row| row.insert(if is_first { 0 } else { width }, filler.into())),
        }
        let text = text_of(&boards);
        let found = verdicts(&text);
        prop_assert!(found.contains(&false), "{text}");
        prop_assert!(found.iter().filter(|&&valid| valid).count() >= count - 1, "{text}");
    }

    #[test]
    fn a_rectangle_is_square_numbers_only_if_the_user_says_so(side in 5..10_usize, seed: u64) {
        let path = squares_of(&common::board(&common::tour(side, side, seed)));
        let numbers: Vec<_> = path.iter().map(|at| (at.row * side as i32 + at.col).to_string()).collect();
        let text = Printed(numbers.chunks(side).map(<[String]>::to_vec).collect(), GRIDS[3]).text();
        prop_assert!(matches!(common::read_one(&text), Board::Grid(_)));
        let told = Rules { input: Some(Input::Indices), ..Rules::ANY };
        prop_assert_eq!(squares_of(&Board::from_text(text.as_bytes(), &told).unwrap()), path);
    }

    #[test]
    fn a_stated_form_and_size_leave_the_moves_no_say(side in 5..10_usize, seed: u64) {
        let rows = common::tour(side, side, seed);
        let path = squares_of(&common::board(&rows));
        let size = ktour::Size::new(side, side).ok();
        for numbers in [rows.concat(), path.iter().map(|at| at.row * side as i32 + at.col).collect()] {
            let text: String = numbers.iter().map(|number| format!("{number} ")).collect();
            let read = |input| Board::from_text(text.as_bytes(), &Rules { input: Some(input), size, ..Rules::ANY });
            prop_assert_eq!(read(Input::Grid), Ok(Grid::new(side, numbers.clone()).unwrap().into()));
            prop_assert_eq!(read(Input::Indices), Ok(MoveList::from_indices(&numbers, size, None).unwrap().into()));
        }
    }

    #[test]
    fn edited_text_reads_the_same_however_it_arrives(boards in batches(), edits in vec((any::<Index>(), select(&SCRAPS[..]), 0..3_usize), 0..4)) {
        let mut text = text_of(&boards).into_bytes();
        for (at, scrap, removed) in edits {
            let at = at.index(text.len() - 3);
            text.splice(at..at + removed, scrap.bytes());
        }
        assert_same_however_it_arrives(&text, &[1, 7, 100]);
    }

    #[test]
    fn noise_reads_the_same_however_it_arrives(lines in vec((vec(select(&SCRAPS[..]), 0..12), 1..14_usize), 0..6)) {
        let text: String = lines.iter().map(|(scraps, times)| scraps.concat().repeat(*times)).collect();
        assert_same_however_it_arrives(text.as_bytes(), &[1, 13]);
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    /// These lists are long enough to be read many lines at a time, and have files past `zz`.
    #[test]
    fn long_lists_read_the_same_however_they_arrive(
        cols in select(&[90, 750][..]),
        format in select(&[Format::Squares, Format::Pairs][..]),
        (per_line, end) in (1..12_usize, select(&["\n", "\r\n", " \n", "\r"][..])),
        edits in vec((any::<Index>(), select(&SCRAPS[..]), 0..3_usize), 0..6),
    ) {
        let (board, mut written) = (common::board(&common::tour(5, cols, 1)), Vec::new());
        ktour::write(&mut written, &board, format, None).unwrap();
        let squares = Vec::from_iter(str::from_utf8(&written).unwrap().split_whitespace());
        let list: String = squares.chunks(per_line).map(|line| line.join(" ") + end).collect();
        prop_assert_eq!(verdicts(&format!("{list}\n\n{list}")), [true, true]);
        let mut text = list.repeat(2).into_bytes();
        for (at, scrap, removed) in edits {
            let at = at.index(text.len() - 3);
            text.splice(at..at + removed, scrap.bytes());
        }
        assert_same_however_it_arrives(&text, &[1, 100]);
    }


    #[test]
    fn a_cut_at_any_byte_changes_nothing(boards in batch()) {
        let text = text_of(&boards).into_bytes();
        let whole: Vec<_> = Reader::new(&text[..], &Rules::ANY).collect();
        for at in 0..text.len() {
            prop_assert_eq!(&Reader::new(text[..at].chain(&text[at..]), &Rules::ANY).collect::<Vec<_>>(), &whole);
        }
    }
}

#[test]
fn awkward_text_reads_the_same_on_both_paths() {
    for text in [
        "1,4(0,2)->(2,3)->(1,1)1,4)1,4",
        "[a1]a1]a1]a1]a1]",
        "m7\re5\nmoe7\r",
        "0[]0[]0[]0[]0[]0[]",
        "\n0\na1[\n0\na1[\n[0",
        "0,3 1,2 2,0\n0 0\n1 2\n2 0\n0 0\n1 2\n",
        "[ ]int 0 3 6\n[]int 5 8 1\n[]int 2 7 4\n",
        "(6 1 4)\n(6 . 4)\n\na1 5\na1 .\n\n0,. 5,6,7\n0,3 5,6,7\n\n0 3 6\n. 8 .\n",
        "((6 1 4)) x ((6 1 4)) x ((6 . 4)) x ((6 . 4))",
        "NN[][][][][][][][][][]",
        "[[0\n[[0,1]]\n[[0,1]]\n[[0,1]]\n",
    ] {
        assert_same_however_it_arrives(text.as_bytes(), &[1]);
    }
}

/// The fast path starts late for the first of these: only once no more headings are held.
#[test]
fn a_batch_keeps_its_column_order_and_its_knight_letters() {
    let (size, start) = ("3x4".parse().ok(), "0,0".parse().ok());
    let rules = Rules { size, start, ..Rules::default() };
    for text in [format!("col,row\n{}\n", moves("(C,R)", " ")), moves("n@", " ") + "\n"] {
        assert_under(&rules, &text.repeat(1500), &"t".repeat(1500));
    }
}
