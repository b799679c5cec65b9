/// Makes anyone's text safe to print: it can no longer send terminal codes, start a line or turn the
/// direction of what follows. Tabs and line ends become spaces.
///
/// ```
/// assert_eq!(parlour_text::printable("ann\n\x1b[2J"), "ann \u{fffd}[2J");
/// ```
pub fn printable(text: &str) -> String {
    let tame = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(tame).collect()
}
