//! One [`Coach`] over the three engines: bots, hints, the tutor, reviews, drills and analysis.
//!
//! Every call blocks while an engine works, so a server makes it on a pool. The work is generic; what a game
//! adds is in `games/`.
//!
//! This crate is internal to Parlour: its Rust API may change in any release.

mod analyser;
mod analysis;
mod coach;
mod drill;
mod games;
mod judge;
mod progress;
mod review;
mod words;

pub use analysis::record_of;
pub use coach::Coach;
pub use drill::{Exercise, Schedule, Starter, Topic};
pub use games::blackjack::{Standard, count_report, counting_result, ramp_of};
pub use games::othello::{LineDrill, Repertoire, name_opening};
pub use progress::{Tally, progress};
