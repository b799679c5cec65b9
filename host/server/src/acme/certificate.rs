//! A certificate that an authority has issued, and when to replace it.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use rustls::crypto::aws_lc_rs;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::sign::CertifiedKey;
use serde::{Deserialize, Serialize};
use x509_cert::der::Decode;

/// A chain and its key, as text.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Pem {
    pub(super) chain: String,
    pub(super) key: String,
}

pub(super) struct Certificate {
    pub(super) key: Arc<CertifiedKey>,
    begins: SystemTime,
    pub(super) expires: SystemTime,
}

impl Certificate {
    /// None if either part is damaged, or they don't belong together.
    pub(super) fn read(pem: &Pem) -> Option<Self> {
        let chain: Vec<_> =
            CertificateDer::pem_slice_iter(pem.chain.as_bytes()).collect::<Result<_, _>>().ok()?;
        let validity = x509_cert::Certificate::from_der(chain.first()?).ok()?.tbs_certificate.validity;
        let secret = PrivateKeyDer::from_pem_slice(pem.key.as_bytes()).ok()?;
        Some(Self {
            key: CertifiedKey::from_der(chain, secret, &aws_lc_rs::default_provider()).ok()?.into(),
            begins: validity.not_before.to_system_time(),
            expires: validity.not_after.to_system_time(),
        })
    }

    pub(super) fn third_of_life(&self) -> Duration {
        self.expires.duration_since(self.begins).unwrap_or_default() / 3
    }

    /// With a third of its life left, as Let's Encrypt advises.
    pub(super) fn renewal(&self) -> SystemTime {
        self.expires - self.third_of_life()
    }
}
