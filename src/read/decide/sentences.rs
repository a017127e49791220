//! Moves given one to a sentence, record or table row.

use super::columns::{self, Names, opens_records};
use super::finding::{Finding, Judgement, Likeness};
use super::line::Line;
use super::matrix::Matrix;
use super::numbers::{
    SMALLEST_TOUR, are_in_order, both_vary, could_be_squares, cover_a_board, keep_one_leap,
};
use super::paragraph::Paragraph;
use super::setting::Setting;
use super::walk::Walk;
use crate::board::memory;
use crate::read::error::Cause;
use crate::read::item::{Bracket, What};
use crate::read::word::Meaning;

/// Sentences or records. Most have too few numbers to look at: `Solved in 3 ms`.
#[inline]
pub(super) fn judge_words(text: &Paragraph, setting: &Setting) -> Judgement {
    let may_name_a_square = |line: &Line| {
        line.squares > 0
            || line.has(|what| matches!(what, What::Word(Meaning::Col | Meaning::Step)))
    };
    let finding = match text.numbers.len() {
        ..2 => Finding::Prose,
        ..6 if !text.lines().any(may_name_a_square) => Finding::Prose,
        _ => judge_sentences(text, setting)?,
    };
    // Among indices, `Path: 0 6` may be an answer like those beside it.
    if matches!(finding, Finding::Prose)
        && setting.ignores_line_breaks()
        && let Some(row) = text.samples().find(|row| row.line.is_full_row())
    {
        return Ok(Finding::Lookalike(row.line.as_list(), Cause::ShortList.on(row.at)));
    }
    Ok(finding)
}

fn judge_sentences(text: &Paragraph, setting: &Setting) -> Judgement {
    // Where three lines are alike, lines that begin otherwise are only a title or a summary.
    let series = text.runs.iter().map(|(run, _)| run).max_by_key(|run| run.count);
    let lead = series.filter(|run| run.count >= 3).map(|run| run.line.lead);
    let rows = text.rows().filter(|row| {
        lead.is_none_or(|lead| row.line.lead == lead) && !is_about(Meaning::Search, row.line)
    });
    // `Run 1: start (0,0)` is no move, unless such lines go on as a walk: `Tour position 2: (1,2)`.
    let mut columns = columns::of_rows(rows.clone())?;
    let is_walk = |walk: Walk| walk.len() > 3 && keep_one_leap(&walk.squares);
    let has_runs = text.lines().any(|line| is_about(Meaning::Run, line))
        && !Walk::among(&columns).is_ok_and(|walk| walk.is_some_and(is_walk));
    let rows = rows.filter(move |row| !(has_runs && is_about(Meaning::Run, row.line)));
    if has_runs {
        columns = columns::of_rows(rows.clone())?;
    }
    if let Some(walk) = Walk::among(&columns)? {
        // `[{"row": 0, "col": 0}]` is a list however short.
        let is_listed = text.lines().any(|line| line.items.windows(2).any(opens_records));
        if (is_listed && walk.is_named) || walk.is_meant(setting) {
            return walk.with_start(text, setting)?.read(text);
        } else if walk.is_named && walk.len() < 3 {
            return Ok(walk.as_lookalike(text));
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
        None | Some((Likeness::List(_), _)) => Finding::Prose,
        Some((likeness, line)) => Finding::Lookalike(likeness, Cause::ShortList.on(line)),
    })
}

/// Whether a line has such a word, as `Attempt 3: (0,0) failed` has. A move, a record or a long
/// list is about nothing else: `Run 3, move 1: a1`.
fn is_about(topic: Meaning, line: &Line) -> bool {
    let is_data = |what| what == What::Word(Meaning::Step) || what == What::Open(Bracket::Curly);
    line.items.len() < 24 && line.has(|what| what == What::Word(topic)) && !line.has(is_data)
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
    // A lone number beside each square is its move's, even if it does not count.
    walk.steps = walk.steps.or(columns.iter().find(|it| it.what.is_cell() && columns.len() == 2));
    walk.read(list)
}

/// A table under a heading that names its rows and columns.
pub(super) fn judge_table(table: &mut Paragraph, names: Names, setting: &Setting) -> Judgement {
    // No square is unvisited here: `NaN,0` is damage.
    let filler = table.samples().find_map(|row| {
        let word = row.line.items.iter().find(|item| item.what.is_filler());
        word.map(|word| word.blame(Cause::NotANumber, row.at))
    });
    let matrix = Matrix::of(table, setting)?;
    let (cols, cells) = (matrix.cols, matrix.into_cells()?);
    filler.map_or(Ok(()), Err)?;
    let columns = names.columns(&cells, cols, [table.first_line(), table.last_line])?;
    let walk = Walk::among(&columns)?.ok_or_else(|| Cause::NotPairs.on(table.first_line()))?;
    match walk.steps {
        // `row,col,tours`; and `row col` above only a start.
        None if walk.is_survey(setting) => Ok(Finding::Prose),
        None if walk.len() == 1 && !setting.is_size(1, 1) => Ok(walk.as_lookalike(table)),
        _ => walk.read(table),
    }
}
