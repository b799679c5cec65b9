//! Hosts tables for browsers and terminals. This crate is internal to Parlour: its API may change in any release.
//!
//! A request comes in through `listener` and `http`. A `socket` asks the `lobby` for a table, and is attached to
//! its `room`: the one task that changes that table, stores each change and then tells of it. If another node owns
//! the table, `cluster` stands in for the room. Engines work on the threads of `engines`.

mod app;
mod cluster;
mod config;
mod engines;
mod http;
mod identity;
mod limits;
mod listener;
mod lobby;
mod metrics;
mod room;
mod server;
mod socket;
mod throttle;
mod tls;
mod wire;

pub use config::{Config, Prefix};
pub use limits::Limits;
pub use listener::Listener;
pub use server::Server;
pub use tls::Tls;

type Result<T, E = parlour_game::Refusal> = std::result::Result<T, E>;
