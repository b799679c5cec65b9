//! Another build of Parlour as a player, through NBoard's protocol.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use parlour_othello::{Line, Side, Square};

use super::process::Process;
use super::{Player, Thinking};

pub(super) struct OtherBuild(Process);

impl OtherBuild {
    pub(super) fn start(program: &Path, seconds: f64) -> Result<Self> {
        let arguments = ["nboard", "--threads", "1", "--time", &seconds.to_string()];
        Process::start(Command::new(program).args(arguments)).map(Self)
    }
}

impl Player for OtherBuild {
    fn begin(&mut self, _opening: &Line, _side: Side) -> Result<()> {
        Ok(())
    }

    fn choose(&mut self, line: &Line, _clocks: [Thinking; 2]) -> Result<(Square, f64)> {
        let started = self.0.cpu_seconds()?;
        let board = line.position().to_string().replace('X', "*");
        self.0.send(format_args!("set depth 60\nset game (;GM[Othello]BO[8 {board}];)\ngo"))?;
        loop {
            let reply = self.0.next_line()?;
            if let Some(square) = reply.strip_prefix("=== ").and_then(|answer| answer.get(..2)) {
                return Ok((square.parse()?, self.0.cpu_seconds()? - started));
            }
        }
    }
}
