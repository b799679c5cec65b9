//! Matches from balanced openings, each played once with either colour.

mod nboard;
mod other_bot;
mod ours;
mod process;
mod rhino;
#[cfg(unix)]
mod zebra;

use std::fmt;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use ours::Bot;
use parlour_game::Level;
use parlour_othello::{Line, Side, Square};
use parlour_othello_engine::balanced_opening;

const REPORT_EVERY: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub(crate) struct Games {
    /// How many openings; each gives two games
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..))]
    pairs: u32,
    /// The seed of the first opening
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

#[derive(clap::Args)]
pub(crate) struct LadderArgs {
    /// The upper level of each step to play
    #[arg(default_values = ["2", "3", "4", "5", "6", "7", "8", "9", "10"], value_parser = clap::value_parser!(u8).range(2..=10))]
    levels: Vec<u8>,
    #[command(flatten)]
    games: Games,
}

#[derive(clap::Args)]
pub(crate) struct RhinoArgs {
    /// The path of gtp-rhino, which is run with -b 0 -l 4
    program: PathBuf,
    /// Our level
    #[arg(long, default_value = "7")]
    level: Level,
    #[command(flatten)]
    games: Games,
}

#[derive(clap::Args)]
pub(crate) struct ZebraArgs {
    /// The path of zebra, with coeffs2.bin beside it
    program: PathBuf,
    /// Zebra's depth; it solves endings of 6 squares more, and of 8 more for the winner only
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u8).range(1..=24))]
    depth: u8,
    #[command(flatten)]
    games: Games,
}

#[derive(clap::Args)]
pub(crate) struct ParlourArgs {
    /// The path of the other build, which is run as `nboard` on one thread
    program: PathBuf,
    /// Its longest search, in seconds
    #[arg(long, default_value_t = 0.05)]
    time: f64,
    #[command(flatten)]
    games: Games,
}

#[derive(clap::Args)]
pub(crate) struct LevelsArgs {
    /// The path of the other build
    program: PathBuf,
    /// The levels to compare
    #[arg(default_values = ["1", "2", "3", "4", "5", "6"], value_parser = clap::value_parser!(u8).range(1..=10))]
    levels: Vec<u8>,
    #[command(flatten)]
    games: Games,
}

/// The CPU time that a player has used, and the moves that it made in it.
#[derive(Clone, Copy, Debug, Default)]
struct Thinking {
    seconds: f64,
    moves: u32,
}

impl Thinking {
    fn add(&mut self, seconds: f64) {
        (self.seconds, self.moves) = (self.seconds + seconds, self.moves + 1);
    }

    fn a_move(self) -> f64 {
        self.seconds / f64::from(self.moves.max(1))
    }
}

trait Player {
    fn begin(&mut self, opening: &Line, side: Side) -> Result<()>;

    /// Its move at the end of `line`, and the CPU time that this took.
    fn choose(&mut self, line: &Line, clocks: [Thinking; 2]) -> Result<(Square, f64)>;
}

/// The first player's results.
#[derive(Debug, Default)]
struct Tally {
    /// Its final margins, a pair for each opening.
    margins: Vec<[i32; 2]>,
    thinking: [Thinking; 2],
}

