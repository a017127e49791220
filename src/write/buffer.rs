//! Output in large pieces.

use std::io::{self, Write};

use super::pen::{Pen, ROOM};

const PIECE: usize = 128 << 10;

pub(super) struct Buffer<'a> {
    out: &'a mut dyn Write,
    bytes: Vec<u8>,
    filled: usize,
}

impl<'a> Buffer<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self { out, bytes: vec![0; 2 * ROOM], filled: 0 }
    }

    /// A pen for writing a little more: well under [`ROOM`] bytes.
    #[inline(always)]
    pub fn pen(&mut self) -> io::Result<Pen<'_>> {
        if self.bytes.len() - self.filled < ROOM {
            self.grow_or_flush()?;
        }
        Ok(Pen::new(&mut self.bytes[self.filled..][..ROOM], &mut self.filled))
    }

    #[cold]
    fn grow_or_flush(&mut self) -> io::Result<()> {
        if self.bytes.len() >= PIECE {
            return self.flush();
        }
        self.bytes.resize(4 * self.bytes.len(), 0);
        Ok(())
    }
}

impl Write for Buffer<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let part = &bytes[..bytes.len().min(ROOM)];
        self.pen()?.text(part);
        Ok(part.len())
    }

    #[inline(always)]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if bytes.len() > ROOM {
            return bytes.chunks(ROOM).try_for_each(|part| self.write(part).map(drop));
        }
        self.pen()?.text(bytes);
        Ok(())
    }

    /// Hands what is buffered to the output, which does its own flushing.
    fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&self.bytes[..std::mem::take(&mut self.filled)])
    }
}
