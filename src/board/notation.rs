//! The ways people number steps and name squares.

use std::{fmt, str::FromStr};

use serde::{Serialize, Serializer};

use super::{BoardError, Size, Square};

/// Enough for 300 million files, and few enough for 32 bits.
pub(crate) const MAX_FILE_LETTERS: usize = 6;

/// The number that counting starts from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum First {
    /// From 0.
    #[default]
    Zero = 0,
    /// From 1.
    One = 1,
}

impl First {
    /// 0 or 1.
    #[inline]
    pub const fn number(self) -> i32 {
        self as i32
    }

    /// The last of `count` numbers.
    #[inline]
    pub(crate) const fn last_of(self, count: usize) -> i32 {
        count as i32 - 1 + self.number()
    }
}

impl fmt::Display for First {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl FromStr for First {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        match text {
            "0" => Ok(Self::Zero),
            "1" => Ok(Self::One),
            _ => Err(BoardError::Syntax("the first number is 0 or 1")),
        }
    }
}

impl Serialize for First {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.number().serialize(serializer)
    }
}

/// How squares are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// `(row,col)` from the top left.
    Pairs(First),
    /// File and rank: `a1` is bottom-left, and `aa` is the file after `z`.
    Chess,
    /// Square numbers, row × columns + column, from the top left. Messages write `#17`.
    Indices(First),
}

impl Notation {
    /// The square that two written numbers name: (row, column), or (file, rank) from 1.
    /// A square number is kept as its row and column from 0.
    #[inline]
    pub(crate) fn square(self, [a, b]: [i32; 2], size: Size) -> Square {
        match self {
            Self::Pairs(first) => {
                Square::new(a.wrapping_sub(first.number()), b.wrapping_sub(first.number()))
            }
            Self::Chess => Square::new((size.rows() as i32).wrapping_sub(b), a.wrapping_sub(1)),
            Self::Indices(_) => Square::new(a, b),
        }
    }

    /// The inverse of [`Self::square`].
    #[inline]
    pub(crate) fn written(self, Square { row, col }: Square, size: Size) -> [i32; 2] {
        match self {
            Self::Pairs(first) => [row, col].map(|at| at.wrapping_add(first.number())),
            Self::Chess => [col.wrapping_add(1), (size.rows() as i32).wrapping_sub(row)],
            Self::Indices(_) => [row, col],
        }
    }

    /// The labels of a square's row and column.
    pub(crate) fn labels(self, square: Square, size: Size) -> [String; 2] {
        match (self, self.written(square, size)) {
            (Self::Chess, [file, rank]) => [rank.to_string(), file_name(file)],
            (_, pair) => pair.map(|at| at.to_string()),
        }
    }

    /// The name of a square on a board of the given size.
    ///
    /// ```
    /// use ktour::{Notation, Square};
    /// assert_eq!(Notation::Chess.name(Square::new(7, 1), "8".parse()?), "b1");
    /// # Ok::<(), ktour::BoardError>(())
    /// ```
    pub fn name(self, square: Square, size: Size) -> String {
        match (self, self.written(square, size)) {
            (Self::Pairs(_), [row, col]) => format!("({row},{col})"),
            (Self::Chess, [file, rank]) => format!("{}{rank}", file_name(file)),
            (Self::Indices(first), _) => format!("#{}", square_number(square, size, first)),
        }
    }
}

fn file_name(file: i32) -> String {
    let (letters, length) = file_letters(file);
    String::from_utf8_lossy(&letters[..length]).into()
}

#[inline]
pub(crate) fn square_number(Square { row, col }: Square, size: Size, first: First) -> i64 {
    i64::from(row) * size.cols() as i64 + i64::from(col) + i64::from(first.number())
}

/// The letters of a file counted from 1, in the low bytes of a word, and how many there are.
#[inline]
pub(crate) fn file_letters(file: i32) -> ([u8; 8], usize) {
    let (mut left, mut letters, mut length) = (file.max(0) as u32, 0_u64, 0);
    while left > 0 {
        letters = letters << 8 | u64::from(b'a' + ((left - 1) % 26) as u8);
        (left, length) = ((left - 1) / 26, length + 1);
    }
    (letters.to_le_bytes(), length)
}

/// The (file, rank) that `text` begins with, in either case, and its length in bytes.
#[inline]
pub(crate) fn leading_chess_square(text: &[u8]) -> Option<([i32; 2], usize)> {
    let (mut file, mut rank, mut at) = (0, 0, 0);
    while at < MAX_FILE_LETTERS && text.get(at)?.is_ascii_alphabetic() {
        file = file * 26 + i32::from(text[at] & 31);
        at += 1;
    }
    let letters = at;
    while let Some(digit @ b'0'..=b'9') = text.get(at) {
        if at - letters == 9 {
            return None;
        }
        rank = rank * 10 + i32::from(digit - b'0');
        at += 1;
    }
    (letters > 0 && at > letters).then_some(([file, rank], at))
}
