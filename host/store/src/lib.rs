//! Keeps Parlour's tables, games and scores in SQLite or PostgreSQL. Internal: its API may change in any release.
//!
//! Every method of [`Store`] returns a [`Pending`] answer: await it, or block on it with [`Pending::wait`].
//! A write is durable once it is answered.
//!
//! To keep something new, add a file to `migrations/` and list it in `migrations.rs`, then add a module with an
//! `impl Store` that calls `self.read` or `self.write`; `notices.rs` is a short example. Rows that refer to a
//! player or a game `ON DELETE CASCADE` go when the player deletes their data; `deletion.rs` takes long lists in steps.

mod admissions;
mod backend;
mod backup;
mod brought;
mod chat;
mod club;
mod codes;
mod collections;
mod connector;
mod credit;
mod deletion;
mod draft;
mod drills;
mod event_lists;
mod events;
mod evictions;
mod export;
mod games;
mod journal;
mod libpq;
mod library_rows;
mod location;
mod members;
mod merging;
mod migrations;
mod nodes;
mod notices;
mod opening_lines;
mod organising;
mod ownership;
mod played_games;
mod players;
mod pushes;
mod queue;
mod ratings;
mod review_body;
mod reviews;
mod scores;
mod sql;
mod store;
mod tables;
mod work_queue;

pub use backup::{back_up, restore};
pub use brought::{Bringing, BroughtGame};
pub use collections::{LibraryLimits, NewCollection, VisibleLibrary};
pub use draft::Draft;
pub use drills::{DrillCounts, StoredDrill};
pub use event_lists::DailyRecord;
pub use events::StoredEvent;
pub use evictions::Eviction;
pub use games::SavedGame;
pub use libpq::{PostgresAddress, may_hold_password};
pub use location::Location;
pub use nodes::{Node, NodeId};
pub use notices::Notices;
pub use organising::Organising;
pub use ownership::{OwnedTable, Whereabouts};
pub use played_games::PlayedStamp;
pub use pushes::{Delivery, DuePush};
pub use queue::{Pairing, Ticket};
pub use reviews::{Lessons, StoredTally};
pub use scores::{Page, Viewer};
pub use store::Store;
pub use tables::{Lease, TableRow};
pub use work_queue::Pending;

type Result<T> = std::result::Result<T, parlour_game::Refusal>;
