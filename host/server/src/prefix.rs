use std::fmt;
use std::str::FromStr;

use parlour_game::Refusal;

/// The path under which the server stands: empty, or like `/games`. It is safe to put in a page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prefix(String);

impl Prefix {
    /// The rest of a path that starts with the prefix.
    pub(crate) fn strip<'a>(&self, path: &'a str) -> Option<&'a str> {
        let rest = path.strip_prefix(&self.0).filter(|_| !self.0.is_empty())?;
        if rest.is_empty() { Some("/") } else { rest.starts_with('/').then_some(rest) }
    }
}

impl FromStr for Prefix {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let parts = || text.split('/').filter(|part| !part.is_empty());
        let is_plain = |part: &str| {
            !part.starts_with('.') && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.~".contains(c))
        };
        // These would hide the server's own routes from a proxy that takes the prefix off.
        let clashes =
            parts().count() == 1 && parts().all(|part| ["api", "assets", "t", "ws"].contains(&part));
        if text.len() > 200 || !parts().all(is_plain) || clashes {
            return Err(Refusal::new("prefix-invalid").with("text", text));
        }
        Ok(Self(parts().flat_map(|part| ["/", part]).collect()))
    }
}

impl fmt::Display for Prefix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prefix_is_a_whole_part_of_the_path() {
        let prefix: Prefix = "games/".parse().unwrap();
        let stripped = ["/games", "/games/ws", "/gamesroom", "/ws"].map(|path| prefix.strip(path));
        assert_eq!(stripped, [Some("/"), Some("/ws"), None, None]);
    }

    #[test]
    fn a_prefix_cannot_leave_the_page_or_the_host() {
        assert_eq!("//other.example/".parse::<Prefix>().unwrap().to_string(), "/other.example");
        for wrong in ["/a\"><script>", "/../a", "https://other.example", "/a b", "/\\a", "/api"] {
            assert!(wrong.parse::<Prefix>().is_err(), "{wrong}");
        }
    }
}
