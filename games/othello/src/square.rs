use std::fmt;
use std::str::FromStr;

use parlour_game::{Refusal, normalize};
use serde::{Deserialize, Serialize, Serializer};

/// One of the 64 squares. Its index runs from a1 (0) to h1 (7) and on to h8 (63).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "typescript", ts(export_to = "othello.ts", rename = "OthelloSquare", type = "string"))]
#[serde(try_from = "String")]
pub struct Square(u8);

impl Square {
    /// The square with this index, if it is below 64.
    pub const fn new(index: u8) -> Option<Self> {
        if index < 64 { Some(Self(index)) } else { None }
    }

    /// The square in this column and row, both counted from 0.
    pub const fn at(column: u8, row: u8) -> Option<Self> {
        if column < 8 && row < 8 { Some(Self(8 * row + column)) } else { None }
    }

    /// From 0 to 63.
    pub const fn index(self) -> u8 {
        self.0
    }

    /// From 0 for a to 7 for h.
    pub const fn column(self) -> u8 {
        self.0 % 8
    }

    /// From 0 for row 1 to 7 for row 8.
    pub const fn row(self) -> u8 {
        self.0 / 8
    }

    /// The bitboard that holds only this square.
    pub const fn bit(self) -> u64 {
        1 << self.0
    }

    /// Reads a lower-case letter and a digit.
    pub(crate) fn from_ascii(letter: u8, digit: u8) -> Option<Self> {
        Self::at(letter.wrapping_sub(b'a'), digit.wrapping_sub(b'1'))
    }

    /// A view names dozens of squares, so their names are cut from one text and not formatted.
    pub(crate) fn name(self) -> &'static str {
        const NAMES: &str = "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4\
                             a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8";
        &NAMES[2 * usize::from(self.0)..][..2]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let exact = |text: &str| match *text.as_bytes() {
            [letter, digit] | [letter, b' ', digit] => Self::from_ascii(letter, digit),
            _ => None,
        };
        exact(text)
            .or_else(|| exact(&normalize(text)))
            .ok_or_else(|| Refusal::new("othello-no-such-square").with("text", text))
    }
}

impl TryFrom<String> for Square {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}

impl From<Square> for String {
    fn from(square: Square) -> Self {
        square.name().into()
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// A set of squares, which iterates from a1 to h8.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Squares(u64);

impl Squares {
    /// The squares whose bits are set.
    pub const fn new(bits: u64) -> Self {
        Self(bits)
    }

    /// The set as a bitboard.
    pub const fn bits(&self) -> u64 {
        self.0
    }

    /// Whether the set holds `square`.
    pub const fn contains(&self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// Whether the set holds nothing.
    pub const fn is_empty(&self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let square = Square::new(self.0.trailing_zeros() as u8)?;
        self.0 &= self.0 - 1;
        Some(square)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Squares {}
