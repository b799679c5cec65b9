//! CPU time in seconds, which a busy machine disturbs far less than the time on the wall.

use std::fs;

use anyhow::{Context, Result};

/// Of this thread.
pub(crate) fn own() -> Result<f64> {
    // The kernel brings the count up to date when a thread yields.
    std::thread::yield_now();
    scheduled("/proc/thread-self/schedstat")
}

/// Of all threads of a running process.
pub(crate) fn of_process(id: u32) -> Result<f64> {
    let threads = fs::read_dir(format!("/proc/{id}/task")).context("this measurement needs Linux")?;
    threads.map(|thread| scheduled(&format!("{}/schedstat", thread?.path().display()))).sum()
}

/// Of all child processes that have been waited for, to a hundredth of a second.
pub(crate) fn of_ended_children() -> Result<f64> {
    let stat = read("/proc/self/stat")?;
    let after_name = stat.rsplit(')').next().unwrap_or_default();
    let ticks = after_name.split_whitespace().skip(13).take(2).map(str::parse::<f64>);
    Ok(ticks.sum::<Result<f64, _>>()? / 100.0)
}

fn scheduled(path: &str) -> Result<f64> {
    Ok(read(path)?.split(' ').next().unwrap_or_default().parse::<f64>()? / 1e9)
}

fn read(path: &str) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {path}; this measurement needs Linux"))
}
