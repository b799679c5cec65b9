use std::time::Instant;

use clap::Args;
use parlour_game::{Engine, Unit};
use parlour_yahtzee::Yahtzee;
use parlour_yahtzee_engine::{Card, YahtzeeEngine};

use crate::context::Context;
use crate::failure::Outcome;
use crate::options::RuleOptions;

/// The expected score of a game with best play
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  parlour solve yahtzee --rules yatzy --set upper_bonus=25")]
pub(super) struct SolveYahtzee {
    #[command(flatten)]
    rules: RuleOptions,
}

impl SolveYahtzee {
    pub(super) fn run(self, context: &Context) -> Outcome {
        let (rules, effort) = (self.rules.load::<Yahtzee>()?, context.effort());
        let started = Instant::now();
        let value = YahtzeeEngine::new(&rules).expected(&Card::blank(&rules), &effort)?;
        super::print_solution(context, Unit::Points, value, started.elapsed())
    }
}
