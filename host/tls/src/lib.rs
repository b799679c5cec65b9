//! Outgoing TLS, for the client and the server. This crate is internal to Parlour: its API may change in any release.

use std::io;
use std::sync::{Arc, LazyLock};

use rustls::crypto::aws_lc_rs;
use rustls::{ClientConfig, RootCertStore};
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;

static CONFIG: LazyLock<Result<Arc<ClientConfig>, rustls::Error>> = LazyLock::new(|| {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    let builder = ClientConfig::builder_with_provider(aws_lc_rs::default_provider().into());
    let builder = builder.with_safe_default_protocol_versions()?;
    Ok(builder.with_root_certificates(roots).with_no_client_auth().into())
});

/// Secures a connection to `host`. It trusts the system's authorities, or those in `SSL_CERT_FILE`.
pub async fn secure(host: &str, stream: TcpStream) -> io::Result<TlsStream<TcpStream>> {
    let name = host.to_owned().try_into().map_err(io::Error::other)?;
    let config = CONFIG.clone().map_err(io::Error::other)?;
    TlsConnector::from(config).connect(name, stream).await
}
