//! Where one paragraph ends and the next begins.
//!
//! A *part* is a run of like lines. [`continues`] says where it ends, and [`joins`] whether two
//! parts are one board after all.

use super::columns::Names;
use super::line::{Kind, Line};
use super::numbers::{Extent, SMALLEST_TOUR, are_labels};
use super::paragraph::{Paragraph, Row};
use super::setting::Setting;
use crate::read::item::{Item, What};
use crate::rules::Input;

/// What a line may be part of, given the words above it: `#DIV/0!,0,0` is a row under `step,x,y`.
#[inline]
pub(in crate::read) fn kind_of(line: &Line, heading: Option<&Line>) -> Kind {
    let is_row = line.kind == Kind::Words
        && line.is_word_and_numbers()
        && heading.is_some_and(|heading| Names::of(heading, line.width).is_some());
    if is_row { Kind::Cells } else { line.kind }
}

/// Whether a line is long enough to be a board by itself.
#[inline]
pub(in crate::read) fn may_stand_alone(line: &Line, setting: &Setting) -> bool {
    match line.kind {
        Kind::Squares => line.squares >= SMALLEST_TOUR,
        Kind::Cells => setting.ignores_line_breaks() && line.body_width >= 9,
        _ => false,
    }
}

/// Whether such a line is one. A list may have a closing move as well.
pub(in crate::read) fn fills_a_board(line: &Line, numbers: &[i32], setting: &Setting) -> bool {
    let extent = Row { line, numbers, at: 0 }.extent();
    let extent = Extent { numbers: extent.numbers.max(line.body_width), ..extent };
    let (has, needs) = fullness(line, extent, setting);
    has == needs || (has > needs && line.kind == Kind::Squares)
}

/// How many squares or steps there are, and how many their board calls for.
fn fullness(line: &Line, extent: Extent, setting: &Setting) -> (usize, usize) {
    match (setting.input, setting.size) {
        _ if is_list(line, setting) => {
            (extent.numbers / 2, setting.squares.unwrap_or(extent.area()))
        }
        (Some(Input::Grid), Some(size)) => (extent.numbers, size.squares()),
        (Some(Input::Indices), _) => {
            let side = extent.most().saturating_sub(usize::from(!extent.has_zero)).isqrt() + 1;
            (extent.numbers, setting.squares.unwrap_or(side * side))
        }
        _ => (extent.steps, extent.most()),
    }
}

fn is_list(line: &Line, setting: &Setting) -> bool {
    line.kind == Kind::Squares
        || setting.input.map_or(line.width == 2, |input| input == Input::Pairs)
}

fn is_grid(line: &Line, setting: &Setting) -> bool {
    !is_list(line, setting) && !setting.ignores_line_breaks()
}

/// Whether a paragraph needs no more lines: it is square, or has all that its numbers call for.
/// Rows under `step,x,y` may always go on.
#[inline]
pub(in crate::read) fn is_whole(paragraph: &Paragraph, setting: &Setting) -> bool {
    let (line, height) = (paragraph.main(), paragraph.height);
    if paragraph.heading.is_some() && line.width > 2 && Names::above(paragraph).is_some() {
        return false;
    } else if is_grid(line, setting) && (height.min(line.width) < 3 || height == line.width) {
        return height.min(line.width) >= 3;
    }
    let (has, needs) = fullness(line, paragraph.extent(), setting);
    has >= needs && (has >= 3 || setting.squares == Some(has))
}

/// Whether a part goes on past a gap, as `Move 1: a1` may when moves are double-spaced.
#[inline]
pub(in crate::read) fn outlasts_gap(part: &Paragraph) -> bool {
    let last = part.last();
    part.kind == Kind::Words && last.line.numbers >= 2 && (last.count == 1 || last.step > 1)
}

/// Whether two rows have the same fields, leaving aside empty ones at the end, or else margins.
fn are_alike(one: &Line, other: &Line) -> bool {
    one.width == other.width
        || one.width + one.spare == other.width + other.spare
        || (one.body_width, one.margins) == (other.body_width, other.margins)
}

