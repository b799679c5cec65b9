//! The judgement of one choice, which reviews, the tutor and drills share.

use parlour_game::{Advice, Engine, Refusal, Seat};
use parlour_protocol::{Currency, Grade, Phrase, Verdict, Warning, yes_or_no};

use crate::analyser::{Analyser, Coached};
use crate::words::{cost, percents_apart};

/// Values closer than this are equal but for rounding.
const TIE: f64 = 1e-9;

/// A change in the chance to win is worth a sentence from this size.
const NOTABLE_CHANCE: f64 = 0.02;

/// A seat's expected result with best play, in the review's currency.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Outlook {
    pub(crate) banked: f64,
    pub(crate) to_come: f64,
}

impl Outlook {
    pub(crate) fn total(self) -> f64 {
        self.banked + self.to_come
    }
}

/// Losses, in the engine's unit, at which the verdict changes.
pub(crate) struct Thresholds {
    /// A drill's answer is right below this.
    pub(crate) wrong: f64,
    pub(crate) mistake: f64,
    pub(crate) blunder: f64,
}

pub(crate) struct Weighed<G: Judged> {
    pub(crate) advice: Advice<G::Action>,
    pub(crate) best_line: Option<String>,
}

/// What the coach must know of a game to judge its players.
pub(crate) trait Judged: Coached {
    const CURRENCY: Currency;
    const THRESHOLDS: Thresholds;
    /// Whether two seats share one value, so that each one's mistakes are the other's luck.
    const IS_DUEL: bool = false;
    /// How many positions a review shares among threads at a time. With 1 the engine gets the threads.
    const BATCH: usize = 1;

    /// Whether what this view's seat is asked is a matter of skill.
    fn is_decision(_view: &Self::View) -> bool {
        true
    }

    /// An action as the advice lists it.
    fn as_listed(_view: &Self::View, action: Self::Action) -> Self::Action {
        action
    }

    /// The advice that a review has time for.
    fn weigh(analyser: &Analyser<Self>, view: &Self::View) -> Result<Advice<Self::Action>, Refusal> {
        analyser.engine.advise(view, analyser.effort)
    }

    /// The same, with the moves that are expected from the best option on, in a game where they can be foreseen.
    fn weigh_with_line(analyser: &Analyser<Self>, view: &Self::View) -> Result<Weighed<Self>, Refusal> {
        Ok(Weighed { advice: Self::weigh(analyser, view)?, best_line: None })
    }

    /// What one of the engine's units is worth to a seat, in the currency.
    fn stake(_view: &Self::View, _seat: Seat) -> f64 {
        1.0
    }

    /// Whether something new is about to be played for: the game, or a round.
    fn is_outset(_view: &Self::View, is_first_step: bool, _is_draw: bool) -> bool {
        is_first_step
    }

    /// Every seat's outlook at an outset.
    fn outsets(analyser: &Analyser<Self>, view: &Self::View) -> Result<Vec<Outlook>, Refusal>;

    /// A seat's outlook in its own view. `best` is the value of its best option, if that is at hand.
    fn outlook(
        analyser: &Analyser<Self>,
        view: &Self::View,
        seat: Seat,
        best: Option<f64>,
    ) -> Result<Outlook, Refusal>;

    /// A seat's result, if it is not the score of the standing. `last` is its outlook when play stopped.
    fn result(&self, _seat: Seat, _last: Option<Outlook>) -> Option<f64> {
        None
    }

    /// Where in the game a decision comes.
    fn place(view: &Self::View) -> Phrase;

    /// An action as people say it.
    fn name(view: &Self::View, action: &Self::Action) -> Phrase;

    /// Computed facts that speak against a choice. They do not name the best one.
    fn facts(analyser: &Analyser<Self>, choice: &Choice<Self>) -> Result<Vec<Phrase>, Refusal>;

    /// Every seat's chance to win, once the mover's is known.
    fn field(_analyser: &Analyser<Self>, _view: &Self::View, _own: f64) -> Result<Vec<f64>, Refusal> {
        Ok(Vec::new())
    }

