use parlour_text::say;
use parlour_yahtzee::{Action, Category, DICE, Offer, View};
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::score_card::{self, box_of_letter};
use super::{Board, Scene};
use crate::Tone;
use crate::screen::canvas::{Canvas, Parts};
use crate::screen::input::{Input, KeyHint, LEFT_RIGHT, UP_DOWN};
use crate::screen::theme::{BRASS, EBONY, FELT, IVORY};
use crate::words::{joker_notice, pips, round_title};

const DIE_COLUMNS: usize = 7;
const DIE_ROWS: usize = 5;

/// What Enter acts on.
#[derive(Clone, Copy, Default, PartialEq)]
enum Focus {
    #[default]
    Roll,
    Die(usize),
    Box(Category),
    /// A box that would get nothing, and has been chosen once already.
    Zero(Category),
}

#[derive(Default)]
pub(super) struct YahtzeeBoard {
    held: [bool; DICE],
    focus: Focus,
}

pub(super) fn draw_die(canvas: &mut Canvas<'_>, place: Rect, face: u8, colour: Color) {
    let inside = canvas.tile(place.part(0, 0, DIE_COLUMNS, DIE_ROWS), colour);
    for (y, pips) in pips(face).into_iter().enumerate() {
        let pips = if canvas.theme.is_coloured() { pips.replace('•', "●") } else { pips.to_owned() };
        canvas.put(inside.row(y), &pips, canvas.theme.paint(EBONY, colour));
    }
}

fn allowed(view: &View) -> Vec<Offer> {
    view.offers.iter().copied().filter(|offer| offer.allowed).collect()
}

fn richest(view: &View) -> Focus {
    let offer = allowed(view).into_iter().rev().max_by_key(|offer| offer.points);
    offer.map_or(Focus::Roll, |offer| Focus::Box(offer.category))
}

impl YahtzeeBoard {
    fn chosen_box(&self) -> Option<Category> {
        match self.focus {
            Focus::Box(category) | Focus::Zero(category) => Some(category),
            Focus::Roll | Focus::Die(_) => None,
        }
    }

    /// The dice that the best option keeps, if it is to roll again.
    fn advised(view: &View, scene: Scene<'_>) -> Option<[bool; DICE]> {
        let Action::Keep(faces) = scene.best()?.parse().ok()? else { return None };
        let rolled = view.dice.to_roll(faces)?;
        Some(std::array::from_fn(|position| !rolled.contains(position)))
    }

    fn draw_dice(&self, canvas: &mut Canvas<'_>, tray: Rect, view: &View, scene: Scene<'_>) {
        canvas.fill(tray, canvas.theme.paint(IVORY, FELT));
        let may_hold = scene.is_asked() && view.rolls_left > 0;
        for (position, face) in view.dice.get().into_iter().enumerate() {
            let place = tray.part(position * DIE_COLUMNS, 0, DIE_COLUMNS, DIE_ROWS + 1);
            let held = may_hold && self.held[position];
            draw_die(canvas, place, face, if held { BRASS } else { IVORY });
            let number = (position + 1).to_string();
            let label = match Self::advised(view, scene) {
                _ if held => say!(scene.text, "term-held"),
                Some(advised) if advised[position] => format!("✓ {number}"),
                _ if may_hold => number,
                _ => continue,
            };
            let pointed = may_hold && self.focus == Focus::Die(position);
            let style = if pointed { canvas.theme.chosen() } else { canvas.theme.on_felt(Tone::Plain) };
            canvas.put_middle(place.row(DIE_ROWS), &format!(" {label} "), style);
            canvas.spot(place, Input::Pick(position));
        }
    }

    /// With every die held there is nothing to roll, so a box is pointed at instead.
    fn roll(&mut self, view: &View) -> Option<String> {
        let loose = (0..DICE).filter(|&position| !self.held[position]);
        let positions: Vec<_> = loose.map(|position| position.to_string()).collect();
        if positions.is_empty() {
            self.focus = richest(view);
        }
        (!positions.is_empty()).then(|| format!("reroll {}", positions.join(" ")))
    }

    /// The first choice of a box points at it and the second fills it; a zero takes a third.
    fn choose(&mut self, category: Category, view: &View) -> Option<String> {
        let is_zero = allowed(view).iter().any(|offer| offer.category == category && offer.points == 0);
        let is_offered = allowed(view).iter().any(|offer| offer.category == category);
        self.focus = match self.focus {
            Focus::Box(chosen) if chosen == category && is_zero => Focus::Zero(category),
            _ if self.chosen_box() == Some(category) || !is_offered => {
                return Some(Action::Score(category).to_string());
            }
            _ => Focus::Box(category),
        };
        None
    }

