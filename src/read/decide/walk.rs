//! Moves given one to a sentence, record or table row: which [`columns`] are a walk, if any.

use super::columns::{self, Column, Names, opens_records};
use super::finding::{Finding, Form, Found, Judgement, Likeness};
use super::line::Line;
use super::matrix::Matrix;
use super::numbers::{
    Extent, SMALLEST_TOUR, are_in_order, both_vary, could_be_squares, could_be_steps,
    cover_a_board, keep_one_leap,
};
use super::paragraph::Paragraph;
use super::setting::Setting;
use crate::board::{Board, Grid, memory};
use crate::read::error::{Cause, ReadError};
use crate::read::item::{Bracket, What};
use crate::read::word::Meaning;

/// Sentences or records.
#[inline]
pub(super) fn judge_words(text: &Paragraph, setting: &Setting) -> Judgement {
    let may_name_a_square = |line: &Line| {
        line.squares > 0
            || line.has(|what| matches!(what, What::Word(Meaning::Col | Meaning::Step)))
    };
    match text.numbers.len() {
        ..2 => Ok(Finding::Prose),
        ..6 if !text.lines().any(may_name_a_square) => Ok(Finding::Prose),
        _ => judge_sentences(text, setting),
    }
}

fn judge_sentences(text: &Paragraph, setting: &Setting) -> Judgement {
    // Where three lines are alike, lines that begin otherwise are only a title or a summary.
    let series = text.runs.iter().map(|(run, _)| run).max_by_key(|run| run.count);
    let lead = series.filter(|run| run.count >= 3).map(|run| run.line.lead);
    let rows = text
        .rows()
        .filter(|row| lead.is_none_or(|lead| row.line.lead == lead) && !is_about_search(row.line));
    let columns = columns::of_rows(rows.clone())?;
    if let Some(mut walk) = Walk::among(&columns)? {
        // `[{"row": 0, "col": 0}]` is a list however short.
        let is_listed = text.lines().any(|line| line.items.windows(2).any(opens_records));
        if (is_listed && walk.is_named) || walk.is_meant(setting) {
            if let Some(start) = walk.start(text, setting) {
                memory::reserve(&mut walk.squares, 2)?;
                walk.squares.splice(..0, start.iter().copied());
            }
            return walk.read(text);
        } else if walk.is_named && walk.len() < 3 {
            let error = Cause::ShortList.on(walk.from[0].lines[0]);
            return Ok(Finding::Lookalike(walk.likeness(text), error));
        }
    }
    // Squares in no one pattern: `Go to a1, then b3. Next comes c5 …`
    let items = rows.flat_map(|row| row.span(0..row.line.items.len()));
    let squares = items.filter(|(item, _)| item.what.is_square()).flat_map(|(_, numbers)| numbers);
    let squares: Vec<i32> = squares.take(1 << 12).copied().collect();
    if squares.len() >= 2 * SMALLEST_TOUR && cover_a_board(&squares) && !are_in_order(&squares) {
        return Err(Cause::Scattered.on(text.first_line()));
    }
    // `Path: a1 b3`, which may be beside `Path:` and a whole list.
    let short = text.samples().rfind(|row| row.line.squares > 0);
    Ok(match short.map(|row| (row.line.as_list(), row.at)) {
        None | Some((Likeness::List { wording: 0, .. }, _)) => Finding::Prose,
        Some((likeness, line)) => Finding::Lookalike(likeness, Cause::ShortList.on(line)),
    })
}

/// `Attempt 3: start (0,0) failed`, but not `Run 3, move 1: a1` or a long list under a title.
fn is_about_search(line: &Line) -> bool {
    let is_data = |what| what == What::Word(Meaning::Step) || what == What::Open(Bracket::Curly);
    line.items.len() < 24
        && line.has(|what| what == What::Word(Meaning::Search))
        && !line.has(is_data)
}

/// Lines without words, each with a square and some numbers: `1: (0,0)`.
pub(super) fn judge_squares(list: &Paragraph) -> Judgement {
    let columns = columns::of_rows(list.rows())?;
    let squares = columns.iter().find(|it| it.what.is_square() && it.len() == list.height);
    let squares = squares.ok_or_else(|| Cause::MixedSquares.on(list.first_line()))?;
    let mut walk = Walk::of(&columns, [squares; 2], memory::copied(&squares.numbers)?);
    // `w1 120`, `w2 135`
    if !could_be_squares(&walk.squares) || !(both_vary(&walk.squares) || walk.is_counted()) {
        return Ok(Finding::Prose);
    }
    walk.steps = walk.steps.or(columns.iter().find(|it| it.what.is_cell() && columns.len() == 2));
    walk.read(list)
}

