//! gtp-rhino, over the Go Text Protocol. It makes passes by itself.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail};
use parlour_othello::{Line, Side, Square};

use super::process::Process;
use super::{Player, Thinking};

pub(super) struct Rhino {
    process: Process,
    plies_told: usize,
}

impl Rhino {
    pub(super) fn start(program: &Path) -> Result<Self> {
        let process = Process::start(Command::new(program).args(["-b", "0", "-l", "4"]))?;
        Ok(Self { process, plies_told: 0 })
    }

    fn ask(&mut self, command: &str) -> Result<String> {
        self.process.send(command)?;
        loop {
            match self.process.next_line()?.split_at_checked(1) {
                Some(("=", answer)) => return Ok(answer.trim().to_owned()),
                Some(("?", reason)) => bail!("gtp-rhino refused “{command}”:{reason}"),
                _ => {}
            }
        }
    }
}

fn colour(side: Side) -> &'static str {
    ["black", "white"][side.seat()]
}

impl Player for Rhino {
    fn begin(&mut self, _opening: &Line, _side: Side) -> Result<()> {
        self.plies_told = 0;
        self.ask("boardsize 8")?;
        self.ask("clear_board").map(drop)
    }

    fn choose(&mut self, line: &Line, _clocks: [Thinking; 2]) -> Result<(Square, f64)> {
        for (side, square) in
            line.turns().skip(self.plies_told).filter_map(|(side, ply)| Some((side, ply.square()?)))
        {
            self.ask(&format!("play {} {square}", colour(side)))?;
        }
        self.plies_told = line.plies().len() + 1;
        let started = self.process.cpu_seconds()?;
        let square = self.ask(&format!("genmove {}", colour(line.position().side())))?.parse()?;
        Ok((square, self.process.cpu_seconds()? - started))
    }
}
