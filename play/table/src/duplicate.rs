//! Luck that is the same for everyone, whatever they choose.
//! `docs/programmers/deals.md` gives the procedure in words.

use parlour_game::{Draw, DrawAddress, DrawSource};
use parlour_protocol::Bytes32;

use crate::fair;

/// Each round has this many draw numbers: its dice or its shuffle first, and its side rolls from the middle.
const PER_ROUND: u32 = 2048;
const FIRST_SIDE_ROLL: u32 = 1024;
const DICE: u32 = 5;

/// What has been drawn in the round that is being played.
#[derive(Clone, Debug, Default)]
pub(crate) struct RoundSoFar {
    round: u32,
    /// The odds of its first draw, which are those of a whole shoe.
    first_odds: Vec<(String, u32)>,
    drawn: Vec<(DrawSource, String)>,
}

impl RoundSoFar {
    pub(crate) fn note(&mut self, draw: Draw<String>, outcome: &str) {
        let Some(DrawAddress { round, source, .. }) = draw.address else { return };
        if round != self.round {
            *self = Self { round, first_odds: draw.odds, drawn: Vec::new() };
        }
        self.drawn.push((source, outcome.to_owned()));
    }

    /// None for a draw without an address, and for a card that the round's shoe no longer holds.
    pub(crate) fn outcome(&self, key: &Bytes32, draw: &Draw<String>) -> Option<String> {
        let DrawAddress { round, source, .. } = draw.address?;
        let (whole_shoe, drawn) =
            if round == self.round { (&self.first_odds, &self.drawn[..]) } else { (&draw.odds, &[][..]) };
        let first = round * PER_ROUND;
        let number = match source {
            DrawSource::Die { roll, die } => first + DICE * u32::from(roll) + u32::from(die),
            DrawSource::SideRoll => {
                first
                    + FIRST_SIDE_ROLL
                    + drawn.iter().filter(|(earlier, _)| *earlier == source).count() as u32
            }
            _ => return card(shuffled(key, first, whole_shoe), drawn, source, draw),
        };
        Some(fair::outcome(key, number, draw).to_owned())
    }
}

/// Each place in turn, from the front, swaps with one of those from itself on.
fn shuffled<'a>(key: &Bytes32, first_number: u32, odds: &'a [(String, u32)]) -> Vec<&'a str> {
    let mut shoe: Vec<&str> =
        odds.iter().flat_map(|(card, copies)| std::iter::repeat_n(card.as_str(), *copies as usize)).collect();
    for place in 0..shoe.len() {
        let ticket = fair::ticket(key, first_number + place as u32, (shoe.len() - place) as u32);
        shoe.swap(place, place + ticket as usize);
    }
    shoe
}

/// The card nearest its end that may be drawn. Only a destiny draw passes over any.
fn card(
    mut shoe: Vec<&str>,
    drawn: &[(DrawSource, String)],
    end: DrawSource,
    draw: &Draw<String>,
) -> Option<String> {
    let nearest = |shoe: &[&str], end, fits: &dyn Fn(&str) -> bool| match end {
        DrawSource::BackOfShoe => shoe.iter().rposition(|card| fits(card)),
        _ => shoe.iter().position(|card| fits(card)),
    };
    for (end, gone) in drawn.iter().filter(|(source, _)| *source != DrawSource::SideRoll) {
        shoe.remove(nearest(&shoe, *end, &|card| card == gone)?);
    }
    let place = nearest(&shoe, end, &|card| draw.odds.iter().any(|(allowed, _)| allowed == card))?;
    Some(shoe[place].to_owned())
}
