//! The messages between a table and its front ends, local or across a socket.
//!
//! This crate is internal to Parlour: its Rust API may change in any release. The JSON that it
//! describes is kept, and the browser's type declarations are generated from it.

mod analysis;
mod client;
mod digest;
mod http;
mod lobby;
mod name;
mod phrase;
mod play;
mod practice;
mod review;
mod server;

pub use analysis::{
    Analysis, AnalysisRequest, BlackjackLayout, ChartEntry, ChartRow, ChartSection, Imported, Layout,
    OthelloLayout, ReviewRequest, ScorePad, StrategyChart, Upload,
};
pub use client::ClientMessage;
pub use digest::Bytes32;
pub use http::{
    ApiError, Best, GameSummary, Paged, Profile, Rating, RatingChange, RulesQuery, RulesVerdict, SeatResult,
    ServerInfo, TableSummary,
};
pub use lobby::{GameInfo, PresetInfo, SeatInfo, SeatPlan, TableInfo, TablePlan, TableStatus};
pub use name::Name;
pub use phrase::{Phrase, PhraseArgument};
pub use play::{Clock, ClockReading, Event, GameResult, Mark, Player, Prompt, Reason, TableEvent, Update};
pub use practice::{
    Drill, DrillAnswer, DrillKey, DrillResult, DrillSummary, DrillWish, Progress, ProgressPoint,
};
pub use review::{
    Currency, Decision, Grade, GraphPoint, Ledger, Review, ReviewState, ReviewStatus, RulesValue, Study,
    Verdict, Warning,
};
pub use server::ServerMessage;

/// The version that a client names in its `hello`.
pub const VERSION: u32 = 1;
