/// For each square, the squares beyond it along its row, column and two diagonals: first towards
/// higher squares, by steps of 1, 8, 9 and 7, then the other way.
#[repr(align(64))]
pub(crate) struct Rays(pub(crate) [[[u64; 4]; 2]; 64]);

pub(crate) static RAYS: Rays = {
    const HEADINGS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];
    let mut rays = [[[0; 4]; 2]; 64];
    let mut at = 0;
    while at < 64 * 4 {
        let (square, (across, down)) = (at / 4, HEADINGS[at % 4]);
        rays[square][0][at % 4] = ray(square as i32, across, down);
        rays[square][1][at % 4] = ray(square as i32, -across, -down);
        at += 1;
    }
    Rays(rays)
};

const fn ray(square: i32, across: i32, down: i32) -> u64 {
    let (mut file, mut rank, mut ray) = (square % 8 + across, square / 8 + down, 0);
    while 0 <= file && file < 8 && 0 <= rank && rank < 8 {
        ray |= 1 << (8 * rank + file);
        (file, rank) = (file + across, rank + down);
    }
    ray
}
