//! Made-up games, which share their openings as real ones do, and the files that hold them.

use parlour_othello::{Line, Side, Square};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const PLAYERS: u16 = 4000;
const OPENING_MOVES: usize = 24;
/// The chance of a position's favourite move, and then of the next, in the opening.
const FASHION: f64 = 0.75;

pub(super) struct Game {
    pub(super) line: Line,
    pub(super) players: [u16; 2],
}

pub(super) fn generate(count: usize) -> Vec<Game> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let game = |_| {
        let mut line: Line = "f5".parse().expect("it is a first move");
        while let Some(square) = next_move(&line, &mut random) {
            line.play(square).expect("it is one of the legal moves");
        }
        // Some play far more than others.
        Game { line, players: [(); 2].map(|()| (random.random::<f64>().powi(3) * f64::from(PLAYERS)) as u16) }
    };
    (0..count).map(game).collect()
}

fn next_move(line: &Line, random: &mut ChaCha8Rng) -> Option<Square> {
    let legal = line.position().legal();
    let is_opening = line.plies().len() < OPENING_MOVES;
    let fashionable = legal.clone().take_while(|_| is_opening).find(|_| random.random_bool(FASHION));
    fashionable.or_else(|| legal.choose(random))
}

fn header(games: u32, names: u16) -> Vec<u8> {
    [&[20, 26, 1, 1][..], &games.to_le_bytes(), &names.to_le_bytes(), &2026_u16.to_le_bytes(), &[8, 0, 24, 0]]
        .concat()
}

pub(super) fn wthor(games: &[Game]) -> Vec<u8> {
    let mut bytes = header(games.len() as u32, 0);
    for Game { line, players } in games {
        let score = (32 + line.position().margin(Side::Black) / 2) as u8;
        let moves = line.squares().map(|square| 10 * (square.row() + 1) + square.column() + 1);
        bytes.extend([[0, 0], players[0].to_le_bytes(), players[1].to_le_bytes(), [score, score]].concat());
        bytes.extend(moves.chain([0; 60]).take(60));
    }
    bytes
}

/// WTHOR's file of players, who are called `Player0` and so on.
pub(super) fn names() -> Vec<u8> {
    let names = (0..PLAYERS).flat_map(|number| format!("{:\0<20}", format!("Player{number}")).into_bytes());
    header(0, PLAYERS).into_iter().chain(names).collect()
}

pub(super) fn transcripts(games: &[Game]) -> String {
    games.iter().map(|game| game.line.transcript() + "\n").collect()
}
