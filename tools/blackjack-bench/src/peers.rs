//! Runs the peers under the benchmark's rules: six decks, S17, DAS, four hands, no surrender.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::Outcome;
use crate::speed::VALUE;

/// The answers to the analyser's questions, then the file for its table, and what makes it quit.
const FARMER_ANSWERS: &str = "6\nn\ny\ny\nn\ny\ny\nn\ny\nn\n1.5\ntable.txt\n0 0\n";
const FARMER_RUNS: u32 = 9;
const FREEBJ_ROUNDS: u32 = 20_000_000;
const FREEBJ_RULES: &str = "-j1 -d6 --s17 --das --ahc --db-any2 --no-surr --no-playAA --max-splits 4 -p 75%";

/// In CPU time.
#[derive(Clone, Copy)]
pub(crate) struct Peers {
    pub(crate) farmer_seconds: f64,
    pub(crate) freebj_rate: f64,
}

pub(crate) fn time(farmer: &str, freebj: &str) -> Outcome<Peers> {
    let (farmer, folder) = (std::fs::canonicalize(farmer)?, tempfile::tempdir()?);
    let started = children_seconds()?;
    for _ in 0..FARMER_RUNS {
        let mut child =
            Command::new(&farmer).current_dir(&folder).stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
        child.stdin.take().ok_or("the analyser has no input")?.write_all(FARMER_ANSWERS.as_bytes())?;
        child.wait()?;
    }
    let farmer_seconds = (children_seconds()? - started) / f64::from(FARMER_RUNS);
    let table = std::fs::read_to_string(folder.path().join("table.txt"))?;
    let mut figures = table.split_whitespace().filter_map(|word| word.parse::<f64>().ok());
    assert!(figures.any(|percent| (percent / 100.0 - VALUE).abs() < 1e-9), "the analyser solved other rules");

    let started = children_seconds()?;
    let output =
        Command::new(freebj).args(FREEBJ_RULES.split(' ')).arg(format!("-n{FREEBJ_ROUNDS}")).output()?;
    let freebj_rate = f64::from(FREEBJ_ROUNDS) / (children_seconds()? - started);
    let mean = serde_json::from_slice::<serde_json::Value>(&output.stdout)?["ev"].as_f64();
    assert!(mean.is_some_and(|mean| (mean - VALUE).abs() < 0.002), "freebj found {mean:?}");
    Ok(Peers { farmer_seconds, freebj_rate })
}

/// The CPU time of the children that have ended, which Linux counts in hundredths of a second.
fn children_seconds() -> Outcome<f64> {
    let stat = std::fs::read_to_string("/proc/self/stat")?;
    let fields = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
    Ok(fields.skip(13).take(2).map(str::parse::<f64>).sum::<Result<f64, _>>()? / 100.0)
}
