//! Which move to try first: one that is likely to be good enough, and cheap to prove so.

use arrayvec::ArrayVec;

use super::{Draft, Node, Stopped, Worker};
use crate::board::{DISC, INFINITY, Score};
use crate::kernel::{Kernel, Move, MoveBatch};

/// An estimate this far below the window is seldom wrong about the side that it falls on.
const HOPELESS: Score = 11 * DISC;
/// Nor is one this far above it.
const SAFE: Score = 12 * DISC;
/// A solve with fewer empty squares gains too little from the evaluation to pay for it.
const FIRST_ESTIMATED: u8 = 13;

#[derive(Clone, Copy, Debug)]
pub(super) struct Child {
    pub(super) next: Move,
    /// Whether the table knows the board after it, so that part of the work is done.
    pub(super) seen: bool,
    /// Lower is tried sooner.
    rank: i32,
}

pub(super) type Children = ArrayVec<Child, 64>;

impl<K: Kernel> Worker<'_, K> {
    #[inline(always)]
    pub(super) fn list_children(&self, node: &Node, children: &mut Children) {
        let mut moves = node.moves;
        while moves != 0 {
            let batch = self.kernel.expand(node.board, moves);
            for lane in 0..MoveBatch::size_for(moves) {
                children.push(Child { next: batch.lane(lane), seen: false, rank: 0 });
            }
            moves = batch.left_over(moves);
        }
    }

    /// Sorts the moves by a shallow search of each and by the replies that it leaves.
    #[inline(always)]
    pub(super) fn rank(
        &mut self,
        node: &Node,
        children: &mut [Child],
        alpha: Score,
        draft: Draft,
    ) -> Result<(), Stopped> {
        let to_the_end = draft.depth == node.empties;
        if to_the_end && node.empties < FIRST_ESTIMATED {
            for child in children.iter_mut() {
                child.rank = child.playing_rank(0);
            }
            sort(children);
            return Ok(());
        }
        let mut depth = if to_the_end {
            draft.depth.saturating_sub(14) * 2 / 5
        } else {
            draft.depth.saturating_sub(5) / 3
        };
        // Where every move is likely to fail, their order hardly matters.
        if depth > 0 && self.evaluate(node) < alpha - HOPELESS {
            depth = depth.saturating_sub(2);
        }
        let floor = (alpha - HOPELESS).max(-INFINITY);
        let ceiling = if to_the_end { alpha + 2 * SAFE } else { INFINITY };
        for child in children.iter_mut() {
            let after = node.after(&child.next);
            let score = -self.search(&after, -ceiling, -floor, Draft::middle_game(depth))?;
            child.rank =
                if to_the_end { child.solving_rank(score - alpha, depth) } else { child.playing_rank(score) };
        }
        sort(children);
        Ok(())
    }
}

impl Child {
    /// Once a move is safely good enough, its cost counts for more than its value. A deeper
    /// estimate is trusted more. The weights were fitted to node counts on self-play endings.
    #[inline(always)]
    fn solving_rank(&self, lead: Score, depth: u8) -> i32 {
        let risk = (SAFE - lead).max(0) * (8 + 3 * i32::from(depth));
        8 * i32::from(self.next.cost) - 4 * lead + risk - 256 * i32::from(self.seen)
    }

    #[inline(always)]
    fn playing_rank(&self, score: Score) -> i32 {
        i32::from(self.next.cost) - 4 * score - 32 * i32::from(self.seen)
    }
}

/// An insertion sort, which is inlined into each kernel's search and suits a handful of moves.
#[inline(always)]
fn sort(children: &mut [Child]) {
    for sorted in 1..children.len() {
        let (child, mut at) = (children[sorted], sorted);
        while at > 0 && children[at - 1].rank > child.rank {
            children[at] = children[at - 1];
            at -= 1;
        }
        children[at] = child;
    }
}
