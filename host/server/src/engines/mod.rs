//! Threads for the engines, so that no socket ever waits for one.

mod fair_queue;
mod pool;
#[cfg(test)]
mod tests;

use std::net::IpAddr;
use std::sync::Arc;

use parlour_coach::Coach;
use parlour_protocol::PlayerId;

pub(crate) use self::pool::{Job, Pool, Turn};
use crate::config::Config;

/// Whom a piece of work is for. Askers take turns.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Asker {
    Player(PlayerId),
    Address(IpAddr),
}

/// Each kind of work has threads of its own, and those that a game waits for come first.
pub(crate) struct Engines {
    /// Never refuses, since a table has only one bot thinking at a time.
    pub(crate) bots: Pool,
    /// Hints, analyses and drills.
    pub(crate) advice: Pool,
    /// The later rounds of an analysis, which must not keep a hint waiting.
    pub(crate) deepening: Pool,
    /// Rule checks, imports and searches of the library.
    pub(crate) chores: Pool,
    pub(crate) reviews: Pool,
    pub(crate) coach: Arc<Coach>,
}

impl Engines {
    pub(crate) fn new(config: &Config) -> Self {
        let (coach, threads, limits) = (Arc::new(Coach::new()), config.threads, &config.limits);
        Self {
            bots: Pool::new(Arc::clone(&coach), threads, u32::MAX, 10),
            advice: Pool::new(Arc::clone(&coach), threads, limits.engine_queue, 10),
            deepening: Pool::new(Arc::clone(&coach), threads / 2, limits.engine_queue, 19),
            // With a coach of their own, rules that are only tried out don't push out the engines of games in play.
            chores: Pool::new(Arc::default(), threads, limits.engine_queue, 15),
            reviews: Pool::new(Arc::clone(&coach), threads / 2, limits.review_queue, 15),
            coach,
        }
    }

    /// How much work waits for a thread.
    pub(crate) fn waiting(&self) -> usize {
        [&self.bots, &self.advice, &self.deepening, &self.chores, &self.reviews]
            .into_iter()
            .map(Pool::waiting)
            .sum()
    }
}
