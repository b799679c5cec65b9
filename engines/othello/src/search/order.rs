//! Which move to try first: one that is likely to be good enough, and cheap to prove so.

use arrayvec::ArrayVec;

use super::{Draft, Node, Stopped, Worker};
use crate::board::{DISC, INFINITY, Score};
use crate::kernel::{Brood, Kernel, Move};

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
        let (mut moves, odd) = (node.moves, node.board.odd_quadrants());
        while moves != 0 {
            let brood = self.kernel.expand(node.board, moves, odd);
            for lane in 0..Brood::SIZE.min(moves.count_ones() as usize) {
                children.push(Child { next: brood.lane(lane), seen: false, rank: 0 });
            }
            moves = brood.left_over(moves);
        }
    }

    #[inline(always)]
    pub(super) fn rank(
        &mut self,
        node: &Node,
        children: &mut [Child],
        alpha: Score,
        draft: Draft,
    ) -> Result<(), Stopped> {
        let to_the_end = draft.depth == node.empties;
        let mut depth = if to_the_end {
            (i32::from(draft.depth) - 14) * 4 / 10
        } else {
            (i32::from(draft.depth) - 5) / 3
        }
        .max(0) as u8;
        // Where every move is likely to fail, their order hardly matters.
        if depth > 0 && self.evaluate(node) < alpha - 12 * DISC {
            depth = depth.saturating_sub(2);
        }
        let floor = (alpha - 10 * DISC).max(-INFINITY);
        let ceiling = if to_the_end { alpha + 16 * DISC } else { INFINITY };
        for child in children.iter_mut() {
            let score = -self.search(
                &node.after(self.kernel, &child.next),
                -ceiling,
                -floor,
                Draft::middle_game(depth),
            )?;
            let cost = i32::from(child.next.cost);
            child.rank = if to_the_end {
                let shortfall = (alpha + 4 * DISC - score).max(0);
                cost * 16 - score * 8 + shortfall * (12 + 2 * i32::from(depth)) - i32::from(child.seen) * 128
            } else {
                cost - 4 * score - 32 * i32::from(child.seen)
            };
        }
        for sorted in 1..children.len() {
            let (child, mut at) = (children[sorted], sorted);
            while at > 0 && children[at - 1].rank > child.rank {
                children[at] = children[at - 1];
                at -= 1;
            }
            children[at] = child;
        }
        Ok(())
    }
}
