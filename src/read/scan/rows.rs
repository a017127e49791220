//! Tokens to a [`Nest`]: where a list of lists begins, and its rows.
//!
//! One that is never closed ends where something else plainly begins, so it swallows no board.

use super::fields::Fields;
use super::lexer::Lexer;
use super::token::Token;
use crate::board::{BoardError, Grid, Size, memory};
use crate::read::error::{Cause, Excerpt, ReadError};
use crate::read::item::{self, Bracket, Item, Nest, What};
use crate::read::word::Meaning;

/// How a list of lists ended.
pub(super) enum Ending {
    Closed,
    /// It was never closed, and the next token begins a line of something else.
    Cut,
    /// It was never closed, and this bracket and the next token open another.
    Reopened(Bracket),
}

/// A list of lists so far.
#[derive(Default)]
pub(super) struct Rows {
    pub nest: Nest,
    pub numbers: Vec<i32>,
    pub first_line: u64,
    /// Its offset, if its text is the same board wherever it stands.
    pub offset: Option<u64>,
    /// Rows end at semicolons, as in `[0 3; 2 1]`.
    is_matlab: bool,
    has_code: bool,
    column: u32,
    /// The open row's bracket and any inside it, and where the row starts.
    open: Vec<Bracket>,
    row_start: (u64, u32),
    width: usize,
    /// The token before, leaving aside line ends, and how many of those have come since.
    previous: Option<Token>,
    line_ends: usize,
    /// The token that ends the comment being passed over.
    comment: Option<Token>,
    /// The line and offset at which the latest cell and the latest row ended.
    cell_end: (u64, u64),
    row_end: (u64, u64),
}

impl Rows {
    /// Whether a list of lists may have begun: a semicolon comes in a bracket, or two have just opened.
    #[inline(always)]
    pub fn may_begin(fields: &Fields, token: Token) -> bool {
        fields.open_at.is_some_and(|at| {
            let outer = fields.items[..at].last().map(|item| item.what);
            token == Token::Semicolon
                || (matches!(outer, Some(What::Open(_))) && fields.items.len() <= at + 4)
        })
    }

    /// Takes over the end of a line, if that and a token show that one has.
    pub fn take_over(fields: &mut Fields, token: Token) -> Result<Option<Self>, BoardError> {
        let (items, at) = (&fields.items, fields.open_at.unwrap_or_default());
        let (row, What::Open(inner)) = (&items[at + 1..], items[at].what) else { return Ok(None) };
        let is_cell = |item: &Item| match item.what {
            What::Word(meaning) => {
                meaning.is_filler() || meaning == Meaning::Garbled || item.count > 1
            }
            what => what == What::Cells,
        };
        let width: usize = row.iter().map(Item::len).sum();
        let has_null = row.iter().any(|item| item.what == What::Word(Meaning::Null));
        let outer = match (token, items[..at].last().map(|item| item.what)) {
            _ if !row.iter().all(is_cell) => None,
            // `((0,0),(1,2))` is left to be a line of pairs, as is `(0,0) ((1,2)`.
            (_, Some(What::Open(Bracket::Round))) if !has_null => {
                (width > 2 + usize::from(fields.is_dotted())).then_some(Bracket::Round)
            }
            (Token::Close(_), Some(What::Open(outer))) => (width > 1
                || (width == 0 && [outer, inner] == [Bracket::Square; 2]))
                .then_some(outer),
            (_, Some(What::Open(outer))) => {
                let is_sure =
                    |item: &Item| !matches!(item.what, What::Word(m) if m != Meaning::Garbled);
                (has_null || row.iter().any(is_sure)).then_some(outer)
            }
            _ => (inner == Bracket::Square && width > 1).then_some(inner),
        };
        let Some(outer) = outer else {
            fields.open_at.take_if(|_| token == Token::Semicolon);
            return Ok(None);
        };
        let is_matlab = !matches!(items[..at].last(), Some(Item { what: What::Open(_), .. }));
        let (start, (first_line, offset)) =
            (at - usize::from(!is_matlab), fields.opens[usize::from(is_matlab)]);
        let mut rows = Self {
            nest: Nest { brackets: [outer, inner], ..Nest::default() },
            first_line,
            offset: (!is_matlab).then_some(offset),
            is_matlab,
            has_code: fields.has_code,
            column: items[start].column,
            open: vec![inner],
            row_start: (fields.opens[1].0, items[at].column),
            ..Self::default()
        };
        let before = fields.numbers.len() - row.iter().map(Item::numbers).sum::<usize>();
        for (item, numbers) in item::with_numbers(row, &fields.numbers[before..]) {
            memory::extend(&mut rows.numbers, numbers)?;
            if item.what.is_word() {
                rows.word(*item, rows.row_start.0)?;
            }
        }
        rows.width = width;
        fields.truncate(start, before);
        Ok(Some(rows))
    }

