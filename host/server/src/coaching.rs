//! The coach on a server: its work is kept off the sockets' threads, and away from rated games.

use std::sync::Arc;

use parlour_archive::Archive;
use parlour_game::{Effort, Refusal};
use parlour_library::Library;
use parlour_protocol::PlayerId;
use parlour_reviews::ReviewStore;
use parlour_table::Record;
use tokio::sync::Semaphore;

use crate::Result;
use crate::engines::{Asker, Engines, Pool};
use crate::fair_play::{GuardedPositions, check_engines_allowed};
use crate::limits::Limits;
use crate::review_queue::ReviewQueue;

/// How many uploads are held in memory at once.
const UPLOADS: usize = 4;

pub(crate) struct Coaching {
    review_store: ReviewStore,
    pub(crate) engines: Arc<Engines>,
    pub(crate) reviews: Arc<ReviewQueue>,
    pub(crate) library: Arc<Library>,
    pub(crate) uploads: Arc<Semaphore>,
}

impl Coaching {
    pub(crate) fn new(
        review_store: ReviewStore,
        library: Arc<Library>,
        engines: Arc<Engines>,
        limits: &Limits,
    ) -> Arc<Self> {
        let reviews = ReviewQueue::new(review_store.clone(), Arc::clone(&engines), limits);
        Arc::new(Self { review_store, engines, reviews, library, uploads: Arc::new(Semaphore::new(UPLOADS)) })
    }

    /// Refuses a player who is in a live rated game.
    pub(crate) async fn check_allowed(&self, player: &PlayerId) -> Result<GuardedPositions> {
        check_engines_allowed(self.review_store.store(), player).await
    }

    /// Runs work that waits for the store and replays records, but needs no engine.
    pub(crate) async fn look_up<T: Send + 'static>(
        &self,
        work: impl FnOnce(&ReviewStore) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let review_store = self.review_store.clone();
        tokio::task::spawn_blocking(move || work(&review_store))
            .await
            .map_err(|_| Refusal::new("cancelled"))?
    }

    /// Runs a short piece of an engine's work for a player, unless they are in a rated game.
    pub(crate) async fn consult<T: Send + 'static>(
        &self,
        player: &PlayerId,
        work: impl FnOnce(&ReviewStore, &Effort) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.consult_guarded(&self.engines.advice, player, |review_store, _, effort| {
            work(review_store, effort)
        })
        .await
    }

    /// The same on any pool, for work on a position of the player's choice, which it must check before it begins.
    pub(crate) async fn consult_guarded<T: Send + 'static>(
        &self,
        pool: &Pool,
        player: &PlayerId,
        work: impl FnOnce(&ReviewStore, &GuardedPositions, &Effort) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let guarded = self.check_allowed(player).await?;
        let review_store = self.review_store.clone();
        let asker = Asker::Player(player.clone());
        pool.run_rationed(asker, move |_, effort| work(&review_store, &guarded, effort))?.await
    }

    /// Searches the library for a player.
    pub(crate) async fn search<T: Send + 'static>(
        &self,
        player: PlayerId,
        work: impl FnOnce(&Library, &PlayerId) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let library = Arc::clone(&self.library);
        self.engines.chores.run(Asker::Player(player.clone()), move |_, _| work(&library, &player))?.await
    }
}

/// The record of a text that holds one game, in any format.
pub(crate) fn only_game(text: &str) -> Result<Record> {
    let archive = Archive::of_text(text)?;
    let mut games = archive.games();
    match (games.next(), games.next()) {
        (Some(only), None) => Ok(only.game?.record),
        _ => Err(Refusal::new("review-one-game")),
    }
}
