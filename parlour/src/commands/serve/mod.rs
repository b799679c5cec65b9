//! `parlour serve`: hosts tables until it is told to stop.

mod domain;
mod process;
mod welcome;

use std::io::{self, IsTerminal};
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use parlour_game::Refusal;
use parlour_server::{Config, Limits, Listener, PublicUrl, Server, Tls};

use self::domain::DomainOptions;
use self::process::{start_logging, stop_signal};
use self::welcome::Welcome;
use crate::context::Context;
use crate::failure::{Outcome, WrongCall};
use crate::options::DatabaseOptions;

const USUAL_PORT: u16 = 8080;
const MAX_GRACE_SECONDS: f64 = 7.0 * 24.0 * 60.0 * 60.0;

/// Host tables for browsers and terminals
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  parlour serve
  parlour serve --domain club.example --port 443
  parlour serve --port 443 --tls-cert chain.pem --tls-key key.pem
  parlour serve --host 127.0.0.1 --prefix /games --trust-proxy
  parlour serve --db postgres://parlour@db.example/parlour")]
pub(crate) struct Serve {
    /// The port to listen on; 0 takes a free one. With --domain, you will want 443 [default: 8080]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// The address to listen on [default: all interfaces]
    #[arg(long, value_name = "ADDRESS")]
    host: Option<String>,
    #[command(flatten)]
    database: DatabaseOptions,
    /// How long a dropped player may take to come back
    #[arg(long, value_name = "SECONDS", default_value_t = 60.0, allow_negative_numbers = true)]
    grace: f64,
    /// Also serve Blackjack to Go net/rpc clients; 0 takes a free port
    #[arg(long, value_name = "N")]
    rpc_port: Option<u16>,
    /// The address for that port, which has no passphrase or TLS [default: loopback on a server with either, otherwise --host]
    #[arg(long, value_name = "ADDRESS", requires = "rpc_port")]
    rpc_host: Option<String>,
    /// Let in only those who know this
    #[arg(long, value_name = "WORDS", env = "PARLOUR_PASSPHRASE", hide_env_values = true)]
    passphrase: Option<String>,
    /// The address to put in links and QR codes, where the guessed one is wrong
    #[arg(long, value_name = "URL")]
    public_url: Option<String>,
    #[command(flatten)]
    domain_options: DomainOptions,
    /// Serve HTTPS with this certificate chain (PEM); SIGHUP reads it again
    #[arg(long, value_name = "FILE", requires = "tls_key")]
    tls_cert: Option<PathBuf>,
    /// The certificate's private key (PEM)
    #[arg(long, value_name = "FILE", requires = "tls_cert")]
    tls_key: Option<PathBuf>,
    /// The path under which a proxy shows the server, such as /games [default: that of --public-url]
    #[arg(long, value_name = "PATH")]
    prefix: Option<String>,
    /// Believe a proxy's X-Forwarded-For, -Host and -Prefix headers
    #[arg(long)]
    trust_proxy: bool,
    /// Let pages of another origin open sockets; may be repeated
    #[arg(long, value_name = "URL")]
    origin: Vec<String>,
    /// Where other nodes on the database reach this one
    #[arg(long, value_name = "IP[:PORT]", value_parser = peer_address)]
    peer_address: Option<SocketAddr>,
    /// Change a limit; may be repeated
    #[arg(long, value_name = "NAME=N", long_help = limits_help())]
    limit: Vec<String>,
}

impl Serve {
    pub(crate) fn run(self, context: &Context) -> Outcome {
        let config = self.config(context)?;
        start_logging(context.json);
        let runtime =
            tokio::runtime::Builder::new_multi_thread().enable_all().build().map_err(cannot_start)?;
        let outcome = runtime.block_on(self.serve(context, config));
        runtime.shutdown_timeout(Duration::from_secs(1));
        outcome
    }

    fn config(&self, context: &Context) -> Outcome<Config> {
        let mut config = Config::default();
        if !(0.0..=MAX_GRACE_SECONDS).contains(&self.grace) {
            return Err(Refusal::new("grace-range").with("max", MAX_GRACE_SECONDS)).wrong_call();
        }
        config.grace = Duration::from_secs_f64(self.grace);
        self.limit.iter().try_for_each(|setting| config.limits.set(setting)).wrong_call()?;
        config.public_url = self.public_url.as_deref().map(str::parse).transpose().wrong_call()?;
        if let Some(url) = &config.public_url {
            if self.domain_options.is_given() && !url.is_secure() {
                return Err(Refusal::new("public-url-plain")).wrong_call();
            }
            config.prefix = url.path().clone();
        }
        if let Some(prefix) = &self.prefix {
            config.prefix = prefix.parse().wrong_call()?;
        }
        config.trust_proxy = self.trust_proxy;
        config.origins = self.origin.clone();
        config.passphrase = self.passphrase.clone().filter(|passphrase| !passphrase.is_empty());
        config.peer_address = self.peer_address;
        config.threads = context.threads();
        if let (Some(certificate), Some(key)) = (&self.tls_cert, &self.tls_key) {
            config.tls = Some(Tls::load(certificate, key)?);
        }
        #[cfg(feature = "web")]
        {
            config.files = parlour_web::FILES;
        }
        Ok(config)
    }

