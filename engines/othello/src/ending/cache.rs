use crate::board::Board;

/// Results here are reused soon or never, and a larger cache loses more in latency than it saves in nodes.
const SLOT_BITS: u32 = 13;
const SLOTS: usize = 1 << SLOT_BITS;

/// One thread's latest results near the end of the game.
pub(crate) struct Cache([Known; SLOTS]);

/// Bounds on a board's final margin.
#[derive(Clone, Copy, Default)]
pub(super) struct Known {
    board: Board,
    lower: i8,
    upper: i8,
}

impl Cache {
    pub(crate) fn new() -> Box<Self> {
        Box::new(Self([Known::default(); SLOTS]))
    }

    #[inline(always)]
    pub(super) fn read(&self, board: Board) -> Known {
        let known = self.0[slot(board)];
        let differs = (known.board.player ^ board.player) | (known.board.opponent ^ board.opponent) != 0;
        let (lower, upper) = std::hint::select_unpredictable(differs, (-64, 64), (known.lower, known.upper));
        Known { board, lower, upper }
    }

    #[inline(always)]
    pub(super) fn write(&mut self, known: Known) {
        self.0[slot(known.board)] = known;
    }
}

#[inline(always)]
fn slot(board: Board) -> usize {
    let mixed =
        board.player.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ board.opponent.wrapping_mul(0xd1b5_4a32_d192_ed03);
    (mixed >> (64 - SLOT_BITS)) as usize
}

impl Known {
    #[inline(always)]
    pub(super) fn decides(self, alpha: i32) -> Option<i32> {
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
