//! Tokens to the items of a line. Separators and the brackets of a pair or a cell end here.

use super::lexer::Lexer;
use super::token::Token;
use crate::board::{BoardError, Grid, memory};
use crate::read::error::{Cause, MAX_DEPTH, ReadError};
use crate::read::item::{Bracket, Item, What};
use crate::read::word::Meaning;

/// The `word` of empty fields between tabs, which may turn out to be only indentation.
const TABS: u32 = 1;

/// A line of prose with more items than this is taken in pieces.
const MAX_ITEMS: usize = 1 << 14;

/// A line so far.
#[derive(Default)]
pub(super) struct Fields {
    pub items: Vec<Item>,
    pub has_bars: bool,
    /// Code has come inside a bracket, as in `[array([0, 3])`.
    pub has_code: bool,
    pub numbers: Vec<i32>,
    /// It is the rest of a line that began with something else.
    pub is_tail: bool,
    /// The latest open bracket, while nothing but cells and words have followed it.
    pub open_at: Option<usize>,
    /// The line and offset of the latest two open brackets.
    pub opens: [(u64, u64); 2],
    /// The bracket that has closed a list on this line.
    closed_list: Option<Bracket>,
    state: State,
}

#[derive(Default)]
struct State {
    /// The separator since the latest item.
    separator: Option<Token>,
    /// How many numbers the latest commas have joined. Two, on their own, are a pair.
    joined: usize,
    /// How many numbers there were after the latest mark.
    mark_end: Option<usize>,
    /// The line and offset at which the latest cell or square ended.
    end: Option<(u64, u64)>,
    /// Two signs such as `=` have come with only spaces between.
    repeats_colon: bool,
    has_inner_tab: bool,
    has_other_separator: bool,
}

impl Fields {
    pub fn clear(&mut self, is_tail: bool) {
        self.items.clear();
        self.numbers.clear();
        (self.has_bars, self.has_code, self.is_tail) = (false, false, is_tail);
        (self.open_at, self.closed_list, self.state) = (None, None, State::default());
    }

    /// Keeps only so many items and numbers.
    pub fn truncate(&mut self, items: usize, numbers: usize) {
        self.items.truncate(items);
        self.numbers.truncate(numbers);
        (self.open_at, self.state.joined, self.state.mark_end) = (None, 0, None);
    }

    pub fn last(&self) -> Option<What> {
        self.items.last().map(|item| item.what)
    }

    /// Whether a token is read as the start of another line: it opens a second list, or is one
    /// more word in a line that has too many to hold.
    #[inline]
    pub fn breaks_before(&self, token: Token) -> bool {
        match token {
            Token::Open(bracket) => self
                .closed_list
                .is_some_and(|closed| closed == bracket || bracket != Bracket::Round),
            Token::Word(Meaning::Plain) => self.items.len() >= MAX_ITEMS,
            _ => false,
        }
    }

    /// Takes off the `"times":` that the line ends with, for the list that follows.
    pub fn take_key(&mut self) -> Vec<Item> {
        let is_key = matches!(&self.items[..], [.., key, colon] if key.what.is_word() && colon.what == What::Colon);
        self.items.split_off(self.items.len() - if is_key { 2 } else { 0 })
    }

    /// Whether the line goes on in the next: it ends in a bracket, unlike `:(`, or in a short list
    /// with a line for each number, as JSON's `"pos": [0, 0]` is when indented.
    pub fn goes_on(&self, line: u64) -> bool {
        let what =
            |back: usize| self.items.iter().rev().nth(back).map(|item| (item.what, item.count));
        match [2, 1, 0].map(what) {
            [_, Some((What::Colon, _)), Some((What::Open(Bracket::Round), _))] => false,
            [.., Some((What::Open(_), _))] => true,
            [
                Some((What::Colon, _)),
                Some((What::Open(Bracket::Square), _)),
                Some((What::Cells, ..=2)),
            ] => self.opens[1].0 < line,
            _ => false,
        }
    }

    /// How many brackets have just been opened.
    pub fn depth(&self) -> usize {
        self.items.iter().rev().take_while(|item| matches!(item.what, What::Open(_))).count()
    }

    /// Whether the latest number but one is a mark, as in Lisp's `(6 . 4)`.
    pub fn is_dotted(&self) -> bool {
        self.state.mark_end.is_some_and(|end| end + 1 == self.numbers.len())
    }

