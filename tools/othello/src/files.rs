//! The files that the tools read and write.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use parlour_othello::Problem;

/// Replaces a file in one step, so that a stop never leaves half of one.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("part");
    fs::write(&draft, bytes)
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}

pub(crate) fn read_problems(path: &Path) -> Result<Vec<Problem>> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let problems = Problem::read_all(&text);
    let problems =
        problems.map(|(line, problem)| problem.map_err(|refusal| anyhow!("line {line}: {refusal}")));
    let problems: Vec<_> = problems.collect::<Result<_>>()?;
    ensure!(!problems.is_empty(), "{} holds no position", path.display());
    Ok(problems)
}
