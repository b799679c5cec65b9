//! The last plies before the evaluation: plain alpha-beta, with no table and no checks of the budget.

use super::{Node, Worker};
use crate::board::{DISC, INFINITY, Score};
use crate::kernel::Kernel;

/// The deepest search that is done here.
pub(super) const SHALLOW_DEPTH: u8 = 2;

impl<K: Kernel> Worker<'_, K> {
    #[inline(always)]
    pub(super) fn evaluate(&mut self, node: &Node) -> Score {
        self.ending.nodes += 1;
        let (weights, kernel) = (self.shared.weights, self.kernel);
        self.estimates.recall_or(
            node.board.key(),
            #[inline(always)]
            || weights.evaluate(kernel, node.board, node.moves),
        )
    }

    #[inline(always)]
    pub(super) fn shallow(&mut self, node: &Node, alpha: Score, beta: Score, depth: u8) -> Score {
        if depth == 0 && node.moves != 0 {
            return self.evaluate(node);
        }
        self.shallow_moves(node, node.moves, alpha, beta, depth)
    }

    /// Moves beyond one batch are left to a further call: a loop around the batch would make the
    /// compiler hold all of its constants across the calls below.
    #[inline(always)]
    fn shallow_moves(&mut self, node: &Node, moves: u64, alpha: Score, beta: Score, depth: u8) -> Score {
        let kernel = self.kernel;
        if moves == 0 {
            self.shallow_pass(node, alpha, beta, depth)
        } else if depth == 1 {
            kernel.enter(
                #[inline(always)]
                move || self.leaves(node, moves, alpha, beta),
            )
        } else {
            kernel.enter(
                #[inline(always)]
                move || self.twigs(node, moves, alpha, beta, depth),
            )
        }
    }

    #[cold]
    fn shallow_pass(&mut self, node: &Node, alpha: Score, beta: Score, depth: u8) -> Score {
        match node.passed(self.kernel) {
            Some(passed) => -self.shallow(&passed, -beta, -alpha, depth),
            None => node.board.final_margin() * DISC,
        }
    }

    #[inline(always)]
    fn twigs(&mut self, node: &Node, moves: u64, alpha: Score, beta: Score, depth: u8) -> Score {
        self.ending.nodes += 1;
        let (mut best, batch) = (-INFINITY, self.kernel.expand(node.board, moves));
        for next in batch.cheapest_first(moves) {
            let child = node.after(&next);
            best = best.max(-self.shallow_moves(&child, child.moves, -beta, -alpha.max(best), depth - 1));
            if best >= beta {
                return best;
            }
        }
        match batch.left_over(moves) {
            0 => best,
            rest => best.max(self.shallow_moves(node, rest, alpha.max(best), beta, depth)),
        }
    }

    #[inline(always)]
    fn leaves(&mut self, node: &Node, moves: u64, alpha: Score, beta: Score) -> Score {
        self.ending.nodes += 1;
        let (mut best, batch) = (-INFINITY, self.kernel.expand(node.board, moves));
        for next in batch.cheapest_first(moves) {
            let score = if next.replies == 0 {
                self.shallow_pass(&node.after(&next), -beta, -alpha, 0)
            } else {
                self.evaluate(&node.after(&next))
            };
            best = best.max(-score);
            if best >= beta {
                return best;
            }
        }
        match batch.left_over(moves) {
            0 => best,
            rest => best.max(self.shallow_moves(node, rest, alpha, beta, 1)),
        }
    }
}