    /// Adds a token, whose numbers follow the first `before`.
    #[inline(always)]
    pub fn push(
        &mut self,
        token: Token,
        before: usize,
        lexer: &mut Lexer,
    ) -> Result<(), ReadError> {
        let joins = self.state.separator == Some(Token::Comma);
        if token == Token::Number && joins {
            self.state.joined = if self.state.joined == 0 { 3 } else { self.state.joined + 1 };
        } else if token != Token::Comma || joins {
            self.end_pair(before)?;
            self.state.joined = usize::from(token == Token::Number);
        }
        match token {
            Token::Number => self.add(lexer.item(What::Cells, 1))?,
            Token::Comma | Token::Semicolon | Token::Bar | Token::Tab => {
                return Ok(self.separate(token, lexer)?);
            }
            _ => self.push_other(token, before, lexer)?,
        }
        self.state.separator = None;
        if matches!(token, Token::Number | Token::Squares(_) | Token::Close(_)) {
            self.echo(lexer)?;
        }
        Ok(())
    }

    fn push_other(
        &mut self,
        token: Token,
        before: usize,
        lexer: &mut Lexer,
    ) -> Result<(), ReadError> {
        match (token, self.last()) {
            // The full stop of `a1 b3 .` or `[1/5, 3/4].`
            (Token::Mark, Some(What::Pairs | What::Chess | What::Close(_)))
                if lexer.text() == b"." =>
            {
                self.numbers.truncate(before)
            }
            (Token::Mark, _) | (Token::Word(Meaning::Dash), Some(What::Cells)) => {
                self.numbers.truncate(before);
                memory::push(&mut self.numbers, Grid::UNVISITED)?;
                self.state.mark_end = Some(self.numbers.len());
                if token != Token::Mark {
                    lexer.spoil();
                }
                self.add(lexer.item(What::Cells, 1))?;
            }
            (Token::Word(Meaning::Dash), Some(last)) if last.is_square() => {}
            (Token::Word(Meaning::Maker), Some(What::Open(_))) => self.has_code = true,
            (Token::Word(meaning), _) => self.add(lexer.item(What::Word(meaning), 1))?,
            (Token::Squares(what), _) => {
                let item = lexer.item(what, (self.numbers.len() - before) / 2);
                self.add_squares(item, before)?;
            }
            (Token::Prompt | Token::Colon, _) => {
                if token == Token::Prompt {
                    self.add(lexer.item(What::Word(Meaning::Plain), 1))?;
                }
                self.state.repeats_colon |= self.items.last().is_some_and(|last| {
                    (last.what, last.count) == (What::Colon, 1) && last.column < lexer.column() - 1
                });
                self.open_at = None;
                self.add(lexer.item(What::Colon, 1))?;
            }
            (Token::Blank, _) => self.add(lexer.item(What::Empty, 1))?,
            (Token::Open(bracket), _) => self.open(bracket, lexer)?,
            (Token::Close(bracket), _) => self.close(bracket, lexer)?,
            _ => {}
        }
        Ok(())
    }

    #[inline(always)]
    fn add(&mut self, item: Item) -> Result<(), BoardError> {
        match self.items.last_mut() {
            Some(last)
                if (last.what, last.word) == (item.what, item.word) && !item.what.is_bracket() =>
            {
                last.count = last.count.checked_add(item.count).ok_or(BoardError::TooLarge)?;
                Ok(())
            }
            _ => memory::push(&mut self.items, item),
        }
    }

    /// Takes the last few cells off the items.
    fn take_cells(&mut self, count: u32) -> Item {
        let last = self.items.last_mut().expect("there are cells");
        last.count -= count;
        let taken = *last;
        self.items.pop_if(|last| last.count == 0);
        taken
    }

    /// Adds squares whose numbers follow the first `before`.
    fn add_squares(&mut self, item: Item, before: usize) -> Result<(), BoardError> {
        // The dash of `1 - a1` is no cell after all.
        if self.state.mark_end.take() == Some(before) && self.last() == Some(What::Cells) {
            self.take_cells(1);
            self.numbers.remove(before - 1);
        }
        self.add(item)
    }

    /// Makes `0,0` a pair, now that nothing more is joined to it. It ends the first `end` numbers.
    #[inline(always)]
    fn end_pair(&mut self, end: usize) -> Result<(), BoardError> {
        if std::mem::take(&mut self.state.joined) == 2 && self.state.separator.is_none() {
            let cells = self.take_cells(2);
            self.state.mark_end.take_if(|_| end != self.numbers.len());
            self.add_squares(Item { what: What::Pairs, count: 1, ..cells }, end - 2)?;
            // Such a pair ends only with the next token, so its text is no unit to repeat.
            self.state.end = None;
        }
        Ok(())
    }

