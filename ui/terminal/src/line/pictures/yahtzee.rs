use parlour_text::{Text, say};
use parlour_yahtzee::View;

use super::Pen;
use crate::columns::clip;
use crate::words::{card_rows, joker_notice, pips};
use crate::{Align, Tone, columns};

/// The score cards, with what to type for each open box, and the dice over their positions.
pub(super) fn picture(pen: Pen<'_>, view: &View) -> String {
    let names = (0..view.cards.len()).map(|seat| pen.paint.tone(Tone::Strong, clip(&pen.name(seat), 10)));
    let mut rows = vec![[String::new(), String::new()].into_iter().chain(names).collect::<Vec<_>>()];
    for row in card_rows(pen.text, view, true) {
        let open = row
            .category
            .filter(|&category| view.offers.iter().any(|offer| offer.category == category && offer.allowed));
        let typed = open.map_or_else(String::new, |category| pen.paint.tone(Tone::Accent, category));
        let cells = row.cells.into_iter().map(|(words, tone)| pen.paint.tone(tone, words));
        rows.push([row.label, typed].into_iter().chain(cells).collect());
    }
    let card = columns(&[Align::Left; 2], &rows);
    if view.turn.is_none() {
        return card;
    }
    let joker = joker_notice(pen.text, view).map(|notice| pen.paint.tone(Tone::Warning, notice));
    [card, String::new(), dice(pen, view)].into_iter().chain(joker).collect::<Vec<_>>().join("\n")
}

fn dice(pen: Pen<'_>, view: &View) -> String {
    let faces = view.dice.get().map(pips);
    let across = |die: &dyn Fn(usize) -> String| (0..faces.len()).map(die).collect::<Vec<_>>().join(" ");
    let mut lines = vec![across(&|_| "╭───────╮".to_owned())];
    lines.extend((0..3).map(|row| across(&|at| format!("│ {} │", faces[at][row]))));
    lines.push(across(&|_| "╰───────╯".to_owned()));
    if view.rolls_left > 0 {
        lines.push(pen.paint.tone(Tone::Accent, across(&|at| format!("   [{at}]   ")).trim_end()));
    }
    lines.join("\n")
}

/// What may be typed.
pub(super) fn options(text: Text, view: &View) -> String {
    let offers = view.offers.iter().filter(|offer| offer.allowed);
    let example = offers.max_by_key(|offer| offer.points).map_or("", |offer| offer.category.name());
    match view.rolls_left {
        0 => say!(text, "line-score-options", example = example),
        _ => say!(text, "line-roll-options", example = example),
    }
}
