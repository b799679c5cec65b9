use super::Kernel;
use super::rays::RAYS;
use crate::bits::legal_moves;
use crate::board::Board;

/// Plain 64-bit arithmetic, for any processor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

impl Kernel for Portable {
    #[inline(never)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline]
    fn moves(self, board: Board) -> u64 {
        legal_moves(board.player, board.opponent)
    }

    #[inline]
    fn flips(self, board: Board, square: u8) -> u64 {
        let [rising, falling] = &RAYS.0[usize::from(square & 63)];
        // Each run reaches up to and including the first square that is not the opponent's.
        let closed = |run: u64| if run & board.player == 0 { 0 } else { run };
        let mut flips = 0;
        for (up, down) in rising.iter().zip(falling) {
            let stops = up & !board.opponent;
            flips |= closed(up & (stops ^ stops.wrapping_sub(1)));
            let stops = down & !board.opponent;
            flips |= closed(down & u64::MAX << (stops | 1).ilog2());
        }
        flips & board.opponent
    }
}
