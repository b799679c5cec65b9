//! Refusals as responses.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use parlour_game::Refusal;

use crate::app::App;

pub(crate) type Reply<T> = Result<T, Failure>;

/// A refusal on its way out. `front` words it.
#[derive(Clone)]
pub(crate) struct Failure(Refusal);

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (status(self.0.code()), axum::Extension(self), ()).into_response()
    }
}

impl Failure {
    pub(crate) fn worded(self, app: &App) -> Response {
        let status = status(self.0.code());
        let mut response = (status, Json(app.explain(self.0))).into_response();
        if matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE) {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from(1));
        }
        response
    }
}

fn status(code: &str) -> StatusCode {
    match code {
        "token-needed" | "token-invalid" | "passphrase-needed" | "passphrase-wrong" => {
            StatusCode::UNAUTHORIZED
        }
        "origin-refused" | "rated-game-in-progress" => StatusCode::FORBIDDEN,
        "still-seated" => StatusCode::CONFLICT,
        "request-too-large" => StatusCode::PAYLOAD_TOO_LARGE,
        "request-timed-out" => StatusCode::REQUEST_TIMEOUT,
        "too-fast" | "reviews-waiting" | "address-full" => StatusCode::TOO_MANY_REQUESTS,
        "server-full" | "engines-busy" | "table-moved" => StatusCode::SERVICE_UNAVAILABLE,
        _ if code.starts_with("store-") => StatusCode::SERVICE_UNAVAILABLE,
        _ if code.starts_with("no-such-") => StatusCode::NOT_FOUND,
        _ => StatusCode::BAD_REQUEST,
    }
}
