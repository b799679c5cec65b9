//! A node's chores: its lease, its running time, tables without an owner, rematches, closing times, and tidying up.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use parlour_store::{Node, NodeId};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{sleep, timeout};

use crate::events::Events;
use crate::lobby::Lobby;
use crate::notices::{OVERLAP, POLL};
use crate::queue::Queue;
use crate::room::{Command, RematchRequest, RoomServices};
use crate::{Result, identity};

/// Tables adopted in one transaction.
const ADOPTION: usize = 2000;
/// The shortest and, while the database is away, the longest time between rounds.
const SOONEST: Duration = Duration::from_millis(100);
const RETRY: Duration = Duration::from_secs(1);
const CLOSING: Duration = Duration::from_secs(2);
const TIDYING: Duration = Duration::from_secs(20);
/// The most time that a crash gives back to a running clock.
const HEARTBEAT: Duration = Duration::from_millis(500);

/// Renews the lease and adopts the tables that have no owner, for ever.
pub(crate) async fn keep_lease(lobby: &Lobby, queue: &Queue) {
    let membership = &lobby.services.membership;
    loop {
        sleep(SOONEST).await;
        let pause =
            if membership.is_store_up() { membership.lease / 4 } else { RETRY.min(membership.lease / 4) };
        let _ = timeout(pause, membership.round_wanted.notified()).await;
        let outcome = make_round(lobby, queue).await;
        membership.note_write(&outcome);
    }
}

async fn make_round(lobby: &Lobby, queue: &Queue) -> Result<()> {
    let RoomServices { store, membership, clock, .. } = &*lobby.services;
    let node = membership.node();
    let nodes = store.renew(&node.id, membership.lease, clock.running()).await?;
    if !nodes.contains(&node.id) {
        return rejoin(lobby, queue, node).await;
    }
    membership.nodes.send_replace(nodes);
    if membership.take_rescan() {
        let rooms = Arc::clone(&lobby.rooms);
        store.release_others(&node.id, clock.running(), move |table| rooms.find(table).is_some()).await?;
    }
    if adopt_tables(lobby).await? {
        membership.wake();
    }
    Ok(())
}

/// Starts afresh, after a pause so long that the others have ended this node's lease.
async fn rejoin(lobby: &Lobby, queue: &Queue, old: Node) -> Result<()> {
    let RoomServices { store, membership, clock, .. } = &*lobby.services;
    tracing::warn!("this node's lease has ended: it gives up its tables and joins again");
    lobby.rooms.stop_all();
    queue.dismiss_all();
    let node = Node { id: NodeId(identity::random_id()), ..old };
    store.register(&node, membership.lease, clock.running()).await?;
    membership.become_node(node);
    membership.wake();
    Ok(())
}

/// Adopts some of the tables that have lost their owner or are due to wake, and says whether there may be more.
pub(crate) async fn adopt_tables(lobby: &Lobby) -> Result<bool> {
    let RoomServices { store, membership, clock, .. } = &*lobby.services;
    // A table wakes a round or two before its deadline, which it then meets on time.
    let tables = store.adopt(&membership.node_id(), clock.running() + membership.lease / 2, ADOPTION).await?;
    let count = tables.len();
    for table in tables {
        lobby.adopt(table);
        tokio::task::coop::consume_budget().await;
    }
    if count > 0 {
        tracing::info!(tables = count, "tables resumed");
    }
    Ok(count == ADOPTION)
}

/// Notes the running time while a deadline is near, and stops the clocks when that can't be done, for ever.
pub(crate) async fn keep_time(lobby: &Lobby) {
    let RoomServices { store, membership, clock, .. } = &*lobby.services;
    let mut was_noted = true;
    loop {
        clock.matters().await;
        let outcome = store.note_running_time(&membership.node_id(), clock.running()).await;
        if outcome.is_err() {
            membership.note_write(&outcome);
            if was_noted {
                lobby.rooms.announce_outage();
            }
        }
        was_noted = outcome.is_ok();
        sleep(HEARTBEAT).await;
    }
}

/// Ends the rooms whose tables a director or an organiser has taken away, on whichever node, for ever.
pub(crate) async fn watch_evictions(lobby: &Lobby) {
    let mut polled_at = Instant::now();
    loop {
        sleep(POLL).await;
        let began = Instant::now();
        if !lobby.rooms.is_empty() {
            let Ok(evictions) = lobby.services.store.recent_evictions(polled_at.elapsed() + OVERLAP).await
            else {
                continue;
            };
            for eviction in evictions {
                if let Some(room) = lobby.rooms.find(&eviction.table) {
                    room.post(Command::Evict(Box::new(eviction)));
                }
            }
        }
        polled_at = began;
    }
}

/// Closes duplicates at their closing time, for ever.
pub(crate) async fn close_events(events: &Events) {
    loop {
        let _ = events.close_due().await;
        sleep(CLOSING).await;
    }
}

/// Opens the tables that rooms ask for, for ever.
pub(crate) async fn open_rematches(lobby: &Arc<Lobby>, mut requests: UnboundedReceiver<RematchRequest>) {
    while let Some(RematchRequest { table, opener, reply }) = requests.recv().await {
        let lobby = Arc::clone(lobby);
        tokio::spawn(async move { reply.send(lobby.open(opener, table).await) });
    }
}

/// Counts the sleeping tables, forgets what is idle or old, and sweeps the library and the journal a stretch at a time, for ever.
pub(crate) async fn tidy_up(lobby: &Lobby) {
    let RoomServices { store, sleeping, library, engines, .. } = &*lobby.services;
    loop {
        if let Ok(count) = store.count_sleeping().await {
            sleeping.store(count, Ordering::Relaxed);
        }
        let _ = store.drop_expired_codes().await;
        let _ = store.drop_old_remarks().await;
        library.drop_idle_files();
        engines.coach.drop_idle_searches();
        while store.sweep_library().await == Ok(true) {
            sleep(SOONEST / 2).await;
        }
        let mut after = 0;
        while let Ok(Some(reached)) = store.sweep_journal(after).await {
            after = reached;
            sleep(SOONEST / 2).await;
            lobby.throttle.tidy();
        }
        sleep(TIDYING).await;
        lobby.throttle.tidy();
    }
}
