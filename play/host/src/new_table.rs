//! The terms and seats of a table that is yet to be opened.

use parlour_any::{AnyRules, GameKind, for_game};
use parlour_game::{Refusal, Seat, Setup};
use parlour_protocol::{EventId, Name, Person, PlayerId, SeatPlan, TablePlan};
use parlour_table::Header;

use crate::{Occupant, Result, TablePolicy};

const DEFAULT_ROUNDS: u32 = 10;

/// A table that is yet to be opened.
#[derive(Clone, Debug, PartialEq)]
pub struct NewTable {
    /// Its players are filled in at the start.
    pub header: Header,
    pub policy: TablePolicy,
    pub host: Option<PlayerId>,
    /// None is a free seat.
    pub seats: Vec<Option<Occupant>>,
    /// The player of the host's library whose openings the bot plays.
    pub opens_like: Option<String>,
    pub(crate) barred: Vec<PlayerId>,
    pub(crate) event: Option<EventId>,
}

impl NewTable {
    /// A table that an event has given to these people.
    pub fn arranged(event: EventId, header: Header, policy: TablePolicy, people: Vec<Person>) -> Self {
        let seats = people.into_iter().map(|person| Some(Occupant::person(person))).collect();
        Self { header, policy, host: None, seats, opens_like: None, barred: Vec::new(), event: Some(event) }
    }

    pub fn private(plan: TablePlan, host: &Person, max_rounds: u32) -> Result<Self> {
        check_seats(plan.game, plan.seats.len())?;
        let rounds = plan.game.has_rounds().then(|| plan.rounds.unwrap_or(DEFAULT_ROUNDS.min(max_rounds)));
        if rounds.is_some_and(|rounds| !(1..=max_rounds).contains(&rounds)) {
            return Err(Refusal::new("rounds-range").with("max", max_rounds));
        }
        let mut header = Header { rounds, clock: plan.clock, ..Header::new(plan.rules()?, Vec::new()) };
        if plan.opens_like.is_some() {
            check_may_spar(&plan)?;
            // Whoever chooses the bot's openings can choose bad ones, so the game is on no score table.
            header.preset = None;
        }
        header.check()?;
        TablePolicy::check_days(plan.days, &header)?;
        if plan.rated {
            check_may_be_rated(&plan, &header)?;
        }
        let own_seat = own_seat(&plan.seats, &host.name);
        let occupant = |(seat, planned)| match planned {
            SeatPlan::Mine { name, .. } => {
                let name = name.map_or(Ok(host.name.clone()), |name| name.parse())?;
                let (guest, keeps_name) = (own_seat != Some(seat), name != host.name);
                Ok(Some(Occupant {
                    guest,
                    keeps_name,
                    ..Occupant::person(Person { id: host.id.clone(), name })
                }))
            }
            SeatPlan::Bot { level } => Ok(Some(Occupant::bot(level))),
            SeatPlan::Open => Ok(None),
            SeatPlan::Member { player } => Ok(Some(Occupant {
                invited: true,
                ..Occupant::person(Person { id: player, name: Name::blank() })
            })),
        };
        let seats = plan.seats.into_iter().enumerate().map(occupant).collect::<Result<_>>()?;
        let policy = TablePolicy {
            rated: plan.rated,
            blocks_engines: plan.rated,
            ..TablePolicy::private(&header, plan.hints)
        };
        let policy = policy.with_days(plan.days);
        let opens_like = plan.opens_like;
        Ok(Self {
            header,
            policy,
            host: Some(host.id.clone()),
            seats,
            opens_like,
            barred: Vec::new(),
            event: None,
        })
    }

    /// Those whom it challenges, whose names are yet to be filled in.
    pub fn invitees_mut(&mut self) -> impl Iterator<Item = (&PlayerId, &mut Name)> {
        let invited = self.seats.iter_mut().flatten().filter(|occupant| occupant.invited);
        invited.filter_map(|occupant| Some((occupant.id.as_ref()?, &mut occupant.player.name)))
    }

    /// A table for two from the queue, whose seats are yet to be given.
    pub fn queued(game: GameKind) -> Self {
        let rounds = game.has_rounds().then_some(DEFAULT_ROUNDS);
        let header = Header { rounds, ..Header::new(AnyRules::default_for(game), Vec::new()) };
        Self {
            header,
            policy: TablePolicy::queued(),
            host: None,
            seats: vec![None, None],
            opens_like: None,
            barred: Vec::new(),
            event: None,
        }
    }

    /// Whether every person so far is a guest at the host's device.
    pub fn has_only_guests(&self) -> bool {
        self.seats.iter().flatten().filter(|occupant| occupant.id.is_some()).all(|occupant| occupant.guest)
    }

    pub fn has_seat(&self, player: &PlayerId) -> bool {
        self.seats.iter().flatten().any(|occupant| occupant.owner() == Some(player))
    }
}

fn check_may_spar(plan: &TablePlan) -> Result<()> {
    let is_duel = matches!(
        plan.seats[..],
        [SeatPlan::Mine { .. }, SeatPlan::Bot { .. }] | [SeatPlan::Bot { .. }, SeatPlan::Mine { .. }]
    );
    if is_duel && plan.game == GameKind::Othello { Ok(()) } else { Err(Refusal::new("cannot-spar")) }
}

fn check_may_be_rated(plan: &TablePlan, header: &Header) -> Result<()> {
    let is_duel = matches!(
        plan.seats[..],
        [SeatPlan::Mine { guest: None | Some(false), .. }, SeatPlan::Open | SeatPlan::Member { .. }]
            | [SeatPlan::Open | SeatPlan::Member { .. }, SeatPlan::Mine { guest: None | Some(false), .. }]
    );
    let is_fit = is_duel && !plan.hints && header.preset.is_some() && !plan.game.has_rounds();
    if is_fit { Ok(()) } else { Err(Refusal::new("cannot-be-rated")) }
}

/// Which of the seats at the host's device is the host's own, if any.
fn own_seat(seats: &[SeatPlan], host: &Name) -> Option<Seat> {
    let mine = seats.iter().enumerate().filter_map(|(seat, planned)| match planned {
        SeatPlan::Mine { name, guest } => Some((seat, name, *guest)),
        _ => None,
    });
    let is_only = mine.clone().count() == 1;
    let is_hosts =
        |name: &Option<String>| name.as_ref().is_none_or(|name| Name::lossy(name).folded() == host.folded());
    let said = mine.clone().find(|(.., guest)| *guest == Some(false));
    let implied = mine.clone().find(|(_, name, guest)| guest.is_none() && (is_only || is_hosts(name)));
    said.or(implied).map(|(seat, ..)| seat)
}

pub(crate) fn check_seats(game: GameKind, seats: usize) -> Result<()> {
    for_game!(game, G => Setup::new(seats).check::<G>())
}
