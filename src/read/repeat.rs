//! The fast path for a batch: lines that repeat the latest answer's lines, but for their numbers.
//!
//! Only their runs are read. The text between the runs is compared with that of the latest answer,
//! which is still in the window, and the lexer is moved past it all.

use super::runs::{CHESS, Kind, Run};
use super::tally::{are_labels, are_new};
use super::token::split_digits;
use super::{Blocks, Brackets, Lexer, Outcome, PADDING, Reading, Response};
use crate::board::Board;
use crate::rules::Input;

/// So many numbers may change in the text round an answer. They are too few to be another.
const MAX_CHANGES: usize = 6;

/// The lines from the end of one answer to the end of the next.
#[derive(Default)]
pub(super) struct Repeat {
    text: std::ops::Range<usize>,
    /// The runs that hold the answer's numbers, and where they start.
    runs: Vec<(usize, Kind, Run)>,
    /// The answer's form and width, if it can be repeated.
    form: Option<(Input, usize)>,
    /// How many lines there are, and how many come before the answer's first and last.
    lines: [u64; 3],
}

impl Repeat {
    /// Reads one more such answer, or else lets the lexer read on and notes what it finds.
    pub fn read_on(&mut self, lexer: &mut Lexer, padded: &[u8]) -> Outcome {
        let (from, line, bracket) = (lexer.at, lexer.brackets.line, lexer.brackets.inner.at);
        if from > 0 && lexer.impossible.is_none() && self.read(lexer, padded).is_some() {
            return Ok(());
        }
        let held = lexer.brackets.blocks.answers.held.len();
        lexer.long_runs.clear();
        lexer.read(padded)?;
        let Brackets { inner, blocks: Blocks { block, answers, .. }, .. } = &lexer.brackets;
        let is_level = from > 0 && lexer.position().column == 1 && inner.at == bracket;
        let is_prose = block.head.lead != 0 && (block.head.is_wordy || block.head.width < 3);
        let has_ended = !inner.is_open && (block.height == 0 || (is_prose && !block.is_list()));
        let left_no_trace = is_level && has_ended && answers.held.len() == held;
        self.form = left_no_trace.then(|| self.learn(lexer, padded, line)).flatten();
        self.text = from..lexer.at;
        Ok(())
    }

    /// The form and width of the one answer that is ready, if the long runs hold just its numbers.
    fn learn(&mut self, lexer: &mut Lexer, padded: &[u8], line: u64) -> Option<(Input, usize)> {
        let Lexer { brackets, long_runs: runs, runs: reader, at, .. } = lexer;
        let ready = &brackets.blocks.answers.ready;
        let Ok(Response::Board(Reading { board, lines })) = ready.front()? else { return None };
        let &(start, kind, first) = runs.first()?;
        let (form, count, cols) = match board {
            Board::Grid(grid) => (Input::Grid, grid.cells().len(), grid.size().cols()),
            Board::Moves(list) if kind.of == CHESS => (Input::Squares, 2 * list.visits(), 0),
            Board::Moves(_) if brackets.blocks.context.has_column_first => return None,
            Board::Moves(list) => (Input::Pairs, 2 * list.visits(), 2),
        };
        let is_rows = |run: &Run| form == Input::Squares || run.numbers == cols * run.rows.max(1);
        let is_alike = runs.iter().all(|it| (it.1.of == CHESS) == (cols == 0) && is_rows(&it.2));
        let has_all = runs.iter().map(|(_, _, run)| run.numbers).sum::<usize>() == count;
        self.lines = [brackets.line - line, lines.start().checked_sub(line)?, lines.end() - line];
        // One run of whole lines is faster than a run for each.
        let kind = Kind { lines: Some([runs.len(), first.numbers]), is_in_list: false, ..kind };
        let whole = reader.read(kind, &padded[start..*at + PADDING]);
        let is_whole = runs.len() > 1 && whole.numbers == count;
        self.runs = if is_whole { vec![(start, kind, whole)] } else { runs.clone() };
        (is_alike && has_all && ready.len() == 1).then_some((form, cols))
    }