    /// How the mover stood, for a choice that is better for winning than for points.
    fn race_note(
        _analyser: &Analyser<Self>,
        _view: &Self::View,
        _race: &Racing<Self>,
        _winner: &Self::Action,
    ) -> Result<Option<Phrase>, Refusal> {
        Ok(None)
    }

    /// What the best choice would have done, where there is more to say than its value.
    fn lesson(_desk: &Analyser<Self>, _choice: &Choice<Self>) -> Option<Phrase> {
        None
    }
}

/// An action that was chosen, beside the best one.
pub(crate) struct Choice<'a, G: Judged> {
    pub(crate) view: &'a G::View,
    pub(crate) advice: &'a Advice<G::Action>,
    pub(crate) action: G::Action,
    pub(crate) value: f64,
    /// The chosen action itself, if nothing beats it.
    pub(crate) best: G::Action,
    pub(crate) best_value: f64,
    pub(crate) race: Option<Racing<G>>,
}

/// A choice's chance of finishing first, beside that of two others.
pub(crate) struct Racing<G: Judged> {
    pub(crate) chance: f64,
    /// The best choice for points.
    pub(crate) for_points: G::Action,
    pub(crate) chance_for_points: f64,
    /// The best choice to win: the chosen one, if nothing beats it.
    pub(crate) best: G::Action,
    pub(crate) best_chance: f64,
    pub(crate) exact: bool,
}

impl<G: Judged> Racing<G> {
    /// Whether points were given up for a better chance.
    pub(crate) fn is_trade(&self) -> bool {
        self.chance > self.chance_for_points + TIE
    }

    /// The chance that was thrown away.
    fn shortfall(&self) -> f64 {
        self.best_chance - self.chance
    }
}

impl<'a, G: Judged> Choice<'a, G> {
    /// Refuses an action that the advice does not list.
    pub(crate) fn new(
        view: &'a G::View,
        advice: &'a Advice<G::Action>,
        action: &str,
    ) -> Result<Self, Refusal> {
        let chosen = G::as_listed(view, action.parse()?);
        let (Some(value), Some(best)) = (advice.value_of(&chosen), advice.best()) else {
            return Err(Refusal::new("coach-not-an-option").with("text", action));
        };
        let is_best = best.value - value < TIE;
        Ok(Self {
            view,
            advice,
            value: if is_best { best.value } else { value },
            best: if is_best { chosen.clone() } else { best.action.clone() },
            best_value: best.value,
            action: chosen,
            race: None,
        })
    }

    /// The same choice, also judged by its chance to win if there are rivals.
    pub(crate) fn with_chances(self, analyser: &Analyser<G>) -> Result<Self, Refusal> {
        let race = G::chances(analyser, self.view)?.and_then(|chances| {
            let (chance, best) = (chances.value_of(&self.action)?, chances.best()?);
            Some(Racing {
                chance,
                for_points: self.best.clone(),
                chance_for_points: chances.value_of(&self.best)?,
                best: if chance == best.value { self.action.clone() } else { best.action.clone() },
                best_chance: best.value,
                exact: chances.exact,
            })
        });
        Ok(Self { race, ..self })
    }

    /// In the engine's unit.
    pub(crate) fn loss(&self) -> f64 {
        self.best_value - self.value
    }

    pub(crate) fn grade(&self) -> Grade {
        let spoils_the_result =
            G::IS_DUEL && self.advice.exact && self.value.total_cmp(&0.0) != self.best_value.total_cmp(&0.0);
        let shortfall = self.race.as_ref().map_or(0.0, Racing::shortfall);
        if self.race.as_ref().is_some_and(Racing::is_trade) {
            return if shortfall == 0.0 { Grade::Best } else { Grade::Fine };
        }
        match self.loss() {
            0.0 if shortfall < NOTABLE_CHANCE => Grade::Best,
            loss if loss >= G::THRESHOLDS.blunder => Grade::Blunder,
            loss if loss >= G::THRESHOLDS.mistake || spoils_the_result => Grade::Mistake,
            _ => Grade::Fine,
        }
    }

