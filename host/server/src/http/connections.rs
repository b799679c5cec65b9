//! Each connection to the public port.

use std::convert::Infallible;
use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;
use tokio_rustls::server::TlsStream;

use super::caller::Connection;
use super::front::Front;
use crate::listener::accept;
use crate::throttle::Quota;
use crate::tls::Tls;
use crate::wire::explain;

/// How long a connection may take over a TLS handshake or a request's head, or lie idle between requests.
const PATIENCE: Duration = Duration::from_secs(15);
const MAX_HEAD_BYTES: usize = 32 << 10;
/// The first byte of a TLS connection.
const TLS_HANDSHAKE: u8 = 22;
const FULL: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nretry-after: 5\r\ncontent-length: 0\r\n\r\n";

/// Serves HTTP, for ever.
pub(crate) async fn serve(front: &Arc<Front>, listener: &TcpListener) {
    loop {
        let (stream, peer) = accept(listener).await;
        let peer = peer.ip().to_canonical();
        // All of a proxy's connections come from one address.
        match front.throttle.permit(Quota::Connection, Some(peer).filter(|_| !front.config.trust_proxy)) {
            Ok(permit) => {
                let connection = Connection { peer, lacks_tls: false, _permit: Arc::new(permit) };
                tokio::spawn(open(Arc::clone(front), stream, connection));
            }
            Err(refusal) => {
                explain(&front.metrics, refusal);
                let _ = stream.into_std().map(|mut stream| stream.write(FULL));
            }
        }
    }
}

async fn open(front: Arc<Front>, stream: TcpStream, connection: Connection) {
    let _ = stream.set_nodelay(true);
    let Some(tls) = &front.config.tls else { return converse(&front, stream, connection).await };
    let secured = async {
        match timeout(PATIENCE, secure(&front, tls, stream)).await {
            Ok(Ok(Opened::Tls(stream))) => converse(&front, stream, connection).await,
            Ok(Ok(Opened::Plain(stream))) => {
                converse(&front, stream, Connection { lacks_tls: true, ..connection }).await;
            }
            _ => {}
        }
    };
    Box::pin(secured).await;
}

enum Opened {
    Tls(Box<TlsStream<TcpStream>>),
    Plain(TcpStream),
}

/// A server with a domain tells plain HTTP by its first byte, on any of its ports.
async fn secure(front: &Front, tls: &Tls, stream: TcpStream) -> io::Result<Opened> {
    let mut first = [TLS_HANDSHAKE];
    if front.config.showcase.is_some() {
        stream.peek(&mut first).await?;
    }
    if first != [TLS_HANDSHAKE] {
        return Ok(Opened::Plain(stream));
    }
    Ok(Opened::Tls(tls.acceptor().accept(stream).await?.into()))
}

async fn converse<S>(front: &Arc<Front>, stream: S, connection: Connection)
where
    S: AsyncRead + AsyncWrite + Send + Unpin + 'static,
{
    let service = hyper::service::service_fn(|request| {
        let response = Arc::clone(front).respond(connection.clone(), request);
        async { Ok::<_, Infallible>(response.await) }
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(MAX_HEAD_BYTES);
    // A client that breaks off has nothing more to be told.
    let _ = builder.serve_connection(TokioIo::new(stream), service).with_upgrades().await;
}
