//! Opening a connection, with or without TLS.

use std::fmt::Display;
use std::time::Duration;

use parlour_game::Refusal;
use parlour_protocol::ApiError;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::{self, protocol::WebSocketConfig};

use crate::exposure::Mark;
use crate::{Address, Login};

/// A server that is silent for this long is taken as gone.
pub(crate) const PATIENCE: Duration = Duration::from_secs(10);

pub(crate) trait Stream: AsyncRead + AsyncWrite + Send + Unpin {}
impl<T: AsyncRead + AsyncWrite + Send + Unpin> Stream for T {}

pub(crate) type Socket = WebSocketStream<Box<dyn Stream>>;

pub(crate) fn unreachable(address: &Address, cause: impl Display) -> Refusal {
    Refusal::try_again("server-unreachable").with("server", address).with("cause", cause)
}

pub(crate) fn foreign(address: &Address, cause: impl Display) -> Refusal {
    Refusal::try_again("server-foreign").with("server", address).with("cause", cause)
}

fn untrusted(address: &Address, cause: impl Display) -> Refusal {
    Refusal::try_again("server-tls").with("server", address).with("cause", cause)
}

/// Gives `work` only so long.
pub(crate) async fn in_time<T>(
    address: &Address,
    work: impl Future<Output = Result<T, Refusal>>,
) -> Result<T, Refusal> {
    tokio::time::timeout(PATIENCE, work).await.map_err(|cause| unreachable(address, cause))?
}

/// A connection over which the login's secrets may be sent. There is no other way to a server.
pub(crate) async fn stream(address: &Address, login: &Login) -> Result<Box<dyn Stream>, Refusal> {
    let marks = login.marks.as_ref();
    if let Some(marks) = marks {
        login.secrets().try_for_each(|secret| marks.check(secret, address))?;
    }
    let lost = |cause| unreachable(address, cause);
    let tcp = TcpStream::connect((&*address.host, address.port)).await.map_err(lost)?;
    tcp.set_nodelay(true).map_err(lost)?;
    if !address.secure {
        if let Some(marks) = marks {
            marks.check_plain_peer(&login.token, address, tcp.peer_addr().map_err(lost)?.ip())?;
        }
        return Ok(Box::new(tcp));
    }
    let stream = parlour_tls::secure(&address.host, tcp).await.map_err(|cause| untrusted(address, cause))?;
    // Only after the handshake, so that a mistyped https shuts nobody out of a server without TLS.
    if let Some(marks) = marks {
        login.secrets().try_for_each(|secret| marks.add(secret, Mark::Tls))?;
    }
    Ok(Box::new(stream))
}

pub(crate) async fn socket(address: &Address, login: &Login) -> Result<Socket, Refusal> {
    let url = format!("ws://{}{}/ws", address.authority, address.prefix);
    let config = WebSocketConfig::default().read_buffer_size(4096).max_message_size(Some(16 << 20));
    match tokio_tungstenite::client_async_with_config(url, stream(address, login).await?, Some(config)).await
    {
        Ok((socket, _)) => Ok(socket),
        Err(tungstenite::Error::Http(response)) => {
            Err(refusal_in(address, response.status(), response.body().as_deref().unwrap_or_default()))
        }
        Err(tungstenite::Error::Io(cause)) => Err(unreachable(address, cause)),
        Err(cause) => Err(foreign(address, cause)),
    }
}

/// What a response that is no success says.
pub(crate) fn refusal_in(address: &Address, status: hyper::StatusCode, body: &[u8]) -> Refusal {
    match serde_json::from_slice::<ApiError>(body) {
        Ok(error) => error.refusal,
        Err(_) if status.is_server_error() => unreachable(address, status),
        Err(_) => foreign(address, status),
    }
}
