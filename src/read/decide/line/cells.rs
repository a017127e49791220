//! Any other line: a grid's row, a gap or a sentence.

use std::ops::Range;

use super::{Kind, Line, is_plain, main_stretch};
use crate::read::item::{Item, What, total};
use crate::read::word::{HAS_DIGITS, Meaning, identity};

impl Line {
    pub(super) fn find_cells(&mut self) {
        self.fields = self.fields_of_row();
        self.body = self.body_of_row();
        let (fields, body) = (&self.items[self.fields.clone()], &self.items[self.body.clone()]);
        self.spare = spare(fields);
        self.width = total(fields, What::is_field) - self.spare;
        self.body_width = total(body, What::is_field) - spare(body);
        self.margins = [self.fields.start..self.body.start, self.body.end..self.fields.end]
            .map(|side| total(&self.items[side], What::is_field) > 0);
        self.is_bare = self.body == self.fields && !body.iter().any(|item| item.what.is_word());
        self.kind = self.kind_of_row();
    }

    /// What follows a title or an opening bracket: `Row 1: 0 3 6`, `grid {0, 3, 6`.
    fn fields_of_row(&self) -> Range<usize> {
        let (items, what) = (&self.items, |at: usize| self.what(at));
        // The colon of `1: 2 3` ends no title: that is a move and its square.
        let is_move = items.len() == 3 && self.numbers == 3 && what(0).is_cell();
        let ends_title = |at: usize| what(at) == What::Colon && !is_move;
        let weighs = |item: &Item| is_numeric(item.what) || is_repeated(item);
        let mut fields = main_stretch(items, 0..items.len(), ends_title, weighs);
        let find = |wanted: What| fields.clone().find(|&at| what(at) == wanted);
        let open = match find(What::Cells).or(find(What::Boxed)) {
            Some(first) => (fields.start..first).rfind(|&at| what(at).is_bracket()),
            None => fields.clone().find(|&at| what(at).is_bracket()),
        };
        fields.start = open.filter(|&at| matches!(what(at), What::Open(_))).unwrap_or(fields.start);
        // The `ms` of `[0, 3, 6], "ms": 2` is the next key.
        let is_key = what(fields.end) == What::Colon
            && fields.clone().last().is_some_and(|at| is_plain(what(at)));
        fields.start..fields.end - usize::from(is_key)
    }

    /// The fields between words, but for a word that repeats: `empty 3 empty 5`.
    fn body_of_row(&self) -> Range<usize> {
        let (items, fields) = (&self.items, &self.items[self.fields.clone()]);
        let is_filler = |word: &&Item| {
            let is_it = |item: &Item| (item.what, item.word) == (word.what, word.word);
            let count: usize = fields.iter().filter(|item| is_it(item)).map(Item::len).sum();
            // At both ends of `A 0 3 6 A`, it is a label.
            let is_label = total(fields, What::is_field) > 4
                && is_it(&fields[0])
                && is_it(&fields[fields.len() - 1]);
            count > 1 + usize::from(is_label)
        };
        let filler = fields.iter().filter(|item| may_repeat(item)).take(4).find(is_filler);
        let is_margin = |at: usize| {
            is_plain(items[at].what) && filler.is_none_or(|filler| filler.word != items[at].word)
        };
        let weighs = |item: &Item| item.what.is_cell() || item.what.is_word();
        let body = main_stretch(items, self.fields.clone(), is_margin, weighs);
        // R begins a row with `[1,]` or `[1]`.
        let (index, next) = (items.get(body.start), self.what(body.start + 1));
        let is_indexed = index.is_some_and(|index| (index.what, index.count) == (What::Boxed, 1))
            && body.len() > 1
            && (next == What::Cells || next.is_word());
        body.start + usize::from(is_indexed)..body.end
    }

    fn kind_of_row(&self) -> Kind {
        let (fields, body) = (&self.items[self.fields.clone()], &self.items[self.body.clone()]);
        let is_untitled = self.fields.end == self.items.len()
            && total(&self.items[..self.fields.start], What::is_field) == 0;
        let has_words = total(fields, is_plain) > 0;
        // `+--+--+`, `|:-:|:-:|`, `#`; but `-- -- --` and `,,,,` may be rows.
        if !self.has(|what| what.is_field() && !what.is_ornament() && !what.is_empty()) {
            let is_row = is_untitled && !has_words && (self.width > 1 || self.spare > 0);
            return if is_row { Kind::Cells } else { Kind::Gap };
        }
        let is_row = if total(body, |what| what.is_cell() || what.is_word()) >= 3 {
            // `INFO row 0 3 6`, `empty 3 empty`
            true
        } else if has_words {
            // `5 oops 1`, `2 1.5`; but not `Size,5,5`.
            let first = fields.iter().find(|item| item.what.is_field() && !item.what.is_empty());
            let is_numbers = 3 * total(fields, is_numeric) >= 2 * self.width.max(3);
            is_untitled && is_numbers && first.is_some_and(|item| is_numeric(item.what))
        } else {
            // `5`, `0 X`; but not `None`.
            is_untitled && (self.width != 1 || self.numbers == 1)
        };
        if is_row && !self.is_caption(fields, body) { Kind::Cells } else { Kind::Words }
    }

    /// Whether it has a row's make-up only by chance.
    fn is_caption(&self, fields: &[Item], body: &[Item]) -> bool {
        // `Size: 3 x 4`, `5 x 5: 2 ms`; but not `0 x 2` or `Row 1: 0 x 2`.
        let is_size = matches!(body, [_, by, _] if is_times(by) && self.body_width == 3)
            && self.items.len() > 3
            && (self.numbers == 2 || self.fields.start == 0);
        let is_banner = match (fields, self.width) {
            // `# 1`, `## Tour 1 ##`
            ([mark, _], 2) => mark.what == What::Word(Meaning::Symbol),
            ([open, word, _, close], 4) => open.is_like(close) && is_plain(word.what),
            _ => false,
        };
        // `25% 50% 75%`
        let has_no_cell = total(fields, |what| what == What::Word(Meaning::Garbled)) == self.width;
        is_size || is_banner || has_no_cell
    }
}

/// Whether it is a word that would be a filler if it came again.
fn may_repeat(item: &Item) -> bool {
    matches!(item.what, What::Word(Meaning::Plain | Meaning::Frame)) && item.word != HAS_DIGITS
}

fn is_times(item: &Item) -> bool {
    item.what.is_word() && ["x", "×"].iter().any(|sign| item.word == identity(sign.as_bytes()))
}

fn is_repeated(item: &Item) -> bool {
    may_repeat(item) && item.count > 1
}

fn is_numeric(what: What) -> bool {
    what.is_cell() || what.is_filler() || what == What::Word(Meaning::Garbled)
}

/// How many empty fields some items end with.
fn spare(items: &[Item]) -> usize {
    let last = items.iter().rposition(|item| item.what.is_field() && !item.what.is_empty());
    total(&items[last.unwrap_or(0)..], What::is_empty)
}
