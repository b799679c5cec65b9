//! Four lanes: the four lines through a square, or four moves of a node.

use super::batch::{SQUARE_COSTS, cost};
use super::quad::Quad;
use super::rays::RAYS;
use super::{Kernel, MoveBatch};
use crate::bits::{Bits, INNER_FILES, legal_moves};
use crate::board::Board;
use crate::eval::Weights;
use crate::eval::shapes::Indexes;
use crate::eval::weights::Phase;
use crate::stability::stable;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` exists only where `detect` found these features.
        unsafe { with_features(work) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let (step, stride) = (self.quad([1, 8, 9, 7]), self.quad([2, 16, 18, 14]));
        let between = self.quad([INNER_FILES, !0, INNER_FILES, INNER_FILES]) & board.opponent;
        let (player, pairs) = (between.splat(board.player), between & between << step);
        let (mut up, mut down) = (between & player << step, between & player >> step);
        up = up | between & up << step;
        down = down | between & down >> step;
        for _ in 0..2 {
            up = up | pairs & up << stride;
            down = down | pairs >> step & down >> stride;
        }
        (up << step | down >> step).union() & board.vacant()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        self.runs(board, square).union() & board.opponent
    }

    #[inline(always)]
    fn expand(self, board: Board, mut moves: u64) -> MoveBatch {
        let mut batch = MoveBatch::EMPTY;
        let first = self.play_four(board, &mut moves).weigh(board, &mut batch, 0);
        let unused = first.splat(MoveBatch::UNUSED.into());
        let second =
            if moves == 0 { unused } else { self.play_four(board, &mut moves).weigh(board, &mut batch, 4) };
        batch.ranks = first.to_words(second);
        batch
    }

    #[inline(always)]
    fn expand_unless_stable(self, board: Board, mut moves: u64, enough: u32) -> Option<MoveBatch> {
        let mut batch = MoveBatch::EMPTY;
        let first =
            self.play_four(board, &mut moves).unless_stable(board, enough)?.weigh(board, &mut batch, 0);
        let mut second = first.splat(MoveBatch::UNUSED.into());
        if moves != 0 {
            second =
                self.play_four(board, &mut moves).unless_stable(board, enough)?.weigh(board, &mut batch, 4);
        }
        batch.ranks = first.to_words(second);
        Some(batch)
    }

    #[inline(always)]
    fn run_network(self, weights: &Weights, phase: &Phase, indexes: &Indexes) -> i32 {
        // SAFETY: `self` exists only where `detect` found AVX2.
        unsafe { super::avx2_network::run(weights, phase, indexes) }
    }
}

impl Avx2 {
    #[inline(always)]
    fn quad(self, values: [u64; 4]) -> Quad {
        Quad::new(self, values)
    }

    /// The discs that a move turns on each of its four lines, and the mover's discs that close them.
    #[inline(always)]
    fn runs(self, board: Board, square: u8) -> Quad {
        let [rising, falling] = RAYS.0[usize::from(square & 63)];
        let (rising, falling) = (self.quad(rising), self.quad(falling));
        let stops = rising & !board.opponent;
        let up = rising & (stops ^ (stops + u64::MAX));
        // Without a count of leading zeros, smear the nearest stop over all that lies beyond it.
        let mut beyond = (falling & !board.opponent) >> self.quad([1, 8, 9, 7]);
        for steps in [[1, 8, 9, 7], [2, 16, 18, 14], [4, 32, 36, 28]] {
            beyond = beyond | beyond >> self.quad(steps);
        }
        let down = falling & !beyond;
        up & !(up & board.player).where_zero() | down & !(down & board.player).where_zero()
    }

    /// Takes the lowest four of `moves`.
    #[inline(always)]
    fn play_four(self, board: Board, moves: &mut u64) -> Four {
        let mut squares = [0; 4];
        for square in &mut squares {
            *square = moves.trailing_zeros() as u8;
            *moves &= moves.wrapping_sub(1);
        }
        let [a, b, c, d] = squares;
        let runs = [self.runs(board, a), self.runs(board, b), self.runs(board, c), self.runs(board, d)];
        let flips = Quad::unions(runs) & board.opponent;
        Four { squares, flips, placed: flips.splat(1) << flips.widen(squares) }
    }
}

/// Four moves, side by side. A spare lane has square 64, and places nothing.
struct Four {
    squares: [u8; 4],
    placed: Quad,
    flips: Quad,
}

impl Four {
    #[inline(always)]
    fn unless_stable(self, board: Board, enough: u32) -> Option<Self> {
        let stable = stable(self.flips | self.placed | board.player, self.placed ^ board.vacant());
        if (stable & !self.placed.where_zero()).count().any_above(enough.into()) { None } else { Some(self) }
    }

    /// Fills the lanes from `from` on, and returns their ranks.
    #[inline(always)]
    fn weigh(self, board: Board, batch: &mut MoveBatch, from: usize) -> Quad {
        let Self { squares, placed, flips } = self;
        let (mover, vacant) = (flips | placed | board.player, placed ^ board.vacant());
        let replies = legal_moves(flips ^ board.opponent, mover);
        batch.flips[from..][..4].copy_from_slice(&flips.to_array());
        batch.replies[from..][..4].copy_from_slice(&replies.to_array());
        batch.squares[from..][..4].copy_from_slice(&squares);
        let square_costs = flips.widen(squares.map(|square| SQUARE_COSTS[usize::from(square & 63)]));
        let lanes = flips.widen([0, 1, 2, 3].map(|lane| lane + from as u8));
        let ranks = (cost(mover, vacant, replies) + square_costs) << 3 | lanes;
        (ranks | placed.where_zero()) & u64::from(MoveBatch::UNUSED)
    }
}
