//! The search: one principal-variation search for the middle game and the ending alike, which hands
//! its last plies to `shallow` or to [`Ending`].

mod budget;
mod deep;
mod estimates;
mod node;
mod order;
pub(crate) mod probcut;
mod root;
mod shallow;
mod split;
mod table;

use std::sync::Arc;

pub(crate) use budget::Budget;
pub(crate) use node::Node;
pub(crate) use root::{Found, Probe, Workspace};

use crate::ending::Ending;
use crate::eval::Weights;
use crate::kernel::Kernel;

/// How thorough a search is. Drafts are ordered by depth first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Draft {
    /// Moves ahead, passes not counted; never more than there are empty squares.
    pub(crate) depth: u8,
    /// How sure a forward cut must be, from 0 to [`Draft::CERTAIN`].
    pub(crate) caution: u8,
}

impl Draft {
    /// Nothing is cut on an estimate.
    pub(crate) const CERTAIN: u8 = probcut::CAUTIONS.len() as u8;

    /// What the middle game is searched with.
    pub(crate) fn middle_game(depth: u8) -> Self {
        Self { depth, caution: 1 }
    }

    pub(crate) fn exact(empties: u8) -> Self {
        Self { depth: empties, caution: Self::CERTAIN }
    }

    #[inline(always)]
    pub(crate) fn below(self) -> Self {
        Self { depth: self.depth - 1, ..self }
    }
}

/// The search was cut short, by its budget or because another thread made it needless.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

/// What all threads of a search have in common.
#[derive(Clone, Copy)]
struct Shared<'a> {
    weights: &'a Weights,
    table: &'a table::Table,
    budget: &'a Budget,
    /// Absent on one thread.
    pool: Option<&'a split::Pool>,
}

/// One thread's part in a search.
struct Worker<'a, K> {
    kernel: K,
    shared: Shared<'a>,
    /// Also counts this thread's nodes that the budget has not yet been told of.
    ending: Ending<'a, K>,
    estimates: &'a mut estimates::Estimates,
    /// The innermost node that this thread shares with others.
    split: Option<Arc<split::Split>>,
}

impl<K: Kernel> Worker<'_, K> {
    #[inline(always)]
    fn check(&mut self) -> Result<(), Stopped> {
        if self.ending.nodes >= budget::NODES_BETWEEN_CHECKS {
            self.report_nodes();
        }
        let needless = self.split.as_ref().is_some_and(|split| split.is_needless());
        if needless || self.shared.budget.is_spent() { Err(Stopped) } else { Ok(()) }
    }

    fn report_nodes(&mut self) {
        self.shared.budget.spend(std::mem::take(&mut self.ending.nodes));
    }
}
