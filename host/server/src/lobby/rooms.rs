use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::room::{Command, Door, Inbox};

/// The tables of this node, by id.
#[derive(Default)]
pub(crate) struct Rooms(Mutex<HashMap<String, Door>>);

/// A table's place among the rooms. It is taken before the table is stored, so that no table is ever owned but
/// unknown, and visitors who come early wait in the inbox.
pub(crate) struct Reservation {
    rooms: Arc<Rooms>,
    pub(crate) id: String,
    door: Door,
    pub(crate) inbox: Inbox,
}

impl Rooms {
    /// Gives none if the table has a room already.
    pub(crate) fn reserve(self: &Arc<Self>, id: &str) -> Option<Reservation> {
        let (door, inbox) = Door::new();
        let is_free = self.lock().entry(id.to_owned()).or_insert_with(|| door.clone()).is(&door);
        is_free.then(|| Reservation { rooms: Arc::clone(self), id: id.to_owned(), door, inbox })
    }

    /// Stops any room that the table still has from an earlier lease.
    pub(crate) fn claim(self: &Arc<Self>, id: &str) -> Reservation {
        let (door, inbox) = Door::new();
        if let Some(stale) = self.lock().insert(id.to_owned(), door.clone()) {
            stale.post(Command::Stop);
        }
        Reservation { rooms: Arc::clone(self), id: id.to_owned(), door, inbox }
    }

    pub(crate) fn door(&self, id: &str) -> Option<Door> {
        self.lock().get(id).cloned()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.lock().is_empty()
    }

    /// Each room finishes the commit that it is in, and hangs up on its visitors.
    pub(crate) fn stop_all(&self) {
        self.lock().values().for_each(|door| door.post(Command::Stop));
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Door>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        let mut rooms = self.rooms.lock();
        if rooms.get(&self.id).is_some_and(|door| door.is(&self.door)) {
            rooms.remove(&self.id);
        }
    }
}
