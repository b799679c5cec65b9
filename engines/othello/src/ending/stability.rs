//! Discs that can never be turned put a ceiling on the other side's margin.

use crate::board::Board;

const FILE_A: u64 = 0x0101_0101_0101_0101;
const SIDES: u64 = FILE_A | FILE_A << 7;
const ENDS: u64 = 0xff00_0000_0000_00ff;

/// A bound on the mover's margin that is at most `alpha`, if the opponent's stable discs prove one.
#[inline(always)]
pub(crate) fn ceiling(board: Board, alpha: i32) -> Option<i32> {
    // Some of the opponent's discs are always loose, so without a few to spare it is not worth a look.
    let spare = board.opponent.count_ones() as i32 - (64 - alpha) / 2;
    if 4 * spare < 8 + 4 * i32::from(board.empties()) {
        return None;
    }
    let ceiling = 64 - 2 * stable(board.opponent, board.vacant()).count_ones() as i32;
    (ceiling <= alpha).then_some(ceiling)
}

/// Those of `discs` that are safe along all four lines: a line is safe if it is full, or if the
/// disc stands beside the rim or a stable disc of its own colour.
#[inline(always)]
pub(crate) fn stable(discs: u64, vacant: u64) -> u64 {
    let row = !spread(vacant, 1, FILE_A) | SIDES;
    let column = !spread(vacant, 8, 0) | ENDS;
    let diagonal = !spread(vacant, 9, FILE_A) | SIDES | ENDS;
    let antidiagonal = !spread(vacant, 7, FILE_A << 7) | SIDES | ENDS;
    let mut stable = discs & row & column & diagonal & antidiagonal;
    loop {
        let safe = |line: u64, step: u32| line | stable << step | stable >> step;
        let more = discs & safe(row, 1) & safe(column, 8) & safe(diagonal, 9) & safe(antidiagonal, 7);
        if more == stable {
            return stable;
        }
        stable = more;
    }
}

/// The whole lines through `squares` in one direction. A step up that lands on `wrapped` left the board.
#[inline(always)]
fn spread(squares: u64, step: u32, wrapped: u64) -> u64 {
    let (mut up, mut down) = (squares, squares);
    let (mut open_up, mut open_down) = (!wrapped, !wrapped.reverse_bits());
    for stride in [step, 2 * step, 4 * step] {
        up |= open_up & up << stride;
        down |= open_down & down >> stride;
        open_up &= open_up << stride;
        open_down &= open_down >> stride;
    }
    up | down
}
