//! An analysis that keeps deepening. It is asked for in short rounds, so that it keeps nobody else waiting for long.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use parlour_archive::OthelloGame;
use parlour_game::Effort;
use parlour_othello::{Line, Opening, Position};
use parlour_othello_engine::{Analyst, Limits, Scope, Sight, book};
use parlour_protocol::{Analysis, OthelloSearch, Phrase, SearchDepth};

use super::transcript;

/// The first is short, for someone who steps through a game. Every later round is as long as the last here.
const ROUND_MILLIS: [u64; 5] = [250, 1000, 3000, 6000, 10_000];
/// For an analysis that is asked for only once.
const ONLY_ROUND: Duration = Duration::from_secs(1);
const MEMORY: usize = 32 << 20;
const MOST_KEPT: usize = 4;
const KEPT_FOR: Duration = Duration::from_mins(1);

struct OpenSearch {
    position: Position,
    analyst: Analyst,
    paused_at: Instant,
}

/// The searches that may be gone on with, the latest last. One that has been dropped just starts again.
#[derive(Default)]
pub(crate) struct OpenSearches(Mutex<Vec<OpenSearch>>);

/// Adds what needs no engine.
pub(crate) fn describe(line: &Line, analysis: &mut Analysis) {
    analysis.opening = Opening::last_in(line).map(Phrase::from);
    analysis.transcript = Some(OthelloGame { line: line.clone(), ..OthelloGame::default() }.transcript());
}

fn depth_of(sight: Sight) -> SearchDepth {
    match sight {
        Sight::Depth(moves) => SearchDepth::Moves { moves },
        Sight::Likely(percent) => SearchDepth::Likely { percent },
        Sight::Book => SearchDepth::Book { moves: book::DEPTH },
        _ => SearchDepth::Exact,
    }
}

impl OpenSearches {
    /// Searches for one round, and adds the values and lines that it has by then.
    pub(crate) fn advise(
        &self,
        position: &Position,
        round: Option<u32>,
        effort: &Effort,
        analysis: &mut Analysis,
    ) {
        let time = round.map_or(ONLY_ROUND, |round| {
            Duration::from_millis(ROUND_MILLIS[(round as usize).min(ROUND_MILLIS.len() - 1)])
        });
        let limits = Limits::exact().with_time(time).within(effort);
        let limits = if round > Some(0) { limits } else { limits.with_book() };
        let mut analyst = self.take(position).unwrap_or_else(|| Analyst::with_memory(MEMORY));
        let found = analyst.analyse(position, Scope::EveryMove, &limits);
        let (advice, depth) = (found.advice(), depth_of(found.sight));
        let is_final = matches!(depth, SearchDepth::Exact | SearchDepth::Book { .. });
        if round.is_some() && !is_final && !effort.cancel.is_cancelled() {
            self.keep(OpenSearch { position: *position, analyst, paused_at: Instant::now() });
        }
        let squares = advice.options.iter().map(|option| option.action);
        let lines = squares.clone().map(|square| transcript(found.line(square))).collect();
        analysis.option_names =
            squares.map(|square| Phrase::new("coach-verbatim").with("text", square)).collect();
        analysis.search = Some(OthelloSearch { depth, lines });
        analysis.advice = Some(advice.to_text());
    }

    pub(crate) fn drop_idle(&self) {
        self.lock().retain(|search| search.paused_at.elapsed() < KEPT_FOR);
    }

    fn take(&self, position: &Position) -> Option<Analyst> {
        let mut searches = self.lock();
        let index = searches.iter().position(|search| search.position == *position)?;
        Some(searches.remove(index).analyst)
    }

    fn keep(&self, search: OpenSearch) {
        let mut searches = self.lock();
        if searches.len() == MOST_KEPT {
            searches.remove(0);
        }
        searches.push(search);
    }

    fn lock(&self) -> MutexGuard<'_, Vec<OpenSearch>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
