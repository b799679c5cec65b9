use super::Kernel;
use crate::bits::{Bits, CORNERS, RIM, beside};
use crate::board::{Board, Squares};

/// A guess at the work of proving a move, which is mostly the opponent's freedom after it. The
/// weights here and in [`SQUARE_COSTS`] were fitted to node counts on self-play endings.
#[inline(always)]
pub(super) fn cost<B: Bits>(mover: B, vacant: B, replies: B) -> B {
    // A square with no empty neighbour gives its taker the last word in that region.
    let last_words = replies & !beside(vacant);
    let later_replies = beside(mover) & vacant;
    (replies.count() + replies.count().at_most(2) + (replies & CORNERS).count()).times(16)
        + ((replies & RIM).count() + last_words.count()).times(8)
        + later_replies.count().times(4)
}

#[rustfmt::skip]
pub(super) const SQUARE_COSTS: [u8; 64] = [
     0, 14, 14, 16, 16, 14, 14,  0,
    14, 20, 16, 14, 14, 16, 20, 14,
    14, 16, 10, 12, 12, 10, 16, 14,
    16, 14, 12, 12, 12, 12, 14, 16,
    16, 14, 12, 12, 12, 12, 14, 16,
    14, 16, 10, 12, 12, 10, 16, 14,
    14, 20, 16, 14, 14, 16, 20, 14,
     0, 14, 14, 16, 16, 14, 14,  0,
];

/// Up to eight moves from one board, played side by side, each with a guess at the work below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub(crate) struct MoveBatch {
    pub(super) flips: [u64; Self::SIZE],
    pub(super) replies: [u64; Self::SIZE],
    /// A cost times eight plus the lane, so that no two are equal; [`Self::UNUSED`] in spare lanes.
    pub(super) ranks: [u16; Self::SIZE],
    pub(super) squares: [u8; Self::SIZE],
}

/// One move of a [`MoveBatch`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) square: u8,
    pub(crate) flips: u64,
    pub(crate) replies: u64,
    pub(crate) cost: u16,
}

impl MoveBatch {
    pub(crate) const SIZE: usize = 8;
    pub(super) const UNUSED: u16 = 0x7fff;
    pub(super) const EMPTY: Self =
        Self { flips: [0; 8], replies: [0; 8], ranks: [Self::UNUSED; 8], squares: [0; 8] };

    #[inline(always)]
    pub(super) fn one_by_one(kernel: impl Kernel, board: Board, moves: u64) -> Self {
        let mut batch = Self::EMPTY;
        for (lane, square) in (0..Self::SIZE).zip(Squares(moves)) {
            let flips = kernel.flips(board, square);
            let child = board.after(square, flips);
            let replies = kernel.moves(child);
            let cost =
                cost(child.opponent, child.vacant(), replies) + u64::from(SQUARE_COSTS[usize::from(square)]);
            (batch.flips[lane], batch.replies[lane], batch.squares[lane]) = (flips, replies, square);
            batch.ranks[lane] = (cost as u16) << 3 | lane as u16;
        }
        batch
    }

    /// How many of `moves` one batch takes.
    #[inline(always)]
    pub(crate) fn size_for(moves: u64) -> usize {
        Self::SIZE.min(moves.count_ones() as usize)
    }

    /// Those of `moves` that did not fit into this batch.
    #[inline(always)]
    pub(crate) fn left_over(&self, moves: u64) -> u64 {
        if self.ranks[7] == Self::UNUSED { 0 } else { moves & !1 << self.squares[7] }
    }

    #[inline(always)]
    pub(crate) fn lane(&self, lane: usize) -> Move {
        let cost = self.ranks[lane] >> 3;
        Move { square: self.squares[lane], flips: self.flips[lane], replies: self.replies[lane], cost }
    }

    /// The batch's part of `moves`, cheapest first. Nothing is sorted, since the first often decides.
    #[inline(always)]
    pub(crate) fn cheapest_first(&self, moves: u64) -> CheapestFirst<'_> {
        CheapestFirst { batch: self, floor: 0, left: Self::size_for(moves) }
    }
}

pub(crate) struct CheapestFirst<'a> {
    batch: &'a MoveBatch,
    floor: u16,
    left: usize,
}

impl Iterator for CheapestFirst<'_> {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        self.left = self.left.checked_sub(1)?;
        // Ranks already taken wrap round to the top.
        let mut least = u16::MAX;
        for rank in self.batch.ranks {
            least = least.min(rank.wrapping_sub(self.floor));
        }
        let rank = least.wrapping_add(self.floor);
        self.floor = rank + 1;
        Some(self.batch.lane(usize::from(rank & 7)))
    }
}
