//! What handlers may know of a request's sender.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Extension;
use axum::extract::{FromRequestParts, OptionalFromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use axum::middleware::Next;
use axum::response::Response;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use parlour_game::Refusal;
use parlour_protocol::{Bytes32, PlayerId};
use percent_encoding::percent_decode;

use super::cookie::{CookieSlot, PAGE_ORIGIN};
use super::reply::{Failure, Reply};
use crate::Result;
use crate::gate::Gate;
use crate::identity::{self, Credential};
use crate::prefix::Prefix;
use crate::throttle::Permit;

const PASSPHRASE: &str = "parlour-passphrase";

/// A TCP connection, which counts against the limits for as long as a clone of this is held.
#[derive(Clone)]
pub(crate) struct Connection {
    pub(crate) peer: IpAddr,
    /// Whether it is plain HTTP on a server with a domain.
    pub(crate) lacks_tls: bool,
    pub(crate) _permit: Arc<Permit>,
}

/// Where a request comes from and what it asked for, as a trusted proxy tells it. Take it as an `Extension`.
#[derive(Clone)]
pub(crate) struct Caller {
    pub(crate) address: IpAddr,
    /// With its port, in lower case.
    pub(crate) host: String,
    pub(crate) prefix: Prefix,
    /// Whether it comes from the server's own machine.
    pub(crate) is_local: bool,
    pub(crate) connection: Connection,
}

fn cookie_slot(parts: &Parts) -> Option<CookieSlot> {
    CookieSlot::of(&parts.headers, &PAGE_ORIGIN, &parts.extensions.get::<Caller>()?.prefix)
}

/// What follows this scheme in the `Authorization` header.
fn authorization<'a>(headers: &'a HeaderMap, wanted: &str) -> Option<&'a str> {
    let (scheme, rest) =
        str::from_utf8(headers.get(header::AUTHORIZATION)?.as_bytes()).ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case(wanted).then_some(rest.trim())
}

fn credential(parts: &Parts) -> Result<Option<Credential>> {
    match authorization(&parts.headers, "bearer") {
        Some(token) => identity::read_token(token).map(|token| Some(Credential::Bearer(token))),
        None => Ok(cookie_slot(parts).and_then(|slot| slot.token).map(Credential::Cookie)),
    }
}

impl<S: Sync> OptionalFromRequestParts<S> for CookieSlot {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Reply<Option<Self>> {
        Ok(cookie_slot(parts))
    }
}

/// The token in the `Authorization` header, or else in the cookie.
pub(crate) struct Token(pub(crate) Bytes32);

impl<S: Sync> FromRequestParts<S> for Token {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Reply<Self> {
        Ok(Self(credential(parts)?.ok_or(Refusal::unauthorized("token-needed"))?.token()))
    }
}

/// The id of that token's player.
pub(crate) struct Me(pub(crate) PlayerId);

impl<S: Sync> OptionalFromRequestParts<S> for Me {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Reply<Option<Self>> {
        Ok(credential(parts)?.map(|credential| Self(identity::player_id(&credential.token()))))
    }
}

impl<S: Sync> FromRequestParts<S> for Me {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Reply<Self> {
        let Token(token) = Token::from_request_parts(parts, state).await?;
        Ok(Self(identity::player_id(&token)))
    }
}

pub(super) async fn check_passphrase(
    State(gate): State<Arc<Gate>>,
    Extension(caller): Extension<Caller>,
    request: Request,
    next: Next,
) -> Reply<Response> {
    let (parts, body) = request.into_parts();
    let given = parts.headers.get(PASSPHRASE);
    let given = given.map(|value| percent_decode(value.as_bytes()).decode_utf8_lossy().into_owned());
    // A route that needs a token says itself what is wrong with one.
    gate.check(given.as_deref(), credential(&parts).unwrap_or_default(), caller.address).await?;
    Ok(next.run(Request::from_parts(parts, body)).await)
}

/// Prometheus sends a secret only in `Authorization`: as a bearer's credentials, or as any user's password.
pub(super) async fn check_scraper(
    State(gate): State<Arc<Gate>>,
    Extension(caller): Extension<Caller>,
    request: Request,
    next: Next,
) -> Reply<Response> {
    let headers = request.headers();
    let given = authorization(headers, "bearer").map(str::to_owned).or_else(|| basic_password(headers));
    if given.is_none() || headers.contains_key(PASSPHRASE) {
        return check_passphrase(State(gate), Extension(caller), request, next).await;
    }
    gate.check(given.as_deref(), None, caller.address).await?;
    Ok(next.run(request).await)
}

fn basic_password(headers: &HeaderMap) -> Option<String> {
    let pair = String::from_utf8(STANDARD.decode(authorization(headers, "basic")?).ok()?).ok()?;
    pair.split_once(':').map(|(_, password)| password.into())
}
