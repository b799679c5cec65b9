//! Measures how far ProbCut's probes stray from the searches that they stand in for.

use anyhow::Result;
use parlour_othello_engine::lab::{Board, Sparring, Weights, probcut_model};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::problems::close_position;

/// Empty squares, and the depths tried there.
const CASES: [(u8, &[u8]); 7] = [
    (48, &[2, 3, 4, 7, 10]),
    (38, &[2, 3, 4, 7, 10]),
    (28, &[2, 3, 4, 7, 10]),
    (21, &[2, 3, 4, 7, 10]),
    (18, &[18]),
    (15, &[2, 3, 4, 15]),
    (12, &[12]),
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many positions to take of each kind
    #[arg(long, default_value_t = 100)]
    positions: usize,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    println!("empties depth probe assumed measured bias");
    for (empties, depths) in CASES {
        let positions = std::iter::repeat_with(|| close_position(empties.into(), &mut random)).flatten();
        let boards: Vec<_> = positions.take(args.positions).map(|position| Board::from(&position)).collect();
        for &depth in depths {
            let (probe, assumed) = probcut_model(depth, empties);
            let error = |&board: &Board| {
                // A new table, since a deeper search's entries would answer for the probe.
                let mut engine = Sparring::new(Weights::embedded());
                let guess = engine.search(board, probe, 0.0).1;
                engine.search(board, depth, guess).1 - guess
            };
            let errors: Vec<f32> = boards.iter().map(error).collect();
            let mean =
                |power| errors.iter().map(|error| error.powi(power)).sum::<f32>() / errors.len() as f32;
            println!(
                "{empties:>7} {depth:>5} {probe:>5} {assumed:>7.2} {:>8.2} {:>+.2}",
                mean(2).sqrt(),
                mean(1)
            );
        }
    }
    Ok(())
}
