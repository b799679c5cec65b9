//! Answers that stay the same while the server runs, which are compressed and which a browser may keep.

use std::io::Write;

use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

/// For a file that has a hash in its name.
pub(super) const FOR_EVER: &str = "public, max-age=31536000, immutable";
pub(super) const ASK_FIRST: &str = "no-cache";

/// A body that the server makes and compresses once.
pub(super) struct FixedBody {
    kind: &'static str,
    plain: Bytes,
    packed: Bytes,
}

impl FixedBody {
    pub(super) fn new(kind: &'static str, plain: String) -> Self {
        let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::best());
        let packed = encoder.write_all(plain.as_bytes()).and_then(|()| encoder.finish());
        Self { kind, plain: plain.into(), packed: packed.expect("writing to memory succeeds").into() }
    }

    pub(super) fn answer(&self, request: &HeaderMap) -> Response {
        let encoding = accepts(request, "gzip").then_some("gzip");
        let body = if encoding.is_some() { &self.packed } else { &self.plain };
        respond(request, body.clone(), self.kind, encoding, ASK_FIRST)
    }
}

pub(super) fn respond(
    request: &HeaderMap,
    body: Bytes,
    kind: &'static str,
    encoding: Option<&'static str>,
    caching: &'static str,
) -> Response {
    let mut headers = HeaderMap::new();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
    if caching == ASK_FIRST {
        let tag = format!("\"{}\"", hex::encode(&Sha256::digest(&body)[..12]));
        headers.extend(tag.parse().ok().map(|tag| (header::ETAG, tag)));
        if request
            .get(header::IF_NONE_MATCH)
            .and_then(|known| known.to_str().ok())
            .is_some_and(|known| known.contains(&tag))
        {
            return (StatusCode::NOT_MODIFIED, headers).into_response();
        }
    }
    headers.insert(header::CONTENT_TYPE, HeaderValue::from_static(kind));
    headers.extend(encoding.map(|encoding| (header::CONTENT_ENCODING, HeaderValue::from_static(encoding))));
    (headers, body).into_response()
}

pub(super) fn accepts(headers: &HeaderMap, encoding: &str) -> bool {
    let offers =
        headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
    offers.split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let is_refused = weight.trim().strip_prefix("q=").is_some_and(|weight| weight.parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case(encoding) && !is_refused
    })
}
