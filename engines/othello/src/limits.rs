use std::time::Duration;

use parlour_game::{Cancel, Effort, Level};

use crate::search::Budget;

/// More threads than this only get in each other's way.
const MOST_THREADS: usize = 64;
/// What a repeatable search gets for each second that it would have had.
const NODES_A_SECOND: f64 = 10e6;
/// What a fast processor does, and a table must have room for.
const MOST_NODES_A_SECOND: f64 = 30e6;

/// Where a search stops: at whichever limit it meets first, or when its values are exact.
///
/// ```
/// use std::time::Duration;
/// use parlour_othello_engine::Limits;
///
/// let patient = Limits::exact().with_time(Duration::from_secs(10)).with_threads(4);
/// let quick = Limits::depth(8).solving_from(16);
/// # let _ = (patient, quick);
/// ```
#[derive(Clone, Debug)]
pub struct Limits {
    depth: u8,
    solving_from: u8,
    time: Option<Duration>,
    nodes: Option<u64>,
    threads: usize,
    cancel: Cancel,
    pub(crate) book: bool,
    pub(crate) lines: bool,
}

impl Limits {
    /// No limit, on one thread: the search goes on until its values are exact.
    pub fn exact() -> Self {
        Self::depth(u8::MAX)
    }

    /// Looks so many moves ahead, and at least one.
    pub fn depth(depth: u8) -> Self {
        Self {
            depth: depth.max(1),
            solving_from: 0,
            time: None,
            nodes: None,
            threads: 1,
            cancel: Cancel::default(),
            book: false,
            lines: true,
        }
    }

    /// Searches as a bot of this level does, but without its misjudgements.
    pub fn level(level: Level) -> Self {
        crate::bot::limits(level)
    }

    /// Ignores the depth once at most so many squares are empty.
    #[must_use]
    pub fn solving_from(self, empties: u8) -> Self {
        Self { solving_from: empties, ..self }
    }

    /// Stops after this long at the latest, and sooner if one more pass is unlikely to finish.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Stops after about so many positions. On one thread, a new analyst then always gives the same answer.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Works on so many threads, from 1 to 64.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, MOST_THREADS), ..self }
    }

    /// Stops when this is cancelled.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Answers at once from the opening book, where that has the position.
    #[must_use]
    pub fn with_book(self) -> Self {
        Self { book: true, ..self }
    }

    /// Saves the work of finding the expected lines, and leaves them empty.
    #[must_use]
    pub fn without_lines(self) -> Self {
        Self { lines: false, ..self }
    }

    /// Also keeps to an effort. If that is repeatable, time is turned into nodes on one thread.
    #[must_use]
    pub fn within(self, effort: &Effort) -> Self {
        let time = self.time.into_iter().chain(effort.time).min();
        let limits = Self { time, ..self }.with_cancel(effort.cancel.clone());
        if !effort.repeatable {
            return limits.with_threads(effort.threads);
        }
        let nodes = time.map(|time| (time.as_secs_f64() * NODES_A_SECOND) as u64);
        Self { time: None, nodes: nodes.into_iter().chain(limits.nodes).min(), threads: 1, ..limits }
    }

    pub(crate) fn budget(&self) -> Budget {
        Budget::new(self.time, self.nodes, self.cancel.clone())
    }

    pub(crate) fn is_rationed(&self) -> bool {
        self.time.is_some() || self.nodes.is_some()
    }

    /// How far to look with so many empty squares.
    pub(crate) fn depth_for(&self, empties: u8) -> u8 {
        if empties <= self.solving_from { empties } else { self.depth.min(empties) }
    }

    /// A rough guess at the nodes that a search will take, from which its table is sized.
    pub(crate) fn likely_nodes(&self, empties: u8) -> f64 {
        let depth = self.depth_for(empties);
        let by_depth = 2.2f64.powi(depth.into()) * if depth < empties { 400.0 } else { 1.0 };
        let by_time = self.time.map(|time| time.as_secs_f64() * MOST_NODES_A_SECOND * self.threads as f64);
        by_time.into_iter().chain(self.nodes.map(|nodes| nodes as f64)).fold(by_depth, f64::min)
    }

    /// Threads are not worth starting for a search of a millisecond.
    pub(crate) fn threads_for(&self, empties: u8) -> usize {
        if self.likely_nodes(empties) < 2e5 { 1 } else { self.threads }
    }
}
