use std::sync::Arc;

use parlour_any::Listed;
use parlour_game::{Advice, Effort, Engine, Refusal};
use parlour_protocol::RulesValue;

/// All that one piece of work on a game has to hand.
pub(crate) struct Analyser<'a, G: Coached> {
    pub(crate) rules: &'a G::Rules,
    pub(crate) engine: Arc<G::Engine>,
    pub(crate) effort: &'a Effort,
    /// Whether a review may take many times as long, where that tells more.
    pub(crate) is_deep: bool,
}

impl<G: Coached> Analyser<'_, G> {
    /// The advice that a player wants: to win, if there are rivals.
    pub(crate) fn hint(&self, view: &G::View) -> Result<Advice<G::Action>, Refusal> {
        G::chances(self, view)?.map_or_else(|| self.engine.advise(view, self.effort), Ok)
    }
}

/// A game that has an engine.
pub(crate) trait Coached: Listed {
    type Engine: Engine<Game = Self>;

    /// The rules as far as they bear on the engine, so that more tables share one.
    fn engine_rules(rules: &Self::Rules) -> Self::Rules {
        rules.clone()
    }

    /// The memory that an engine has come to hold, where that can be large.
    fn bytes(_engine: &Self::Engine) -> usize {
        0
    }

    /// Each option's chance of finishing first, where that is another question than its value.
    fn chances(
        _analyser: &Analyser<Self>,
        _view: &Self::View,
    ) -> Result<Option<Advice<Self::Action>>, Refusal> {
        Ok(None)
    }

    /// The rules with whatever they leave to an engine filled in.
    fn resolve_rules(analyser: &Analyser<Self>, _seed: u64) -> Result<Self::Rules, Refusal> {
        Ok(analyser.rules.clone())
    }

    fn rules_value(analyser: &Analyser<Self>) -> Result<Option<RulesValue>, Refusal>;
}