/// Whether a line is the next of a run of like lines.
#[inline]
pub(in crate::read) fn continues(
    part: &Paragraph,
    (line, kind, numbers): (&Line, Kind, &[i32]),
    gap: usize,
    setting: &Setting,
) -> bool {
    let last = &*part.last().line;
    match (part.kind, kind) {
        // Where lines break anywhere, only a title or labels such as `1 2 3 4` stand apart.
        (Kind::Cells, Kind::Cells) if setting.ignores_line_breaks() => {
            line.title + last.title == 0 && (are_alike(last, line) || !is_ruler(part))
        }
        // An empty row may part two boards of a sheet.
        (Kind::Cells, Kind::Cells) => {
            are_alike(last, line) && last.title == line.title && !line.is_empty_row()
        }
        // The last line of `0,0 1,2 …` may be `2,4`, and `(3,4,5)` is damage.
        (Kind::Squares, Kind::Cells) => {
            let is_pair = line.width == 2 || (line.width == 3 && line.has_brackets);
            is_pair
                && line.title == 0
                && part.numbers.len() >= 6
                && part.first().has(|it| it == What::Pairs)
        }
        // A list's title is on its first line or on all.
        (Kind::Squares, Kind::Squares) if line.title > 0 && line.title != last.title => false,
        (Kind::Words, Kind::Words) if changes_subject(part, line, gap) => false,
        (one, other) => one == other && !starts_again(part, Row { line, numbers, at: 0 }, gap),
    }
}

/// Whether a line is sure to continue one just like it, whatever their numbers.
#[inline]
pub(in crate::read) fn comes_in_runs(line: &Line, setting: &Setting) -> bool {
    let is_plain = match line.kind {
        Kind::Cells => line.title == 0 || !setting.ignores_line_breaks(),
        kind => kind == Kind::Squares && line.is_bare,
    };
    // `[0, 3, 6]` leaves no bracket open.
    let is_closed = match line.items[..] {
        [Item { what: What::Open(open), .. }, cells, close] if cells.what == What::Cells => {
            close.what == What::Close(open)
        }
        _ => !line.has_brackets,
    };
    is_plain && is_closed && line.numbers > 0 && !may_stand_alone(line, setting)
}

/// Whether a line begins with a new word after a gap, or after lines that have come to repeat,
/// as `Tour 2` does after `row: 0` and `col: 1` have taken turns.
fn changes_subject(part: &Paragraph, line: &Line, gap: usize) -> bool {
    let times = |lead: u32| -> usize {
        let recent = part.runs.iter().rev().take(16);
        recent.filter(|(run, _)| run.line.lead == lead).map(|(run, _)| run.count).sum()
    };
    let last = part.last().line.lead;
    line.lead != last && ((gap > 0 && times(line.lead) == 0) || times(last) >= 3 + times(line.lead))
}

/// Whether a line begins another list: `Move 1: a1` comes after a dozen moves that count from 1,
/// or the first square comes again after a gap.
fn starts_again(part: &Paragraph, row: Row, gap: usize) -> bool {
    let (run, count) = (part.runs.len() - 1, part.last().count);
    let [first, latest] = [0, count - 1].map(|index| part.row(run, index));
    let counts_again = match (first.numbers, latest.numbers, row.numbers) {
        ([start @ (0 | 1), _, _, ..], [end, ..], [next, _, _, ..]) if !first.line.is_bare => {
            next == start && *end as usize == *start as usize + count - 1
        }
        _ => false,
    };
    (counts_again && (count >= SMALLEST_TOUR || gap > 0))
        || (gap > 0 && first_square(row) == first_square(first))
}

/// The first square of a line, or else its first numbers.
fn first_square(row: Row<'_>) -> &[i32] {
    let square = row.body().find(|(item, _)| item.what.is_square());
    square.map_or(&row.numbers[..row.numbers.len().min(3)], |(_, numbers)| &numbers[..2])
}

/// Whether a line is a boxed grid's next row, given that the usual frame has come before it.
#[inline]
pub(in crate::read) fn is_next_row(top: &Paragraph, line: &Line, setting: &Setting) -> bool {
    let last = &top.last().line;
    last.is_full_row() && line.is_full_row() && last.width == line.width && is_grid(line, setting)
}

