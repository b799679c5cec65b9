//! Makes the evaluation's weights from nothing, in rounds of self-play and fitting.
//!
//! Endings are solved, and earlier positions are labelled by searching ahead with the weights so
//! far, so knowledge spreads backwards from the end of the game. Every round is saved whole.

mod head;
mod model;
mod pass;
mod selfplay;

use std::array::from_fn;
use std::collections::VecDeque;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use model::{BATCH, Model};
use parlour_othello::Symmetry;
use parlour_othello_engine::lab::{PHASES, Sparring, Weights, vectorised};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use selfplay::{Care, Sample};

use crate::files::save;

const CHECKPOINT_MAGIC: &[u8] = b"Parlour Othello training 2\n";
/// The most samples kept of each phase, which is 96 MB of memory.
const SAMPLES_KEPT: usize = 4_000_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder for games, the checkpoint and weights.bin; a run goes on from what it holds
    #[arg(long, default_value = "target/othello-training")]
    folder: PathBuf,
    /// The length of the whole run; its steps shrink towards the end
    #[arg(long, default_value_t = 300)]
    rounds: u32,
    /// Games in each round
    #[arg(long, default_value_t = 10_000)]
    games: u32,
    /// Samples fitted in each round
    #[arg(long, default_value_t = 2_000_000)]
    samples: usize,
}

/// Early weights are poor, and not worth a deep search.
fn care(round: u32) -> Care {
    match round {
        ..=10 => Care { depth: 1, solved: 9, hindsight: 0.95, hindsight_past_slips: 0.6 },
        _ => Care { depth: 2, solved: 11, hindsight: 0.7, hindsight_past_slips: 0.2 },
    }
}

/// How often a phase is drawn. A search seldom stops in the last few squares, and most of its error
/// comes from those before.
fn importance(empties: usize) -> usize {
    match empties {
        ..=6 | 45.. => 1,
        7..=9 => 2,
        10..=24 => 7,
        25..=44 => 3,
    }
}

/// The latest samples of each phase.
struct Samples(Vec<VecDeque<Sample>>);

impl Samples {
    fn add(&mut self, samples: Vec<Sample>) {
        for sample in samples {
            let phase = &mut self.0[usize::from(sample.board.empties()) - 1];
            if phase.len() == SAMPLES_KEPT {
                phase.pop_front();
            }
            phase.push_back(sample);
        }
    }

    fn teach(&self, model: &mut Model, count: usize, pace: f32, random: &mut impl Rng) {
        let filled = self.0.iter().zip(1..).filter(|(phase, _)| !phase.is_empty());
        let lots: Vec<_> = filled.flat_map(|(phase, empties)| vec![phase; importance(empties)]).collect();
        for _ in 0..count / BATCH {
            let phase = lots[random.random_range(0..lots.len())];
            let symmetry = Symmetry::all().choose(random).unwrap_or_default();
            let places: [usize; BATCH] = from_fn(|_| random.random_range(0..phase.len()));
            let drawn = places.map(|place| phase[place]);
            let batch = drawn.map(|sample| Sample { board: sample.board.image(symmetry), ..sample });
            vectorised(
                #[inline(always)]
                || model.learn(&batch, pace),
            );
        }
    }
}

pub(crate) fn run(args: &Args) -> Result<()> {
    ensure!(args.games > 0, "a round needs at least one game");
    fs::create_dir_all(&args.folder).with_context(|| format!("cannot make {}", args.folder.display()))?;
    let checkpoint = args.folder.join("checkpoint");
    let (done, mut model) = resume(&checkpoint)?;
    let (mut samples, mut weights) = (Samples(vec![VecDeque::new(); PHASES]), model.rounded());
    for round in 1..=done {
        samples.add(read_games(args, round)?);
    }
    for round in done + 1..=args.rounds {
        let (started, mut random) = (Instant::now(), ChaCha8Rng::seed_from_u64(round.into()));
        let (mut engine, mut games) = (Sparring::new(&weights), Vec::new());
        for _ in 0..args.games {
            selfplay::play(&mut engine, care(round), &mut random, &mut games);
        }
        save(&games_path(args, round), &games)?;
        let unseen = read_games(args, round)?;
        let errors = [(9, 11), (12, 18), (19, 26), (27, 40)].map(|stretch| error(&weights, &unseen, stretch));
        samples.add(unseen);
        let left = (args.rounds - round) as f32 / args.rounds as f32;
        samples.teach(&mut model, args.samples, (0.01 + left).min(1.0), &mut random);
        weights = model.rounded();
        save(&args.folder.join("weights.bin"), weights.as_file())?;
        let mut state = [CHECKPOINT_MAGIC, &round.to_le_bytes()].concat();
        model.numbers().for_each(|number| state.extend(number.to_le_bytes()));
        save(&checkpoint, &state)?;
        println!("round {round}: errors {errors:.2?}, {:.1} s", started.elapsed().as_secs_f64());
    }
    Ok(())
}

