//! One talk with the authority, from the account to the certificate (RFC 8555).

use std::pin::Pin;
use std::time::Duration;

use http_body_util::Limited;
use hyper::body::Bytes;
use hyper::{Request, header};
use instant_acme::{
    Account, AuthorizationStatus, BodyWrapper, BytesResponse, ChallengeType, Error, HttpClient, Identifier,
    Key, NewOrder, Order, OrderStatus, RetryPolicy,
};
use rustls::pki_types::PrivatePkcs8KeyDer;
use tokio::net::TcpStream;

use super::certificate::Pem;
use super::names::{Directory, Domain};
use super::showcase::{Proof, Showcase};
use crate::outbound::{self, Fault};

const MAX_RESPONSE_BYTES: usize = 1 << 20;
const POLLING: RetryPolicy = RetryPolicy::new().backoff(1.5).timeout(Duration::from_secs(90));

/// Finds the key's account, or opens one, which agrees to the authority's terms.
pub(super) async fn account(
    key: &PrivatePkcs8KeyDer<'static>,
    directory: &Directory,
) -> Result<Account, Error> {
    let key = (Key::from_pkcs8_der(key.clone_key())?, key.clone_key().into());
    let builder = Account::builder_with_http(Box::new(Https));
    let (account, _) = builder.create_from_key(key, directory.to_string()).await?;
    Ok(account)
}

/// Orders a certificate, and proves the domain ours in one way. An order that has failed can't try another.
pub(super) async fn certificate(
    account: &Account,
    domain: &Domain,
    way: ChallengeType,
    showcase: &Showcase,
) -> Result<Pem, Error> {
    let mut order = account.new_order(&NewOrder::new(&[Identifier::Dns(domain.to_string())])).await?;
    if let Some(authorization) = order.authorizations().next().await {
        let mut authorization = authorization?;
        // An authority remembers a proof for some weeks.
        if authorization.status != AuthorizationStatus::Valid {
            let mut challenge = authorization.challenge(way).ok_or(Error::Unsupported("this challenge"))?;
            showcase.lock().proof = Some(Proof::of(&challenge, domain).map_err(Error::Other)?);
            challenge.set_ready().await?;
        }
    }
    match order.poll_ready(&POLLING).await {
        Ok(OrderStatus::Ready) => {}
        Ok(_) => {
            return Err(failed_challenge(&mut order).await.unwrap_or(Error::Str("why the order failed")));
        }
        Err(error) => return Err(failed_challenge(&mut order).await.unwrap_or(error)),
    }
    let key = order.finalize().await?;
    Ok(Pem { chain: order.poll_certificate(&POLLING).await?, key })
}

/// The challenge says what went wrong, where its order says only that something did.
async fn failed_challenge(order: &mut Order) -> Option<Error> {
    let mut authorizations = order.authorizations();
    let mut authorization = authorizations.next().await?.ok()?;
    let challenges = &authorization.refresh().await.ok()?.challenges;
    challenges.iter().find_map(|challenge| challenge.error.clone()).map(Error::Api)
}

/// The library's own client would bring in HTTP/2 and a second way to trust authorities.
struct Https;

impl HttpClient for Https {
    fn request(
        &self,
        request: Request<BodyWrapper<Bytes>>,
    ) -> Pin<Box<dyn Future<Output = Result<BytesResponse, Error>> + Send>> {
        Box::pin(async { fetch(request).await.map_err(Error::Other) })
    }
}

async fn fetch(mut request: Request<BodyWrapper<Bytes>>) -> Result<BytesResponse, Fault> {
    let url = request.uri().clone();
    let authority = url.authority().filter(|_| url.scheme_str() == Some("https"));
    let host = authority.ok_or_else(|| format!("{url} is not HTTPS"))?.as_str().parse()?;
    request.headers_mut().insert(header::HOST, host);
    *request.uri_mut() = url.path_and_query().map_or("/", |path| path.as_str()).parse()?;
    let stream = TcpStream::connect(outbound::destination(&url)).await?;
    let response = outbound::send(&url, stream, request).await?;
    Ok(response.map(|body| Limited::new(body, MAX_RESPONSE_BYTES)).into())
}
