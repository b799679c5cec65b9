//! What an authority's complaint means for whoever runs the server.

use instant_acme::Error;
use parlour_game::Refusal;

use super::names::{Directory, Domain};

pub(super) fn explain(error: &Error, domain: &Domain, directory: &Directory) -> Refusal {
    let (refusal, cause) = match error {
        Error::Api(problem) => {
            let kind = problem.r#type.as_deref().unwrap_or_default();
            let detail = problem.detail.as_deref().unwrap_or(kind);
            (of_problem(kind.trim_start_matches("urn:ietf:params:acme:error:"), detail), detail.to_owned())
        }
        Error::Unsupported(_) => (Refusal::try_again("acme-refused"), error.to_string()),
        _ => (Refusal::try_again("acme-unreachable"), error.to_string()),
    };
    refusal.with("domain", domain).with("directory", directory).with("cause", cause)
}

fn of_problem(kind: &str, detail: &str) -> Refusal {
    match kind {
        "dns" => Refusal::try_again("acme-dns"),
        // Pebble files these two under other kinds.
        _ if detail.starts_with("Could not resolve") => Refusal::try_again("acme-dns"),
        _ if detail.starts_with("Failed to connect") => Refusal::try_again("acme-port-closed"),
        "connection" => Refusal::try_again("acme-port-closed"),
        "unauthorized" | "tls" | "incorrectResponse" => Refusal::try_again("acme-other-server"),
        "rejectedIdentifier" | "caa" => Refusal::try_again("acme-name-refused"),
        "rateLimited" => Refusal::try_again("acme-too-often"),
        _ => Refusal::try_again("acme-refused"),
    }
}

/// Whether a challenge on the other port might fare better.
pub(super) fn is_about_the_port(refusal: &Refusal) -> bool {
    matches!(refusal.code(), "acme-port-closed" | "acme-other-server" | "acme-refused")
}
