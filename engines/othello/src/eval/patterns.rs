//! The groups of squares whose contents index the weights.
//!
//! An index is a number in balanced ternary, a digit a square: 1 for the mover, -1 for the opponent
//! and 0 for empty. Changing sides is then a negation, and a move is a sum.

use crate::board::{Board, Squares};
use crate::symmetry::reflect;

/// A group of squares, and the symmetries of the board that give its other places.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// Its squares in one place, least significant first.
    pub squares: &'static [u8],
    symmetries: &'static [u8],
}

const TURNS: &[u8] = &[0, 2, 4, 6];
const CORNERS: &[u8] = &[0, 1, 2, 3];

/// Every shape. The first and the last are the largest, which [`super::PADDING`] relies on.
pub const SHAPES: [Shape; 11] = [
    Shape { squares: &[9, 0, 1, 2, 3, 4, 5, 6, 7, 14], symmetries: TURNS },
    Shape { squares: &[0, 1, 8, 9, 2, 16, 10, 17, 18], symmetries: CORNERS },
    Shape { squares: &[8, 9, 10, 11, 12, 13, 14, 15], symmetries: TURNS },
    Shape { squares: &[16, 17, 18, 19, 20, 21, 22, 23], symmetries: TURNS },
    Shape { squares: &[24, 25, 26, 27, 28, 29, 30, 31], symmetries: TURNS },
    Shape { squares: &[0, 9, 18, 27, 36, 45, 54, 63], symmetries: &[0, 1] },
    Shape { squares: &[6, 13, 20, 27, 34, 41, 48], symmetries: CORNERS },
    Shape { squares: &[5, 12, 19, 26, 33, 40], symmetries: CORNERS },
    Shape { squares: &[4, 11, 18, 25, 32], symmetries: CORNERS },
    Shape { squares: &[3, 10, 17, 24], symmetries: CORNERS },
    Shape { squares: &[0, 1, 8, 9, 2, 10, 3, 11, 4, 12], symmetries: &[0, 1, 2, 3, 4, 5, 6, 7] },
];

/// How many places the shapes have in all.
pub const PATTERNS: usize = 46;
/// [`PATTERNS`], rounded up to whole vectors.
const LANES: usize = 48;

impl Shape {
    /// How many ways its squares can be filled.
    pub const fn size(&self) -> usize {
        3usize.pow(self.squares.len() as u32)
    }
}

struct PatternIndex {
    /// What a disc of the mover's adds to each index. The row after the last square is zero.
    digits: [Indexes; 65],
    /// Where each pattern's index 0 lies in a phase's weights.
    centres: [usize; PATTERNS],
    size: usize,
}

const PATTERN_INDEX: PatternIndex = {
    let mut index_of_patterns =
        PatternIndex { digits: [Indexes([0; LANES]); 65], centres: [0; PATTERNS], size: 0 };
    let (mut shape, mut pattern) = (0, 0);
    while shape < SHAPES.len() {
        let Shape { squares, symmetries } = SHAPES[shape];
        let mut place = 0;
        while place < symmetries.len() {
            let mut digit = 0;
            while digit < squares.len() {
                let square = reflect(squares[digit], symmetries[place]) as usize;
                index_of_patterns.digits[square].0[pattern] = 3i16.pow(digit as u32);
                digit += 1;
            }
            index_of_patterns.centres[pattern] = index_of_patterns.size + SHAPES[shape].size() / 2;
            (place, pattern) = (place + 1, pattern + 1);
        }
        index_of_patterns.size += SHAPES[shape].size();
        shape += 1;
    }
    assert!(pattern == PATTERNS);
    index_of_patterns
};

pub(crate) static DIGITS: [Indexes; 65] = PATTERN_INDEX.digits;
pub(super) const CENTRES: [usize; PATTERNS] = PATTERN_INDEX.centres;
/// How many weights one phase has: those of each shape in turn.
pub const PHASE_SIZE: usize = PATTERN_INDEX.size;

/// The index of every pattern on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub struct Indexes(pub(super) [i16; LANES]);

impl Indexes {
    /// Counts them from nothing.
    #[inline(always)]
    pub fn of(board: Board) -> Self {
        let mut indexes = Self([0; LANES]);
        for (discs, sign) in [(board.player, 1), (board.opponent, -1)] {
            for square in Squares(discs) {
                indexes.add(square.into(), sign);
            }
        }
        indexes
    }

    /// Where each pattern's weight lies within a phase.
    #[inline(always)]
    pub fn offsets(&self) -> [usize; PATTERNS] {
        let mut offsets = CENTRES;
        for (offset, &index) in offsets.iter_mut().zip(&self.0) {
            *offset = offset.wrapping_add_signed(index.into());
        }
        offsets
    }

    /// The indexes after a move, for the next mover.
    #[inline(always)]
    pub(crate) fn after(&self, square: u8, flips: u64) -> Self {
        let mut next = self.passed();
        next.add(square.into(), -1);
        for flipped in Squares(flips) {
            next.add(flipped.into(), -2);
        }
        next
    }

    #[inline(always)]
    pub(crate) fn passed(&self) -> Self {
        let mut passed = *self;
        for index in &mut passed.0 {
            *index = index.wrapping_neg();
        }
        passed
    }

    #[inline(always)]
    fn add(&mut self, square: usize, times: i16) {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].wrapping_add(DIGITS[square].0[lane].wrapping_mul(times));
        }
    }
}
