//! Who is ahead. `docs/players/events.md` gives the tie-breaks in words.

use std::cmp::Ordering;

use parlour_any::GameKind;
use parlour_protocol::{AttemptState, EventFormat, EventStatus, PlayerId, Standing};

use crate::ClubEvent;
use crate::results::DISCS;

/// One entrant's part in one round.
#[derive(Clone, Copy)]
enum Part {
    Absent,
    Bye,
    Pending,
    Game { opponent: usize, score: i64, points: f64 },
}

impl Part {
    fn points(self) -> f64 {
        match self {
            Self::Bye => 1.0,
            Self::Game { points, .. } => points,
            Self::Absent | Self::Pending => 0.0,
        }
    }
}

impl ClubEvent {
    /// Best first, as `viewer` may see them.
    pub fn standings(&self, viewer: Option<&PlayerId>) -> Vec<Standing> {
        let mut lines = match self.format {
            EventFormat::Duplicate => {
                (0..self.entrants.len()).map(|entrant| self.line_of_duplicate(entrant, viewer)).collect()
            }
            _ => self.lines_of_tournament(),
        };
        // An order by the one score that is shown would be no order at all.
        let is_withheld = self.format == EventFormat::Duplicate && self.status != EventStatus::Closed;
        let order = |a: &Standing, b: &Standing| if is_withheld { Ordering::Equal } else { best_first(a, b) };
        lines.sort_by(order);
        for place in 0..lines.len() {
            let is_level = place > 0 && order(&lines[place - 1], &lines[place]).is_eq();
            lines[place].rank = if is_level { lines[place - 1].rank } else { place + 1 };
        }
        lines
    }

    fn line_of_duplicate(&self, entrant: usize, viewer: Option<&PlayerId>) -> Standing {
        let attempt = self.entrants[entrant].attempt.as_ref();
        let state = match attempt {
            None => AttemptState::NotStarted,
            Some(attempt) if attempt.is_whole => AttemptState::Finished,
            Some(attempt) if attempt.table.is_some() => AttemptState::Playing,
            Some(_) => AttemptState::GaveUp,
        };
        let shown = attempt.filter(|_| self.shows(entrant, viewer));
        let (mistakes, luck) = shown.and_then(|attempt| attempt.figures).unzip();
        Standing {
            attempt: Some(state),
            mistakes,
            luck,
            game: shown.and_then(|attempt| attempt.game.clone()),
            ..line(entrant, shown.and_then(|attempt| attempt.score).map(|score| score as f64), 0.0)
        }
    }

    fn lines_of_tournament(&self) -> Vec<Standing> {
        let parts = self.parts();
        let points: Vec<f64> =
            parts.iter().map(|own| own.iter().fold(0.0, |sum, part| sum + part.points())).collect();
        let weight = (DISCS as f64 / self.all_rounds().max(1) as f64).round();
        let is_othello = self.game() == GameKind::Othello;
        let tiebreak = |entrant: usize, part: Part| match part {
            Part::Game { score, .. } if !is_othello => score as f64,
            Part::Game { opponent, score, .. } if self.entrants[opponent].withdrawal.is_none() => {
                score as f64 + weight * points[opponent]
            }
            Part::Pending if self.status != EventStatus::Closed => 0.0,
            _ if is_othello => (DISCS / 2) as f64 + weight * points[entrant],
            _ => 0.0,
        };
        let sum =
            |entrant: usize| parts[entrant].iter().fold(0.0, |sum, &part| sum + tiebreak(entrant, part));
        (0..parts.len()).map(|entrant| line(entrant, Some(points[entrant]), sum(entrant))).collect()
    }

    /// By entrant, and then by round.
    fn parts(&self) -> Vec<Vec<Part>> {
        let mut parts = vec![vec![Part::Absent; self.rounds.len()]; self.entrants.len()];
        for (round, board) in self
            .rounds
            .iter()
            .enumerate()
            .flat_map(|(at, round)| round.boards.iter().map(move |board| (at, board)))
        {
            for (seat, &entrant) in board.entrants.iter().enumerate() {
                parts[entrant][round] = match (board.entrants.get(1 - seat), board.result) {
                    (None, _) => Part::Bye,
                    (Some(_), None) => Part::Pending,
                    (Some(&opponent), Some(result)) => {
                        Part::Game { opponent, score: result.scores[seat], points: result.points[seat] }
                    }
                };
            }
        }
        parts
    }
}

fn line(entrant: usize, points: Option<f64>, tiebreak: f64) -> Standing {
    Standing { rank: 0, entrant, points, tiebreak, attempt: None, mistakes: None, luck: None, game: None }
}

/// In a duplicate a whole game comes before any that was given up, perhaps while ahead.
fn best_first(a: &Standing, b: &Standing) -> Ordering {
    let key = |line: &Standing| (line.attempt == Some(AttemptState::Finished), line.points, line.tiebreak);
    key(b).partial_cmp(&key(a)).unwrap_or(Ordering::Equal)
}
