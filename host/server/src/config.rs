use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use hyper::Uri;
use parlour_host::HostLimits;

use crate::Result;
use crate::acme::{Certifier, Showcase};
use crate::limits::Limits;
use crate::prefix::Prefix;
use crate::public_url::PublicUrl;
use crate::push_address::is_public_https;
use crate::tls::Tls;

/// Whether a push may go to an endpoint, at an address that its name leads to if that is known.
pub(crate) type PushRule = fn(&Uri, Option<IpAddr>) -> bool;

/// How a server is run.
#[derive(Clone)]
#[non_exhaustive]
pub struct Config {
    /// How long others wait for an absent player whose turn it is.
    pub grace: Duration,
    pub limits: Limits,
    /// The browser's files, by path. A file may have twins that end in `.br` and `.gz`.
    pub files: &'static [(&'static str, &'static [u8])],
    pub prefix: Prefix,
    /// Whether to believe `X-Forwarded-For`, `-Host` and `-Prefix`.
    pub trust_proxy: bool,
    /// Pages that may open sockets besides the server's own, such as `https://club.example`.
    pub origins: Vec<String>,
    pub passphrase: Option<String>,
    pub tls: Option<Tls>,
    /// There with a certificate by ACME. Plain HTTP is then answered with a challenge's proof or a redirect.
    pub(crate) showcase: Option<Arc<Showcase>>,
    /// The address for links, QR codes and redirects.
    pub public_url: Option<PublicUrl>,
    /// Where to listen for other nodes. Otherwise any port, on loopback with SQLite.
    pub peer_address: Option<SocketAddr>,
    /// How long a silent node keeps its tables. Otherwise it suits the database.
    pub lease: Option<Duration>,
    /// How long a table stays in memory after its last visitor has gone.
    pub sleep_after: Duration,
    /// How many bots may think at once, and as many hints.
    pub threads: usize,
    /// Only tests change it: no option leads here.
    pub push_rule: PushRule,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            grace: Duration::from_secs(60),
            limits: Limits::default(),
            files: &[],
            prefix: Prefix::default(),
            trust_proxy: false,
            origins: Vec::new(),
            passphrase: None,
            tls: None,
            showcase: None,
            public_url: None,
            peer_address: None,
            lease: None,
            sleep_after: Duration::from_secs(10),
            threads: 1,
            push_rule: is_public_https,
        }
    }
}

impl Config {
    /// Serves HTTPS with the certificate that `certifier` keeps.
    pub fn certify_with(&mut self, certifier: &Certifier) -> Result<()> {
        self.tls = Some(certifier.tls()?);
        self.showcase = Some(Arc::clone(&certifier.showcase));
        Ok(())
    }

    /// Those that are named, and the public address's.
    pub(crate) fn other_origins(&self) -> Arc<[String]> {
        let public = self.public_url.iter().map(|url| url.origin().to_owned());
        self.origins.iter().cloned().chain(public).collect()
    }

    pub(crate) fn host_limits(&self) -> HostLimits {
        let seconds = |count: u32| Duration::from_secs(count.into());
        HostLimits {
            grace: self.grace,
            turn: seconds(self.limits.turn_seconds),
            filling: seconds(self.limits.filling_seconds),
            idle: seconds(self.limits.idle_seconds),
            spectators: self.limits.spectators as usize,
        }
    }
}
