//! What only a player may see or do.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use futures_util::{StreamExt, stream};
use parlour_protocol::TableSummary;
use parlour_store::Page;
use serde_json::json;

use super::caller::Me;
use super::reply::Reply;
use super::scores::profile_of;
use crate::Result;
use crate::app::App;
use crate::room::Seating;

/// How many games an export holds in memory at once.
const EXPORT_PAGE: u32 = 10;

pub(super) async fn tables(State(app): State<Arc<App>>, Me(me): Me) -> Reply<Json<Vec<TableSummary>>> {
    let tables = app.store.tables_of(&me).await?.into_iter();
    Ok(Json(tables.filter_map(|(id, state)| Some(Seating::from_json(&state).ok()?.summary(id))).collect()))
}

pub(super) async fn delete(State(app): State<Arc<App>>, Me(me): Me) -> Reply<StatusCode> {
    app.store.delete_player(&me).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// One JSON object, whose `games` are written as they are read.
pub(super) async fn export(State(app): State<Arc<App>>, Me(me): Me) -> Reply<impl IntoResponse> {
    let mut head =
        json!({ "format": "parlour-export", "version": 1, "profile": profile_of(&app, me.clone()).await? });
    head["coach"] = super::coach::export(&app, &me).await?;
    let mut head = head.to_string();
    head.pop();
    let games = stream::try_unfold(Some(0), move |offset| {
        let (app, me) = (Arc::clone(&app), me.clone());
        async move {
            let Some(offset) = offset else { return Result::Ok(None) };
            export_games(&app, &me, offset).await.map(Some)
        }
    });
    let piece = |text: String| stream::iter([Result::Ok(text)]);
    let body = Body::from_stream(piece(head + ",\"games\":[").chain(games).chain(piece("]}\n".into())));
    let disposition = "attachment; filename=\"parlour-export.json\"";
    Ok(([(header::CONTENT_TYPE, "application/json"), (header::CONTENT_DISPOSITION, disposition)], body))
}

async fn export_games(app: &App, me: &str, offset: u32) -> Result<(String, Option<u32>)> {
    let page = app.store.history(Some(me), None, Page { offset, limit: EXPORT_PAGE }).await?;
    let mut text = String::new();
    for summary in page.items {
        let record = app.store.game(&summary.id).await?.map_or("null".into(), |saved| saved.record);
        let comma = if offset == 0 && text.is_empty() { "" } else { "," };
        text += &format!("{comma}\n{{\"summary\":{},\"record\":{record}}}", json!(summary));
    }
    Ok((text, page.next))
}
