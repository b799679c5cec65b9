//! One [`Coach`] over the three engines: bots, hints, the tutor, reviews, drills and analysis.
//!
//! Every call blocks while an engine works, so a server makes it on a pool. The work is generic; what a game
//! adds is in `games/`.
//!
//! This crate is internal to Parlour: its Rust API may change in any release.

mod coach;
mod desk;
mod games;
mod words;

pub use coach::Coach;
pub use words::{sentences, word};
