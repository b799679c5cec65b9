//! The name to be certified, and the authority that is asked.

use std::fmt;
use std::str::FromStr;

use hyper::Uri;
use instant_acme::LetsEncrypt;
use parlour_game::Refusal;
use rustls::pki_types::DnsName;

/// A host name in lower case. It is safe in a file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Domain(String);

impl FromStr for Domain {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let name = text.strip_suffix('.').unwrap_or(text).to_ascii_lowercase();
        if DnsName::try_from(name.as_str()).is_err() || name.contains('_') || name.ends_with('.') {
            return Err(Refusal::new("domain-invalid").with("text", text));
        }
        Ok(Self(name))
    }
}

impl fmt::Display for Domain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The address of an ACME authority's directory. The default is Let's Encrypt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Directory(String);

impl Default for Directory {
    fn default() -> Self {
        Self(LetsEncrypt::Production.url().into())
    }
}

impl FromStr for Directory {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        if !text.parse::<Uri>().is_ok_and(|url| url.scheme_str() == Some("https")) {
            return Err(Refusal::new("acme-directory-invalid").with("text", text));
        }
        Ok(Self(text.into()))
    }
}

impl fmt::Display for Directory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_domain_is_a_bare_host_name() {
        assert_eq!("Club.Example.".parse::<Domain>().unwrap().to_string(), "club.example");
        for wrong in
            ["", "https://a.example", "a.example:443", "*.a.example", "192.0.2.1", "../a", "碁.example"]
        {
            assert!(wrong.parse::<Domain>().is_err(), "{wrong}");
        }
    }
}
