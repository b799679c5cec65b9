//! `parlour advise`

mod blackjack;
mod othello;
mod yahtzee;

use std::fmt::Display;

use clap::{Args, Subcommand};
use parlour_game::Advice;
use parlour_terminal::advice_table;

use crate::context::Context;
use crate::failure::Outcome;

/// Give the value of every option in one position
#[derive(Debug, Args)]
#[command(subcommand_value_name = "GAME", subcommand_help_heading = "Games", disable_help_subcommand = true)]
#[command(after_help = "Examples:
  parlour advise othello --moves f5d6c3
  parlour advise blackjack --hand T6 --up T
  parlour advise yahtzee --dice 12344 --rolls-left 2")]
pub(crate) struct Advise {
    #[command(subcommand)]
    game: Game,
}

#[derive(Debug, Subcommand)]
enum Game {
    Blackjack(blackjack::AdviseBlackjack),
    Othello(othello::AdviseOthello),
    Yahtzee(yahtzee::AdviseYahtzee),
}

impl Advise {
    pub(crate) fn run(self, context: &Context) -> Outcome {
        match self.game {
            Game::Blackjack(command) => command.run(context),
            Game::Othello(command) => command.run(context),
            Game::Yahtzee(command) => command.run(context),
        }
    }
}

/// Prints the advice as JSON, or as a table.
fn print_advice(context: &Context, advice: &Advice<impl Display>) -> Outcome {
    let advice = advice.to_text();
    context.emit(&advice, || advice_table(context.text, context.paint, &advice))
}
