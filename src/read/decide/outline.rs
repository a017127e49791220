//! The square and curly brackets round boards. Inside them everything counts.
//!
//! | Text | Is |
//! |---|---|
//! | `[[[0]], null]`, `[[[0]], [0,3,6]]` | A list of boards with something else in it |
//! | `{"id":1,"board":[[0]]}` `{"id":2}` | A record with no board, beside one that begins alike |
//! | `[[[0]],`, `[0, 3` | A list that was cut |

use std::cell::LazyCell;

use super::line::{Kind, Line};
use super::numbers::LONG;
use crate::read::error::{Cause, MAX_DEPTH, ReadError};
use crate::read::item::{Bracket, Item, What};
use crate::read::word::Meaning;

/// A bracket that is still open.
#[derive(Default)]
struct Frame {
    bracket: Bracket,
    line: u64,
    /// It is the value of a key, or follows a title.
    is_named: bool,
    /// The first key that tells records apart, if it is a record.
    key: Option<u32>,
    /// It has a board at any depth, and is itself a list of boards.
    has_board: bool,
    is_list: bool,
    has_words: bool,
    /// It is a record that gives a square: `{"x": 0, "y": 0}`.
    is_square: bool,
    /// The line of something in it that would be out of place in a list of boards.
    intruder: Option<u64>,
}

#[derive(Default)]
pub(in crate::read) struct Outline {
    frames: Vec<Frame>,
    /// The key and depth of the latest record with a board, and of one without before any such.
    model: Option<(u32, usize)>,
    boardless: Option<((u32, usize), u64)>,
    pub errors: Vec<ReadError>,
}

impl Outline {
    #[inline]
    pub fn is_open(&self) -> bool {
        !self.frames.is_empty()
    }

    /// Notes a list of lists. One that is damaged may have lost its record's bracket too.
    #[inline]
    pub fn board(&mut self, is_sound: bool) {
        let Some(top) = self.frames.last_mut() else { return };
        (top.has_board, top.is_list) = (true, top.bracket == Bracket::Square && !top.has_words);
        if let Some(line) = top.intruder.take().filter(|_| top.is_list) {
            self.errors.push(Cause::Intruder.on(line));
        }
        self.frames.pop_if(|top| !is_sound && top.key.is_some());
    }

    pub fn line(&mut self, line: &Line, at: u64) {
        let is_record = |frames: &[Frame]| frames.last().is_some_and(|top| top.key.is_some());
        // A title or a comment is never out of place.
        let is_aside = LazyCell::new(|| {
            line.has(|what| {
                matches!(what, What::Colon | What::Word(Meaning::Frame | Meaning::Symbol))
            })
        });
        let mut in_record = is_record(&self.frames);
        for (index, item) in line.items.iter().enumerate() {
            // Of a record's values, only a board matters.
            let matters = |what: What| {
                what.is_bracket() || what.is_square() || what == What::Word(Meaning::Col)
            };
            if in_record && !matters(item.what) && item.len() < LONG {
                continue;
            }
            let before = line.items[..index].last();
            match (item.what, self.frames.last_mut()) {
                (What::Open(Bracket::Round) | What::Close(Bracket::Round), _) => {}
                (What::Open(bracket), _) => {
                    self.open(bracket, before.is_some_and(|it| it.what == What::Colon), at)
                }
                (What::Close(_), _) => self.close(at),
                // The `level` of `{"level": "info", "board": …}` is in every record of a log.
                (What::Colon, Some(top)) if top.bracket == Bracket::Curly => {
                    let key = before.filter(|key| key.what != What::Word(Meaning::Log));
                    top.key = top.key.or(key.map(|key| key.word));
                }
                (What::Word(Meaning::Col), Some(top)) if top.bracket == Bracket::Curly => {
                    top.is_square = true
                }
                (_, Some(top)) => {
                    let is_body = line.kind != Kind::Words && line.body.contains(&index);
                    let intruder = if is_body && top.is_board(item) {
                        top.note_board(at)
                    } else if *is_aside {
                        None
                    } else {
                        top.note_other(item, line, at)
                    };
                    self.errors.extend(intruder.map(|line| Cause::Intruder.on(line)));
                }
                (_, None) => {}
            }
            in_record = is_record(&self.frames);
        }
        // Prose need not close its brackets: `see [1 for more`.
        let is_prose = |top: &mut Frame| top.has_words && top.key.is_none() && !top.has_board;
        while self.frames.pop_if(is_prose).is_some() {}
    }

