//! The coach with a memory: reviews are kept, their mistakes become drills, and their costs add up to progress.
//!
//! The server's routes and the commands `review` and `drill` share it. Every call blocks. The time is
//! passed in.
//!
//! This crate is internal to Parlour: its Rust API may change in any release.

mod drills;
mod opening_lines;
mod reviews;

use std::sync::Arc;

use parlour_coach::Coach;
use parlour_store::Store;

pub use reviews::Subject;

/// A coach and the store that it writes in.
#[derive(Clone)]
pub struct ReviewStore {
    store: Store,
    coach: Arc<Coach>,
}

impl ReviewStore {
    pub fn new(store: Store, coach: Arc<Coach>) -> Self {
        Self { store, coach }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn coach(&self) -> &Coach {
        &self.coach
    }
}
