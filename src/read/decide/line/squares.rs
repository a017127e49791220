//! A line that names squares: some of a list, or a sentence.

use super::{Kind, Line, is_plain, main_stretch};
use crate::read::decide::numbers::SMALLEST_TOUR;
use crate::read::item::{Bracket, Item, What, total};
use crate::read::word::Meaning;

impl Line {
    /// `1. a1 2. b3` is, and `V1 0 3 6` is not. Squares run together count only alone or by the
    /// dozen, so `"id": "a1b2c3"` has none.
    pub(super) fn is_mostly_squares(&self) -> bool {
        let is_alone = !self.has(|what| !what.is_square() && !what.is_bracket());
        let counts = |item: &&Item| {
            item.what.is_square()
                && (item.what != What::Packed || is_alone || item.len() >= SMALLEST_TOUR)
        };
        let squares: usize = self.items.iter().filter(counts).map(Item::len).sum();
        let is_row = |item: &Item| item.what.is_cell() && item.len() > squares.max(2);
        squares > 0 && !self.items.iter().any(is_row)
    }

    /// `Run 1: 1. a1 2. b3 (done)` has fields after its title, and a body from `1.` to `b3`.
    pub(super) fn find_squares(&mut self) {
        let (items, what) = (&self.items, |at: usize| self.what(at));
        // The colon of `Run 1: a1 b3` ends a title, unlike those of `1: a1 2: b3` and `a1: 1`.
        let has_words = words(items) > 0;
        let ends_title = |at: usize| match [0, 1, 2].map(|back| what(at.wrapping_sub(back))) {
            [What::Colon, number, word] if number.is_cell() => word.is_word(),
            [last, ..] => last == What::Colon && has_words,
        };
        let fields = main_stretch(items, 0..items.len(), ends_title, |item| item.what.is_square());
        let first = fields.clone().find(|&at| what(at).is_square()).unwrap_or(fields.start);
        let last = fields.clone().rfind(|&at| what(at).is_square()).unwrap_or(fields.start);
        let (before, after) = ((fields.start..first).rev(), last + 1..fields.end);

        // Move numbers and `None` beside the squares are in the body, but not the 3 of `3 ms`.
        let belongs = |at: &usize| {
            what(*at).is_cell()
                || !what(*at).is_field()
                || matches!(what(*at), What::Word(Meaning::Null | Meaning::Cross))
        };
        let mut body = first - before.clone().take_while(belongs).count()
            ..after.start
                + after.clone().take_while(|at| belongs(at) && !is_plain(what(at + 1))).count();
        // So is all in the list's brackets: `[oops, a1, b3, c5]`.
        let open = before.clone().find(|&at| what(at).is_bracket());
        let open = open.filter(|&at| what(at) == What::Open(Bracket::Square));
        let close = after.clone().find(|&at| matches!(what(at), What::Close(_)));
        if let Some(open) = open {
            body = body.start.min(open)..body.end.max(close.unwrap_or(fields.end));
        }

        // `"path": ["a1"]` is a list however short, and `[t1] started` is not.
        let is_listed = open.is_some_and(|open| {
            let is_last = close.is_none_or(|close| words(&items[close..]) == 0);
            open + 1 == first && (is_last || what(open.wrapping_sub(1)) == What::Colon)
        });
        // `Path: a1 b3 c5` is one, and `from a1 to b3 and c5` is not.
        let squares = total(&items[fields.clone()], What::is_square);
        let is_list =
            !has_words || is_listed || (squares >= 3 && words(&items[first..last]) + 1 < squares);
        self.is_bare = body.clone().all(|at| what(at).is_square() || what(at).is_bracket());
        self.kind = if is_list { Kind::Squares } else { Kind::Words };
        self.fields = if self.is_bare { body.clone() } else { fields };
        (self.body, self.squares) = (body, squares);
    }

    /// `[a1, b3]`, `"d1"]`, `}]` and a lone `]` do, unlike `[a1]` and `[INFO]`. So does a sentence
    /// long enough to hold a list of its own.
    pub(super) fn closes_a_list(&self) -> bool {
        let closes = |at: usize| match (self.what(at.wrapping_sub(1)), self.what(at)) {
            (before, What::Close(bracket)) if self.kind == Kind::Squares && before.is_square() => {
                let is_boxed = self.squares == 1 && self.what(0) == What::Open(bracket);
                self.squares >= 3 || (bracket == Bracket::Square && !is_boxed)
            }
            (before, What::Close(Bracket::Square)) => at == 0 || matches!(before, What::Close(_)),
            _ => false,
        };
        (0..self.items.len()).any(closes)
            || (self.kind == Kind::Words && self.numbers >= 3 * SMALLEST_TOUR)
    }
}

/// How many words there are that a sentence might have.
fn words(items: &[Item]) -> usize {
    total(items, |what| what.is_word() && !what.is_filler() && !what.is_ornament())
}
