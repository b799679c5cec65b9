use std::sync::Arc;

use axum::Json;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use parlour_any::GameKind;
use parlour_protocol::{
    Bytes32, Drill, DrillAnswer, DrillResult, DrillSummary, DrillWish, OpeningLine, OpeningLines, Progress,
    Timestamp,
};

use crate::coaching::Coaching;
use crate::http::caller::Me;
use crate::http::reply::Reply;

pub(super) async fn summaries(
    State(coaching): State<Arc<Coaching>>,
    Me(me): Me,
) -> Reply<Json<Vec<DrillSummary>>> {
    let all = coaching.look_up(move |review_store| {
        GameKind::ALL.iter().map(|&game| review_store.summary(&me, game, Timestamp::now())).collect()
    });
    Ok(Json(all.await?))
}

pub(super) async fn next(
    State(coaching): State<Arc<Coaching>>,
    Me(me): Me,
    Json(wish): Json<DrillWish>,
) -> Reply<Json<Drill>> {
    let (player, seed) = (me.clone(), Bytes32::random().to_u64() as u32);
    let drill = coaching.consult(&me, move |review_store, effort| {
        review_store.next_drill(&player, &wish, seed, Timestamp::now(), effort)
    });
    Ok(Json(drill.await?))
}

pub(super) async fn answer(
    State(coaching): State<Arc<Coaching>>,
    Me(me): Me,
    Json(answer): Json<DrillAnswer>,
) -> Reply<Json<DrillResult>> {
    let player = super::player(me.clone());
    Ok(Json(
        coaching
            .consult(&me, move |review_store, effort| {
                review_store.answer(&player, &answer, Timestamp::now(), effort)
            })
            .await?,
    ))
}

pub(super) async fn progress(
    State(coaching): State<Arc<Coaching>>,
    Me(me): Me,
) -> Reply<Json<Vec<Progress>>> {
    let all = coaching.look_up(move |review_store| {
        GameKind::ALL.iter().map(|&game| review_store.progress(&me, game)).collect()
    });
    Ok(Json(all.await?))
}

pub(super) async fn lines(State(coaching): State<Arc<Coaching>>, Me(me): Me) -> Reply<Json<OpeningLines>> {
    Ok(Json(coaching.look_up(move |review_store| review_store.opening_lines(&me, Timestamp::now())).await?))
}

pub(super) async fn add_line(
    State(coaching): State<Arc<Coaching>>,
    Me(me): Me,
    Json(line): Json<OpeningLine>,
) -> Reply<StatusCode> {
    coaching
        .look_up(move |review_store| review_store.add_line(super::player(me), line, Timestamp::now()))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

pub(super) async fn remove_line(
    State(coaching): State<Arc<Coaching>>,
    Me(me): Me,
    Query(line): Query<OpeningLine>,
) -> Reply<StatusCode> {
    coaching
        .look_up(move |review_store| review_store.remove_line(super::player(me), line, Timestamp::now()))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}
