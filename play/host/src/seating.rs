//! Who sits where, and under what terms.

use std::time::Duration;

use parlour_any::GameKind;
use parlour_game::{Level, Seat};
use parlour_protocol::{
    Bytes32, EventId, Offer, Person, Player, PlayerId, TableId, TableStatus, TableSummary,
};
use parlour_table::{Header, RunningTime};
use serde::{Deserialize, Serialize};

use crate::slow::SlowState;
use crate::timers::is_default;
use crate::{NewTable, Nudge, NudgeKind, TablePolicy};

/// How long a notice of a live table is worth sending.
const LIVE_NOTICE: Duration = Duration::from_mins(30);

/// The person or bot in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occupant {
    /// None for a bot, and for someone who has deleted their data.
    pub(crate) id: Option<PlayerId>,
    #[serde(flatten)]
    pub(crate) player: Player,
    /// Whether someone else plays it, on the device of the player with this id.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) guest: bool,
    /// Whether the name was chosen for the seat, and so stays when the player changes theirs.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) keeps_name: bool,
    /// Whether this person has a later seat too, as they could be given in version 1 of the stored state.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) moved: bool,
    /// Whether they have been challenged, and have yet to accept.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) invited: bool,
}

impl Occupant {
    pub(crate) fn new(id: Option<PlayerId>, player: Player) -> Self {
        Self { id, player, guest: false, keeps_name: false, moved: false, invited: false }
    }

    pub fn person(person: Person) -> Self {
        Self::new(Some(person.id), Player::person(person.name))
    }

    pub fn bot(level: Level) -> Self {
        Self::new(None, Player::bot(level))
    }

    /// The person who may play from this seat.
    pub(crate) fn owner(&self) -> Option<&PlayerId> {
        self.id.as_ref().filter(|_| !self.moved)
    }
}

/// Who has asked to play again, and where.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Rematch {
    pub(crate) offers: Vec<Seat>,
    pub(crate) table: Option<TableId>,
}

impl Rematch {
    fn is_unasked(&self) -> bool {
        *self == Self::default()
    }
}

/// Chat and offers. Few tables have any.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Talk {
    /// Whether anything may have been said, which is stored apart.
    pub(crate) has_chat: bool,
    /// The seats that have agreed to chat with a stranger.
    pub(crate) chatty: Vec<Seat>,
    /// The offer that awaits an answer, with how many moves of those that end it had been made.
    pub(crate) open: Option<(Offer, u32)>,
    /// Each seat's last offer of each kind, with how many moves it had made.
    pub(crate) made: Vec<(Offer, u32)>,
    pub(crate) takebacks: u32,
}

/// All that is stored of a table besides its moves and timers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seating {
    pub(crate) status: TableStatus,
    /// A table with no journal yet is idle from then on.
    #[serde(default)]
    pub(crate) opened_at: Option<RunningTime>,
    pub(crate) header: Header,
    /// Every deal at the table follows from it.
    pub(crate) secret: Bytes32,
    pub(crate) policy: TablePolicy,
    pub(crate) host: Option<PlayerId>,
    /// None is a free seat, before the start.
    pub(crate) seats: Vec<Option<Occupant>>,
    /// Those whom the host has removed, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) barred: Vec<PlayerId>,
    /// Whether the game is over and is not to be kept, or before the start, whether the challenge was declined.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) void: bool,
    #[serde(default, skip_serializing_if = "Rematch::is_unasked")]
    pub(crate) rematch: Rematch,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) event: Option<EventId>,
    /// At a table of an event, whether anyone has moved.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) has_move: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) talk: Talk,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) slow: Option<Box<SlowState>>,
    /// The player of the host's library whose openings the bot plays.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) opens_like: Option<String>,
}

impl Seating {
    /// `secret` must be fresh randomness.
    pub fn new(
        NewTable { header, policy, host, seats, opens_like, barred, event }: NewTable,
        secret: Bytes32,
        now: RunningTime,
    ) -> Self {
        let (status, rematch) = (TableStatus::Filling, Rematch::default());
        Self {
            status,
            opened_at: Some(now),
            header,
            secret,
            policy,
            host,
            seats,
            barred,
            void: false,
            rematch,
            event,
            has_move: false,
            talk: Talk::default(),
            slow: None,
            opens_like,
        }
    }

    pub fn policy(&self) -> TablePolicy {
        self.policy
    }

    /// Whether the pairing that made this table of an event can no longer be changed.
    pub fn has_move(&self) -> bool {
        self.has_move
    }

    /// Gives all that is one player's at this table to another.
    pub fn replace_player(&mut self, old: &PlayerId, new: &PlayerId) {
        let seated = self.seats.iter_mut().flatten().filter_map(|occupant| occupant.id.as_mut());
        let ids = seated.chain(&mut self.host).chain(&mut self.barred);
        ids.filter(|id| *id == old).for_each(|id| id.clone_from(new));
    }

