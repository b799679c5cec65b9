//! Makes the evaluation's weights from nothing, in rounds of self-play and fitting.
//!
//! Endings are solved, and earlier positions are labelled by searching ahead with the weights so
//! far, so knowledge spreads backwards from the end of the game. Every round is seeded and is saved
//! whole: a run that is stopped and resumed gives the same weights as one that is not.

mod model;
mod selfplay;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result};
use model::Model;
use parlour_othello_engine::lab::{Sparring, Weights};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use selfplay::{Care, Sample};

const CHECKPOINT_MAGIC: &[u8] = b"Parlour Othello training 1\n";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder for games, the checkpoint and weights.bin; a run goes on from what it holds
    #[arg(long, default_value = "target/othello-training")]
    folder: PathBuf,
    /// Stop after this round
    #[arg(long, default_value_t = ROUNDS)]
    rounds: u32,
    /// Games in each round
    #[arg(long, default_value_t = 25_000)]
    games: u32,
}

const ROUNDS: u32 = 72;
/// Rounds from here on play no games: they go over the earlier ones again, in ever smaller steps.
const FIRST_POLISH: u32 = 65;

/// Early weights are poor, and not worth a deep search.
fn care(round: u32) -> Care {
    match round {
        ..=6 => Care { depth: 1, solved: 9, hindsight: 1.0, hindsight_past_slips: 0.9 },
        7..=14 => Care { depth: 2, solved: 10, hindsight: 0.9, hindsight_past_slips: 0.5 },
        15..=50 => Care { depth: 2, solved: 12, hindsight: 0.7, hindsight_past_slips: 0.2 },
        _ => Care { depth: 3, solved: 13, hindsight: 0.7, hindsight_past_slips: 0.2 },
    }
}

pub(crate) fn run(args: &Args) -> Result<()> {
    fs::create_dir_all(&args.folder).with_context(|| format!("cannot make {}", args.folder.display()))?;
    let checkpoint = args.folder.join("checkpoint");
    let (done, mut model) = resume(&checkpoint)?;
    for round in done + 1..=args.rounds.min(ROUNDS) {
        let (started, mut random) = (Instant::now(), ChaCha8Rng::seed_from_u64(round.into()));
        let error = if round < FIRST_POLISH {
            play_and_learn(args, round, &mut model, &mut random)?
        } else {
            let pace = 0.7f32.powi((round - FIRST_POLISH) as i32);
            revise(args, FIRST_POLISH - 1, 12, pace, &mut model, &mut random)?
        };
        save(&args.folder.join("weights.bin"), &model.weights())?;
        save(&checkpoint, &[CHECKPOINT_MAGIC, &round.to_le_bytes(), &model.to_bytes()].concat())?;
        println!(
            "round {round} of {ROUNDS}: error {error:.3} discs, {:.1} s",
            started.elapsed().as_secs_f64()
        );
    }
    Ok(())
}

/// Returns the error on the new games, which the model had not seen.
fn play_and_learn(args: &Args, round: u32, model: &mut Model, random: &mut ChaCha8Rng) -> Result<f64> {
    let weights = model.weights();
    let mut engine = Sparring::new(Weights::read(&weights).context("the model made unreadable weights")?);
    let mut games = Vec::new();
    for _ in 0..args.games {
        selfplay::play(&mut engine, care(round), random, &mut games);
    }
    save(&games_path(args, round), &games)?;
    let error = model.learn(&shuffled_samples(args, round, random)?, 1.0);
    revise(args, round, 1, 1.0, model, random)?;
    Ok(error)
}

/// Learns again from some of the later two thirds of the rounds up to `newest`.
fn revise(
    args: &Args,
    newest: u32,
    rounds: u32,
    pace: f32,
    model: &mut Model,
    random: &mut ChaCha8Rng,
) -> Result<f64> {
    let mut errors = 0.0;
    for _ in 0..rounds {
        let round = random.random_range(newest / 3 + 1..=newest);
        errors += model.learn(&shuffled_samples(args, round, random)?, pace);
    }
    Ok(errors / f64::from(rounds))
}

fn games_path(args: &Args, round: u32) -> PathBuf {
    args.folder.join(format!("games-{round}"))
}

fn shuffled_samples(args: &Args, round: u32, random: &mut ChaCha8Rng) -> Result<Vec<Sample>> {
    let path = games_path(args, round);
    let games = fs::read(&path).with_context(|| damaged(&path))?;
    let mut samples = selfplay::replay(&games).with_context(|| damaged(&path))?;
    samples.shuffle(random);
    Ok(samples)
}

fn resume(checkpoint: &Path) -> Result<(u32, Model)> {
    let bytes = match fs::read(checkpoint) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok((0, Model::new())),
        read => read.with_context(|| damaged(checkpoint))?,
    };
    let parts = bytes.strip_prefix(CHECKPOINT_MAGIC).and_then(<[u8]>::split_first_chunk);
    parts
        .and_then(|(round, model)| Some((u32::from_le_bytes(*round).min(ROUNDS), Model::from_bytes(model)?)))
        .with_context(|| damaged(checkpoint))
}

fn damaged(path: &Path) -> String {
    format!("{} is missing, damaged or of another version; train again in an empty --folder", path.display())
}

/// Replaces a file in one step, so that a stop never leaves half of one.
fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("part");
    fs::write(&draft, bytes)
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn train(folder: &Path, rounds: u32) -> Result<Vec<u8>> {
        run(&Args { folder: folder.to_owned(), rounds, games: 10 })?;
        Ok(fs::read(folder.join("weights.bin"))?)
    }

    #[test]
    fn a_resumed_run_gives_the_same_weights_and_damage_is_named() {
        let (whole, resumed) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let first_round = train(resumed.path(), 1).unwrap();
        let weights = train(resumed.path(), 2).unwrap();
        assert!(weights != first_round && weights == train(whole.path(), 2).unwrap());

        fs::write(resumed.path().join("checkpoint"), CHECKPOINT_MAGIC).unwrap();
        assert!(train(resumed.path(), 3).unwrap_err().to_string().contains("damaged"));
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
