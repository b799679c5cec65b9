//! Sharing a search among threads. Once a node's first move has failed to cut it off, its other
//! moves are offered to idle threads ("young brothers wait"). An owner that waits for its helpers
//! helps them in turn.

use std::sync::atomic::{AtomicBool, AtomicI32, AtomicUsize, Ordering::*};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::order::Child;
use super::{Draft, Found, Node, Stopped, Worker};
use crate::board::Score;
use crate::kernel::Kernel;

/// Smaller searches are over before another thread could join them.
const LEAST_SHARED_ENDING: u8 = 14;
const LEAST_SHARED_DEPTH: u8 = 6;
/// An idle thread yields so many times before it begins to sleep between looks.
const EAGER_LOOKS: u32 = 2000;
const NAP: Duration = Duration::from_micros(100);

/// A null-window node whose remaining moves any thread may take.
pub(super) struct Split {
    parent: Option<Arc<Split>>,
    node: Node,
    children: Vec<Child>,
    alpha: Score,
    draft: Draft,
    taken: AtomicUsize,
    /// The best score so far, times 256, plus its square.
    best: AtomicI32,
    cut: AtomicBool,
    helpers: AtomicUsize,
}

impl Split {
    fn lineage(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |split| split.parent.as_deref())
    }

    /// Whether it, or a node above it, has been cut off.
    #[inline]
    pub(super) fn is_needless(&self) -> bool {
        self.lineage().any(|split| split.cut.load(Relaxed))
    }

    fn has_work(&self) -> bool {
        self.taken.load(Relaxed) < self.children.len() && !self.is_needless()
    }
}

/// The nodes on offer.
#[derive(Default)]
pub(super) struct Pool {
    open: Mutex<Vec<Arc<Split>>>,
    /// Counts offers, so that idle threads need not take the lock to see that there is no new one.
    offers: AtomicUsize,
    closed: AtomicBool,
}

impl Pool {
    pub(super) fn close(&self) {
        self.closed.store(true, Release);
    }

    fn open(&self) -> MutexGuard<'_, Vec<Arc<Split>>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Joins the deepest node with work left, among those below `within` if that is given.
    fn join(&self, within: Option<&Split>) -> Option<Arc<Split>> {
        let open = self.open();
        let is_within =
            |split: &Split| within.is_none_or(|top| split.lineage().any(|above| std::ptr::eq(above, top)));
        let split = open
            .iter()
            .filter(|split| split.has_work() && is_within(split))
            .max_by_key(|split| split.draft)?;
        split.helpers.fetch_add(1, Relaxed);
        Some(Arc::clone(split))
    }
}

impl<K: Kernel> Worker<'_, K> {
    #[inline(always)]
    pub(super) fn should_split(&self, node: &Node, draft: Draft, moves_left: usize) -> bool {
        let least_depth = if draft.depth == node.empties { LEAST_SHARED_ENDING } else { LEAST_SHARED_DEPTH };
        self.shared.pool.is_some() && draft.depth >= least_depth && moves_left > 1
    }

    /// Searches `children` with whatever help there is. `best` is the best of their elder brothers.
    pub(super) fn split(
        &mut self,
        node: &Node,
        children: &[Child],
        alpha: Score,
        draft: Draft,
        best: Found,
    ) -> Result<Found, Stopped> {
        let split = Arc::new(Split {
            parent: self.split.clone(),
            node: *node,
            children: children.to_vec(),
            alpha,
            draft,
            taken: 0.into(),
            best: (best.score << 8 | Score::from(best.square)).into(),
            cut: false.into(),
            helpers: 0.into(),
        });
        if let Some(pool) = self.shared.pool {
            pool.open().push(Arc::clone(&split));
            pool.offers.fetch_add(1, Release);
        }
        self.work_on(&split);
        if let Some(pool) = self.shared.pool {
            pool.open().retain(|open| !Arc::ptr_eq(open, &split));
            self.help(pool, Some(&split));
        }
        // A move is abandoned only for a cut-off here, or for a reason that this check finds too.
        self.check()?;
        let best = split.best.load(Relaxed);
        Ok(Found { score: best >> 8, square: best as u8 })
    }

    /// Works for others until the helpers of `own` are done, or else until the pool closes.
    pub(super) fn help(&mut self, pool: &Pool, own: Option<&Split>) {
        let (mut offers_seen, mut looks) = (None, 0);
        while !pool.closed.load(Acquire) && own.is_none_or(|own| own.helpers.load(Acquire) > 0) {
            let offers = Some(pool.offers.load(Acquire));
            if offers == offers_seen {
                looks += 1;
                if looks < EAGER_LOOKS { thread::yield_now() } else { thread::sleep(NAP) }
            } else if let Some(split) = pool.join(own) {
                self.work_on(&split);
                split.helpers.fetch_sub(1, Release);
                looks = 0;
            } else {
                offers_seen = offers;
            }
        }
    }

    fn work_on(&mut self, split: &Arc<Split>) {
        let outer = self.split.replace(Arc::clone(split));
        let window = (split.alpha, split.alpha + 1);
        while let Some(child) = split.children.get(split.taken.fetch_add(1, Relaxed)) {
            let searched = self.kernel.enter(
                #[inline(always)]
                || {
                    self.check()?;
                    self.search_move(&split.node, &child.next, window, split.draft)
                },
            );
            let Ok(score) = searched else { break };
            split.best.fetch_max(score << 8 | Score::from(child.next.square), Relaxed);
            if score > split.alpha {
                split.cut.store(true, Relaxed);
            }
        }
        self.split = outer;
    }
}