    /// Whether its game is over and has been kept, so that the table can be set up again from that.
    pub fn has_kept_game(&self) -> bool {
        self.status == TableStatus::Over && !self.void
    }

    /// Whether it is a game of Othello from a chosen position, or with chosen openings.
    pub(crate) fn is_set_up(&self) -> bool {
        self.header.game() == GameKind::Othello && self.header.preset.is_none()
    }

    /// Whether a challenge waits for this player's answer.
    pub fn invites(&self, player: &PlayerId) -> bool {
        self.seats.iter().flatten().any(|occupant| occupant.invited && occupant.owner() == Some(player))
    }

    pub fn host(&self) -> Option<&PlayerId> {
        self.host.as_ref()
    }

    /// What the table's opening tells those whom it challenges.
    pub fn challenges(&self) -> Vec<Nudge> {
        let invitees = self.owners().filter(|(_, owner)| self.invites(owner));
        invitees.map(|(_, invitee)| self.nudge(invitee, NudgeKind::Challenge)).collect()
    }

    pub(crate) fn nudge(&self, player: &PlayerId, kind: NudgeKind) -> Nudge {
        let others = self.seats.iter().flatten().filter(|occupant| occupant.owner() != Some(player));
        Nudge {
            player: player.clone(),
            kind,
            game: self.header.game(),
            others: others.map(|occupant| occupant.player.name.as_str()).collect::<Vec<_>>().join(", "),
            delay: Duration::ZERO,
            lasts: self.policy.time_for_move().unwrap_or(LIVE_NOTICE),
        }
    }

    pub(crate) fn has_invitee(&self) -> bool {
        self.seats.iter().flatten().any(|occupant| occupant.invited)
    }

    /// When the move of a slow game is due.
    pub fn due_at(&self) -> Option<RunningTime> {
        self.slow.as_ref().map(|slow| slow.due_at)
    }

    /// It lacks `due_millis`, for which see [`Seating::due_at`].
    pub fn summary(self, id: TableId, viewer: &PlayerId) -> TableSummary {
        TableSummary {
            id,
            invited: self.invites(viewer),
            days: self.policy.days,
            glance: self.slow.as_ref().map(|slow| slow.glance.clone()),
            due_millis: None,
            game: self.header.game(),
            status: self.status,
            rated: self.policy.rated,
            yours: self.seats_of(viewer).collect(),
            players: self.seats.into_iter().map(|seat| seat.map(|occupant| occupant.player)).collect(),
            preset: self.header.preset,
            event: self.event,
        }
    }

    /// The people in the seats that `accepts` takes, once each, under the name of their own seat if it is among them.
    pub fn people(&self, accepts: impl Fn(Seat) -> bool) -> Vec<Person> {
        let mut people: Vec<Person> = Vec::new();
        let mut seats: Vec<_> = self.owners().filter(|&(seat, _)| accepts(seat)).collect();
        seats.sort_by_key(|&(seat, _)| self.occupant(seat).is_some_and(|occupant| occupant.guest));
        for (seat, id) in seats {
            if let Some(occupant) = self.occupant(seat)
                && people.iter().all(|person| person.id != *id)
            {
                people.push(Person { id: id.clone(), name: occupant.player.name.clone() });
            }
        }
        people
    }

    pub(crate) fn occupant(&self, seat: Seat) -> Option<&Occupant> {
        self.seats.get(seat)?.as_ref()
    }

    pub(crate) fn owner(&self, seat: Seat) -> Option<&PlayerId> {
        self.occupant(seat)?.owner()
    }

    /// The seats that people hold, each with its owner.
    pub(crate) fn owners(&self) -> impl Iterator<Item = (Seat, &PlayerId)> {
        (0..self.seats.len()).filter_map(|seat| Some((seat, self.owner(seat)?)))
    }

    pub(crate) fn seats_of(&self, player: &PlayerId) -> impl Iterator<Item = Seat> {
        self.owners().filter(move |&(_, owner)| owner == player).map(|(seat, _)| seat)
    }

    pub(crate) fn has_seat(&self, player: &PlayerId) -> bool {
        self.seats_of(player).next().is_some()
    }

    /// The seat that shows a player under an earlier name than this.
    pub(crate) fn seat_to_rename(&self, person: &Person) -> Option<Seat> {
        let mut own = self
            .seats_of(&person.id)
            .filter_map(|seat| Some((seat, self.occupant(seat)?)))
            .filter(|(_, occupant)| !occupant.guest);
        // Version 1 of the stored state does not say which of several seats is the player's own.
        let (Some((seat, occupant)), None) = (own.next(), own.next()) else { return None };
        (!occupant.keeps_name && occupant.player.name != person.name).then_some(seat)
    }

    pub(crate) fn free_seat(&self) -> Option<Seat> {
        self.seats.iter().position(Option::is_none)
    }
}
