//! Who plays whom. "Pairing" in `docs/hosting/events.md` gives the order of what matters.

mod foresight;
mod matching;
mod round_robin;
mod swiss;

pub(crate) use round_robin::round_robin;
pub(crate) use swiss::swiss;

use crate::ClubEvent;

/// One round, by entrant.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pairing {
    /// Seat 0 first, and the top board first.
    pub games: Vec<[usize; 2]>,
    pub byes: Vec<usize>,
}

/// What pairing needs to know of one entrant.
#[derive(Clone, Debug, Default)]
struct Past {
    half_points: i64,
    byes: i64,
    /// Games in seat 0, less games in seat 1.
    balance: i64,
    last_seat: Option<usize>,
    /// By entrant.
    meetings: Vec<i64>,
}

/// The rounds so far.
pub(crate) struct History {
    /// Those who are to be paired, best first.
    ranked: Vec<usize>,
    /// By entrant.
    pasts: Vec<Past>,
    rounds: usize,
}

impl History {
    pub(crate) fn of(event: &ClubEvent) -> Self {
        let count = event.entrants.len();
        let mut pasts = vec![Past { meetings: vec![0; count], ..Past::default() }; count];
        for board in event.boards() {
            let &[first, second] = &board.entrants[..] else {
                board.entrants.iter().for_each(|&entrant| pasts[entrant].byes += 1);
                continue;
            };
            for (seat, (own, other)) in [(first, second), (second, first)].into_iter().enumerate() {
                pasts[own].meetings[other] += 1;
                pasts[own].balance += 1 - 2 * seat as i64;
                pasts[own].last_seat = Some(seat);
            }
        }
        Self { ranked: event.active(), pasts, rounds: event.rounds.len() }
    }

    /// Puts the entrants in the order of the standings.
    pub(crate) fn ranked_by(mut self, event: &ClubEvent) -> Self {
        let standings = event.standings(None);
        for line in &standings {
            self.pasts[line.entrant].half_points = (2.0 * line.points.unwrap_or(0.0)) as i64;
        }
        self.ranked = standings
            .iter()
            .map(|line| line.entrant)
            .filter(|entrant| self.ranked.contains(entrant))
            .collect();
        self
    }

    fn have_met(&self, one: usize, other: usize) -> bool {
        self.pasts[one].meetings[other] > 0
    }

    /// How many of those still in an entrant has yet to meet.
    fn unmet(&self, entrant: usize) -> usize {
        self.ranked.iter().filter(|&&other| other != entrant && !self.have_met(entrant, other)).count()
    }

    pub(crate) fn most_unmet(&self) -> usize {
        self.ranked.iter().map(|&entrant| self.unmet(entrant)).max().unwrap_or(0)
    }

    /// At the least.
    pub(crate) fn rounds_for_all_to_meet(&self) -> usize {
        let games = self.ranked.iter().map(|&entrant| self.unmet(entrant)).sum::<usize>() / 2;
        self.most_unmet().max(games.div_ceil((self.ranked.len() / 2).max(1)))
    }

    /// Gives seat 0 to whoever has had it less, or else to whoever had it longer ago.
    fn seated(&self, [one, other]: [usize; 2]) -> [usize; 2] {
        let claim = |entrant: usize| {
            (
                -self.pasts[entrant].balance,
                self.pasts[entrant].last_seat.map_or(0, |seat| 2 * seat as i64 - 1),
            )
        };
        if claim(other) > claim(one) { [other, one] } else { [one, other] }
    }
}
