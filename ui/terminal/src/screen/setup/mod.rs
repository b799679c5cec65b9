//! The choices before a game: where, who, how long, and by which rules.

mod house_rules;
mod seats;

use parlour_any::GameKind;
use parlour_game::{Refusal, Seat};
use parlour_protocol::{ClientMessage, Clock, TablePlan};
use parlour_text::{Text, say};
use ratatui::layout::Rect;

use self::house_rules::HouseRules;
use self::seats::Seats;
use super::canvas::Canvas;
use super::form::{Edit, Field, Form};
use super::input::{Input, KeyHint};
use super::join::{Caller, Detail};
use super::table::TableScreen;
use super::{Screen, Step};
use crate::words::game_name;
use crate::{Environment, LocalGame, LocalPlan};

/// Online there is always a limit, so the first is left out there.
const ROUNDS: [Option<u32>; 7] = [None, Some(1), Some(5), Some(10), Some(20), Some(50), Some(100)];
/// Minutes, and the seconds that a move adds.
const CLOCKS: [(u32, u32); 6] = [(1, 0), (3, 2), (5, 3), (10, 5), (15, 10), (30, 20)];

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Here,
    Queue,
    Private,
}

#[derive(Clone, Copy)]
enum Id {
    Place,
    Caller(Detail),
    Seat(Option<Seat>),
    Rounds,
    Clock,
    Hints,
    Tutor,
    Rule(Option<usize>),
}

pub(super) struct Setup {
    game: GameKind,
    form: Form,
    place: Place,
    caller: Caller,
    seats: Seats,
    rounds: Option<u32>,
    clock: Option<Clock>,
    hints: bool,
    tutor: bool,
    rules: HouseRules,
}

impl Setup {
    pub(super) fn new(environment: &Environment, game: GameKind) -> Self {
        Self {
            game,
            form: Form::default(),
            place: Place::Here,
            caller: Caller::returning(environment),
            seats: Seats::new(game, false),
            rounds: None,
            clock: None,
            hints: true,
            tutor: false,
            rules: HouseRules::new(environment, game),
        }
    }

    fn fields(&self, text: Text) -> Vec<Field<Id>> {
        let place = match self.place {
            Place::Here => "form-here",
            Place::Queue => "form-queue",
            Place::Private => "form-private",
        };
        let mut fields = vec![
            Field { label: say!(text, "form-place"), ..Field::new(Id::Place, text, place) }
                .choice(say!(text, place)),
        ];
        if self.place != Place::Here {
            fields.extend(self.caller.fields(text, "form-server", Id::Caller));
        }
        if self.place != Place::Queue {
            fields.extend(self.seats.fields(text, Id::Seat));
            fields.extend(self.term_fields(text));
            fields.extend(self.rules.fields(text, Id::Rule));
        }
        fields
    }

    fn term_fields(&self, text: Text) -> impl Iterator<Item = Field<Id>> {
        let unlimited = || say!(text, "form-unlimited");
        let rounds = self.rounds.map_or_else(unlimited, |rounds| rounds.to_string());
        let clock = |clock: Clock| {
            say!(text, "form-clock-value", minutes = clock.seconds / 60, seconds = clock.increment)
        };
        let is_private = self.place == Place::Private;
        let fields = [
            self.game.has_rounds().then(|| Field::new(Id::Rounds, text, "form-rounds").choice(rounds)),
            Some(Field::new(Id::Clock, text, "form-clock").choice(self.clock.map_or_else(unlimited, clock))),
            is_private.then(|| Field::new(Id::Hints, text, "form-hints").flag(text, self.hints)),
            (self.hints || !is_private)
                .then(|| Field::new(Id::Tutor, text, "form-tutor").flag(text, self.tutor)),
        ];
        fields.into_iter().flatten()
    }

    fn edit(&mut self, environment: &Environment, id: Id, edit: Edit) {
        match id {
            Id::Place if matches!(edit, Edit::Step { .. }) => {
                edit.cycle(&[Place::Here, Place::Queue, Place::Private], &mut self.place);
                let online = self.place != Place::Here;
                self.seats = Seats::new(self.game, online);
                self.rounds = (online && self.game.has_rounds()).then_some(10);
            }
            Id::Place => {}
            Id::Caller(detail) => self.caller.edit(detail, edit),
            Id::Seat(seat) => self.seats.edit(seat, edit),
            Id::Rounds => edit.cycle(&ROUNDS[usize::from(self.place != Place::Here)..], &mut self.rounds),
            Id::Clock => {
                let clocks =
                    CLOCKS.map(|(minutes, increment)| Some(Clock { seconds: minutes * 60, increment }));
                edit.cycle(&[&[None], &clocks[..]].concat(), &mut self.clock);
            }
            Id::Hints => edit.toggle(&mut self.hints),
            Id::Tutor => edit.toggle(&mut self.tutor),
            Id::Rule(key) => self.rules.edit(environment, key, edit),
        }
    }

    fn start(&self, environment: &Environment) -> Result<TableScreen, Refusal> {
        let Self { game, rounds, clock, hints, tutor, .. } = *self;
        if self.place == Place::Queue {
            return self.caller.call(environment, ClientMessage::Queue { game }, false);
        }
        let rules = self.rules.rules()?;
        if self.place == Place::Here {
            let plan = LocalPlan {
                players: self.seats.players(environment.text)?,
                rounds,
                clock,
                ..LocalPlan::new(rules)
            };
            return TableScreen::local(environment, LocalGame::open(environment, plan)?, tutor);
        }
        let plan = TablePlan { rounds, clock, hints, ..TablePlan::new(&rules, self.seats.plans()) };
        self.caller.call(environment, ClientMessage::Create { plan }, tutor)
    }
}

impl Screen for Setup {
    fn title(&self, environment: &Environment) -> (String, String) {
        (game_name(environment.text, self.game), say!(environment.text, "form-title"))
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect) {
        let remark =
            if self.place == Place::Queue { Ok(String::new()) } else { self.rules.remark(canvas.text) };
        self.form.draw(canvas, area, &self.fields(canvas.text), remark);
    }

    fn keys(&self, environment: &Environment) -> Vec<KeyHint> {
        self.form.keys(environment.text, &self.fields(environment.text), say!(environment.text, "key-start"))
    }

    fn handle(&mut self, input: Input, environment: &mut Environment) -> Step {
        match (input, self.form.handle(input, &self.fields(environment.text))) {
            (Input::Escape, _) => return Step::Back,
            (Input::Enter, _) => return Step::open(self.start(environment)),
            (_, Some((id, edit))) => self.edit(environment, id, edit),
            (_, None) => {}
        }
        Step::Redraw
    }

    fn poll(&mut self, _: &Environment) -> Step {
        if self.rules.poll() { Step::Redraw } else { Step::Idle }
    }
}
