use std::collections::BTreeMap;
use std::fmt::Display;

use parlour_game::Refusal;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Words in no language yet: a message of the catalogue, and its arguments.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct Phrase {
    pub id: String,
    pub args: BTreeMap<String, PhraseArgument>,
}

/// Text that is shown as it is, or a phrase that is worded first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged)]
#[ts(export_to = "coach.ts")]
pub enum PhraseArgument {
    Text(String),
    Phrase(Phrase),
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
    pub fn with_phrase(mut self, name: &str, value: Self) -> Self {
        self.args.insert(name.to_owned(), PhraseArgument::Phrase(value));
        self
    }

    /// Words the phrase through `format`, which takes a message's id and its worded arguments.
    pub fn word(&self, format: &impl Fn(&str, &[(&str, String)]) -> String) -> String {
        let word = |argument: &PhraseArgument| match argument {
            PhraseArgument::Text(text) => text.clone(),
            PhraseArgument::Phrase(phrase) => phrase.word(format),
        };
        let args: Vec<_> = self.args.iter().map(|(name, argument)| (name.as_str(), word(argument))).collect();
        format(&self.id, &args)
    }
}

impl From<&Refusal> for Phrase {
    fn from(refusal: &Refusal) -> Self {
        let phrase = Self::new(format!("error-{}", refusal.code()));
        refusal.args().fold(phrase, |phrase, (name, value)| phrase.with(name, value))
    }
}