    #[inline]
    fn separate(&mut self, token: Token, lexer: &Lexer) -> Result<(), BoardError> {
        let state = &mut self.state;
        let is_tab = token == Token::Tab;
        state.has_other_separator |= !is_tab;
        state.has_inner_tab |= is_tab && !self.numbers.is_empty();
        self.has_bars |= token == Token::Bar;
        let is_empty = match state.separator {
            Some(before) if is_tab && before != token => return Ok(()),
            Some(before) => before == token,
            None => self.items.is_empty() && !self.is_tail && token != Token::Bar,
        };
        state.separator = Some(token);
        if is_empty {
            self.add(Item { word: u32::from(is_tab) * TABS, ..lexer.item(What::Empty, 1) })?;
        }
        Ok(())
    }

    pub fn open(&mut self, bracket: Bracket, lexer: &Lexer) -> Result<(), ReadError> {
        if self.depth() == MAX_DEPTH {
            return Err(Cause::TooDeep.at(lexer.line, lexer.column()));
        }
        self.open_at = Some(self.items.len());
        self.opens = [self.opens[1], (lexer.line, lexer.token_offset())];
        Ok(self.add(lexer.item(What::Open(bracket), 1))?)
    }

    fn close(&mut self, bracket: Bracket, lexer: &Lexer) -> Result<(), BoardError> {
        let is_dotted = bracket == Bracket::Round && self.is_dotted();
        let items = &mut self.items;
        let held = match self.open_at.take().map(|at| (at, &items[at + 1..])) {
            Some((at, [])) if items[at].what == What::Open(Bracket::Square) => {
                Some((at, What::EmptyBox))
            }
            Some((at, [only])) => match (only.what, only.count) {
                (What::Cells, 1) => Some((at, What::Boxed)),
                (What::Cells, 2) | (What::Pairs, 1) => Some((at, What::Pairs)),
                (What::Cells, 3) if is_dotted => {
                    self.numbers.remove(self.numbers.len() - 2);
                    self.state.mark_end = None;
                    Some((at, What::Pairs))
                }
                _ => None,
            },
            _ => None,
        };
        let Some((at, what)) = held else {
            let is_list = |last: &Item| last.numbers() >= 3 && last.count >= 3;
            let ends_records = |last: &Item| {
                last.what == What::Close(Bracket::Curly) && bracket == Bracket::Square
            };
            if items.last().is_some_and(|last| is_list(last) || ends_records(last)) {
                self.closed_list = Some(bracket);
            }
            return self.add(lexer.item(What::Close(bracket), 1));
        };
        let item = Item { what, ..items[at] };
        items.truncate(at);
        if what == What::Pairs {
            self.add_squares(item, self.numbers.len() - 2)
        } else {
            self.add(item)
        }
    }

    /// In a long run of like things, takes all that are written as the latest was.
    #[inline(always)]
    fn echo(&mut self, lexer: &mut Lexer) -> Result<(), BoardError> {
        let Some(last) = self.items.last_mut().filter(|last| last.count >= 8) else {
            return Ok(());
        };
        if last.count % 8 == 0 {
            self.state.end = Some((lexer.line, lexer.offset()));
        } else if let Some((line, since)) = self.state.end.take()
            && last.count % 8 == 1
            && last.numbers() > 0
        {
            let count = lexer.echo(
                since,
                (lexer.line - line, last.numbers() / last.len()),
                &mut self.numbers,
            )?;
            last.count = last.count.checked_add(count as u32).ok_or(BoardError::TooLarge)?;
            self.state.joined += if self.state.joined > 1 { count } else { 0 };
        }
        Ok(())
    }

    /// Settles what only the end of the line can show.
    pub fn finish(&mut self, ends_line: bool, lexer: &Lexer) -> Result<(), BoardError> {
        let is_bare_pair =
            self.state.joined == 2 && self.items.len() == 1 && self.numbers.len() == 2;
        if !is_bare_pair {
            self.end_pair(self.numbers.len())?;
        }
        if let Some(token) = self.state.separator.filter(|&token| ends_line && token != Token::Bar)
            && self.last().is_some_and(|last| !last.is_square() && !last.is_bracket())
        {
            self.separate(token, lexer)?;
        }
        // In `0 = = 9`, it is a filler and ends no title.
        let is_row = |item: &Item| matches!(item.what, What::Cells | What::Colon);
        if self.state.repeats_colon && !self.numbers.is_empty() && self.items.iter().all(is_row) {
            let colons = self.items.iter_mut().filter(|item| item.what == What::Colon);
            colons.for_each(|item| item.what = What::Word(Meaning::Cross));
        }
        if self.state.has_other_separator || (!self.state.has_inner_tab && self.numbers.len() > 1) {
            self.items.retain(|item| (item.what, item.word) != (What::Empty, TABS));
        }
        Ok(())
    }
}