    fn read(&mut self, lexer: &mut Lexer, padded: &[u8]) -> Option<()> {
        let ((form, cols), text) = (self.form?, &padded[..padded.len() - PADDING]);
        let mut numbers = Vec::with_capacity(self.runs.len() * self.runs[0].2.numbers);
        let (mut from, mut at, mut changes) = (self.text.start, lexer.at, 0);
        for &(start, kind, known) in &self.runs {
            at += skip(&text[from..start], &text[at..], &mut changes)?;
            let run = lexer.runs.read(kind, &padded[at..]);
            ((run.numbers, run.rows) == (known.numbers, known.rows)).then_some(())?;
            numbers.extend_from_slice(&lexer.runs.numbers[..run.numbers]);
            (from, at) = (start + known.bytes, at + run.bytes);
        }
        at += skip(&text[from..self.text.end], &text[at..], &mut changes)?;
        let Brackets { blocks, line, .. } = &mut lexer.brackets;
        let has_short_files = cols > 0 || numbers.iter().fold(true, |all, &it| all & (it <= 26));
        let is_one_line = self.runs.len() == 1 && self.runs[0].1.lines.is_none();
        // Other stages must judge a list that might go on, or whose files might start with an `n`.
        let board = blocks.context.board(form, numbers, cols).ok().filter(|board| match board {
            Board::Grid(grid) => is_one_line || is_one_grid(grid.cells(), cols),
            Board::Moves(list) => list.visits() == list.size().squares() && has_short_files,
        })?;
        let [next, first, last] = self.lines.map(|offset| *line + offset);
        blocks.end();
        blocks.answers.give(first, Ok(Response::Board(Reading { board, lines: first..=last })));
        lexer.skip_to(at, next);
        Some(())
    }
}

/// Whether the other stages would take rows for one grid as they are. The first rows must be no
/// board of their own, no step may be too high, and no edge may count by ones.
fn is_one_grid(cells: &[i32], cols: usize) -> bool {
    let (top, bottom) = (&cells[..cols], &cells[cells.len() - cols..]);
    let steps = |from: usize, by: usize| cells[from..].iter().step_by(by).copied();
    let edges = [(0, 1, cols), (cells.len() - cols, 1, cols), (0, cols, !0), (cols - 1, cols, !0)];
    let counts = |(from, by, most)| are_labels(steps(from, by).take(most).filter(|&it| it >= 0));
    let [high, highest] = [top, cells].map(|it| it.iter().fold(-1, |max, &cell| max.max(cell)));
    let is_mingled = top.contains(&-1) || bottom.iter().any(|cell| (1..high).contains(cell));
    let fits = (0..=cells.len() as i32).contains(&highest);
    fits && is_mingled && are_new(&cells[cols..][..cols], top) && !edges.into_iter().any(counts)
}

/// The length of the start of `text` that is like `known`. After a word, a number or id may differ.
#[inline(always)]
fn skip(known: &[u8], text: &[u8], changes: &mut usize) -> Option<usize> {
    let (mut from, mut at) = (0, 0);
    loop {
        if text[at..].starts_with(&known[from..]) {
            return Some(at + known.len() - from);
        }
        let same = known[from..].iter().zip(&text[at..]).take_while(|(a, b)| a == b).count();
        let is_apart = |byte: &u8| !byte.is_ascii_alphanumeric();
        let same = known[from..from + same].iter().rposition(is_apart).map_or(0, |at| at + 1);
        let mut line = known[..from + same].iter().rev().take_while(|&&byte| byte != b'\n');
        *changes += 1;
        (*changes <= MAX_CHANGES && line.any(u8::is_ascii_alphabetic)).then_some(())?;
        (from, at) = (after_id(known, from + same)?, after_id(text, at + same)?);
    }
}

/// The end of a number, or of a word that is too long to be anything but an id.
fn after_id(text: &[u8], at: usize) -> Option<usize> {
    let word = text[at..].split(|byte| !byte.is_ascii_alphanumeric()).next()?;
    (word.len() > 15 || matches!(split_digits(word), ([_, ..], []))).then_some(at + word.len())
}
