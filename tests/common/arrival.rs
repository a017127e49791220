//! The reader must not care how its input is cut.

use std::io::Read;

use ktour::{Reader, Rules};

/// Input that arrives so many bytes at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        (&mut self.0).take(self.1 as u64).read(buffer)
    }
}

/// A byte at a time, nothing repeats within the buffer, so this also compares the two paths.
pub fn assert_same_however_it_arrives(text: &[u8], pieces: &[usize]) {
    let whole: Vec<_> = Reader::new(text, &Rules::ANY).collect();
    for &piece in pieces {
        let cut: Vec<_> = Reader::new(Trickle(text, piece), &Rules::ANY).collect();
        assert!(
            cut == whole,
            "{cut:?}\n{whole:?}\n{piece} at a time:\n{}",
            String::from_utf8_lossy(text)
        );
    }
}
