//! Puts the layers together, and runs them.

use std::fs::File;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use parlour_game::Refusal;
use parlour_library::Library;
use parlour_reviews::ReviewStore;
use parlour_store::{Location, Store};
use serde::Serialize;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::time::{sleep, timeout};

use crate::clock::Clock;
use crate::coaching::Coaching;
use crate::config::Config;
use crate::engines::Engines;
use crate::events::Events;
use crate::forwarding::Forwarder;
use crate::gate::Gate;
use crate::http::{self, Front};
use crate::listener::Listener;
use crate::lobby::Lobby;
use crate::membership::Membership;
use crate::notices::NoticeBoard;
use crate::push::Pusher;
use crate::queue::Queue;
use crate::replays::Replays;
use crate::room::{RematchRequest, RoomServices};
use crate::socket::SocketServices;
use crate::throttle::Throttle;
use crate::{Result, jobs};

/// With a round every quarter of a lease, a dead node's tables are adopted within 10 seconds.
const SHARED_LEASE: Duration = Duration::from_secs(8);
/// A server on SQLite is nearly always alone, and needn't keep its disk awake.
const LONE_LEASE: Duration = Duration::from_secs(120);
/// How long stopping waits for the database, at each of its two steps.
const STOPPING: Duration = Duration::from_secs(3);

/// The server's address on one network.
#[derive(Clone, Debug, Serialize)]
pub struct NetworkUrl {
    pub adapter: String,
    pub url: String,
}

/// A server that has its port, its lease and its tables, and is ready to run.
///
/// Its futures are boxed. Otherwise their code would be compiled in the caller's crate, which is optimised less.
pub struct Server {
    front: Arc<Front>,
    sockets: Arc<SocketServices>,
    pusher: Arc<Pusher>,
    rematches: UnboundedReceiver<RematchRequest>,
    listener: Listener,
    plain: Option<Listener>,
    peers: Listener,
    url: String,
    network_url: Option<String>,
    other_urls: Vec<NetworkUrl>,
    _claim: Option<File>,
}

impl Server {
    /// Joins the database's other nodes, if any, and resumes the tables that have none.
    pub fn start(listener: Listener, store: Store, config: Config) -> BoxFuture<'static, Result<Self>> {
        Box::pin(Self::assemble(listener, store, config))
    }

    async fn assemble(listener: Listener, store: Store, mut config: Config) -> Result<Self> {
        config.limits.fit_to_open_files();
        let is_shared = matches!(store.location(), Location::Postgres(_));
        let peers = listen_for_peers(&config, &listener, is_shared)?;
        let name = SocketAddr::new(peers.address().ip(), listener.address().port());
        let name = format!("{name} {}", listener.address().ip());
        let claim = store.take_over(&name).await?;
        let lease = config.lease.unwrap_or(if is_shared { SHARED_LEASE } else { LONE_LEASE });
        let membership = Membership::new(name, peers.on_network().unwrap_or(peers.local()), lease);
        let clock = Clock::new(store.running_time().await?);
        store.register(&membership.node(), lease, clock.running()).await?;
        let scheme = if config.tls.is_some() { "https" } else { "http" };
        let url_of = |address| format!("{scheme}://{address}{}", config.prefix);
        let (url, network_url) = (url_of(listener.local()), listener.on_network().map(url_of));
        let others = listener.on_other_networks().into_iter();
        let other_urls =
            others.map(|(adapter, address)| NetworkUrl { adapter, url: url_of(address) }).collect();
        let (ask_for_rematch, rematches) = mpsc::unbounded_channel();
        let lobby = new_lobby(&config, store, clock, membership, ask_for_rematch);
        while jobs::adopt_tables(&lobby).await? {}
        lobby.services.membership.wake();
        let sockets = new_socket_services(&config, lobby);
        let pusher = Pusher::new(sockets.store.clone(), config.push_rule);
        let front = new_front(config, &sockets, Arc::clone(&pusher), network_url.as_deref());
        Ok(Self {
            front,
            sockets,
            pusher,
            rematches,
            listener,
            plain: None,
            peers,
            url,
            network_url,
            other_urls,
            _claim: claim,
        })
    }

    /// Also answers on this port, as on its own. With a certificate by ACME, that redirects plain HTTP.
    pub fn add_plain_port(&mut self, listener: Listener) {
        self.plain = Some(listener);
    }

    /// The address for this machine, without a final slash.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// The address for others on the network, if the server listens there.
    pub fn network_url(&self) -> Option<&str> {
        self.network_url.as_deref()
    }

    /// Its addresses on the less likely networks, such as a container's or a VPN's.
    pub fn other_urls(&self) -> &[NetworkUrl] {
        &self.other_urls
    }

    /// Serves until `stop` is ready. Then it finishes the commits under way, and hands its tables back.
    pub fn run(self, stop: BoxFuture<'static, ()>) -> BoxFuture<'static, ()> {
        Box::pin(self.serve(stop))
    }

    async fn serve(self, stop: BoxFuture<'static, ()>) {
        let Self { front, sockets, pusher, rematches, listener, plain, peers, _claim, .. } = self;
        let SocketServices { store, membership, lobby, queue, notices, events, .. } = &*sockets;
        let serve_plain = async {
            match &plain {
                Some(plain) => http::serve(&front, &plain.socket).await,
                None => std::future::pending().await,
            }
        };
        tokio::select! {
            () = serve_plain => {}
            () = http::serve(&front, &listener.socket) => {}
            () = lobby.forwarder.receive(&peers.socket) => {}
            () = queue.announce_pairings() => {}
            () = notices.watch() => {}
            () = pusher.run() => {}
            () = events.feed.watch() => {}
            () = jobs::close_events(events) => {}
            () = jobs::watch_evictions(lobby) => {}
            () = jobs::keep_lease(lobby, queue) => {}
            () = jobs::keep_time(lobby) => {}
            () = jobs::open_rematches(lobby, rematches) => {}
            () = jobs::tidy_up(lobby) => {}
            () = stop => {}
        }
        let stopped_at = lobby.services.clock.running();
        drop((listener, plain, peers));
        queue.dismiss_all();
        let stop_rooms = async {
            while !lobby.rooms.is_empty() {
                lobby.rooms.stop_all();
                sleep(Duration::from_millis(20)).await;
            }
        };
        let _ = timeout(STOPPING, stop_rooms).await;
        let _ = timeout(STOPPING, store.retire(&membership.node_id(), stopped_at)).await;
        // This ends the sockets that were passed on to other nodes.
        membership.nodes.send_replace(Vec::new());
    }
}

