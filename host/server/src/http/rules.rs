//! What a set-up form needs.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use parlour_any::{AnyRules, GameKind};
use parlour_protocol::{GameInfo, RulesQuery, RulesVerdict};

use super::reply::Reply;
use crate::app::App;

pub(super) async fn list() -> Json<Vec<GameInfo>> {
    Json(GameKind::ALL.iter().map(|&game| game.into()).collect())
}

pub(super) async fn check(
    State(app): State<Arc<App>>,
    Json(query): Json<RulesQuery>,
) -> Reply<Json<RulesVerdict>> {
    let preset = query
        .preset
        .map_or(Ok(AnyRules::default_for(query.game)), |name| AnyRules::preset(query.game, &name));
    let rules = preset?.with(&query.rules)?;
    let (preset, values) = (rules.preset_name().map(str::to_owned), rules.values());
    let value = app.engines.advice.run(move |coach, effort| coach.value(&rules, effort))?.await?;
    Ok(Json(RulesVerdict { preset, rules: values, value }))
}
