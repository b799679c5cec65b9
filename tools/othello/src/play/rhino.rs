//! gtp-rhino, over the Go Text Protocol. It makes passes by itself.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail};
use parlour_othello::{Line, Side, Square};

use super::{Player, Thinking};
use crate::clock;

pub(super) struct Rhino {
    process: Child,
    output: BufReader<ChildStdout>,
    plies_told: usize,
}

impl Rhino {
    pub(super) fn start(program: &Path) -> Result<Self> {
        let mut command = Command::new(program);
        command.args(["-b", "0", "-l", "4"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().with_context(|| format!("cannot run {}", program.display()))?;
        let output = BufReader::new(process.stdout.take().context("gtp-rhino has no output")?);
        Ok(Self { process, output, plies_told: 0 })
    }

    fn ask(&mut self, command: &str) -> Result<String> {
        writeln!(self.process.stdin.as_mut().context("gtp-rhino has no input")?, "{command}")?;
        for line in (&mut self.output).lines() {
            match line?.split_at_checked(1) {
                Some(("=", answer)) => return Ok(answer.trim().to_owned()),
                Some(("?", reason)) => bail!("gtp-rhino refused “{command}”:{reason}"),
                _ => {}
            }
        }
        bail!("gtp-rhino ended before it answered “{command}”")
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
        let started = clock::of_process(self.process.id())?;
        let square = self.ask(&format!("genmove {}", colour(line.position().side())))?.parse()?;
        Ok((square, clock::of_process(self.process.id())? - started))
    }
}

impl Drop for Rhino {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
