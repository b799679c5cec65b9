use parlour_game::{Seat, Unit};
use parlour_protocol::{Phrase, Player};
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

/// What to call a player: a bot by its level, and someone nameless by their seat.
pub fn player_name(player: &Player, seat: Seat) -> Phrase {
    match (player.bot, player.name.as_str()) {
        (Some(level), _) => Phrase::new("coach-bot").with("level", level),
        (None, "?") => Phrase::new("seat-name").with("number", seat + 1),
        (None, name) => Phrase::new("coach-verbatim").with("text", name),
    }
}

/// A number to so many places, without a needless `.0` or the sign of a zero.
pub(crate) fn figure(value: f64, places: i32) -> String {
    let scale = 10_f64.powi(places);
    ((value * scale).round() / scale + 0.0).to_string()
}

/// A chance in whole percent, which is 0 or 100 only if it is certain.
pub(crate) fn percent(chance: f64) -> String {
    let is_certain = !(1e-9..1.0 - 1e-9).contains(&chance);
    figure(if is_certain { chance * 100.0 } else { (chance * 100.0).clamp(1.0, 99.0) }, 0)
}

/// A cost in an engine's unit: "2.4 points", "12% of the bet".
pub(crate) fn cost(loss: f64, unit: Unit) -> Phrase {
    let (id, amount) = match unit {
        Unit::Discs => ("coach-cost-discs", loss),
        Unit::Bets => ("coach-cost-bets", 100.0 * loss),
        _ => ("coach-cost-points", loss),
    };
    Phrase::new(id).with("amount", figure(amount, if amount < 10.0 { 1 } else { 0 }))
}

pub(crate) fn yes_or_no(flag: bool) -> &'static str {
    if flag { "yes" } else { "no" }
}
