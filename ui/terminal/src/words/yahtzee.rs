use parlour_text::{Text, say};
use parlour_yahtzee::{BonusState, CardView, Category, Entry, View};

use super::tag;
use crate::Tone;

/// The three rows of each face, from one to six.
const PIPS: [[&str; 3]; 6] = [
    ["     ", "  •  ", "     "],
    ["•    ", "     ", "    •"],
    ["•    ", "  •  ", "    •"],
    ["•   •", "     ", "•   •"],
    ["•   •", "  •  ", "•   •"],
    ["•   •", "•   •", "•   •"],
];

/// The three rows of a die.
pub(crate) fn pips(face: u8) -> [&'static str; 3] {
    PIPS.get(usize::from(face).wrapping_sub(1)).copied().unwrap_or(["     "; 3])
}

/// One line of the score card.
pub(crate) struct CardRow {
    /// `None` for a bonus or the total.
    pub(crate) category: Option<Category>,
    pub(crate) label: String,
    /// By seat. What an open box would give is in brackets.
    pub(crate) cells: Vec<(String, Tone)>,
}

/// Everyone's card. Where it is `roomy`, the way to the upper bonus shows its goal too.
pub(crate) fn card_rows(text: Text, view: &View, roomy: bool) -> Vec<CardRow> {
    let Some(first) = view.cards.first() else { return Vec::new() };
    let sum = |label, cell: &dyn Fn(&CardView) -> (String, Tone)| CardRow {
        category: None,
        label,
        cells: view.cards.iter().map(cell).collect(),
    };
    let section = |upper| {
        first.boxes.iter().filter(move |entry| entry.upper == upper).map(|entry| box_row(text, view, entry))
    };
    let mut rows: Vec<_> = section(true).collect();
    if first.upper_bonus.is_some() {
        rows.push(sum(say!(text, "term-upper-bonus"), &|card| bonus_cell(card, roomy)));
    }
    rows.extend(section(false));
    if view.cards.iter().any(|card| card.yahtzee_bonuses > Some(0)) {
        let cell = |card: &CardView| (card.yahtzee_bonuses.unwrap_or(0).to_string(), Tone::Plain);
        rows.push(sum(say!(text, "term-yahtzee-bonus"), &cell));
    }
    rows.push(sum(say!(text, "term-total"), &|card| (card.total.to_string(), Tone::Strong)));
    rows
}

fn box_row(text: Text, view: &View, &Entry { category, .. }: &Entry) -> CardRow {
    let offer = view.offers.iter().find(|offer| offer.category == category && offer.allowed);
    let cell = |(seat, card): (usize, &CardView)| {
        let points =
            card.boxes.iter().find(|entry| entry.category == category).and_then(|entry| entry.points);
        match (points, offer.filter(|_| view.turn == Some(seat))) {
            (Some(points), _) => (points.to_string(), Tone::Plain),
            (None, Some(offer)) => {
                (format!("({})", offer.points), if offer.points > 0 { Tone::Good } else { Tone::Faint })
            }
            (None, None) => ("·".to_owned(), Tone::Faint),
        }
    };
    let label = say!(text, format!("yahtzee-box-{category}"));
    CardRow { category: Some(category), label, cells: view.cards.iter().enumerate().map(cell).collect() }
}

fn bonus_cell(card: &CardView, roomy: bool) -> (String, Tone) {
    match &card.upper_bonus {
        Some(bonus) if bonus.state == BonusState::Earned => (bonus.points.to_string(), Tone::Good),
        Some(bonus) if bonus.state == BonusState::Open => {
            let goal = if roomy { bonus.threshold.to_string() } else { String::new() };
            (format!("{}/{goal}", card.upper_total), Tone::Faint)
        }
        _ => ("0".to_owned(), Tone::Plain),
    }
}

pub(crate) fn joker_notice(text: Text, view: &View) -> Option<String> {
    text.find(&format!("yahtzee-joker-{}", tag(&view.joker?)), &[])
}
