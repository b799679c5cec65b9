//! Bitboard arithmetic that is written once, for a `u64` and for a vector of them.

use std::ops::{Add, BitAnd, BitOr, Not, Shl, Shr};

pub(crate) const FILE_A: u64 = 0x0101_0101_0101_0101;
pub(crate) const FILE_H: u64 = FILE_A << 7;
/// Files b to g: a run of discs that stays on them cannot wrap round the board's side.
pub(crate) const INNER_FILES: u64 = !(FILE_A | FILE_H);
pub(crate) const END_RANKS: u64 = 0xff00_0000_0000_00ff;
pub(crate) const RIM: u64 = FILE_A | FILE_H | END_RANKS;
pub(crate) const CORNERS: u64 = (FILE_A | FILE_H) & END_RANKS;

/// One or more bitboards, or small counts in their place.
pub(crate) trait Bits:
    Copy
    + Not<Output = Self>
    + Add<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitAnd<u64, Output = Self>
    + BitOr<u64, Output = Self>
    + Shl<u64, Output = Self>
    + Shr<u64, Output = Self>
{
    fn count(self) -> Self;

    /// The ranks that hold none of these vacant squares.
    #[inline(always)]
    fn full_ranks(self) -> Self {
        !lines_through(self, 1, FILE_A)
    }

    /// The product, which must fit into 16 bits.
    fn times(self, factor: u64) -> Self;

    fn at_most(self, limit: u64) -> Self;
}

impl Bits for u64 {
    #[inline(always)]
    fn count(self) -> Self {
        self.count_ones().into()
    }

    #[inline(always)]
    fn times(self, factor: u64) -> Self {
        self * factor
    }

    #[inline(always)]
    fn at_most(self, limit: u64) -> Self {
        self.min(limit)
    }
}

/// The squares next to any of `squares`.
#[inline(always)]
pub(crate) fn beside<B: Bits>(squares: B) -> B {
    let sideways = (squares << 1 & !FILE_A) | (squares >> 1 & !FILE_H);
    let row = sideways | squares;
    sideways | row << 8 | row >> 8
}

#[inline(always)]
pub(crate) fn legal_moves<B: Bits>(player: B, opponent: B) -> B {
    let inner = opponent & INNER_FILES;
    let reach = past_runs(player, inner, 1)
        | past_runs(player, opponent, 8)
        | past_runs(player, inner, 9)
        | past_runs(player, inner, 7);
    reach & !(player | opponent)
}

/// The squares one step past each run of `between` that starts beside `from`, in both directions.
#[inline(always)]
fn past_runs<B: Bits>(from: B, between: B, step: u64) -> B {
    let pairs = between & between << step;
    let (mut up, mut down) = (between & from << step, between & from >> step);
    up = up | between & up << step;
    down = down | between & down >> step;
    for _ in 0..2 {
        up = up | pairs & up << (2 * step);
        down = down | pairs >> step & down >> (2 * step);
    }
    up << step | down >> step
}

/// The whole lines through `squares` in one direction. A step up that lands on `wrapped` left the board.
#[inline(always)]
pub(crate) fn lines_through<B: Bits>(squares: B, step: u64, wrapped: u64) -> B {
    let (mut up, mut down) = (squares, squares);
    let (mut open_up, mut open_down) = (!wrapped, !wrapped.reverse_bits());
    for stride in [step, 2 * step, 4 * step] {
        up = up | up << stride & open_up;
        down = down | down >> stride & open_down;
        open_up &= open_up << stride;
        open_down &= open_down >> stride;
    }
    up | down
}
