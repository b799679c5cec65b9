//! The eight ways to turn and mirror a board.

use crate::board::{Board, Squares};

/// One of the board's eight symmetries: bit 0 mirrors the files, bit 1 the ranks, and bit 2 then swaps them.
pub const fn reflect(square: u8, symmetry: u8) -> u8 {
    let square = square ^ (7 * (symmetry & 1)) ^ (56 * (symmetry >> 1 & 1));
    if symmetry & 4 == 0 { square } else { square >> 3 | (square & 7) << 3 }
}

impl Board {
    pub(crate) fn reflected(self, symmetry: u8) -> Self {
        let reflected = |discs| Squares(discs).map(|square| 1u64 << reflect(square, symmetry)).sum();
        Self { player: reflected(self.player), opponent: reflected(self.opponent) }
    }

    /// The one image that stands for all eight, and a symmetry that leads to it.
    pub fn normal_form(self) -> (Self, u8) {
        let images = (0..8).map(|symmetry| (self.reflected(symmetry), symmetry));
        images.min_by_key(|(image, _)| (image.player, image.opponent)).unwrap_or((self, 0))
    }
}
