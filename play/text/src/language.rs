use std::str::FromStr;
use std::{env, fmt};

use parlour_game::{Refusal, normalize};

/// Language code, area and Fluent source of every catalogue file.
const SOURCES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

/// A language that Parlour speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    English,
    Japanese,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Japanese, Self::Chinese];

    /// `en`, `ja` or `zh`.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Japanese => "ja",
            Self::Chinese => "zh",
        }
    }

    /// The user's language by the locale, or else English.
    pub fn of_system() -> Self {
        Self::of_environment(|name| env::var(name).ok())
            .or_else(|| sys_locale::get_locales().find_map(|tag| tag.parse().ok()))
            .unwrap_or_default()
    }

    /// As gettext has it: `LANGUAGE` lists preferences, but counts only beside a locale other than C.
    fn of_environment(variable: impl Fn(&str) -> Option<String>) -> Option<Self> {
        let set = |name| variable(name).filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set)?;
        if matches!(locale.split('.').next(), Some("C" | "POSIX")) {
            return Some(Self::English);
        }
        let preferences = set("LANGUAGE").unwrap_or_default();
        Some(preferences.split(':').chain([&*locale]).find_map(|tag| tag.parse().ok()).unwrap_or_default())
    }

    /// Each area's name (`common`, `web`…) and raw Fluent source, sorted by name.
    pub fn sources(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        SOURCES.iter().filter(move |(code, ..)| *code == self.code()).map(|&(_, area, source)| (area, source))
    }
}

impl FromStr for Language {
    type Err = Refusal;

    /// Reads a code or a whole tag, such as `ja`, `zh-Hans` or `en_GB.UTF-8`.
    fn from_str(tag: &str) -> Result<Self, Refusal> {
        let folded = normalize(tag);
        let code = folded.split(['-', '_', '.', '@']).next();
        Self::ALL
            .into_iter()
            .find(|language| Some(language.code()) == code)
            .ok_or_else(|| Refusal::new("unknown-language").with("text", tag))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(variables: &[(&str, &str)]) -> Option<Language> {
        Language::of_environment(|name| {
            variables.iter().find(|pair| pair.0 == name).map(|pair| pair.1.into())
        })
    }

    #[test]
    fn the_most_specific_variable_decides() {
        assert_eq!(chosen(&[("LANG", "ja_JP.UTF-8")]), Some(Language::Japanese));
        assert_eq!(chosen(&[("LANG", "ja_JP"), ("LC_ALL", "zh_CN.UTF-8")]), Some(Language::Chinese));
        assert_eq!(chosen(&[("LANG", "ja_JP"), ("LC_ALL", "")]), Some(Language::Japanese));
        assert_eq!(chosen(&[("LANG", "ja_JP"), ("LC_MESSAGES", "fr_FR")]), Some(Language::English));
        assert_eq!(chosen(&[("LANG", "fr_FR"), ("LANGUAGE", "de:zh_CN")]), Some(Language::Chinese));
        assert_eq!(chosen(&[("LC_ALL", "C.UTF-8"), ("LANGUAGE", "ja")]), Some(Language::English));
        assert_eq!(chosen(&[]), None);
    }
}
