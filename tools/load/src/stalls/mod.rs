//! What one person's work does to everyone else's wait.

mod engines;
mod moves;

use clap::Subcommand;

use crate::{Result, Servers};

#[derive(Subcommand)]
pub(crate) enum Stall {
    /// One player's hints, while others check one new set of rules after another
    Hints {
        #[arg(long, default_value_t = 40)]
        checkers: usize,
        #[arg(long, default_value_t = 15)]
        seconds: u64,
    },
    /// Short reviews, while someone else's long game of Blackjack is reviewed
    Reviews {
        #[arg(long, default_value_t = 500)]
        rounds: u32,
    },
    /// Moves, while spectators keep arriving at long tables of Blackjack
    Arrivals {
        #[arg(long, default_value_t = 4)]
        tables: usize,
        #[arg(long, default_value_t = 500)]
        rounds: u32,
        #[arg(long, default_value_t = 10)]
        seconds: u64,
    },
    /// Moves, while a player with a long history is deleted
    Deleting {
        #[arg(long, default_value_t = 3000)]
        games: usize,
    },
}

impl Stall {
    pub(crate) async fn run(self, servers: &Servers) -> Result {
        let figures = match self {
            Self::Hints { checkers, seconds } => engines::hints(servers, checkers, seconds).await,
            Self::Reviews { rounds } => engines::reviews(servers, rounds).await,
            Self::Arrivals { tables, rounds, seconds } => {
                moves::arrivals(servers, tables, rounds, seconds).await
            }
            Self::Deleting { games } => moves::deleting(servers, games).await,
        };
        println!("{}", figures?);
        Ok(())
    }
}
