//! A list of lists, in which brackets give the shape and every row counts.

use super::block::{Block, Layout, within_limit};
use super::error::{Cause, Position, ReadError};
use super::lexer::Lexer;
use super::opens::Open;
use super::output::Output;
use super::pattern::Pattern;
use super::token::{Bracket, Separator, Token};
use crate::board::{BoardError, Grid, memory};

/// How a list of lists ended.
pub(super) enum Ending {
    Closed,
    /// It was damaged, and the rest of the line is likely more of it.
    Damaged,
    /// It was never closed, and this token is the start of something else.
    Before(Token),
    /// It was never closed, and these brackets open another.
    Reopened([(Bracket, Position); 2]),
}

/// What is kept from one list of lists to the next.
#[derive(Default)]
pub(super) struct Nests {
    cell_pattern: Pattern,
    row_pattern: Pattern,
    board_pattern: Pattern,
    /// The brackets, layout and width of the board that the pattern was learnt from.
    learnt: Option<([Bracket; 2], Layout, usize)>,
}

/// One list of lists being read.
#[derive(Default)]
struct Nest {
    block: Block,
    table: Bracket,
    rows: usize,
    /// The open row, or the latest.
    row: Bracket,
    row_position: Position,
    in_row: bool,
    /// Cells in the open row, and separators since the latest of them.
    width: usize,
    separators: usize,
    has_numbers: bool,
    flaw: Option<ReadError>,
    /// Where the latest cell and the latest row ended.
    cell_end: u64,
    row_end: u64,
}

impl Nests {
    /// Just after two opening brackets, takes a board that is like the one learnt.
    #[inline]
    pub fn replay(
        &mut self,
        [table, row]: [Open; 2],
        lexer: &mut Lexer,
        output: &Output,
    ) -> Result<Option<Block>, BoardError> {
        let Some((_, layout, cols)) =
            self.learnt.filter(|learnt| learnt.0 == [table.kind, row.kind])
        else {
            return Ok(None);
        };
        let mut cells = output.fresh_cells();
        let found = self.board_pattern.replay(lexer, 1, &mut cells)? == 1;
        let last_line = lexer.input.position().line;
        Ok(found.then_some(Block {
            layout,
            cols,
            cells,
            start: table.position,
            last_line,
            has_empty: false,
        }))
    }

    /// Reads on from `token`, the first thing after the opening brackets, which end at `offset`.
    pub fn read(
        &mut self,
        [table, row]: [Open; 2],
        offset: u64,
        token: Token,
        lexer: &mut Lexer,
        output: &mut Output,
    ) -> Result<Ending, ReadError> {
        let block = Block {
            layout: Layout::Nested,
            start: table.position,
            cells: output.fresh_cells(),
            ..Block::default()
        };
        let mut nest = Nest { block, table: table.kind, ..Nest::default() };
        nest.open_row(row.kind, row.position);
        let ending = self.read_rows(&mut nest, token, lexer)?;
        nest.block.last_line = lexer.position.line;
        if !matches!(ending, Ending::Closed) {
            nest.flaw.get_or_insert(Cause::Unclosed.at(table.position));
        }
        // Words in brackets are prose, and so is a call such as `zeros((8, 8))`.
        let is_call = table.kind == Bracket::Round && nest.rows < 3 && nest.block.cells.len() < 6;
        if is_call || (!nest.has_numbers && !nest.block.cells.is_empty() && nest.flaw.is_some()) {
            return Ok(ending);
        }
        if let Some(flaw) = nest.flaw {
            output.error(flaw);
            return Ok(if let Ending::Closed = ending { Ending::Damaged } else { ending });
        }
        let mut block = nest.block;
        if row.kind == Bracket::Round {
            // Lisp prints a pair as `(1 . 2)`.
            if block.cols == 3 && block.cells.chunks(3).all(|pair| pair[1] == Grid::UNVISITED) {
                block.retain_columns(|col| col != 1);
            }
            if block.cols == 2 {
                block.layout = Layout::Pairs;
            }
        }
        if self.board_pattern.learn(lexer, offset) {
            let has_no_empties = self.board_pattern.numbers() == block.cells.len();
            self.learnt =
                has_no_empties.then_some(([table.kind, row.kind], block.layout, block.cols));
        }
        output.board(block);
        Ok(ending)
    }

