//! The exact search of the last dozen squares, where nearly all nodes of a solve lie. It has no
//! evaluation and takes no locks. Values here are whole discs, and every window is null: a result
//! above `alpha` is a lower bound, and any other an upper bound.

mod cache;
pub(crate) mod last;
pub(crate) mod stability;

pub(crate) use cache::Cache;

use crate::board::{Board, Squares, quadrant_of};
use crate::kernel::Kernel;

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
        match board.empties() {
            0..=3 => self.kernel.enter(|| last::few(self.kernel, board, alpha)),
            _ => self.descend(board, moves, alpha, board.odd_quadrants()),
        }
    }

    #[inline(always)]
    fn descend(&mut self, board: Board, moves: u64, alpha: i32, odd: u64) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || self.visit(board, moves, alpha, odd),
        )
    }

    #[inline(always)]
    fn visit(&mut self, board: Board, moves: u64, alpha: i32, odd: u64) -> i32 {
        if moves == 0 {
            let (passed, replies) = (board.passed(), self.kernel.moves(board.passed()));
            if replies == 0 {
                return board.final_margin();
            }
            return -self.descend(passed, replies, -alpha - 2, odd);
        }
        self.nodes += 1;
        let empties = board.empties();
        if empties == 4 {
            return self.last_four(board, moves, alpha, odd);
        }
        if let Some(ceiling) = stability::ceiling(board, alpha) {
            return ceiling;
        }
        if i32::from(empties) < 8 {
            return self.try_moves(board, moves, alpha, odd);
        }
        let slot = self.cache.slot(board);
        let known = self.cache.read(slot, board);
        if let Some(bound) = known.settles(alpha) {
            return bound;
        }
        let margin = self.try_moves(board, moves, alpha, odd);
        self.cache.write(slot, known.learn(alpha, margin));
        margin
    }

    /// Tries first the moves that leave the fewest replies.
    #[inline(always)]
    fn try_moves(&mut self, board: Board, moves: u64, alpha: i32, odd: u64) -> i32 {
        let (mut best, brood) = (-64, self.kernel.expand(board, moves, odd));
        for next in brood.cheapest_first(moves) {
            let child = board.after(next.square, next.flips);
            best = best.max(-self.descend(child, next.replies, -alpha - 2, odd ^ quadrant_of(next.square)));
            if best > alpha {
                return best;
            }
        }
        match brood.left_over(moves) {
            0 => best,
            rest => best.max(self.try_more_moves(board, rest, alpha, odd)),
        }
    }

    #[cold]
    fn try_more_moves(&mut self, board: Board, moves: u64, alpha: i32, odd: u64) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || self.try_moves(board, moves, alpha, odd),
        )
    }

    /// Tries first the squares of odd quadrants, where the mover may also have the last word.
    #[inline(always)]
    fn last_four(&mut self, board: Board, moves: u64, alpha: i32, odd: u64) -> i32 {
        let mut best = -64;
        for square in Squares(moves & odd).chain(Squares(moves & !odd)) {
            self.nodes += 1;
            let child = board.after(square, self.kernel.flips(board, square));
            best = best.max(-self.kernel.last_three(child, -alpha - 2));
            if best > alpha {
                break;
            }
        }
        best
    }
}
