use parlour_othello::Line;
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use crate::{Analyst, Limits, Scope};

const MOVES: usize = 8;
/// Each depth, and the most discs by which it may favour a side. Cheap looks weed out most candidates.
const SIEVES: [(u8, f64); 3] = [(2, 4.0), (6, 2.5), (11, 1.5)];

/// Eight random moves from the standard start that the engine rates as level: within a disc and a
/// half, looking eleven moves ahead. The same seed gives the same opening, within one release.
///
/// ```
/// assert_eq!(parlour_othello_engine::balanced_opening(7).squares().count(), 8);
/// ```
pub fn balanced_opening(seed: u64) -> Line {
    let (mut random, mut analyst) = (ChaCha8Rng::seed_from_u64(seed), Analyst::new());
    loop {
        let Some(line) = random_line(&mut random) else { continue };
        let is_level = |&(depth, lead): &(u8, f64)| {
            let limits = Limits::depth(depth).without_lines();
            analyst.analyse(&line.position(), Scope::BestMove, &limits).value.abs() <= lead
        };
        if SIEVES.iter().all(is_level) {
            return line;
        }
    }
}

/// There is none if a side has to pass.
fn random_line(random: &mut ChaCha8Rng) -> Option<Line> {
    let mut line = Line::default();
    for _ in 0..MOVES {
        line.play(line.position().legal().choose(random)?).ok()?;
    }
    (line.plies().len() == MOVES).then_some(line)
}