    fn read_rows(
        &mut self,
        nest: &mut Nest,
        mut token: Token,
        lexer: &mut Lexer,
    ) -> Result<Ending, ReadError> {
        let mut line_ends = 0;
        loop {
            match (token, nest.in_row) {
                (Token::End, _) => return Ok(Ending::Before(token)),
                (Token::Newline, _) if line_ends > 0 && nest.is_lost() => {
                    return Ok(Ending::Before(token));
                }
                (Token::Newline | Token::Separator(Separator::Tab | Separator::Arrow), _) => {}
                (Token::Separator(_), _) => nest.separators += 1,
                (Token::Open(kind), true) if nest.width == 0 => {
                    return Ok(Ending::Reopened([
                        (nest.row, nest.row_position),
                        (kind, lexer.position),
                    ]));
                }
                (Token::Open(kind), in_row) => {
                    if in_row {
                        nest.flaw.get_or_insert(Cause::Unclosed.at(nest.row_position));
                    }
                    nest.open_row(kind, lexer.position);
                }
                (Token::Close(kind), true) => self.close_row(nest, kind, lexer)?,
                (_, true) => self.cell(nest, token, lexer)?,
                // This closes a call around one row, as in `[array([0, 1]), …]`.
                (Token::Close(Bracket::Round), false) if nest.table != Bracket::Round => {}
                (Token::Close(kind), false) => {
                    nest.expect_bracket(kind == nest.table, lexer);
                    return Ok(Ending::Closed);
                }
                (Token::Constructor, false) => {
                    // The row is what the constructor's brackets hold.
                    token = lexer.next()?;
                    if token == Token::Open(Bracket::Round) && nest.row != Bracket::Round {
                        token = lexer.next()?;
                    }
                    continue;
                }
                (Token::Symbol, false) if lexer.text() == b">" => {}
                (Token::Symbol | Token::Word, false)
                    if [&b"#"[..], b"//"].contains(&lexer.text()) =>
                {
                    token = lexer.skip_line()?;
                    continue;
                }
                (_, false) if line_ends > 0 && nest.separators == 0 => {
                    return Ok(Ending::Before(token));
                }
                (_, false) => {
                    nest.flaw.get_or_insert_with(|| lexer.excerpt().blame(Cause::OutsideRows));
                }
            }
            line_ends = if token == Token::Newline { line_ends + 1 } else { 0 };
            token = lexer.next()?;
        }
    }

    #[inline]
    fn cell(&mut self, nest: &mut Nest, token: Token, lexer: &mut Lexer) -> Result<(), ReadError> {
        let value = if token == Token::Number { lexer.value[0] } else { Grid::UNVISITED };
        nest.has_numbers |= matches!(token, Token::Number | Token::Garbled);
        if !matches!(token, Token::Number | Token::Blank) {
            nest.flaw.get_or_insert_with(|| lexer.excerpt().blame(Cause::NotANumber));
        }
        let empties =
            std::mem::take(&mut nest.separators).saturating_sub(usize::from(nest.width > 0));
        let cells = &mut nest.block.cells;
        if nest.flaw.is_some() {
            cells.clear();
        }
        let before = cells.len();
        for _ in 0..empties {
            memory::push(cells, Grid::UNVISITED)?;
        }
        memory::push(cells, value)?;
        if nest.width > 8 && empties == 0 {
            self.cell_pattern.echo(lexer, nest.cell_end, cells)?;
        }
        nest.width += cells.len() - before;
        nest.cell_end = lexer.input.offset();
        Ok(within_limit(cells.len(), nest.block.cols == 2)?)
    }

    fn close_row(
        &mut self,
        nest: &mut Nest,
        kind: Bracket,
        lexer: &mut Lexer,
    ) -> Result<(), ReadError> {
        nest.expect_bracket(kind == nest.row, lexer);
        (nest.in_row, nest.separators) = (false, 0);
        let (found, expected) = (nest.width, nest.block.cols);
        if nest.rows == 0 {
            nest.block.cols = found;
        } else if found != expected {
            nest.flaw.get_or_insert(Cause::Ragged { found, expected }.at(nest.row_position));
        } else if nest.flaw.is_none()
            && self.row_pattern.learn(lexer, nest.row_end)
            && self.row_pattern.numbers() == found
            && found > 0
        {
            nest.rows += self.row_pattern.replay(lexer, usize::MAX, &mut nest.block.cells)?;
        }
        nest.rows += 1;
        nest.row_end = lexer.input.offset();
        Ok(())
    }
}

impl Nest {
    fn open_row(&mut self, kind: Bracket, position: Position) {
        (self.row, self.row_position) = (kind, position);
        (self.in_row, self.width, self.separators) = (true, 0, 0);
    }

    fn expect_bracket(&mut self, matches: bool, lexer: &Lexer) {
        if !matches {
            self.flaw.get_or_insert_with(|| lexer.excerpt().blame(Cause::Mismatched));
        }
    }

    /// Whether there is no point in looking further for the closing bracket.
    fn is_lost(&self) -> bool {
        self.flaw.is_some() || (self.in_row && self.rows > 0 && self.width > self.block.cols)
    }
}
