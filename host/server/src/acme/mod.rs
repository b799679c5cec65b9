//! Gets a certificate for the server's domain by ACME, and renews it.

mod certificate;
mod names;
mod order;
mod saved;
mod showcase;
mod trouble;

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use instant_acme::{ChallengeType, Error};
pub use names::{Directory, Domain};
use parlour_game::Refusal;
pub(crate) use showcase::Showcase;
use tokio::time::{sleep, timeout};

use self::certificate::{Certificate, Pem};
use self::saved::Saved;
use self::showcase::ACME_TLS;
use crate::Result;
use crate::tls::Tls;

const MINUTE: Duration = Duration::from_secs(60);
/// For one whole attempt.
const PATIENCE: Duration = Duration::from_secs(5 * 60);
/// Let's Encrypt allows five failed challenges an hour, and an attempt may fail two.
const AFTER_REFUSAL: Pauses = Pauses { first: Duration::from_secs(5 * 60), factor: 6 };
/// The network may only be late, as after a power cut.
const AFTER_SILENCE: Pauses = Pauses { first: Duration::from_secs(60), factor: 2 };
const LONGEST_PAUSE: Duration = Duration::from_secs(60 * 60);

struct Pauses {
    first: Duration,
    factor: u32,
}

/// What whoever runs the server is told.
#[derive(Debug)]
pub enum CertificateNews {
    /// HTTPS works, with a new certificate or the one that was kept.
    Ready { expires: SystemTime, is_new: bool },
    /// No certificate was issued. An earlier one stays in use.
    Failed { why: Refusal, retry_in: Duration },
    /// A certificate was issued, but something needs mending.
    Warning(Refusal),
}

/// Keeps one domain's certificate.
pub struct Certifier {
    domain: Domain,
    directory: Directory,
    saved: Saved,
    pub(crate) showcase: Arc<Showcase>,
}

impl Certifier {
    /// Takes up what `folder` holds for this domain and authority. Nothing is sent until [`Certifier::run`].
    pub fn open(folder: &Path, domain: Domain, directory: Directory) -> Result<Self> {
        let saved = Saved::open(folder, &domain, &directory)?;
        let showcase = Arc::<Showcase>::default();
        showcase.lock().certificate = saved.unexpired().map(|kept| kept.key);
        Ok(Self { domain, directory, saved, showcase })
    }

    pub(crate) fn tls(&self) -> Result<Tls> {
        Tls::resolved_by(Arc::clone(&self.showcase) as _, &[b"http/1.1", ACME_TLS])
    }

    /// Gets and renews the certificate, for ever. The server must be running, to answer the challenges.
    pub async fn run(mut self, has_plain_port: bool, tell: impl Fn(CertificateNews)) {
        let mut due = SystemTime::now();
        if let Some(kept) = self.saved.unexpired() {
            tell(CertificateNews::Ready { expires: kept.expires, is_new: false });
            due = kept.renewal();
        }
        let mut failures = 0;
        loop {
            sleep_until(due).await;
            match self.renew(has_plain_port, &tell).await {
                Ok(next) => (due, failures) = (next, 0),
                Err(why) => {
                    let retry_in = pause_after(&why, failures);
                    (due, failures) = (SystemTime::now() + retry_in, failures + 1);
                    tell(CertificateNews::Failed { why, retry_in });
                }
            }
        }
    }

    /// Says when the new certificate is due for renewal.
    async fn renew(&mut self, has_plain_port: bool, tell: &impl Fn(CertificateNews)) -> Result<SystemTime> {
        let outcome = timeout(PATIENCE, self.obtain(has_plain_port, tell)).await;
        self.showcase.lock().proof = None;
        let pem = outcome.map_err(|_| self.explain(&Error::Timeout(None)))??;
        let new = Certificate::read(&pem).ok_or_else(|| self.explain(&Error::Str("a usable certificate")))?;
        self.saved.certificate = Some(pem);
        if let Err(refusal) = self.saved.write() {
            tell(CertificateNews::Warning(refusal));
        }
        self.showcase.lock().certificate = Some(Arc::clone(&new.key));
        tell(CertificateNews::Ready { expires: new.expires, is_new: true });
        // A clock that is months ahead must not make it ask without end.
        let soonest = SystemTime::now() + new.third_of_life().max(Duration::from_secs(1));
        Ok(new.renewal().max(soonest))
    }

    /// The challenge over TLS comes first, since it tests the very port that players need.
    async fn obtain(&self, has_plain_port: bool, tell: &impl Fn(CertificateNews)) -> Result<Pem> {
        let account = order::account(&self.saved.account_key, &self.directory).await;
        let account = account.map_err(|error| self.explain(&error))?;
        let order = |way| order::certificate(&account, &self.domain, way, &self.showcase);
        let refusal = match order(ChallengeType::TlsAlpn01).await {
            Ok(pem) => return Ok(pem),
            Err(error) => self.explain(&error),
        };
        if !has_plain_port || !trouble::is_about_the_port(&refusal) {
            return Err(refusal);
        }
        match order(ChallengeType::Http01).await {
            Ok(pem) if refusal.code() == "acme-refused" => Ok(pem),
            Ok(pem) => {
                let warning = Refusal::new("acme-only-plain").with("domain", &self.domain);
                tell(CertificateNews::Warning(
                    warning.with("cause", refusal.arg("cause").unwrap_or_default()),
                ));
                Ok(pem)
            }
            Err(error) if refusal.code() == "acme-refused" => Err(self.explain(&error)),
            Err(_) => Err(refusal),
        }
    }

    fn explain(&self, error: &Error) -> Refusal {
        trouble::explain(error, &self.domain, &self.directory)
    }
}

fn pause_after(why: &Refusal, earlier_failures: u32) -> Duration {
    let Pauses { first, factor } =
        if why.code() == "acme-unreachable" { AFTER_SILENCE } else { AFTER_REFUSAL };
    first.saturating_mul(factor.saturating_pow(earlier_failures)).min(LONGEST_PAUSE)
}

/// By the calendar, since a timer stands still while the machine sleeps.
async fn sleep_until(due: SystemTime) {
    while let Ok(left) = due.duration_since(SystemTime::now()) {
        sleep(left.min(MINUTE)).await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn failed_challenges_are_tried_ever_more_seldom_down_to_once_an_hour() {
        let minutes =
            [0, 1, 2, 1000].map(|failures| pause_after(&Refusal::new("acme-dns"), failures).as_secs() / 60);
        assert_eq!(minutes, [5, 30, 60, 60]);
    }
}
