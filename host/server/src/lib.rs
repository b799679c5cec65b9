//! Hosts tables for browsers and terminals. This crate is internal to Parlour: its API may change in any release.
//!
//! The modules are layers, listed here from the bottom up. Each uses only those before it, and is handed the
//! parts that it needs; `server` puts them together.

// Settings and plain helpers.
mod tls;

mod outbound;

mod acme;

mod limits;

mod push_address;

mod prefix;
mod public_url;

mod config;

mod identity;

mod metrics;

mod wire;

mod throttle;

mod codes;
mod gate;

mod adapters;
mod listener;

// What one node has.
mod clock;

mod membership;

mod engines;

mod replays;

mod fair_play;

mod challenges;
mod preparation;
mod push;

// Tables, each run by one task on the node that owns it.
mod room;

mod forwarding;

mod lobby;

// Other things to wait for.
mod queue;

mod notices;

mod review_queue;

mod coaching;

mod events;
mod jobs;

// The ways in.
mod socket;

mod http;

mod server;

pub use acme::{CertificateNews, Certifier, Directory, Domain};
pub use config::Config;
pub use limits::Limits;
pub use listener::Listener;
pub use prefix::Prefix;
pub use public_url::PublicUrl;
pub use server::{NetworkUrl, Server};
pub use tls::Tls;

type Result<T, E = parlour_game::Refusal> = std::result::Result<T, E>;
