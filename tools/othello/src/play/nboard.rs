//! Another build of Parlour as a player, through NBoard's protocol.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail};
use parlour_othello::{Line, Side, Square};

use super::{Player, Thinking};
use crate::clock;

pub(super) struct OtherBuild {
    process: Child,
    replies: Lines<BufReader<ChildStdout>>,
}

impl OtherBuild {
    pub(super) fn start(program: &Path, seconds: f64) -> Result<Self> {
        let mut command = Command::new(program);
        command.args(["nboard", "--threads", "1", "--time", &seconds.to_string()]);
        let process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = process.with_context(|| format!("cannot run {}", program.display()))?;
        let replies = BufReader::new(process.stdout.take().context("it has no output")?).lines();
        Ok(Self { process, replies })
    }
}

impl Player for OtherBuild {
    fn begin(&mut self, _opening: &Line, _side: Side) -> Result<()> {
        Ok(())
    }

    fn choose(&mut self, line: &Line, _clocks: [Thinking; 2]) -> Result<(Square, f64)> {
        let started = clock::of_process(self.process.id())?;
        let board = line.position().to_string().replace('X', "*");
        let input = self.process.stdin.as_mut().context("it has no input")?;
        writeln!(input, "set depth 60\nset game (;GM[Othello]BO[8 {board}];)\ngo")?;
        for reply in &mut self.replies {
            if let Some(square) = reply?.strip_prefix("=== ").and_then(|answer| answer.get(..2)) {
                return Ok((square.parse()?, clock::of_process(self.process.id())? - started));
            }
        }
        bail!("the other build ended without a move")
    }
}

impl Drop for OtherBuild {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
