mod analysis;
mod reasons;
mod repertoire;
mod reviews;

use parlour_archive::{ArchivedGame, OthelloGame};
use parlour_game::{Advice, Refusal, Seat};
use parlour_othello::{Line, Othello, Position, Rules, Side, Square, View, read_plies};
use parlour_othello_engine::{OthelloEngine, Scope, balanced_opening};
use parlour_protocol::{Currency, OthelloLayout, Phrase, RulesValue};
use parlour_table::Record;
use rand::Rng;
use rand_chacha::ChaCha8Rng;

pub(crate) use self::analysis::{OpenSearches, describe};
pub use self::repertoire::{LineDrill, Repertoire};
pub use self::reviews::name_opening;
use self::reviews::search;
pub(crate) use self::reviews::split_at;
use crate::analyser::{Analyser, Coached};
use crate::drill::{Drilled, Rehearsal, Staged};
use crate::judge::{Choice, Judged, Outlook, Thresholds, Weighed};

/// A drill's ending has about as many empty squares as a club player can count out.
const DRILL_EMPTIES: std::ops::RangeInclusive<u32> = 5..=10;
const STAGING_LEVEL: u8 = 4;

impl Coached for Othello {
    type Engine = OthelloEngine;

    fn engine_rules(_: &Rules) -> Rules {
        Rules::default()
    }

    fn resolve_rules(analyser: &Analyser<Self>, seed: u64) -> Result<Rules, Refusal> {
        let is_open = analyser.rules.is_balanced();
        Ok(if is_open {
            Rules::starting_with(balanced_opening(seed).transcript())
        } else {
            analyser.rules.clone()
        })
    }

    fn rules_value(_: &Analyser<Self>) -> Result<Option<RulesValue>, Refusal> {
        Ok(None)
    }
}

impl Judged for Othello {
    const CURRENCY: Currency = Currency::Discs;
    const THRESHOLDS: Thresholds = Thresholds { wrong: 1.5, mistake: 5.0, blunder: 12.0 };
    const IS_DUEL: bool = true;

    fn weigh(analyser: &Analyser<Self>, view: &View) -> Result<Advice<Square>, Refusal> {
        Ok(search(analyser, view, Scope::EveryMove)?.advice())
    }

    fn weigh_with_line(analyser: &Analyser<Self>, view: &View) -> Result<Weighed<Self>, Refusal> {
        let found = search(analyser, view, Scope::EveryMove)?;
        Ok(Weighed {
            advice: found.advice(),
            best_line: found.best().map(|best| transcript(found.line(best))),
        })
    }

    fn outsets(analyser: &Analyser<Self>, view: &View) -> Result<Vec<Outlook>, Refusal> {
        // The usual start is a draw with perfect play, whatever an estimate says.
        let is_usual = view.position()? == Position::START;
        let black = if is_usual { 0.0 } else { Self::outlook(analyser, view, 0, None)?.to_come };
        Ok([black, -black].map(|to_come| Outlook { banked: 0.0, to_come }).to_vec())
    }

    fn outlook(
        analyser: &Analyser<Self>,
        view: &View,
        seat: Seat,
        best: Option<f64>,
    ) -> Result<Outlook, Refusal> {
        let movers =
            best.map_or_else(|| search(analyser, view, Scope::BestMove).map(|found| found.value), Ok)?;
        Ok(Outlook { banked: 0.0, to_come: if view.mover == Some(seat) { movers } else { 0.0 - movers } })
    }

    /// A game that stopped short has no final margin, so the value of its last position stands for one.
    fn result(&self, seat: Seat, last: Option<Outlook>) -> Option<f64> {
        Some(last.map_or_else(|| self.position().margin(Side::of(seat)).into(), Outlook::total))
    }

    fn place(view: &View) -> Phrase {
        Phrase::new("coach-place-othello").with("move", (view.counts[0] + view.counts[1]).saturating_sub(3))
    }

    fn name(_: &View, square: &Square) -> Phrase {
        Phrase::new("coach-verbatim").with("text", square)
    }

    fn facts(_: &Analyser<Self>, choice: &Choice<Self>) -> Result<Vec<Phrase>, Refusal> {
        Ok(reasons::facts(choice))
    }

    fn lesson(_: &Analyser<Self>, choice: &Choice<Self>) -> Option<Phrase> {
        reasons::lesson(choice)
    }
}

impl Drilled for Othello {
    const TOPICS: &'static [&'static str] = &["othello-endings"];

    fn stage(analyser: &Analyser<Self>, topic: &str, rng: &mut ChaCha8Rng) -> Result<Staged<Self>, Refusal> {
        let wanted = *DRILL_EMPTIES.start()..=rng.random_range(DRILL_EMPTIES);
        for _ in 0..Rehearsal::<Self>::TRIES {
            let mut rehearsal = Rehearsal::<Self>::new(&Rules::default(), rng)?;
            while let Some((seat, view)) = rehearsal.next_question()? {
                if wanted.contains(&rehearsal.game.position().empties()) && view.legal.len() >= 3 {
                    let advice = Self::weigh(analyser, &view)?;
                    if advice.exact && advice.options[0].value > 0.0 && advice.options[1].value < 0.0 {
                        return Ok(Staged::Position { game: rehearsal.game, seat, advice });
                    }
                }
                rehearsal.let_bot_act(analyser, seat, STAGING_LEVEL)?;
            }
        }
        Err(Refusal::new("coach-topic-unsuited").with("topic", topic))
    }

    fn gist(_: &Rules, view: &View) -> String {
        format!("{} {:?}", view.board, view.mover)
    }
}

fn transcript(squares: &[Square]) -> String {
    squares.iter().map(|&square| String::from(square)).collect()
}

pub(crate) fn record(layout: &OthelloLayout) -> Result<Record, Refusal> {
    Ok(ArchivedGame::from(OthelloGame { line: line_of(layout)?, ..OthelloGame::default() }).record)
}

pub(crate) fn line_of(layout: &OthelloLayout) -> Result<Line, Refusal> {
    let mut line: Line = layout.start.parse()?;
    line.start().check_can_arise()?;
    if line.start().is_over() {
        return Err(Refusal::new("othello-start-finished"));
    }
    line.extend(read_plies(&layout.moves.join(" "))?)?;
    Ok(line)
}