    /// Why the best action is better: the facts, and then the lesson.
    pub(crate) fn reasons(&self, analyser: &Analyser<G>) -> Result<Vec<Phrase>, Refusal> {
        let mut reasons = G::facts(analyser, self)?;
        reasons.extend(G::lesson(analyser, self));
        Ok(reasons)
    }

    /// Where playing to win differs enough from playing for points: by how much, and why.
    pub(crate) fn race_reasons(&self, analyser: &Analyser<G>) -> Result<Vec<Phrase>, Refusal> {
        let Some(race) = &self.race else { return Ok(Vec::new()) };
        let from_to = |id, has, could| {
            let [has, could] = percents_apart(has, could);
            Phrase::new(id).with("has", has).with("could", could).with("exact", yes_or_no(race.exact))
        };
        let gain = race.chance - race.chance_for_points;
        let (figures, winner) =
            if race.is_trade() && (self.loss() >= G::THRESHOLDS.mistake || gain >= NOTABLE_CHANCE) {
                let traded = from_to("winning-traded", race.chance_for_points, race.chance);
                (traded.with_phrase("cost", cost(self.loss(), self.advice.unit)), &self.action)
            } else if race.best_chance - race.chance.max(race.chance_for_points) >= NOTABLE_CHANCE {
                let missed = from_to("winning-missed", race.chance, race.best_chance);
                (missed.with_phrase("best", G::name(self.view, &race.best)), &race.best)
            } else {
                return Ok(Vec::new());
            };
        Ok(G::race_note(analyser, self.view, race, winner)?.into_iter().chain([figures]).collect())
    }

    /// "Hit was better, by 12% of the bet."
    pub(crate) fn comparison(&self, id: &str) -> Phrase {
        Phrase::new(id)
            .with_phrase("best", G::name(self.view, &self.best))
            .with_phrase("cost", cost(self.loss(), self.advice.unit))
            .with("exact", yes_or_no(self.advice.exact))
    }

    pub(crate) fn warning(&self, analyser: &Analyser<G>) -> Result<Option<Warning>, Refusal> {
        if !self.grade().is_costly() {
            return Ok(None);
        }
        let (loss, unit) = (self.loss(), self.advice.unit);
        let opening = Phrase::new("coach-warning")
            .with_phrase("action", G::name(self.view, &self.action))
            .with_phrase("cost", cost(loss, unit))
            .with("exact", yes_or_no(self.advice.exact));
        Ok(Some(Warning { loss, unit, text: [vec![opening], G::facts(analyser, self)?].concat() }))
    }

    pub(crate) fn verdict(&self, analyser: &Analyser<G>) -> Result<Verdict, Refusal> {
        let is_trade = self.race.as_ref().is_some_and(Racing::is_trade);
        let correct = is_trade || self.loss() < G::THRESHOLDS.wrong;
        let mut text = match self.grade() {
            _ if is_trade => vec![Phrase::new("winning-answer-trade")],
            Grade::Best => vec![Phrase::new("coach-answer-best")],
            _ if self.loss() == 0.0 => vec![Phrase::new("winning-answer-points")],
            _ if correct => vec![self.comparison("coach-answer-close")],
            _ => [vec![self.comparison("coach-answer-wrong")], self.reasons(analyser)?].concat(),
        };
        text.extend(self.race_reasons(analyser)?);
        Ok(Verdict {
            correct,
            action: self.action.to_string(),
            best: self.best.to_string(),
            text,
            advice: Some(self.advice.to_text()),
            option_names: option_names::<G>(self.view, self.advice),
        })
    }
}

pub(crate) fn option_names<G: Judged>(view: &G::View, advice: &Advice<G::Action>) -> Vec<Phrase> {
    advice.options.iter().map(|option| G::name(view, &option.action)).collect()
}

/// Advice that was kept as text, as its game's actions again.
pub(crate) fn typed<G: Judged>(advice: &Advice<String>) -> Result<Advice<G::Action>, Refusal> {
    let options = advice.options.iter().map(|option| Ok((option.action.parse()?, option.value)));
    Ok(Advice::new(advice.unit, advice.exact, options.collect::<Result<Vec<_>, Refusal>>()?))
}
