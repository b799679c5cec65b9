use parlour_game::Seat;
use serde::Serialize;
use serde_json::Value;

use crate::{Text, printable, say};

/// Who is at a table, for the sentences that name them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cast<'a> {
    /// By seat.
    pub names: &'a [String],
    /// The reader's own seat, which is addressed as "you".
    pub you: Option<Seat>,
}

impl Text {
    /// The name of a seat, or "Player 2" if it has none.
    pub fn name(self, cast: Cast<'_>, seat: Seat) -> String {
        match cast.names.get(seat).filter(|name| !name.is_empty()) {
            Some(name) => printable(name),
            None => say!(self, "seat-name", number = seat.saturating_add(1)),
        }
    }

    /// Words an event from the message `<game>-event-<type>`; an event without one is silent.
    ///
    /// Each field is an argument: flags as `yes` or `no`, null as `none`, lists joined by spaces, `card`
    /// and `cards` with their suits, and `box` by its name. A field `seat` adds `name` and `you`.
    pub fn event(self, game: &str, event: &impl Serialize, cast: Cast<'_>) -> Option<String> {
        let Ok(Value::Object(fields)) = serde_json::to_value(event) else { return None };
        let id = format!("{game}-event-{}", fields.get("type")?.as_str()?);
        let mut args: Vec<_> =
            fields.iter().map(|(name, value)| (name.as_str(), self.field(game, name, value))).collect();
        if let Some(seat) = fields.get("seat").and_then(Value::as_u64).and_then(|seat| seat.try_into().ok()) {
            args.push(("name", self.name(cast, seat)));
            args.push(("you", yes_or_no(cast.you == Some(seat))));
        }
        self.find(&id, &args).filter(|sentence| !sentence.trim().is_empty())
    }

    fn field(self, game: &str, name: &str, value: &Value) -> String {
        let plain = match value {
            Value::Null => return "none".to_owned(),
            Value::Bool(flag) => return yes_or_no(*flag),
            Value::Array(items) => {
                return items.iter().map(|item| self.field(game, name, item)).collect::<Vec<_>>().join(" ");
            }
            Value::String(text) => text.clone(),
            other => other.to_string(),
        };
        match name {
            "card" | "cards" => card_face(&plain),
            "box" => self.find(&format!("{game}-box-{plain}"), &[]).unwrap_or(plain),
            _ => plain,
        }
    }
}

fn yes_or_no(flag: bool) -> String {
    if flag { "yes" } else { "no" }.to_owned()
}

/// A card's text as people read it. Anything else is returned as it is.
///
/// ```
/// assert_eq!(parlour_text::card_face("TH"), "♥10");
/// ```
pub fn card_face(card: &str) -> String {
    let suits = [('S', '♠'), ('H', '♥'), ('D', '♦'), ('C', '♣')];
    match suits.into_iter().find_map(|(letter, suit)| Some((suit, card.strip_suffix(letter)?))) {
        Some((suit, "T")) => format!("{suit}10"),
        Some((suit, rank)) if rank.len() == 1 => format!("{suit}{rank}"),
        _ => card.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn fields_are_shown_by_the_convention() {
        let field = |name, value| Text::default().field("blackjack", name, &value);
        assert_eq!(field("cards", json!(["AS", "TD"])), "♠A ♦10");
        assert_eq!(field("dice", json!([2, 5, 5])), "2 5 5");
        assert_eq!(field("soft", json!(true)), "yes");
        assert_eq!(field("card", json!(null)), "none");
    }

    #[test]
    fn an_event_without_a_message_is_silent() {
        assert_eq!(Text::default().event("othello", &json!({"type": "unheard-of"}), Cast::default()), None);
    }

    #[test]
    fn seats_always_have_a_printable_name() {
        let cast = Cast { names: &["a\x07".to_owned()], you: None };
        assert_eq!([0, 1].map(|seat| Text::default().name(cast, seat)), ["a\u{fffd}", "Player 2"]);
    }
}