/// The root mean square error in discs, over samples in a stretch of empty squares that are not lopsided.
fn error(weights: &Weights, samples: &[Sample], (fewest, most): (u8, u8)) -> f32 {
    let chosen = samples.iter().filter(|sample| (fewest..=most).contains(&sample.board.empties()));
    let errors = chosen.filter(|sample| sample.discs.abs() <= 24.0);
    let errors: Vec<f32> = errors.map(|sample| weights.estimate(sample.board) - sample.discs).collect();
    (errors.iter().map(|error| error * error).sum::<f32>() / errors.len() as f32).sqrt()
}

fn games_path(args: &Args, round: u32) -> PathBuf {
    args.folder.join(format!("games-{round}"))
}

fn read_games(args: &Args, round: u32) -> Result<Vec<Sample>> {
    let path = games_path(args, round);
    let games = fs::read(&path).with_context(|| damaged(&path))?;
    selfplay::replay(&games).with_context(|| damaged(&path))
}

fn resume(checkpoint: &Path) -> Result<(u32, Model)> {
    let mut model = Model::new(&mut ChaCha8Rng::seed_from_u64(0));
    let bytes = match fs::read(checkpoint) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok((0, model)),
        read => read.with_context(|| damaged(checkpoint))?,
    };
    let parts = bytes.strip_prefix(CHECKPOINT_MAGIC).and_then(<[u8]>::split_first_chunk);
    let parts = parts.filter(|(_, numbers)| numbers.len() == 4 * model.numbers().count());
    let (round, numbers) = parts.with_context(|| damaged(checkpoint))?;
    for (number, bytes) in model.numbers().zip(numbers.as_chunks().0) {
        *number = f32::from_le_bytes(*bytes);
    }
    Ok((u32::from_le_bytes(*round), model))
}

fn damaged(path: &Path) -> String {
    format!("{} is missing, damaged or of another version; train again in an empty --folder", path.display())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn train(folder: &Path, rounds: u32) -> Result<Box<Weights>> {
        run(&Args { folder: folder.to_owned(), rounds, games: 60, samples: 20_000 })?;
        Ok(Weights::read(&fs::read(folder.join("weights.bin"))?).unwrap())
    }

    #[test]
    fn a_resumed_run_learns_its_games_and_damage_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let (first, later) = (train(folder.path(), 1).unwrap(), train(folder.path(), 3).unwrap());
        let games = selfplay::replay(&fs::read(folder.path().join("games-1")).unwrap()).unwrap();
        assert!(error(&later, &games, (10, 24)) < 0.8 * error(&first, &games, (10, 24)));

        fs::write(folder.path().join("checkpoint"), CHECKPOINT_MAGIC).unwrap();
        assert!(train(folder.path(), 4).err().unwrap().to_string().contains("damaged"));
    }

    #[test]
    fn damaged_games_are_refused_or_stay_legal() {
        let (mut random, mut games) = (ChaCha8Rng::seed_from_u64(1), Vec::new());
        selfplay::play(&mut Sparring::new(Weights::embedded()), care(1), &mut random, &mut games);
        assert_eq!(selfplay::replay(&games).unwrap().len(), usize::from(games[0]));
        for _ in 0..300 {
            let mut damaged = games.clone();
            damaged[random.random_range(0..games.len())] = random.random();
            let samples = selfplay::replay(&damaged).unwrap_or_default();
            assert!(samples.iter().all(|sample| sample.board.player & sample.board.opponent == 0));
        }
    }
}
