//! Lines of squares: a move list, or names that only look like squares.

use std::mem::take;

use super::finding::{Finding, Form, Judgement};
use super::line::{Kind, Line};
use super::numbers::{are_a_pieces_moves, could_be_squares};
use super::paragraph::Paragraph;
use super::sentences;
use super::setting::Setting;
use crate::board::{BoardError, memory};
use crate::read::error::{Cause, Excerpt, ReadError};
use crate::read::item::{Bracket, What};
use crate::rules::Input;

pub(super) fn judge(list: &mut Paragraph, setting: &Setting) -> Judgement {
    // `1: (0,0)` or `0,0,a5` on each line is a table.
    let is_table_row = |line: &Line| {
        let has_words = line.has(|what| what.is_word() && !what.is_ornament());
        line.squares == 1 && line.numbers == list.first().numbers && line.numbers > 2 && !has_words
    };
    if list.height >= 3 && list.lines().all(is_table_row) {
        return sentences::judge_squares(list);
    }
    let (form, mut squares, flaw) = gather(list)?;
    if form == Form::Chess && setting.size.is_none_or(|size| size.cols() < 365) {
        drop_small_knights(&mut squares);
    }
    // Among indices, `[0, 7]` is two of them.
    let is_one_pair = form == Form::Pairs && matches!(squares[..], [a, b] if a != b);
    if is_one_pair && setting.input == Some(Input::Indices) && list.first().lead == 0 {
        return Ok(list.found(Form::Indices, squares));
    }
    let is_listed = list.first().has(|what| what == What::Open(Bracket::Square));
    if !setting.strict && are_other_names(list, form, &squares, setting) {
        return Ok(Finding::Prose);
    } else if squares.len() == 2 && (flaw.is_some() || !(is_listed || setting.is_size(1, 1))) {
        // `a1` and `["a1", "fast"]` are prose, and `["a1"]` is a list.
        let error = Cause::ShortList.on(list.first_line());
        return Ok(Finding::Lookalike(list.first().as_list(), error));
    } else if let Some(flaw) = flaw {
        return Err(flaw);
    }
    // `0,0;9,0;14,0` is a row of a grid with decimal commas.
    let cols = list.first().squares;
    if cols.min(list.height) >= 3 && squares.chunks(2).all(|pair| pair[1] == 0) {
        return Ok(list.found(Form::Grid { cols }, squares.into_iter().step_by(2).collect()));
    }
    drop_links(&mut squares);
    Ok(list.found(form, squares))
}

/// `na1 nb3` has a small letter for the knight, and not the files from 365 on.
fn drop_small_knights(squares: &mut [i32]) {
    if squares.iter().step_by(2).all(|file| (365..391).contains(file)) {
        squares.iter_mut().step_by(2).for_each(|file| *file -= 364);
    }
}

/// `a1-b3 b3-c5 c5-d3` gives each move's start and end, and is the path `a1 b3 c5 d3`.
fn drop_links(squares: &mut Vec<i32>) {
    if let [_, links @ .., _] = squares.as_chunks::<2>().0
        && links.len() >= 4
        && links.chunks(2).all(|link| link.len() == 2 && link[0] == link[1])
    {
        let mut places = 0..;
        squares.retain(|_| places.next().is_some_and(|place| place < 2 || place / 2 % 2 == 1));
    }
}

/// Whether what is spelt as squares is something else.
fn are_other_names(list: &Paragraph, form: Form, squares: &[i32], setting: &Setting) -> bool {
    let (pairs, first) = (squares.as_chunks::<2>().0, list.first());
    let &[[file, rank], ..] = pairs else { return false };
    // `(5,5)` and `(0,0)` above a grid.
    if pairs.len() < 3 && list.is_header {
        true
    } else if form == Form::Chess {
        // `V1 V2 V3`, `["v2"]`, `utf8 sha256 arm64`
        let is_one_name = list.height == 1 && pairs.iter().all(|pair| pair[0] == file);
        let is_odd = file > 8 || rank > 26;
        (is_odd && setting.size.is_none() && (is_one_name || pairs.len() < 3))
            || ((is_odd || first.lead != 0) && !could_be_squares(squares))
    } else {
        // `1/25`, `2/25`, `3/25`; `1920,1080 640,480`; `(2,1) (1,2) (-1,2) …`
        let is_progress = pairs.len() > 1
            && pairs.iter().all(|&[done, all]| all == rank && done <= all)
            && first.items.iter().all(|item| !item.what.is_square() || item.is_fraction());
        is_progress
            || (pairs.len() < 3 && !could_be_squares(squares))
            || are_a_pieces_moves(squares)
    }
}

/// The squares, and the first thing among them that is no separator or move number.
fn gather(list: &mut Paragraph) -> Result<(Form, Vec<i32>, Option<ReadError>), BoardError> {
    let first = list.row(0, 0).body().find(|(item, _)| item.what.is_square());
    let form = first.map_or(Form::Pairs, |(item, _)| Form::of(item.what));
    let is_other = |what: What| what.is_square() && Form::of(what) != form;
    if list.lines().all(|line| line.is_bare && line.kind == Kind::Squares && !line.has(is_other)) {
        return Ok((form, take(&mut list.numbers), None));
    }
    let (mut squares, mut flaw, mut count) = (Vec::new(), None, Count::default());
    for row in list.rows() {
        let (is_pair, is_placed) = (row.line.kind == Kind::Cells, row.line.may_be_quoted());
        let span = if is_pair { &row.line.fields } else { &row.line.body };
        for (item, numbers) in row.span(span.clone()) {
            let cause = match (item.what, numbers) {
                (what, _) if what.is_word() && !what.is_ornament() => {
                    flaw = flaw.or(Some(item.blame(Cause::NotASquare, row.at)));
                    None
                }
                // The result of a game, `1-0`.
                (what, [0, 1] | [1, 0]) if is_other(what) && row.at == list.last_line => None,
                (what, _) if is_other(what) => Some(Cause::MixedSquares),
                (What::Cells | What::Boxed, &[number]) if !is_pair => {
                    let column = if is_placed { item.column } else { 1 };
                    count.next(number, squares.len() / 2, (row.at, column))
                }
                (what, _) if what.is_cell() && (!is_pair || row.numbers.len() != 2) => {
                    Some(Cause::NotPairs)
                }
                _ => memory::extend(&mut squares, numbers).map(|()| None)?,
            };
            flaw = flaw.or(cause.map(|cause| cause.on(row.at)));
        }
    }
    Ok((form, squares, flaw.or(count.stray())))
}

/// The move numbers of a list.
#[derive(Default)]
struct Count {
    /// The latest, how many squares came before it, and its line and column.
    latest: Option<(i32, usize, (u64, u32))>,
    has_many: bool,
}

impl Count {
    /// They go up by one, or by the squares between: `1. a1 b3 2. c5`, `1. a1 b3 3. c5`.
    fn next(&mut self, found: i32, place: usize, at: (u64, u32)) -> Option<Cause> {
        let (before, since, _) = self.latest.replace((found, place, at))?;
        self.has_many = true;
        let (rise, squares) = (i64::from(found) - i64::from(before), (place - since) as i64);
        (squares == 0 || (rise != 1 && rise != squares))
            .then_some(Cause::Miscounted { found, before })
    }

    /// One number is a move number only before the first square: not in `a1 b3 7 c5`.
    fn stray(self) -> Option<ReadError> {
        let (number, _, (line, column)) =
            self.latest.filter(|latest| latest.1 > 0 && !self.has_many)?;
        Some(Cause::NotASquare(Excerpt::new(number.to_string().as_bytes())).at(line, column))
    }
}
