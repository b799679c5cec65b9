//! The search's own board: two bitboards, seen from the side to move. Bit 0 is a1 and bit 7 is h1.

use parlour_othello::{Position, Symmetry};

use crate::kernel::{Kernel, Portable};

/// A value in eighths of a disc, for the side to move.
pub(crate) type Score = i32;

pub(crate) const DISC: Score = 8;
/// Final margins are even, so they lie this far apart.
pub(crate) const MARGIN_STEP: Score = 2 * DISC;
pub(crate) const WIPEOUT: Score = 64 * DISC;
pub(crate) const INFINITY: Score = WIPEOUT + MARGIN_STEP;

/// Stands for a square where no move is known.
pub(crate) const NO_SQUARE: u8 = 64;

/// The discs of the side to move and of the other side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    /// The discs of the side to move.
    pub player: u64,
    /// The other side's discs.
    pub opponent: u64,
}

impl Board {
    /// The standard start.
    pub const START: Self = Self { player: 0x0008_1000_0000, opponent: 0x0010_0800_0000 };

    /// The squares without a disc.
    #[inline(always)]
    pub fn vacant(self) -> u64 {
        !(self.player | self.opponent)
    }

    /// How many squares have no disc.
    #[inline(always)]
    pub fn empties(self) -> u8 {
        self.vacant().count_ones() as u8
    }

    /// The same discs with the other side to move.
    #[inline(always)]
    #[must_use]
    pub fn passed(self) -> Self {
        Self { player: self.opponent, opponent: self.player }
    }

    /// The margin in discs if the game ends here, with empty squares going to the winner.
    #[inline(always)]
    pub fn final_margin(self) -> i32 {
        let lead = self.player.count_ones() as i32 - self.opponent.count_ones() as i32;
        lead + lead.signum() * i32::from(self.empties())
    }

    /// The legal moves.
    #[inline]
    pub fn moves(self) -> u64 {
        Portable.moves(self)
    }

    /// The board after a legal move.
    #[must_use]
    pub fn play(self, square: u8) -> Self {
        self.after(square, Portable.flips(self, square))
    }

    /// The board turned or mirrored.
    #[must_use]
    pub fn image(self, symmetry: Symmetry) -> Self {
        Self { player: symmetry.of_bits(self.player), opponent: symmetry.of_bits(self.opponent) }
    }

    /// The one image that stands for all eight, and a symmetry that leads to it.
    pub fn canonical(self) -> (Self, Symmetry) {
        let images = Symmetry::all().map(|symmetry| (self.image(symmetry), symmetry));
        images.min_by_key(|(image, _)| (image.player, image.opponent)).unwrap_or_default()
    }

    #[inline(always)]
    pub(crate) fn after(self, square: u8, flips: u64) -> Self {
        Self { player: self.opponent ^ flips, opponent: self.player | flips | 1 << square }
    }

    #[inline(always)]
    pub(crate) fn key(self) -> u64 {
        let fold = |a: u64, b: u64| {
            let product = u128::from(a) * u128::from(b);
            product as u64 ^ (product >> 64) as u64
        };
        let first = fold(self.player ^ 0x243f_6a88_85a3_08d3, 0x9e37_79b9_7f4a_7c15);
        fold(first ^ self.opponent, 0xd1b5_4a32_d192_ed03)
    }
}

impl From<&Position> for Board {
    fn from(position: &Position) -> Self {
        Self { player: position.own(), opponent: position.other() }
    }
}

/// The squares of a bitboard, rising.
#[derive(Clone, Copy, Debug)]
pub struct Squares(pub u64);

impl Iterator for Squares {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        (self.0 != 0).then(|| {
            let square = self.0.trailing_zeros() as u8;
            self.0 &= self.0 - 1;
            square
        })
    }
}
