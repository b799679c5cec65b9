//! A bare WebSocket to loopback.

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};

use crate::Result;

pub(crate) struct Line(WebSocketStream<TcpStream>);

impl Line {
    pub(crate) async fn open(port: u16, path: &str) -> Result<Self> {
        let stream = TcpStream::connect(("127.0.0.1", port)).await?;
        stream.set_nodelay(true)?;
        let (url, config) =
            (format!("ws://127.0.0.1:{port}/{path}"), WebSocketConfig::default().read_buffer_size(2048));
        Ok(Self(tokio_tungstenite::client_async_with_config(url, stream, Some(config)).await?.0))
    }

    pub(crate) async fn send(&mut self, text: impl Into<Utf8Bytes>) -> Result {
        Ok(self.0.send(Message::Text(text.into())).await?)
    }

    pub(crate) async fn receive(&mut self) -> Result<Utf8Bytes> {
        loop {
            if let Message::Text(text) = self.0.next().await.ok_or("the server hung up")?? {
                return Ok(text);
            }
        }
    }
}
