//! Our engine as a player. It counts nodes, not time, so that a busy machine does not weaken it.

use anyhow::{Context, Result};
use parlour_game::{Effort, Engine, Level};
use parlour_othello::{Line, Side, Square, View};
use parlour_othello_engine::{Analyst, Limits, OthelloEngine, Scope};

use super::{Player, Thinking};
use crate::clock;

/// A bot, as it plays under `--seed`.
pub(super) struct Bot {
    level: Level,
    games: u64,
}

impl Bot {
    pub(super) fn new(level: Level) -> Self {
        Self { level, games: 0 }
    }
}

impl Player for Bot {
    fn begin(&mut self, _opening: &Line, _side: Side) -> Result<()> {
        self.games += 1;
        Ok(())
    }

    fn choose(&mut self, line: &Line, _clocks: [Thinking; 2]) -> Result<(Square, f64)> {
        let (view, mut effort) = (View::from(line), Effort::default());
        effort.repeatable = true;
        let started = clock::own()?;
        let square = OthelloEngine::default().choose(&view, self.level, self.games, &effort)?;
        Ok((square, clock::own()? - started))
    }
}

/// Searches for as long as its opponent does, on average over the match.
#[derive(Default)]
pub(super) struct Pacer {
    analyst: Analyst,
    nodes: u64,
}

/// Time in hand, or overspent, is spread over so many moves.
const CATCH_UP_MOVES: f64 = 50.0;
/// Until a speed has been measured.
const FIRST_NODES: f64 = 1e5;

impl Player for Pacer {
    fn begin(&mut self, _opening: &Line, _side: Side) -> Result<()> {
        self.analyst = Analyst::new();
        Ok(())
    }

    fn choose(&mut self, line: &Line, [own, other]: [Thinking; 2]) -> Result<(Square, f64)> {
        let in_hand = other.a_move() * f64::from(own.moves) - own.seconds;
        let seconds = (other.a_move() + in_hand / CATCH_UP_MOVES).max(other.a_move() / 4.0);
        let nodes = if own.seconds > 0.0 { seconds * self.nodes as f64 / own.seconds } else { FIRST_NODES };
        let started = clock::own()?;
        let analysis = self.analyst.analyse(
            &line.position(),
            Scope::BestMove,
            &Limits::exact().with_nodes(nodes as u64).without_lines(),
        );
        self.nodes += analysis.nodes;
        Ok((analysis.best().context("there is no move")?, clock::own()? - started))
    }
}
