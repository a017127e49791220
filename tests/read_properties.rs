//! What must hold of the reader on any input.

mod common;

use std::io::Read;

use common::arrival::assert_same_however_it_arrives;
use common::{read, seeded, squares_of};
use ktour::{Notation, Reader, Rules, is_valid};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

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
    (5..8_usize, 5..14_usize, vec(any::<u64>(), 1..4), 0..GRIDS.len() + LISTS.len()).prop_map(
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
            1 => rows[row][col] = cell + "x",
            2 => drop(rows[row].remove(col)),
            3 => rows[row].insert(col, cell),
            4 => drop(rows.remove(row)),
            5 => rows.insert(row, line),
            _ => rows[row].truncate(col.max(1)),
        }
        let text = text_of(&boards);
        let found = verdicts(&text);
        prop_assert!(found.contains(&false), "{text}");
        prop_assert_eq!(found.iter().filter(|&&valid| valid).count(), count - 1, "{}", text);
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
            1 => *rows = rows.concat()[..steps.max(width)].chunks(width).map(<[String]>::to_vec).collect(),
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

    #[test]
    fn a_cut_at_any_byte_changes_nothing(boards in batch()) {
        let text = text_of(&boards).into_bytes();
        let whole: Vec<_> = Reader::new(&text[..], &Rules::ANY).collect();
        for at in 0..text.len() {
            prop_assert_eq!(&Reader::new(text[..at].chain(&text[at..]), &Rules::ANY).collect::<Vec<_>>(), &whole);
        }
    }
}

/// Fails once, and then goes on.
struct Hiccup(bool);

impl Read for Hiccup {
    fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
        if std::mem::take(&mut self.0) { Err(std::io::ErrorKind::TimedOut.into()) } else { Ok(0) }
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn reading_ahead_changes_nothing(boards in batches(), cut in 0..200_000_usize, fails: bool) {
        let boards = text_of(&boards);
        let many = boards.repeat(1_500_000 / boards.len());
        let text = format!("{many}{} {many}", "w".repeat(300_000)).into_bytes();
        let (early, late) = text.split_at(text.len() - cut);
        let read = |ahead: bool| -> Vec<_> {
            Reader::new(early.chain(Hiccup(fails)).chain(late), &Rules::ANY).read_ahead(ahead).collect()
        };
        prop_assert!(read(true) == read(false));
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
