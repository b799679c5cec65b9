//! How often a limited search finds the best move of solved positions, and how far off its score is.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use parlour_othello::Problem;
use parlour_othello_engine::{Analysis, Analyst, Limits, Scope, Sight};

use crate::clock;
use crate::files::read_problems;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Positions in OBF, each with the scores of its best moves at least
    file: PathBuf,
    /// The longest search of each, in milliseconds
    #[arg(long, default_value_t = 200)]
    milliseconds: u64,
    /// Limit the nodes in place of the time, so that a busy machine changes nothing
    #[arg(long)]
    nodes: Option<u64>,
}

#[derive(Default)]
struct Tally {
    best_moves: f64,
    error: f64,
    bias: f64,
    depth: f64,
    nodes: f64,
}

impl Tally {
    fn add(&mut self, problem: &Problem, analysis: &Analysis) -> Result<()> {
        let best = problem.best_score().with_context(|| format!("{} has no score", problem.position))?;
        let chosen =
            problem.scores.iter().find(|(ply, _)| ply.is_some_and(|ply| ply.square() == analysis.best()));
        let error = f64::from(analysis.margin() - best);
        self.best_moves += f64::from(chosen.is_some_and(|&(_, score)| score == best));
        self.error += error.abs();
        self.bias += error;
        self.depth += match analysis.sight {
            Sight::Depth(depth) => f64::from(depth),
            _ => f64::from(problem.position.empties()),
        };
        self.nodes += analysis.nodes as f64;
        Ok(())
    }
}

/// Searches as `parlour solve othello --time` does, on one thread and with a new table for each position.
pub(crate) fn run(args: &Args) -> Result<()> {
    let limits = match args.nodes {
        Some(nodes) => Limits::exact().with_nodes(nodes),
        None => Limits::exact().with_time(Duration::from_millis(args.milliseconds)),
    };
    let (problems, limits) = (read_problems(&args.file)?, limits.without_lines());
    let (mut tally, started) = (Tally::default(), clock::own()?);
    for problem in &problems {
        tally.add(problem, &Analyst::new().analyse(&problem.position, Scope::BestMove, &limits))?;
    }
    let mean = |sum: f64| sum / problems.len() as f64;
    println!(
        "best move {:.1}%, mean error {:.3}, bias {:+.2}; depth {:.1}, {:.0} nodes and {:.1} ms of CPU a position",
        100.0 * mean(tally.best_moves),
        mean(tally.error),
        mean(tally.bias),
        mean(tally.depth),
        mean(tally.nodes),
        1e3 * mean(clock::own()? - started),
    );
    Ok(())
}
