//! House rules as a TOML file.

use parlour_game::{Refusal, normalize};
use toml::{Table, Value};

/// The format that is written. A file that names none is read as this one.
const VERSION: &str = "1";

/// What a rule file says.
#[derive(Debug, Default, PartialEq)]
pub(super) struct RuleFile {
    /// The preset that it starts from, instead of the default one.
    pub(super) preset: Option<String>,
    pub(super) changes: Vec<(String, String)>,
}

impl RuleFile {
    /// Reads a file that is meant for `game`. The caller adds the `path` to a refusal.
    pub(super) fn parse(source: &str, game: &str) -> Result<Self, Refusal> {
        let table: Table = source.parse().map_err(|error| syntax_refusal(source, &error))?;
        // Before all else, since a newer format may hold what this one refuses.
        if let Some(version) = table.get("version").and_then(scalar).filter(|version| version != VERSION) {
            return Err(Refusal::new("rule-file-version").with("version", version).with("known", VERSION));
        }
        let mut file = Self::default();
        for (key, value) in table {
            let value = scalar(&value).ok_or_else(|| Refusal::new("rule-file-value").with("key", &key))?;
            match normalize(&key).as_str() {
                "game" if normalize(&value) != game => {
                    return Err(Refusal::new("rule-file-game").with("found", value).with("game", game));
                }
                "game" | "version" => {}
                "preset" => file.preset = Some(value),
                _ => file.changes.push((key, value)),
            }
        }
        Ok(file)
    }
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Array(_) | Value::Table(_) => None,
        other => Some(other.to_string()),
    }
}

fn syntax_refusal(source: &str, error: &toml::de::Error) -> Refusal {
    let at = error.span().map_or(0, |span| span.start);
    let line = 1 + source.bytes().take(at).filter(|&byte| byte == b'\n').count();
    Refusal::new("rule-file-syntax").with("line", line).with("cause", error.message().trim())
}
