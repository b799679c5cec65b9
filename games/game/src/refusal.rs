use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

/// The longest argument kept, in characters: arguments often echo what a user typed.
const MAX_ARGUMENT_CHARS: usize = 300;

/// Why something was refused: a stable code, and the facts that a sentence about it needs.
///
/// Front ends word it from the catalogue message `error-<code>`.
///
/// ```
/// use parlour_game::Refusal;
///
/// let refusal = Refusal::new("unknown-action").with("text", "fold");
/// assert_eq!(refusal.code(), "unknown-action");
/// assert_eq!(refusal.to_string(), "unknown action (text: fold)");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "game.ts"))]
pub struct Refusal {
    code: Cow<'static, str>,
    #[serde(default)]
    args: BTreeMap<String, String>,
}

impl Refusal {
    /// A refusal with this code, in lower case with hyphens.
    pub fn new(code: &'static str) -> Self {
        Self { code: Cow::Borrowed(code), args: BTreeMap::new() }
    }

    /// Adds a fact. Long values are cut, and control characters replaced, so it is safe to print.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl fmt::Display) -> Self {
        let value = value.to_string();
        let mut chars = value.chars().map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c });
        let mut kept: String = chars.by_ref().take(MAX_ARGUMENT_CHARS).collect();
        if chars.next().is_some() {
            kept.push('…');
        }
        self.args.insert(name.to_owned(), kept);
        self
    }

    /// The stable code.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// One fact, by name.
    pub fn arg(&self, name: &str) -> Option<&str> {
        self.args.get(name).map(String::as_str)
    }

    /// Every fact, as name and value.
    pub fn args(&self) -> impl Iterator<Item = (&str, &str)> {
        self.args.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.code.replace('-', " "))?;
        let facts: Vec<String> = self.args().map(|(name, value)| format!("{name}: {value}")).collect();
        if facts.is_empty() { Ok(()) } else { write!(f, " ({})", facts.join(", ")) }
    }
}

impl std::error::Error for Refusal {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn echoed_text_is_short_and_holds_no_terminal_codes() {
        let refusal = Refusal::new("unknown-action").with("text", format!("\x1b[2J{}", "x".repeat(999)));
        let text = refusal.arg("text").unwrap();
        assert!(text.starts_with("\u{fffd}[2J") && text.ends_with('…'));
        assert_eq!(text.chars().count(), MAX_ARGUMENT_CHARS + 1);
    }
}
