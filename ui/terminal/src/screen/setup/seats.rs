//! The part of the set-up that says who plays.

use parlour_any::GameKind;
use parlour_game::{Level, Refusal, Seat};
use parlour_protocol::{Name, Player, SeatPlan, bot_strength};
use parlour_text::{Text, say};

use crate::screen::form::{Edit, Field};
use crate::{LocalPlan, own_name};

#[derive(Clone, Copy, PartialEq)]
enum Occupant {
    /// Someone at this keyboard.
    Person,
    /// Anyone with the link.
    Open,
    Bot(Level),
}

pub(super) struct Seats {
    game: GameKind,
    online: bool,
    /// With the name, should a person sit there.
    seats: Vec<(Occupant, String)>,
}

impl Seats {
    /// One person, and online also a seat for a guest.
    pub(super) fn new(game: GameKind, online: bool) -> Self {
        let name = if online { String::new() } else { own_name().to_string() };
        let mut seats = Self { game, online, seats: vec![(Occupant::Person, name)] };
        seats.resize((*game.seats().start()).max(1 + usize::from(online)));
        seats
    }

    fn resize(&mut self, count: usize) {
        let newcomer = if self.online { Occupant::Open } else { Occupant::Bot(LocalPlan::usual_level()) };
        self.seats.resize(count, (newcomer, String::new()));
    }

    /// Their number, whose id is `None`, where the game leaves it open, and then each seat.
    pub(super) fn fields<Id>(&self, text: Text, id: fn(Option<Seat>) -> Id) -> Vec<Field<Id>> {
        let count = (self.game.seats().count() > 1)
            .then(|| Field::new(id(None), text, "form-seats").choice(self.seats.len()));
        let each = self.seats.iter().enumerate().map(|(seat, (occupant, name))| {
            let label = format!("  {}", say!(text, "form-seat", number = seat + 1));
            let field = Field { label, ..Field::new(id(Some(seat)), text, "form-seat") };
            match occupant {
                Occupant::Person => field.choice(say!(text, "form-person")).typed(name),
                Occupant::Open => field.choice(say!(text, "form-open-seat")),
                Occupant::Bot(level) => {
                    let about = text.phrase(&bot_strength(self.game, *level));
                    Field { about, ..field }.choice(say!(text, "bot-name", level = level))
                }
            }
        });
        let mut fields: Vec<_> = count.into_iter().chain(each).collect();
        fields[0].apart = true;
        fields
    }

    pub(super) fn edit(&mut self, seat: Option<Seat>, edit: Edit) {
        let Some(seat) = seat else {
            let mut count = self.seats.len();
            edit.cycle(&self.game.seats().collect::<Vec<_>>(), &mut count);
            return self.resize(count);
        };
        let occupants = [Occupant::Person]
            .into_iter()
            .chain(self.online.then_some(Occupant::Open))
            .chain(Level::all().map(Occupant::Bot));
        let (occupant, name) = &mut self.seats[seat];
        edit.cycle(&occupants.collect::<Vec<_>>(), occupant);
        if *occupant == Occupant::Person {
            edit.write(name);
        }
    }

    pub(super) fn players(&self, text: Text) -> Result<Vec<Player>, Refusal> {
        let player = |(seat, (occupant, name)): (Seat, &(Occupant, String))| match occupant {
            Occupant::Bot(level) => Ok(Player::bot(*level)),
            _ if name.trim().is_empty() => {
                Ok(Player::person(Name::lossy(&say!(text, "seat-name", number = seat + 1))))
            }
            _ => name.parse().map(Player::person),
        };
        self.seats.iter().enumerate().map(player).collect()
    }

    pub(super) fn plans(&self) -> Vec<SeatPlan> {
        let plan = |(occupant, name): &(Occupant, String)| match *occupant {
            Occupant::Person => SeatPlan::Mine {
                name: Some(name.clone()).filter(|name| !name.trim().is_empty()),
                guest: None,
            },
            Occupant::Open => SeatPlan::Open,
            Occupant::Bot(level) => SeatPlan::Bot { level },
        };
        self.seats.iter().map(plan).collect()
    }
}
