//! Starts a server on loopback, plays real games of Othello on it, and prints what it measured as JSON lines.
//!
//! It reads the server's CPU time and memory from `/proc`, so it needs Linux.
//! `docs/contributors/performance.md` has its figures.

mod events;
mod kills;
mod library;
mod line;
mod parlour;
mod peer;
mod person;
mod player;
mod process;
mod runs;
mod stalls;
mod tally;
mod waiting;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

#[derive(Parser)]
#[command(about)]
struct Cli {
    #[command(flatten)]
    servers: Servers,
    #[command(subcommand)]
    run: Run,
}

#[derive(Args)]
struct Servers {
    /// The program to serve with
    #[arg(long, global = true, default_value = "target/release/parlour")]
    parlour: PathBuf,
    /// An empty PostgreSQL database on this machine [default: SQLite in a new folder]
    #[arg(long, global = true)]
    db: Option<String>,
    /// Where to make that folder; it must be on a real disk for a commit to cost what it should
    #[arg(long, global = true, default_value = "target")]
    scratch: PathBuf,
    /// Also measure boardgame.io, from `npm install --prefix FOLDER boardgame.io@0.50`
    #[arg(long, global = true, value_name = "FOLDER")]
    peer: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Run {
    /// Moves for each CPU-second of the server, with every player moving at once
    Throughput {
        #[arg(long, default_value_t = 400)]
        players: usize,
        #[arg(long, default_value_t = 10)]
        seconds: u64,
    },
    /// The server's memory for each player who has finished a game and is still connected
    Memory {
        #[arg(long, default_value_t = 10_000)]
        players: usize,
        #[arg(long, default_value_t = 400)]
        peer_players: usize,
    },
    /// How soon moves are answered at a human pace, while the strongest bots think at other tables
    Latency {
        #[arg(long, default_value_t = 10_000)]
        players: usize,
        /// Seconds between the moves at a table
        #[arg(long, default_value_t = 5)]
        pace: u64,
        #[arg(long, default_value_t = 20)]
        bot_tables: usize,
        #[arg(long, default_value_t = 60)]
        seconds: u64,
    },
    /// Kills the server at random moments, and checks every record against the moves that were acknowledged
    Kills {
        #[arg(long, default_value_t = 100)]
        kills: usize,
        #[arg(long, default_value_t = 20)]
        tables: usize,
    },
    /// How long each round of a Swiss takes to pair and store, with a table for every board
    Pairing {
        #[arg(long, default_value_t = 256)]
        entrants: usize,
        #[arg(long, default_value_t = 20)]
        rounds: usize,
    },
    /// Plays a whole Swiss while the server is killed, and checks its moves and results against what was told
    Event {
        #[arg(long, default_value_t = 200)]
        entrants: usize,
        #[arg(long, default_value_t = 5)]
        rounds: usize,
        #[arg(long, default_value_t = 20)]
        kills: usize,
    },
    /// What slow games cost while they wait, and how soon a visit or a deadline wakes one; two nodes with --db
    Waiting {
        #[arg(long, default_value_t = 100_000)]
        games: usize,
    },
    /// Imports generated games into the library, searches them, and has `parlour explore` read them
    Library {
        #[arg(long, default_value_t = 150_000)]
        games: usize,
    },
    /// How long people wait while the server does something large for someone else
    #[command(subcommand)]
    Stall(stalls::Stall),
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let Cli { servers, run } = Cli::parse();
    process::allow_many_files();
    let outcome = match run {
        Run::Throughput { players, seconds } => runs::throughput(&servers, players, seconds).await,
        Run::Memory { players, peer_players } => runs::memory(&servers, players, peer_players).await,
        Run::Latency { players, pace, bot_tables, seconds } => {
            runs::latency(&servers, players, pace, bot_tables, seconds).await
        }
        Run::Kills { kills, tables } => kills::run(&servers, kills, tables).await,
        Run::Pairing { entrants, rounds } => events::pairing(&servers, entrants, rounds).await,
        Run::Event { entrants, rounds, kills } => events::kills(&servers, entrants, rounds, kills).await,
        Run::Waiting { games } => waiting::run(&servers, games).await,
        Run::Library { games } => library::run(&servers, games).await,
        Run::Stall(stall) => stall.run(&servers).await,
    };
    outcome
        .inspect_err(|error| eprintln!("parlour-load: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
