//! Everyone's Yahtzee score card, side by side.

use parlour_text::say;
use parlour_yahtzee::{Action, Category, View};
use ratatui::layout::Rect;

use super::Scene;
use crate::screen::canvas::{Canvas, Parts};
use crate::screen::input::Input;
use crate::words::{CardRow, card_rows};
use crate::{Tone, width};

const WIDEST_SEAT: usize = 10;

fn lettered(view: &View) -> impl Iterator<Item = (char, Category)> {
    ('a'..).zip(view.cards.iter().take(1).flat_map(|card| &card.boxes).map(|entry| entry.category))
}

pub(super) fn box_of_letter(view: &View, letter: char) -> Option<Category> {
    lettered(view).find(|&(its, _)| its == letter).map(|(_, category)| category)
}

/// The range of the boxes' letters, such as `a-m`.
pub(super) fn letters(view: &View) -> String {
    format!("a-{}", lettered(view).last().map_or('a', |(letter, _)| letter))
}

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    view: &View,
    scene: Scene<'_>,
    chosen: Option<Category>,
) {
    let seats = view.cards.len().max(1);
    // A box's letter and a space come before its name.
    let labels =
        3 + card_rows(scene.text, view, false).iter().map(|row| width(&row.label)).max().unwrap_or(0);
    let each = (usize::from(area.width).saturating_sub(labels) / seats).min(WIDEST_SEAT);
    let area = area.within(labels + each * seats);
    let cell = |row: Rect, seat: usize| row.part(labels + seat * each, 0, each, 1);
    canvas.put(area.beyond(2), &say!(scene.text, "term-score-card"), canvas.tone(Tone::Faint));
    for seat in 0..seats {
        let tone = if view.turn == Some(seat) { Tone::Accent } else { Tone::Plain };
        canvas.put_right(cell(area, seat).beyond(1), scene.name(seat), canvas.tone(tone).underlined());
    }
    for (y, CardRow { category, label, cells }) in
        card_rows(scene.text, view, each >= 7).into_iter().enumerate()
    {
        let row = area.row(y + 1);
        let is_chosen = category.is_some() && category == chosen;
        let style = |tone| if is_chosen { canvas.theme.chosen() } else { canvas.tone(tone) };
        let is_best =
            category.is_some_and(|category| scene.best() == Some(&Action::Score(category).to_string()));
        let label_style = style(if category.is_some() { Tone::Plain } else { Tone::Strong });
        let key_style = style(if is_best { Tone::Good } else { Tone::Accent });
        let cells: Vec<_> = cells.into_iter().map(|(words, tone)| (words, style(tone))).collect();
        canvas.fill(row, style(Tone::Plain));
        let is_open = view.offers.iter().any(|offer| offer.allowed && Some(offer.category) == category);
        let letter =
            lettered(view).find(|&(_, its)| Some(its) == category).filter(|_| is_open && scene.is_asked());
        if let Some((letter, _)) = letter {
            canvas.put(row, &format!("{letter}{}", if is_best { "✓" } else { "" }), key_style);
            canvas.spot(row, Input::Char(letter));
        }
        canvas.put(row.within(labels).beyond(2), &label, label_style);
        for (seat, (words, style)) in cells.into_iter().enumerate() {
            canvas.put_right(cell(row, seat), &words, style);
        }
    }
}
