//! Parlour in a terminal, line by line and full screen.
//!
//! A [`Session`] is a table, on this machine or on a server. Either way it speaks the protocol's
//! messages, so each of the two modes is written once, and neither holds a rule.
//!
//! This crate is internal to Parlour: its API may change in any release.

mod advice;
mod ascii;
mod columns;
mod environment;
mod line;
mod mailbox;
mod paint;
mod printer;
mod screen;
mod session;
mod table_state;
mod talking;
mod words;

pub(crate) use advice::value_text;
pub use advice::{advice_table, advice_table_with_lines, unit_name};
pub use ascii::locale_needs_ascii;
pub use columns::{Align, columns, width, wrap};
pub use environment::{Environment, own_name};
pub(crate) use line::ask_lines;
pub use line::{Ending, Lines, Stop, picture, play_by_line};
pub use paint::{Paint, Tone};
pub use printer::Printer;
pub use screen::{can_fill_screen, open_menu, play_full_screen};
pub use session::{LocalGame, LocalPlan, Outline, Session, UnfinishedGame, Visit};

/// Property tests try the same cases at every run.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
