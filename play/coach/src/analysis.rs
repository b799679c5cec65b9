//! Positions that people set up for themselves.

use parlour_any::{AnyRules, GameKind, for_game};
use parlour_blackjack::Blackjack;
use parlour_game::{Effort, Refusal, RuleValues};
use parlour_protocol::{Analysis, AnalysisRequest, Layout, RuleEffect, StrategyChart};
use parlour_table::{Record, Replay};

use crate::Coach;
use crate::coach::view_of;
use crate::games::{blackjack, othello, yahtzee};
use crate::judge::option_names;

/// The game that a score pad or an Othello line stands for, so that it can be reviewed or written out.
pub fn record_of(layout: &Layout) -> Result<Record, Refusal> {
    match layout {
        Layout::Othello(line) => othello::record(line),
        Layout::Yahtzee(pad) => yahtzee::record(pad),
        Layout::Blackjack(_) => Err(Refusal::new("coach-not-a-game")),
    }
}

pub(crate) fn changed(game: GameKind, changes: &RuleValues) -> Result<AnyRules, Refusal> {
    AnyRules::default_for(game).with(changes)
}

impl Coach {
    /// Shows a layout, and values its options if asked to.
    pub fn analyse(&self, request: &AnalysisRequest, effort: &Effort) -> Result<Analysis, Refusal> {
        if let Layout::Blackjack(hand) = &request.layout {
            let rules = changed(GameKind::Blackjack, &hand.rules)?;
            return blackjack::analyse(&self.analyser(&rules, effort), hand);
        }
        let record = record_of(&request.layout)?;
        let (rules, end) = (&record.header.rules, Replay::of(&record)?);
        let asked = end.on_turn().first().copied();
        let view = end.game().view(asked);
        let mut analysis = Analysis {
            players: record.header.players.clone(),
            seat: asked,
            legal: asked.map(|seat| end.game().legal(seat)).unwrap_or_default(),
            result: end.result(),
            ..Analysis::default()
        };
        yahtzee::note_awaited_dice(&view, &mut analysis);
        if let Layout::Othello(layout) = &request.layout {
            let line = othello::line_of(layout)?;
            othello::describe(&line, &mut analysis);
            if request.advise && asked.is_some() {
                self.searches.advise(&line.position(), request.round, effort, &mut analysis);
            }
        } else if request.advise && asked.is_some() {
            (analysis.advice, analysis.option_names) = for_game!(rules.kind(), G => {
                let view = view_of::<G>(&view)?;
                let advice = self.analyser::<G>(rules, effort).hint(view)?;
                (Some(advice.to_text()), option_names::<G>(view, &advice))
            });
        }
        if request.advise && rules.kind() == GameKind::Yahtzee {
            analysis.win_chances = yahtzee::chances_by_turn(&self.analyser(rules, effort), &record)?;
        }
        Ok(Analysis { view: Some(view), ..analysis })
    }

    /// What each Blackjack rule does to the value of a round, under these changes to the default rules.
    pub fn rule_effects(&self, changes: &RuleValues, effort: &Effort) -> Result<Vec<RuleEffect>, Refusal> {
        let rules = changed(GameKind::Blackjack, changes)?;
        let effects = self.analyser::<Blackjack>(&rules, effort).engine.rule_effects(effort)?.into_iter();
        Ok(effects
            .map(|effect| RuleEffect { key: effect.key.into(), value: effect.value, change: effect.change })
            .collect())
    }

    /// Blackjack's strategy chart, under these changes to the default rules.
    pub fn chart(&self, changes: &RuleValues, effort: &Effort) -> Result<StrategyChart, Refusal> {
        blackjack::chart(&self.analyser(&changed(GameKind::Blackjack, changes)?, effort))
    }
}
