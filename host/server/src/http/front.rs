//! What every request goes through: the proxy's headers, the prefix, the rate limit and the security headers.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::http::{HeaderMap, HeaderValue, Request, StatusCode, header};
use axum::response::Response;
use hyper::body::Incoming;
use parlour_game::Refusal;
use parlour_protocol::LONGEST_REQUEST;
use tower_service::Service;

use super::caller::{Caller, Connection};
use super::plain;
use super::reply::Failure;
use crate::Result;
use crate::config::Config;
use crate::metrics::Metrics;
use crate::throttle::{RateLimit, Throttle};

const HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'self'; form-action 'self'; \
         frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    // A table's address is the key to it.
    ("referrer-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub(crate) struct Front {
    pub(crate) config: Config,
    pub(crate) router: Router,
    pub(crate) throttle: Arc<Throttle>,
    pub(crate) metrics: Arc<Metrics>,
}

impl Front {
    pub(super) async fn respond(
        self: Arc<Self>,
        connection: Connection,
        request: Request<Incoming>,
    ) -> Response {
        if let Some(showcase) = self.config.showcase.as_ref().filter(|_| connection.lacks_tls) {
            return plain::respond(showcase, self.config.public_url.as_ref(), request.uri());
        }
        let routed = route(&self, connection, request.map(Body::new)).await;
        let mut response = routed.unwrap_or_else(|refusal| Failure::from(refusal).worded(&self.metrics));
        // Browsers complain of this one on a page that is served without TLS.
        let is_wanted =
            |(name, _): &(&str, &str)| *name != "cross-origin-opener-policy" || self.config.tls.is_some();
        for (name, value) in HEADERS.into_iter().filter(is_wanted) {
            response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
        }
        response
    }
}

async fn route(front: &Front, connection: Connection, mut request: Request<Body>) -> Result<Response> {
    let caller = identify(&front.config, connection, request.headers());
    // A proxy may take the prefix off, or leave it on.
    if let Some(path) = caller.prefix.strip(request.uri().path()) {
        let query = request.uri().query().map(|query| format!("?{query}")).unwrap_or_default();
        *request.uri_mut() =
            format!("{path}{query}").parse().map_err(|_| Refusal::missing("no-such-route"))?;
    }
    if request.uri().path() != "/healthz" {
        front.throttle.charge(RateLimit::Request, caller.address)?;
    }
    request.extensions_mut().insert(caller);
    let answer = tokio::time::timeout(LONGEST_REQUEST, front.router.clone().call(request)).await;
    let Ok(mut response) = answer.map_err(|_| Refusal::try_again("request-timed-out"))?;
    if let Some(failure) = response.extensions_mut().remove::<Failure>() {
        return Ok(failure.worded(&front.metrics));
    }
    let is_json = response.headers().get(header::CONTENT_TYPE).is_some_and(|kind| kind == "application/json");
    match response.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Err(Refusal::too_large("request-too-large")),
        StatusCode::METHOD_NOT_ALLOWED => Ok(response),
        // The framework's own rejections get our shape.
        status if status.is_client_error() && !is_json => {
            let cause = axum::body::to_bytes(response.into_body(), 4096).await.unwrap_or_default();
            Err(Refusal::new("bad-message").with("cause", String::from_utf8_lossy(&cause)))
        }
        _ => Ok(response),
    }
}

fn identify(config: &Config, connection: Connection, headers: &HeaderMap) -> Caller {
    // A proxy adds to whatever the client sent, so only the last entry is its word.
    let last =
        |name| Some(headers.get_all(name).iter().next_back()?.to_str().ok()?.rsplit(',').next()?.trim());
    let forwarded = |name| last(name).filter(|_| config.trust_proxy);
    let parse =
        |text: &str| text.parse().ok().or(text.parse::<SocketAddr>().ok().map(|address| address.ip()));
    let is_direct = !headers.contains_key("x-forwarded-for") && !headers.contains_key(header::FORWARDED);
    let host = forwarded("x-forwarded-host").or(last("host")).unwrap_or_default().to_ascii_lowercase();
    let asks_for_loopback = ["localhost", "127.0.0.1", "[::1]"].iter().any(|name| host.starts_with(name));
    Caller {
        address: forwarded("x-forwarded-for").and_then(parse).unwrap_or(connection.peer),
        prefix: forwarded("x-forwarded-prefix")
            .and_then(|text| text.parse().ok())
            .unwrap_or(config.prefix.clone()),
        is_local: connection.peer.is_loopback() && is_direct && asks_for_loopback,
        host,
        connection,
    }
}
