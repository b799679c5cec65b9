//! Training, matches and benchmarks for the Othello engine. Internal to Parlour, and not shipped.
//!
//! Other programs are only run, by the path given. Their CPU time is read from Linux's `/proc`.

mod accuracy;
mod bench;
mod book;
mod clock;
mod files;
mod play;
mod probcut;
mod problems;
mod train;

use clap::Parser;

/// Training, matches and benchmarks for Parlour's Othello engine
#[derive(Parser)]
enum Command {
    /// Make the evaluation's weights from nothing, or go on making them
    Train(train::Args),
    /// Make the opening book, or go on making it
    Book(book::Args),
    /// Time exact solves, beside Zebra's if it is given
    Bench(bench::Args),
    /// Measure a limited search against solved positions
    Accuracy(accuracy::Args),
    /// Make solved positions from games of our own
    Problems(problems::Args),
    /// Play against another build of Parlour, with the same CPU time
    Parlour(play::ParlourArgs),
    /// Play bot levels against the same levels of another build
    Levels(play::LevelsArgs),
    /// Play each bot level against the one below
    Ladder(play::LadderArgs),
    /// Play a bot level against gtp-rhino
    Rhino(play::RhinoArgs),
    /// Play against Zebra, with the same CPU time
    Zebra(play::ZebraArgs),
    /// Compare ProbCut's assumed deviations with measured ones
    Probcut(probcut::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Train(args) => train::run(&args),
        Command::Book(args) => book::run(&args),
        Command::Bench(args) => bench::run(&args),
        Command::Accuracy(args) => accuracy::run(&args),
        Command::Problems(args) => problems::run(&args),
        Command::Parlour(args) => play::against_parlour(&args),
        Command::Levels(args) => play::compare_levels(&args),
        Command::Ladder(args) => play::ladder(&args),
        Command::Rhino(args) => play::against_rhino(&args),
        Command::Zebra(args) => play::against_zebra(&args),
        Command::Probcut(args) => probcut::run(&args),
    }
}
