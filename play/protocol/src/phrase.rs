use std::collections::BTreeMap;
use std::fmt::Display;

use parlour_game::Refusal;
use parlour_othello::Opening;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Words in no language yet: a message of the catalogue, and its arguments.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct Phrase {
    pub id: String,
    pub args: BTreeMap<String, PhraseArgument>,
}

/// Text that is shown as it is, a number as the language writes it, or a phrase that is worded first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged)]
#[ts(export_to = "coach.ts")]
pub enum PhraseArgument {
    Text(String),
    Number(i64),
    Phrase(Phrase),
}

impl Default for PhraseArgument {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

impl Phrase {
    pub fn new(id: impl Into<String>) -> Self {
        Self { id: id.into(), args: BTreeMap::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.args.insert(name.to_owned(), PhraseArgument::Text(value.to_string()));
        self
    }

    #[must_use]
    pub fn with_phrase(self, name: &str, value: Self) -> Self {
        self.with_argument(name, PhraseArgument::Phrase(value))
    }

    #[must_use]
    pub fn with_argument(mut self, name: &str, value: PhraseArgument) -> Self {
        self.args.insert(name.to_owned(), value);
        self
    }
}

impl From<&Refusal> for Phrase {
    fn from(refusal: &Refusal) -> Self {
        let phrase = Self::new(format!("error-{}", refusal.code()));
        refusal.args().fold(phrase, |phrase, (name, value)| phrase.with(name, value))
    }
}

impl From<Opening> for Phrase {
    fn from(opening: Opening) -> Self {
        Self::new(format!("opening-{}", opening.key()))
    }
}
