//! The coach's routes: reviews, drills, progress, analysis, games from elsewhere and the library.

mod analysis;
mod counting;
mod files;
mod library;
mod practice;
mod reviews;

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{delete, get, post};
use parlour_protocol::{Person, PlayerId};

use crate::coaching::Coaching;
use crate::identity;

/// Any one game that can be uploaded, as a JSON string: some 10,000 rounds of Blackjack.
const MAX_GAME_BYTES: usize = 16 << 20;
/// 8 MiB of files, in Base64.
const MAX_UPLOAD_BYTES: usize = 11 << 20;
/// 32 MiB of files, in Base64: nearly 500,000 games of WTHOR.
const MAX_LIBRARY_BYTES: usize = 43 << 20;

pub(super) fn routes() -> Router<Arc<Coaching>> {
    Router::new()
        .route("/api/reviews", post(reviews::request).layer(DefaultBodyLimit::max(MAX_GAME_BYTES)))
        .route("/api/reviews/{id}", get(reviews::status))
        .route("/api/reviews/{id}/decisions/{number}", get(reviews::study).post(reviews::try_again))
        .route("/api/reviews/{id}/deepen", post(reviews::deepen))
        .route("/api/reviews/{id}/against", get(reviews::against))
        .route("/api/reviews/{id}/export/{format}", get(reviews::export))
        .route("/api/imports", post(files::import).layer(DefaultBodyLimit::max(MAX_UPLOAD_BYTES)))
        .route("/api/analysis", post(analysis::analyse))
        .route("/api/chart", post(analysis::chart))
        .route("/api/rules/effects", post(counting::rule_effects))
        .route("/api/counting/indices", post(counting::indices))
        .route("/api/counting/simulation", post(counting::simulation))
        .route("/api/counting/lesson", post(counting::lesson))
        .route("/api/drills", get(practice::summaries))
        .route("/api/drills/next", post(practice::next))
        .route("/api/drills/answer", post(practice::answer))
        .route("/api/progress", get(practice::progress))
        .route("/api/lines", get(practice::lines).post(practice::add_line).delete(practice::remove_line))
        .route("/api/library", get(library::contents))
        .route(
            "/api/library/collections",
            post(library::import).layer(DefaultBodyLimit::max(MAX_LIBRARY_BYTES)),
        )
        .route("/api/library/collections/{id}", delete(library::remove))
        .route("/api/library/games", get(library::games))
        .route("/api/library/players", get(library::players))
        .route("/api/library/explore", get(library::explore))
}

/// The name counts only for someone whom the store has not met.
fn player(id: PlayerId) -> Person {
    Person { name: identity::default_name(&id), id }
}
