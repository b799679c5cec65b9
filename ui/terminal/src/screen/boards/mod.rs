//! Each game's pieces, and the keys that turn into its typed lines. A board holds no rule.

mod advice;
mod banner;
mod blackjack;
mod cards;
mod othello;
mod score_card;
mod yahtzee;

use parlour_any::AnyView;
use parlour_game::{Advice, Seat};
use parlour_text::Text;
use ratatui::layout::Rect;

pub(super) use self::advice::draw_advice;
pub(super) use self::banner::draw_banner;
use super::canvas::Canvas;
use super::input::{Input, KeyHint};

/// What a board is shown besides its game's view.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub(super) text: Text,
    pub(super) names: &'a [String],
    /// The seat that is being asked at this keyboard, or else the first one held here.
    pub(super) seat: Option<Seat>,
    /// Empty unless a move is awaited here.
    pub(super) legal: &'a [String],
    pub(super) advice: Option<&'a Advice<String>>,
}

impl Scene<'_> {
    fn is_asked(&self) -> bool {
        !self.legal.is_empty()
    }

    fn name(&self, seat: Seat) -> &str {
        self.names.get(seat).map_or("", String::as_str)
    }

    fn best(&self) -> Option<&str> {
        Some(&self.advice?.best()?.action)
    }
}

trait Board {
    type View;

    /// A new question has come.
    fn ask(&mut self, view: &Self::View, scene: Scene<'_>);

    /// Returns the part of `area` that it leaves for news and advice.
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, view: &Self::View, scene: Scene<'_>) -> Rect;

    /// The keys that answer the question.
    fn keys(&self, view: &Self::View, scene: Scene<'_>) -> Vec<KeyHint>;

    /// The line that the player would have typed, once their input adds up to a move.
    fn handle(&mut self, input: Input, view: &Self::View, scene: Scene<'_>) -> Option<String>;
}

/// The board of whichever game a view is of.
#[derive(Default)]
pub(super) struct AnyBoard {
    othello: othello::OthelloBoard,
    blackjack: blackjack::BlackjackBoard,
    yahtzee: yahtzee::YahtzeeBoard,
}

macro_rules! on_board {
    ($boards:ident, $view:ident, $method:ident $arguments:tt) => {
        match $view {
            AnyView::Othello($view) => $boards.othello.$method $arguments,
            AnyView::Blackjack($view) => $boards.blackjack.$method $arguments,
            AnyView::Yahtzee($view) => $boards.yahtzee.$method $arguments,
            _ => Default::default(),
        }
    };
}

impl AnyBoard {
    pub(super) fn ask(&mut self, view: &AnyView, scene: Scene<'_>) {
        on_board!(self, view, ask(view, scene))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, view: &AnyView, scene: Scene<'_>) -> Rect {
        on_board!(self, view, draw(canvas, area, view, scene))
    }

    pub(super) fn keys(&self, view: &AnyView, scene: Scene<'_>) -> Vec<KeyHint> {
        on_board!(self, view, keys(view, scene))
    }

    pub(super) fn handle(&mut self, input: Input, view: &AnyView, scene: Scene<'_>) -> Option<String> {
        on_board!(self, view, handle(input, view, scene))
    }
}

#[cfg(test)]
mod tests {
    use parlour_any::{AnyGame, AnyRules, GameKind};
    use parlour_game::Setup;

    use super::*;
    use crate::words::{Names, question_sentence};
    use crate::{Paint, picture};

    /// A match on a view must allow for unknown games, so the compiler misses a game that has no arm.
    #[test]
    fn every_game_has_a_picture_a_question_and_a_board() {
        let (text, mut missing) = (Text::default(), Vec::new());
        for &kind in GameKind::ALL {
            let setup = Setup::new(*kind.seats().start());
            let mut game = AnyGame::new(&AnyRules::default_for(kind), setup, &mut Vec::new()).unwrap();
            while let Some(draw) = game.draw() {
                game.resolve(draw.pick(0).unwrap(), &mut Vec::new()).unwrap();
            }
            let (view, legal) = (game.view(Some(0)), game.legal(0));
            let scene = Scene { text, names: &[], seat: Some(0), legal: &legal, advice: None };
            let names = Names { names: &[], you: Some(0) };
            let places = [
                ("line/pictures/mod.rs", picture(text, Paint::default(), &[], &view).is_empty()),
                ("words/table.rs", question_sentence(text, &view, 0, names).is_empty()),
                ("screen/boards/mod.rs", AnyBoard::default().keys(&view, scene).is_empty()),
            ];
            missing.extend(places.into_iter().filter(|&(_, lacks)| lacks).map(|(file, _)| (kind, file)));
        }
        assert!(missing.is_empty(), "no arm for {missing:?}");
    }
}
