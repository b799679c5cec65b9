//! What only a player may see or do.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use parlour_protocol::TableSummary;

use super::caller::Me;
use super::reply::Reply;
use crate::app::App;
use crate::room::Seating;

pub(super) async fn tables(State(app): State<Arc<App>>, Me(me): Me) -> Reply<Json<Vec<TableSummary>>> {
    let tables = app.store.tables_of(&me).await?.into_iter();
    Ok(Json(tables.filter_map(|(id, state)| Some(Seating::from_json(&state).ok()?.summary(id))).collect()))
}

pub(super) async fn delete(State(app): State<Arc<App>>, Me(me): Me) -> Reply<StatusCode> {
    app.store.delete_player(&me).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub(super) async fn export(State(app): State<Arc<App>>, Me(me): Me) -> Reply<impl IntoResponse> {
    let body = Body::from_stream(app.store.export(&me).await?);
    let disposition = "attachment; filename=\"parlour-export.json\"";
    Ok(([(header::CONTENT_TYPE, "application/json"), (header::CONTENT_DISPOSITION, disposition)], body))
}
