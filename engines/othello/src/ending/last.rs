//! The last three squares. A wrong guess at a branch costs more here than needless work does, so
//! both orders of the last two squares are always played.

use std::hint::{black_box, select_unpredictable as select};

use super::last_move;
use crate::bits::beside;
use crate::board::{Board, Squares};
use crate::kernel::Kernel;

/// The final margin by plain minimax, for a search that begins with at most three empty squares.
pub(crate) fn few(board: Board) -> i32 {
    match Squares(board.moves()).map(|square| -few(board.play(square))).max() {
        Some(best) => best,
        None if board.passed().moves() == 0 => board.final_margin(),
        None => -few(board.passed()),
    }
}

/// Whether the final margin is above `alpha`, with the three squares of `vacant` left.
#[inline(always)]
pub(crate) fn three(kernel: impl Kernel, mut board: Board, vacant: u64, mut alpha: i32) -> bool {
    // A square that is a region to itself is tried first.
    let alone = vacant & !beside(vacant);
    let first = select(alone == 0, vacant, alone).trailing_zeros() as u8;
    let rest = vacant ^ 1 << first;
    let (second, third) = (rest.trailing_zeros() as u8, 63 - rest.leading_zeros() as u8);
    // The fourth entries spare the checks of an index.
    let orders = [[first, second, third], [second, first, third], [third, first, second], [0; 3]];
    for passed in [false, true] {
        let flips = [kernel.flips(board, first), kernel.flips(board, second), kernel.flips(board, third), 0];
        let mut untried =
            u32::from(flips[0] != 0) | u32::from(flips[1] != 0) << 1 | u32::from(flips[2] != 0) << 2;
        while untried != 0 {
            let at = untried.trailing_zeros() as usize % 4;
            let [square, a, b] = orders[at];
            let enough = -two(kernel, board.after(square, flips[at]), a, b) > alpha;
            // Hidden from the compiler, which would make two branches of the two reasons to stop.
            untried = black_box(select(enough, 0, untried & (untried - 1)));
            if untried == 0 {
                return enough != passed;
            }
        }
        (board, alpha) = (board.passed(), -alpha - 2);
    }
    board.final_margin() > alpha
}

#[inline(always)]
fn two(kernel: impl Kernel, mut board: Board, a: u8, b: u8) -> i32 {
    let mut sign = 1;
    loop {
        let (at_a, at_b) = (kernel.flips(board, a), kernel.flips(board, b));
        if at_a | at_b != 0 {
            let after_a = select(at_a == 0, 64, last_move::margin(board.opponent ^ at_a, b));
            let after_b = select(at_b == 0, 64, last_move::margin(board.opponent ^ at_b, a));
            return -sign * after_a.min(after_b);
        }
        if sign < 0 {
            return -board.final_margin();
        }
        (board, sign) = (board.passed(), -1);
    }
}
