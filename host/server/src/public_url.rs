use std::fmt;
use std::str::FromStr;

use hyper::Uri;
use parlour_game::Refusal;

use crate::acme::Domain;
use crate::prefix::Prefix;

/// The address at which players reach the server. It is shown without a final slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    origin: String,
    path: Prefix,
}

impl PublicUrl {
    pub fn of_domain(domain: &Domain, port: u16, path: Prefix) -> Self {
        Self { origin: origin("https", &domain.to_string(), Some(port)), path }
    }

    /// As a browser writes it.
    pub(crate) fn origin(&self) -> &str {
        &self.origin
    }

    pub fn path(&self) -> &Prefix {
        &self.path
    }

    pub fn is_secure(&self) -> bool {
        self.origin.starts_with("https:")
    }
}

fn origin(scheme: &str, host: &str, port: Option<u16>) -> String {
    match (scheme, port) {
        (_, None) | ("http", Some(80)) | ("https", Some(443)) => format!("{scheme}://{host}"),
        (_, Some(port)) => format!("{scheme}://{host}:{port}"),
    }
}

fn parse(text: &str) -> Option<PublicUrl> {
    let url: Uri = text.parse().ok().filter(|_| !text.contains(['@', '?', '#']))?;
    let scheme = url.scheme_str().filter(|scheme| ["http", "https"].contains(scheme))?;
    let host = url.host().filter(|host| !host.is_empty())?;
    // The parser takes a port that is no number for none.
    if url.port().is_none() && url.authority()?.as_str() != host {
        return None;
    }
    Some(PublicUrl {
        origin: origin(scheme, &host.to_ascii_lowercase(), url.port_u16()),
        path: url.path().parse().ok()?,
    })
}

impl FromStr for PublicUrl {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        parse(text).ok_or_else(|| Refusal::new("public-url-invalid"))
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.origin, self.path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_written_as_a_browser_writes_it() {
        for (given, shown) in [
            ("HTTPS://Club.Example:443/games/", "https://club.example/games"),
            ("http://192.0.2.1:8080", "http://192.0.2.1:8080"),
            ("http://[2001:db8::1]:443/", "http://[2001:db8::1]:443"),
        ] {
            assert_eq!(given.parse::<PublicUrl>().unwrap().to_string(), shown);
        }
    }

    #[test]
    fn anything_but_a_web_address_is_refused() {
        let wrong = "club.example ftp://a http://me:word@a http://a/?b http://a/#b http://a:99999 http://:1 http://a/..";
        for text in wrong.split(' ') {
            assert!(text.parse::<PublicUrl>().is_err(), "{text}");
        }
    }
}
