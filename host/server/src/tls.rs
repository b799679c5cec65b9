use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError, RwLock};

use parlour_game::Refusal;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::server::{ResolvesServerCert, WantsServerCert};
use rustls::{ConfigBuilder, ServerConfig};
use tokio_rustls::TlsAcceptor;

use crate::Result;

const MAX_FILE_BYTES: u64 = 1 << 20;

/// The server's side of TLS. Clones share the certificate.
#[derive(Clone)]
pub struct Tls {
    files: Option<PemFiles>,
    acceptor: Arc<RwLock<TlsAcceptor>>,
}

#[derive(Clone)]
struct PemFiles {
    certificate: PathBuf,
    key: PathBuf,
}

impl Tls {
    /// Shows a certificate chain and its key from PEM files.
    pub fn load(certificate: &Path, key: &Path) -> Result<Self> {
        let acceptor = Arc::new(RwLock::new(read(certificate, key)?));
        Ok(Self { files: Some(PemFiles { certificate: certificate.into(), key: key.into() }), acceptor })
    }

    /// Shows whichever certificate `resolver` has at the time.
    pub(crate) fn resolved_by(resolver: Arc<dyn ResolvesServerCert>, protocols: &[&[u8]]) -> Result<Self> {
        let builder = builder().map_err(|cause| Refusal::new("serve-cannot-start").with("cause", cause))?;
        let mut config = builder.with_cert_resolver(resolver);
        config.alpn_protocols = protocols.iter().map(|protocol| protocol.to_vec()).collect();
        Ok(Self { files: None, acceptor: Arc::new(RwLock::new(Arc::new(config).into())) })
    }

    /// Reads the files again, for a renewed certificate. If they are unfit, the old one stays.
    pub fn reload(&self) -> Result<()> {
        if let Some(PemFiles { certificate, key }) = &self.files {
            *self.acceptor.write().unwrap_or_else(PoisonError::into_inner) = read(certificate, key)?;
        }
        Ok(())
    }

    pub(crate) fn acceptor(&self) -> TlsAcceptor {
        self.acceptor.read().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

fn unfit(path: &Path, cause: impl std::fmt::Display) -> Refusal {
    Refusal::new("tls-file").with("path", path.display()).with("cause", cause)
}

fn text_of(path: &Path) -> Result<String> {
    let file = std::fs::File::open(path).map_err(|cause| unfit(path, cause))?;
    let text = std::io::read_to_string(std::io::Read::take(file, MAX_FILE_BYTES))
        .map_err(|cause| unfit(path, cause))?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

fn read(certificate: &Path, key: &Path) -> Result<TlsAcceptor> {
    let chain: Result<Vec<_>, _> = CertificateDer::pem_slice_iter(text_of(certificate)?.as_bytes()).collect();
    // The parser's own errors may quote the file, which may hold the key.
    let chain = chain
        .ok()
        .filter(|chain| !chain.is_empty())
        .ok_or_else(|| unfit(certificate, "BEGIN CERTIFICATE"))?;
    let secret = PrivateKeyDer::from_pem_slice(text_of(key)?.as_bytes())
        .map_err(|_| unfit(key, "BEGIN PRIVATE KEY"))?;
    let config = builder().and_then(|builder| builder.with_single_cert(chain, secret));
    Ok(Arc::new(config.map_err(|cause| unfit(key, cause))?).into())
}

fn builder() -> Result<ConfigBuilder<ServerConfig, WantsServerCert>, rustls::Error> {
    let builder = ServerConfig::builder_with_provider(rustls::crypto::aws_lc_rs::default_provider().into());
    Ok(builder.with_safe_default_protocol_versions()?.with_no_client_auth())
}
