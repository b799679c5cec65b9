//! The cookie in which a browser keeps its token, out of the reach of scripts and of what clears their storage.

use axum::http::{HeaderMap, HeaderName, header};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use parlour_protocol::Bytes32;

use crate::identity;
use crate::prefix::Prefix;

/// Our pages name their origin in this. Another site's page can't send it, since no preflight is ever granted.
pub(super) const PAGE_ORIGIN: HeaderName = HeaderName::from_static("parlour-origin");

/// The longest that browsers allow. Each visit renews it.
const LIFE: Duration = Duration::days(400);

/// Where the pages of one origin keep their token.
pub(super) struct CookieSlot {
    name: String,
    path: String,
    is_secure: bool,
    pub(super) token: Option<Bytes32>,
}

impl CookieSlot {
    /// None unless the request names its page's origin in that header.
    pub(super) fn of(headers: &HeaderMap, origin: &HeaderName, prefix: &Prefix) -> Option<Self> {
        let (origin, path) = (headers.get(origin)?.as_bytes(), format!("{prefix}/"));
        // A browser shares cookies between a host's ports and schemes, where other servers may be.
        let name = format!("parlour-{}", identity::spell(&identity::hash(&[origin, path.as_bytes()]).0[..8]));
        let lines =
            headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
        let own = lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == name);
        let token = own.and_then(|cookie| cookie.value().parse().ok());
        Some(Self { name, path, is_secure: origin.starts_with(b"https:"), token })
    }

    /// The header that keeps this token there, or with none empties it.
    pub(super) fn set(self, token: Option<Bytes32>) -> [(HeaderName, String); 1] {
        let cookie = Cookie::build((self.name, token.map(String::from).unwrap_or_default()))
            .path(self.path)
            .max_age(if token.is_some() { LIFE } else { Duration::ZERO })
            .http_only(true)
            .same_site(SameSite::Strict)
            .secure(self.is_secure);
        [(header::SET_COOKIE, cookie.to_string())]
    }
}
