use std::time::Instant;

use clap::Args;
use parlour_game::{Engine, Level, Unit};
use parlour_yahtzee::Yahtzee;
use parlour_yahtzee_engine::{Simulation, YahtzeeEngine};
use serde_json::json;

use super::{SimulateOptions, Spread, print_spread};
use crate::context::Context;
use crate::failure::{Outcome, WrongCall};

const DEFAULT_GAMES: u64 = 100_000;

/// Let a bot play alone, and draw a histogram of its scores
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  parlour simulate yahtzee --games 1000000 --level 3")]
pub(super) struct SimulateYahtzee {
    /// The bot's strength, from 1 to 10
    #[arg(long, value_name = "N", default_value = "10")]
    level: String,
    #[command(flatten)]
    options: SimulateOptions,
}

impl SimulateYahtzee {
    pub(super) fn run(self, context: &Context) -> Outcome {
        let level: Level = self.level.parse().wrong_call()?;
        let engine = YahtzeeEngine::new(&self.options.rules.load::<Yahtzee>()?);
        let simulation =
            Simulation::new(self.options.games.unwrap_or(DEFAULT_GAMES), level, self.options.seed());
        let (started, bar) = (Instant::now(), context.progress(simulation.games));
        let scores = engine.simulate(&simulation, &context.effort(), &|games| bar.inc(games))?;
        drop(bar);
        let spread = Spread::from_counts(scores.iter().map(|(&score, &games)| (score.into(), games)));
        let extra = json!({ "level": level, "seed": simulation.seed, "histogram": Vec::from_iter(scores) });
        print_spread(context, &spread, Unit::Points, started.elapsed(), &extra)
    }
}