impl Tally {
    /// The share of the points, and its standard error over the openings.
    fn share(&self) -> (f64, f64) {
        let count = self.margins.len() as f64;
        let shares = || self.margins.iter().map(|[a, b]| f64::from(a.signum() + b.signum() + 2) / 4.0);
        let mean = shares().sum::<f64>() / count;
        let variance = shares().map(|share| (share - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
        (mean, (variance / count).sqrt())
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let margins = self.margins.as_flattened();
        let [won, drawn, lost] =
            [1, 0, -1].map(|sign| margins.iter().filter(|margin| margin.signum() == sign).count());
        let lead = f64::from(margins.iter().sum::<i32>()) / margins.len() as f64;
        let ((share, error), [first, second]) = (self.share(), self.thinking.map(|used| used.a_move() * 1e3));
        write!(
            f,
            "{:.1}% ± {:.1} (+{won} ={drawn} -{lost}), {lead:+.1} discs, ",
            share * 100.0,
            error * 100.0
        )?;
        write!(f, "{first:.2} ms a move against {second:.2}")
    }
}

fn play_match(mut players: [&mut dyn Player; 2], games: &Games) -> Result<Tally> {
    let (mut tally, mut last_report) = (Tally::default(), Instant::now());
    for pair in 0..games.pairs {
        let opening = balanced_opening(u64::from(games.seed) + u64::from(pair));
        let mut play = |side| play_game(&mut players, side, opening.clone(), &mut tally.thinking);
        let margins = [play(Side::Black)?, play(Side::White)?];
        tally.margins.push(margins);
        if last_report.elapsed() > REPORT_EVERY {
            last_report = Instant::now();
            eprintln!("so far: {tally}");
        }
    }
    Ok(tally)
}

/// The final margin of the first player, who plays `side`.
fn play_game(
    players: &mut [&mut dyn Player; 2],
    side: Side,
    mut line: Line,
    thinking: &mut [Thinking; 2],
) -> Result<i32> {
    players[0].begin(&line, side)?;
    players[1].begin(&line, side.other())?;
    while !line.position().is_over() {
        let mover = usize::from(line.position().side() != side);
        let (square, seconds) = players[mover].choose(&line, [thinking[mover], thinking[1 - mover]])?;
        thinking[mover].add(seconds);
        line.play(square)?;
    }
    Ok(line.position().margin(side))
}

pub(crate) fn ladder(args: &LadderArgs) -> Result<()> {
    for &level in &args.levels {
        let (mut upper, mut lower) = (Bot::new(level.try_into()?), Bot::new((level - 1).try_into()?));
        println!(
            "level {level} against {}: {}",
            level - 1,
            play_match([&mut upper, &mut lower], &args.games)?
        );
    }
    Ok(())
}

pub(crate) fn compare_levels(args: &LevelsArgs) -> Result<()> {
    for &level in &args.levels {
        let (mut ours, mut other) =
            (Bot::new(level.try_into()?), other_bot::OtherBot::new(&args.program, level)?);
        println!(
            "level {level} against the other build's: {}",
            play_match([&mut ours, &mut other], &args.games)?
        );
    }
    Ok(())
}

pub(crate) fn against_rhino(args: &RhinoArgs) -> Result<()> {
    let tally =
        play_match([&mut Bot::new(args.level), &mut rhino::Rhino::start(&args.program)?], &args.games)?;
    println!("level {} against gtp-rhino: {tally}", args.level);
    Ok(())
}

pub(crate) fn against_parlour(args: &ParlourArgs) -> Result<()> {
    let mut other = nboard::OtherBuild::start(&args.program, args.time)?;
    let tally = play_match([&mut ours::Pacer::default(), &mut other], &args.games)?;
    println!("against {}: {tally}", args.program.display());
    Ok(())
}

#[cfg(unix)]
pub(crate) fn against_zebra(args: &ZebraArgs) -> Result<()> {
    let mut zebra = zebra::Zebra::new(&args.program, args.depth)?;
    let tally = play_match([&mut ours::Pacer::default(), &mut zebra], &args.games)?;
    println!("against Zebra at depth {}: {tally}", args.depth);
    Ok(())
}

#[cfg(not(unix))]
pub(crate) fn against_zebra(_args: &ZebraArgs) -> Result<()> {
    anyhow::bail!("a match against Zebra needs Linux")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draw_is_half_a_point() {
        let tally = Tally { margins: vec![[2, 64], [0, -2], [10, -10], [4, 0]], ..Tally::default() };
        assert!(tally.to_string().starts_with("62.5% ± 16.1 (+4 =2 -2), +8.5 discs"), "{tally}");
    }
}
