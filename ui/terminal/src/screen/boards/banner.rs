//! The picture over the menu: a piece or two of each game.

use ratatui::layout::Rect;

use super::cards::draw_cards;
use super::othello::draw_disc;
use super::yahtzee::draw_die;
use crate::screen::canvas::{Canvas, Parts};
use crate::screen::theme::{EBONY, FELT, IVORY};
use crate::words::DISCS;

const ROWS: usize = 7;

/// Returns the area below it.
pub(in crate::screen) fn draw_banner(canvas: &mut Canvas<'_>, area: Rect) -> Rect {
    let cloth = area.part(0, 0, usize::MAX, ROWS);
    canvas.fill(cloth, canvas.theme.paint(IVORY, FELT));
    let pieces = cloth.middle(58, 5);
    if canvas.theme.is_coloured() {
        for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            draw_disc(canvas, pieces.part(x * 5, y * 2, 5, 2), [IVORY, EBONY][(x + y) % 2], FELT, false);
        }
    } else {
        let face = canvas.tile(pieces.within(9), IVORY);
        canvas.put_middle(face.row(0), &format!("{}   {}", DISCS[1], DISCS[0]), Default::default());
        canvas.put_middle(face.row(2), &DISCS.join("   "), Default::default());
    }
    draw_cards(canvas, pieces.part(19, 0, 11, 5), &["AS", "KH"].map(|card| card.parse().ok()));
    for (at, face) in [5, 6, 3].into_iter().enumerate() {
        draw_die(canvas, pieces.beyond(37 + at * 7), face, IVORY);
    }
    area.below(ROWS)
}
