//! What a set-up form needs.

use std::sync::{Arc, LazyLock};

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::Response;
use parlour_any::{AnyRules, GameKind};
use parlour_protocol::{GameInfo, Phrase, RulesQuery, RulesVerdict};
use parlour_text::how_to_play;

use super::caching::FixedBody;
use super::reply::Reply;
use crate::Result;
use crate::engines::{Asker, Engines};

/// The home page asks for it, so it counts towards that page's size.
static GAMES: LazyLock<FixedBody> = LazyLock::new(|| {
    let games: Vec<GameInfo> = GameKind::ALL.iter().map(|&game| game.into()).collect();
    FixedBody::new("application/json", serde_json::to_string(&games).expect("it has only text keys"))
});

pub(super) async fn list(headers: HeaderMap) -> Response {
    GAMES.answer(&headers)
}

pub(super) async fn explain(Json(query): Json<RulesQuery>) -> Reply<Json<Vec<Vec<Phrase>>>> {
    Ok(Json(how_to_play(&rules_of(&query)?)))
}

fn rules_of(query: &RulesQuery) -> Result<AnyRules> {
    let preset = match &query.preset {
        Some(name) => AnyRules::preset(query.game, name)?,
        None => AnyRules::default_for(query.game),
    };
    preset.with(&query.rules)
}

pub(super) async fn check(
    State(engines): State<Arc<Engines>>,
    asker: Asker,
    Json(query): Json<RulesQuery>,
) -> Reply<Json<RulesVerdict>> {
    let rules = rules_of(&query)?;
    let (preset, values) = (rules.preset_name().map(str::to_owned), rules.values());
    let value = engines.chores.run(asker, move |coach, effort| coach.value(&rules, effort))?.await?;
    Ok(Json(RulesVerdict { preset, rules: values, value }))
}
