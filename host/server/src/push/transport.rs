//! Carries one request to a push service. It reads no body.

use std::net::SocketAddr;

use http_body_util::Full;
use hyper::body::Bytes;
use hyper::http::response::Parts;
use hyper::{Request, Uri};
use tokio::net::{TcpStream, lookup_host};

use crate::config::PushRule;
use crate::outbound::{self, Fault};

/// None if `rule` forbids the endpoint.
pub(super) async fn send(
    endpoint: &Uri,
    request: Request<Vec<u8>>,
    rule: PushRule,
) -> Result<Option<Parts>, Fault> {
    let addresses: Vec<SocketAddr> = lookup_host(outbound::destination(endpoint)).await?.collect();
    // The very addresses that were checked are dialled, since a second look-up could give others.
    if !addresses.iter().all(|address| rule(endpoint, Some(address.ip()))) {
        return Ok(None);
    }
    let stream = TcpStream::connect(&addresses[..]).await?;
    let response = outbound::send(endpoint, stream, request.map(Full::<Bytes>::from)).await?;
    Ok(Some(response.into_parts().0))
}
