use parlour_blackjack::{Card, Phase, View};
use parlour_text::{Language, Text, printable, say};

use super::Pen;
use crate::words::{action_name, card_list, dealer_total, hand_state, is_red, list, purse, total_name};
use crate::{Align, Tone, columns};

fn cards(pen: Pen<'_>, cards: &[Card]) -> String {
    let face = |&card: &Card| {
        pen.paint.tone(if is_red(card) { Tone::Bad } else { Tone::Strong }, card_list(&[card]))
    };
    cards.iter().map(face).collect::<Vec<_>>().join(" ")
}

/// Every hand with its total, or before the deal everyone's chips.
pub(super) fn picture(pen: Pen<'_>, view: &View) -> String {
    let seated = view.seats.iter().enumerate();
    if view.dealer.is_empty() {
        let shown = seated.filter(|(_, player)| player.is_seated() || view.phase == Phase::Over);
        let rows: Vec<_> =
            shown.map(|(seat, player)| [pen.name(seat), purse(pen.text, view, player)]).collect();
        return columns(&[Align::Left; 2], &rows);
    }
    let dealer = cards(pen, &view.dealer) + if view.hole_card { " ??" } else { "" };
    let total = dealer_total(pen.text, view.dealer_total, view.dealer_soft);
    let mut rows = vec![vec![say!(pen.text, "term-dealer"), dealer, total]];
    for (seat, player) in seated {
        for (at, hand) in player.hands.iter().enumerate() {
            let is_active = view.active.is_some_and(|active| (active.seat, active.hand) == (seat, at));
            let (state, tone) = hand_state(pen.text, hand);
            rows.push(vec![
                if at == 0 { pen.name(seat) } else { String::new() },
                cards(pen, &hand.cards),
                total_name(pen.text, hand.total, hand.soft),
                pen.paint.tone(tone, state),
                if is_active && player.hands.len() > 1 {
                    pen.paint.tone(Tone::Accent, "←")
                } else {
                    String::new()
                },
            ]);
        }
    }
    columns(&[Align::Left; 5], &rows)
}

/// What may be typed.
pub(super) fn options(text: Text, view: &View, legal: &[String]) -> String {
    if let Some(limits) = view.limits.filter(|_| view.phase == Phase::Bet) {
        return say!(text, "line-bet-options", min = limits.min, max = limits.max, step = limits.step);
    }
    let option = |action: &String| match text.language() {
        Language::English => printable(action),
        _ => format!("{}（{}）", printable(action), action_name(text, "blackjack", action)),
    };
    list(text, &legal.iter().map(option).collect::<Vec<_>>())
}
