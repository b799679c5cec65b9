use std::time::Instant;

use clap::Args;
use parlour_game::{Level, Unit};
use parlour_othello::Othello;
use parlour_othello_engine::Simulation;
use parlour_text::say;
use serde_json::json;

use super::{SimulateOptions, Spread, print_spread};
use crate::context::Context;
use crate::failure::{Outcome, WrongCall};

const DEFAULT_GAMES: u64 = 100;

/// Let two bots play each other, and draw a histogram of Black's final margins
#[derive(Debug, Args)]
#[command(
    after_help = "Example:\n  parlour simulate othello --games 200 --level 6 --against 5 --rules balanced"
)]
pub(super) struct SimulateOthello {
    /// Black's strength, from 1 to 10
    #[arg(long, value_name = "N", default_value = "6")]
    level: String,
    /// White's strength [default: the same]
    #[arg(long, value_name = "N")]
    against: Option<String>,
    #[command(flatten)]
    options: SimulateOptions,
}

impl SimulateOthello {
    pub(super) fn run(self, context: &Context) -> Outcome {
        let black: Level = self.level.parse().wrong_call()?;
        let white: Level = self.against.as_ref().unwrap_or(&self.level).parse().wrong_call()?;
        let (games, seed) = (self.options.games.unwrap_or(DEFAULT_GAMES), self.options.seed());
        let simulation = Simulation::new(self.options.rules.load::<Othello>()?, [black, white], seed);
        let (started, bar) = (Instant::now(), context.progress(games));
        let margins = simulation.run(games, &context.effort(), &|| bar.inc(1))?;
        drop(bar);
        let count = |sign: i32| {
            margins.iter().filter(|(margin, _)| margin.signum() == sign).map(|(_, games)| games).sum()
        };
        let [wins, draws, losses]: [u64; 3] = [1, 0, -1].map(count);
        let spread = Spread::from_counts(margins.iter().map(|(&margin, &games)| (margin.into(), games)));
        if !context.json {
            context.print(say!(
                context.text,
                "othello-simulate-tally",
                black = black,
                white = white,
                wins = wins,
                draws = draws,
                losses = losses
            ))?;
        }
        let extra = json!({
            "level": black, "against": white, "seed": seed, "wins": wins, "draws": draws, "losses": losses,
            "histogram": Vec::from_iter(margins),
        });
        print_spread(context, &spread, Unit::Discs, started.elapsed(), &extra)
    }
}
