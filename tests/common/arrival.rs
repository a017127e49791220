//! The reader must not care how its input is cut.

use std::io::Read;

use ktour::{Input, Reader, Rules};

/// Input that arrives so many bytes at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        (&mut self.0).take(self.1 as u64).read(buffer)
    }
}

/// A byte at a time, nothing repeats within the buffer, so this also compares the two paths.
/// The text is read plainly, and in one other way that its length picks.
pub fn assert_same_however_it_arrives(text: &[u8], pieces: &[usize]) {
    let way = text.len() % 8;
    let inputs = [Input::Grid, Input::Grid, Input::Pairs, Input::Squares, Input::Indices];
    let size = [0, 5].contains(&way).then(|| "3".parse().unwrap());
    let other = Rules { input: inputs.get(way).copied(), size, holes: way == 6, ..Rules::ANY };
    for (rules, is_strict) in [(Rules::ANY, false), (other, way == 7)] {
        let read = |piece: usize| {
            let reader = Reader::new(Trickle(text, piece), &rules).strict(is_strict);
            reader.answers((is_strict && text.len() % 16 == 7).then_some("-1")).collect::<Vec<_>>()
        };
        let (whole, shown) = (read(text.len()), String::from_utf8_lossy(text));
        for &piece in pieces {
            let cut = read(piece);
            assert!(cut == whole, "{cut:?}\n{whole:?}\n{piece} at a time, way {way}:\n{shown:?}");
        }
    }
}
