use std::fs::File;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use parlour_game::Refusal;
use parlour_store::{Location, Store};
use tokio::time::{sleep, timeout};

use crate::app::App;
use crate::cluster::{self, Cluster};
use crate::{Config, Listener, Result, listener, lobby};

/// With a round every quarter of a lease, a dead node's tables are adopted within 10 seconds.
const SHARED_LEASE: Duration = Duration::from_secs(8);
/// A server on SQLite is nearly always alone, and needn't keep its disk awake.
const LONE_LEASE: Duration = Duration::from_secs(120);
/// How long stopping waits for the database, at each of its two steps.
const STOPPING: Duration = Duration::from_secs(3);

/// A server that has its port, its lease and its tables, and is ready to run.
pub struct Server {
    app: Arc<App>,
    listener: Listener,
    peers: Listener,
    url: String,
    _claim: Option<File>,
}

impl Server {
    /// Joins the database's other nodes, if any, and resumes the tables that have none.
    pub async fn start(listener: Listener, store: Store, mut config: Config) -> Result<Self> {
        config.limits.fit_to_open_files();
        let is_shared = matches!(store.location(), Location::Postgres(_));
        let peers = listen_for_peers(&config, &listener, is_shared)?;
        let name = SocketAddr::new(peers.address().ip(), listener.address().port());
        let name = format!("{name} {}", listener.address().ip());
        let claim = store.take_over(&name).await?;
        let lease = config.lease.unwrap_or(if is_shared { SHARED_LEASE } else { LONE_LEASE });
        let cluster = Cluster::new(name, peers.on_network().unwrap_or(peers.local()), lease);
        store.register(&cluster.node(), lease).await?;
        let scheme = if config.tls.is_some() { "https" } else { "http" };
        let url_of = |address| format!("{scheme}://{address}{}", config.prefix);
        let (url, network_url) = (url_of(listener.local()), listener.on_network().map(url_of));
        let app = App::new(config, store, cluster, network_url);
        while cluster::adopt_orphans(&app).await? {}
        app.cluster.nudge();
        Ok(Self { app, listener, peers, url, _claim: claim })
    }

    /// The address for this machine, without a final slash.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// The address for others on the network, if the server listens there.
    pub fn network_url(&self) -> Option<&str> {
        self.app.network_url.as_deref()
    }

    /// Serves until `stop` is ready. Then it finishes the commits under way, and hands its tables back.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let Self { app, listener, peers, _claim, .. } = self;
        tokio::select! {
            () = listener::serve(&app, &listener.socket) => {}
            () = cluster::receive_forwarded(&app, &peers.socket) => {}
            () = cluster::keep_lease(&app) => {}
            () = cluster::tidy_up(&app) => {}
            () = lobby::announce_pairings(&app) => {}
            () = stop => {}
        }
        drop((listener, peers));
        app.waiters.dismiss_all();
        let stop_rooms = async {
            while !app.rooms.is_empty() {
                app.rooms.stop_all();
                sleep(Duration::from_millis(20)).await;
            }
        };
        let _ = timeout(STOPPING, stop_rooms).await;
        let _ = timeout(STOPPING, app.store.retire(&app.cluster.node_id())).await;
        // This ends the sockets that were passed on to other nodes.
        app.cluster.nodes.send_replace(Vec::new());
    }
}

fn listen_for_peers(config: &Config, public: &Listener, is_shared: bool) -> Result<Listener> {
    let reachable =
        public.on_network().filter(|_| is_shared).map_or(Ipv4Addr::LOCALHOST.into(), |address| address.ip());
    let address = config.peer_address.unwrap_or((reachable, 0).into());
    Listener::bind(Some(&address.ip().to_string()), address.port())
        .map_err(|cause| Refusal::new("peer-address").with("address", address).with("cause", cause))
}
