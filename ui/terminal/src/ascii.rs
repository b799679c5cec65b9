//! The fallback for terminals that cannot draw suits, discs and boxes, or draw them two columns wide.

use std::env;

/// Whether the locale names a character set other than UTF-8.
pub fn locale_needs_ascii() -> bool {
    let set = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
    locale.is_some_and(|locale| !locale.to_lowercase().replace('-', "").contains("utf8"))
}

/// The ASCII character that stands in for a symbol. Letters of any script stay as they are.
pub(crate) fn stand_in(symbol: char) -> char {
    match symbol {
        '♠' => 's',
        '♥' => 'h',
        '♦' => 'd',
        '♣' => 'c',
        '•' | '✦' | '✓' => '*',
        '…' | '·' => '.',
        '‹' | '←' => '<',
        '›' | '→' | '▸' => '>',
        '↑' => '^',
        '↓' => 'v',
        '×' => 'x',
        '─' | '–' | '—' | '−' | '░' => '-',
        '│' => '|',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '\u{2500}'..='\u{257f}' => '+',
        '\u{2580}'..='\u{259f}' => '#',
        other => other,
    }
}

/// `text` with a stand-in for each symbol.
pub(crate) fn to_ascii(text: &str) -> String {
    text.chars().map(stand_in).collect()
}
