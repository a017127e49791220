//! Lines of squares: a move list, or names that only look like squares.

use std::mem::take;

use super::columns;
use super::finding::{Finding, Likeness};
use super::numbers::{both_vary, could_be_squares};
use super::paragraph::Paragraph;
use super::setting::{Form, Setting, form_of};
use super::shape::{Kind, Shape};
use crate::board::memory;
use crate::read::error::{Cause, Excerpt, ReadError};
use crate::read::line::{Bracket, What};
use crate::read::word::Meaning;
use crate::rules::Input;

/// The files of an ordinary chessboard.
const FILES: i32 = 8;

pub(super) fn judge(
    list: &mut Paragraph,
    below: Option<usize>,
    setting: &Setting,
) -> Result<Finding, ReadError> {
    // `1: (0,0)` or `0,0,a5` on each line.
    let is_column = |shape: &Shape| {
        shape.squares == 1
            && shape.numbers > 2
            && shape.title == 0
            && shape.numbers == list.first().numbers
    };
    if list.height >= 3
        && list.shapes().all(is_column)
        && !list
            .items
            .iter()
            .any(|item| item.what.is_word() && item.what != What::Word(Meaning::Frame))
    {
        return columns::judge_squares(list, setting);
    }
    let (line, wording) = (list.first_line(), list.first().wording);
    let (form, mut squares, flaw) = gather(list)?;
    let count = squares.len() / 2;
    let is_listed = list.items.iter().any(|item| item.what == What::Open(Bracket::Square));
    let is_named = setting.strict
        || matches!(
            (setting.input, form),
            (Some(Input::Squares), Form::Chess) | (Some(Input::Pairs), Form::Pairs)
        );
    // `na1 nb3` has a small letter for the knight, and not files past 364.
    if form == Form::Chess
        && squares.iter().step_by(2).all(|file| (365..391).contains(file))
        && setting.size.is_none_or(|size| size.cols() < 365)
    {
        squares.iter_mut().step_by(2).for_each(|file| *file -= 364);
    }
    let is_prose = match form {
        // `(5,5)` and `(0,0)` above a grid.
        _ if count < 3 && below.is_some() => true,
        _ if is_named => false,
        // `V1 V2 V3` above a table, `utf8 sha256 arm64`, `["v2"]`
        Form::Chess => {
            let is_one_file = squares.iter().step_by(2).all(|&file| file == squares[0]);
            let is_odd =
                (squares[0] > FILES || !(1..=26).contains(&squares[1])) && setting.size.is_none();
            (is_one_file && list.height == 1 && (below.is_some() || is_odd))
                || (count < 3 && is_odd)
                || !could_be_squares(&squares)
        }
        // `1/25`, `2/25`, `3/25`
        _ => {
            count > 1
                && ((!both_vary(&squares)
                    && squares[1] > 2
                    && squares.iter().all(|&done| done <= squares[1])
                    && squares.iter().step_by(2).is_sorted())
                    || (count < 3 && !could_be_squares(&squares))
                    || are_leaps(&squares))
        }
    };
    if is_prose {
        return Ok(Finding::Prose);
    } else if count == 1 && !is_listed && !setting.is_size(1, 1) {
        return Ok(Finding::Lookalike(Likeness::List { wording }, Cause::ShortList.on(line)));
    } else if let Some(flaw) = flaw {
        return Err(flaw);
    }
    // `0,0;9,0;14,0` is a grid with decimal commas.
    let cols = list.first().squares;
    if form == Form::Pairs
        && cols >= 3
        && list.height >= 3
        && count == cols * list.height
        && squares.iter().skip(1).step_by(2).all(|&fraction| fraction == 0)
    {
        return setting.found(Form::Grid { cols }, squares.into_iter().step_by(2).collect(), list);
    }
    // `a1-b3 b3-c5` gives each move's start and end.
    let pairs = squares.as_chunks::<2>().0;
    if count >= 6 && count % 2 == 0 && pairs[1..count - 1].chunks(2).all(|link| link[0] == link[1])
    {
        let mut places = 0..;
        squares.retain(|_| places.next().is_some_and(|place| place < 2 || place / 2 % 2 == 1));
    }
    let is_turned =
        list.above.and_then(|above| above.names).is_some_and(|names| names.col < names.row);
    if is_turned && form == Form::Pairs {
        squares.chunks_mut(2).for_each(|pair| pair.swap(0, 1));
    }
    setting.found_list(form, squares, list)
}

