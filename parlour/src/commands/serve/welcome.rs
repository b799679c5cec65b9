//! What the server prints once it listens.

use std::io::{self, IsTerminal};
use std::net::SocketAddr;
use std::path::Path;

use parlour_protocol::Bytes32;
use parlour_server::NetworkUrl;
use parlour_terminal::{Align, Tone, columns};
use parlour_text::{printable, say};
use qrcode::render::unicode::Dense1x2;
use serde_json::{Value, json};

use crate::commands::organiser;
use crate::context::Context;

/// Docker and Podman leave these in a container.
const CONTAINER_MARKS: [&str; 2] = ["/.dockerenv", "/run/.containerenv"];

pub(super) struct Welcome {
    /// For this machine.
    pub(super) url: String,
    pub(super) public_url: Option<String>,
    pub(super) network_url: Option<String>,
    pub(super) other_urls: Vec<NetworkUrl>,
    pub(super) rpc: Option<SocketAddr>,
    pub(super) plain_port: Option<u16>,
    pub(super) database: String,
    pub(super) invitation: Option<Bytes32>,
}

impl Welcome {
    pub(super) fn json(&self) -> Value {
        json!({
            "type": "listening", "url": self.url, "public_url": self.public_url,
            "network_url": self.network_url, "other_urls": self.other_urls, "http_port": self.plain_port,
            "rpc_port": self.rpc.map(|rpc| rpc.port()), "rpc_host": self.rpc.map(|rpc| rpc.ip()),
        })
    }

    pub(super) fn text(&self, context: &Context) -> String {
        let text = context.text;
        let shared = self.public_url.as_ref().or(self.network_url.as_ref()).unwrap_or(&self.url);
        let organiser = match self.invitation {
            Some(secret) => format!("{}\n{}", say!(text, "organiser-link"), organiser::link(shared, secret)),
            None => say!(text, "serve-organiser"),
        };
        let parts = [
            Some(say!(text, "serve-running")),
            Some(self.addresses(context)),
            Some(qr_code(shared, context.paint.is_coloured())),
            self.doubt_about_the_code(context),
            Some(organiser),
            // Under systemd or in a container there is no key to press.
            io::stdout().is_terminal().then(|| say!(text, "serve-stop")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
    }

    fn addresses(&self, context: &Context) -> String {
        let (text, link) = (context.text, |url: &String| context.paint.tone(Tone::Strong, url));
        let mut rows = Vec::new();
        rows.extend(self.public_url.iter().map(|url| [say!(text, "serve-public"), link(url)]));
        if self.public_url.as_ref() != Some(&self.url) {
            rows.push([say!(text, "serve-local"), link(&self.url)]);
        }
        if self.public_url.is_none() {
            rows.extend(self.network_url.iter().map(|url| [say!(text, "serve-network"), link(url)]));
            for NetworkUrl { adapter, url } in &self.other_urls {
                rows.push([say!(text, "serve-other-network", adapter = printable(adapter)), url.clone()]);
            }
        }
        rows.extend(self.rpc.map(|rpc| [say!(text, "serve-rpc"), shown(rpc)]));
        rows.push([say!(text, "serve-database"), printable(&self.database)]);
        columns(&[Align::Left, Align::Left], &rows)
    }

    fn doubt_about_the_code(&self, context: &Context) -> Option<String> {
        if self.public_url.is_some() || self.network_url.is_none() {
            return None;
        }
        if CONTAINER_MARKS.iter().any(|mark| Path::new(mark).exists()) {
            return Some(say!(context.text, "serve-in-container"));
        }
        (!self.other_urls.is_empty()).then(|| say!(context.text, "serve-several-networks"))
    }
}

/// The port alone, if it is open on every interface.
fn shown(address: SocketAddr) -> String {
    if address.ip().is_unspecified() { address.port().to_string() } else { address.to_string() }
}

/// Blocks draw the light squares, which suits a dark terminal; with colours it suits any.
fn qr_code(url: &str, coloured: bool) -> String {
    let Ok(code) = qrcode::QrCode::with_error_correction_level(url, qrcode::EcLevel::L) else {
        return String::new();
    };
    let picture = code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let line = |line: &str| if coloured { format!("\x1b[97;40m{line}\x1b[0m") } else { line.to_owned() };
    picture.lines().map(line).collect::<Vec<_>>().join("\n")
}
