//! Measures how far ProbCut's probes stray from the searches that they stand in for.

use anyhow::Result;
use parlour_othello_engine::balanced_opening;
use parlour_othello_engine::lab::{Board, Sparring, Squares, Weights, probcut_model};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Empty squares, and the depths tried there.
const CASES: [(u8, &[u8]); 6] = [
    (48, &[3, 4, 7, 10]),
    (38, &[3, 4, 7, 10]),
    (28, &[3, 4, 7, 10]),
    (20, &[3, 4, 7, 10]),
    (18, &[18]),
    (13, &[13]),
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many games to take positions from
    #[arg(long, default_value_t = 100)]
    games: u64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (mut engine, mut random) = (Sparring::new(Weights::embedded()), ChaCha8Rng::seed_from_u64(0));
    let mut boards: Vec<_> =
        (0..args.games).map(|seed| Board::from(&balanced_opening(seed).position())).collect();
    println!("empties depth probe assumed measured bias");
    for (empties, depths) in CASES {
        boards.retain_mut(|board| play_down_to(empties, board, &mut engine, &mut random));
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

/// Plays fairly well, with a slip now and then. It gives up at a pass.
fn play_down_to(empties: u8, board: &mut Board, engine: &mut Sparring, random: &mut ChaCha8Rng) -> bool {
    while let Some(any) = Squares(board.moves()).choose(random) {
        if board.empties() == empties {
            return true;
        }
        *board = board.play(if random.random_bool(0.1) { any } else { engine.search(*board, 3, 0.0).0 });
    }
    false
}
