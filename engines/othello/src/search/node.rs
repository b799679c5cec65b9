use crate::board::Board;
use crate::kernel::{Kernel, Move};

/// A board with what the search keeps up to date about it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub(super) board: Board,
    pub(super) moves: u64,
    pub(super) empties: u8,
}

impl Node {
    #[inline(always)]
    pub(super) fn new(kernel: impl Kernel, board: Board) -> Self {
        Self { board, moves: kernel.moves(board), empties: board.empties() }
    }

    #[inline(always)]
    pub(super) fn after(&self, next: &Move) -> Self {
        Self {
            board: self.board.after(next.square, next.flips),
            moves: next.replies,
            empties: self.empties - 1,
        }
    }

    /// The node after a pass, unless that ends the game.
    #[inline(always)]
    pub(super) fn passed(&self, kernel: impl Kernel) -> Option<Self> {
        let board = self.board.passed();
        let moves = kernel.moves(board);
        if moves == 0 { None } else { Some(Self { board, moves, ..*self }) }
    }
}
