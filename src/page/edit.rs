//! Changing the number on one square, in the text that its board came from.

use std::ops::{Range, RangeInclusive};

use super::Refusal;
use super::text::Text;
use super::words::Words;
use crate::{Board, Grid, Reader, Reading, Rules, Square};

/// The text with a number put on a square, or taken off it if `number` is empty. That board keeps
/// its form, and every other reads as it did.
pub(super) fn edit(
    text: Text,
    rules: &Rules,
    index: usize,
    square: Square,
    number: &str,
) -> Result<String, Refusal> {
    let text = text.decode()?;
    let read = |text: &str| Reader::new(text.as_bytes(), rules).map(Result::ok).collect();
    let words = |found: &Option<Reading>| found.as_ref().map(|reading| Words::of(&reading.board));
    let found: Vec<_> = read(&text);
    let Some(Some(Reading { board, lines, .. })) = found.get(index) else {
        return Err("there is no such board".into());
    };
    let edited = with_number(board, square, number)?;
    let written = edited.text(lines.start() == lines.end());
    let mut wanted: Vec<_> = found.iter().map(words).collect();
    wanted[index] = Some(edited);

    // As little is rewritten as will read back: the brackets, the lines, or else every board.
    let lines = span(&text, lines);
    let pairs = [['[', ']'], ['(', ')'], ['{', '}']].into_iter();
    let spliced =
        pairs.filter_map(|pair| between(&text, lines.clone(), pair)).chain([lines.clone()]);
    let afresh = || wanted.iter().flatten().map(|words| words.text(false) + "\n\n").collect();
    spliced
        .map(|span| [&text[..span.start], &written, &text[span.end..]].concat())
        .chain(std::iter::once_with(afresh))
        .find(|text| read(text).iter().map(words).collect::<Vec<_>>() == wanted)
        .ok_or("the text would then read as other boards: change it in the box instead".into())
}

fn with_number(board: &Board, square: Square, number: &str) -> Result<Words, Refusal> {
    let at = board.size().index(square).ok_or("that square is off the board")?;
    let number: Option<i64> = match number.trim() {
        "" => None,
        typed => Some(typed.replace('−', "-").parse().or(Err(
            "a square takes a whole number of up to 18 digits, or nothing if it is unvisited",
        ))?),
    };
    let mut words = Words::of(board);
    let unvisited = Grid::UNVISITED.into();
    match (&mut words, board) {
        (Words::List { squares, .. }, Board::Moves(list)) => {
            let step = number.filter(|&number| number != unvisited);
            place(squares, board.name(square), step, list.first().number().into())?;
        }
        (Words::Grid { numbers, .. }, _) => numbers[at] = number.unwrap_or(unvisited).to_string(),
        _ => {}
    }
    Ok(words)
}

/// A list has each step once, so a step that comes to a square changes places with the one there.
fn place(
    squares: &mut Vec<String>,
    square: String,
    step: Option<i64>,
    first: i64,
) -> Result<(), String> {
    let old = squares.iter().position(|other| *other == square);
    let new = step.map(|step| usize::try_from(step.saturating_sub(first)).unwrap_or(usize::MAX));
    match (old, new) {
        (Some(old), None) => drop(squares.remove(old)),
        (Some(old), Some(new)) if new < squares.len() => squares.swap(old, new),
        (None, Some(new)) if new < squares.len() => squares[new] = square,
        (_, Some(new)) if new == squares.len() => squares.push(square),
        (_, Some(_)) => {
            let next = first + squares.len() as i64;
            return Err(format!("a list has no gaps, so this one takes steps {first} to {next}"));
        }
        (None, None) => {}
    }
    Ok(())
}

/// The bytes of some lines, without the last line end.
fn span(text: &str, lines: &RangeInclusive<u64>) -> Range<usize> {
    let after = |lines| text.split_inclusive('\n').take(lines as usize).map(str::len).sum();
    let start = after(lines.start() - 1);
    start..start + text[start..after(*lines.end())].trim_end().len()
}

/// From the first opening bracket to the last closing one.
fn between(text: &str, within: Range<usize>, [open, close]: [char; 2]) -> Option<Range<usize>> {
    let (part, start) = (&text[within.clone()], within.start);
    let (open, close) = (part.find(open)?, part.rfind(close)?);
    (open < close).then_some(start + open..start + close + 1)
}
