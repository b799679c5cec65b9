//! The server under test.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use crate::{Result, Servers};

/// All the players come from one address, and move faster than people do.
const LIFTED: [&str; 6] = [
    "connections-per-address",
    "sockets-per-address",
    "requests-per-address",
    "entries-per-address",
    "tables-per-address",
    "messages-per-socket",
];
/// The unit of CPU time in `/proc`, on every Linux platform.
const TICKS_A_SECOND: f64 = 100.0;
/// Counted from the first field after the program's name.
const OWN_TICKS_FIELD: usize = 11;
const CHILDRENS_TICKS_FIELD: usize = 13;

/// A server on loopback, which is killed when this is dropped.
pub(crate) struct Process {
    child: Child,
    pub(crate) port: u16,
}

impl Servers {
    pub(crate) fn new_home(&self) -> Result<TempDir> {
        Ok(TempDir::with_prefix_in("load-", &self.scratch)?)
    }

    pub(crate) fn start_parlour(&self, home: &TempDir, port: u16) -> Result<Process> {
        let mut command = Command::new(&self.parlour);
        command.args(["serve", "--json", "--host", "127.0.0.1", "--port", &port.to_string()]);
        command.args(LIFTED.map(|limit| format!("--limit={limit}=1000000")));
        command.args(self.db.iter().map(|url| format!("--db={url}")));
        Process::start(
            command.env("PARLOUR_HOME", home.path()).env("PARLOUR_LOG", "warn").env_remove("PARLOUR_DB"),
        )
    }
}

impl Process {
    pub(crate) fn start_peer(folder: &Path) -> Result<Self> {
        let mut command = Command::new("node");
        command.args(["--eval", include_str!("../boardgame-server.cjs")]);
        Self::start(command.current_dir(folder).env("NODE_ENV", "production"))
    }

    fn start(command: &mut Command) -> Result<Self> {
        let child = command.stdout(Stdio::piped()).spawn();
        let mut process =
            Self { child: child.map_err(|error| format!("{:?}: {error}", command.get_program()))?, port: 0 };
        let mut line = String::new();
        BufReader::new(process.child.stdout.as_mut().ok_or("no output")?).read_line(&mut line)?;
        let listening: serde_json::Value =
            serde_json::from_str(&line).map_err(|_| "the server did not start")?;
        process.port =
            listening["url"].as_str().and_then(|url| url.rsplit(':').next()).ok_or("no url")?.parse()?;
        Ok(process)
    }

    /// In the program and in the kernel, on all threads.
    pub(crate) fn cpu_seconds(&self) -> Result<f64> {
        seconds_in_stat(self.child.id(), OWN_TICKS_FIELD)
    }

    pub(crate) fn resident_kib(&self) -> Result<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).ok_or("no VmRSS")?;
        Ok(line.trim_end_matches("kB").trim().parse()?)
    }
}

/// The CPU time of the commands that this program has run to their end.
pub(crate) fn finished_commands_cpu_seconds() -> Result<f64> {
    seconds_in_stat(std::process::id(), CHILDRENS_TICKS_FIELD)
}

/// Adds the program's time in this field to the kernel's in the next.
fn seconds_in_stat(process: u32, field: usize) -> Result<f64> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat"))?;
    let fields = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
    let ticks: std::result::Result<f64, _> = fields.skip(field).take(2).map(str::parse::<f64>).sum();
    Ok(ticks? / TICKS_A_SECOND)
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub(crate) fn allow_many_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
    }
}
