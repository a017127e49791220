//! The fast path: text whose skeleton has been seen is handed on as it was, with its new numbers.

use super::memo::Piece;
use super::skeleton::Place;
use super::{Scan, lexer};
use crate::board::Oversized;
use crate::read::decide::{Kind, Lines};
use crate::read::error::ReadError;
use crate::read::group::Group;
use crate::read::item::{Item, Nest};
use crate::read::word::HAS_DIGITS;

impl Scan {
    /// Hands on pieces while their skeletons are known, and says whether `out` has something ready.
    #[inline(always)]
    pub(super) fn recall(&mut self, out: &mut Group) -> Result<bool, ReadError> {
        let Some(from) = self.lexer.place() else { return Ok(false) };
        let (skeleton, none) = (self.lexer.skeleton(), Oversized::default());
        let mut symbols = &skeleton.symbols()[from.symbol..];
        let mut numbers = &skeleton.numbers[from.number..];
        let (mut at, mut is_wide) = (self.lexer.line, false);
        while !out.queue.is_ready()
            && let Some(pattern) = self.memo.find(symbols, Some(self.fields.is_tail))
        {
            let (piece, mut count) = (&pattern.piece, 1);
            let first = at + piece.lines_before;
            let may_run = pattern.is_whole_line && (pattern.takes_marks || !skeleton.has_marks);
            if may_run && piece.line.as_ref().is_some_and(|line| out.takes_many(line)) {
                count += lexer::repeats(symbols, pattern.symbols.len());
            }
            if !pattern.allows(skeleton, &numbers[..pattern.numbers]) {
                break;
            }
            if let Some(line) = &piece.line {
                let own = pattern.pick(&numbers[..count * pattern.line_numbers], &mut self.spare);
                out.lines(Lines { line, first, count, step: 1 }, own.into(), &none)?;
            }
            if let Some(nest) = &piece.nest {
                let cells = numbers[pattern.line_numbers..pattern.numbers].to_vec();
                out.nest(nest, [first, at + piece.lines], cells, &none)?;
            }
            symbols = &symbols[count * pattern.symbols.len()..];
            numbers = &numbers[count * pattern.numbers..];
            (at, is_wide) = (at + count as u64 * piece.lines, is_wide | pattern.is_wide);
            self.fields.is_tail = piece.nest.is_some();
        }
        let to = Place {
            symbol: skeleton.symbols().len() - symbols.len(),
            number: skeleton.numbers.len() - numbers.len(),
        };
        if to != from {
            self.lexer.leap(to, at - self.lexer.line, is_wide);
        }
        Ok(out.queue.is_ready())
    }

    /// Just after an open bracket in mid-line, hands on a list of lists whose skeleton is known.
    pub(super) fn recall_nest(&mut self, out: &mut Group) -> Result<bool, ReadError> {
        let Some(here) = self.lexer.place_of(self.lexer.token_offset()) else { return Ok(false) };
        let symbols = &self.lexer.skeleton().symbols()[here.symbol..];
        let Some(pattern) = self.memo.find(symbols, None) else { return Ok(false) };
        let Some(nest) = pattern.piece.nest.clone() else { return Ok(false) };
        let (first, lines) = (self.lexer.line, pattern.piece.lines);
        let to = Place {
            symbol: here.symbol + pattern.symbols.len(),
            number: here.number + pattern.numbers,
        };
        let cells = self.lexer.skeleton().numbers[here.number..to.number].to_vec();
        if !pattern.allows(self.lexer.skeleton(), &cells) {
            return Ok(false);
        }
        self.lexer.leap(to, lines, pattern.is_wide);
        self.fields.items.pop();
        self.hand_on_line(first, false, out)?;
        self.learn(first, Some((&nest, &cells)));
        out.nest(&nest, [first, first + lines], cells, &Oversized::default())?;
        self.end(true);
        Ok(true)
    }

    /// Learns the piece just read, unless an error might have to quote some of its line.
    pub(super) fn learn(&mut self, first: u64, nest: Option<(&Nest, &[i32])>) {
        // A word at the very start of a line is always in the same place.
        let may_move = |item: &Item| {
            (item.what.is_word() || item.what.is_square())
                && (item.column > 1 || item.word == HAS_DIGITS)
        };
        let is_quoted = self.line.as_ref().is_some_and(|line| {
            line.may_be_quoted() && (line.kind == Kind::Squares || line.items.iter().any(may_move))
        });
        let Some((start_line, offset)) = self.piece else { return };
        if !is_quoted && self.impossible.is_none() {
            let numbers = [&self.fields.numbers[..], nest.map_or(&[][..], |nest| nest.1)];
            self.memo.learn(&self.lexer, offset, numbers, || Piece {
                line: self.line.clone(),
                nest: nest.map(|nest| nest.0.clone()),
                is_tail: Some(self.fields.is_tail),
                lines_before: first - start_line,
                lines: self.lexer.line - start_line,
            });
        }
    }
}
