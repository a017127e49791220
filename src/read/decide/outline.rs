//! The brackets round boards. Inside them everything counts.
//!
//! | Text | Is |
//! |---|---|
//! | `[[[0]], null]`, `[[[0]], [0,3,6]]` | A list of boards with something else in it |
//! | `{"id":1,"board":[[0]]}` `{"id":2}` | A record with no board, beside one that begins alike |
//! | `[[[0]],`, `[0, 3` | A list that was cut |

use super::shape::{Kind, Shape};
use crate::read::error::{Cause, MAX_DEPTH, ReadError};
use crate::read::line::{Bracket, Item, What};
use crate::read::word::Meaning;

/// A square or curly bracket that is still open.
#[derive(Default)]
struct Frame {
    bracket: Bracket,
    line: u64,
    /// It is the value of a key, or follows a title.
    is_named: bool,
    /// The first key that tells records apart, if it is a record.
    key: Option<u32>,
    /// It has a board at any depth, and is itself a list of boards or of squares.
    has_board: bool,
    is_list: bool,
    has_words: bool,
    /// The line of something in it that would be out of place in a list of boards.
    intruder: Option<u64>,
}

#[derive(Default)]
pub(in crate::read) struct Outline {
    frames: Vec<Frame>,
    /// The key and depth of the latest record with a board, and of one without before any such.
    model: Option<(u32, usize)>,
    boardless: Option<((u32, usize), u64)>,
    /// How many round brackets are open, and the line of the first.
    round: (usize, u64),
    pub errors: Vec<ReadError>,
}

impl Outline {
    #[inline]
    pub fn is_open(&self) -> bool {
        !self.frames.is_empty()
    }

    /// Notes a list of lists. One that is damaged may have lost the brackets after it too.
    pub fn board(&mut self, is_sound: bool) {
        let Some(frame) = self.frames.last_mut() else { return };
        frame.has_board = true;
        frame.is_list = frame.bracket == Bracket::Square && !frame.has_words;
        self.errors.extend(
            frame.intruder.take().filter(|_| frame.is_list).map(|line| Cause::Intruder.on(line)),
        );
        if !is_sound && frame.key.is_some() {
            self.frames.pop();
        }
    }

    pub fn line(&mut self, items: &[Item], shape: &Shape, line: u64, strict: bool) {
        let is_comment = items
            .iter()
            .any(|item| matches!(item.what, What::Word(Meaning::Frame | Meaning::Symbol)));
        let mut before: Option<&Item> = None;
        for (at, item) in items.iter().enumerate() {
            let is_named = before.is_some_and(|item| item.what == What::Colon);
            let is_body = shape.kind != Kind::Words && (shape.body[0]..shape.body[1]).contains(&at);
            match (item.what, self.frames.last_mut()) {
                (What::Open(Bracket::Round), _) => {
                    self.round =
                        (self.round.0 + 1, if self.round.0 == 0 { line } else { self.round.1 });
                }
                (What::Close(Bracket::Round), _) if self.round.0 > 0 => self.round.0 -= 1,
                (What::Close(_), None) if strict => self.errors.push(Cause::NotStrict.on(line)),
                (What::Open(bracket), top) => {
                    // A record never holds another without a key, so that one was cut.
                    if top.is_some_and(|top| top.key.is_some())
                        && bracket == Bracket::Curly
                        && !is_named
                    {
                        self.close(line, true);
                    }
                    self.frames.drain(..self.frames.len() / MAX_DEPTH);
                    self.frames.push(Frame { bracket, line, is_named, ..Frame::default() });
                }
                (What::Close(Bracket::Round), Some(top)) if top.has_board && !strict => {}
                (What::Close(_), _) => self.close(line, false),
                (_, None) | (What::Empty | What::Word(Meaning::Maker), _) => {}
                (What::Colon, Some(top)) => {
                    let key = before.filter(|key| {
                        key.what != What::Word(Meaning::Log) && top.bracket == Bracket::Curly
                    });
                    top.key = top.key.or(key.map(|key| key.word));
                }
                (what, Some(top))
                    if is_body && (what.is_square() || (item.len() >= 9 && !top.is_list)) =>
                {
                    top.has_board = true;
                    let null = top.intruder.take().filter(|&other| other != line && !top.has_words);
                    self.errors.extend(null.map(|line| Cause::Intruder.on(line)));
                }
                _ if is_comment || shape.has_colon => {}
                (what, Some(top)) => {
                    let is_null = what == What::Word(Meaning::Null) && shape.numbers == 0;
                    if (top.is_list && top.has_board)
                        || (is_null && top.has_board && top.key.is_none())
                    {
                        top.is_list = false;
                        self.errors.push(Cause::Intruder.on(line));
                    }
                    top.has_words |= what.is_word() && !is_null;
                    top.intruder =
                        top.intruder.or((is_null || what == What::EmptyBox).then_some(line));
                }
            }
            before = Some(item);
        }
        // Prose need not close its brackets.
        while !strict
            && self
                .frames
                .pop_if(|top| top.has_words && top.key.is_none() && !top.has_board)
                .is_some()
        {}
    }

    fn close(&mut self, line: u64, is_cut: bool) {
        let Some(frame) = self.frames.pop() else { return };
        if is_cut && frame.has_board {
            self.errors.push(Cause::Unclosed.on(frame.line));
        }
        if let Some(key) = frame.key.filter(|_| !frame.is_named).map(|key| (key, self.frames.len()))
        {
            let missing = match frame.has_board {
                true => self.boardless.take().filter(|other| other.0 == key).map(|other| other.1),
                false => (self.model == Some(key)).then_some(frame.line),
            };
            self.errors.extend(missing.map(|line| Cause::NoBoardInRecord.on(line)));
            if frame.has_board {
                self.model = Some(key);
            } else if missing.is_none() {
                self.boardless = Some((key, frame.line));
            }
        }
        let Some(top) = self.frames.last_mut() else { return };
        if frame.has_board && frame.key.is_none() {
            self.board(true);
        } else if frame.has_board {
            top.has_board = true;
        } else if top.is_list {
            self.errors.push(Cause::Intruder.on(line));
        } else if frame.key.is_none() {
            top.intruder.get_or_insert(line);
        }
    }

    pub fn end(&mut self, strict: bool) {
        let is_data =
            |frame: &&Frame| strict || frame.has_board || !(frame.has_words || frame.key.is_some());
        let cut = self.frames.iter().find(is_data).map(|frame| frame.line);
        if let Some(line) = cut.or((strict && self.round.0 > 0).then_some(self.round.1)) {
            return self.errors.push(Cause::Unclosed.on(line));
        }
        while self.is_open() {
            self.close(0, false);
        }
    }
}
