//! What each game adds to the coach.

use std::marker::PhantomData;

use parlour_blackjack::Blackjack;
use parlour_game::{Advice, Effort, Engine, Game, Level, Refusal, Unit};
use parlour_othello::Othello;
use parlour_protocol::RulesValue;
use parlour_yahtzee::Yahtzee;
use parlour_yahtzee_engine::{Card, YahtzeeEngine};

use crate::desk::{Coached, Desk};

/// Stands for an engine that this build does not have.
pub(crate) struct Missing<G>(PhantomData<G>);

impl<G: Game> Engine for Missing<G> {
    type Game = G;

    fn new(_: &G::Rules) -> Self {
        Self(PhantomData)
    }

    fn advise(&self, _: &G::View, _: &Effort) -> Result<Advice<G::Action>, Refusal> {
        Err(Refusal::new("engine-missing"))
    }

    fn choose(&self, _: &G::View, _: Level, _: u64, _: &Effort) -> Result<G::Action, Refusal> {
        Err(Refusal::new("engine-missing"))
    }
}

impl Coached for Othello {
    type Engine = Missing<Self>;

    fn engine_rules(_: &Self::Rules) -> Self::Rules {
        Self::Rules::default()
    }

    fn rules_value(_: &Desk<Self>) -> Result<Option<RulesValue>, Refusal> {
        Ok(None)
    }
}

impl Coached for Blackjack {
    type Engine = Missing<Self>;

    fn rules_value(_: &Desk<Self>) -> Result<Option<RulesValue>, Refusal> {
        Err(Refusal::new("engine-missing"))
    }
}

impl Coached for Yahtzee {
    type Engine = YahtzeeEngine;

    fn rules_value(desk: &Desk<Self>) -> Result<Option<RulesValue>, Refusal> {
        let value = desk.engine.expected(&Card::blank(desk.rules), desk.effort)?;
        Ok(Some(RulesValue { unit: Unit::Points, value }))
    }
}
