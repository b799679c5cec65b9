use std::fmt::Display;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use http_body_util::{BodyExt, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::{Method, Request, header};
use hyper_util::rt::TokioIo;
use parlour_game::Refusal;
use parlour_protocol::LONGEST_REQUEST;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use crate::dial::{self, PATIENCE, foreign, unreachable};
use crate::{Address, Login};

const MAX_BODY_BYTES: usize = 1 << 30;

/// A server's JSON routes, as one player. A route is given from `api/` on: `players/me`.
#[derive(Clone, Debug)]
pub struct Api {
    pub(crate) address: Address,
    pub(crate) login: Login,
}

impl Api {
    pub fn new(address: &Address, login: Login) -> Self {
        Self { address: address.clone(), login }
    }

    pub async fn get<T: DeserializeOwned>(&self, route: &str) -> Result<T, Refusal> {
        serde_json::from_slice(&self.get_bytes(route).await?).map_err(|cause| foreign(&self.address, cause))
    }

    pub async fn get_bytes(&self, route: &str) -> Result<Bytes, Refusal> {
        self.call(Method::GET, route, String::new()).await
    }

    pub async fn delete(&self, route: &str) -> Result<(), Refusal> {
        self.call(Method::DELETE, route, String::new()).await.map(drop)
    }

    pub async fn post<T: DeserializeOwned>(
        &self,
        route: &str,
        body: &impl serde::Serialize,
    ) -> Result<T, Refusal> {
        let answer = self.call(Method::POST, route, serde_json::json!(body).to_string()).await?;
        serde_json::from_slice(&answer).map_err(|cause| foreign(&self.address, cause))
    }

    pub async fn put(&self, route: &str, body: &impl serde::Serialize) -> Result<(), Refusal> {
        self.call(Method::PUT, route, serde_json::json!(body).to_string()).await.map(drop)
    }

    /// Boxed, so that HTTP and TLS are compiled once, and not again in each crate that waits for an answer.
    fn call<'a>(
        &'a self,
        method: Method,
        route: &'a str,
        body: String,
    ) -> BoxFuture<'a, Result<Bytes, Refusal>> {
        Box::pin(self.exchange(method, route, body))
    }

    async fn exchange(&self, method: Method, route: &str, body: String) -> Result<Bytes, Refusal> {
        let address = &self.address;
        let passphrase =
            utf8_percent_encode(self.login.passphrase.as_deref().unwrap_or_default(), NON_ALPHANUMERIC);
        let request = Request::builder()
            .method(method)
            .uri(format!("{}/api/{route}", address.prefix))
            .header(header::HOST, &address.authority)
            .header(header::AUTHORIZATION, format!("Bearer {}", self.login.token))
            .header("parlour-passphrase", passphrase.to_string())
            .header(header::CONTENT_TYPE, "application/json")
            .body(body)
            .map_err(|cause| foreign(address, cause))?;
        let stream = dial::in_time(address, dial::stream(address, &self.login)).await?;
        let handshake = hyper::client::conn::http1::handshake(TokioIo::new(stream));
        let (mut sender, connection) = await_answer(address, handshake).await?;
        tokio::spawn(connection);
        let (head, body) = await_answer(address, sender.send_request(request)).await?.into_parts();
        let body = read_body(address, body).await?;
        if head.status.is_success() { Ok(body) } else { Err(dial::refusal_in(address, head.status, &body)) }
    }
}

/// A slow machine may review a duplicate's games before it answers, so the server's own limit comes first.
async fn await_answer<T>(
    address: &Address,
    part: impl Future<Output = Result<T, impl Display>>,
) -> Result<T, Refusal> {
    let patience = LONGEST_REQUEST + PATIENCE;
    let silent =
        |_| Refusal::try_again("server-silent").with("server", address).with("seconds", patience.as_secs());
    timeout(patience, part).await.map_err(silent)?.map_err(|cause| unreachable(address, cause))
}

/// A large export may take any time, as long as it keeps coming.
async fn read_body(address: &Address, body: Incoming) -> Result<Bytes, Refusal> {
    let (mut body, mut bytes) = (Limited::new(body, MAX_BODY_BYTES), Vec::new());
    while let Some(frame) = await_answer(address, body.frame().map(Option::transpose)).await? {
        bytes.extend_from_slice(&frame.into_data().unwrap_or_default());
    }
    Ok(bytes.into())
}
