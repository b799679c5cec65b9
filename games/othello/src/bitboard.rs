//! Plain move generation, which the engine's vector code is tested against.

/// Every column but a and h. A run of discs that stays inside cannot wrap round the board.
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// Each line through a square: its step, and the squares that a flipped disc may stand on.
const LINES: [(u32, u64); 4] = [(1, INNER_COLUMNS), (7, INNER_COLUMNS), (8, u64::MAX), (9, INNER_COLUMNS)];

/// The unbroken runs of `over` that start beside `from`, towards higher and towards lower squares.
#[inline(always)]
fn runs(from: u64, over: u64, step: u32) -> (u64, u64) {
    let (mut up, mut down) = (over & (from << step), over & (from >> step));
    up |= over & (up << step);
    down |= over & (down >> step);
    let (pairs_up, pairs_down) = (over & (over << step), over & (over >> step));
    up |= pairs_up & (up << (2 * step));
    up |= pairs_up & (up << (2 * step));
    down |= pairs_down & (down >> (2 * step));
    down |= pairs_down & (down >> (2 * step));
    (up, down)
}

pub(crate) fn moves(own: u64, other: u64) -> u64 {
    let mut ends = 0;
    for (step, mask) in LINES {
        let (up, down) = runs(own, other & mask, step);
        ends |= (up << step) | (down >> step);
    }
    ends & !(own | other)
}

pub(crate) fn flips(own: u64, other: u64, placed: u64) -> u64 {
    let mut flipped = 0;
    for (step, mask) in LINES {
        let (up, down) = runs(placed, other & mask, step);
        if (up << step) & own != 0 {
            flipped |= up;
        }
        if (down >> step) & own != 0 {
            flipped |= down;
        }
    }
    flipped
}

/// These squares and all that touch them.
pub(crate) fn spread(squares: u64) -> u64 {
    const COLUMN_A: u64 = 0x0101_0101_0101_0101;
    let wide = squares | ((squares << 1) & !COLUMN_A) | ((squares & !COLUMN_A) >> 1);
    wide | (wide << 8) | (wide >> 8)
}