fn new_lobby(
    config: &Config,
    store: Store,
    clock: Arc<Clock>,
    membership: Membership,
    rematches: UnboundedSender<RematchRequest>,
) -> Arc<Lobby> {
    let services = Arc::new(RoomServices {
        library: Arc::new(Library::new(store.clone(), config.limits.of_library())),
        store,
        clock,
        membership: Arc::new(membership),
        engines: Arc::new(Engines::new(config)),
        replays: Replays::new(config.threads / 2),
        metrics: Arc::default(),
        rematches,
        sleep_after: config.sleep_after,
        sleeping: 0.into(),
        most_sleeping: config.limits.sleeping_tables,
    });
    let (rooms, throttle) = (Arc::default(), Throttle::new(&config.limits));
    let forwarder = Arc::new(Forwarder {
        membership: Arc::clone(&services.membership),
        rooms: Arc::clone(&rooms),
        throttle: Arc::clone(&throttle),
        metrics: Arc::clone(&services.metrics),
        message_bytes: config.limits.message_bytes as usize,
    });
    let (limits, tables_per_player) = (config.host_limits(), config.limits.tables_per_player);
    Arc::new(Lobby { services, rooms, forwarder, throttle, limits, tables_per_player })
}

fn new_socket_services(config: &Config, lobby: Arc<Lobby>) -> Arc<SocketServices> {
    let RoomServices { store, clock, membership, metrics, engines, .. } = &*lobby.services;
    let review_store = ReviewStore::new(store.clone(), Arc::clone(&engines.coach));
    Arc::new(SocketServices {
        limits: config.limits.clone(),
        gate: Arc::new(Gate::new(config.passphrase.clone(), Arc::clone(&lobby.throttle), store.clone())),
        throttle: Arc::clone(&lobby.throttle),
        metrics: Arc::clone(metrics),
        store: store.clone(),
        membership: Arc::clone(membership),
        queue: Queue::new(store.clone(), Arc::clone(membership), Arc::clone(&lobby)),
        notices: NoticeBoard::new(store.clone(), Arc::clone(clock)),
        events: Events::new(review_store, Arc::clone(engines)),
        lobby,
    })
}

fn new_front(
    config: Config,
    sockets: &Arc<SocketServices>,
    pusher: Arc<Pusher>,
    network_url: Option<&str>,
) -> Arc<Front> {
    let engines = Arc::clone(&sockets.lobby.services.engines);
    let review_store = ReviewStore::new(sockets.store.clone(), Arc::clone(&engines.coach));
    let library = Arc::clone(&sockets.lobby.services.library);
    let coaching = Coaching::new(review_store, library, engines, &config.limits);
    let router = http::router(&config, Arc::clone(sockets), coaching, pusher, network_url);
    Arc::new(Front {
        config,
        router,
        throttle: Arc::clone(&sockets.throttle),
        metrics: Arc::clone(&sockets.metrics),
    })
}

fn listen_for_peers(config: &Config, public: &Listener, is_shared: bool) -> Result<Listener> {
    let reachable =
        public.on_network().filter(|_| is_shared).map_or(Ipv4Addr::LOCALHOST.into(), |address| address.ip());
    let address = config.peer_address.unwrap_or((reachable, 0).into());
    Listener::bind(Some(&address.ip().to_string()), address.port())
        .map_err(|cause| Refusal::new("peer-address").with("address", address).with("cause", cause))
}
