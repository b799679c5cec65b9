//! The coach, on games that the tests play for it.

mod analysis;
mod drills;
mod games;
mod ledger;
mod reasons;
