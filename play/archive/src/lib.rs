//! Files of games: Parlour's records, and for Othello also transcripts, GGF, PGN and WTHOR.
//!
//! An [`Archive`] tells the format by the content and yields one game at a time, so a bad game does not
//! stop the rest. A [`Writer`] writes them out again.
//!
//! This crate is internal to Parlour: its Rust API may change in any release.

mod archive;
mod encoding;
mod game;
mod ggf;
mod pgn;
mod records;
mod spreadsheet;
mod transcript;
mod writer;
mod wthor;

pub use archive::{Archive, Entry};
pub use game::{ArchivedGame, OthelloGame};
pub use ggf::read_ggf;
pub use writer::{Format, Writer};
pub use wthor::NameFiles;

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 64 << 20;
