use std::time::Duration;

use parlour_game::{Advice, Effort, Engine, Level, Refusal};
use parlour_othello::{Othello, Position, Rules, Square, View};

use crate::{Analyst, Limits, Scope, bot};

/// How long advice takes at most, unless the effort names a time.
const ADVICE_TIME: Duration = Duration::from_secs(1);
const ADVICE_MEMORY: usize = 16 << 20;

/// Othello's hints and bots. It holds no memory between calls, and at most 16 MiB of table during one.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct OthelloEngine;

impl Engine for OthelloEngine {
    type Game = Othello;

    fn new(_rules: &Rules) -> Self {
        Self
    }

    fn advise(&self, view: &View, effort: &Effort) -> Result<Advice<Square>, Refusal> {
        let limits = Limits::exact().with_time(effort.time.unwrap_or(ADVICE_TIME)).within(effort);
        let limits = limits.with_book().without_lines();
        Ok(Analyst::with_memory(ADVICE_MEMORY).analyse(&to_move(view)?, Scope::EveryMove, &limits).advice())
    }

    fn choose(&self, view: &View, level: Level, seed: u64, effort: &Effort) -> Result<Square, Refusal> {
        bot::choose(&to_move(view)?, level, seed, effort).ok_or_else(|| Refusal::conflict("game-over"))
    }
}

fn to_move(view: &View) -> Result<Position, Refusal> {
    let position = view.position()?;
    if position.legal().is_empty() { Err(Refusal::conflict("game-over")) } else { Ok(position) }
}
