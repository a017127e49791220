//! Reading a pipe on Linux without holding up the program that writes to it.
//!
//! The kernel locks a pipe while either end copies, so the two programs would take turns. Moving
//! its pages to a second pipe copies nothing, and frees the first pipe at once.

use std::io::{self, PipeReader, PipeWriter, Read};

use rustix::pipe::{SpliceFlags, fcntl_setpipe_size, splice};

const CAPACITY: usize = 1 << 20;

pub struct PipedInput {
    second: (PipeReader, PipeWriter),
    /// The bytes in the second pipe.
    waiting: usize,
}

impl PipedInput {
    /// It fails if standard input is not a pipe.
    pub fn open() -> io::Result<Self> {
        fcntl_setpipe_size(io::stdin(), CAPACITY)?;
        let second = io::pipe()?;
        fcntl_setpipe_size(&second.1, CAPACITY)?;
        Ok(Self { second, waiting: 0 })
    }
}

impl Read for PipedInput {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (reader, writer) = &mut self.second;
        if self.waiting == 0 {
            self.waiting = splice(io::stdin(), None, writer, None, CAPACITY, SpliceFlags::empty())?;
        }
        let count = reader.take(self.waiting as u64).read(buffer)?;
        self.waiting -= count;
        Ok(count)
    }
}
