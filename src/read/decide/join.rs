//! Where one paragraph ends and the next begins.

use super::numbers::{Extent, are_labels};
use super::paragraph::{Paragraph, Row};
use super::setting::Setting;
use super::shape::{Kind, SMALLEST_TOUR, Shape};
use crate::read::line::What;
use crate::read::word::Meaning;
use crate::rules::Input;

/// Whether a line is long enough to be a board by itself.
#[inline]
pub(in crate::read) fn may_stand_alone(shape: &Shape, setting: &Setting) -> bool {
    match shape.kind {
        Kind::Squares => shape.squares >= SMALLEST_TOUR,
        Kind::Cells => setting.ignores_line_breaks() && shape.body_width >= 9,
        _ => false,
    }
}

/// Whether such a line is one.
pub(in crate::read) fn fills_a_board(row: Row, setting: &Setting) -> bool {
    let extent = row.extent();
    let (has, needs) = fullness(
        row.shape,
        Extent { numbers: extent.numbers.max(row.shape.body_width), ..extent },
        setting,
    );
    // A longer line of numbers may be a wrapped one, and a longer list has a closing move.
    has == needs || (has > needs && row.shape.kind == Kind::Squares)
}

/// How many squares or steps there are, and how many their board calls for.
fn fullness(shape: &Shape, extent: Extent, setting: &Setting) -> (usize, usize) {
    let is_flat = shape.kind == Kind::Cells && setting.ignores_line_breaks();
    match setting.input {
        Some(Input::Grid) if is_flat => {
            (extent.numbers, setting.size.map_or(0, |size| size.squares()))
        }
        Some(Input::Indices) if is_flat => {
            let side = extent.most().saturating_sub(usize::from(!extent.has_zero)).isqrt() + 1;
            (extent.numbers, setting.squares.unwrap_or(side * side))
        }
        _ if is_flat || is_list(shape, setting) => {
            (extent.numbers / 2, setting.squares.unwrap_or(extent.area()))
        }
        _ => (extent.steps, extent.most()),
    }
}

fn is_list(shape: &Shape, setting: &Setting) -> bool {
    shape.kind == Kind::Squares || (shape.width == 2 && setting.input.is_none())
}

/// Whether a paragraph needs no more lines: it is square, or has all that its numbers call for.
#[inline]
pub(in crate::read) fn is_whole(paragraph: &Paragraph, setting: &Setting) -> bool {
    let (shape, height) = (paragraph.main(), paragraph.height);
    let is_table = !is_list(shape, setting) && !setting.ignores_line_breaks();
    if is_table && (height < 3 || shape.width < 3 || height == shape.width) {
        return height >= 3 && shape.width >= 3;
    }
    let (has, needs) = fullness(shape, paragraph.extent(), setting);
    has >= needs && (has >= 3 || setting.squares == Some(has))
}

/// Only a sentence that may name a square goes on past a gap, so that moves may be double-spaced.
pub(in crate::read) fn ends_at_gap(part: &Paragraph) -> bool {
    let last = part.last();
    part.kind() != Kind::Words
        || !(2..=8).contains(&last.shape.numbers)
        || (last.count > 1 && last.line_step == 1)
}

/// Whether a line is a full row of a grid, just as the paragraph's last is.
#[inline]
pub(in crate::read) fn repeats(top: &Paragraph, row: Row, setting: &Setting) -> bool {
    let is_full = |shape: &Shape| {
        shape.kind == Kind::Cells
            && shape.is_bare
            && [shape.width, shape.numbers] == [row.shape.numbers; 2]
    };
    !top.is_empty()
        && row.shape.numbers > 2
        && is_full(row.shape)
        && is_full(&top.last().shape)
        && !setting.ignores_line_breaks()
}

/// Whether two rows have the same fields, leaving aside empty ones at the end, or else margins.
fn are_alike(one: &Shape, other: &Shape) -> bool {
    one.width == other.width
        || (one.width + one.spare == other.width + other.spare && one.spare + other.spare > 0)
        || (one.body_width == other.body_width && one.margins == other.margins)
}

/// Whether a line is the next of a run of like lines.
#[inline]
pub(in crate::read) fn continues(
    part: &Paragraph,
    row: Row,
    gap: usize,
    setting: &Setting,
) -> bool {
    let (last, shape) = (part.last(), row.shape);
    match (part.kind(), shape.kind) {
        // The last line of `0,0 1,2 …` may be `2,4`, and `(3,4,5)` is damage.
        (Kind::Squares, Kind::Cells) => {
            let is_pairs = part.numbers.len() >= 6
                && part.items.iter().take(4).any(|item| item.what == What::Pairs);
            gap == 0
                && is_pairs
                && shape.title == 0
                && (shape.width == 2 || (shape.width == 3 && shape.has_brackets))
        }
        (one, other) if one != other => false,
        // A title is on the first line or on all, so `Sums: 15 15 15` is no row of the grid above.
        _ if shape.kind != Kind::Words && shape.title > 0 && shape.title != last.shape.title => {
            false
        }
        (Kind::Cells, _) if setting.ignores_line_breaks() => shape.title == 0,
        (Kind::Cells, _) => {
            are_alike(&last.shape, shape)
                && (!shape.is_empty_row() || last.shape.is_empty_row())
                && (last.shape.title == shape.title || part.height == 1)
        }
        (Kind::Words, _)
            if (last.count >= 3 || gap > 0) && part.items_of(last)[0].word != row.items[0].word =>
        {
            false
        }
        _ => !starts_again(part, row, gap),
    }
}