    fn point(&mut self, input: Input, view: &View) -> Option<()> {
        let offers = allowed(view);
        self.focus = if UP_DOWN.contains(&input) {
            let at = offers.iter().position(|offer| Some(offer.category) == self.chosen_box());
            let start = if input == Input::Up { 0 } else { offers.len().checked_sub(1)? };
            Focus::Box(offers[input.step(UP_DOWN, at.unwrap_or(start), offers.len())?].category)
        } else {
            // The Roll button is the stop after the last die.
            let at = if let Focus::Die(position) = self.focus { position } else { DICE };
            let next = input.step(LEFT_RIGHT, at, DICE + 1).filter(|_| view.rolls_left > 0)?;
            if next == DICE { Focus::Roll } else { Focus::Die(next) }
        };
        Some(())
    }

    fn toggle(&mut self, position: usize) -> Option<String> {
        self.held[position] ^= true;
        if self.chosen_box().is_some() {
            self.focus = Focus::Roll;
        }
        None
    }
}

impl Board for YahtzeeBoard {
    type View = View;

    fn ask(&mut self, view: &View, _: Scene<'_>) {
        self.held = view.rolled.map(|rolled| !rolled);
        self.focus = if view.rolls_left == 0 { richest(view) } else { Focus::Roll };
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, view: &View, scene: Scene<'_>) -> Rect {
        let left = area.within(DICE * DIE_COLUMNS);
        self.draw_dice(canvas, left.part(0, 0, usize::MAX, DIE_ROWS + 1), view, scene);
        let chosen = self.chosen_box().filter(|_| scene.is_asked());
        score_card::draw(canvas, area.beyond(DICE * DIE_COLUMNS + 2), view, scene, chosen);

        let left = left.part(1, 0, usize::MAX, usize::from(left.height).saturating_sub(1));
        let row = left.row(DIE_ROWS + 2);
        if scene.is_asked() && view.rolls_left > 0 {
            let label = say!(scene.text, "term-roll-button", rolls = view.rolls_left);
            canvas.button(row, &label, self.focus == Focus::Roll, Input::Char('r'));
        }
        canvas.put_right(
            row,
            &round_title(scene.text, view.round, Some(view.rounds)),
            canvas.tone(Tone::Faint),
        );
        let rest = left.below(DIE_ROWS + 4);
        let notice = match self.focus {
            Focus::Zero(_) if scene.is_asked() => Some(say!(scene.text, "term-confirm-zero")),
            _ => joker_notice(scene.text, view),
        };
        notice.map_or(rest, |notice| canvas.paragraph(rest, &notice, canvas.tone(Tone::Warning)).below(1))
    }

    fn keys(&self, view: &View, scene: Scene<'_>) -> Vec<KeyHint> {
        let text = scene.text;
        let rolling = [
            KeyHint::group("1-5", say!(text, "key-hold")),
            KeyHint::new(Input::Char('r'), say!(text, "key-roll")),
        ];
        let enter = match self.focus {
            Focus::Roll => None,
            Focus::Die(_) => Some(say!(text, "key-hold")),
            Focus::Box(_) | Focus::Zero(_) => Some(say!(text, "key-fill")),
        };
        let rolling = rolling.into_iter().filter(|_| view.rolls_left > 0);
        let boxes = KeyHint::group(&format!("↑↓ {}", score_card::letters(view)), say!(text, "key-box"));
        rolling.chain([boxes]).chain(enter.map(|meaning| KeyHint::new(Input::Enter, meaning))).collect()
    }

    fn handle(&mut self, input: Input, view: &View, _: Scene<'_>) -> Option<String> {
        match (input, self.focus) {
            (Input::Char('r'), _) | (Input::Enter | Input::Char(' '), Focus::Roll) => self.roll(view),
            (Input::Enter | Input::Char(' '), Focus::Die(position)) => self.toggle(position),
            (Input::Enter | Input::Char(' '), _) => self.choose(self.chosen_box()?, view),
            (Input::Char(digit @ '1'..='5'), _) if view.rolls_left > 0 => {
                self.toggle(digit as usize - '1' as usize)
            }
            (Input::Pick(position), _) if position < DICE => self.toggle(position),
            (Input::Char(letter), _) => self.choose(box_of_letter(view, letter)?, view),
            _ => self.point(input, view).and(None),
        }
    }
}
