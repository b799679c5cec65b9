//! A server's library of Othello games: each player's files, the club's, and the games played there in public.
//!
//! The database holds the games, and each node searches a copy in its own memory. Every search first asks the
//! database what the library is made of, so no node answers from a stale copy. Every call blocks.
//!
//! This crate is internal to Parlour: its Rust API may change in any release.

mod cache;
mod import;
mod searches;
mod sparring;

use parlour_store::{LibraryLimits, Store};

pub use import::Import;

type Result<T> = std::result::Result<T, parlour_game::Refusal>;

pub struct Library {
    store: Store,
    limits: LibraryLimits,
    cache: cache::Cache,
}

impl Library {
    pub fn new(store: Store, limits: LibraryLimits) -> Self {
        Self { store, limits, cache: cache::Cache::default() }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Frees the memory of the files that no player has searched for a while.
    pub fn drop_idle_files(&self) {
        self.cache.drop_idle();
    }
}
