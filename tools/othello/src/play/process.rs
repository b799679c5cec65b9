//! Another program, which is spoken to line by line.

use std::fmt::Display;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result};

use crate::clock;

/// It is killed when dropped.
pub(super) struct Process {
    name: String,
    child: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Process {
    pub(super) fn start(command: &mut Command) -> Result<Self> {
        let name = command.get_program().display().to_string();
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("cannot run {name}"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("it has no pipes")?;
        Ok(Self { name, child, input, output: BufReader::new(output).lines() })
    }

    pub(super) fn send(&mut self, line: impl Display) -> Result<()> {
        writeln!(self.input, "{line}").with_context(|| format!("{} has stopped reading", self.name))
    }

    pub(super) fn next_line(&mut self) -> Result<String> {
        Ok(self.output.next().with_context(|| format!("{} ended before it answered", self.name))??)
    }

    pub(super) fn cpu_seconds(&self) -> Result<f64> {
        clock::of_process(self.child.id())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
