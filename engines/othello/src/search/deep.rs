//! The nodes that use the transposition table. A search to the end of the game always has a null
//! window, just above an even number of discs.

use super::order::{Child, Children};
use super::shallow::SHALLOW_DEPTH;
use super::table::Entry;
use super::{Draft, Found, Node, Stopped, Worker};
use crate::board::{DISC, INFINITY, MARGIN_STEP, NO_SQUARE, Score};
use crate::kernel::{Kernel, Move};
use crate::{ending, stability};

impl<K: Kernel> Worker<'_, K> {
    /// The value of a move, for the side that makes it; `draft` is that of `node`.
    #[inline(always)]
    pub(super) fn search_move(
        &mut self,
        node: &Node,
        next: &Move,
        (alpha, beta): (Score, Score),
        draft: Draft,
    ) -> Result<Score, Stopped> {
        if draft.depth < node.empties {
            return Ok(-self.search(&node.after(next), -beta, -alpha, draft.below())?);
        }
        let alpha = -alpha - MARGIN_STEP;
        if node.empties <= ending::MOST_EMPTIES + 1 {
            let child = node.board.after(next.square, next.flips);
            return Ok(-DISC * self.ending.solve(child, next.replies, alpha / DISC));
        }
        Ok(-self.search(&node.after(next), alpha, alpha + 1, draft.below())?)
    }

    /// The value if it lies within the window, and otherwise a bound beyond the window's edge.
    #[inline(always)]
    pub(super) fn search(
        &mut self,
        node: &Node,
        alpha: Score,
        beta: Score,
        draft: Draft,
    ) -> Result<Score, Stopped> {
        if draft.depth <= SHALLOW_DEPTH {
            return Ok(self.shallow(node, alpha, beta, draft.depth));
        }
        self.kernel.enter(
            #[inline(always)]
            move || self.visit(node, alpha, beta, draft),
        )
    }

    #[inline(always)]
    fn visit(&mut self, node: &Node, alpha: Score, beta: Score, draft: Draft) -> Result<Score, Stopped> {
        let to_the_end = draft.depth == node.empties;
        if node.moves == 0 {
            let Some(passed) = node.passed(self.kernel) else { return Ok(node.board.final_margin() * DISC) };
            let (alpha, beta) =
                if to_the_end { (-alpha - MARGIN_STEP, 1 - alpha - MARGIN_STEP) } else { (-beta, -alpha) };
            return Ok(-self.search(&passed, alpha, beta, draft)?);
        }
        self.check()?;
        self.ending.nodes += 1;
        if to_the_end && let Some(ceiling) = stability::ceiling(node.board, alpha / DISC) {
            return Ok(ceiling * DISC);
        }
        let key = node.board.key();
        let entry = self.shared.table.find(key);
        if let Some(score) = entry.and_then(|entry| entry.decides(alpha, beta, draft)) {
            return Ok(score);
        }
        if draft.caution < Draft::CERTAIN
            && beta == alpha + 1
            && let Some(score) = self.probcut(node, alpha, draft)?
        {
            return Ok(score);
        }
        // A shallow search names the best move, but a proof wants the cheapest that will do.
        let entry = entry.filter(|entry| !to_the_end || entry.draft.depth == draft.depth);
        let hint = entry.map_or(NO_SQUARE, |entry| entry.square);
        let found = self.search_moves(node, alpha, beta, draft, hint)?;
        self.shared.table.store(key, Entry::new(alpha, beta, draft, found.score, found.square));
        Ok(found.score)
    }

    /// Searches a node that has moves, trying `hint` first.
    #[inline(always)]
    pub(super) fn search_moves(
        &mut self,
        node: &Node,
        alpha: Score,
        beta: Score,
        draft: Draft,
        hint: u8,
    ) -> Result<Found, Stopped> {
        let mut children = Children::new();
        self.list_children(node, &mut children);
        let mut best = Found { score: -INFINITY, square: NO_SQUARE };
        if draft.depth
            > if draft.depth == node.empties { ending::MOST_EMPTIES + 1 } else { SHALLOW_DEPTH + 2 }
        {
            self.consult_table(node, &mut children, (alpha, beta), draft, &mut best);
            if best.score >= beta {
                return Ok(best);
            }
        }
        let hinted = children.iter().position(|child| child.next.square == hint);
        if let Some(at) = hinted {
            children.swap(0, at);
        }
        for at in 0..children.len() {
            // The others are ranked only once the hinted move has failed to settle the matter.
            if at == usize::from(hinted.is_some()) && at + 1 < children.len() {
                self.rank(node, &mut children[at..], alpha.max(best.score), draft)?;
            }
            if at > 0 && beta == alpha + 1 && self.should_split(node, draft, children.len() - at) {
                return self.split(node, &children[at..], alpha, draft, best);
            }
            let next = &children[at].next;
            let score = self.scout(node, next, (alpha.max(best.score), beta), draft, at == 0)?;
            if score > best.score {
                best = Found { score, square: next.square };
                if score >= beta {
                    break;
                }
            }
        }
        Ok(best)
    }

    /// Gives a move the whole window only if it is the first, or a null window shows it to be better.
    #[inline(always)]
    fn scout(
        &mut self,
        node: &Node,
        next: &Move,
        (alpha, beta): (Score, Score),
        draft: Draft,
        first: bool,
    ) -> Result<Score, Stopped> {
        let mut ceiling = if first { beta } else { alpha + 1 };
        loop {
            let score = self.search_move(node, next, (alpha, ceiling), draft)?;
            if ceiling == beta || score <= alpha || score >= beta {
                return Ok(score);
            }
            ceiling = beta;
        }
    }

    /// Enhanced transposition cut-offs: drops each move that the table already shows to lie outside the window.
    #[inline(always)]
    fn consult_table(
        &mut self,
        node: &Node,
        children: &mut Children,
        (alpha, beta): (Score, Score),
        draft: Draft,
        best: &mut Found,
    ) {
        let table = self.shared.table;
        let key = |child: &Child| node.board.after(child.next.square, child.next.flips).key();
        for child in children.iter() {
            table.prefetch(key(child));
        }
        for at in (0..children.len()).rev() {
            let Some(entry) = table.find(key(&children[at])) else { continue };
            children[at].seen = true;
            let Some(score) = entry.decides(-beta, -alpha, draft.below()).map(|score| -score) else {
                continue;
            };
            let square = children.swap_remove(at).next.square;
            if score > best.score {
                *best = Found { score, square };
            }
        }
    }
}
