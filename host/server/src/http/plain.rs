//! Plain HTTP on a server with a domain: the authority gets its proof, and everyone else is sent to HTTPS.

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use parlour_text::{Language, Text, say};

use crate::acme::Showcase;
use crate::public_url::PublicUrl;

pub(super) fn respond(showcase: &Showcase, public: Option<&PublicUrl>, asked: &Uri) -> Response {
    if let Some(proof) = showcase.proof_at(asked.path()) {
        return proof.into_response();
    }
    let Some(public) = public.filter(|_| showcase.has_certificate()) else {
        let lines = Language::ALL.map(|language| say!(Text::new(language), "serve-no-certificate") + "\n");
        return (StatusCode::SERVICE_UNAVAILABLE, [(header::RETRY_AFTER, "10")], lines.concat())
            .into_response();
    };
    // The host is always our own, whatever the request names.
    let path = asked.path_and_query().map(|path| path.as_str()).filter(|path| path.starts_with('/'));
    Redirect::permanent(&format!("{}{}", public.origin(), path.unwrap_or("/"))).into_response()
}
