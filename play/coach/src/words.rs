use parlour_protocol::Phrase;
use parlour_text::{Language, Text};

/// A phrase in the reader's language.
pub fn word(text: Text, phrase: &Phrase) -> String {
    phrase.word(&|id, args| text.format(id, args))
}

/// Several phrases as one paragraph.
pub fn sentences(text: Text, phrases: &[Phrase]) -> String {
    let gap = if text.language() == Language::English { " " } else { "" };
    phrases.iter().map(|phrase| word(text, phrase)).collect::<Vec<_>>().join(gap)
}