/// Whether pairs are a table of a piece's moves, which cancel out: `(2,1) (1,2) (-1,2) …`.
pub(super) fn are_leaps(pairs: &[i32]) -> bool {
    let pairs = pairs.as_chunks::<2>().0;
    (4..=16).contains(&pairs.len())
        && pairs.iter().all(|&pair| pair != [0, 0] && pairs.contains(&pair.map(i32::wrapping_neg)))
}

/// The squares, and the first thing among them that is no separator or move number.
fn gather(list: &mut Paragraph) -> Result<(Form, Vec<i32>, Option<ReadError>), ReadError> {
    let first = list.row(&list.records[0], 0).body().find(|(item, _)| item.what.is_square());
    let form = first.map_or(Form::Pairs, |(item, _)| form_of(item.what));
    let is_bare =
        |shape: &Shape| shape.is_bare && (shape.kind == Kind::Squares || shape.numbers == 2);
    if list.shapes().all(is_bare)
        && list.items.iter().all(|item| !item.what.is_square() || form_of(item.what) == form)
    {
        return Ok((form, take(&mut list.numbers), None));
    }
    let (mut squares, mut flaw) = (Vec::new(), None);
    // The latest move number, how many squares came before it, and how many such numbers there are.
    let (mut latest, mut counted) = (None::<(i32, usize, ReadError)>, 0);
    for row in list.rows() {
        let is_pair = row.shape.kind == Kind::Cells;
        for (item, numbers) in row.span(if is_pair { row.shape.fields } else { row.shape.body }) {
            let fault =
                match item.what {
                    What::Word(Meaning::Frame | Meaning::Dash) => None,
                    What::Word(_) => Some(item.blame(
                        if is_pair { Cause::NotANumber } else { Cause::NotASquare },
                        row.line,
                    )),
                    what if is_pair && what.is_cell() && row.shape.numbers == 2 => {
                        memory::extend(&mut squares, numbers).map(|()| None)?
                    }
                    what if what.is_square() && form_of(what) == form => {
                        memory::extend(&mut squares, numbers).map(|()| None)?
                    }
                    // The result of a game, `1-0`.
                    What::Pairs
                        if row.line == list.last_line
                            && counted > 1
                            && matches!(numbers, [0, 1] | [1, 0]) =>
                    {
                        None
                    }
                    what if what.is_square() => Some(Cause::MixedSquares.on(row.line)),
                    what if what.is_cell() && (is_pair || numbers.len() > 1) => {
                        Some(Cause::NotPairs.on(row.line))
                    }
                    what if what.is_cell() => {
                        let (found, place) = (numbers[0], squares.len() / 2);
                        let fault = latest.take().filter(|&(before, since, _)| {
                            ![1, (place - since) as i64]
                                .contains(&(i64::from(found) - i64::from(before)))
                                || place == since
                        });
                        let stray = || {
                            Cause::NotASquare(Excerpt::new(found.to_string().as_bytes()))
                                .at(row.line, if row.shape.may_be_quoted { item.column } else { 1 })
                        };
                        (latest, counted) = (
                            Some((
                                found,
                                place,
                                if counted == 0 { stray() } else { Cause::ShortList.into() },
                            )),
                            counted + 1,
                        );
                        fault.map(|(before, ..)| Cause::Miscounted { found, before }.on(row.line))
                    }
                    _ => None,
                };
            flaw = flaw.or(fault);
        }
    }
    // One number is a move number only before the first square.
    let stray = latest.filter(|&(_, place, _)| counted == 1 && place > 0).map(|(.., error)| error);
    Ok((form, squares, flaw.or(stray)))
}
