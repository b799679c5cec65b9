//! `parlour solve`

mod blackjack;
mod othello;
mod yahtzee;

use std::time::Duration;

use clap::{Args, Subcommand};
use parlour_game::Unit;
use parlour_terminal::{Tone, unit_name};
use parlour_text::say;
use serde_json::json;

use crate::context::Context;
use crate::failure::Outcome;

/// Solve a rule set, or a file of Othello positions
#[derive(Debug, Args)]
#[command(subcommand_value_name = "GAME", subcommand_help_heading = "Games", disable_help_subcommand = true)]
#[command(after_help = "Examples:
  parlour solve blackjack --rules european
  parlour solve yahtzee --rules yatzy
  parlour solve othello endgames.obf")]
pub(crate) struct Solve {
    #[command(subcommand)]
    game: Game,
}

#[derive(Debug, Subcommand)]
enum Game {
    Blackjack(blackjack::SolveBlackjack),
    Othello(othello::SolveOthello),
    Yahtzee(yahtzee::SolveYahtzee),
}

impl Solve {
    pub(crate) fn run(self, context: &Context) -> Outcome {
        match self.game {
            Game::Blackjack(command) => command.run(context),
            Game::Othello(command) => command.run(context),
            Game::Yahtzee(command) => command.run(context),
        }
    }
}

/// Prints what a rule set is worth, and the time of the solve alone.
fn print_solution(context: &Context, unit: Unit, value: f64, took: Duration) -> Outcome {
    let seconds = took.as_secs_f64();
    context.emit(&json!({ "value": value, "unit": unit, "seconds": seconds }), || {
        let value = if unit == Unit::Bets { format!("{value:+.6}") } else { format!("{value:.4}") };
        let worth = say!(context.text, format!("solve-value-{}", unit_name(unit)), value = value);
        let time = say!(context.text, "solve-time", seconds = format!("{seconds:.3}"));
        format!("{worth}\n{}", context.paint.tone(Tone::Faint, time))
    })
}
