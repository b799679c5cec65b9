//! Makes solved positions of our own, by which weights and the search's settings are chosen.

use anyhow::{Context, Result};
use parlour_othello::Position;
use parlour_othello_engine::{Analyst, Limits, Scope};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const RANDOM_MOVES: u32 = 8;
/// A position in which a quick search sees a larger lead, in discs, is left out.
const LARGEST_LEAD: f64 = 14.0;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many positions to print, in OBF
    count: usize,
    /// Their empty squares
    #[arg(long, default_value_t = 24, value_parser = clap::value_parser!(u32).range(4..=40))]
    empties: u32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut random = ChaCha8Rng::seed_from_u64(args.seed);
    for position in
        std::iter::repeat_with(|| close_position(args.empties, &mut random)).flatten().take(args.count)
    {
        let solved = Analyst::new().analyse(&position, Scope::BestMove, &Limits::exact().without_lines());
        println!("{position}; {}:{:+};", solved.best().context("there is no move")?, solved.margin());
    }
    Ok(())
}

/// From a game that is played fairly well, with a slip now and then. It gives up at a pass.
pub(crate) fn close_position(empties: u32, random: &mut impl Rng) -> Option<Position> {
    let (mut position, mut analyst) = (Position::START, Analyst::new());
    loop {
        let any = position.legal().choose(random)?;
        let analysis = analyst.analyse(&position, Scope::BestMove, &Limits::depth(3).without_lines());
        if position.empties() == empties {
            return (analysis.value.abs() <= LARGEST_LEAD).then_some(position);
        }
        let slips = position.empties() > 60 - RANDOM_MOVES || random.random_bool(0.03);
        position = position.play(if slips { any } else { analysis.best()? }).ok()?;
    }
}
