//! What the ports show: the certificate to players, and the proof of a challenge to the authority.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use instant_acme::{ChallengeHandle, ChallengeType};
use rcgen::{CertificateParams, CustomExtension, KeyPair};
use rustls::crypto::aws_lc_rs;
use rustls::server::{ClientHello, ResolvesServerCert};
use rustls::sign::CertifiedKey;

use super::names::Domain;
use crate::outbound::Fault;

/// The protocol by which an authority asks for the proof over TLS (RFC 8737).
pub(super) const ACME_TLS: &[u8] = b"acme-tls/1";

#[derive(Debug)]
pub(super) enum Proof {
    Tls(Arc<CertifiedKey>),
    Http { path: String, text: String },
}

impl Proof {
    pub(super) fn of(challenge: &ChallengeHandle<'_>, domain: &Domain) -> Result<Self, Fault> {
        let authorization = challenge.key_authorization();
        if challenge.r#type == ChallengeType::Http01 {
            let path = format!("/.well-known/acme-challenge/{}", challenge.token);
            return Ok(Self::Http { path, text: authorization.as_str().into() });
        }
        let mut parameters = CertificateParams::new([domain.to_string()])?;
        parameters
            .custom_extensions
            .push(CustomExtension::new_acme_identifier(authorization.digest().as_ref()));
        let pair = KeyPair::generate()?;
        let chain = vec![parameters.self_signed(&pair)?.into()];
        let key = aws_lc_rs::default_provider().key_provider.load_private_key(pair.into())?;
        Ok(Self::Tls(CertifiedKey::new(chain, key).into()))
    }
}

#[derive(Debug, Default)]
pub(super) struct Shown {
    pub(super) certificate: Option<Arc<CertifiedKey>>,
    pub(super) proof: Option<Proof>,
}

#[derive(Debug, Default)]
pub(crate) struct Showcase(Mutex<Shown>);

impl Showcase {
    pub(super) fn lock(&self) -> MutexGuard<'_, Shown> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn has_certificate(&self) -> bool {
        self.lock().certificate.is_some()
    }

    /// The answer to a plain request for this path, if it is the authority's.
    pub(crate) fn proof_at(&self, wanted: &str) -> Option<String> {
        match &self.lock().proof {
            Some(Proof::Http { path, text }) if path == wanted => Some(text.clone()),
            _ => None,
        }
    }
}

impl ResolvesServerCert for Showcase {
    fn resolve(&self, hello: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        let is_authority = hello.alpn().is_some_and(|protocols| protocols.eq([ACME_TLS]));
        let shown = self.lock();
        match &shown.proof {
            _ if !is_authority => shown.certificate.clone(),
            Some(Proof::Tls(key)) => Some(Arc::clone(key)),
            _ => None,
        }
    }
}
