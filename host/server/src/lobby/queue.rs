//! This node's side of the queues, which are kept in the store.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use parlour_any::GameKind;
use parlour_game::Refusal;
use parlour_protocol::Name;
use parlour_store::{Pairing, Ticket};
use tokio::sync::{Notify, oneshot};
use tokio::time::{sleep, timeout};

use crate::Result;
use crate::app::App;
use crate::identity::{self, Guest};
use crate::room::{Room, Seating, Sitter};

/// How often a node with waiting players looks for pairings made by other nodes.
const POLL: Duration = Duration::from_millis(250);

/// The sockets that wait for an opponent, by ticket.
#[derive(Default)]
pub(crate) struct Waiters {
    tickets: Mutex<HashMap<String, oneshot::Sender<String>>>,
    news: Notify,
}

impl Waiters {
    pub(crate) fn len(&self) -> usize {
        self.lock().len()
    }

    /// Their sockets close, and the clients queue again.
    pub(crate) fn dismiss_all(&self) {
        self.lock().clear();
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, oneshot::Sender<String>>> {
        self.tickets.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A ticket, which is withdrawn when this is dropped.
pub(crate) struct Waiting {
    app: Arc<App>,
    ticket: String,
    pub(crate) game: GameKind,
    /// Gives the table's id.
    pub(crate) pairing: oneshot::Receiver<String>,
}

pub(crate) enum Queued {
    Waiting,
    At(String),
}

pub(crate) async fn enqueue(app: &Arc<App>, guest: &Guest, game: GameKind) -> Result<(Waiting, Queued)> {
    let (mut seating, permit) = super::prepare(app, guest, Seating::queued(game)).await?;
    let ((tell, pairing), (hand_over, seated)) = (oneshot::channel(), oneshot::channel());
    let waiting = Waiting { app: Arc::clone(app), ticket: identity::random_id(), game, pairing };
    app.waiters.lock().insert(waiting.ticket.clone(), tell);
    let reservation = app.rooms.claim(&identity::random_id());
    let (table, later) = (reservation.id.clone(), Sitter::person(&guest.id, guest.name.clone()));
    let ticket =
        Ticket { id: waiting.ticket.clone(), node: app.cluster.node_id(), game, player: guest.stored() };
    let pairing = app.store.enqueue(ticket, move |earlier| {
        seating.seats = vec![Some(Sitter::person(&earlier.id, Name::lossy(&earlier.name))), Some(later)];
        seating.start();
        let state = seating.state(|_| true);
        hand_over.send(seating).map_err(|_| Refusal::new("cancelled"))?;
        Ok((table, state))
    });
    let pairing = pairing.await;
    app.note_write(&pairing);
    app.waiters.news.notify_one();
    let queued = match pairing? {
        Pairing::Waiting => Queued::Waiting,
        Pairing::Earlier(table) => Queued::At(table),
        Pairing::Opened(lease) => {
            let (table, seating) =
                (lease.table.clone(), seated.await.map_err(|_| Refusal::new("cancelled"))?);
            Room::new(app, lease, seating, Some(permit)).spawn(reservation);
            Queued::At(table)
        }
    };
    Ok((waiting, queued))
}

impl Waiting {
    /// Leaves the queue, and names the table if an opponent was found first.
    pub(crate) async fn withdraw(&self) -> Result<Option<String>> {
        self.app.store.withdraw(&self.ticket).await
    }
}

impl Drop for Waiting {
    fn drop(&mut self) {
        self.app.waiters.lock().remove(&self.ticket);
        // Queued here and now, so that it comes before any new ticket of the same socket.
        let mut withdrawal = self.app.store.withdraw(&self.ticket);
        let (app, ticket) = (Arc::downgrade(&self.app), std::mem::take(&mut self.ticket));
        let Ok(runtime) = tokio::runtime::Handle::try_current() else { return };
        runtime.spawn(async move {
            while withdrawal.await.is_err() {
                sleep(4 * POLL).await;
                let Some(app) = app.upgrade() else { return };
                withdrawal = app.store.withdraw(&ticket);
            }
        });
    }
}

/// Tells this node's waiting sockets of their tables, for ever.
pub(crate) async fn announce_pairings(app: &App) {
    loop {
        if app.waiters.len() == 0 {
            app.waiters.news.notified().await;
        } else {
            let _ = timeout(POLL, app.waiters.news.notified()).await;
        }
        for (ticket, table) in app.store.paired(&app.cluster.node_id()).await.unwrap_or_default() {
            if let Some(tell) = app.waiters.lock().remove(&ticket) {
                let _ = tell.send(table);
            }
        }
    }
}
