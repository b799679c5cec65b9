//! The last square. Only the number of turned discs matters, and a table has it for each line.

use std::hint::select_unpredictable as select;

use crate::bits::FILE_A;
use crate::kernel::rays::RAYS;

/// Twice the discs turned on a full line of eight, by the place of the move and the mover's discs.
static GAINS: [[u8; 256]; 8] = {
    let (mut gains, mut at) = ([[0; 256]; 8], 0);
    while at < 8 * 256 {
        let (place, own) = (at / 256, at as u32 % 256);
        let (above, below) = (own >> (place + 1), own & ((1 << place) - 1));
        let rising = if above == 0 { 0 } else { above.trailing_zeros() };
        let falling = if below == 0 { 0 } else { place as u32 - 1 - below.ilog2() };
        gains[place][own as usize] = 2 * (rising + falling) as u8;
        at += 1;
    }
    gains
};

/// The two diagonals through each square, and the files that they cover.
static DIAGONALS: [([u64; 2], [u8; 2]); 64] = {
    let (mut diagonals, mut square) = ([([0; 2], [0; 2]); 64], 0);
    while square < 64 {
        let [rising, falling] = RAYS.0[square];
        let lines = [rising[2] | falling[2], rising[3] | falling[3]];
        diagonals[square] = (lines, [by_file(lines[0]), by_file(lines[1])]);
        square += 1;
    }
    diagonals
};

/// Discs of which no two share a file, as one rank.
#[inline(always)]
const fn by_file(discs: u64) -> u8 {
    (discs.wrapping_mul(FILE_A) >> 56) as u8
}

/// The final margin for the side to move, which has `own`, when only `square` is empty.
#[inline(always)]
pub(super) fn margin(own: u64, square: u8) -> i32 {
    let (file, rank) = (usize::from(square & 7), usize::from(square >> 3 & 7));
    let ([down, up], [down_files, up_files]) = DIAGONALS[usize::from(square & 63)];
    let row = (own >> (8 * rank)) as u8;
    let column = ((own >> file & FILE_A).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
    let (down, up) = (by_file(own & down), by_file(own & up));
    let gain = |place: usize, line: u8| i32::from(GAINS[place][usize::from(line)]);
    let gained = gain(file, row) + gain(rank, column) + gain(file, down) + gain(file, up);
    let lost =
        gain(file, !row) + gain(rank, !column) + gain(file, down ^ down_files) + gain(file, up ^ up_files);
    let margin = 2 * own.count_ones() as i32 - 64;
    let unplayed = margin + 2 * i32::from(margin >= 0);
    select(gained != 0, margin + gained + 2, select(lost != 0, margin - lost, unplayed))
}
