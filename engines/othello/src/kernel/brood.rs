use super::Kernel;
use crate::board::{Board, CORNERS, Squares, beside};

/// What each of the opponent's replies adds to a move's cost; a corner counts more.
pub(super) const REPLY_COST: u64 = 16;
pub(super) const CORNER_REPLY_COST: u64 = 16;
/// For each empty square beside the mover's discs, where replies may appear later.
pub(super) const FRONTIER_COST: u64 = 4;
pub(super) const UNFAVOURED_COST: u64 = 8;

#[rustfmt::skip]
pub(super) const SQUARE_COSTS: [u8; 64] = [
     0, 20,  8, 10, 10,  8, 20,  0,
    20, 26, 16, 14, 14, 16, 26, 20,
     8, 16, 10, 12, 12, 10, 16,  8,
    10, 14, 12, 12, 12, 12, 14, 10,
    10, 14, 12, 12, 12, 12, 14, 10,
     8, 16, 10, 12, 12, 10, 16,  8,
    20, 26, 16, 14, 14, 16, 26, 20,
     0, 20,  8, 10, 10,  8, 20,  0,
];

/// Up to eight moves from one board, played side by side, each with a guess at the work below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub(crate) struct Brood {
    pub(super) flips: [u64; Self::SIZE],
    pub(super) replies: [u64; Self::SIZE],
    /// A cost times eight plus the lane, so that no two are equal; [`Self::UNUSED`] in spare lanes.
    pub(super) ranks: [u16; Self::SIZE],
    pub(super) squares: [u8; Self::SIZE],
}

/// One move of a [`Brood`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) square: u8,
    pub(crate) flips: u64,
    pub(crate) replies: u64,
    pub(crate) cost: u16,
}

impl Brood {
    pub(crate) const SIZE: usize = 8;
    pub(super) const UNUSED: u16 = 0x7fff;

    #[inline(always)]
    pub(super) fn one_by_one(kernel: impl Kernel, board: Board, moves: u64, favoured: u64) -> Self {
        let mut brood = Self { flips: [0; 8], replies: [0; 8], ranks: [Self::UNUSED; 8], squares: [0; 8] };
        for (lane, square) in (0..Self::SIZE).zip(Squares(moves)) {
            let flips = kernel.flips(board, square);
            let child = board.after(square, flips);
            let replies = kernel.moves(child);
            let count = |squares: u64| u64::from(squares.count_ones());
            let cost = REPLY_COST * count(replies)
                + CORNER_REPLY_COST * count(replies & CORNERS)
                + FRONTIER_COST * count(beside(child.opponent) & child.vacant())
                + UNFAVOURED_COST * (!favoured >> square & 1)
                + u64::from(SQUARE_COSTS[usize::from(square)]);
            (brood.flips[lane], brood.replies[lane], brood.squares[lane]) = (flips, replies, square);
            brood.ranks[lane] = (cost as u16) << 3 | lane as u16;
        }
        brood
    }

    /// Those of `moves` that did not fit into this brood.
    #[inline(always)]
    pub(crate) fn left_over(&self, moves: u64) -> u64 {
        if self.ranks[7] == Self::UNUSED { 0 } else { moves & !1 << self.squares[7] }
    }

    #[inline(always)]
    pub(crate) fn lane(&self, lane: usize) -> Move {
        let cost = self.ranks[lane] >> 3;
        Move { square: self.squares[lane], flips: self.flips[lane], replies: self.replies[lane], cost }
    }

    /// The brood's part of `moves`, cheapest first. Nothing is sorted, since the first often settles it.
    #[inline(always)]
    pub(crate) fn cheapest_first(&self, moves: u64) -> CheapestFirst<'_> {
        CheapestFirst { brood: self, floor: 0, left: moves.count_ones().min(Self::SIZE as u32) }
    }
}

pub(crate) struct CheapestFirst<'a> {
    brood: &'a Brood,
    floor: u16,
    left: u32,
}

impl Iterator for CheapestFirst<'_> {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        self.left = self.left.checked_sub(1)?;
        // Ranks already taken wrap round to the top.
        let mut least = u16::MAX;
        for rank in self.brood.ranks {
            least = least.min(rank.wrapping_sub(self.floor));
        }
        let rank = least.wrapping_add(self.floor);
        self.floor = rank + 1;
        Some(self.brood.lane(usize::from(rank & 7)))
    }
}
