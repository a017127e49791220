//! Which [`columns`](super::columns) of sentences, records or table rows are a walk, if any.

use super::columns::Column;
use super::finding::{Finding, Form, Found, Judgement, Likeness};
use super::line::Kind;
use super::numbers::{
    Extent, SMALLEST_TOUR, are_in_order, both_vary, could_be_squares, could_be_steps,
    cover_a_board, keep_one_leap,
};
use super::paragraph::Paragraph;
use super::setting::Setting;
use crate::board::{Board, BoardError, Grid, memory};
use crate::read::error::{Cause, ReadError};
use crate::read::word::Meaning;

/// Some squares, and the columns that they come from.
pub(super) struct Walk<'a> {
    pub squares: Vec<i32>,
    from: [&'a Column; 2],
    /// They are called row and column, or they follow `Move 3`.
    pub is_named: bool,
    /// The column of their move numbers, and the last of any other numbers.
    pub steps: Option<&'a Column>,
    other: Option<&'a Column>,
}

impl<'a> Walk<'a> {
    pub fn of(columns: &'a [Column], from: [&'a Column; 2], squares: Vec<i32>) -> Self {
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
    pub fn among(columns: &'a [Column]) -> Result<Option<Self>, ReadError> {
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
        // In `Move 1/12: a1`, the pair is only a count.
        let rank = |walk: &Self| (walk.squares.len(), !are_in_order(&walk.squares), walk.is_named);
        Ok(walks.into_iter().rev().max_by_key(rank))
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
        // `job 17 on thread 1`
        if !walk.is_named && rows.numbers.is_sorted() && rows.counts() {
            return Ok(None);
        }
        memory::reserve(&mut walk.squares, 2 * rows.len())?;
        walk.squares.extend(rows.numbers.iter().zip(&cols.numbers).flat_map(|(&a, &b)| [a, b]));
        // Numbers under other names, as in `visit 0 0`, must move as one piece does or fill a board.
        let is_full = || Extent::of(&walk.squares).area() <= 3 * rows.len() / 2;
        let is_walk = walk.is_named
            || (rows.len() > 3 && keep_one_leap(&walk.squares))
            || (rows.len() >= SMALLEST_TOUR && is_full() && cover_a_board(&walk.squares));
        Ok(is_walk.then_some(walk))
    }

    pub fn len(&self) -> usize {
        self.from[0].len()
    }

    pub fn is_counted(&self) -> bool {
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

    /// Whether it goes through the board to say something else: `(0,0): 304 tours`, `(0,1): 0 tours`.
    pub fn is_survey(&self, setting: &Setting) -> bool {
        let is_bare = self.is_named && self.other.is_none();
        are_in_order(&self.squares) && !setting.steps_touch && !is_bare && self.cells().is_none()
    }

    /// Whether sentences that name these squares are giving a board.
    pub fn is_meant(&self, setting: &Setting) -> bool {
        let is_moves = self.is_counted() && self.steps.is_some_and(Column::is_step);
        match self.len() {
            // `Move 1: a1` above `Move 2: b3`
            _ if is_moves || self.cells().is_some() => true,
            _ if self.is_survey(setting) => false,
            ..3 => false,
            // `(3,4) stuck at move 45`
            _ if self.steps.is_some() => self.is_counted() || cover_a_board(&self.squares),
            SMALLEST_TOUR.. => true,
            _ => self.is_named || keep_one_leap(&self.squares),
        }
    }

    fn likeness(&self, text: &Paragraph) -> Likeness {
        let first = text.runs.iter().find(|(run, _)| run.first >= self.from[0].lines[0]);
        let heading = text.heading.as_deref().filter(|_| text.kind == Kind::Cells);
        heading.or(first.map(|(run, _)| &*run.line)).unwrap_or(text.first()).as_list()
    }

    pub fn read(self, text: &Paragraph) -> Judgement {
        let ([first, last], likeness) = (self.from[0].lines, self.likeness(text));
        let (form, lines) = (Form::of(self.from[0].what), [first, last.max(self.from[1].lines[1])]);
        if let Some(cells) = self.cells() {
            let (form, numbers) =
                placed(form, self.squares, &cells.numbers).map_err(|cause| cause.on(first))?;
            return Ok(Finding::Board(Found { form, numbers, lines, likeness }));
        }
        let steps = self.steps.map_or(&[][..], |steps| &steps.numbers);
        if let Some(at) = steps.windows(2).position(|two| two[0].checked_add(1) != Some(two[1])) {
            let line = first + (at as u64 + 1) * (last - first) / (self.len() as u64 - 1);
            return Err(Cause::Miscounted { found: steps[at + 1], before: steps[at] }.on(line));
        }
        Ok(Finding::Board(Found { form, numbers: self.squares, lines, likeness }))
    }

    /// The same, with the square of `Start: a1` above `Move 1: b3` if that is the one it lacks.
    pub fn with_start(mut self, text: &Paragraph, setting: &Setting) -> Result<Self, BoardError> {
        let Column { what, lines, .. } = *self.from[0];
        let above = text.samples().rfind(|row| row.at < lines[0] && row.line.squares == 1);
        let start = above.and_then(|row| row.body().find(|(item, _)| item.what == what));
        if let Some((_, &[row, col])) = start.filter(|_| what.is_square()) {
            let area = Extent::of(&self.squares).plus(Extent::of(&[row, col])).area();
            let is_lacked = !self.squares.as_chunks().0.contains(&[row, col]);
            if is_lacked && self.squares.len() / 2 + 1 == setting.squares.unwrap_or(area) {
                memory::reserve(&mut self.squares, 2)?;
                self.squares.splice(..0, [row, col]);
            }
        }
        Ok(self)
    }

    /// What it is if it stops at once, as `Move 1: a1` does.
    pub fn as_lookalike(&self, text: &Paragraph) -> Finding {
        Finding::Lookalike(self.likeness(text), Cause::ShortList.on(self.from[0].lines[0]))
    }
}

/// The grid that has each step on its square, if there is a step for every square.
fn placed(form: Form, squares: Vec<i32>, steps: &[i32]) -> Result<(Form, Vec<i32>), Cause> {
    let board = Setting::default().board(form, squares, &Default::default())?;
    let (size, Board::Moves(list)) = (board.size(), board) else { return Err(Cause::Scattered) };
    if size.squares() != steps.len() {
        return Err(Cause::Scattered);
    }
    let mut cells = memory::filled(Grid::UNVISITED, size.squares())?;
    for (square, &step) in list.squares().zip(steps) {
        cells[size.index(square).ok_or(Cause::Scattered)?] = step;
    }
    Ok((Form::Grid { cols: size.cols() }, cells))
}
