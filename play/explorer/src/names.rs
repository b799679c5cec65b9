//! Finds names as people type them: in any case, without accents, and with the family name first or last.

use std::cmp::Reverse;
use std::collections::HashMap;

use parlour_game::Refusal;
use unicode_normalization::UnicodeNormalization;

use crate::GameSet;

const MOST_SUGGESTED: usize = 6;

/// How well typed text fits a name, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// Each typed word begins a word of the name.
    Beginning,
    /// Each typed word is a word of the name.
    Words,
    Whole,
}

/// Someone who has played in the games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedPlayer {
    pub name: String,
    pub games: usize,
    pub likeness: Likeness,
}

/// Lower case and single spaces, without Latin accents. A Japanese letter keeps its marks.
pub(crate) fn fold(text: &str) -> String {
    if text.is_ascii() {
        return parlour_game::normalize(text);
    }
    let unaccented: String = text.nfkd().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).collect();
    parlour_game::normalize(&unaccented)
}

fn words(folded: &str) -> impl Iterator<Item = &str> + Clone {
    folded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Both texts are folded.
pub(crate) fn likeness(typed: &str, name: &str) -> Option<Likeness> {
    if typed == name {
        return Some(Likeness::Whole);
    }
    words(typed).next()?;
    let fit = |typed: &str| {
        let fits = words(name).filter_map(|word| match word {
            _ if word == typed => Some(Likeness::Words),
            // Japanese and Chinese put no space between a family name and a given one.
            _ if word.starts_with(typed) || (!typed.is_ascii() && word.contains(typed)) => {
                Some(Likeness::Beginning)
            }
            _ => None,
        });
        fits.max()
    };
    words(typed).try_fold(Likeness::Words, |worst, word| Some(worst.min(fit(word)?)))
}

/// The players whom this text may mean: the best fits first, and among those whoever has the most games.
pub fn players_like(sets: &[&GameSet], typed: &str) -> Vec<NamedPlayer> {
    let typed = fold(typed);
    let mut players: HashMap<&str, NamedPlayer> = HashMap::new();
    let names =
        sets.iter().flat_map(|set| &set.labels).filter(|label| label.games > 0 && !label.text.is_empty());
    for label in names {
        let likeness =
            if typed.is_empty() { Some(Likeness::Beginning) } else { likeness(&typed, &label.folded) };
        let Some(likeness) = likeness else { continue };
        let newcomer = || NamedPlayer { name: label.text.to_string(), games: 0, likeness };
        players.entry(&label.folded).or_insert_with(newcomer).games += label.games;
    }
    let mut players: Vec<_> = players.into_values().collect();
    players.sort_by_cached_key(|player| (Reverse((player.likeness, player.games)), player.name.clone()));
    players
}

/// The name of the one player who has this name, or else all of these words in theirs.
pub fn only_player(sets: &[&GameSet], typed: &str) -> Result<String, Refusal> {
    let players = players_like(sets, typed);
    let fit = |rank: usize| players.get(rank).map(|player| player.likeness);
    if fit(0) >= Some(Likeness::Words) && fit(1) < fit(0) {
        return Ok(players[0].name.clone());
    }
    let names: Vec<_> = players.iter().take(MOST_SUGGESTED).map(|player| player.name.as_str()).collect();
    let refusal = match names[..] {
        [] => Refusal::missing("library-no-such-player"),
        _ => Refusal::new("library-which-player").with("names", names.join(", ")),
    };
    Err(refusal.with("name", typed))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_as_people_type_it() {
        let fit = |typed, name| likeness(&fold(typed), &fold(name));
        assert_eq!(fit(" ＺＯＥ  durand", "Zoé Durand"), Some(Likeness::Whole));
        assert_eq!(
            [fit("Durand, Zoe", "Zoé Durand"), fit("durand", "Zoé Durand")],
            [Some(Likeness::Words); 2]
        );
        assert_eq!([fit("dur", "Zoé Durand"), fit("花子", "山田花子")], [Some(Likeness::Beginning); 2]);
        assert_eq!([fit("rand", "Zoé Durand"), fit("ハナ", "バナ"), fit("%", "Zoé")], [None; 3]);
    }
}
