//! Opens a worker's connections, and spares a database that is down.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use parlour_game::Refusal;

use crate::backend::{self, Access, Connection};
use crate::{Location, Result};

/// How long a failure to connect stands for, so that work queued behind it is refused at once.
const RETRY_AFTER: Duration = Duration::from_millis(250);

/// Each worker has a clone. When one of them gets through, the failures of all are out of date.
#[derive(Clone)]
pub(crate) struct Connector {
    location: Location,
    successes: Arc<AtomicU64>,
    failed: Option<Failure>,
}

#[derive(Clone)]
struct Failure {
    at: Instant,
    successes_before: u64,
    refusal: Refusal,
}

impl Connector {
    pub(crate) fn new(location: &Location) -> Self {
        Self { location: location.clone(), successes: Arc::default(), failed: None }
    }

    /// A new connection, in a transaction.
    pub(crate) fn begin(&mut self, access: Access) -> Result<Box<dyn Connection>> {
        let successes_before = self.successes.load(Ordering::Relaxed);
        if let Some(failure) = &self.failed
            && failure.at.elapsed() < RETRY_AFTER
            && failure.successes_before == successes_before
        {
            return Err(failure.refusal.clone());
        }
        let outcome = backend::connect(&self.location)
            .and_then(|mut connection| connection.begin(access).map(|()| connection));
        match &outcome {
            Ok(_) => _ = self.successes.fetch_add(1, Ordering::Relaxed),
            Err(refusal) => {
                self.failed =
                    Some(Failure { at: Instant::now(), successes_before, refusal: refusal.clone() });
            }
        }
        outcome
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_is_forgotten_once_another_worker_gets_through() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("club.db");
        let mut first = Connector::new(&Location::Sqlite(path.clone()));
        let mut second = first.clone();
        std::fs::create_dir(&path).unwrap();
        assert!(first.begin(Access::Read).is_err());
        std::fs::remove_dir(&path).unwrap();
        assert!(second.begin(Access::Read).is_ok());
        assert!(first.begin(Access::Read).is_ok());
    }
}
