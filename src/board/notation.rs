//! The ways people number steps and name squares.

use std::{fmt, str::FromStr};

use serde::{Serialize, Serializer};

use super::{BoardError, Size, Square};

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
pub enum Notation {
    /// `(row,col)` from the top left.
    Pairs(First),
    /// File and rank: `a1` is bottom-left, and `aa` is the file after `z`.
    Chess,
}

impl Notation {
    /// The square that two written numbers name: (row, column), or (rank, file) from 1.
    #[inline]
    pub(crate) fn square(self, [down, across]: [i32; 2], size: Size) -> Square {
        match self {
            Self::Pairs(first) => {
                Square::new(down.wrapping_sub(first.number()), across.wrapping_sub(first.number()))
            }
            Self::Chess => {
                Square::new((size.rows() as i32).wrapping_sub(down), across.wrapping_sub(1))
            }
        }
    }

    /// The inverse of [`Self::square`].
    #[inline]
    pub(crate) fn written(self, Square { row, col }: Square, size: Size) -> [i32; 2] {
        match self {
            Self::Pairs(first) => [row, col].map(|at| at.wrapping_add(first.number())),
            Self::Chess => [(size.rows() as i32).wrapping_sub(row), col.wrapping_add(1)],
        }
    }

    /// Appends the name of a square to `text`.
    #[inline]
    pub(crate) fn push_name(self, text: &mut Vec<u8>, square: Square, size: Size) {
        let [down, across] = self.written(square, size);
        let mut digits = itoa::Buffer::new();
        if self == Self::Chess {
            push_file_letters(text, across);
            text.extend_from_slice(digits.format(down).as_bytes());
        } else {
            for (lead, number) in [(b'(', down), (b',', across)] {
                text.push(lead);
                text.extend_from_slice(digits.format(number).as_bytes());
            }
            text.push(b')');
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
        let mut text = Vec::new();
        self.push_name(&mut text, square, size);
        text.into_iter().map(char::from).collect()
    }
}

/// Appends the letters of a file counted from 1.
pub(crate) fn push_file_letters(text: &mut Vec<u8>, mut file: i32) {
    let start = text.len();
    while file > 0 {
        text.push(b'a' + ((file - 1) % 26) as u8);
        file = (file - 1) / 26;
    }
    text[start..].reverse();
}

/// The (rank, file) that `text` begins with, in either case, and its length in bytes.
#[inline]
pub(crate) fn leading_chess_square(text: &[u8]) -> Option<([i32; 2], usize)> {
    let (mut file, mut rank, mut at) = (0, 0, 0);
    while at < 6 && text.get(at)?.is_ascii_alphabetic() {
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
    (letters > 0 && at > letters).then_some(([rank, file], at))
}
