use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use parlour_game::Cancel;

/// About a tenth of a millisecond.
pub(super) const NODES_BETWEEN_CHECKS: u64 = 4096;

/// The time and nodes that one answer may take, and how much of them is gone.
#[derive(Debug)]
pub(crate) struct Budget {
    started: Instant,
    time: Option<Duration>,
    most_nodes: Option<u64>,
    cancel: Cancel,
    nodes: AtomicU64,
    spent: AtomicBool,
}

impl Budget {
    pub(crate) fn new(time: Option<Duration>, most_nodes: Option<u64>, cancel: Cancel) -> Self {
        Self { started: Instant::now(), time, most_nodes, cancel, nodes: 0.into(), spent: false.into() }
    }

    pub(crate) fn unlimited() -> Self {
        Self::new(None, None, Cancel::default())
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// The part that is gone, of whichever limit is nearer.
    pub(crate) fn share_used(&self) -> f64 {
        let of_time =
            self.time.map_or(0.0, |time| self.elapsed().as_secs_f64() / time.as_secs_f64().max(1e-9));
        let of_nodes = self.most_nodes.map_or(0.0, |most| self.nodes() as f64 / most.max(1) as f64);
        if self.cancel.is_cancelled() { 1.0 } else { of_time.max(of_nodes) }
    }

    pub(super) fn spend(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
        if self.share_used() >= 1.0 {
            self.spent.store(true, Relaxed);
        }
    }

    #[inline(always)]
    pub(super) fn is_spent(&self) -> bool {
        self.spent.load(Relaxed)
    }
}
