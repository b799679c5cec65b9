//! Reviews that wait or are being made on this node. A finished one is in the store, and leaves the queue.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use parlour_game::{Effort, Refusal};
use parlour_protocol::{GameId, Review, ReviewState, Timestamp};
use parlour_reviews::{ReviewStore, Subject};

use crate::Result;
use crate::engines::{Asker, Engines, Turn};
use crate::limits::Limits;

/// How often the review so far is copied for those who ask.
const SHOW_EVERY: Duration = Duration::from_millis(200);
/// How long a failure is shown, before asking starts the review again.
const FAILURE_SHOWN: Duration = Duration::from_secs(5);

/// A game's usual review and its deep one wait apart, so that the first stays on show while the second is made.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Wanted {
    pub(crate) id: GameId,
    pub(crate) is_deep: bool,
}

struct Ticket {
    number: u64,
    asker: Asker,
    stage: Stage,
}

enum Stage {
    Queued,
    Running(Review),
    Failed(Refusal),
}

#[derive(Default)]
struct Tickets {
    by_review: HashMap<Wanted, Ticket>,
    issued: u64,
}

pub(crate) struct ReviewQueue {
    review_store: ReviewStore,
    engines: Arc<Engines>,
    most_per_asker: u32,
    longest: Duration,
    tickets: Mutex<Tickets>,
}

impl ReviewQueue {
    pub(crate) fn new(review_store: ReviewStore, engines: Arc<Engines>, limits: &Limits) -> Arc<Self> {
        let longest = Duration::from_secs(limits.review_seconds.into());
        Arc::new(Self {
            review_store,
            engines,
            most_per_asker: limits.reviews_per_player,
            longest,
            tickets: Mutex::default(),
        })
    }

    /// How a review stands, if it is in the queue.
    pub(crate) fn state(&self, wanted: &Wanted) -> Option<ReviewState> {
        self.lock().state(wanted)
    }

    /// Queues a review unless it is there already, and says how it stands. It goes on if the asker leaves.
    pub(crate) fn join(
        self: &Arc<Self>,
        subject: Arc<Subject>,
        is_deep: bool,
        asker: Asker,
    ) -> Result<ReviewState> {
        let (mut tickets, wanted) = (self.lock(), Wanted { id: subject.id.clone(), is_deep });
        if let Some(state) = tickets.state(&wanted) {
            return Ok(state);
        }
        if tickets.by_review.values().filter(|ticket| ticket.asker == asker).count()
            >= self.most_per_asker as usize
        {
            return Err(Refusal::slow_down("reviews-waiting").with("max", self.most_per_asker));
        }
        let queue = Arc::clone(self);
        let job = self
            .engines
            .reviews
            .run_in_turns(asker.clone(), move |turn, effort| queue.work(&subject, is_deep, turn, effort))?;
        tickets.issued += 1;
        let ticket = Ticket { number: tickets.issued, asker, stage: Stage::Queued };
        tickets.by_review.insert(wanted.clone(), ticket);
        let state = tickets.state(&wanted).expect("the ticket was just issued");
        let queue = Arc::clone(self);
        tokio::spawn(async move {
            if let Err(refusal) = job.await {
                queue.set(&wanted, Stage::Failed(refusal));
                tokio::time::sleep(FAILURE_SHOWN).await;
            }
            queue.lock().by_review.remove(&wanted);
        });
        Ok(state)
    }

    fn work(&self, subject: &Subject, is_deep: bool, turn: &mut Turn, effort: &Effort) -> Result<()> {
        let wanted = Wanted { id: subject.id.clone(), is_deep };
        let mut shown: Option<Instant> = None;
        let mut progress = |review: &Review| {
            if turn.time_used() > self.longest {
                effort.cancel.cancel();
            } else if shown.is_none_or(|shown| shown.elapsed() > SHOW_EVERY) {
                self.set(&wanted, Stage::Running(review.clone()));
                shown = Some(Instant::now());
            }
            turn.give_way();
        };
        let review = if is_deep { ReviewStore::review_deeply } else { ReviewStore::review };
        match review(&self.review_store, subject, Timestamp::now(), effort, &mut progress) {
            Err(refusal) if refusal.code() == "cancelled" && turn.time_used() > self.longest => {
                Err(Refusal::new("review-too-long"))
            }
            outcome => outcome.map(drop),
        }
    }

    fn set(&self, wanted: &Wanted, stage: Stage) {
        if let Some(ticket) = self.lock().by_review.get_mut(wanted) {
            ticket.stage = stage;
        }
    }

    fn lock(&self) -> MutexGuard<'_, Tickets> {
        self.tickets.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Tickets {
    fn state(&self, wanted: &Wanted) -> Option<ReviewState> {
        let ticket = self.by_review.get(wanted)?;
        let is_ahead =
            |other: &&Ticket| other.number < ticket.number && !matches!(other.stage, Stage::Failed(_));
        Some(match &ticket.stage {
            Stage::Queued => ReviewState::Queued { ahead: self.by_review.values().filter(is_ahead).count() },
            Stage::Running(review) => ReviewState::Running { review: review.clone() },
            Stage::Failed(refusal) => ReviewState::Failed { refusal: refusal.clone() },
        })
    }
}
