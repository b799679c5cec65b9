use std::sync::Arc;

use axum::body::{Bytes, HttpBody};
use axum::extract::{FromRequest, Path, Query, Request, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use parlour_archive::{ArchivedGame, Format};
use parlour_coach::{Coach, Exercise, Standard, record_of};
use parlour_game::{Effort, Refusal};
use parlour_protocol::{
    GameId, Layout, PlayerId, Review, ReviewRequest, ReviewState, ReviewStatus, Study, Verdict,
};
use parlour_reviews::{ReviewStore, Subject};
use parlour_store::Bringing;
use serde::Deserialize;

use crate::Result;
use crate::coaching::{Coaching, only_game};
use crate::engines::Asker;
use crate::fair_play::GuardedPositions;
use crate::http::caller::{Caller, Me};
use crate::http::reply::Reply;
use crate::review_queue::Wanted;

const SMALL_BODY_BYTES: u64 = 512 << 10;

/// It takes the whole request, so that no large body is read until there is room for it.
pub(super) async fn request(
    State(coaching): State<Arc<Coaching>>,
    Me(me): Me,
    request: Request,
) -> Reply<Response> {
    let is_small = request.body().size_hint().upper().is_some_and(|bytes| bytes <= SMALL_BODY_BYTES);
    let room = (!is_small).then(|| coaching.uploads.try_acquire());
    let _room = room.transpose().map_err(|_| Refusal::try_again("engines-busy"))?;
    let body = match Bytes::from_request(request, &()).await {
        Ok(body) => body,
        Err(rejection) => return Ok(rejection.into_response()),
    };
    let read = move |_: &ReviewStore| {
        serde_json::from_slice(&body).map_err(|cause| Refusal::new("bad-message").with("cause", cause))
    };
    let id = id_of(&coaching, &me, coaching.look_up(read).await?).await?;
    Ok(status_of(&coaching, Wanted { id, is_deep: false }, Some(&me), Asker::Player(me.clone())).await?)
}

/// Keeps a game from elsewhere.
async fn id_of(coaching: &Coaching, me: &PlayerId, request: ReviewRequest) -> Result<GameId> {
    let owner = super::player(me.clone());
    match request {
        ReviewRequest::Game { id } => Ok(id),
        ReviewRequest::Text { text, seat } => {
            let bring = move |review_store: &ReviewStore, _: &Effort| {
                review_store.bring(Bringing { record: only_game(&text)?, owner, seat, pad: None })
            };
            coaching.consult(me, bring).await
        }
        ReviewRequest::Layout { layout, seat } => {
            let bring = move |review_store: &ReviewStore, _: &Effort| {
                let record = record_of(&layout)?;
                let pad = if let Layout::Yahtzee(pad) = layout { Some(pad) } else { None };
                review_store.bring(Bringing { record, owner, seat, pad })
            };
            coaching.consult(me, bring).await
        }
    }
}

pub(super) async fn status(
    State(coaching): State<Arc<Coaching>>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<GameId>,
    me: Option<Me>,
) -> Reply<Response> {
    let me = me.map(|me| me.0);
    let asker = me.clone().map_or(Asker::Address(caller.address), Asker::Player);
    Ok(status_of(&coaching, Wanted { id, is_deep: false }, me.as_ref(), asker).await?)
}

/// How the deep review stands. Once it is done, it is the game's review.
pub(super) async fn deepen(
    State(coaching): State<Arc<Coaching>>,
    Path(id): Path<GameId>,
    Me(me): Me,
) -> Reply<Response> {
    Ok(status_of(&coaching, Wanted { id, is_deep: true }, Some(&me), Asker::Player(me.clone())).await?)
}

/// How a review stands, which is queued if nobody has asked for it yet.
async fn status_of(
    coaching: &Coaching,
    wanted: Wanted,
    me: Option<&PlayerId>,
    asker: Asker,
) -> Result<Response> {
    let Wanted { id, is_deep } = wanted;
    let (subject, guarded) = subject(coaching, &id, me).await?;
    if is_deep {
        Coach::check_can_deepen(&subject.record)?;
    }
    let [event, place, date] = subject.record.header.occasion.parts().map(str::to_owned);
    let seats =
        subject.readers.iter().filter(|(player, _)| Some(player) == me).map(|&(_, seat)| seat).collect();
    let mut state = match state(coaching, &subject, is_deep).await? {
        Some(state) => state,
        None => coaching.reviews.join(Arc::clone(&subject), is_deep, asker)?,
    };
    // A long game's review is megabytes of JSON.
    let answer = move |_: &ReviewStore| {
        if let ReviewState::Running { review } | ReviewState::Done { review } = &mut state {
            guarded.shorten_better_lines(&subject.record, review)?;
        }
        Ok(Json(ReviewStatus { id, seats, event, place, date, state }).into_response())
    };
    coaching.look_up(answer).await
}

/// A game that was played on this server or brought to it. Local games in the same database are never shown.
async fn subject(
    coaching: &Coaching,
    id: &GameId,
    me: Option<&PlayerId>,
) -> Result<(Arc<Subject>, GuardedPositions)> {
    let guarded = match me {
        Some(me) => coaching.check_allowed(me).await?,
        None => Default::default(),
    };
    let subject = shown_subject(coaching, id, me).await?;
    if guarded.is_empty() {
        return Ok((subject, guarded));
    }
    coaching.look_up(move |_| guarded.check_record(&subject.record).map(|()| (subject, guarded))).await
}

async fn shown_subject(coaching: &Coaching, id: &GameId, me: Option<&PlayerId>) -> Result<Arc<Subject>> {
    let id = id.clone();
    let subject = coaching.look_up(move |review_store| review_store.subject(&id)).await?;
    let subject = subject.filter(|subject| !subject.is_local).ok_or(Refusal::missing("no-such-review"))?;
    if subject.is_withheld && subject.readers.iter().all(|(player, _)| Some(player) != me) {
        return Err(Refusal::forbidden("duplicate-withheld"));
    }
    Ok(Arc::new(subject))
}

/// The queue is asked first: a review is stored before it leaves, so it cannot be missed in both.
async fn state(coaching: &Coaching, subject: &Arc<Subject>, is_deep: bool) -> Result<Option<ReviewState>> {
    let (queue, subject) = (Arc::clone(&coaching.reviews), Arc::clone(subject));
    let state =
        move |review_store: &ReviewStore| match queue.state(&Wanted { id: subject.id.clone(), is_deep }) {
            Some(state) => Ok(Some(state)),
            None => {
                let kept = review_store.kept(&subject)?.filter(|review| review.deep || !is_deep);
                Ok(kept.map(|review| ReviewState::Done { review }))
            }
        };
    coaching.look_up(state).await
}

async fn so_far(coaching: &Coaching, id: &GameId, me: Option<&PlayerId>) -> Result<(Arc<Subject>, Review)> {
    let (subject, _) = subject(coaching, id, me).await?;
    match state(coaching, &subject, false).await? {
        Some(ReviewState::Running { review } | ReviewState::Done { review }) => Ok((subject, review)),
        _ => Err(Refusal::missing("no-such-review")),
    }
}

pub(super) async fn study(
    State(coaching): State<Arc<Coaching>>,
    Path((id, number)): Path<(GameId, usize)>,
    me: Option<Me>,
) -> Reply<Json<Study>> {
    let (subject, review) = so_far(&coaching, &id, me.as_ref().map(|me| &me.0)).await?;
    Ok(Json(
        coaching
            .look_up(move |review_store| review_store.coach().study(&subject.record, &review, number))
            .await?,
    ))
}

#[derive(Deserialize)]
pub(super) struct Against {
    standard: String,
    plays: Option<u16>,
}

pub(super) async fn against(
    State(coaching): State<Arc<Coaching>>,
    Path(id): Path<GameId>,
    Me(me): Me,
    Query(Against { standard, plays }): Query<Against>,
) -> Reply<Json<Review>> {
    let standard = Standard::read(&standard, plays)?;
    let subject = shown_subject(&coaching, &id, Some(&me)).await?;
    let Some(ReviewState::Done { review }) = state(&coaching, &subject, false).await? else {
        return Err(Refusal::missing("no-such-review").into());
    };
    let judged = coaching.consult(&me, move |review_store, effort| {
        review_store.coach().judge_against(&subject.record, &review, standard, effort)
    });
    Ok(Json(judged.await?))
}

#[derive(Deserialize)]
pub(super) struct Attempt {
    action: String,
}

pub(super) async fn try_again(
    State(coaching): State<Arc<Coaching>>,
    Path((id, number)): Path<(GameId, usize)>,
    Me(me): Me,
    Json(Attempt { action }): Json<Attempt>,
) -> Reply<Json<Verdict>> {
    let (subject, review) = so_far(&coaching, &id, Some(&me)).await?;
    let verdict = coaching.consult(&me, move |review_store, effort| {
        review_store.coach().mark(&Exercise::at(&subject.record, &review, number)?, &action, effort)
    });
    Ok(Json(verdict.await?))
}

pub(super) async fn export(
    State(coaching): State<Arc<Coaching>>,
    Path((id, format)): Path<(GameId, String)>,
    me: Option<Me>,
) -> Reply<impl IntoResponse> {
    let (format, record): (Format, _) = (
        format.parse()?,
        Arc::unwrap_or_clone(shown_subject(&coaching, &id, me.map(|me| me.0).as_ref()).await?).record,
    );
    let disposition = format!("attachment; filename=\"{}.{}\"", record.header.game(), format.extension());
    let text = coaching.look_up(move |_| ArchivedGame::try_from(record)?.to_text(format)).await?;
    let kind = match format {
        Format::Record => "application/json",
        Format::Csv => "text/csv; charset=utf-8",
        _ => "text/plain; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, kind.to_owned()), (header::CONTENT_DISPOSITION, disposition)], text))
}
