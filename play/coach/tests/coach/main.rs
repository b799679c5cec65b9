//! The coach, on games that the tests play for it.

mod analysis;
mod counting;
mod drills;
mod games;
mod ledger;
mod openings;
mod reasons;
mod winning;
