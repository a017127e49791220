//! One line outside nested brackets: a row, squares, frame or prose.
//!
//! A line can be longer than memory allows, so it is tallied token by token, as a row and as
//! squares at once, and classed at its end.

use super::block::Layout;
use super::error::{Excerpt, ReadError};
use super::lexer::Lexer;
use super::pattern::Pattern;
use super::row::Row;
use super::squares::Squares;
use super::token::{Bracket, Token, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    /// Blank, or only frame.
    Gap,
    Prose,
    Row,
    Squares,
    /// Nothing but `[]`.
    EmptyBrackets,
}

#[derive(Default)]
pub(super) struct Line {
    pub row: Row,
    pub squares: Squares,
    pub traits: Traits,
    cell_pattern: Pattern,
    square_pattern: Pattern,
}

#[derive(Default)]
pub(super) struct Traits {
    /// A hash of the letters of its words, to match lines that differ only in numbers; or 0.
    pub wording: u64,
    pub has_brackets: bool,
    /// A title ending in a colon was dropped.
    titled: bool,
    /// That title held a number.
    numbered: bool,
    /// Words since any title.
    words: usize,
    previous: Option<Token>,
    /// Numbers since the latest opening bracket, if only numbers have followed it.
    group: Option<usize>,
    squares_at_open: usize,
    /// A bracket has come since the latest square.
    after_bracket: bool,
    separators: usize,
    /// Where the latest cell and the latest square ended.
    cell_end: u64,
    square_end: u64,
    /// It has more than opening brackets.
    pub started: bool,
}

impl Line {
    #[inline]
    pub fn clear(&mut self) {
        if self.traits.started {
            self.row.clear();
            self.squares.clear();
        }
        self.traits = Traits::default();
    }

    #[inline(always)]
    pub fn push(&mut self, token: Token, lexer: &mut Lexer) -> Result<(), ReadError> {
        let previous = self.traits.previous.replace(token);
        match token {
            Token::Open(_) => {
                (self.traits.group, self.traits.has_brackets) = (Some(0), true);
                (self.traits.squares_at_open, self.traits.after_bracket) =
                    (self.squares.count(), true);
            }
            _ => {
                self.traits.started = true;
                return self.push_content(token, previous, lexer);
            }
        }
        Ok(())
    }

    fn push_content(
        &mut self,
        token: Token,
        previous: Option<Token>,
        lexer: &mut Lexer,
    ) -> Result<(), ReadError> {
        let group = self.traits.group.take();
        match token {
            Token::Separator(separator) => {
                self.row.separator(separator);
                self.traits.separators += 1;
                self.traits.group = group;
            }
            Token::Number => {
                self.traits.group = group.map(|numbers| numbers + 1);
                self.squares.number(|| lexer.excerpt());
                let steady = self.row.cell(lexer.value[0], lexer.position)?;
                if steady
                    && self.row.tally.blanks == 0
                    && self.squares.written.is_empty()
                    && group.is_none_or(|count| count != 1)
                {
                    self.cell_pattern.echo(lexer, self.traits.cell_end, &mut self.row.cells)?;
                }
                self.traits.cell_end = lexer.input.offset();
            }
            Token::Close(_) if matches!(previous, Some(Token::Open(_))) => {
                self.row.blank(lexer.position)?
            }
            Token::Close(_) if group == Some(2) && self.row.tally.empties == 0 => {
                self.pair(lexer)?
            }
            Token::Close(_) => self.traits.after_bracket = true,
            Token::Blank => self.row.blank(lexer.position)?,
            Token::Garbled => {
                self.row.garbled(lexer.excerpt())?;
                self.squares.garbled(lexer.excerpt());
            }
            Token::Square => {
                self.square(Layout::Chess, lexer.value, lexer.excerpt(), lexer)?;
            }
            Token::Colon if self.is_title(previous) => {
                self.traits.numbered |= self.row.numbers() > 0;
                (self.traits.titled, self.traits.words) = (true, 0);
                self.row.clear();
                self.squares.clear();
            }
            Token::Colon | Token::Symbol => self.row.word(lexer.excerpt()),
            _ => {
                let letters = lexer.text().iter().filter(|byte| !byte.is_ascii_digit());
                let mix =
                    |hash: u64, &letter| hash.wrapping_mul(31).wrapping_add(u64::from(letter));
                self.traits.wording = letters.fold(self.traits.wording, mix) | 1 << 63;
                self.traits.words += 1;
                self.row.word(lexer.excerpt());
                self.squares.word(lexer.excerpt());
            }
        }
        Ok(())
    }

