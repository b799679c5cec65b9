//! How strong each bot is, and which to try next. `docs/contributors/performance.md` has the measurements.

use parlour_any::GameKind;
use parlour_game::{Level, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{GameResult, Phrase, Reason};

/// Of 10 games against the level below, how many each level from 2 takes, a draw being half.
const OTHELLO_WINS: [u8; 9] = [9, 8, 9, 9, 9, 10, 8, 8, 7];
/// In 100 rounds of `casino`.
const BLACKJACK_MISTAKES: [u8; 10] = [39, 33, 26, 21, 16, 13, 10, 7, 4, 0];
/// In percent of what is bet.
const BLACKJACK_LOSSES: [f64; 10] = [4.7, 4.0, 3.1, 2.3, 1.5, 1.1, 0.8, 0.6, 0.4, 0.3];
/// Under `official`.
const YAHTZEE_MEANS: [u8; 10] = [202, 207, 214, 220, 226, 234, 240, 247, 252, 255];

/// A loss by so many discs is about what one level gives the next.
const HEAVY_OTHELLO_LOSS: i64 = 24;

/// A level's strength, as a sentence.
pub fn bot_strength(game: GameKind, level: Level) -> Phrase {
    let index = usize::from(level.get()) - 1;
    let phrase = Phrase::new(format!("strength-{game}")).with("level", level);
    match game {
        // Level 1 is told by its losses to level 2.
        GameKind::Othello => phrase.with("wins", OTHELLO_WINS[index.saturating_sub(1)]).with("below", index),
        GameKind::Blackjack => {
            phrase.with("mistakes", BLACKJACK_MISTAKES[index]).with("loss", BLACKJACK_LOSSES[index])
        }
        GameKind::Yahtzee => phrase.with("mean", YAHTZEE_MEANS[index]).with("best", YAHTZEE_MEANS[9]),
        _ => phrase,
    }
}

/// The level to play after a game against bots.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "protocol.ts")]
pub struct NextLevel {
    pub level: Level,
    /// Why, in a sentence.
    pub text: Phrase,
}

impl NextLevel {
    /// `bots` has each seat's level. There is nothing to suggest unless one person has played against bots.
    pub fn after(game: GameKind, bots: &[Option<Level>], result: &GameResult) -> Option<Self> {
        let mut people = (0..bots.len()).filter(|&seat| bots[seat].is_none());
        let (Some(seat), None) = (people.next(), people.next()) else { return None };
        let played = bots.iter().flatten().map(|level| level.get()).max()?;
        let (step, case) = match lead_of(seat, game, result)? {
            1.. if Level::try_from(played + 1).is_err() => (0, "top"),
            1.. => (1, "up"),
            // Only where there is no luck does one game show that a bot is too strong.
            ..=0 if game != GameKind::Othello => (0, "luck"),
            lead if lead <= -HEAVY_OTHELLO_LOSS && played > 1 => (-1, "down"),
            _ => (0, "same"),
        };
        let level = Level::try_from(played.saturating_add_signed(step)).ok()?;
        Some(Self { level, text: Phrase::new("strength-next").with("case", case).with("level", level) })
    }
}

/// How far a seat finished ahead of the best of the others. A game that was given up says nothing.
fn lead_of(seat: Seat, game: GameKind, result: &GameResult) -> Option<i64> {
    let others = result.scores.iter().enumerate().filter(|&(other, _)| other != seat);
    let lead = result.scores.get(seat)? - others.map(|(_, &score)| score).max()?;
    match result.reason {
        Reason::Finished => Some(lead),
        Reason::Resigned if game == GameKind::Othello => Some(0),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn next(game: GameKind, levels: &[u8], scores: &[i64], reason: Reason) -> Option<u8> {
        let bots: Vec<_> = levels.iter().map(|&level| Level::try_from(level).ok()).collect();
        let result = GameResult { scores: scores.to_vec(), winners: Vec::new(), reason };
        NextLevel::after(game, &bots, &result).map(|next| next.level.get())
    }

    #[test]
    fn a_win_leads_up_and_only_a_heavy_loss_without_luck_leads_down() {
        let othello = |level, own| next(GameKind::Othello, &[level, 0], &[64 - own, own], Reason::Finished);
        assert_eq!([33, 32, 21, 20].map(|own| othello(4, own)), [5, 4, 4, 3].map(Some));
        assert_eq!([othello(10, 64), othello(1, 0)], [Some(10), Some(1)]);
        assert_eq!(next(GameKind::Yahtzee, &[0, 2, 6], &[250, 100, 249], Reason::Finished), Some(7));
        assert_eq!(next(GameKind::Yahtzee, &[0, 6], &[90, 400], Reason::Finished), Some(6));
        assert_eq!(next(GameKind::Blackjack, &[0, 3], &[-10, -30], Reason::Finished), Some(4));
    }

    #[test]
    fn giving_up_while_ahead_is_no_win_and_other_company_gets_no_suggestion() {
        assert_eq!(next(GameKind::Othello, &[0, 4], &[4, 1], Reason::Resigned), Some(4));
        assert_eq!(next(GameKind::Yahtzee, &[0, 4], &[50, 0], Reason::Resigned), None);
        for levels in [&[0, 0][..], &[0, 0, 3], &[3, 4], &[0]] {
            assert_eq!(next(GameKind::Yahtzee, levels, &[9, 8, 7][..levels.len()], Reason::Finished), None);
        }
    }
}
