//! Text that is written only once it has been read back as the same board.

use std::io::{self, Write};

use super::WriteError;
use crate::board::{Board, memory};
use crate::read::Reader;
use crate::rules::Rules;

/// Passes on what `write` writes if, under these rules, it is one board that `is_same`.
pub(super) fn write_if_faithful(
    out: &mut dyn Write,
    rules: &Rules,
    is_same: impl Fn(&Board) -> bool,
    write: impl Fn(&mut dyn Write) -> io::Result<()>,
) -> Result<(), WriteError> {
    let mut text = Sample(Vec::new());
    write(&mut text)?;
    match &Reader::new(&text.0[..], rules).take(2).collect::<Vec<_>>()[..] {
        [Ok(back)] if is_same(&back.board) => Ok(out.write_all(&text.0)?),
        [Ok(back)] if matches!(back.board, Board::Moves(_)) && rules.size.is_none() => {
            WriteError::refuse("it would be read back as a list of moves, unless its size is given")
        }
        _ => WriteError::refuse("it would not be read back as the same board"),
    }
}

/// Text in memory that fails, rather than aborts, when memory runs out.
struct Sample(Vec<u8>);

impl Write for Sample {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        memory::extend(&mut self.0, bytes).map(|()| bytes.len()).map_err(io::Error::other)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