    /// Go's protocol has no passphrase or TLS, so a server with either keeps it to this machine unless told otherwise.
    fn rpc_host(&self) -> Option<&str> {
        let has_tls = self.tls_cert.is_some() || self.domain_options.is_given();
        let is_guarded = has_tls || self.passphrase.as_ref().is_some_and(|words| !words.is_empty());
        let is_loopback =
            |host: &&str| host.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
        match (self.rpc_host.as_deref(), self.host.as_deref()) {
            (Some(chosen), _) => Some(chosen),
            (None, host) if is_guarded => host.filter(is_loopback).or(Some("127.0.0.1")),
            (None, host) => host,
        }
    }

    async fn serve(&self, context: &Context, mut config: Config) -> Outcome {
        let location = self.database.location(context)?;
        let certified = self.domain_options.certifier(context)?;
        let port = self.port.unwrap_or(USUAL_PORT);
        let listener = Listener::bind(self.host.as_deref(), port)?;
        let plain = self.domain_options.plain_listener(self.host.as_deref(), context)?;
        // The certificate is good for no other name, so this is the address on this machine too.
        let mut domain_url = None;
        if let Some((domain, certifier)) = &certified {
            config.certify_with(certifier)?;
            let url = PublicUrl::of_domain(domain, listener.address().port(), config.prefix.clone());
            domain_url = Some(config.public_url.get_or_insert(url).to_string());
        }
        let public_url = config.public_url.as_ref().map(PublicUrl::to_string);
        let rpc = self.rpc_port.map(|port| Listener::bind(self.rpc_host(), port)).transpose()?;
        let stop =
            stop_signal(config.tls.clone().filter(|_| self.tls_cert.is_some())).map_err(cannot_start)?;
        let store = parlour_store::Store::open(&location)?;
        // Anything but a terminal may be a log.
        let is_seen = !context.json && io::stdout().is_terminal();
        let invitation = if is_seen && !store.has_organiser().await? {
            Some(store.invite_organiser().await?)
        } else {
            None
        };
        let mut server = Server::start(listener, store, config).await?;
        let welcome = Welcome {
            url: domain_url.unwrap_or_else(|| server.url().into()),
            public_url,
            network_url: server.network_url().map(Into::into),
            other_urls: server.other_urls().into(),
            rpc: rpc.as_ref().map(Listener::address),
            plain_port: plain.as_ref().map(|plain| plain.address().port()),
            database: location.to_string(),
            invitation,
        };
        if let Some(rpc) = rpc {
            tokio::spawn(parlour_gorpc::serve(rpc.into_tcp(), context.text));
        }
        if let Some(plain) = plain {
            server.add_plain_port(plain);
        }
        let told = context.emit(&welcome.json(), || welcome.text(context));
        if let Some((domain, certifier)) = certified {
            let context = context.clone();
            let tell = move |news| domain::tell(&context, &domain, news);
            tokio::spawn(certifier.run(welcome.plain_port.is_some(), tell));
        }
        server.run(if told.is_ok() { Box::pin(stop) } else { Box::pin(async {}) }).await;
        tracing::info!("stopped");
        told
    }
}

fn cannot_start(cause: io::Error) -> Refusal {
    Refusal::new("serve-cannot-start").with("cause", cause)
}

fn peer_address(text: &str) -> Result<SocketAddr, std::net::AddrParseError> {
    text.parse().or_else(|_| text.parse::<IpAddr>().map(|ip| (ip, 0).into()))
}

fn limits_help() -> String {
    let limits: Vec<String> =
        Limits::default().list().iter().map(|(name, value)| format!("{name}={value}")).collect();
    format!("Change a limit; may be repeated. They are: {}", limits.join(", "))
}

#[cfg(test)]
mod tests {
    use clap::{Command, FromArgMatches};

    use super::*;

    #[test]
    fn a_guarded_servers_rpc_port_stays_on_loopback_unless_it_is_given_a_host() {
        for (options, host) in [
            ("--passphrase=", None),
            ("--passphrase= --host 192.0.2.1", Some("192.0.2.1")),
            ("--passphrase sesame", Some("127.0.0.1")),
            ("--passphrase sesame --host ::1", Some("::1")),
            ("--passphrase= --domain club.test", Some("127.0.0.1")),
            ("--tls-cert a --tls-key b --host 192.0.2.1", Some("127.0.0.1")),
            ("--passphrase sesame --host 192.0.2.1 --rpc-host 192.0.2.2", Some("192.0.2.2")),
        ] {
            let call = format!("serve --rpc-port 0 {options}");
            let matches = Serve::augment_args(Command::new("serve")).get_matches_from(call.split(' '));
            assert_eq!(Serve::from_arg_matches(&matches).unwrap().rpc_host(), host, "{options}");
        }
    }
}