/// Whether two parts of one kind are one paragraph. The gaps are that between the rows of `top`,
/// and that between the two.
pub(in crate::read) fn joins(
    top: &Paragraph,
    rest: &Paragraph,
    [spacing, gap]: [usize; 2],
    setting: &Setting,
) -> bool {
    let (above, below) = (top.main(), rest.main());
    if top.kind == Kind::Cells && !setting.ignores_line_breaks() {
        if gap == 0 {
            return is_one_table(top, rest, setting);
        } else if above.title != below.title || !are_alike(above, below) {
            return false;
        } else if above.width > 2 && Names::above(top).is_some() {
            return counts_on(top, rest);
        }
    }
    // A blank or a frame line comes after each row.
    let is_spaced =
        rest.height <= 1 && (gap <= spacing || (top.height <= 2 && spacing == 0 && gap <= 2));
    let has_whole = || is_whole(top, setting) || is_whole(rest, setting);
    let together = || fullness(below, top.extent().plus(rest.extent()), setting);
    if is_grid(below, setting) {
        // Or one goes through the board, whose parts need each other.
        return is_spaced || (spacing == 0 && !has_whole() && together().0 >= together().1);
    } else if has_whole() {
        // A list's closing move may have a line of its own.
        return is_spaced && gap <= spacing && below.numbers <= 3;
    }
    // The parts of a list fill a board, or the rest is one more piece of a list that falls short.
    let (has, needs) = together();
    let is_piece = is_spaced || gap == 0 || setting.input == Some(Input::Grid);
    let is_new = (below.numbers > 1 && first_square(top.row(0, 0)) == first_square(rest.row(0, 0)))
        || (below.title > 0 && setting.input != Some(Input::Grid));
    (needs..=needs + 1).contains(&has) || (has < needs && is_piece && !is_new)
}

/// Whether some column counts on from one part into the next, as move numbers do past a blank line.
fn counts_on(top: &Paragraph, rest: &Paragraph) -> bool {
    let last = top.row(top.runs.len() - 1, top.last().count - 1).numbers;
    last.iter().zip(rest.row(0, 0).numbers).any(|(a, b)| a.checked_add(1) == Some(*b))
}

/// Whether rows that touch, though they are not one run, are one table.
fn is_one_table(top: &Paragraph, rest: &Paragraph, setting: &Setting) -> bool {
    let (above, below) = (top.main(), rest.main());
    if above.title != below.title {
        // `Board size? 0 3 6 9` is a first row if the rest need it, unlike `Sums: 18 24 24 9`.
        top.height == 1 && below.title == 0 && are_alike(above, below) && !is_whole(rest, setting)
    } else if are_alike(above, below) {
        // `,,,,` parts full boards, but is a row of a sparse one or of the size asked for.
        let is_short = setting.size.is_some_and(|size| top.height < size.rows());
        is_short || !(is_whole(top, setting) && top.last().count == top.height)
    } else {
        is_ragged(top, rest, setting)
    }
}

/// Whether a part is one row of labels: `0 1 2 3`.
fn is_ruler(part: &Paragraph) -> bool {
    part.height == 1 && part.numbers.len() > 2 && are_labels(part.numbers.iter().copied())
}

/// Whether a few lines that touch a row below may give its size or start: `5 5`, `(0,0)`.
pub(in crate::read) fn is_header(top: &Paragraph, below: &Line) -> bool {
    below.kind == Kind::Cells && top.height <= 3 && top.lines().all(|it| it.width < below.width)
}

/// Whether touching rows of different widths are one damaged grid, and not a grid with a header
/// or a footer.
fn is_ragged(top: &Paragraph, rest: &Paragraph, setting: &Setting) -> bool {
    let [above, below] = [top.last().line.width, rest.first().width];
    // `0 1 2 3`, `- - - - - -`
    let is_edging =
        |part: &Paragraph| is_ruler(part) || (part.height <= 1 && part.numbers.is_empty());
    // `5 5 0 0` above five rows of five.
    let is_size = top.height == 1 && top.numbers.starts_with(&[rest.height as i32, below as i32]);
    // `5 x 5` beside full rows.
    let is_remark = |part: &Paragraph, grid: &Paragraph| {
        let (own, row) = (part.first(), grid.first());
        part.height < 3 && !own.is_bare && row.is_bare && own.numbers + 1 < row.numbers
    };
    let is_close = above.abs_diff(below) <= 1 && above.min(below) >= 2;
    match [top, rest].map(|part| is_whole(part, setting)) {
        _ if is_edging(top) || is_edging(rest) || is_size => false,
        [true, true] => false,
        [true, false] => is_close && !is_remark(rest, top),
        [false, true] => is_close && !is_remark(top, rest),
        // Short lines above three rows are a header, and a number below a list of pairs is a total.
        [false, false] => {
            let is_header = top.height < 3 && rest.height >= 3 && above < below;
            is_close || !(is_header || (top.last().count >= 3 && [above, below] == [2, 1]))
        }
    }
}