    /// Adds a token, whose numbers follow the first `before`.
    #[inline(always)]
    pub fn push(
        &mut self,
        token: Token,
        before: usize,
        lexer: &mut Lexer,
    ) -> Result<Option<Ending>, ReadError> {
        match token {
            _ if self.comment.is_some() || self.line_ends > 0 || self.open.is_empty() => {}
            Token::Number => return self.cell(lexer).map(|()| None),
            Token::Comma if self.previous != Some(Token::Comma) => {
                self.previous = Some(token);
                return Ok(None);
            }
            _ => {}
        }
        self.push_other(token, before, lexer)
    }

    fn push_other(
        &mut self,
        token: Token,
        before: usize,
        lexer: &mut Lexer,
    ) -> Result<Option<Ending>, ReadError> {
        let in_row = !self.open.is_empty();
        if token == Token::Newline {
            (self.comment, self.line_ends) = (None, self.line_ends + 1);
            if self.is_matlab {
                self.end_row(lexer)?;
            }
            return Ok(None);
        } else if token != Token::End && self.is_comment(token, lexer.text()) {
            self.line_ends = 0;
            self.numbers.truncate(before);
            return Ok(None);
        }
        let previous = self.previous.replace(token);
        let is_cut = match (token, std::mem::take(&mut self.line_ends)) {
            (Token::End, _) => true,
            (_, 0) | (Token::Close(_), _) => false,
            (Token::Open(_), 2..) => {
                in_row || (previous != Some(Token::Comma) && lexer.column() == 1)
            }
            (_, 2..) => true,
            (
                Token::Number
                | Token::Squares(_)
                | Token::Word(Meaning::Plain | Meaning::Search | Meaning::Run),
                _,
            ) => !in_row,
            _ => false,
        };
        let reopened = matches!((previous, token), (Some(Token::Open(_)), Token::Open(_)));
        if is_cut || reopened {
            self.numbers.truncate(before);
            self.nest.flaw = Some(Cause::Unclosed.at(self.first_line, self.column));
            lexer.unread();
            return Ok(Some(
                self.open.pop().filter(|_| !is_cut).map_or(Ending::Cut, Ending::Reopened),
            ));
        }
        let blame = |cause: fn(Excerpt) -> Cause| {
            cause(Excerpt::new(lexer.text())).at(lexer.line, lexer.column())
        };
        match token {
            Token::Semicolon if self.is_matlab => self.end_row(lexer)?,
            Token::Comma | Token::Blank
                if in_row && (previous == Some(token) || token == Token::Blank) =>
            {
                lexer.spoil();
                memory::push(&mut self.numbers, Grid::UNVISITED)?;
                self.width += 1;
            }
            Token::Comma | Token::Semicolon | Token::Tab | Token::Bar | Token::Arrow => {}
            Token::Word(Meaning::Maker) => self.has_code = true,
            Token::Open(bracket) => {
                if in_row {
                    self.nest.flaw.get_or_insert_with(|| blame(Cause::NotANumber));
                } else {
                    self.row_start = (lexer.line, lexer.column());
                }
                memory::push(&mut self.open, bracket)?;
            }
            Token::Close(bracket) => {
                let opened = self.open.pop();
                if bracket != opened.unwrap_or(self.nest.brackets[0]) {
                    // It closes `array([0, 3])`, whose opening is part of its word.
                    if !in_row && self.has_code && bracket == Bracket::Round {
                        lexer.spoil();
                        return Ok(None);
                    }
                    self.nest.flaw.get_or_insert_with(|| blame(Cause::Mismatched));
                }
                if in_row && self.open.is_empty() {
                    self.end_row(lexer)?;
                }
                return Ok(
                    (!in_row || (self.is_matlab && self.open.is_empty())).then_some(Ending::Closed)
                );
            }
            _ if !in_row => drop(self.nest.flaw.get_or_insert_with(|| blame(Cause::OutsideRows))),
            Token::Number | Token::Mark => self.cell(lexer)?,
            _ => {
                self.numbers.truncate(before);
                let meaning =
                    if let Token::Word(meaning) = token { meaning } else { Meaning::Garbled };
                self.word(lexer.item(What::Word(meaning), 1), lexer.line)?;
                self.width += 1;
                lexer.spoil();
            }
        }
        Ok(None)
    }

