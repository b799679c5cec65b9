//! This server as one node among those on its database. A lone server is a cluster of one.

mod forwarding;
mod keeper;

use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

pub(crate) use forwarding::{forward, receive_forwarded};
pub(crate) use keeper::{adopt_orphans, keep_lease, tidy_up};
use parlour_store::Node;
use tokio::sync::{Notify, watch};

use crate::identity;

pub(crate) struct Cluster {
    node: Mutex<Node>,
    pub(crate) lease: Duration,
    /// The nodes that held a lease when this one last renewed its own.
    pub(crate) nodes: watch::Sender<Vec<String>>,
    nudged: Notify,
    doubted: AtomicBool,
}

impl Cluster {
    pub(crate) fn new(name: String, address: SocketAddr, lease: Duration) -> Self {
        let (id, secret) = (identity::random_id(), identity::secret().to_string());
        let nodes = watch::Sender::new(vec![id.clone()]);
        let node = Mutex::new(Node { id, name, address: address.to_string(), secret });
        Self { node, lease, nodes, nudged: Notify::new(), doubted: AtomicBool::new(false) }
    }

    pub(crate) fn node(&self) -> Node {
        self.node.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub(crate) fn node_id(&self) -> String {
        self.node().id
    }

    /// Has the keeper make its round soon.
    pub(crate) fn nudge(&self) {
        self.nudged.notify_one();
    }

    /// Says that this node may own a table for which it has no room.
    pub(crate) fn doubt(&self) {
        self.doubted.store(true, Ordering::Relaxed);
        self.nudge();
    }

    /// Waits until a node has lost its lease.
    async fn gone(&self, node: &str) {
        // A list that was being read as the node arrived lacks it too, so it takes two in a row.
        let (mut nodes, mut misses) = (self.nodes.subscribe(), 0);
        let mut listed = nodes.borrow_and_update().iter().any(|id| id == node);
        while misses < 2 && nodes.changed().await.is_ok() {
            let was_listed = std::mem::replace(&mut listed, nodes.borrow().iter().any(|id| id == node));
            misses = if listed { 0 } else { misses + 1 + u8::from(was_listed) };
        }
    }
}