/// Whether a line begins another list: it has the first square again after a gap, or its move
/// number has gone back to the start.
fn starts_again(part: &Paragraph, row: Row, gap: usize) -> bool {
    let (record, first) = (part.last(), part.row(part.last(), 0));
    let is_counted = record.count >= SMALLEST_TOUR
        || gap > 0
        || (record.count > 1 && first.items[0].what == What::Word(Meaning::Step));
    let goes_back = || {
        let [start, latest] =
            [0, record.count - 1].map(|at| part.row(record, at).numbers[0] as usize);
        start <= 1 && row.numbers[0] as usize == start && latest == start + record.count - 1
    };
    let has_number =
        |shape: &Shape| shape.numbers > 2 && !(shape.kind == Kind::Squares && shape.is_bare);
    (gap > 0 && first_square(row) == first_square(first))
        || (is_counted && has_number(row.shape) && has_number(first.shape) && goes_back())
}

/// The first square of a line, or else its first numbers.
fn first_square(row: Row<'_>) -> &[i32] {
    let square = row
        .span([0, row.items.len()])
        .skip(row.shape.body[0])
        .find(|(item, _)| item.what.is_square());
    square.map_or(&row.numbers[..row.numbers.len().min(3)], |(_, numbers)| &numbers[..2])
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
    let is_table = top.kind() == Kind::Cells && !setting.ignores_line_breaks();
    if is_table && (!are_alike(above, below) || above.title != below.title) {
        return gap == 0 && is_ragged(top, rest, setting);
    } else if is_table && gap == 0 {
        // An empty row of a sheet parts full boards, but is a row of a sparse one.
        return !(is_whole(top, setting) && top.last().count == top.height && top.height >= 3);
    }
    // A heading that names the columns holds until the table starts again.
    let is_new = top.rows().next().map(first_square) == rest.rows().next().map(first_square);
    if is_table && !is_new && top.above.is_some_and(|heading| heading.names.is_some()) {
        return true;
    }
    // Rows with a blank or a frame line after each.
    let is_spaced =
        rest.height <= 1 && (gap <= spacing || (top.height <= 2 && spacing == 0 && gap <= 2));
    if is_table && is_spaced && !is_list(below, setting) {
        return true;
    } else if is_whole(top, setting) || is_whole(rest, setting) {
        // A closing move may come on a line of its own.
        return is_spaced && gap <= spacing && below.numbers <= 3;
    }
    // A blank line through a board.
    let (has, needs) = fullness(below, top.extent().plus(rest.extent()), setting);
    if is_table && !is_list(below, setting) {
        return has >= needs && spacing == 0;
    }
    let is_piecemeal = setting.input == Some(Input::Grid) || gap == 0 || is_spaced;

    (needs..=needs + 1).contains(&has)
        || (is_piecemeal
            && has < needs
            && below.squares < SMALLEST_TOUR
            && !(is_new && below.numbers > 1)
            && (above.title, below.title) != (0, 1))
}

/// Whether touching rows of different widths are one damaged grid, and not a grid with a header
/// or a footer.
fn is_ragged(top: &Paragraph, rest: &Paragraph, setting: &Setting) -> bool {
    let [above, below] = [top.last().shape.width, rest.first().width];
    // `0 1 2 3`, `- - - - - -`
    let is_edging = |part: &Paragraph| {
        part.height <= 1
            && (part.numbers.is_empty()
                || (part.first().width > 2 && are_labels(part.numbers.iter().copied())))
    };
    // `Sums: 15 15 15`, `5 x 5`; but not a row with junk at its end.
    let is_remark = |part: &Paragraph, other: &Paragraph| {
        let (own, other) = (part.first(), other.first());
        part.height < 3
            && (own.title != other.title
                || (own.may_be_quoted && !other.may_be_quoted && own.numbers + 1 < other.numbers))
    };
    // `5 5` or `5 5 0 0` above five rows of five.
    let is_size = top.height == 1
        && above < below
        && top.numbers.starts_with(&[rest.height as i32, below as i32]);
    if is_edging(top) || is_edging(rest) || is_size {
        return false;
    }
    let is_close = above.abs_diff(below) <= 1 && above.min(below) >= 2;
    match [top, rest].map(|part| is_whole(part, setting)) {
        [true, true] => false,
        [true, false] => is_close && !is_remark(rest, top),
        [false, true] => is_close && !is_remark(top, rest),
        [false, false] if top.last().shape.title != rest.first().title => false,
        [false, false] => {
            is_close
                || !(top.height < 3 && rest.height >= 3 && above < below
                    || below == 1 && above == 2 && top.last().count >= 3)
        }
    }
}