    /// Whether a token is part of `// a comment`, `/* one */`, `# one` or `dtype=int8)`.
    fn is_comment(&mut self, token: Token, text: &[u8]) -> bool {
        if let Some(end) = self.comment {
            self.comment = (token != end && !text.ends_with(b"*/")).then_some(end);
            return true;
        }
        self.comment = match text {
            [b'/', b'/' | b'*', ..] if !text.ends_with(b"*/") => Some(Token::Newline),
            [b'#' | b'%', ..] if self.open.is_empty() && token != Token::Word(Meaning::Maker) => {
                Some(Token::Newline)
            }
            b"dtype" => Some(Token::Close(Bracket::Round)),
            _ => return false,
        };
        true
    }

    #[inline(always)]
    fn cell(&mut self, lexer: &mut Lexer) -> Result<(), ReadError> {
        (self.previous, self.width) = (Some(Token::Number), self.width + 1);
        let (line, offset) = std::mem::replace(&mut self.cell_end, (lexer.line, lexer.offset()));
        if self.width % 8 == 1 && self.width > 8 && self.nest.flaw.is_none() {
            self.width += lexer.echo(offset, (lexer.line - line, 1), &mut self.numbers)?;
            self.cell_end = (lexer.line, lexer.offset());
            self.keep_within_limit()?;
        }
        Ok(())
    }

    fn word(&mut self, item: Item, line: u64) -> Result<(), BoardError> {
        let words = &mut self.nest.words;
        match words.iter().position(|(_, known)| (known.what, known.word) == (item.what, item.word))
        {
            Some(known) => words[known].1.count = words[known].1.count.saturating_add(item.count),
            None => words.extend((words.len() < 2).then_some((line, item))),
        }
        (0..item.count).try_for_each(|_| memory::push(&mut self.numbers, Grid::UNVISITED))
    }

    fn end_row(&mut self, lexer: &mut Lexer) -> Result<(), ReadError> {
        let (found, (line, column)) = (std::mem::take(&mut self.width), self.row_start);
        if self.is_matlab {
            self.row_start = (lexer.line, if lexer.line == line { lexer.column() + 1 } else { 1 });
        }
        let (end_line, offset) = std::mem::replace(&mut self.row_end, (lexer.line, lexer.offset()));
        if offset == 0 {
            self.nest.cols = found;
        } else if found != self.nest.cols && !(self.is_matlab && found == 0) {
            let cause = Cause::Ragged { found, expected: self.nest.cols };
            self.nest.flaw.get_or_insert_with(|| cause.at(line, column));
        } else if self.nest.flaw.is_none() && found > 0 && !self.is_matlab {
            lexer.echo(offset, (lexer.line - end_line, found), &mut self.numbers)?;
            self.row_end = (lexer.line, lexer.offset());
        }
        Ok(self.keep_within_limit()?)
    }

    /// Refuses numbers that no board within the limit could hold, before they fill memory.
    fn keep_within_limit(&self) -> Result<(), BoardError> {
        let squares = if self.nest.cols == 2 {
            (self.numbers.len() / 2).saturating_sub(1)
        } else {
            self.numbers.len()
        };
        if squares > Size::MAX_SQUARES { Err(BoardError::TooLarge) } else { Ok(()) }
    }
}
