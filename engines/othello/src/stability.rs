//! Discs that can never be turned put a floor under their owner's margin.

use crate::bits::{Bits, END_RANKS, FILE_A, FILE_H, RIM, lines_through};
use crate::board::Board;

/// Stability spreads one square a round. More rounds find too little to pay, and a fixed number needs no branch.
const ROUNDS: usize = 6;

/// Whether the mover has so many discs that the stable ones might prove a margin above `alpha`.
/// About one disc for each empty square is loose.
#[inline(always)]
pub(crate) fn is_promising(board: Board, alpha: i32) -> bool {
    board.player.count_ones() as i32 - i32::from(board.empties()) + 1 >= (64 + alpha) / 2
}

/// A bound on the mover's margin that is at most `alpha`, if the opponent's stable discs prove one.
#[inline(always)]
pub(crate) fn ceiling(board: Board, alpha: i32) -> Option<i32> {
    if !is_promising(board.passed(), -alpha) {
        return None;
    }
    let ceiling = 64 - 2 * stable(board.opponent, board.vacant()).count_ones() as i32;
    (ceiling <= alpha).then_some(ceiling)
}

/// Some of `discs` that are safe along all four lines: a line is safe if it is full, or if the
/// disc stands at its end or beside a stable disc of its own colour.
#[inline(always)]
pub(crate) fn stable<B: Bits>(discs: B, vacant: B) -> B {
    let row = vacant.full_ranks() | (FILE_A | FILE_H);
    let column = !lines_through(vacant, 8, 0) | END_RANKS;
    let diagonal = !lines_through(vacant, 9, FILE_A) | RIM;
    let antidiagonal = !lines_through(vacant, 7, FILE_H) | RIM;
    let mut stable = discs & row & column & diagonal & antidiagonal;
    for _ in 0..ROUNDS {
        stable = discs
            & (row | stable << 1 | stable >> 1)
            & (column | stable << 8 | stable >> 8)
            & (diagonal | stable << 9 | stable >> 9)
            & (antidiagonal | stable << 7 | stable >> 7);
    }
    stable
}