    fn open(&mut self, bracket: Bracket, is_named: bool, line: u64) {
        // A record never holds another without a key, so in `{"id": 1, {"id": 2` the first was cut.
        if let Some(top) = self.frames.last().filter(|top| top.key.is_some())
            && bracket == Bracket::Curly
            && !is_named
        {
            self.errors.extend(top.has_board.then(|| Cause::Unclosed.on(top.line)));
            self.close(line);
        }
        if self.frames.len() == MAX_DEPTH {
            self.frames.remove(0);
        }
        self.frames.push(Frame { bracket, line, is_named, ..Frame::default() });
    }

    fn close(&mut self, line: u64) {
        let Some(frame) = self.frames.pop() else { return };
        if let Some(key) =
            frame.key.filter(|_| !frame.is_named && (frame.has_board || !frame.is_square))
        {
            self.end_record((key, self.frames.len()), &frame);
        }
        let Some(top) = self.frames.last_mut() else { return };
        match (frame.has_board, frame.key) {
            (true, None) => self.board(true),
            (true, Some(_)) => top.has_board = true,
            _ if frame.is_square && top.bracket == Bracket::Square => top.has_board = true,
            (false, _) if top.is_list => self.errors.push(Cause::Intruder.on(line)),
            (false, None) => top.intruder = top.intruder.or(Some(line)),
            (false, Some(_)) => {}
        }
    }

    fn end_record(&mut self, key: (u32, usize), record: &Frame) {
        let missing = if record.has_board {
            self.model = Some(key);
            self.boardless.take().filter(|other| other.0 == key).map(|other| other.1)
        } else if self.model == Some(key) {
            Some(record.line)
        } else {
            self.boardless = Some((key, record.line));
            None
        };
        if let Some(line) = missing {
            self.errors.push(Cause::NoBoardInRecord.on(line));
        }
    }

    pub fn end(&mut self) {
        let is_data = |frame: &&Frame| frame.has_board || !(frame.has_words || frame.key.is_some());
        if let Some(cut) = self.frames.iter().find(is_data) {
            return self.errors.push(Cause::Unclosed.on(cut.line));
        }
        while self.is_open() {
            self.close(0);
        }
    }
}

impl Frame {
    /// Whether an item directly inside it is squares, or a flat board.
    fn is_board(&self, item: &Item) -> bool {
        item.what.is_square() || (item.len() >= LONG && !self.is_list)
    }

    /// Notes such an item, and gives the line of any `null` above it, which was among the squares.
    fn note_board(&mut self, at: u64) -> Option<u64> {
        self.has_board = true;
        self.intruder.take().filter(|&other| other != at && !self.has_words)
    }

    /// Notes any other item, and gives its line if it is out of place.
    fn note_other(&mut self, item: &Item, line: &Line, at: u64) -> Option<u64> {
        if matches!(item.what, What::Empty | What::Word(Meaning::Maker)) {
            return None;
        }
        let is_null = item.what == What::Word(Meaning::Null) && line.numbers == 0;
        // After a board it is out of place at once, which is said only once. Before any, it waits.
        let is_intruder = self.is_list || (is_null && self.has_board);
        self.is_list = false;
        self.has_words |= item.what.is_word() && !is_null;
        if is_null || item.what == What::EmptyBox {
            self.intruder = self.intruder.or(Some(at));
        }
        is_intruder.then_some(at)
    }
}
