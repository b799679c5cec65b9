//! The library of Othello games.

use std::convert::Infallible;
use std::sync::Arc;

use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::{FromRequest, Path, Query, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use parlour_game::Refusal;
use parlour_library::{Import, Library};
use parlour_protocol::{
    CollectionId, Exploration, ImportProgress, LibraryContents, LibraryEntry, LibraryImport, LibraryPlayer,
    LibraryQuery, Paged, PlayerId,
};
use serde::Deserialize;
use tokio::sync::mpsc::{self, UnboundedReceiver};

use super::files;
use crate::Result;
use crate::coaching::Coaching;
use crate::engines::Asker;
use crate::http::caller::Me;
use crate::http::reply::Reply;
use crate::http::scores::Listing;

pub(super) async fn contents(
    State(coaching): State<Arc<Coaching>>,
    Me(me): Me,
) -> Reply<Json<LibraryContents>> {
    let store = coaching.library.store();
    let visible = store.visible_library(&me).await?;
    let is_organiser = store.member_info(&me).await?.is_some_and(|member| member.is_organiser);
    Ok(Json(LibraryContents { collections: visible.collections, played: visible.played.games, is_organiser }))
}

pub(super) async fn explore(
    State(coaching): State<Arc<Coaching>>,
    Me(me): Me,
    Query(query): Query<LibraryQuery>,
) -> Reply<Json<Exploration>> {
    coaching.check_allowed(&me).await?;
    Ok(Json(coaching.search(me, move |library, me| library.explore(me, &query)).await?))
}

pub(super) async fn games(
    State(coaching): State<Arc<Coaching>>,
    Me(me): Me,
    Query(query): Query<LibraryQuery>,
    Query(listing): Query<Listing>,
) -> Reply<Json<Paged<LibraryEntry>>> {
    if query.position.is_some() {
        coaching.check_allowed(&me).await?;
    }
    Ok(Json(coaching.search(me, move |library, me| library.games(me, &query, listing.page())).await?))
}

#[derive(Deserialize)]
pub(super) struct Typed {
    #[serde(default)]
    name: String,
}

pub(super) async fn players(
    State(coaching): State<Arc<Coaching>>,
    Me(me): Me,
    Query(Typed { name }): Query<Typed>,
) -> Reply<Json<Vec<LibraryPlayer>>> {
    Ok(Json(coaching.search(me, move |library, me| library.players(me, &name)).await?))
}

pub(super) async fn remove(
    State(coaching): State<Arc<Coaching>>,
    Me(me): Me,
    Path(id): Path<CollectionId>,
) -> Reply<StatusCode> {
    coaching.library.store().remove_collection(&id, &me).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The body is read only once there is room for it. The import goes on to its end if the client hangs up.
pub(super) async fn import(
    State(coaching): State<Arc<Coaching>>,
    Me(me): Me,
    request: Request,
) -> Reply<Response> {
    let room =
        Arc::clone(&coaching.uploads).try_acquire_owned().map_err(|_| Refusal::try_again("engines-busy"))?;
    let body = match Bytes::from_request(request, &()).await {
        Ok(body) => body,
        Err(rejection) => return Ok(rejection.into_response()),
    };
    let (library, (reports, heard)) = (Arc::clone(&coaching.library), mpsc::unbounded_channel());
    let last_report = reports.clone();
    let job = coaching.engines.chores.run_in_turns(Asker::Player(me.clone()), move |turn, _| {
        import_body(&library, me, body, &mut |progress| {
            let _ = reports.send(progress);
            turn.give_way();
        })
    })?;
    tokio::spawn(async move {
        let outcome = job.await;
        drop(room);
        let _ = last_report.send(outcome.unwrap_or_else(|refusal| ImportProgress::Failed { refusal }));
    });
    Ok(json_lines(heard))
}

fn import_body(
    library: &Library,
    importer: PlayerId,
    body: Bytes,
    progress: &mut dyn FnMut(ImportProgress),
) -> Result<ImportProgress> {
    let LibraryImport { files, club } =
        serde_json::from_slice(&body).map_err(|cause| Refusal::new("bad-message").with("cause", cause))?;
    drop(body);
    let (names, files) = files::decode(files)?;
    let [(file_name, bytes)] = files.try_into().map_err(|_| Refusal::new("library-one-file"))?;
    library.import(
        Import { importer: super::player(importer), for_club: club, file_name, bytes, names },
        progress,
    )
}

fn json_lines(mut reports: UnboundedReceiver<ImportProgress>) -> Response {
    let line = |report: ImportProgress| Ok::<_, Infallible>(format!("{}\n", serde_json::json!(report)));
    let lines = stream::poll_fn(move |context| reports.poll_recv(context).map(|report| report.map(line)));
    // nginx would otherwise hold every line back until the last.
    ([("content-type", "application/x-ndjson"), ("x-accel-buffering", "no")], Body::from_stream(lines))
        .into_response()
}
