//! What outlives a table, kept beside its game: enough to set it up again for a rematch.

use parlour_game::Seat;
use parlour_protocol::{Bytes32, GameSummary, TableStatus};
use parlour_table::{Record, RunningTime, Step};
use serde::{Deserialize, Serialize};

use crate::seating::{Rematch, Talk};
use crate::{Occupant, Seating, TablePolicy};

/// It names people by seat, so that it holds nothing of someone who deletes their data.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Sequel {
    policy: TablePolicy,
    host: Option<Seat>,
    barred: Vec<Seat>,
    rematch: Rematch,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    opens_like: Option<String>,
    pub(crate) noted_at: RunningTime,
}

impl Sequel {
    pub(crate) fn of(seating: &Seating, now: RunningTime) -> Self {
        let barred = seating.owners().filter(|(_, owner)| seating.barred.contains(owner));
        Self {
            policy: seating.policy,
            host: seating.host.as_ref().and_then(|host| seating.seats_of(host).next()),
            barred: barred.map(|(seat, _)| seat).collect(),
            rematch: seating.rematch.clone(),
            opens_like: seating.opens_like.clone(),
            noted_at: now,
        }
    }

    /// For a game that was kept without one, before schema 3.
    pub(crate) fn inferred(summary: &GameSummary, record: &Record) -> Self {
        let is_rated = summary.seats.iter().any(|seat| seat.rating.is_some());
        let hints = !summary.marks.is_empty();
        let policy =
            if is_rated { TablePolicy::queued() } else { TablePolicy::private(&record.header, hints) };
        Self {
            policy,
            host: None,
            barred: Vec::new(),
            rematch: Rematch::default(),
            opens_like: None,
            noted_at: RunningTime::START,
        }
    }

    pub(crate) fn into_seating(self, summary: &GameSummary, record: &Record) -> Seating {
        let is_revealed = matches!(record.steps.last(), Some(Step::Reveal { .. }));
        let owners: Vec<_> = summary.seats.iter().map(|seat| seat.player.clone()).collect();
        let owner = |seat: Seat| owners.get(seat).cloned().flatten();
        let seats = record.players().zip(&summary.seats).map(|(player, result)| Occupant {
            guest: result.guest,
            ..Occupant::new(result.player.clone(), player.clone())
        });
        Seating {
            status: TableStatus::Over,
            opened_at: None,
            header: record.header.clone(),
            // Nothing more is dealt.
            secret: Bytes32([0; 32]),
            policy: TablePolicy { is_withheld: self.policy.is_withheld && !is_revealed, ..self.policy },
            host: self.host.and_then(owner),
            seats: seats.map(Some).collect(),
            barred: self.barred.into_iter().filter_map(owner).collect(),
            void: false,
            rematch: self.rematch,
            event: summary.event.clone(),
            has_move: true,
            talk: Talk { has_chat: true, ..Talk::default() },
            slow: None,
            opens_like: self.opens_like,
        }
    }
}
