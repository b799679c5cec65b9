use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

/// One player's `PARLOUR_HOME`, which is also where their commands run.
pub(crate) struct Home(TempDir);

pub(crate) struct Ran {
    pub(crate) status: Option<i32>,
    pub(crate) out: String,
    pub(crate) errors: String,
}

impl Home {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `call` is split at spaces.
    pub(crate) fn command(&self, call: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
        command.args(call.split_whitespace()).current_dir(&self.0).env("PARLOUR_HOME", self.0.path());
        command.env("LC_ALL", "C.UTF-8").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub(crate) fn run(&self, call: &str, input: &str) -> Ran {
        let mut child = self.command(call).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
        thread::spawn(move || stdin.write_all(input.as_bytes()));
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { status: output.status.code(), out: text(output.stdout), errors: text(output.stderr) }
    }

    /// The objects of a call that succeeds.
    pub(crate) fn json(&self, call: &str, input: &str) -> Vec<Value> {
        let ran = self.run(&format!("{call} --json"), input);
        assert_eq!(ran.status, Some(0), "{}", ran.errors);
        ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub(crate) fn start(&self, call: &str) -> Running {
        let mut child = self.command(&format!("{call} --json")).stderr(Stdio::null()).spawn().unwrap();
        let (output, (sender, objects)) = (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
        thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Running { child, objects }
    }
}

pub(crate) fn of_type<'a>(objects: &'a [Value], kind: &str) -> Vec<&'a Value> {
    objects.iter().filter(|object| object["type"] == kind).collect()
}

/// A command that is killed when this is dropped.
pub(crate) struct Running {
    pub(crate) child: Child,
    objects: Receiver<String>,
}

impl Running {
    pub(crate) fn send(&mut self, line: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    /// The next object of this type.
    pub(crate) fn next(&mut self, kind: &str) -> Value {
        loop {
            let line = self.objects.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("no {kind} came"));
            let object: Value = serde_json::from_str(&line).unwrap();
            if object["type"] == kind {
                return object;
            }
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
