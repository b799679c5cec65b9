//! A bot of another build of Parlour as a player, through `parlour play --json`.

use std::collections::VecDeque;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use parlour_othello::{Line, Side, Square};
use serde_json::Value;
use tempfile::TempDir;

use super::process::Process;
use super::{Player, Thinking};

pub(super) struct OtherBot<'a> {
    program: &'a Path,
    level: u8,
    home: TempDir,
    games: u64,
    game: Option<Game>,
}

/// A process plays one game.
struct Game {
    process: Process,
    side: Side,
    plies_told: usize,
    moves_heard: VecDeque<Square>,
}

impl<'a> OtherBot<'a> {
    pub(super) fn new(program: &'a Path, level: u8) -> Result<Self> {
        Ok(Self { program, level, home: tempfile::tempdir()?, games: 0, game: None })
    }
}

impl Player for OtherBot<'_> {
    fn begin(&mut self, opening: &Line, side: Side) -> Result<()> {
        (self.game, self.games) = (None, self.games + 1);
        let players = [format!("bot:{},guest", self.level), format!("guest,bot:{}", self.level)];
        let mut command = Command::new(self.program);
        command.args(["play", "othello", "--json", "--players", &players[side.seat()]]);
        command.args([
            "--set",
            &format!("start={}", opening.transcript()),
            "--seed",
            &self.games.to_string(),
        ]);
        let process = Process::start(command.env("PARLOUR_HOME", self.home.path()))?;
        self.game =
            Some(Game { process, side, plies_told: opening.plies().len(), moves_heard: VecDeque::new() });
        Ok(())
    }

    /// Its time is not measured.
    fn choose(&mut self, line: &Line, _clocks: [Thinking; 2]) -> Result<(Square, f64)> {
        let game = self.game.as_mut().context("no game has begun")?;
        let untold = line.turns().skip(game.plies_told).filter(|&(side, _)| side != game.side);
        for square in untold.filter_map(|(_, ply)| ply.square()) {
            game.process.send(square)?;
        }
        game.plies_told = line.plies().len();
        loop {
            if let Some(square) = game.moves_heard.pop_front() {
                return Ok((square, 0.0));
            }
            let object: Value = game.process.next_line()?.parse()?;
            for event in object["events"].as_array().into_iter().flatten() {
                if let Some(square) = event["square"].as_str().filter(|_| event["seat"] == game.side.seat()) {
                    game.moves_heard.push_back(square.parse()?);
                }
            }
        }
    }
}
