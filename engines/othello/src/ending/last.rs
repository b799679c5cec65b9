//! The last three squares, one board at a time. Each answer is exact, so that every kernel gives
//! the same one, and with it the same search above.

use crate::board::{Board, Squares};
use crate::kernel::{Kernel, Portable};

/// The final margin with at most three empty squares.
pub(super) fn few(board: Board) -> i32 {
    match board.empties() {
        0 => board.final_margin(),
        1 => one(Portable, board),
        2 => two(Portable, board, 64),
        _ => three(Portable, board, board.vacant()),
    }
}

#[inline(always)]
pub(crate) fn three(kernel: impl Kernel, board: Board, vacant: u64) -> i32 {
    for (board, sign) in [(board, 1), (board.passed(), -1)] {
        let mut best = -66;
        for square in Squares(vacant) {
            let flips = kernel.flips(board, square);
            if flips != 0 {
                best = best.max(-two(kernel, board.after(square, flips), -best));
            }
        }
        if best > -66 {
            return sign * best;
        }
    }
    board.final_margin()
}

/// Exact below `enough`; otherwise at least `enough`.
#[inline(always)]
fn two(kernel: impl Kernel, board: Board, enough: i32) -> i32 {
    for (board, sign, enough) in [(board, 1, enough), (board.passed(), -1, 64)] {
        let mut best = -66;
        for square in Squares(board.vacant()) {
            let flips = kernel.flips(board, square);
            if flips != 0 {
                best = best.max(-one(kernel, board.after(square, flips)));
                if best >= enough {
                    break;
                }
            }
        }
        if best > -66 {
            return sign * best;
        }
    }
    board.final_margin()
}

#[inline(always)]
fn one(kernel: impl Kernel, board: Board) -> i32 {
    let square = board.vacant().trailing_zeros() as u8;
    let discs = board.player.count_ones() as i32;
    let gained = kernel.flips(board, square).count_ones() as i32;
    if gained != 0 {
        return 2 * (discs + gained + 1) - 64;
    }
    match kernel.flips(board.passed(), square).count_ones() as i32 {
        0 => board.final_margin(),
        lost => 2 * (discs - lost) - 64,
    }
}
