use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use parlour_game::{Effort, Refusal, RuleValues};
use parlour_protocol::{Analysis, AnalysisRequest, Layout, StrategyChart};

use crate::coaching::Coaching;
use crate::http::caller::Me;
use crate::http::reply::Reply;

pub(super) async fn analyse(
    State(coaching): State<Arc<Coaching>>,
    me: Option<Me>,
    Json(request): Json<AnalysisRequest>,
) -> Reply<Json<Analysis>> {
    // A Blackjack hand has no board to show, so its answer is always advice.
    if !request.advise && !matches!(request.layout, Layout::Blackjack(_)) {
        return Ok(Json(
            coaching
                .look_up(move |review_store| review_store.coach().analyse(&request, &Effort::default()))
                .await?,
        ));
    }
    let Me(me) = me.ok_or(Refusal::unauthorized("token-needed"))?;
    let engines = &coaching.engines;
    let pool = if request.round > Some(0) { &engines.deepening } else { &engines.advice };
    let analysis = coaching.consult_guarded(pool, &me, move |review_store, guarded, effort| {
        let coach = review_store.coach();
        if guarded.is_empty() || matches!(request.layout, Layout::Blackjack(_)) {
            return coach.analyse(&request, effort);
        }
        let shown = coach.analyse(&AnalysisRequest { advise: false, ..request.clone() }, effort)?.view;
        shown.iter().try_for_each(|view| guarded.check_view(view))?;
        let mut analysis = coach.analyse(&request, effort)?;
        if let (Some(view), Some(search)) = (&shown, &mut analysis.search) {
            search.lines.iter_mut().for_each(|line| guarded.shorten(view, line));
        }
        Ok(analysis)
    });
    Ok(Json(analysis.await?))
}

pub(super) async fn chart(
    State(coaching): State<Arc<Coaching>>,
    Me(me): Me,
    Json(changes): Json<RuleValues>,
) -> Reply<Json<StrategyChart>> {
    Ok(Json(
        coaching
            .consult(&me, move |review_store, effort| review_store.coach().chart(&changes, effort))
            .await?,
    ))
}
