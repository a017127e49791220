//! A list of lists. Every row counts, and nothing in it is a label.

use super::finding::{Finding, Form, Found, Judgement, Likeness};
use super::numbers::are_a_pieces_moves;
use super::setting::Setting;
use crate::read::error::Cause;
use crate::read::item::{Bracket, Nest, What};
use crate::rules::Input;

#[inline(always)]
pub(in crate::read) fn judge(
    nest: &Nest,
    lines: [u64; 2],
    numbers: Vec<i32>,
    setting: &Setting,
) -> Judgement {
    if let Some(flaw) = &nest.flaw {
        return Err(flaw.clone());
    } else if setting.strict {
        return Err(Cause::NotStrict.on(lines[0]));
    }
    let form = form(nest, numbers.len(), setting);
    // `[[0, None], [None, None]]` has a filler, and `[[0, oops]]` a fault.
    let mut words = nest.words.iter();
    let filler = words.clone().position(|(_, word)| setting.is_filler(word, word.len()));
    let filler = filler.filter(|_| matches!(form, Form::Grid { .. }));
    if let Some((line, word)) = words.nth(usize::from(filler == Some(0))) {
        return Err(word.blame(Cause::NotANumber, *line));
    }
    let likeness = match form {
        Form::Pairs if are_a_pieces_moves(&numbers) => return Ok(Finding::Prose),
        Form::Pairs => Likeness::List(What::Pairs),
        _ => Likeness::Rows { width: nest.cols as u32, words: Default::default() },
    };
    // `np.zeros((8, 8, 2))`
    if nest.brackets[0] == Bracket::Round && numbers.len() == nest.cols && nest.cols == 3 {
        return Ok(Finding::Prose);
    }
    Ok(Finding::Board(Found { form, numbers, lines, likeness }))
}

/// `[(0,0)]` and `[[0,0],[1,2],[2,0]]` are pairs, and `[[0,3],[2,1]]` is a grid.
#[inline(always)]
fn form(nest: &Nest, count: usize, setting: &Setting) -> Form {
    let (cols, has_tuples) = (nest.cols, nest.brackets[1] == Bracket::Round);
    match (setting.input, setting.size) {
        (None, _) if cols == 2 && (has_tuples || count > 4 || setting.is_size(1, 1)) => Form::Pairs,
        (Some(Input::Pairs), _) if cols == 2 => Form::Pairs,
        (Some(Input::Indices), _) => Form::Indices,
        // `[[0, 3, 6, 9, 11, …]]`, when it was said to be a grid of that many cells.
        (Some(Input::Grid), Some(size)) if count == cols && count == size.squares() => {
            Form::Grid { cols: size.cols() }
        }
        _ => Form::Grid { cols },
    }
}
