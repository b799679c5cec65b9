//! The rules of Yahtzee, through the crate's public face.

mod games;
mod scoring;
mod seats;
mod typing;

use parlour_game::{Game, Input, Refusal, Rules as _, Setup, Turn, normalize};
use parlour_yahtzee::{Event, Outcome, Rules, View, Yahtzee};

/// A game on stacked dice, played by typed lines as a front end would.
#[derive(Clone)]
struct Session {
    game: Yahtzee,
    dice: std::vec::IntoIter<Outcome>,
    events: Vec<Event>,
    /// The view that the next line is read against.
    view: View,
}

impl Session {
    fn new(preset: &str, seats: usize, dice: &str) -> Self {
        Self::with_rules(&Rules::preset(preset).unwrap(), seats, dice)
    }

    fn with_rules(rules: &Rules, seats: usize, dice: &str) -> Self {
        let mut events = Vec::new();
        let game = Yahtzee::new(rules, Setup::new(seats), &mut events).unwrap();
        let dice = Yahtzee::read_stack(dice).unwrap().into_iter();
        let mut session = Self { view: game.view(None), game, dice, events };
        session.roll();
        session
    }

    /// Rolls for as long as the game asks and the stack lasts.
    fn roll(&mut self) {
        while self.game.turn() == Turn::Chance
            && let Some(face) = self.dice.next()
        {
            self.game.resolve(&face, &mut self.events).unwrap();
        }
        self.view = self.game.view(None);
    }

    fn try_line(&mut self, line: &str) -> Result<(), Refusal> {
        match Yahtzee::interpret(&self.view, &normalize(line))? {
            Input::Act(action) => {
                self.game.act(self.view.turn.unwrap_or(0), &action, &mut self.events)?;
                self.roll();
            }
            Input::Narrow { view, .. } => self.view = view,
            other => panic!("{other:?}"),
        }
        Ok(())
    }

    /// Plays lines that are separated by commas.
    fn play(&mut self, lines: &str) -> &mut Self {
        for line in lines.split(',') {
            self.try_line(line).unwrap_or_else(|refusal| panic!("{line}: {refusal}"));
        }
        self
    }

    /// The code with which a line is refused, having changed nothing.
    fn refusal(&mut self, line: &str) -> String {
        let before = (self.game.view(None), self.view.clone(), self.events.len());
        let refusal = self.try_line(line).expect_err(line);
        assert_eq!((self.game.view(None), self.view.clone(), self.events.len()), before);
        refusal.code().to_owned()
    }

    fn scores(&self) -> Vec<i64> {
        self.game.standing().scores
    }

    fn legal(&self) -> Vec<String> {
        self.view.legal().iter().map(ToString::to_string).collect()
    }
}