    fn pair(&mut self, lexer: &mut Lexer) -> Result<(), ReadError> {
        let Some(pair) = self.row.take_pair() else { return Ok(()) };
        self.square(Layout::Pairs, pair, Excerpt::new(lexer.position, b"(...)"), lexer)
    }

    fn square(
        &mut self,
        layout: Layout,
        square: Value,
        text: Excerpt,
        lexer: &mut Lexer,
    ) -> Result<(), ReadError> {
        self.row.word(text);
        // Brackets among chess squares may end their list, so they are not passed over.
        let is_bare = !std::mem::take(&mut self.traits.after_bracket) || layout == Layout::Pairs;
        if self.squares.square(layout, square, text)? && self.squares.count() > 1 && is_bare {
            self.square_pattern.echo(lexer, self.traits.square_end, &mut self.squares.written)?;
        }
        self.traits.square_end = lexer.input.offset();
        Ok(())
    }

    /// Whether what stands before a colon only introduces what follows.
    fn is_title(&self, previous: Option<Token>) -> bool {
        let Traits { titled, words, .. } = self.traits;
        let names_squares = previous == Some(Token::Word) || (!titled && words > 0);
        self.row.numbers() <= words.max(1)
            && (self.squares.count() == 0 || (self.squares.count() < 3 && names_squares))
    }

    /// Whether the latest token ends a run of squares that a bracket on this line opened.
    #[inline]
    pub fn is_bracketed_list(&self) -> bool {
        self.traits.has_brackets
            && self.squares.layout == Layout::Chess
            && self.traits.squares_at_open + 3 <= self.squares.count()
    }

    pub fn is_numbered(&self) -> bool {
        self.traits.numbered || self.squares.follows_number()
    }

    /// Whether words, rather than squares, make up much of a line of squares.
    pub fn is_wordy(&self) -> bool {
        self.squares.is_wordy() || (self.traits.wording != 0 && self.traits.titled)
    }

    /// Classes the finished line. Pairs without brackets move from `row` to `squares`.
    #[inline]
    pub fn classify(&mut self) -> Class {
        if self.traits.started { self.classify_content() } else { Class::Gap }
    }

    fn classify_content(&mut self) -> Class {
        let (numbers, squares, cells) =
            (self.row.numbers(), self.squares.count(), self.row.cells.len());
        let has_words = self.traits.wording != 0;
        if squares >= 3 || (squares > 0 && numbers <= squares) {
            return if self.squares.outweighs_prose() { Class::Squares } else { Class::Prose };
        }
        let tally = &self.row.tally;
        if cells % 2 == 0 && self.row.alternates() && tally.flaw.is_none() && squares == 0 {
            std::mem::swap(&mut self.squares.written, &mut self.row.cells);
            (self.squares.layout, self.squares.start) = (Layout::Pairs, tally.start);
            return Class::Squares;
        }
        let filled = numbers + tally.blanks;
        let is_row = match (has_words || squares > 0, numbers) {
            // A pair in a spreadsheet, with a word for one of its numbers or beside them.
            (true, 1 | 2)
                if !self.traits.titled
                    && self.traits.words == 1
                    && self.traits.separators >= cells =>
            {
                true
            }
            (true, _) => cells >= 3 && filled > self.traits.words + squares,
            (false, 0) => cells >= 3,
            (false, 1) => cells > 1 || self.row.shape().fields() > 1,
            (false, _) => true,
        };
        match self.traits.previous {
            _ if is_row => Class::Row,
            _ if has_words || numbers > 0 => Class::Prose,
            Some(Token::Close(Bracket::Square)) if cells == 1 => Class::EmptyBrackets,
            _ => Class::Gap,
        }
    }
}
