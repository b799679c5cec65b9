//! The exact search of the last ten squares, where nearly all nodes of a solve lie. It has no
//! evaluation and shares nothing between threads. Values here are whole discs, and every window is
//! null: a result above `alpha` is a lower bound, and any other an upper bound.

mod cache;
pub(crate) mod last;
mod last_move;

pub(crate) use cache::Cache;

use crate::bits::{CORNERS, beside};
use crate::board::Board;
use crate::kernel::Kernel;
use crate::stability;

/// With more empty squares than this, the shared table pays for itself.
pub(crate) const MOST_EMPTIES: u8 = 10;

pub(crate) struct Ending<'a, K> {
    kernel: K,
    cache: &'a mut Cache,
    /// Positions visited. Each with three empty squares counts as one, with all that follows it.
    pub(crate) nodes: u64,
}

impl<'a, K: Kernel> Ending<'a, K> {
    pub(crate) fn new(kernel: K, cache: &'a mut Cache) -> Self {
        Self { kernel, cache, nodes: 0 }
    }

    /// Whether the final margin is above `alpha`, which is even. `moves` are the legal ones.
    #[inline(always)]
    pub(crate) fn solve(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        if board.empties() > 3 {
            return self.descend(board, moves, alpha);
        }
        self.nodes += 1;
        last::few(board)
    }

    #[inline(always)]
    fn descend(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || self.visit(board, moves, alpha),
        )
    }

    #[inline(always)]
    fn visit(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        if moves == 0 {
            let replies = self.kernel.moves(board.passed());
            return if replies == 0 {
                board.final_margin()
            } else {
                -self.descend(board.passed(), replies, -alpha - 2)
            };
        }
        self.nodes += 1;
        if board.empties() == 4 {
            return self.last_four(board, moves, alpha);
        }
        let known = self.cache.read(board);
        if let Some(bound) = known.decides(alpha) {
            return bound;
        }
        let margin = self.try_moves(board, moves, alpha);
        self.cache.write(known.learn(alpha, margin));
        margin
    }

    /// Tries first the moves that leave the fewest replies, unless one wins by stable discs alone.
    #[inline(always)]
    fn try_moves(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        let batch = if stability::is_promising(board, alpha) {
            match self.kernel.expand_unless_stable(board, moves, (64 + alpha).max(0) as u32 / 2) {
                Some(batch) => batch,
                None => return alpha + 2,
            }
        } else {
            self.kernel.expand(board, moves)
        };
        let mut best = -64;
        for next in batch.cheapest_first(moves) {
            best = best.max(-self.descend(board.after(next.square, next.flips), next.replies, -alpha - 2));
            if best > alpha {
                return best;
            }
        }
        match batch.left_over(moves) {
            0 => best,
            rest => best.max(self.try_more_moves(board, rest, alpha)),
        }
    }

    #[cold]
    fn try_more_moves(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || self.try_moves(board, moves, alpha),
        )
    }

    /// Parity order: first corners and the squares that are a region to themselves, where the mover has the last word.
    #[inline(always)]
    fn last_four(&mut self, board: Board, mut moves: u64, alpha: i32) -> i32 {
        let vacant = board.vacant();
        let favoured = !beside(vacant) | CORNERS;
        loop {
            let square = if moves & favoured == 0 { moves } else { moves & favoured }.trailing_zeros() as u8;
            let child = board.after(square, self.kernel.flips(board, square));
            let refuted = self.kernel.last_three(child, vacant ^ 1 << square, -alpha - 2);
            self.nodes += 1;
            moves ^= 1 << square;
            if !refuted || moves == 0 {
                return if refuted { alpha } else { alpha + 2 };
            }
        }
    }
}
