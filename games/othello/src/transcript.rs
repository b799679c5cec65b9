//! Reads moves as people type them.

use parlour_game::{Refusal, normalize};

use crate::{Ply, Square};

/// The longest text that is read as the moves of one game.
const MAX_TRANSCRIPT_BYTES: usize = 16 * 1024;

/// The ways to write a pass; none comes after one that it begins with.
pub(crate) const PASSES: [&str; 4] = ["pass", "pa", "ps", "パス"];

/// Reads moves in any case or width, with or without spaces, punctuation, move numbers and passes.
///
/// It does not check that they are legal: [`Line::extend`](crate::Line::extend) does.
pub fn read_plies(text: &str) -> Result<Vec<Ply>, Refusal> {
    if text.len() > MAX_TRANSCRIPT_BYTES {
        return Err(Refusal::new("othello-text-too-long").with("max", MAX_TRANSCRIPT_BYTES));
    }
    let folded = normalize(text);
    let mut plies = Vec::new();
    let mut rest = folded.as_str();
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_ascii_digit() || is_separator(c));
        if rest.is_empty() {
            return Ok(plies);
        }
        let Some((ply, after)) = first_ply(rest) else {
            let word: String = rest.chars().take_while(|&c| c != ' ').take(12).collect();
            let number = plies.iter().filter(|&&ply| ply != Ply::Pass).count() + 1;
            return Err(Refusal::new("othello-unreadable-move").with("text", word).with("move", number));
        };
        plies.push(ply);
        rest = after;
    }
}

fn is_separator(c: char) -> bool {
    " .,;:-()/|\"'!?>→–—、。".contains(c)
}

fn first_ply(text: &str) -> Option<(Ply, &str)> {
    if let Some(after) = PASSES.iter().find_map(|word| text.strip_prefix(word)) {
        return Some((Ply::Pass, after));
    }
    let square = leading_square(text)?;
    let after = &text[2..];
    // In `a10` the 0 is a slip, but in `a110.b2` the 10 numbers the next move.
    let past_digits = after.trim_start_matches(|c: char| c.is_ascii_digit());
    (past_digits.len() == after.len() || past_digits.starts_with('.')).then_some((Ply::Disc(square), after))
}

pub(crate) fn leading_square(text: &str) -> Option<Square> {
    match *text.as_bytes() {
        [letter, digit, ..] => Square::from_ascii(letter, digit),
        _ => None,
    }
}
