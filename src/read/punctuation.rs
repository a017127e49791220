//! The punctuation that strict reading refuses, noted from the bytes before the scan passes over it.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::error::{Cause, ReadError};
use super::reading::Response;
use crate::board::{Board, Notation};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    /// The brackets and comma of `(0,0)`.
    OfPair,
    Other,
}

#[derive(Default)]
pub(super) struct Punctuation {
    line_ends: u64,
    previous: u8,
    /// The lines that have some and are not yet answered for, each with its worst.
    lines: VecDeque<(u64, Mark)>,
    /// Any before the next answer may be part of the error just given.
    follows_error: bool,
    /// The last line of the latest answer refused, of which more may still arrive.
    refused_through: u64,
}

impl Punctuation {
    /// The same text, noted as it is read.
    pub fn watch<'a>(&'a mut self, text: &'a mut dyn Read) -> impl Read + 'a {
        Watched(self, text)
    }

    fn note(&mut self, bytes: &[u8]) -> io::Result<()> {
        for &byte in bytes {
            let mark = match (std::mem::replace(&mut self.previous, byte), byte) {
                (b'\r', b'\n') => continue,
                (_, b'\r' | b'\n') => {
                    self.line_ends += 1;
                    continue;
                }
                (_, b'(' | b',' | b')') => Mark::OfPair,
                _ if byte.is_ascii_alphanumeric() || b" \t\x0b\x0c+-.#*_".contains(&byte) => {
                    continue;
                }
                _ => Mark::Other,
            };
            match self.lines.back_mut() {
                Some((line, worst)) if *line > self.line_ends => *worst = mark.max(*worst),
                _ => {
                    self.lines.try_reserve(1)?;
                    self.lines.push_back((self.line_ends + 1, mark));
                }
            }
        }
        Ok(())
    }

    /// The reader's next item, or an error in its place if it has punctuation in or before it.
    pub fn vet(
        &mut self,
        item: Option<Result<Response, ReadError>>,
    ) -> Option<Result<Response, ReadError>> {
        let (own, allowed) = match &item {
            Some(Ok(Response::Board(reading))) => {
                let is_pairs = matches!(&reading.board, Board::Moves(list) if matches!(list.notation(), Notation::Pairs(_)));
                (reading.lines.clone(), is_pairs.then_some(Mark::OfPair))
            }
            Some(Ok(Response::Impossible { line })) => (*line..=*line, Some(Mark::Other)),
            Some(Err(_)) => {
                self.follows_error = true;
                return item;
            }
            None => (u64::MAX..=u64::MAX, None),
        };
        let follows_error = std::mem::take(&mut self.follows_error);
        let count = self.lines.partition_point(|(line, _)| line <= own.end());
        let is_refused = |&(line, mark): &(u64, Mark)| match own.contains(&line) {
            true => Some(mark) > allowed,
            false => !follows_error && line > self.refused_through,
        };
        let refused = self.lines.range(..count).copied().find(is_refused);
        // The rest of an answer's last line may belong to the next.
        let settled = self.lines.partition_point(|(line, _)| line < own.end());
        let is_excused = matches!(item, Some(Ok(_))) && refused.is_none();
        self.lines.drain(..if is_excused { count } else { settled });
        refused
            .inspect(|_| self.refused_through = *own.end())
            .map_or(item, |(line, _)| Some(Err(Cause::NotStrict.on(line))))
    }
}

struct Watched<'a>(&'a mut Punctuation, &'a mut dyn Read);

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.1.read(buffer)?;
        self.0.note(&buffer[..count]).map(|()| count)
    }
}
