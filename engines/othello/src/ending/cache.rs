use crate::board::Board;

/// One thread's recent results near the end of the game, small enough to stay in its core's cache.
pub(crate) struct Cache(Box<[Known]>);

/// Bounds on a board's final margin.
#[derive(Clone, Copy, Default)]
pub(super) struct Known {
    board: Board,
    lower: i8,
    upper: i8,
}

impl Cache {
    const BITS: u32 = 14;

    pub(crate) fn new() -> Self {
        Self(vec![Known::default(); 1 << Self::BITS].into())
    }

    #[inline(always)]
    pub(super) fn slot(&self, board: Board) -> usize {
        let mixed = board.player.wrapping_mul(0x9e37_79b9_7f4a_7c15)
            ^ board.opponent.wrapping_mul(0xd1b5_4a32_d192_ed03);
        (mixed >> (64 - Self::BITS)) as usize
    }

    #[inline(always)]
    pub(super) fn read(&self, slot: usize, board: Board) -> Known {
        if self.0[slot].board == board { self.0[slot] } else { Known { board, lower: -64, upper: 64 } }
    }

    #[inline(always)]
    pub(super) fn write(&mut self, slot: usize, known: Known) {
        self.0[slot] = known;
    }
}

impl Known {
    #[inline(always)]
    pub(super) fn settles(self, alpha: i32) -> Option<i32> {
        let (lower, upper) = (i32::from(self.lower), i32::from(self.upper));
        (lower > alpha).then_some(lower).or((upper <= alpha).then_some(upper))
    }

    #[inline(always)]
    pub(super) fn learn(self, alpha: i32, margin: i32) -> Self {
        if margin > alpha {
            Self { lower: margin as i8, ..self }
        } else {
            Self { upper: margin as i8, ..self }
        }
    }
}
