use super::Kernel;
use super::rays::{RAYS, STEPS};
use crate::board::{Board, INNER_FILES};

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
        let mut moves = 0;
        for step in STEPS {
            let between = if step == 8 { board.opponent } else { board.opponent & INNER_FILES };
            let pairs = between & between << step;
            let (mut up, mut down) = (between & board.player << step, between & board.player >> step);
            up |= between & up << step;
            down |= between & down >> step;
            for _ in 0..2 {
                up |= pairs & up << (2 * step);
                down |= pairs >> step & down >> (2 * step);
            }
            moves |= up << step | down >> step;
        }
        moves & board.vacant()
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
