//! The routes. A handler takes as its `State` only what it uses, and fails with a `Refusal`.

mod asker;
mod caching;
mod caller;
mod club;
mod coach;
mod connections;
mod cookie;
mod devices;
mod events;
mod files;
mod front;
mod me;
mod plain;
mod push;
mod reply;
mod rules;
mod scores;
mod status;
mod upgrade;

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{any, delete, get, post, put};
pub(crate) use connections::serve;
pub(crate) use front::Front;
use parlour_game::Refusal;
use parlour_protocol::{ServerInfo, VERSION};

use self::reply::Failure;
use crate::coaching::Coaching;
use crate::codes::Codes;
use crate::config::Config;
use crate::push::Pusher;
use crate::socket::SocketServices;

/// The largest body that a route takes, unless it says otherwise.
const MAX_BODY_BYTES: usize = 64 << 10;

pub(crate) fn router(
    config: &Config,
    sockets: Arc<SocketServices>,
    coaching: Arc<Coaching>,
    pusher: Arc<Pusher>,
    network_url: Option<&str>,
) -> Router {
    let of_store = Router::new()
        .route("/api/me", delete(me::delete))
        .route("/api/me/export", get(me::export))
        .route("/api/me/link", post(devices::link))
        .route("/api/brought", get(me::brought))
        .route("/api/brought/{id}", put(me::rename_brought).delete(me::remove_brought))
        .route("/api/players/{player}", get(scores::profile))
        .route("/api/players/{player}/games", get(scores::history))
        .route("/api/games/{id}", get(scores::game))
        .route("/api/games/{id}/record", get(scores::record))
        .route("/api/best/{game}", get(scores::tables))
        .route("/api/best/{game}/{preset}", get(scores::best))
        .route("/api/ratings/{game}", get(scores::ratings))
        .route("/api/club/season", get(club::season))
        .route("/api/club/log", get(club::log))
        .route("/api/club/members", get(club::members))
        .route("/api/club/members/{player}", get(club::member))
        .route("/api/club/organisers", post(club::accept_invitation))
        .with_state(sockets.store.clone());
    let of_events = Router::new()
        .route("/api/club", get(club::home))
        .route("/api/events", get(events::past).post(events::create))
        .route("/api/events/{event}", get(events::view).post(events::command))
        .route("/api/events/{event}/comparison", get(events::comparison))
        .route("/api/events/{event}/files/{file}", get(events::file))
        .with_state(Arc::clone(&sockets.events));
    let codes = Codes { store: sockets.store.clone(), throttle: Arc::clone(&sockets.throttle) };
    let guarded = Router::new()
        .route("/api/me/tables", get(me::tables).with_state(Arc::clone(&sockets.notices)))
        .route(
            "/api/me/push",
            get(push::key).put(push::subscribe).delete(push::unsubscribe).with_state(pusher),
        )
        .route("/api/me/code", post(devices::issue_code).with_state(codes.clone()))
        .route("/api/codes", post(devices::redeem_code).with_state(codes))
        .route("/api/rules/check", post(rules::check).with_state(Arc::clone(&coaching.engines)))
        .route("/api/rules/explain", post(rules::explain))
        .route("/api/club/acts", post(club::act).with_state(Arc::clone(&sockets.lobby.services)))
        .merge(of_store)
        .merge(of_events)
        .merge(coach::routes().with_state(coaching))
        .route_layer(axum::middleware::from_fn_with_state(
            Arc::clone(&sockets.gate),
            caller::check_passphrase,
        ));
    let metrics = get(status::metrics)
        .with_state(Arc::clone(&sockets))
        .route_layer(axum::middleware::from_fn_with_state(Arc::clone(&sockets.gate), caller::check_scraper));
    let info = ServerInfo {
        version: env!("CARGO_PKG_VERSION").into(),
        protocol: VERSION,
        passphrase: config.passphrase.is_some(),
        max_rounds: config.limits.rounds,
        network_url: network_url.map(|url| format!("{url}/")),
        public_url: config.public_url.as_ref().map(|url| format!("{url}/")),
    };
    Router::new()
        .route("/healthz", get(status::health).with_state(Arc::clone(&sockets.membership)))
        .route("/metrics", metrics)
        .route("/api/me/cookie", post(devices::cookie).with_state(sockets.store.clone()))
        .route("/ws", get(upgrade::socket).with_state((sockets, config.other_origins())))
        .route("/api/server", get(status::server).with_state(Arc::new(info)))
        .route("/api/text/{language}", get(files::catalogue))
        .route("/api/rules", get(rules::list))
        .merge(guarded)
        .route("/api/{*rest}", any(async || Failure::from(Refusal::missing("no-such-route"))))
        .fallback(get(files::file).with_state(config.files))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
}
