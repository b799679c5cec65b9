//! The messages between a table and its front ends, local or across a socket.
//!
//! This crate is internal to Parlour: its Rust API may change in any release. The JSON that it
//! describes is kept, and the browser's type declarations are generated from it.

mod analysis;
mod brought;
mod category;
mod client;
mod club;
mod counting;
mod digest;
mod event;
mod http;
mod identity;
mod ids;
mod library;
mod lobby;
mod name;
mod person;
mod phrase;
mod play;
mod practice;
mod push;
mod review;
mod server;
mod strength;
mod talk;
mod timestamp;
mod wording;

pub use analysis::{
    Analysis, AnalysisRequest, BlackjackLayout, ChartEntry, ChartRow, ChartSection, Imported, Layout,
    OthelloLayout, OthelloSearch, ReviewRequest, ScorePad, SearchDepth, StrategyChart, Upload,
};
pub use brought::{BroughtSummary, Renaming};
pub use category::Category;
pub use client::{ClientMessage, Request, SubscriptionId};
pub use club::{
    Club, DailyChallenge, HeadToHead, LoggedAct, Member, MemberInfo, OpenTable, OrganiserAct, RatingPoint,
    SeasonStanding,
};
pub use counting::{
    CountReport, CountRow, Counter, CountingResult, CountingTrial, IndexRow, Lesson, LessonFrame, LessonKind,
    LessonWish, Measured, Question, RampResult, RuleEffect, Skill,
};
pub use digest::Bytes32;
pub use event::{
    AttemptState, BoardInfo, BoardResult, Comparison, EntrantInfo, EventCommand, EventEntry, EventFormat,
    EventPlan, EventStatus, EventSummary, EventView, SharedChoice, SharedPosition, Standing,
};
pub use http::{
    ApiError, Best, GameSummary, Glance, LONGEST_REQUEST, Paged, Profile, Rating, RatingChange, RulesQuery,
    RulesVerdict, ScoreTable, SeatResult, ServerInfo, TableSummary,
};
pub use identity::{CookieRequest, Identity, OneTimeCode, PrivateLink};
pub use ids::{CollectionId, EventId, GameId, PlayerId, TableId};
pub use library::{
    Collection, Exploration, ExploredMove, ImportProgress, KeptLine, LibraryContents, LibraryEntry,
    LibraryImport, LibraryPart, LibraryPlayer, LibraryQuery, OpeningLine, OpeningLines, Outcomes,
    SkippedGame,
};
pub use lobby::{AbsenceRule, GameInfo, PresetInfo, SeatInfo, SeatPlan, TableInfo, TablePlan, TableStatus};
pub use name::{Name, checked_title};
pub use person::Person;
pub use phrase::{Phrase, PhraseArgument};
pub use play::{Clock, ClockReading, Event, GameResult, Mark, Player, Prompt, Reason, TableEvent, Update};
pub use practice::{
    Drill, DrillAnswer, DrillKey, DrillResult, DrillSummary, DrillWish, Progress, ProgressPoint,
};
pub use push::{PushNotice, PushSubscription};
pub use review::{
    Currency, Decision, Grade, GraphPoint, Ledger, Review, ReviewState, ReviewStatus, RulesValue, Study,
    Verdict, Warning, WinChances,
};
pub use server::ServerMessage;
pub use strength::{NextLevel, bot_strength};
pub use talk::{Offer, OfferKind, QuickPhrase, Remark, Words};
pub use timestamp::Timestamp;
pub use wording::{Cast, card_face, player_label, seat_labels, yes_or_no};

/// The version that a client names in its `hello`.
pub const VERSION: u32 = 1;
