//! Watches opening brackets for the start of a list of lists.

use super::error::{Cause, MAX_DEPTH, Position, ReadError};
use super::token::{Bracket, Separator, Token};

#[derive(Clone, Copy, Default)]
pub(super) struct Open {
    pub kind: Bracket,
    pub position: Position,
    /// It opens the arguments of a call.
    is_call: bool,
}

#[derive(Default)]
pub(super) struct Opens {
    /// The brackets opened since anything else but constructors and line ends.
    run: Vec<Open>,
    after_constructor: bool,
    /// Where the latest of them ends.
    pub end: u64,
    /// Square brackets still open, and the one among them that holds a list of boards.
    depth: usize,
    wrapper: Option<(usize, Position)>,
}

impl Opens {
    #[inline]
    pub fn open(&mut self, kind: Bracket, position: Position, end: u64) -> Result<(), ReadError> {
        if kind != Bracket::Round {
            // The round brackets of `array([` are not a level.
            self.run.pop_if(|open| open.is_call);
        }
        if self.run.len() == MAX_DEPTH {
            return Err(Cause::TooDeep.into());
        }
        let is_call = std::mem::take(&mut self.after_constructor) && kind == Bracket::Round;
        self.run.push(Open { kind, position, is_call });
        self.depth += usize::from(kind == Bracket::Square);
        self.end = end;
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.run.is_empty()
    }

    /// The latest two brackets: a table's and its first row's, if cells follow.
    #[inline]
    pub fn pair(&self) -> Option<[Open; 2]> {
        self.run.last_chunk().copied()
    }

    /// The table and row that this token is the first content of, if any.
    #[inline]
    pub fn entered_by(&self, token: Token) -> Option<[Open; 2]> {
        self.pair().filter(|[table, row]| match token {
            Token::Number | Token::Garbled | Token::Blank => true,
            Token::Newline | Token::Constructor | Token::Square | Token::End => false,
            Token::Separator(Separator::Tab) => false,
            _ => table.kind == Bracket::Square && row.kind == Bracket::Square,
        })
    }

    /// Hands the latest two brackets over to the table that they open.
    #[inline]
    pub fn enter(&mut self) {
        let (outer, pair) = self.run.split_at(self.run.len() - 2);
        self.depth -= pair.iter().filter(|open| open.kind == Bracket::Square).count();
        if let Some(open) = outer.last().filter(|open| open.kind == Bracket::Square) {
            self.wrapper.get_or_insert((self.depth, open.position));
        }
        self.run.clear();
    }

    /// Notes any other token.
    #[inline]
    pub fn pass(&mut self, token: Token) {
        self.after_constructor = token == Token::Constructor;
        match token {
            Token::Newline | Token::Constructor | Token::Separator(Separator::Tab) => return,
            Token::Close(Bracket::Square) => {
                self.depth = self.depth.saturating_sub(1);
                self.wrapper.take_if(|(depth, _)| self.depth < *depth);
            }
            _ => {}
        }
        self.run.clear();
    }

    /// Where a list of boards starts that has not been closed.
    pub fn unclosed(&self) -> Option<Position> {
        self.wrapper.map(|(_, position)| position)
    }
}
