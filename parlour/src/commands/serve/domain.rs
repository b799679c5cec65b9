//! `--domain`: its options, and what is said about its certificate.

use std::time::SystemTime;

use chrono::{DateTime, SecondsFormat, Utc};
use clap::Args;
use parlour_game::Refusal;
use parlour_server::{CertificateNews, Certifier, Directory, Domain, Listener};
use parlour_text::{printable, say};
use serde_json::json;

use crate::context::Context;
use crate::failure::{Outcome, WrongCall};

const HTTP_PORT: u16 = 80;

#[derive(Debug, Args)]
pub(super) struct DomainOptions {
    /// Serve HTTPS under this name, and get and renew its certificate. This agrees to the authority's terms
    #[arg(long, value_name = "NAME", conflicts_with_all = ["tls_cert", "tls_key"])]
    domain: Option<String>,
    /// Ask this ACME authority instead of Let's Encrypt
    #[arg(long, value_name = "URL", requires = "domain")]
    acme_directory: Option<String>,
    /// With --domain, the port that redirects plain HTTP; 0 takes a free one [default: 80, if it can be had]
    #[arg(long, value_name = "N", requires = "domain")]
    http_port: Option<u16>,
}

impl DomainOptions {
    pub(super) fn is_given(&self) -> bool {
        self.domain.is_some()
    }

    pub(super) fn certifier(&self, context: &Context) -> Outcome<Option<(Domain, Certifier)>> {
        let Some(domain) = &self.domain else { return Ok(None) };
        let domain: Domain = domain.parse().wrong_call()?;
        let directory =
            self.acme_directory.as_deref().map(str::parse::<Directory>).transpose().wrong_call()?;
        let folder = context.home()?.join("certificates");
        let certifier = Certifier::open(&folder, domain.clone(), directory.unwrap_or_default())?;
        Ok(Some((domain, certifier)))
    }

    /// The server does without the usual port, since the authority can check over TLS too.
    pub(super) fn plain_listener(&self, host: Option<&str>, context: &Context) -> Outcome<Option<Listener>> {
        if !self.is_given() {
            return Ok(None);
        }
        match Listener::bind(host, self.http_port.unwrap_or(HTTP_PORT)) {
            Ok(listener) => Ok(Some(listener)),
            Err(refusal) if self.http_port.is_some() => Err(refusal.into()),
            Err(refusal) => {
                warn(context, &Refusal::new("serve-no-redirect").because(&refusal));
                Ok(None)
            }
        }
    }
}

/// The server goes on even if nobody reads its output any more.
pub(super) fn tell(context: &Context, domain: &Domain, news: CertificateNews) {
    match news {
        CertificateNews::Ready { expires, is_new } => {
            let line = json!({
                "type": "certificate", "domain": domain.to_string(), "new": is_new, "expires": moment(expires),
            });
            let date = DateTime::<Utc>::from(expires).date_naive().to_string();
            let _ = context.emit(&line, || {
                say!(context.text, "serve-certificate", domain = domain.to_string(), date = date)
            });
        }
        CertificateNews::Failed { why, retry_in } => {
            let retry = say!(context.text, "serve-certificate-retry", minutes = retry_in.as_secs() / 60);
            let message = format!("{} {retry}", printable(&context.text.refusal(&why)));
            tracing::error!(code = why.code(), "{message}");
            if context.json {
                let _ = context.print_json(&json!({
                    "type": "certificate-failed", "code": why.code(), "message": message,
                    "retry_seconds": retry_in.as_secs(),
                }));
            }
        }
        CertificateNews::Warning(refusal) => warn(context, &refusal),
    }
}

fn warn(context: &Context, refusal: &Refusal) {
    tracing::warn!(code = refusal.code(), "{}", printable(&context.text.refusal(refusal)));
}

fn moment(time: SystemTime) -> String {
    DateTime::<Utc>::from(time).to_rfc3339_opts(SecondsFormat::Secs, true)
}
