//! Blackjack over Go's `net/rpc`: [`serve`] answers Go's own client, and [`Client`] calls any such server.
//!
//! This crate is internal to Parlour, and its API may change in any release.

mod client;
mod server;
mod session;
mod wire;

pub use client::Client;
pub use server::{Limits, serve, serve_within};
pub use wire::read_commands;
