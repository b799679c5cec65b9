//! One HTTP request to another server. It follows no redirect.

use std::error::Error;

use hyper::body::{Body, Incoming};
use hyper::{Request, Response, Uri};
use hyper_util::rt::TokioIo;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;

pub(crate) type Fault = Box<dyn Error + Send + Sync>;

/// The host and port to dial.
pub(crate) fn destination(url: &Uri) -> (&str, u16) {
    (url.host().unwrap_or_default().trim_matches(['[', ']']), url.port_u16().unwrap_or(443))
}

/// Sends a request over a connection to `url`, which closes when the response is dropped.
pub(crate) async fn send<B>(
    url: &Uri,
    stream: TcpStream,
    request: Request<B>,
) -> Result<Response<Incoming>, Fault>
where
    B: Body<Data: Send, Error: Into<Fault>> + Send + 'static,
{
    if url.scheme_str() != Some("https") {
        return exchange(stream, request).await;
    }
    let (host, _) = destination(url);
    exchange(parlour_tls::secure(host, stream).await?, request).await
}

async fn exchange<S, B>(stream: S, request: Request<B>) -> Result<Response<Incoming>, Fault>
where
    S: AsyncRead + AsyncWrite + Send + Unpin + 'static,
    B: Body<Data: Send, Error: Into<Fault>> + Send + 'static,
{
    let (mut sender, connection) = hyper::client::conn::http1::handshake(TokioIo::new(stream)).await?;
    tokio::spawn(connection);
    Ok(sender.send_request(request).await?)
}
