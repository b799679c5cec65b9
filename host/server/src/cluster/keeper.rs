//! A node's chores: its lease, tables without an owner, and the journal's dead entries.

use std::sync::atomic::Ordering;
use std::sync::{Arc, PoisonError};
use std::time::Duration;

use parlour_store::Node;
use tokio::time::{sleep, timeout};

use crate::app::App;
use crate::{Result, identity, lobby};

/// Tables adopted in one transaction.
const ADOPTION: usize = 2000;
/// The shortest and, while the database is away, the longest time between rounds.
const SOONEST: Duration = Duration::from_millis(100);
const RETRY: Duration = Duration::from_secs(1);
const TIDYING: Duration = Duration::from_secs(20);

/// Renews the lease and adopts orphans, for ever.
pub(crate) async fn keep_lease(app: &Arc<App>) {
    loop {
        sleep(SOONEST).await;
        let pause = if app.is_store_up() { app.cluster.lease / 4 } else { RETRY.min(app.cluster.lease / 4) };
        let _ = timeout(pause, app.cluster.nudged.notified()).await;
        let was_up = app.is_store_up();
        let outcome = make_round(app, was_up).await;
        app.note_write(&outcome);
        if outcome.is_err() {
            app.cluster.doubted.store(true, Ordering::Relaxed);
        }
    }
}

async fn make_round(app: &Arc<App>, was_up: bool) -> Result<()> {
    let (cluster, node) = (&app.cluster, app.cluster.node());
    let nodes = app.store.renew(&node.id, cluster.lease).await?;
    if !nodes.contains(&node.id) {
        return rejoin(app, node).await;
    }
    cluster.nodes.send_replace(nodes);
    // In an outage, a table may have been stored without this node hearing of it.
    if cluster.doubted.swap(false, Ordering::Relaxed) || !was_up {
        let rooms = Arc::clone(&app.rooms);
        app.store.release_others(&node.id, move |table| rooms.door(table).is_some()).await?;
    }
    if adopt_orphans(app).await? {
        cluster.nudge();
    }
    Ok(())
}

/// Starts afresh, after a pause so long that the others have ended this node's lease.
async fn rejoin(app: &App, old: Node) -> Result<()> {
    tracing::warn!("this node's lease has ended: it gives up its tables and joins again");
    app.rooms.stop_all();
    app.waiters.dismiss_all();
    let node = Node { id: identity::random_id(), ..old };
    app.store.register(&node, app.cluster.lease).await?;
    *app.cluster.node.lock().unwrap_or_else(PoisonError::into_inner) = node;
    app.cluster.nudge();
    Ok(())
}

/// Adopts some tables, and says whether there may be more.
pub(crate) async fn adopt_orphans(app: &Arc<App>) -> Result<bool> {
    let tables = app.store.adopt(&app.cluster.node_id(), ADOPTION).await?;
    let count = tables.len();
    for table in tables {
        lobby::resume(app, table);
        tokio::task::coop::consume_budget().await;
    }
    if count > 0 {
        tracing::info!(tables = count, "tables resumed");
    }
    Ok(count == ADOPTION)
}

/// Forgets idle addresses, and sweeps the journal a stretch at a time, for ever.
pub(crate) async fn tidy_up(app: &App) {
    loop {
        let mut after = 0;
        while let Ok(Some(reached)) = app.store.sweep_journal(after).await {
            after = reached;
            sleep(SOONEST / 2).await;
            app.throttle.tidy(app.uptime());
        }
        sleep(TIDYING).await;
        app.throttle.tidy(app.uptime());
    }
}