/// A table under a heading that names its rows and columns.
pub(super) fn judge_table(table: &mut Paragraph, names: Names, setting: &Setting) -> Judgement {
    let filler = table.samples().find_map(|row| {
        let word = row.line.items.iter().find(|item| item.what.is_filler());
        word.map(|word| word.blame(Cause::NotANumber, row.at))
    });
    let matrix = Matrix::of(table, setting)?;
    let (cols, cells) = (matrix.cols, matrix.into_cells()?);
    filler.map_or(Ok(()), Err)?;
    let columns = names.columns(&cells, cols, [table.first_line(), table.last_line])?;
    let walk = Walk::among(&columns)?.ok_or_else(|| Cause::NotPairs.on(table.first_line()))?;
    walk.read(table)
}

/// Some squares, and the columns that they come from.
struct Walk<'a> {
    squares: Vec<i32>,
    from: [&'a Column; 2],
    /// They are called row and column, or they follow `Move 3`.
    is_named: bool,
    /// The column of their move numbers, and the last of any other numbers.
    steps: Option<&'a Column>,
    other: Option<&'a Column>,
}

impl<'a> Walk<'a> {
    fn of(columns: &'a [Column], from: [&'a Column; 2], squares: Vec<i32>) -> Self {
        let is_own = |column: &Column| from.iter().any(|own| std::ptr::eq(*own, column));
        let mut beside = columns
            .iter()
            .filter(|it| it.what.is_cell() && it.len() == from[0].len() && !is_own(it));
        let named = beside.clone().find(|column| column.is_step());
        let is_named = match from.map(|column| (column.meaning, column.place)) {
            [(Meaning::Row | Meaning::Cross, _), (Meaning::Col, _)] => true,
            [(Meaning::Step, 1), (Meaning::Step, 2)] => true,
            _ => from[0].what.is_square() && (named.is_some() || from[0].meaning == Meaning::Step),
        };
        let steps = named.or(beside.clone().find(|column| column.counts()));
        Self { squares, from, is_named, steps, other: beside.rfind(|column| !column.counts()) }
    }

    /// The column of squares, or the two columns of numbers, that are most like a walk.
    fn among(columns: &'a [Column]) -> Result<Option<Self>, ReadError> {
        let mut walks = Vec::new();
        for (at, one) in columns.iter().enumerate() {
            let next =
                columns[at + 1..].iter().find(|it| it.what.is_square() == one.what.is_square());
            walks.extend(match next {
                _ if one.what.is_square() => Self::of_squares(columns, one, next)?,
                Some(next) => Self::of_numbers(columns, [one, next])?,
                None => None,
            });
        }
        walks.retain(|it| could_be_squares(&it.squares) && (it.is_named || both_vary(&it.squares)));
        Ok(walks.into_iter().rev().max_by_key(|walk| (walk.squares.len(), walk.is_named)))
    }

    /// `from a1 to b3` above `from b3 to c5` is one path, and `b3 from a1` only looks back.
    fn of_squares(
        columns: &'a [Column],
        one: &'a Column,
        next: Option<&Column>,
    ) -> Result<Option<Self>, ReadError> {
        let mut squares = memory::copied(&one.numbers)?;
        let ends =
            next.filter(|next| next.len() == one.len()).map_or(&[][..], |next| &next.numbers);
        let links = squares[2..].chunks(2).zip(ends.chunks(2)).filter(|(a, b)| a == b).count();
        if 2 * links >= one.len() {
            if links + 1 < one.len() {
                return Err(Cause::Scattered.on(one.lines[0]));
            }
            memory::extend(&mut squares, &ends[ends.len() - 2..])?;
        } else if one.meaning == Meaning::From {
            return Ok(None);
        }
        Ok(Some(Self::of(columns, [one; 2], squares)))
    }

    fn of_numbers(
        columns: &'a [Column],
        mut from: [&'a Column; 2],
    ) -> Result<Option<Self>, ReadError> {
        if from.map(|column| column.meaning) == [Meaning::Col, Meaning::Row] {
            from.reverse();
        }
        let (mut walk, [rows, cols]) = (Self::of(columns, from, Vec::new()), from);
        if rows.len() != cols.len() {
            // A record has lost its row or its column.
            let is_damaged = walk.is_named && rows.len().min(cols.len()) >= 3;
            return if is_damaged { Err(Cause::Scattered.on(rows.lines[0])) } else { Ok(None) };
        }
        memory::reserve(&mut walk.squares, 2 * rows.len())?;
        walk.squares.extend(rows.numbers.iter().zip(&cols.numbers).flat_map(|(&a, &b)| [a, b]));
        // Numbers under other names, as in `visit 0 0`, must do more to be taken for squares.
        let is_board = || rows.len() >= SMALLEST_TOUR && cover_a_board(&walk.squares);
        let is_walk = walk.is_named
            || (!rows.numbers.is_sorted() && (keep_one_leap(&walk.squares) || is_board()))
            || (!rows.counts() && is_board());
        Ok(is_walk.then_some(walk))
    }

    fn len(&self) -> usize {
        self.from[0].len()
    }

    fn is_counted(&self) -> bool {
        self.steps.is_some_and(Column::counts)
    }

    /// The column that gives each square's step, if squares come in order: `cell 0,1 holds 12`.
    fn cells(&self) -> Option<&'a Column> {
        let cells = self.steps.filter(|steps| steps.is_step()).or(self.other)?;
        let is_board =
            self.len() >= 9 && are_in_order(&self.squares) && cover_a_board(&self.squares);
        (is_board && !cells.counts() && could_be_steps(&cells.numbers, 2 * self.len()))
            .then_some(cells)
    }

    /// Whether sentences that name these squares are giving a board.
    fn is_meant(&self, setting: &Setting) -> bool {
        let is_moves = self.is_counted() && self.steps.is_some_and(Column::is_step);
        match self.len() {
            // `Move 1: a1` above `Move 2: b3`
            _ if is_moves || self.cells().is_some() => true,
            // `(0,0): 304 tours` above `(0,1): 0 tours`
            _ if are_in_order(&self.squares) && !setting.steps_touch => false,
            ..3 => false,
            // `(3,4) stuck at move 45`
            _ if self.steps.is_some() => self.is_counted() || cover_a_board(&self.squares),
            SMALLEST_TOUR.. => true,
            _ => self.is_named || keep_one_leap(&self.squares),
        }
    }

    fn likeness(&self, text: &Paragraph) -> Likeness {
        let first = text.runs.iter().find(|(run, _)| run.first >= self.from[0].lines[0]);
        first.map_or(text.first(), |(run, _)| &run.line).as_list()
    }

    fn read(self, text: &Paragraph) -> Judgement {
        let ([first, last], likeness) = (self.from[0].lines, self.likeness(text));
        let (form, lines) = (Form::of(self.from[0].what), [first, last.max(self.from[1].lines[1])]);
        if let Some(cells) = self.cells() {
            let grid = placed(form, self.squares, &cells.numbers)?;
            let (form, numbers) = grid.ok_or_else(|| Cause::Scattered.on(first))?;
            return Ok(Finding::Board(Found { form, numbers, lines, likeness }));
        }
        let steps = self.steps.map_or(&[][..], |steps| &steps.numbers);
        if let Some(at) = steps.windows(2).position(|two| two[0].checked_add(1) != Some(two[1])) {
            let line = first + (at as u64 + 1) * (last - first) / (self.len() as u64 - 1);
            return Err(Cause::Miscounted { found: steps[at + 1], before: steps[at] }.on(line));
        }
        Ok(Finding::Board(Found { form, numbers: self.squares, lines, likeness }))
    }

    /// The square of `Start: a1` above `Move 1: b3`, when it is the one that the moves lack.
    fn start<'t>(&self, text: &'t Paragraph, setting: &Setting) -> Option<&'t [i32]> {
        let above =
            text.samples().rfind(|row| row.at < self.from[0].lines[0] && row.line.squares == 1);
        let (_, start) = above?
            .body()
            .find(|(item, _)| item.what.is_square() && item.what == self.from[0].what)?;
        let area =
            setting.squares.unwrap_or(Extent::of(&self.squares).plus(Extent::of(start)).area());
        let is_lacked = !self.squares.chunks(2).any(|square| square == start);
        (is_lacked && self.squares.len() / 2 + 1 == area).then_some(start)
    }
}

/// The grid that has each step on its square, unless a square comes twice.
fn placed(
    form: Form,
    squares: Vec<i32>,
    steps: &[i32],
) -> Result<Option<(Form, Vec<i32>)>, ReadError> {
    let Ok(Board::Moves(list)) = Setting::default().board(form, squares, &Default::default())
    else {
        return Ok(None);
    };
    let (size, mut cells) = (list.size(), memory::filled(Grid::UNVISITED, list.size().squares())?);
    let is_placed = list.squares().zip(steps).all(|(square, &step)| {
        size.index(square)
            .is_some_and(|at| std::mem::replace(&mut cells[at], step) == Grid::UNVISITED)
    });
    Ok(is_placed.then_some((Form::Grid { cols: size.cols() }, cells)))
}
