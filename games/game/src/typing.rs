use unicode_normalization::UnicodeNormalization;

/// The longest line that a player may type, in bytes.
pub const MAX_LINE_BYTES: usize = 1024;

/// Folds typed text to lower case and half width, with single spaces and no byte-order mark.
///
/// ```
/// assert_eq!(parlour_game::normalize(" Ｋｅｅｐ　２５\r"), "keep 25");
/// ```
pub fn normalize(text: &str) -> String {
    let folded: String = text.nfkc().filter(|&c| c != '\u{feff}').flat_map(char::to_lowercase).collect();
    folded.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The choice that is spelt most like `word`; the first of equals.
///
/// ```
/// assert_eq!(parlour_game::nearest("dekcs", ["double", "decks"]), Some("decks"));
/// ```
pub fn nearest<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.chars().take(64).collect();
    let unlikeness = |choice: &str| {
        -strsim::jaro_winkler(&word, choice) - strsim::normalized_damerau_levenshtein(&word, choice)
    };
    choices.into_iter().min_by(|a, b| unlikeness(a).total_cmp(&unlikeness(b)))
}
